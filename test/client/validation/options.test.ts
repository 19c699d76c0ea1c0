import { createClient, ValidationError } from "container-security-client";
import { expect, onTestFinished, test, vi } from "vitest";
import { CREDENTIALS, stubClient } from "../../support/stub.js";

const valid = { region: "us-1", ...CREDENTIALS };
const at = (baseUrl) => ({ baseUrl, ...CREDENTIALS });

test.for([
  ["us-1", "the argument must be an object"],
  [CREDENTIALS, "region must be one of us-1, us-2, us-3, eu-1, us-gov-1, us-gov-2"],
  [{ ...valid, region: "constructor" }, "region must be one of us-1"],
  [{ ...valid, baseUrl: "https://api.example.com" }, "region must be left out with a baseUrl"],
  [{ ...valid, cloud: "us-1" }, '"cloud" is unknown'],
  [{ region: "us-1" }, "clientId and clientSecret must be given"],
  [{ ...valid, clientSecret: " " }, "clientId and clientSecret must be given"],
  [{ ...valid, clientId: 7 }, "clientId must be a string"],
  [{ ...valid, accessToken: "t" }, "clientId must be left out with an accessToken"],
  [{ region: "us-1", accessToken: "t", memberCid: "c" }, "memberCid must be left out with an accessToken"],
  [{ region: "us-1", accessToken: "two\nlines" }, "accessToken must be a token"],
  [at("api.example.com"), "baseUrl must be an https:// URL"],
  [at("http://api.example.com"), "or http:// on loopback"],
  [at("http://127.0.0.1.example.com"), "or http:// on loopback"],
  [at("https://me:pw@api.example.com"), "with no login"],
  [at("https://api.example.com?a=1"), "no login or query"],
  [{ ...valid, tokenUrl: "http://login.example.com" }, "tokenUrl must be an https:// URL"],
  [{ ...valid, timeoutMs: NaN }, "timeoutMs must be a number above 0"],
  [{ ...valid, maxRetries: -1 }, "maxRetries must be an integer from 0"],
  [{ ...valid, maxResponseBytes: 0 }, "maxResponseBytes must be an integer from 1"],
  [{ ...valid, maxConcurrency: 0 }, "maxConcurrency must be an integer from 1"],
  [{ ...valid, middleware: { onRequest() {} } }, "middleware must be an array of objects"],
  [{ ...valid, middleware: [{ onrequest() {} }] }, "middleware must be an array of objects"],
  [{ ...valid, fetch: "fetch" }, "fetch must be a function"],
  [{ ...valid, headers: { "x-a": "1\r\nx-b: 2" } }, "headers must be valid"],
  [{ ...valid, headers: { "x a": "1" } }, "headers must be valid"],
  [{ ...valid, headers: { "x-a": undefined } }, "headers must be valid"],
  [{ ...valid, headers: { Authorization: "Bearer t" } }, "without Authorization"],
])("createClient refuses %o", ([options, message]) => {
  expect(() => createClient(options)).toThrow(ValidationError);
  expect(() => createClient(options)).toThrow(message);
});

test.for([
  [{ region: " EU-1\n" }, "https://api.eu-1.crowdstrike.com"],
  [{ region: "us1" }, "https://api.crowdstrike.com"],
  [{ region: "US_2" }, "https://api.us-2.crowdstrike.com"],
  [{ region: "usgov1" }, "https://api.laggar.gcw.crowdstrike.com"],
  [{ region: "gov1" }, "https://api.laggar.gcw.crowdstrike.com"],
  [{ region: "autodiscover" }, "https://api.crowdstrike.com"],
  [{ region: "us-gov-2" }, "https://api.us-gov-2.crowdstrike.mil"],
  [{ baseUrl: " https://gateway.example.com/falcon/\r\n" }, "https://gateway.example.com/falcon"],
  [{ baseUrl: "http://localhost:4010", memberCid: null }, "http://localhost:4010"],
  [{ baseUrl: "http://[::1]:4010", timeoutMs: Infinity }, "http://[::1]:4010"],
])("%o leads to %s", async ([options, base]) => {
  const { client, calls, logins } = stubClient(undefined, { ...options, clientId: " id\n", clientSecret: "a+b&c\r\n" });
  await client.users.RetrieveEmailsByCID();
  expect(logins[0].url.href).toBe(`${base}/oauth2/token`);
  expect(logins[0].body).toBe("client_id=id&client_secret=a%2Bb%26c&grant_type=client_credentials");
  expect(calls[0].url.href).toBe(`${base}/users/queries/emails-by-cid/v1`);
});

test.for([{ timeout: 5 }, { signal: new AbortController() }, { maxRetries: 0.5 }, { maxItems: 1 }, "fast"])(
  "a call refuses the options %o",
  async (options) => {
    const { client, logins } = stubClient();
    await expect(client.users.queryUserV1({}, options)).rejects.toThrow(ValidationError);
    expect(logins).toEqual([]);
  },
);

test("a call's headers add to the client's, and stay off the shared login", async () => {
  const { client, calls, logins } = stubClient(undefined, { headers: { "X-Team": "blue", "X-Job": "any" } });
  await client.users.queryUserV1({}, { headers: new Headers({ "x-job": "audit" }) });
  expect(calls[0].headers).toMatchObject({ "x-team": "blue", "x-job": "audit" });
  expect(logins[0].headers).toMatchObject({ "x-team": "blue", "x-job": "any" });
});

test("the user's own User-Agent wins, and a browser gets none", async () => {
  const own = stubClient(undefined, { headers: { "User-Agent": "mine/1" } });
  await own.client.users.queryUserV1();
  vi.stubGlobal("navigator", { userAgent: "Mozilla/5.0" });
  onTestFinished(() => void vi.unstubAllGlobals());
  const browser = stubClient();
  await browser.client.users.queryUserV1();
  const agents = [own.logins, own.calls, browser.logins, browser.calls].map(([{ headers }]) => headers["user-agent"]);
  expect(agents).toEqual(["mine/1", "mine/1", undefined, undefined]);
});
