// Plain stand-ins for the service. They know nothing of the spec or of the sandbox.
import { createClient } from "container-security-client";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";

export const CREDENTIALS = { clientId: "the-client-id", clientSecret: "the-client-secret" };

export const ok = (resources = [], meta = {}) => Response.json({ meta, resources });

export const failure = (status, message = "it went wrong", headers = {}) =>
  Response.json({ meta: { trace_id: "trace-1" }, errors: [{ code: status, message }] }, { status, headers });

export const issueToken = (number, expires_in = 1799) =>
  Response.json({ access_token: `token-number-${number}`, expires_in, token_type: "bearer" }, { status: 201 });

/** Answers with each entry in turn, and then keeps to the last. */
export const inTurn =
  (...answers) =>
  (request, ...rest) =>
    answers[Math.min(request.number, answers.length) - 1](request, ...rest);

export const rejection = (promise) =>
  promise.then(
    () => Promise.reject(new Error("Expected a rejection")),
    (error) => error,
  );

export const settle = () => new Promise((resolve) => setImmediate(resolve));

export function useFakeTimers() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
}

/** Fake timers for thousands of calls. Vitest searches all its timers at each step, so those due together share one. */
export function useJobClock() {
  useFakeTimers();
  const { setTimeout: start, clearTimeout: cancel } = globalThis;
  const groups = new Map();
  globalThis.setTimeout = (callback, delayMs = 0) => {
    const dueAt = Date.now() + Math.floor(delayMs);
    if (!groups.has(dueAt)) {
      const timers = new Set();
      const fire = () => (groups.delete(dueAt), timers.forEach((timer) => timer.callback()));
      groups.set(dueAt, { timers, shared: start(fire, dueAt - Date.now()) });
    }
    const timer = { callback, dueAt, group: groups.get(dueAt) };
    timer.group.timers.add(timer);
    return timer;
  };
  globalThis.clearTimeout = (timer) => {
    if (!timer?.group.timers.delete(timer) || timer.group.timers.size > 0) return;
    cancel(timer.group.shared);
    if (groups.get(timer.dueAt) === timer.group) groups.delete(timer.dueAt);
  };
  onTestFinished(() => void Object.assign(globalThis, { setTimeout: start, clearTimeout: cancel }));
}

export const delay = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Runs the fake clock until the promise settles, and then settles as it did. */
export async function runClock(promise) {
  let isDone = false;
  promise.catch(() => {}).then(() => (isDone = true));
  for (await settle(); !isDone; await settle()) vi.advanceTimersToNextTimer();
  return promise;
}

function recorder() {
  const calls = [];
  const logins = [];
  const record = (method, address, headers, body, signal) => {
    const url = new URL(address);
    const list = url.pathname.endsWith("/token") ? logins : calls;
    const request = { method, url, query: Object.fromEntries(url.searchParams), headers, body, signal };
    return Object.assign(request, { number: list.push(request), isLogin: list === logins });
  };
  return { calls, logins, record };
}

/** A client on an in-memory fetch. */
export function stubClient(answer = () => ok(), { login = ({ number }) => issueToken(number), ...options } = {}) {
  const { calls, logins, record } = recorder();
  const fetch = async (url, init) => {
    const request = record(init.method, url, Object.fromEntries(new Headers(init.headers)), init.body, init.signal);
    return request.isLogin ? login(request) : answer(request);
  };
  const where = "region" in options ? {} : { baseUrl: "https://api.example.com" };
  const who = "accessToken" in options ? {} : CREDENTIALS;
  return { client: createClient({ ...where, ...who, fetch, ...options }), calls, logins };
}

/** A client on real sockets. A script gives a Response, or works the ServerResponse itself and gives nothing. */
export async function serverClient(answer, { login = ({ number }) => issueToken(number), ...options } = {}) {
  const { calls, logins, record } = recorder();
  const server = createServer(async (incoming, response) => {
    const request = record(incoming.method, baseUrl + incoming.url, incoming.headers, await text(incoming));
    const reply = await (request.isLogin ? login : answer)(request, response);
    if (reply instanceof Response) response.writeHead(reply.status, [...reply.headers].flat()).end(await reply.text());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const baseUrl = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => void server.close().closeAllConnections());
  return { client: createClient({ baseUrl, ...CREDENTIALS, ...options }), calls, logins, baseUrl };
}

export const reset = (_request, response) => void response.socket.resetAndDestroy();
export const stall = () => {};
export const stallInBody = (_request, response) => void response.writeHead(200).write('{"resources":[');
export const cutOff = (_request, response) =>
  void response.writeHead(200, { "content-length": 500 }).write('{"resources":[', () => response.destroy());
