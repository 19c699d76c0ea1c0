import { fql, ValidationError } from "container-security-client";
import fc from "fast-check";
import { expect, test } from "vitest";
import { tidyText } from "../../../src/client/fql/scan.js";
import { parseFilter } from "../../../src/sandbox/fql/parser.js";

const { and, or, eq, raw } = fql;
const [a, b, c] = [eq("a", 1), eq("b", 2), eq("c", 3)];

test.for([
  [eq("f", "a"), "f:'a'"],
  [fql.isSet("f"), "f:!null"],
  [fql.isUnset("first_seen"), "first_seen:null"],
  [eq("f", false), "f:false"],
  [fql.gt("f", -1.5), "f:>-1.5"],
  [fql.gte("f", new Date("2026-01-02T03:04:05Z")), "f:>='2026-01-02T03:04:05Z'"],
  [fql.lt("f", new Date("2026-01-02T03:04:05.060Z")), "f:<'2026-01-02T03:04:05.060Z'"],
  [fql.lte("f.g_2", 0), "f.g_2:<=0"],
  [fql.in("f", ["a", "b"]), "f:['a','b']"],
  [fql.notIn("f", [1]), "f:![1]"],
  [fql.contains("f", "a"), "f:~'a'"],
  [fql.notContains("f", "a"), "f:!~'a'"],
  [fql.like("f", "a*"), "f:*'a*'"],
  [eq("f", "O'Neil"), String.raw`f:'O\'Neil'`],
  [eq("f", "dir\\"), String.raw`f:'dir\\'`],
  [eq("f", "x',uid:!'y"), String.raw`f:'x\',uid:!\'y'`],
  [eq("f", '"+,()[]$&'), `f:'"+,()[]$&'`],
  [eq("f", " a\r"), "f:'a'"],
  [fql.notIn("f", ["\uFEFFa\r", "b\r", "\r", ""]), "f:!['a','b']"],
  [fql.in("f", ["*"]), "f:['*']"],
  [fql.like("f", "*"), "f:*'*'"],
  [fql.contains("f", " a"), "f:~' a'"],
  [eq("cve_id", "cve-2099-1001"), "cve_id:'CVE-2099-1001'"],
  [fql.in("cveid", ["Cve-2099-1", "CVE-2099-2"]), "cveid:['CVE-2099-1','CVE-2099-2']"],
  [fql.ne("assigned_cids", `${"AB".repeat(16)}-1F`), `assigned_cids:!'${"ab".repeat(16)}'`],
  [eq("image_digest", `sha256:${"AB".repeat(32)}`), `image_digest:'${"ab".repeat(32)}'`],
  [eq("tag", "cve-2099-1001"), "tag:'cve-2099-1001'"],
  [fql.gt("last_seen", "2026-01-02T03:04:05+01:00"), "last_seen:>'2026-01-02T03:04:05+01:00'"],
  [fql.like("f", "**"), "f:*'*'"],
  [eq("constructor", "a"), "constructor:'a'"],
  [and(a, or(b, c)), "a:1+(b:2,c:3)"],
  [or(and(a, b), c), "(a:1+b:2),c:3"],
  [and(raw("a:1,b:2"), c), "(a:1,b:2)+c:3"],
  [and(and(raw("a:')',b:2")), c), "(a:')',b:2)+c:3"],
  [and(undefined, a, and(), or(undefined, b)), "a:1+b:2"],
  [and(undefined), ""],
  [or(or(a, b), or(c, and(a, and(b, c)))), "a:1,b:2,c:3,(a:1+b:2+c:3)"],
])("writes %s", ([filter, text]) => {
  expect(String(filter)).toBe(text);
});

test.for([
  () => or(),
  () => or(undefined),
  () => or(a, and()),
  () => fql.in("f", []),
  () => fql.notIn("f", []),
  () => fql.in("f", "ab"),
  () => fql.in("f", ["a", undefined]),
  () => fql.in("f", Array(2)),
  () => fql.notIn("f", ["", " \r"]),
  () => eq("f", ""),
  () => fql.ne("f", " "),
  () => fql.gt("last_seen", ""),
  () => fql.contains("f", ""),
  () => fql.notContains("f", "\n"),
  () => eq("f", null),
  () => fql.ne("f", null),
  () => fql.notIn("f", ["a", null]),
  () => fql.isSet("a:1,b"),
  () => eq("f", "*"),
  () => fql.ne("f", "a*"),
  () => fql.gte("first_seen", "2026-01-02T03:04:05"),
  () => fql.lt("expires_at", "01/02/2026"),
  () => eq("f", undefined),
  () => eq("f", NaN),
  () => eq("f", Infinity),
  () => eq("f", 1e21),
  () => eq("f", ["a"]),
  () => eq("f", new Date("never")),
  () => fql.gt("f", null),
  () => fql.contains("f", undefined),
  () => eq("a:1,b", 2),
  () => eq("a\n", 2),
  () => eq("", 2),
  () => eq(undefined, 2),
  () => and(a, "b:2"),
  () => and(a, null),
  () => raw(" "),
  () => raw("a:1),(b:2"),
  () => raw("a:'open"),
])("refuses %s", (build) => {
  expect(build).toThrow(ValidationError);
});

test("a fold of 10,000 terms has no brackets, from either side", () => {
  const terms = Array.from({ length: 10_000 }, (_, index) => eq("f", index));
  expect(String(terms.reduce((all, term) => or(all, term)))).toBe(terms.join(","));
  expect(String(terms.reduceRight((all, term) => and(term, all)))).toBe(terms.join("+"));
});

test("a filter does not change when it is reused", () => {
  const values = ["a"];
  const shared = and(fql.in("f", values), b);
  values.push("b");
  or(shared, c);
  expect(JSON.stringify(shared)).toBe(`"f:['a']+b:2"`);
  expect(Object.isFrozen(shared)).toBe(true);
});

test("any tree of builder calls parses back to the same meaning, and a scan finds its fields", () => {
  const syntax = fc.constantFrom(..."'\"\\+,()[]:*!~ \n");
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: syntax })).map((inner) => `'${inner}\\`);
  const number = fc.integer().map((value) => value / 8 + 0);
  const date = fc.date({ min: new Date(0), max: new Date("9999-01-01"), noInvalidDate: true });
  const scalar = fc.oneof(text, number, date, fc.boolean());
  const field = fc.stringMatching(/^[d-z][a-z0-9_.]{0,7}$/);
  const literal = (value) => (value instanceof Date ? value.toISOString().replace(/\.000/, "") : value);

  const leaves = (operators, value) =>
    fc.tuple(fc.constantFrom(...Object.entries(operators)), field, value).map(([[method, operator], name, given]) => ({
      filter: fql[method](name, given),
      meaning: { kind: "condition", field: name, operator, values: [given].flat().map(literal) },
    }));
  const leaf = fc.oneof(
    leaves(
      { eq: "", ne: "!" },
      scalar.filter((value) => !String(value).includes("*")),
    ),
    leaves({ gt: ">", gte: ">=", lt: "<", lte: "<=" }, fc.oneof(number, date)),
    leaves({ in: "", notIn: "!" }, fc.array(scalar, { minLength: 1, maxLength: 4 })),
    leaves(
      { contains: "~", notContains: "!~", like: "*" },
      text.filter((value) => !value.includes("**")),
    ),
  );
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof({ maxDepth: 4 }, leaf, tie("group"), tie("raw")),
    raw: tie("tree").map(({ filter, meaning }) => ({ filter: raw(String(filter)), meaning })),
    group: fc
      .tuple(
        fc.constantFrom("and", "or"),
        tie("tree"),
        fc.array(fc.option(tie("tree"), { nil: undefined }), { maxLength: 3 }),
      )
      .map(([kind, first, rest]) => {
        const parts = [first, ...rest].filter(Boolean).map((part) => part.meaning);
        const filter = fql[kind](...[first, ...rest].map((part) => part?.filter));
        return { filter, meaning: parts.length === 1 ? parts[0] : { kind, parts } };
      }),
  }));

  // A group within one of its own kind means the same with or without its brackets.
  const flat = (node) =>
    node.parts
      ? { ...node, parts: node.parts.map(flat).flatMap((part) => (part.kind === node.kind ? part.parts : part)) }
      : node;
  const fieldsIn = (node) => node.parts?.flatMap(fieldsIn) ?? [node.field];
  function parsesBack({ filter, meaning }) {
    expect(flat(parseFilter(String(filter)))).toEqual(flat(meaning));
    const fields = [];
    expect(tidyText(String(filter), ({ field }) => fields.push(field))).toBe(String(filter));
    expect(fields).toEqual(fieldsIn(meaning));
  }
  fc.assert(fc.property(tree, parsesBack), { seed: 3, numRuns: 1000 });
});
