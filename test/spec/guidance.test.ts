// What the published specs teach someone who has nothing else, tried on the sandbox.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { exampleCall } from "../../src/spec/examples.js";
import { findParameter, listEndpoints } from "../../src/spec/model.js";
import { bareCaller, openSandbox } from "../support/sandbox.js";
import { endpoint, methods, spec } from "../support/spec.js";

describe("the FQL examples", async () => {
  const { sandbox, client } = openSandbox({ images: 0 });
  const withFindings = (count) => [
    {
      name: `lib${count}`,
      version: "1",
      vulnerabilities: Array.from({ length: count }, (_, index) => ({ cve_id: `CVE-${index}`, severity: "Low" })),
    },
  ];
  const images = {
    a: { repository: "shop/checkout", tag: "1.4.2", packages: withFindings(9), first_seen: "2019-01-01" },
    b: { repository: "shop/cart", tag: "latest", packages: withFindings(10), containers: 1 },
    c: { repository: "tools/checkout", tag: "latest", packages: withFindings(11) },
    d: { repository: "SHOP/old", tag: "2.0", containers: 1 },
  };
  for (const [image_id, image] of Object.entries(images)) sandbox.addImage({ image_id, ...image });
  const matching = async (filter) =>
    (await client.images.ReadCombinedImagesExport({ filter })).resources
      .map(({ image_id }) => image_id)
      .sort()
      .join("");

  test("select what their labels say", async () => {
    const rows = [...spec.info.description.matchAll(/^\| (.+?) +\| `(.+?)` +\|$/gm)];
    const found = await Promise.all(rows.map(async ([, label, filter]) => [label, await matching(filter)]));
    expect(Object.fromEntries(found)).toEqual({
      Equal: "bc",
      "Not equal": "ad",
      "Greater than": "c",
      "At least": "bcd",
      "Less than": "ad",
      "At most": "abd",
      "One of a list": "abc",
      "None of a list": "d",
      "Contains, in any case": "ac",
      "Does not contain": "bd",
      "Fits a pattern, where `*` is any text": "ab",
      "Does not fit it": "cd",
      "Fits it, in any case": "abd",
      "Does not fit it, in any case": "c",
      "Has a value": "abcd",
      AND: "b",
      OR: "abc",
      "A group": "b",
    });
  });
});

describe("each filter", async () => {
  const call = await bareCaller(openSandbox({ images: 500 }).sandbox.clientOptions);
  const filtered = methods.filter((endpoint) => findParameter(endpoint, "filter"));

  test.for(filtered)("of $id explains itself, and its example finds something", async (endpoint) => {
    expect(findParameter(endpoint, "filter").description).toContain(spec.info["x-filter-syntax"]);
    const { status, body } = await call(exampleCall(spec, endpoint).target);
    const [first] = body.resources.results ?? body.resources;
    expect([status, first === undefined || first.count === 0]).toEqual([200, false]);
  });
});

test.for(methods.filter(({ operation }) => operation["x-pagination"]))("$id says how to read all of it", (endpoint) => {
  const { description, "x-pagination": pagination } = endpoint.operation;
  expect(description).toContain("(#section/Reading-a-whole-list)");
  expect(spec.info.description).toContain("## Reading a whole list");
  for (const field of pagination.identity ?? []) expect(description).toContain(`\`${field}\``);
  const { meta, resources } = endpoint.reply.example;
  if (pagination.style === "cursor") expect(resources.after).toBeTruthy();
  else expect(meta.pagination).toEqual({ offset: 0, limit: expect.any(Number), total: resources.length });
});

describe.for(["openapi.json", "openapi.read-only.json"])("in %s, a tool that sees only one operation", (name) => {
  const operations = listEndpoints(JSON.parse(readFileSync(`generated/${name}`, "utf8")));
  const textOf = ({ operation, parameters }) =>
    [operation, ...parameters].map(({ description }) => description).join(" ");

  test.for([
    ["CombinedUserRolesV2", /user's own `cid`.*each child/],
    ["queryUserV1", /`factors` is MFA, so `factors:null`/],
    ["GetCombinedImages", /10,000 may be capped.*AggregateImageCount/],
    ["ReadPackagesCombined", /10,000 may be capped.*narrower filters/],
    ["ReadPackagesCombinedV2", /picks whole packages.*read `fix_resolution`/s],
    ["SearchAndReadContainerAlerts", /2030-01-31T18:00:00Z.*`field:null`/],
  ])("is told of %s: %s", ([id, advice]) => {
    expect(textOf(operations.find((operation) => operation.id === id))).toMatch(advice);
  });

  test("gets each filter field's type and known values", () => {
    for (const filter of operations.flatMap((operation) => findParameter(operation, "filter") ?? [])) {
      for (const [field, { type, enum: allowed, suggestions }] of Object.entries(filter["x-fql-fields"])) {
        const [, told] = new RegExp(`\`${field}\` \\((.+?)\\)`).exec(filter.description);
        expect(told.match(/\w+/g)).toEqual(
          expect.arrayContaining([...type.split("-"), ...(allowed ?? suggestions ?? []).map(String)]),
        );
      }
    }
  });
});

test.for(["userRolesActionV1", "oauth2AccessToken"])("%s states its limits under Limits", (id) => {
  expect(endpoint(id).operation.description).toMatch(/\*\*Limits:\*\* .*(100 roles|300 calls)/);
});

describe("the read-only spec", async () => {
  const text = readFileSync("generated/openapi.read-only.json", "utf8");
  const readOnly = JSON.parse(text);
  const offered = listEndpoints(readOnly);
  const call = await bareCaller(openSandbox({ images: 14_000 }).sandbox.clientOptions);

  test("has the current reads, and mentions no other operation", () => {
    const posts = ["aggregateUsersV1", "retrieveUsersGETV1", "entitiesRolesGETV2", "getChildrenV2"];
    const isWanted = ({ id, method, path }) =>
      (method === "GET" || posts.includes(id)) &&
      !/^\/(users|user-roles)\//.test(path) &&
      !["combinedUserRolesV1", "entitiesRolesV1"].includes(id);
    expect(offered.map(({ id }) => id)).toEqual(methods.filter(isWanted).map(({ id }) => id));
    const others = listEndpoints(spec).filter((endpoint) => !isWanted(endpoint) || !endpoint.takesToken);
    expect(others.map(({ id }) => id).filter((id) => new RegExp(`\\b${id}\\b`).test(text))).toEqual([]);
    expect(text).not.toMatch(/#section\/|:write|evidence/i);
  });

  test.for(offered)("$id gives a small reply with only what it requires", async (endpoint) => {
    const parameters = endpoint.parameters.filter(({ required }) => required);
    const { method, target, body } = exampleCall(readOnly, { ...endpoint, parameters });
    const reply = await call(target, { method, body: JSON.stringify(body) });
    expect(reply.status).toBe(200);
    expect(JSON.stringify(reply.body).length).toBeLessThan(50_000);
  });
});
