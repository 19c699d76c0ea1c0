import fc from "fast-check";
import { expect, test } from "vitest";
import { compileFilter } from "../../src/sandbox/fql/matcher.js";
import { parseFilter } from "../../src/sandbox/fql/parser.js";
import { Refusal } from "../../src/sandbox/refusal.js";
import { NOW } from "../support/sandbox.js";

const FIELDS = {
  name: { type: "string" },
  tags: { type: "string" },
  unset: { type: "string" },
  level: { type: "string", suggestions: ["High"] },
  kind: { type: "string", enum: ["image"] },
  image_digest: { type: "string" },
  size: { type: "integer" },
  on: { type: "boolean" },
  seen: { type: "date" },
};
const ROW = {
  name: "O'Neil\\d 1",
  tags: ["a", "b"],
  level: "High",
  kind: "image",
  image_digest: "ab",
  size: 4,
  on: true,
  seen: NOW - 3_600_000,
};
const READERS = Object.fromEntries(Object.keys(FIELDS).map((name) => [name, (row) => row[name]]));
const matches = (filter) => compileFilter(filter, { fields: FIELDS, readers: READERS, now: NOW })(ROW);

test.for([
  String.raw`name:'O\'Neil\\d 1'`,
  String.raw`name:"O'Neil\d 1"`,
  "name:~'o\\'NEIL'",
  "name:!~'smith'",
  "name:*'O*1'",
  "name:!*'o*'",
  "name:~*'o*1'",
  "name:~*!'x*'",
  "tags:'b'",
  "tags: [ 'x' , \"a\" ]",
  "tags:!['x','y']",
  "unset:null+name:!null+unset:!'a'",
  "level:'HIGH'",
  "image_digest:'sha256:ab'",
  "size:4+size:'4'+size:>3.5+size:>=4+size:<5+size:<=4+size:>-1",
  "on:true + on: 'True' + on:!false",
  "seen:>'2026-05-20'+seen:<'2026-05-20T11:01'+seen:'2026-05-20T13:00:00+02:00'",
  "seen: >='now-1h'+seen:>'now-7d'+seen:>'now-1w'+seen:<'now'",
  "size:4,size:1+size:2",
  " ( size:1 , (size:4) ) + on:true ",
  Array.from({ length: 100 }, (_, index) => `size:${103 - index}`).join(","),
  "(".repeat(128) + "size:4" + ")".repeat(128),
])("%s matches", (filter) => {
  expect(matches(filter)).toBe(true);
});

test.for(["name:'O*'", "name:*'o*'", "tags:!'a'", "name:null", "size:>4", "seen:>'now-1h'", "(size:4,size:1)+size:2"])(
  "%s does not match",
  (filter) => {
    expect(matches(filter)).toBe(false);
  },
);

test.for([
  ["name", 'expected ":" at position 5'],
  ["name:bare", "true, false or null at position 6"],
  ["name:'open", "a closing ' at position 11"],
  ["name:'a' AND size:1", '"+", "," or the end at position 10'],
  ["name:'a' size:1", "at position 10"],
  ["!(size:1)", "a field name at position 1"],
  ["(size:1", '")" at position 8'],
  ["size:1+", "a field name at position 8"],
  ["tags:[]", "at position 7"],
  ["tags:['a'", '"," or "]"'],
  ["toString:1", "Allowed: image_digest, kind, level, name, on, seen, size, tags, unset"],
  ["size:4,nope:1", '"nope" is not a filter field'],
  ["size:'big'", "size takes a value of type integer"],
  ["seen:>'2026-02-30'", "seen takes a value of type date"],
  ["kind:'pod'", "kind must be one of image"],
  ["name:>'a'", "the operator > does not apply"],
  ["size:~1", "the operator ~ does not apply"],
  ["size:>null", "null on size"],
  ["(".repeat(129) + "size:4" + ")".repeat(129), "more than 128 deep"],
  [`name:'${"a".repeat(32_768)}'`, "longer than 32768 characters"],
])("refusal %#", ([filter, message]) => {
  expect(() => matches(filter)).toThrow(
    expect.objectContaining({ status: 400, message: expect.stringContaining(message) }),
  );
});

test("any text gives a result or a 400, never a crash", () => {
  const piece = fc.constantFrom(
    ...Object.keys(FIELDS),
    ..."()[]+,:!~*<>='\"\\ ",
    "null",
    "true",
    "4",
    "'now-9d'",
    "'a'",
  );
  const condition = fc
    .tuple(fc.constantFrom(...Object.keys(FIELDS)), fc.string({ unit: piece, maxLength: 3 }))
    .map((parts) => parts.join(":"));
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: piece, maxLength: 30 }), condition);
  const outcomes = new Set();
  const isHandled = (filter) => {
    try {
      outcomes.add(matches(filter));
    } catch (error) {
      outcomes.add(error instanceof Refusal ? error.status : error);
    }
  };
  fc.assert(fc.property(text, isHandled), { seed: 5, numRuns: 10_000 });
  expect(outcomes).toEqual(new Set([true, false, 400]));
});

test("the parser takes any field name, with dots and capitals", () => {
  expect(parseFilter("Host.os_2: !'0'")).toEqual({
    kind: "condition",
    field: "Host.os_2",
    operator: "!",
    values: ["0"],
  });
});
