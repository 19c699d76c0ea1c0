// The release check's power to catch a break in the generated types.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findBreaks } from "../scripts/checks/api-types.js";
import { inTemporaryDirectory } from "../scripts/lib/run.js";

const RELEASED = `
  export interface ListParameters { sort?: "uid" | "name"; id: string }
  export interface User { uuid: string; age?: number }
  interface Methods { list(parameters?: ListParameters): Promise<User[]> }
  export interface Client { users: Methods }`;

function breaksAfter(change) {
  return inTemporaryDirectory((directory) => {
    const [before, after] = [RELEASED, change(RELEASED)].map((code, index) => {
      mkdirSync(join(directory, `${index}/generated`), { recursive: true });
      writeFileSync(join(directory, `${index}/generated/index.ts`), code);
      return join(directory, `${index}/generated/index.ts`);
    });
    return findBreaks(before, after);
  });
}

test.for([
  ['"uid" | "name"', '"uid"', 'No longer true: ListParameters.sort: "name"'],
  ["sort?:", "sort:", "No longer true: ListParameters.sort is optional"],
  ["id: string }", "id: string; cid: string }", "A new demand: ListParameters.cid is required"],
  ["uuid: string", "uuid?: string", "No longer true: User.uuid is required"],
  ["age?: number", "age?: number | null", "A new kind of result: User.age: null"],
  ["list(", "search(", "No longer true: Client.users.list is required"],
  ["parameters?:", "parameters:", "No longer true: Client.users.list(argument 0): undefined"],
  ["export interface User", "interface User", "No longer true: User is exported"],
])("changing %s to %s is a break", async ([from, to, message]) => {
  expect(await breaksAfter((code) => code.replace(from, to))).toContain(message);
});

test("additions are no break", async () => {
  const add = (code) =>
    code
      .replace('"name";', '"name" | "age"; limit?: number;')
      .replace("uuid:", "cid: string; uuid:")
      .replace("list(", "count(parameters: { id: string }): number; list(");
  expect(await breaksAfter(add)).toEqual([]);
});
