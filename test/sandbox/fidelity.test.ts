// Details in which a model can drift from the service, or from itself.
import { createHash } from "node:crypto";
import { expect, test, vi } from "vitest";
import { World } from "../../src/sandbox/world/world.js";
import { AVERY, bareCaller, CHILD, openSandbox, records } from "../support/sandbox.js";

function withFindings() {
  const opened = openSandbox({ images: 0 });
  const vulnerabilities = [
    { cve_id: "CVE-2099-1", severity: "Critical", fixed_in: "2" },
    { cve_id: "CVE-2099-2", severity: "Low" },
  ];
  const detections = [{ name: "Key", severity: "High" }];
  opened.sandbox.addImage({
    repository: "app",
    packages: [{ name: "lib", version: "1", vulnerabilities }],
    detections,
  });
  return opened;
}

test("a seed gives the users and images that it gave in 0.1.0", async () => {
  const { client } = openSandbox();
  const rows = [await client.users.listUsers().toArray(), await client.images.GetCombinedImages.paginate().toArray()];
  expect(createHash("sha256").update(JSON.stringify(rows)).digest("hex")).toBe(
    "729ebe08587986a260bddcbfe4aeabe9cedea95a8e06a44df1524c3af06b296a",
  );
});

test.for([
  ["cve_id:'CVE-2099-1'", ["CVE-2099-1"]],
  ["detection_name:'Key'", ["Key"]],
  ["cve_id:'CVE-2099-2',detection_name:'Key'", ["CVE-2099-2", "Key"]],
  ["cve_id:'CVE-2099-2'+detection_name:'Key'", []],
  ["repository:'app'", ["CVE-2099-1", "CVE-2099-2", "Key"]],
])("each row of an expanded export matches %s by itself", async ([filter, expected]) => {
  const { client } = withFindings();
  const rows = await records(
    client.images.ReadCombinedImagesExport({ filter, expand_vulnerabilities: true, expand_detections: true }),
  );
  expect(rows.map((row) => row.cve_id || row.detection_name)).toEqual(expected);
});

test("the rows of packages V2 have real values", async () => {
  const search = withFindings().client.packages.ReadPackagesCombinedV2;
  expect(await records(search({ filter: "type:'OS'" }))).toMatchObject([
    { type: "os", fix_resolution: ["upgrade to version 2"] },
    { type: "os", fix_resolution: [] },
  ]);
});

test("an image inherits the packages of the base image that it names", async () => {
  const { sandbox, client } = withFindings();
  sandbox.addImage({ repository: "child", base_image: { repository: "app" } });
  expect(await records(client.images.GetCombinedImages({ filter: "repository:'child'" }))).toMatchObject([
    { vulnerabilities: 2 },
  ]);
  expect(await records(client.images.CombinedBaseImages({ filter: "repository:'app'" }))).toHaveLength(1);
});

test.for(["/user-management/entities/users/v1", "/users/entities/users/v1"])(
  "a refused POST %s has null resources",
  async (path) => {
    const call = await bareCaller(openSandbox().sandbox.clientOptions);
    const reply = await call(path, { method: "POST", body: '{"uid":"avery.stone@example.com"}' });
    expect(reply).toMatchObject({ status: 409, body: { resources: null } });
  },
);

test.for([
  [`/user-management/queries/users/v1?filter=cid:'${CHILD}'`, CHILD],
  [`/user-management/queries/users/v1?filter=assigned_cids:'${CHILD}'`, CHILD],
  [`/user-management/queries/users/v1?filter=uid:'avery.stone@example.com'`, "avery.stone"],
  [`/user-management/queries/roles/v1?cid=${CHILD}`, CHILD],
  [`/user-management/combined/user-roles/v1?user_uuid=${AVERY}&cid=${CHILD}`, CHILD],
  [`/container-security/combined/images/detail/v1?filter=cid:'${CHILD}'`, CHILD],
  [`/container-security/combined/packages/v1?filter=cid:'${CHILD}'`, CHILD],
  [`/container-security/combined/container-alerts/v1?filter=cid:'${CHILD}'`, CHILD],
  [`/container-compliance/aggregates/compliance-by-clusters/v2?filter=cid:'${CHILD}'`, CHILD],
])("%s gives the same in upper case", async ([target, text]) => {
  const call = await bareCaller(openSandbox().sandbox.clientOptions);
  const { resources } = (await call(target)).body;
  expect(resources.length).toBeGreaterThan(0);
  expect((await call(target.replace(text, text.toUpperCase()))).body.resources).toEqual(resources);
});

test("an empty Basic header does not override the form's credentials", async () => {
  const { fetch, baseUrl, clientId, clientSecret } = openSandbox().sandbox.clientOptions;
  const body = new URLSearchParams({ client_id: clientId, client_secret: clientSecret });
  const response = await fetch(`${baseUrl}/oauth2/token`, {
    method: "POST",
    headers: { authorization: "Basic Og==" },
    body,
  });
  expect(response.status).toBe(201);
});

test.for([
  ["images", "GetCombinedImages", { filter: "repository:!'snow'" }],
  ["users", "queryUserV1", { sort: "uid|desc" }],
])("%s.%s works out %j once for all of its pages", async ([group, id, parameters]) => {
  const { client, clock } = openSandbox();
  await client[group][id]({ ...parameters, limit: 5 });
  const computed = vi.fn();
  const { cached } = World.prototype;
  using spy = vi.spyOn(World.prototype, "cached").mockImplementation(function (key, compute) {
    return cached.call(this, key, () => (computed(), compute()));
  });
  clock.now += 1000;
  expect(await records(client[group][id]({ ...parameters, limit: 5, offset: 5 }))).toHaveLength(5);
  expect(spy).toHaveBeenCalled();
  expect(computed).not.toHaveBeenCalled();
});

test.for(["+99:99junk", "+01:00junk", "+24:00", "+01:60"])(
  "a histogram refuses the time zone %s",
  async (time_zone) => {
    const body = [{ type: "date_histogram", field: "created_at", interval: "year", time_zone }];
    await expect(openSandbox().client.users.aggregateUsersV1({ body })).rejects.toThrow("time_zone must be like");
  },
);

test("bounds on first_seen select the same images whether or not the list is sorted by it", async () => {
  const { client } = openSandbox({ images: 90 });
  const list = async (filter, sort) => (await client.images.GetCombinedImages({ filter, sort })).resources;
  const [early, late] = [20, 70].map(async (index) => (await list(undefined, "first_seen.asc"))[index].first_seen);
  const [from, to] = [`first_seen:>='${await early}'`, `first_seen:<'${await late}'`];
  const idsOf = (images) => images.map(({ image_id }) => image_id).sort();
  for (const filter of [from, to, `${from}+${to}`, `${from},${to}`, `${to}+first_seen:>='2100-01-01'`]) {
    expect(idsOf(await list(filter, "first_seen.asc"))).toEqual(idsOf(await list(filter)));
  }
});
