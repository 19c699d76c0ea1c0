import fc from "fast-check";
import { expect, test } from "vitest";
import { wildcard, wildcardInAnyCase } from "../../src/util/wildcard.js";

const over = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 7 });

test.for([
  ["wildcard", wildcard, "b", ""],
  ["wildcardInAnyCase", wildcardInAnyCase, "Ab", "i"],
])("%s agrees with a regular expression", ([, compile, others, flags]) => {
  const agrees = (pattern, text) =>
    void expect(compile(pattern)(text)).toBe(new RegExp(`^${pattern.replaceAll("*", ".*")}$`, flags).test(text));
  fc.assert(fc.property(over(`a${others}*`), over(`a${others}`), agrees), { seed: 6, numRuns: 3000 });
});

test("it ends on a pattern that would make a regular expression run for ever", () => {
  expect(wildcardInAnyCase(`${"*a".repeat(5000)}*b*`)("a".repeat(20_000))).toBe(false);
});
