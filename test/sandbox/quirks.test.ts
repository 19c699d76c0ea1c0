import { createSandbox } from "container-security-client/sandbox";
import { expect, test } from "vitest";
import { openSandbox, records } from "../support/sandbox.js";

const totalOf = async (call) => (await call).meta.pagination.total;

test.for([
  [120, 0],
  [120, 7],
  [120, 3000],
  [0, 3000],
])("with %i images, there are exactly %i packages and alerts", async ([images, count]) => {
  const { client } = openSandbox({ images, packages: count, alerts: count });
  expect(await totalOf(client.packages.ReadPackagesCombined())).toBe(count);
  expect(await totalOf(client.alerts.SearchAndReadContainerAlerts())).toBe(count);
});

test("each quirk is off until it is asked for", async () => {
  const observe = async (quirks) => {
    const list = openSandbox({ alerts: 10_001, quirks }).client.alerts.SearchAndReadContainerAlerts;
    const [first, second] = [await records(list({ sort: "severity" })), await records(list({ sort: "severity" }))];
    expect([...first, ...second].filter(({ severity }) => severity !== "Low")).toEqual([]);
    return {
      cappedTotal: (await totalOf(list())) === 10_000,
      unstableTies: JSON.stringify(first) !== JSON.stringify(second),
      strictWindow: await list({ offset: 9900, limit: 100 }).then(
        () => false,
        ({ status }) => status === 400,
      ),
    };
  };
  const off = { cappedTotal: false, unstableTies: false, strictWindow: false };
  expect(await observe(undefined)).toEqual(off);
  for (const name of Object.keys(off)) expect(await observe({ [name]: true })).toEqual({ ...off, [name]: true });
});

test.for([
  [{ quirks: { cappedtotal: true } }, 'Unknown option "cappedtotal"'],
  [{ quirks: { cappedTotal: "yes" } }, "cappedTotal must be true or false"],
  [{ packages: -1 }, "packages must be a whole number"],
  [{ alerts: 1.5 }, "alerts must be a whole number"],
])("%j is refused", ([options, message]) => {
  expect(() => createSandbox(options)).toThrow(message);
});
