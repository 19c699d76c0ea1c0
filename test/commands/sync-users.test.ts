import fc from "fast-check";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readText } from "../../src/commands/shell/text-file.js";
import { checkNoneIsNamed } from "../../src/commands/readers/users-csv-checks.js";
import { readUsersCsv } from "../../src/commands/readers/users-csv.js";
import { command } from "../support/command.js";
import { fileWith, service } from "../support/service.js";
import { CHILD } from "../support/sandbox.js";
import { endpoint } from "../support/spec.js";

const HEADER = "email,first_name,last_name,roles\n";
const KEPT = "ann@example.com,,,read_only\nbob@example.com,,,read_only\n";
const ROSTER = `${HEADER}ANN@example.com,,Elm,Image Admin\nbob@example.com,,,read_only\nnew@example.com,Nia,Yew,"read_only, image_admin"\n`;

async function customer() {
  const { sandbox, env } = await service();
  for (const name of ["ann", "bob", "gone"])
    sandbox.addUser({ uid: `${name}@example.com`, first_name: name, last_name: "Oak", roles: ["read_only"] });
  sandbox.addUser({ uid: "child@example.com", cid: CHILD });
  const writes = () =>
    sandbox.requests.filter(({ operationId }) => /^(create|update|delete|userRoles)/.test(operationId));
  return { sandbox, writes, sync: (content, ...flags) => command(env, "sync-users", fileWith(content), ...flags) };
}

const SAMPLE = /^```csv\n(.*?)^```/ms.exec(readFileSync("docs/sync-users.md", "utf8"))[1];
const APPLY = ["--apply", "--max-deletes", "1"];
const PLAN = `rename ann@example.com: ann Elm
grant ann@example.com: image_admin
create new@example.com: Nia Yew
grant new@example.com: read_only, image_admin
revoke ann@example.com: read_only
delete gone@example.com
`;

test("the sample runs on the sandbox as it is", async () => {
  const { status, stdout } = await command({}, "sync-users", fileWith(SAMPLE), "--sandbox", ...APPLY);
  expect([status, stdout]).toEqual([0, expect.stringContaining("Changes made: 7 of 7.")]);
});

test("it writes only with --apply, and then has nothing left to do", async () => {
  const { sync, writes } = await customer();
  expect((await sync(ROSTER)).stdout).toBe(
    `${PLAN}Changes to make: 6. This was a dry run. Pass --apply to make them.\nUsers who would be deleted or lose their last role: 1. To only create and grant, pass --add-only. If they should go, pass --max-deletes 1.\n`,
  );
  expect(writes()).toEqual([]);
  expect((await sync(ROSTER, ...APPLY)).stdout).toBe(`${PLAN}Changes made: 6 of 6.\n`);
  expect((await sync(ROSTER)).stdout).toMatch(/^Changes to make: 0\./);
});

test("writes whose replies are lost are confirmed, and not repeated", async () => {
  const { sandbox, sync, writes } = await customer();
  for (const id of ["createUserV1", "updateUserV1", "userRolesActionV1", "deleteUserV1"]) {
    sandbox.failNext(id, { kind: "disconnect", afterApply: true, times: 9 });
  }
  expect(await sync(ROSTER, ...APPLY)).toMatchObject({ status: 0, stdout: `${PLAN}Changes made: 6 of 6.\n` });
  expect([writes().length, sandbox.outbox.length]).toEqual([6, 1]);
});

test("a write that did not run fails the sync and holds back deletions, and a second run finishes", async () => {
  const { sandbox, sync } = await customer();
  sandbox.failNext("createUserV1", { kind: "disconnect" });
  const { status, stderr } = await sync(ROSTER, ...APPLY);
  expect([status, stderr.match(/^FAILED \w+/gm)]).toEqual([
    2,
    ["FAILED create", "FAILED grant", "FAILED revoke", "FAILED delete"],
  ]);
  expect((await sync(ROSTER, ...APPLY)).stdout).toContain("Changes made: 4 of 4.");
});

test.for([
  [`${HEADER}ann@example.com,,,read_only\n`, "last role: 2."],
  [`${HEADER}ann@example.com,,,\nbob@example.com,,,\ngone@example.com,,,read_only\n`, "last role: 2."],
  [
    Buffer.from(`${HEADER}${KEPT}gone@example.com,\xa3ukasz,,read_only\n`, "latin1"),
    "Line 4 has a name that did not decode. Save the file as UTF-8, or name its encoding",
  ],
  [`${HEADER}${KEPT}x@example.com,,,emperor\n`, 'Line 4: There is no role "emperor"'],
  [`${HEADER}${KEPT}Ann@example.com,,,\n`, "Line 4: Ann@example.com is named twice"],
  [`${HEADER}${KEPT}Total,,,\n`, 'Line 4: "Total" is not an email address'],
  [`gone@example.com,,,read_only\n${HEADER}${KEPT}`, "Line 1 looks like a user's row, but is above the header"],
  [`gone@example.com,,,\n${HEADER}${KEPT}`, "Line 1 looks like a user's row"],
  [`${HEADER}${KEPT}'gone@example.com,,,read_only\n`, "is not an email address"],
  [`${HEADER}${KEPT}new@example.com,GONE@example.com,,\n`, "Line 4 has an @ in a name"],
  [
    `email,roles,note\nann@example.com,read_only,\nbob@example.com,read_only,"a\ngone@example.com,read_only,b"\n`,
    "Line 4 looks like a user's row, but is inside a quoted cell",
  ],
  [
    `email,roles,note\nann@example.com,read_only,\nbob@example.com,read_only,mailto:go\u200bne@example.com.\n`,
    "Line 3 names gone@example.com",
  ],
  [
    `email,roles,manager\nann@example.com,read_only,'Gone@example.com'\nbob@example.com,read_only,\n`,
    "Line 2 names gone@example.com, who has no row below the header and so would be deleted",
  ],
])("%j changes nothing", async ([content, message]) => {
  const { sync, writes } = await customer();
  expect(await sync(content, ...APPLY)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(writes()).toEqual([]);
});

test("--add-only creates and grants, and neither renames, revokes nor deletes", async () => {
  const { sync } = await customer();
  const added = PLAN.split("\n").filter((line) => /^(create|grant)/.test(line));
  expect((await sync(ROSTER, "--add-only", "--apply")).stdout).toBe(`${added.join("\n")}\nChanges made: 3 of 3.\n`);
});

test("a role's own name can have a comma in it", async () => {
  const { sandbox, sync } = await customer();
  sandbox.addRole({ id: "emea", name: "Ops, EMEA" });
  const { stdout } = await sync('email,roles\nann@example.com,"Ops, EMEA; image_admin, read_only"', "--add-only");
  expect(stdout).toContain("grant ann@example.com: emea, image_admin\n");
});

test.for([
  "email,password,roles\nnew@example.com,Sample@2030,emperor",
  'email,password,roles\nnew@example.com,"Sample@2030,read_only',
  'email,password,roles\nnew@example.com,"Sample"@2030" x,emperor',
  'email,roles,password\nnew@example.com,"read_only,Sample@2030\nb@example.com,read_only",Sample@2031',
  "new@example.com,Sample@2030.org,read_only\nemail,password,roles",
  "email,status,roles\nnew@example.com,Sample@2030,read_only",
  "email,first_name,password,roles\nnew@example.com,Sample@2030,read_only,",
])("the error for %j repeats no password", async (content) => {
  const { status, stdout, stderr } = await (await customer()).sync(content, "--add-only");
  expect([status, stdout + stderr]).toEqual([2, expect.not.stringMatching(/sample|2030/i)]);
});

test("by default, it deletes nobody and takes nobody's last role", async () => {
  const { sync, writes } = await customer();
  for (const last of ["", "gone@example.com,,,\n"])
    expect((await sync(HEADER + KEPT + last, "--apply")).status).toBe(2);
  expect(writes()).toEqual([]);
});

test("it leaves a temporary grant alone, makes a listed one last, and needs no older operation", async () => {
  const { sandbox, env } = await service();
  const expires_at = new Date(Date.now() + 4 * 3_600_000);
  sandbox.addUser({
    uid: "ann@example.com",
    grants: ["read_only", "image_admin"].map((role_id) => ({ role_id, expires_at })),
  });
  const { stdout } = await command(env, "sync-users", fileWith("email,roles\nann@example.com,read_only"), "--apply");
  expect(stdout).toBe(
    `grant ann@example.com: read_only (was to end at ${expires_at.toISOString().replace(".000", "")})\nChanges made: 1 of 1.\n`,
  );
  expect(sandbox.requests.filter(({ operationId }) => endpoint(operationId).operation["x-superseded-by"])).toEqual([]);
});

test("a parent with no users of its own leaves its child's alone", async () => {
  const { sandbox, env } = await service();
  sandbox.addUser({ uid: "child@example.com", cid: CHILD, roles: ["read_only"] });
  expect((await command(env, "sync-users", fileWith(HEADER))).stdout).toMatch(/^Changes to make: 0\./);
});

test("a role is not revoked if its successor could not be granted", async () => {
  const { sandbox, sync } = await customer();
  sandbox.failNext("userRolesActionV1", { status: 400 });
  expect((await sync(ROSTER, ...APPLY)).stderr).toContain("FAILED revoke ann@example.com: read_only. It was skipped");
});

test("a longer address that ends the same way does not keep a user", async () => {
  const { sync } = await customer();
  expect((await sync(`${HEADER}${KEPT}bygone@example.com,,,\n`)).stdout).toContain("delete gone@example.com");
});

test("however a file is mangled, a user whose address is in it is never deleted", () => {
  const names = ["ann", "bob", "cy", "di", "ed"].map((name) => `${name}@example.com`);
  const lines = ["email,roles,note", ...names.map((uid) => `${uid},,x`)];
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom('"', "'", ",", ";", "\n", "\r", " ", "\t", "")), {
    maxLength: 4,
  });
  let planned = 0;
  const property = fc.property(
    fc.shuffledSubarray(lines, { minLength: 6 }),
    fc.boolean(),
    edits,
    (shuffled, isSorted, changes) => {
      let text = (isSorted ? shuffled : lines).join("\n");
      // An empty edit removes a character.
      for (const [at, mark] of changes)
        text = text.slice(0, at % text.length) + mark + text.slice((at % text.length) + (mark ? 0 : 1));
      let deleted = [];
      try {
        const entries = readUsersCsv(text);
        const unlisted = names.filter((name) => !entries.some(({ email }) => email === name));
        checkNoneIsNamed(text, entries, unlisted);
        deleted = unlisted;
        planned++;
      } catch (error) {
        expect(error.constructor).toBe(Error);
      }
      const asWord = (address) => new RegExp(`(?<!\\w)${address}(?!\\w)`);
      expect(deleted.filter((address) => asWord(address).test(text))).toEqual([]);
    },
  );
  fc.assert(property, { seed: 24, numRuns: 1500 });
  expect(planned).toBeGreaterThan(100);
});

const PLAIN = `${HEADER}zoe@example.com,Zoë,O’Neil,read_only\n`;

test.for([
  ["a byte order mark and CRLF", `\ufeff${PLAIN.replaceAll("\n", "\r\n")}`],
  ["UTF-16 with tabs", Buffer.from(`\ufeff${PLAIN.replaceAll(",", "\t")}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${PLAIN}`, "utf16le").swap16()],
  ["its first accent after 300 kB", "\n".repeat(300_000) + PLAIN],
  ["Windows-1252", Buffer.from(PLAIN.replace("’", "\x92"), "latin1"), "windows-1252"],
  [
    "Okta's headings",
    "status,profile.login,profile.email,profile.firstName,profile.lastName,roles\nACTIVE,zoe@example.com,zoe@example.com,Zoë,O’Neil,read_only",
  ],
  [
    "Entra's headings",
    "userPrincipalName,surname,mail,givenName,state,accountEnabled,onPremisesSyncEnabled,roles\nzoe@example.com,O’Neil,,Zoë,WA,True,False,read_only",
  ],
  [
    "Google's headings",
    "First Name [Required],Last Name [Required],Email Address [Required],Status [READ ONLY],Roles\nZoë,O’Neil,zoe@example.com,Active,read_only",
  ],
  [
    "a manager, a recovery address, aliases and a password",
    'Exported by it@example.com,,,,,,,,\nmail,userPrincipalName,givenName,surname,manager,Recovery Email,aliases,password,roles\nzoe@example.com,Zoe@example.com,Zoë,O’Neil,boss@example.com,z@home.example,"a@example.com\nb@example.com",Sample@2030,read_only',
  ],
  [
    "a username that is no address",
    "username,mail,givenName,surname,roles\nzoneil,zoe@example.com,Zoë,O’Neil,read_only",
  ],
  ["spaces around its quotes", `${HEADER}"zoe@example.com" , "Zoë" ,"O’Neil", "read_only" \n`],
  ["semicolons and a sep line", `sep=;\n${PLAIN.replaceAll(",", ";")}`],
  ["a title and empty rows", `Staff list,,,\n,,,\n\n${PLAIN},,,\n`],
  [
    "other headings, in another order",
    'Roles, Team, "E-mail", Surname, First Name\nread_only, Ops, zoe@example.com , O’Neil, Zoe\u0308',
  ],
])("it reads a file with %s", async ([, content, encoding]) => {
  expect(readUsersCsv(await readText({}, fileWith(content), encoding))).toMatchObject([
    { email: "zoe@example.com", firstName: "Zoë", lastName: "O’Neil", roles: "read_only" },
  ]);
});

test.for([
  ["name,role\na,b\n", 'No row has the headings "email" and "roles"'],
  [`${HEADER}a@example.com,A,B,read_only,image_admin\n`, "Line 2 has more cells than the header"],
  [`${HEADER}a@example.com,A\n`, 'Line 2 ends before the column "last_name"'],
  [`${HEADER}a@example.com,"A,B,read_only\nb@example.com,,,\n`, "not valid CSV"],
  [`${HEADER}a@example.com,A\x01,B,read_only\n`, "unprintable character"],
  ["email,role,roles\n", "two columns could be"],
  [Buffer.from(PLAIN, "utf16le"), "Save it as UTF-8"],
  ['email,roles,note\na@example.com,,"x\nnew@example.com,,y"\n', "Line 3 looks like a user's row"],
  [
    "login,email,roles\nb@example.com,a@example.com,\n",
    'Line 2 has different addresses under "email" and "login". Remove the one',
  ],
  ...[
    ["Status", "DEPROVISIONED"],
    ["Status [READ ONLY]", "On leave"],
    ["State", "Suspended"],
    ["accountEnabled", "False"],
    ["Block sign in (Yes/No) [accountEnabled]", "Yes"],
    ["expires_at", "2030-01-01", "a value"],
    ["Contract end date", "31/01/2030", "a value"],
  ].map(([heading, value, shown = `"${value}"`]) => [
    `email,roles,${heading}\na@example.com,read_only,${value}`,
    `Line 2 has ${shown}`,
  ]),
])("%j is refused", async ([content, message]) => {
  await expect(readText({}, fileWith(content)).then(readUsersCsv)).rejects.toThrow(message);
});
