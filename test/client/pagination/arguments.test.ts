// A loop reads the list that it was asked for.
import { expect, test } from "vitest";
import { drain } from "../../support/listing.js";
import { openSandbox } from "../../support/sandbox.js";
import { ok, stubClient } from "../../support/stub.js";

test("paginate takes its arguments as they are when it is called", async () => {
  const { client, calls } = stubClient(() => ok([], { pagination: { total: 0 } }));
  const [parameters, options, lists] = [{}, { headers: {} }, []];
  let tag;
  for (tag of ["a", "b", "c"]) {
    parameters.filter = tag === "a" ? "tag:'a'" : (f) => f.eq("tag", tag);
    options.headers["x-tag"] = tag;
    lists.push(client.images.GetCombinedImages.paginate(parameters, options));
  }
  for (const list of lists) await list.toArray();
  expect(calls.map(({ query, headers }) => `${query.filter} ${headers["x-tag"]}`)).toEqual([
    "tag:'a' a",
    "tag:'b' b",
    "tag:'c' c",
  ]);
});

test("a checkpoint fits a new secret, but not another API client", async () => {
  const { sandbox, connect } = openSandbox();
  const list = (client, options) => client.images.GetCombinedImages.paginate({}, options);
  let resumeFrom;
  await drain(list(connect(), { maxItems: 100 }), (page) => (resumeFrom = page.checkpoint));
  const other = connect(sandbox.addCredentials());
  await expect(list(other, { resumeFrom }).toArray()).rejects.toMatchObject({
    name: "ValidationError",
    message: expect.stringContaining("another API client"),
  });

  const { clientSecret, fetch } = sandbox.clientOptions;
  const rotated = connect({
    clientSecret: "new-secret",
    fetch: (url, init) => fetch(url, { ...init, body: init.body?.replace("new-secret", clientSecret) }),
  });
  expect(await list(rotated, { resumeFrom }).toArray()).toHaveLength(20);
});
