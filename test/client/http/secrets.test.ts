import { createClient } from "container-security-client";
import { inspect } from "node:util";
import { expect, test, vi } from "vitest";
import * as search from "../../../src/client/http/secrets/find-secret.js";
import { failure, inTurn, ok, rejection, stubClient } from "../../support/stub.js";

// Each has a plain run of letters, which shows in any encoding of it.
const clientSecret = "SECRETPART/+= &'ü";
const password = 'PASSWORDPART"\\<é😀>';
const LEAK = /SECRETPART|PASSWORDPART|token-number|U0VDUkVU|RUNSRVRQ|Q1JFVFBB/i;

const everyForm = (value) =>
  [inspect(value, { depth: null, showHidden: true, getters: true }), JSON.stringify(value), value.stack].join("\n");

const createUser = (client) => client.users.createUserV1({ body: { uid: "a@example.com", password } });
const echoOf = ({ headers, body }) => `${headers.authorization} ${body}`;
const html = (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const ECHOES = {
  "in its errors": (request) => failure(400, echoOf(request)),
  decoded: () => failure(400, `${clientSecret} and more`),
  "in the trace header": () => failure(400, "", { "x-cs-traceid": encodeURIComponent(clientSecret) }),
  "in a page": () => new Response(`<p>${html(clientSecret)}</p>`, { status: 502 }),
  "at the edge of the quote": () => failure(400, "x".repeat(435) + clientSecret),
  "in a success that is not the envelope": (request) => new Response(echoOf(request)),
  "in a header and a redirect": () =>
    new Response(null, { status: 302, headers: { location: `/?s=${encodeURIComponent(clientSecret)}` } }),
  "in records and the trace ID": (request) =>
    Response.json(
      { meta: { trace_id: echoOf(request) }, errors: [{ id: clientSecret }], resources: [{ deep: [echoOf(request)] }] },
      { status: 400 },
    ),
  "through a fetch error's message": (request) =>
    Promise.reject(new Error("failed", { cause: new Error(echoOf(request)) })),
  "through a fetch error's fields": ({ headers, body }) =>
    Promise.reject(Object.assign(new Error("failed"), { config: { headers: new Headers(headers), body } })),
  "through a thrown string": (request) => Promise.reject(echoOf(request)),
};

test.for(Object.entries(ECHOES))("nothing leaks when the service echoes it %s", async ([, echo]) => {
  const events = [];
  const options = { clientSecret, maxRetries: 0, onEvent: (event) => events.push(event) };
  const onLogin = await rejection(createUser(stubClient(undefined, { ...options, login: echo }).client));
  const onCall = await rejection(createUser(stubClient(echo, options).client));
  const { client } = stubClient(
    inTurn(() => ok(), echo),
    options,
  );
  await client.users.queryUserV1();
  const onRevoke = await rejection(client.revokeToken());

  for (const value of [onLogin, onCall, onRevoke, events]) expect(everyForm(value)).not.toMatch(LEAK);
});

test.for([password, html(password), encodeURIComponent(password), JSON.stringify(password).slice(1, -1)])(
  "a password that comes back as %s is replaced, and the rest stays",
  async (spelling) => {
    const { client } = stubClient(() => failure(400, `the password ${spelling} is weak`));
    await expect(createUser(client)).rejects.toThrow("the password [redacted] is weak");
    const { error } = await client.raw.POST("/users/entities/users/v1", { body: { uid: "a", password } });
    expect(error.errors[0].message).toBe("the password [redacted] is weak");
  },
);

test("a very short secret is replaced only where it stands alone", async () => {
  const { client } = stubClient(() => failure(400, "secret s is useless"), { clientSecret: "s" });
  await expect(client.users.queryUserV1()).rejects.toThrow("secret [redacted] is useless");
});

test("a client shows no secret, before or after its login", async () => {
  for (const options of [{ clientSecret }, { accessToken: "token-number-9" }]) {
    const { client } = stubClient(undefined, options);
    expect(everyForm(client)).not.toMatch(LEAK);
    await client.users.queryUserV1();
    expect(everyForm(client)).not.toMatch(LEAK);
  }
});

test("a secret in the wrong place is not quoted by a ValidationError", async () => {
  const { client } = stubClient();
  const errors = await Promise.all(
    [
      () => createClient({ region: clientSecret, accessToken: "t" }),
      () => createClient({ baseUrl: "https://id:SECRETPART@api.example.com", accessToken: "t" }),
      () => createClient({ region: "us-1", accessToken: "token-number\n1" }),
      () => createClient({ region: "us-1", accessToken: "t", headers: { "x-key": "SECRETPART\n2" } }),
      () => client.users.createUserV1({ body: JSON.stringify({ password }) }),
      () => client.users.createUserV1({ body: { uid: "a", password: [password] } }),
    ].map((attempt) => rejection((async () => attempt())())),
  );
  expect(errors.map(({ name }) => name)).toEqual(Array(6).fill("ValidationError"));
  expect(everyForm(errors)).not.toMatch(LEAK);
});

test("an event's URL hides a secret that was put in a parameter", async () => {
  const urls = [];
  const { client } = stubClient(undefined, { clientSecret, onEvent: ({ url }) => urls.push(url) });
  await client.images.CombinedImageIssuesSummary({ repository: "r", tag: clientSecret });
  expect(urls.at(-1)).toMatch(/&tag=\[redacted\]$/);
});

test.for([
  ["short-secret", "short-secret-and-more"],
  ["one-secret-overlap", "overlap-another-one"],
])("a secret %s and a password %s that overlap are both hidden whole", async ([clientSecret, password]) => {
  const both = password.startsWith(clientSecret) ? password : "one-secret-overlap-another-one";
  const { client } = stubClient(() => failure(400, `bad: ${both}!`), { clientSecret });
  await expect(client.users.createUserV1({ body: { uid: "a", password } })).rejects.toThrow("bad: [redacted]!");
});

test("a refused login hides the ID too, in any field, key or header", async () => {
  const clientId = "SECRETPART-given-as-the-id";
  const body = {
    errors: [{ message: `no client ${clientId}`, [clientId]: 1 }],
    resources: [{ [clientId]: [clientId] }],
  };
  const login = () => Response.json(body, { status: 400, headers: { [`x-${clientId}`]: "1", "x-client": clientId } });
  const error = await rejection(stubClient(undefined, { clientId, login }).client.users.queryUserV1());
  expect(error.errors).toEqual([{ message: "no client [redacted]", "[redacted]": 1 }]);
  expect(everyForm([error, [...error.headers]])).not.toMatch(LEAK);
});

test.for(["aB3/+=", "a", "\\", "+ "])("a secret of 40,000 characters, made of %j, is hidden", async (unit) => {
  const long = `x${unit.repeat(40_000 / unit.length)}x`;
  const login = ({ body }) => failure(403, `${long} and ${new URLSearchParams(body)}`);
  const error = await rejection(stubClient(undefined, { clientSecret: long, login }).client.users.queryUserV1());
  expect(error.errors[0].message).toBe(
    "[redacted] and client_id=[redacted]&client_secret=[redacted]&grant_type=client_credentials",
  );
});

const asLogged = (error) => [inspect(error, { depth: null }), JSON.stringify(error)].join("\n");

test.for(["client", "call", "middleware"])(
  "credentials in the headers of a %s are hidden, whole or in part",
  async (place) => {
    const headers = {
      // No value is part of another, so each is hidden only if its own header is recognised.
      cookie: "theme=dark; sid=SECRETPART-1",
      "proxy-authorization": "Basic SECRETPART-2==",
      "x-api-key": "SECRETPART-3",
      "x-session": "SECRETPART-4",
      "x-acme-gate": "SECRETPART-of-an-odd-name",
      "x-request-id": "request-0123456789abcdef",
      "x-team": "blue",
    };
    const echo = (request) =>
      failure(403, `${JSON.stringify(request.headers)} SECRETPART-1 SECRETPART-2==`, {
        "set-cookie": "s=PASSWORDPART",
      });
    const onRequest = ({ request }) =>
      Object.entries(headers).forEach(([name, value]) => request.headers.set(name, value));
    const { client } = stubClient(
      echo,
      { client: { headers }, call: {}, middleware: { middleware: [{ onRequest }] } }[place],
    );
    const logged = asLogged(await rejection(client.users.queryUserV1({}, place === "call" ? { headers } : {})));
    expect(logged).not.toMatch(LEAK);
    expect(logged).toMatch(/request-0123456789abcdef.*blue/);
  },
);

test.for([
  ["a partial reply", 200, '{"resources":[{"uid":"kim"}],"errors":[{"message":"partly"}]}', [{ uid: "kim" }]],
  ["a failure with no errors", 400, '{"resources":[{"uid":"kim"}]}', [{ uid: "kim" }]],
  ["a reply that was cut short", 200, '{"resources":[{"uid":"kim"', []],
  ["a bare list", 200, '[{"uid":"kim"}]', []],
  ["a CSV file", 200, "uid\nkim", []],
])("the log of %s shows no record", async ([, status, body, resources]) => {
  const { client } = stubClient(() => new Response(body, { status }), { maxRetries: 0 });
  const error = await rejection(client.users.queryUserV1());
  expect([asLogged(error).includes("kim"), error.resources]).toEqual([false, resources]);
});

test.for([
  ["page", `<html>${"<p>PASSWORDPART is é</p>".repeat(50_000)}`],
  [
    "list of records",
    JSON.stringify({ errors: [{ message: "partly" }], resources: Array(50_000).fill({ a: "PASSWORDPART" }) }),
  ],
])("of a huge %s, only what is shown is searched for secrets", async ([, body]) => {
  const findSecret = vi.spyOn(search, "findSecret");
  await rejection(createUser(stubClient(() => new Response(body, { status: 400 })).client));
  const searched = findSecret.mock.calls.reduce((sum, [, text]) => sum + text.length, 0);
  expect(searched).toSatisfy((length) => length > 0 && length < 20_000);
});

test("a secret that straddles the end of the quoted start is hidden whole", async () => {
  const { client } = stubClient(() => new Response(`<p>${" ".repeat(1990)}${html(password)}`, { status: 400 }));
  await expect(createUser(client)).rejects.toThrow(/<p> \[redacted\]\.$/);
});
