// Runs a command's work in one customer, or in each of several children.
import type { Client } from "../../index.js";
import { inParallel } from "../../util/parallel.js";
import { SANDBOX_FLAG } from "./command.js";
import type { Session } from "./connect.js";
import { messageOf, OutputEnded } from "./errors.js";
import type { Flag } from "./flags.js";
import type { Shell } from "./shell.js";

const CHILDREN_AT_ONCE = 16;

export const ONE_CUSTOMER: Flag[] = [
  { name: "customer", type: "text", description: "The CID of a child customer to work in." },
  SANDBOX_FLAG,
];

export const ANY_CUSTOMERS: Flag[] = [
  { name: "customer", type: "words", description: "The CID of a child customer to read." },
  { name: "all-children", type: "boolean", description: "Read each child customer, and not the parent." },
  SANDBOX_FLAG,
];

export const tellFailure = (shell: Shell, cid: string, error: unknown): void =>
  shell.tell(`FAILED for the customer ${cid}. ${messageOf(error)}`);

/** One child's failure does not stop the others, but it fails the command in the end. */
export async function inEachCustomer(
  { client, logInTo, children }: Session,
  shell: Shell,
  work: (client: Client, childCid?: string) => Promise<void>,
  atOnce = CHILDREN_AT_ONCE,
): Promise<void> {
  if (!children) return work(client);
  let failures = 0;
  const attempt = (cid: string): Promise<void> =>
    work(logInTo(cid), cid).catch((error: unknown) => {
      // Bad input would fail in every child alike.
      if (error instanceof OutputEnded || (error instanceof Error && error.name === "ValidationError")) throw error;
      failures++;
      tellFailure(shell, cid, error);
    });
  await inParallel(children, atOnce, attempt).finally(() => {
    if (failures > 0) throw new Error(`It failed for ${failures} of ${children.length} customers.`);
  });
}
