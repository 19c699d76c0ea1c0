import { fieldsOf, ValidationError } from "container-security-client";
import { expect, test } from "vitest";
import { endpoints } from "../../../src/spec/published.js";

test("a field has its type and its known values", () => {
  const { filter, sort } = fieldsOf("GetCombinedImages");
  expect(filter.vulnerability_severity).toMatchObject({ type: "string", values: expect.arrayContaining(["Critical"]) });
  expect(filter.container_running_status.type).toBe("boolean");
  expect(sort).toContain("first_seen");
});

test("every method has the fields that the published spec names", () => {
  for (const { id, parameters } of endpoints.filter(({ takesToken }) => takesToken)) {
    const description = parameters.find(({ name }) => name === "filter")?.description ?? "";
    const named = [...description.matchAll(/`([\w.]+)` \((?:string|boolean|integer|number|date)/g)].map(
      ([, name]) => name,
    );
    expect(Object.keys(fieldsOf(id).filter), id).toEqual(named);
  }
});

test("the result is the caller's to change", () => {
  fieldsOf("queryUserV1").sort.length = 0;
  expect(fieldsOf("queryUserV1").sort).toContain("uid");
});

test.for(["getCombinedImages", "constructor", undefined])("%s is no operation", (id) => {
  expect(() => fieldsOf(id)).toThrow(ValidationError);
});
