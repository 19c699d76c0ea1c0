import { type Assumption, giveUp, operation, textOf } from "./assumption.js";

export const parentLists: Assumption = {
  id: "parent-lists",
  statement: "A parent's lists include its children's records.",
  affects: "A run in the parent alone leaves its children out. Use --all-children for them.",
  appliesTo: operation("queryChildren"),
  async test(trial) {
    const children = (await trial.firstPage()).rows;
    if (children.length === 0) giveUp("It needs a child customer.");
    const isChilds = (row: unknown): boolean => children.includes(textOf(row, "cid"));
    // Only a login to a child could show that it has records which the parent's lists lack.
    return trial.rowsOf("GetCombinedImages").some(isChilds)
      ? "The parent's list of images has a child's."
      : giveUp("The parent's first page of images has no child's. Check whether your children have any.");
  },
};
