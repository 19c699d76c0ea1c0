import { createClient, ValidationError } from "container-security-client";
import { expect, test } from "vitest";
import { CREDENTIALS, stubClient } from "../support/stub.js";

const valid = { region: "us-1", ...CREDENTIALS };
const at = (baseUrl) => ({ baseUrl, ...CREDENTIALS });

test.for([
  [undefined, "the options must be an object"],
  [CREDENTIALS, "give baseUrl, or a region that is one of us-1, us-2, us-3, eu-1, us-gov-1, us-gov-2"],
  [{ ...valid, region: "constructor" }, "region must be one of us-1"],
  [{ ...valid, baseUrl: "https://api.example.com" }, "give baseUrl or region, not both"],
  [{ ...valid, cloud: "us-1" }, 'unknown option "cloud"'],
  [{ region: "us-1" }, "clientId is missing"],
  [{ ...valid, clientSecret: " " }, "clientSecret is missing"],
  [{ ...valid, clientId: 7 }, "clientId must be a string"],
  [{ ...valid, accessToken: "t" }, "give accessToken or clientId, not both"],
  [{ region: "us-1", accessToken: "t", memberCid: "c" }, "give accessToken or memberCid, not both"],
  [{ region: "us-1", accessToken: "two\nlines" }, "accessToken must be printable ASCII"],
  [at("api.example.com"), "baseUrl must be a URL that starts with https://"],
  [at("http://api.example.com"), "Plain HTTP is allowed only on loopback"],
  [at("http://127.0.0.1.example.com"), "Plain HTTP is allowed only on loopback"],
  [at("https://me:pw@api.example.com"), "must not hold a user name or password"],
  [at("https://api.example.com?a=1"), "must not have a query"],
  [{ ...valid, tokenUrl: "http://login.example.com" }, "tokenUrl must be a URL that starts with https://"],
  [{ ...valid, timeoutMs: NaN }, "timeoutMs must be a number above 0"],
  [{ ...valid, maxRetries: -1 }, "maxRetries must be an integer from 0"],
  [{ ...valid, maxResponseBytes: 0 }, "maxResponseBytes must be an integer from 1"],
  [{ ...valid, fetch: "fetch" }, "fetch must be a function"],
  [{ ...valid, headers: { "x-a": "1\r\nx-b: 2" } }, "x-a must be one line"],
  [{ ...valid, headers: { "x a": "1" } }, "a name that HTTP does not allow"],
  [{ ...valid, headers: { Authorization: "Bearer t" } }, "cannot set Authorization"],
])("createClient refuses %o", ([options, message]) => {
  expect(() => createClient(options)).toThrow(ValidationError);
  expect(() => createClient(options)).toThrow(message);
});

test.for([
  [{ region: " EU-1\n" }, "https://api.eu-1.crowdstrike.com"],
  [{ region: "us-gov-2" }, "https://api.us-gov-2.crowdstrike.mil"],
  [{ baseUrl: " https://gateway.example.com/falcon/\r\n" }, "https://gateway.example.com/falcon"],
  [{ baseUrl: "http://localhost:4010", memberCid: "" }, "http://localhost:4010"],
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
