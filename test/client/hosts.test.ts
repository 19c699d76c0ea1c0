// What test runners and frameworks do to the globals. `check:package` and `check:workerd` try the real ones.
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, onTestFinished, test, vi } from "vitest";
import { failure, inTurn, ok, runClock, stubClient } from "../support/stub.js";

test.for(["src/index.ts", "src/sandbox/index.ts"])("%s loads where there is no web global", async (entry) => {
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, write: false, globalName: "library" });
  expect(Object.keys(runInNewContext(`${outputFiles[0].text}; library`)).length).toBeGreaterThan(0);
});

test.for([[[]], [["Date"]], [["performance"]], [["Date", "performance"]]])(
  "a 429 is waited out under fake timers that also replace %j",
  async ([clocks]) => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", ...clocks] });
    onTestFinished(() => void vi.useRealTimers());
    const { client, calls } = stubClient(
      inTurn(
        () => failure(429, "busy", { "retry-after": "30" }),
        () => ok(["a"]),
      ),
    );
    const results = await runClock(Promise.all([client.users.queryUserV1(), client.users.queryUserV1()]));
    expect(results).toMatchObject([{ resources: ["a"] }, { resources: ["a"] }]);
    expect(calls).toHaveLength(3);
  },
);

test("no cache answers, unless the call asks for one", async () => {
  const settings = [];
  const fetch = async (_url, { cache }) => (settings.push(cache), ok());
  const { client } = stubClient(undefined, { accessToken: "a-token", fetch });
  await client.users.queryUserV1();
  await client.raw.GET("/user-management/queries/users/v1", { cache: "force-cache" });
  await client.raw.GET("/user-management/queries/users/v1", { next: { revalidate: 60 } });
  expect(settings).toEqual(["no-store", "force-cache", undefined]);
});
