// What a search for many values rests on.
import { propertyOf } from "../../../client/util/json.js";
import { type Filter, fql } from "../../../index.js";
import { type Assumption, giveUp, operation, refute } from "./assumption.js";

const FIELDS = ["repository", "tag", "image_digest"] as const;
const NO_SUCH_VALUE = "0".repeat(64);

export const listFilter: Assumption = {
  id: "list-filter",
  statement: "A list in a filter matches any of its values, on an image's repository, tag and digest.",
  affects: "A filter with `in` on those fields finds the wrong images, as does the incident search.",
  appliesTo: operation("GetCombinedImages"),
  async test(trial) {
    const hasAll = (row: unknown): boolean => FIELDS.every((field) => propertyOf(row, field));
    const image = (await trial.firstPage()).rows.find(hasAll) ?? giveUp("It needs an image with a tag.");
    const totalOf = async (filter: Filter): Promise<number | undefined> =>
      (await trial.page({ filter: String(filter), limit: 1 })).total;

    for (const field of FIELDS) {
      const value = String(propertyOf(image, field));
      const [alone, inList] = await Promise.all([
        totalOf(fql.eq(field, value)),
        totalOf(fql.in(field, [NO_SUCH_VALUE, value])),
      ]);
      if (!alone) giveUp(`A plain filter on ${field} did not find its image.`);
      if (inList !== alone)
        refute(`On ${field}, one value found ${alone} images, and a list with it ${inList ?? "none"}.`);
    }
    return "On each field, a list found what its one real value finds.";
  },
};
