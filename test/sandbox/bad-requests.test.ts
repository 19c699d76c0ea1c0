import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { tour } from "../../scripts/lib/tour.js";
import { AVERY, bareCaller, openSandbox, PARENT } from "../support/sandbox.js";
import { endpoint, spec, violations } from "../support/spec.js";

const { sandbox } = openSandbox();
const { url, close } = await sandbox.listen();
afterAll(close);
const call = await bareCaller({ ...sandbox.clientOptions, baseUrl: url, fetch });

const QUERY = "/user-management/queries/users/v1";
const USERS = "/user-management/entities/users/v1";
const AGGREGATE = "/user-management/aggregates/users/v1";
const post = (body, headers) => ({
  method: "POST",
  body: typeof body === "string" ? body : JSON.stringify(body),
  headers,
});

// prettier-ignore
test.for([
  ["/nowhere", {}, 404, 'no operation has the path "/nowhere"'],
  [QUERY, { method: "PUT" }, 405, "takes GET, not PUT"],
  [QUERY, { headers: { authorization: "" } }, 401, "missing"],
  [`${QUERY}?filtr=a`, {}, 400, '"filtr" is not a parameter here. Allowed: filter, limit, offset, sort'],
  [`${QUERY}?limit=501`, {}, 400, "limit must be an integer from 0 to 500"],
  [`${QUERY}?limit=1&limit=2`, {}, 400, "only once"],
  [`${QUERY}?sort=uid.asc`, {}, 400, "with |asc or |desc"],
  [`${QUERY}?filter=uid:'a'+status:'active'`, {}, 400, "at position 9"],
  [`${QUERY}?filter=tag:'a'`, {}, 400, "Allowed: assigned_cids, cid,"],
  [`${QUERY}?filter=${"€".repeat(33_000)}`, {}, 400, "longer than 32768"],
  [`${QUERY}?filter=${"a".repeat(400_000)}`, {}, 431, "too long"],
  ["/container-security/combined/packages/v1?limit=101", {}, 400, "from 0 to 100"],
  ["/container-security/combined/packages/v1?only_zero_day_affected=yes", {}, 400, "true or false"],
  ["/container-compliance/aggregates/compliance-by-images/v2?after=junk", {}, 400, "from an earlier reply"],
  ["/container-compliance/aggregates/compliance-by-images/v2?limit=x", {}, 400, "limit must match"],
  [`/user-management/queries/roles/v1?cid=${PARENT.toUpperCase()}-1A`, {}, 404, "32 hex digits"],
  ["/users/entities/users/v1?ids=", {}, 400, "ids is required"],
  [USERS, { method: "POST" }, 400, "a JSON body is required"],
  [USERS, post("{"), 400, "not valid JSON"],
  [USERS, post("{}", { "content-type": "text/plain" }), 415, "application/json"],
  [USERS, post({ uid: "a@example.com", firstname: "A" }), 400, 'unknown field "firstname"'],
  [USERS, post({ uid: 7 }), 400, "body.uid must be string"],
  [USERS, post("[".repeat(100_000)), 400, "nested more than 32 deep"],
  [USERS, post({ uid: "a".repeat(5_000_000) }), 413, "larger than 1048576 bytes"],
  [AGGREGATE, post([{ type: "date_histogram", field: "created_at" }]), 400, "needs interval"],
  [AGGREGATE, post([{ sub_aggregates: [{ sub_aggregates: [{}, {}, {}] }] }]), 400, "at most 3 sub_aggregates"],
  ["/oauth2/token", post({ client_id: "a" }), 415, "x-www-form-urlencoded"],
])("bad request %#", async ([target, init, status, message]) => {
  const reply = await call(target, init);
  expect(reply).toMatchObject({ status, body: { errors: [{ code: status, message: expect.stringContaining(message) }] } });
  expect(violations(spec.components.responses.BadRequest.content["application/json"].schema, reply.body)).toEqual([]);
});

test("IDs are read from commas and from repeated keys, and nulls as unset", async () => {
  const { body } = await call("/user-roles/entities/user-roles/v1?ids=read_only,image_admin&ids=account_admin");
  expect(body.resources.map(({ id }) => id)).toEqual(["read_only", "image_admin", "account_admin"]);
  expect((await call(`${USERS}?validate_only=True`, post({ uid: "a@example.com", cid: null }))).status).toBe(201);
});

test("it outlives bytes that are not HTTP, and a caller who leaves midway", async () => {
  const { port } = new URL(url);
  expect(await text(connect(port, "127.0.0.1").end("nonsense\r\n\r\n"))).toMatch(/^HTTP\/1.1 400 .*not valid HTTP/s);
  const socket = connect(port, "127.0.0.1");
  socket.write(`POST ${USERS} HTTP/1.1\r\nhost: a\r\ncontent-length: 99\r\n\r\n{`, () => socket.resetAndDestroy());
  await once(socket, "close");
  expect((await call(QUERY)).status).toBe(200);
});

test("large requests push old ones out of the log", async () => {
  const { sandbox } = openSandbox({ images: 0 });
  const body = "a".repeat(900_000);
  for (let count = 0; count < 30; count++)
    await sandbox.clientOptions.fetch(`http://sandbox/${count}`, { method: "POST", body });
  expect([sandbox.requests.length, sandbox.requests.at(-1).path]).toEqual([22, "/29"]);
});

test("no query or body makes it fail", async () => {
  const inProcess = await bareCaller(openSandbox({ images: 10 }).sandbox.clientOptions);
  const likely = fc.constantFrom(
    AVERY,
    "",
    "0",
    "true",
    "__proto__",
    "constructor",
    "terms",
    "range",
    "date_range",
    "date_histogram",
    "day",
    "created_at",
    "uid",
    "0000-01-01",
    "9999-12-31",
    "now+99999w",
  );
  const value = fc.oneof(
    likely,
    likely,
    fc.nat(),
    fc.jsonValue({ maxDepth: 2 }),
    fc.array(fc.oneof(likely, fc.constant(null), fc.constant({})), { maxLength: 2 }),
  );
  const partOf = (names, values) =>
    fc.dictionary(fc.constantFrom("__proto__", ...names, ...names), values, { maxKeys: 3 });

  const request = fc.constantFrom(...tour, ...Array(20).fill(tour[0])).chain((stop) => {
    const { parameters, body } = endpoint(stop.id);
    const { $ref } = body?.schema.items ?? body?.schema ?? {};
    const fields = Object.keys(spec.components.schemas[$ref?.split("/").at(-1)]?.properties ?? {});
    const query =
      parameters.length > 0
        ? partOf(
            parameters.map(({ name }) => name),
            fc.oneof(likely, fc.string()),
          )
        : fc.constant({});
    return fc.tuple(fc.constant(stop), query, partOf(fields, value));
  });

  async function isAnswered([{ method, path, query, body }, changedQuery, changes]) {
    const changed = Array.isArray(body) ? [{ ...body[0], ...changes }] : body && { ...body, ...changes };
    const reply = await inProcess(`${path}?${new URLSearchParams({ ...query, ...changedQuery })}`, {
      method,
      body: JSON.stringify(changed),
    });
    expect(reply.status, reply.body.errors[0]?.message).toBeLessThan(500);
  }
  await fc.assert(fc.asyncProperty(request, isAnswered), { seed: 7, numRuns: 3000 });
});
