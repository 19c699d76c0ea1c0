import { pollAlerts } from "container-security-client/jobs";
import { createHash } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { ok, rejection, stubClient, useFakeTimers } from "../support/stub.js";

const NOW = Date.parse("2030-01-10T00:00:00Z");
const alertOf = (detection_name) => ({ detection_name, containers_impacted_ids: ["b", "a"] });

function serviceWith(...names) {
  useFakeTimers();
  vi.setSystemTime(NOW);
  return stubClient(() => ok(names.map(alertOf), { pagination: { total: names.length } }));
}

test("it awaits each new alert, and gives a state that survives JSON", async () => {
  const { client, calls } = serviceWith("Zoë", "two");
  const events = [];
  const onAlert = async ({ detection_name }) => events.push(`start ${detection_name}`, await "end");
  const state = JSON.parse(JSON.stringify(await pollAlerts(client, { onAlert })));
  await pollAlerts(client, { state, onAlert });
  expect([events, calls[0].query.filter]).toEqual([
    ["start Zoë", "end", "start two", "end"],
    "last_seen:>='2030-01-09T00:00:00Z'",
  ]);
  const key = createHash("sha256").update('[["Zoë",null,null,null],[null,null],["a","b"]]').digest("base64url");
  expect(state).toEqual({ polledAt: NOW, keys: [key, expect.any(String)] });
});

test("it needs no Web Crypto", async () => {
  vi.stubGlobal("crypto", undefined);
  onTestFinished(() => void vi.unstubAllGlobals());
  expect((await pollAlerts(serviceWith("one").client, { onAlert() {} })).keys).toHaveLength(1);
});

test("an empty poll moves nothing", async () => {
  const state = { polledAt: NOW - 72 * 3_600_000, keys: ["k"] };
  expect(await pollAlerts(serviceWith().client, { state, onAlert() {} })).toEqual(state);
});

test("if onAlert throws, so does the poll, and the old state is as it was", async () => {
  const state = { polledAt: NOW, keys: [] };
  const onAlert = ({ detection_name }) => detection_name === "two" && Promise.reject("no");
  expect([await rejection(pollAlerts(serviceWith("one", "two").client, { state, onAlert })), state]).toEqual([
    "no",
    { polledAt: NOW, keys: [] },
  ]);
});

test.for([{ state: '{"polledAt":1,"keys":[]}', onAlert() {} }, { state: {}, onAlert() {} }, {}])(
  "%j is refused",
  async (options) => {
    expect((await rejection(pollAlerts(serviceWith().client, options))).name).toBe("ValidationError");
  },
);
