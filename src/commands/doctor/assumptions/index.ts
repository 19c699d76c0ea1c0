// Tests each assumption on each operation that rests on it.
import { writes } from "../../../spec/model.js";
import { endpoints } from "../../../spec/published.js";
import { WITHHELD } from "../replies/privacy.js";
import type { Visit } from "../replies/survey.js";
import { type AssumptionCheck, contradicts } from "../report.js";
import { Inconclusive, type Tenant } from "../tenant.js";
import { type Assumption, giveUp, refute, Refuted, Trial } from "./assumption.js";
import { BOUND_ASSUMPTIONS } from "./bounds.js";
import { parentLists } from "./children.js";
import { FINDING_ASSUMPTIONS } from "./findings.js";
import { listFilter } from "./lists.js";
import { PAGE_ASSUMPTIONS } from "./pages.js";
import { USER_ASSUMPTIONS } from "./users.js";

const replyShape: Assumption = {
  id: "reply-shape",
  statement: "The records have the shape that the spec infers for them.",
  affects: "The types of this reply are wrong, in TypeScript and in generated clients.",
  appliesTo: ({ operation }) => operation["x-evidence"].reply === "assumed",
  async test(trial) {
    const { comparison } = trial.visit;
    if ((await trial.firstPage()).rows.length === 0) giveUp("It needs at least one record.");
    if (comparison.findings(() => WITHHELD).some(contradicts)) refute("The reply contradicts the spec.");
    const unseen = comparison.unseenFields;
    return unseen.length === 0 ? "The records have every field." : giveUp(`No record had ${unseen.join(", ")}.`);
  },
};

const duplicateUser: Assumption = {
  id: "duplicate-user",
  statement: "Creating a user whose username is taken gets a 409.",
  affects: "Code that looks for a 409 does not see the duplicate.",
  appliesTo: (endpoint) => writes(endpoint) && "409" in endpoint.operation.responses,
  test: () => giveUp("It needs a write."),
};

const ASSUMPTIONS = [
  ...PAGE_ASSUMPTIONS,
  ...BOUND_ASSUMPTIONS,
  listFilter,
  ...FINDING_ASSUMPTIONS,
  ...USER_ASSUMPTIONS,
  parentLists,
  replyShape,
  duplicateUser,
];

export const PLANNED_TRIALS = ASSUMPTIONS.flatMap((assumption) =>
  endpoints.filter(assumption.appliesTo).map((endpoint) => ({ assumption, operationId: endpoint.id })),
);

type Result = Pick<AssumptionCheck, "verdict" | "detail">;

async function attempt({ test }: Assumption, trial: Trial): Promise<Result> {
  try {
    return { verdict: "confirmed", detail: await test(trial) };
  } catch (error) {
    if (error instanceof Refuted) return { verdict: "refuted", detail: error.message };
    if (error instanceof Inconclusive) return { verdict: "not testable", detail: error.message };
    // A reply can hold any value at all, and one such must not cost the rest of the report.
    return { verdict: "not testable", detail: "The test could not use the values in the replies." };
  }
}

async function judge(assumption: Assumption, tenant: Tenant, visits: Visit[], operationId: string): Promise<Result> {
  const visit = visits.find(({ endpoint }) => endpoint.id === operationId);
  if (!visit) return { verdict: "not testable", detail: "It needs a write." };
  const first = await attempt(assumption, new Trial(tenant, visits, visit, false));
  if (first.verdict !== "refuted") return first;
  // Records come and go on a live tenant, so one mismatch gets a second chance.
  const second = await attempt(assumption, new Trial(tenant, visits, visit, true));
  return second.verdict === "confirmed" ? second : first;
}

export function checkAssumptions(tenant: Tenant, visits: Visit[], onChecked: () => void): Promise<AssumptionCheck[]> {
  return Promise.all(
    PLANNED_TRIALS.map(async ({ assumption, operationId }) => {
      const { id, statement, affects } = assumption;
      const result = await judge(assumption, tenant, visits, operationId);
      onChecked();
      return { id, statement, operationId, ...result, affects: result.verdict === "refuted" ? affects : undefined };
    }),
  );
}
