import { createClient } from "container-security-client";
import { createSandbox } from "container-security-client/sandbox";
import { logIn } from "../../scripts/lib/tour.js";

export const NOW = Date.parse("2026-05-20T12:00:00Z");
export const DAY = 86_400_000;
export const PARENT = "0123456789abcdef0123456789abcdef";
export const CHILD = "1123456789abcdef0123456789abcdef";
export const SSO_CHILD = "2123456789abcdef0123456789abcdef";
export const AVERY = "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01";

/** A sandbox on a clock that the test moves, with a client that does not retry. */
export function openSandbox(options = {}) {
  const clock = { now: NOW };
  const sandbox = createSandbox({ images: 120, users: 40, now: () => clock.now, ...options });
  const connect = (overrides) => createClient({ ...sandbox.clientOptions, maxRetries: 0, ...overrides });
  return { sandbox, clock, connect, client: connect() };
}

/** Sends requests without our client, so that nothing is checked or tidied on the way. */
export async function bareCaller(access) {
  const { baseUrl, fetch } = access;
  const token = await logIn(access);
  return async (target, init = {}) => {
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json", ...init.headers };
    const response = await fetch(baseUrl + target, { ...init, headers });
    return { status: response.status, headers: response.headers, body: await response.json() };
  };
}

export const records = async (call) => (await call).resources;
export const single = async (call) => (await call).resources[0];
export const sum = (rows, valueOf) => rows.reduce((total, row) => total + valueOf(row), 0);
