// A parent and its children, on one client.
import { createClient, ValidationError } from "container-security-client";
import { describe, expect, test } from "vitest";
import { fixedWindow, refillingBucket, slidingWindow } from "../../scripts/lib/rate-limiters.js";
import { CHILD, openSandbox } from "../support/sandbox.js";
import { delay, failure, issueToken, ok, rejection, runClock, stubClient, useJobClock } from "../support/stub.js";

const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const read = (client, name = "a") => client.roles.GetUserRoleIds({ user_uuid: String(name) });
const childOf = ({ body }) => new URLSearchParams(body).get("member_cid");

test("a child logs in once as itself, with its parent's settings", async () => {
  const { client, calls, logins } = stubClient(undefined, { headers: { "x-team": "blue" } });
  await read(client);
  await read(client.forCustomer("child-1"));
  await read(client.forCustomer(" child-1\r"));
  await read(client.forCustomer("child-1").forCustomer("child-2"));
  expect(logins.map(childOf)).toEqual([null, "child-1", "child-2"]);
  expect(calls.map(({ headers }) => [headers.authorization, headers["x-team"]])).toEqual(
    [1, 2, 2, 3].map((number) => [`Bearer token-number-${number}`, "blue"]),
  );
});

test("a child starts in the region that its parent was sent to", async () => {
  const login = ({ url, number }) =>
    url.host === "api.eu-1.crowdstrike.com"
      ? issueToken(number)
      : new Response(null, { status: 308, headers: { location: "https://api.eu-1.crowdstrike.com/oauth2/token" } });
  const { client, logins } = stubClient(undefined, { region: "us-1", login });
  await read(client);
  await read(client.forCustomer("child-1"));
  expect(logins.map(({ url }) => url.host.split(".")[1])).toEqual(["crowdstrike", "eu-1", "eu-1"]);
});

test.for(["", " ", "\r", "\n\t", undefined, null, 5])("forCustomer(%j) is refused", (cid) => {
  expect(() => stubClient().client.forCustomer(cid)).toThrow(ValidationError);
});

test("a client with only a token has no children", () => {
  expect(() => stubClient(undefined, { accessToken: "a-token" }).client.forCustomer("a")).toThrow(/clientId/);
});

test("errors and events name the child", async () => {
  const events = [];
  const { client } = stubClient(() => failure(403), { onEvent: (event) => events.push(event) });
  const child = client.forCustomer("child-1");
  const failures = [read(child), child.users.queryUserV1({ limit: -1 }), child.users.listUsers().toArray()];
  for (const error of await Promise.all(failures.map(rejection))) expect(error.memberCid).toBe("child-1");
  expect(new Set(events.map(({ memberCid }) => memberCid))).toEqual(new Set(["child-1"]));
  expect((await rejection(read(client))).memberCid).toBeUndefined();
});

test("a child's checkpoint fits whichever way its client was made, and no other customer", async () => {
  const { sandbox, client } = openSandbox({ images: 120 });
  const list = (from, options) => from.images.GetCombinedImages.paginate({ limit: 5 }, options);
  const all = await list(client.forCustomer(CHILD)).toArray();
  const { value: page } = await list(client.forCustomer(CHILD)).pages()[Symbol.asyncIterator]().next();
  const options = { resumeFrom: page.checkpoint };
  const separate = createClient({ ...sandbox.clientOptions, memberCid: CHILD });
  expect(all.length).toBeGreaterThan(5);
  expect(await list(separate, options).toArray()).toEqual(all.slice(5));
  await expect(async () => list(client, options).toArray()).rejects.toThrow(ValidationError);
});

test("customers take turns, and each one's calls keep their order", async () => {
  useJobClock();
  const { client, calls } = stubClient(async () => (await delay(50), ok()), { maxConcurrency: 2 });
  const [busy, quiet] = [client.forCustomer("busy"), client.forCustomer("quiet")];
  await runClock(Promise.all([read(busy), read(quiet)]));
  await runClock(Promise.all([...upTo(300).map((index) => read(busy, index)), read(quiet, "quiet")]));
  const names = calls.slice(2).map(({ query }) => query.user_uuid);
  expect(names.indexOf("quiet")).toBeLessThan(5);
  expect(names.filter((name) => name !== "quiet")).toEqual(upTo(300).map(String));
});

describe("50 customers on one pool", () => {
  function pool(limiter) {
    const stats = { sent: 0, refused: 0 };
    async function answer() {
      await delay(25);
      const { isAllowed, headers } = limiter();
      await delay(25);
      stats.sent++;
      if (!isAllowed) stats.refused++;
      return isAllowed ? Response.json({ meta: {}, resources: [] }, { headers }) : failure(429, "busy", headers);
    }
    return { stats, answer };
  }
  const allAtOnce = (count) => (client) => Promise.all(upTo(count).map((index) => read(client, index)));
  const oneByOne = (count) => async (client) => {
    for (const index of upTo(count)) await read(client, index);
  };

  test.for([fixedWindow, refillingBucket, slidingWindow])("finish through forCustomer (%#)", async (limiter) => {
    useJobClock();
    const { stats, answer } = pool(limiter(100, 3000));
    const { client } = stubClient(answer);
    const children = upTo(50).map((index) => client.forCustomer(`child-${index}`));
    expect(await runClock(Promise.all(children.map(allAtOnce(20))))).toHaveLength(50);
    expect(stats.refused / stats.sent).toBeLessThanOrEqual(0.05);
  });

  test.for([
    ["await 40 calls in turn", () => refillingBucket(600, 6000), oneByOne(40)],
    ["start 6 calls at once", () => fixedWindow(40, 3000), allAtOnce(6)],
  ])("finish on separate clients that %s", async ([, makeLimiter, job]) => {
    useJobClock();
    const { stats, answer } = pool(makeLimiter());
    const clients = upTo(50).map((index) => stubClient(answer, { memberCid: `child-${index}` }).client);
    expect(await runClock(Promise.all(clients.map(job)))).toHaveLength(50);
    expect(stats.refused).toBeGreaterThan(0);
  });
});
