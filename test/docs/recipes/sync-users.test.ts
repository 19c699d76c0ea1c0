import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkDeletions } from "../../../docs/examples/sync-users/mentions.js";
import { planChanges } from "../../../docs/examples/sync-users/plan.js";
import { readRoster } from "../../../docs/examples/sync-users/read-roster.js";
import { recipe, service, temporaryFile } from "../../support/recipes.js";
import { CHILD } from "../../support/sandbox.js";

function fileWith(content) {
  const path = temporaryFile("users.csv");
  writeFileSync(path, content);
  return path;
}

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
  return { sandbox, writes, sync: (content, ...flags) => recipe("sync-users", env, fileWith(content), ...flags) };
}

const PLAN = `rename ann@example.com: ann Elm
grant ann@example.com: image_admin
revoke ann@example.com: read_only
create new@example.com: Nia Yew
grant new@example.com: read_only, image_admin
delete gone@example.com
`;

test("the sample runs on the sandbox as it is", async () => {
  const { status, stdout } = await recipe("sync-users", {}, "docs/examples/users.csv", "--apply");
  expect([status, stdout]).toEqual([0, expect.stringContaining("Changes made: 5 of 5.")]);
});

test("it writes only with --apply, and then has nothing left to do", async () => {
  const { sync, writes } = await customer();
  expect((await sync(ROSTER)).stdout).toBe(
    `${PLAN}Changes to make: 6. This was a dry run. Pass --apply to make them.\n`,
  );
  expect(writes()).toEqual([]);
  expect((await sync(ROSTER, "--apply")).stdout).toBe(`${PLAN}Changes made: 6 of 6.\n`);
  expect((await sync(ROSTER)).stdout).toMatch(/^Changes to make: 0\./);
});

test("writes whose replies are lost are confirmed, and not repeated", async () => {
  const { sandbox, sync, writes } = await customer();
  for (const id of ["createUserV1", "updateUserV1", "userRolesActionV1", "deleteUserV1"]) {
    sandbox.failNext(id, { kind: "disconnect", afterApply: true, times: 9 });
  }
  expect(await sync(ROSTER, "--apply")).toMatchObject({ status: 0, stdout: `${PLAN}Changes made: 6 of 6.\n` });
  expect([writes().length, sandbox.outbox.length]).toEqual([6, 1]);
});

test("a write that did not run fails the sync and holds back deletions, and a second run finishes", async () => {
  const { sandbox, sync } = await customer();
  sandbox.failNext("createUserV1", { kind: "disconnect" });
  const { status, stderr } = await sync(ROSTER, "--apply");
  expect([status, stderr.match(/^FAILED \w+/gm)]).toEqual([1, ["FAILED create", "FAILED grant", "FAILED delete"]]);
  expect((await sync(ROSTER, "--apply")).stdout).toContain("Changes made: 3 of 3.");
});

test.for([
  [HEADER, "would remove 3 of 3 users"],
  [`${HEADER}ann@example.com,,,read_only\n`, "would remove 2 of 3 users"],
  [`${HEADER}ann@example.com,,,\nbob@example.com,,,\ngone@example.com,,,read_only\n`, "would remove 2 of 3 users"],
  [`${HEADER}${KEPT}x@example.com,,,emperor\n`, 'Line 4: there is no role "emperor"'],
  [`${HEADER}${KEPT}Ann@example.com,,,\n`, "Line 4: Ann@example.com is in the file twice"],
  [`${HEADER}${KEPT}Total,,,\n`, 'Line 4: "Total" is not an email address'],
  [`gone@example.com,,,read_only\n${HEADER}${KEPT}`, "Line 1 is a user's row, but it stands above the header"],
  [`gone@example.com,,,\n${HEADER}${KEPT}`, "Line 1 names gone@example.com"],
  [`${HEADER}${KEPT}'gone@example.com,,,read_only\n`, "Line 4 names gone@example.com"],
  [`${HEADER}${KEPT}new@example.com,GONE@example.com,,\n`, "Line 4 names gone@example.com"],
  [
    `email,roles,note\nann@example.com,read_only,\nbob@example.com,read_only,"a\ngone@example.com,read_only,b"\n`,
    "Line 4 names gone@example.com",
  ],
  [
    `email,roles,note\nann@example.com,read_only,\nbob@example.com,read_only,mailto:go\u200bne@example.com.\n`,
    "Line 3 names gone@example.com",
  ],
])("%j changes nothing", async ([content, message]) => {
  const { sync, writes } = await customer();
  expect(await sync(content, "--apply")).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(writes()).toEqual([]);
});

test("a longer address that ends the same way does not keep a user", async () => {
  const { sync } = await customer();
  expect((await sync(`${HEADER}${KEPT}bygone@example.com,,,\n`)).stdout).toContain("delete gone@example.com");
});

test("however a file is mangled, a user whose address is in it is never deleted", () => {
  const names = ["ann", "bob", "cy", "di", "ed"].map((name) => `${name}@example.com`);
  const accounts = new Map(names.map((uid) => [uid, { user: { uid }, roleIds: [] }]));
  const lines = ["email,roles,note", ...names.map((uid) => `${uid},,x`)];
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom('"', "'", ",", ";", "\n", "\r", " ", "\t", "")), {
    maxLength: 4,
  });
  const path = temporaryFile("users.csv");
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
      writeFileSync(path, text);
      let plan = [];
      try {
        const roster = readRoster(path);
        const changesToMake = planChanges(roster.entries, accounts, []);
        checkDeletions(roster, changesToMake);
        plan = changesToMake;
        planned++;
      } catch (error) {
        expect(error.constructor).toBe(Error);
      }
      const asWord = (address) => new RegExp(`(?<!\\w)${address}(?!\\w)`);
      expect(plan.filter(({ kind, username }) => kind === "delete" && asWord(username).test(text))).toEqual([]);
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
  ["Windows-1252", Buffer.from(PLAIN.replace("’", "\x92"), "latin1")],
  ["semicolons and a sep line", `sep=;\n${PLAIN.replaceAll(",", ";")}`],
  ["a title and empty rows", `Staff list,,,\n,,,\n\n${PLAIN},,,\n`],
  [
    "other headings, in another order",
    'Roles, Team, "E-mail", Surname, First Name\nread_only, Ops, zoe@example.com , O’Neil, Zoe\u0308',
  ],
])("it reads a file with %s", ([, content]) => {
  expect(readRoster(fileWith(content)).entries).toMatchObject([
    { username: "zoe@example.com", firstName: "Zoë", lastName: "O’Neil", roles: "read_only" },
  ]);
});

test.for([
  ["name,role\na,b\n", 'No row has the headings "email" and "roles"'],
  [`${HEADER}a@example.com,A,B,read_only,image_admin\n`, "Line 2 has more cells than the header"],
  [`${HEADER}a@example.com,A\n`, 'Line 2 ends before the column "last_name"'],
  [`${HEADER}a@example.com,"A,B,read_only\nb@example.com,,,\n`, "not valid CSV"],
  [`${HEADER}a@example.com,A\0,B,read_only\n`, "unprintable character"],
  ["email,username,roles\n", "two columns could be"],
])("%j is refused", ([content, message]) => {
  expect(() => readRoster(fileWith(content))).toThrow(message);
});
