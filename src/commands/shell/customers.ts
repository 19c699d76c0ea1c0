// Runs a command's work in one customer, or in each of several children.
import { isCid, writeCid } from "../../client/util/formats.js";
import type { Client } from "../../index.js";
import { inParallel } from "../../util/parallel.js";
import { SANDBOX_FLAG } from "./command.js";
import type { Session } from "./connect.js";
import { messageOf, OutputEnded, UsageError } from "./errors.js";
import { type Flag, wordsIn } from "./flags.js";
import type { Shell } from "./shell.js";

const CHILDREN_AT_ONCE = 16;

export const ONE_CUSTOMER: Flag[] = [
  { name: "customer", type: "text", description: "A child customer to work in, by its CID or its name." },
  SANDBOX_FLAG,
];

export const ANY_CUSTOMERS: Flag[] = [
  { name: "customer", type: "list", description: "A child customer to read, by its CID or its name." },
  { name: "all-children", type: "boolean", description: "Read each child customer, and not the parent." },
  SANDBOX_FLAG,
];

export const NO_CHILDREN_FLAG: Flag = {
  name: "no-children",
  type: "boolean",
  description: "This customer has no children, so do not list them.",
};

export const UNLISTED_CHILDREN =
  "This key may not list the children, so a role in one of them could be missed. Give it the scope " +
  "Flight Control: Read, or pass --no-children if this customer has none.";

export function readCidOperands(operands: string[]): string[] {
  const words = operands.flatMap(wordsIn);
  if (words.length >= operands.length && words.every(isCid)) return words.map(writeCid);
  throw new UsageError("A CID must be 32 hex digits. To name a child, use --customer.");
}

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
