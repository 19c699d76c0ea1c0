// A library exports all that the three entries can return, and compiles that to declarations under the strictest settings.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { endpoints } from "../../../src/spec/published.js";
import { bin, run } from "../../lib/run.js";

const STRICT_FLAGS = [
  "--strict",
  "--declaration",
  "--exactOptionalPropertyTypes",
  "--noUncheckedIndexedAccess",
  "--noPropertyAccessFromIndexSignature",
  "--isolatedModules",
];
const RESOLUTIONS = [
  ["--module", "nodenext", "--verbatimModuleSyntax", "library.mts"],
  ["--module", "node16", "library.cts"],
  ["--module", "preserve", "library.mts"],
];

const OF_EACH_OPERATION = endpoints
  .filter(({ takesToken }) => takesToken)
  .flatMap(({ id, group, method, path, operation, parameters }) => [
    `client.${group}`,
    `client.${group}.${id}`,
    `client.${group}.${id}(input)`,
    `{ ...argumentOf(client.${group}.${id}) }`,
    `client.raw.${method}("${path}", input)`,
    ...(operation["x-pagination"] ? [`client.${group}.${id}.paginate(input).pages()`] : []),
    ...(parameters.some(({ name }) => name === "filter") ? [`fieldsOf("${id}")`] : []),
  ]);

const VALUES = [
  ...new Set(OF_EACH_OPERATION),
  "{ ...client }",
  "{ ...client.raw }",
  "{ ...argumentOf(createClient) }",
  'client.forCustomer("a").request("GET", "/a")',
  "client.users.listUsers()",
  "{ ...fql }",
  'fql.eq("severity", "Critical")',
  'fql.and(fql.raw("a:1"), fql.gt("first_seen", new Date()))',
  '{ ...fieldsOf("GetCombinedImages").filter }',
  "{ ...error }",
  "error.toJSON()",
  "jobs.listFindings(client)",
  "jobs.judgeImages(client, input)",
  "jobs.listChildren(client)",
  "jobs.listGrants(client, input)",
  "jobs.planGrant(client, input)",
  "{ ...argumentOf(jobs.planRevocation.bind(undefined, client)) }",
  "jobs.reviewAccess(client)",
  'jobs.groupFindings([], ["package", "cid"])',
  "jobs.compareFindings([], [])",
  "jobs.findAffectedImages(client, input)",
  "jobs.pollAlerts(client, input)",
  "{ ...sandbox }",
  "{ ...sandbox.clientOptions }",
  "{ ...argumentOf(createSandbox) }",
  "sandbox.addCredentials()",
  "sandbox.addImage(input)",
  "sandbox.addUser(input)",
  "sandbox.listen()",
];

const LIBRARY = `
  import { type ApiError, createClient, fieldsOf, fql, type User } from "container-security-client";
  import * as jobs from "container-security-client/jobs";
  import { createSandbox } from "container-security-client/sandbox";
  declare const input: never, error: ApiError, maybe: number | undefined;
  declare function argumentOf<Argument>(method: (argument: Argument) => unknown): NonNullable<Argument>;
  const sandbox = createSandbox({ images: maybe });
  const client = createClient({ ...sandbox.clientOptions, timeoutMs: maybe });
  ${VALUES.map((value, index) => `export const value${index} = ${value};`).join("\n")}

  export const users: Promise<User[]> = client.users.listUsers({ filter: (f) => f.eq("status", "active") }).toArray();
  void client.users.queryUserV1({ limit: maybe }, { timeoutMs: maybe });
  void client.raw.GET("/user-management/queries/users/v1", { params: { query: { limit: maybe } } });
  void client.raw.POST("/user-management/entities/users/v1", { body: { uid: "a@example.com" } });
  // @ts-expect-error: users have no such field
  client.users.listUsers({ filter: (f) => f.eq("tag", "1") });`;

/** The project must hold the package's dependency out of its own reach, as pnpm does. */
export async function checkDeclarations(project: string): Promise<void> {
  for (const file of ["library.mts", "library.cts"]) await writeFile(join(project, file), LIBRARY);
  for (const resolution of RESOLUTIONS) {
    await run(bin("tsc"), [...STRICT_FLAGS, "--target", "es2022", "--outDir", "out", ...resolution], { cwd: project });
  }
  console.log(`A strict library exported ${VALUES.length} values with their declarations, without @types/node.`);
}
