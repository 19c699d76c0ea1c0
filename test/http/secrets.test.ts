import { inspect } from "node:util";
import { createClient } from "container-security-client";
import { expect, test } from "vitest";
import { failure, inTurn, ok, rejection, stubClient } from "../support/stub.js";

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
