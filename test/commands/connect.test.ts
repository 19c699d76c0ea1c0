// Where a command connects to. The only sockets that are opened lead to loopback.
import dns from "node:dns";
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { main as doctor } from "../../src/commands/doctor/main.js";
import { callProgram, CLI, command, stubService } from "../support/command.js";
import { runProgram } from "../support/process.js";
import { ok } from "../support/stub.js";

const LOGIN = { FALCON_CLIENT_ID: "a", FALCON_CLIENT_SECRET: "b" };
const FAR_AWAY = { ...LOGIN, FALCON_BASE_URL: "https://api.example.invalid" };

/** It notes each tunnel that is asked for, and refuses it. */
async function startProxy() {
  const tunnels = [];
  const server = createServer().on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { tunnels, address: `127.0.0.1:${server.address().port}` };
}

test("the command goes through HTTPS_PROXY, and prints no warning", async () => {
  const { tunnels, address } = await startProxy();
  const env = { ...FAR_AWAY, https_proxy: "", no_proxy: "", NO_PROXY: "", HTTPS_PROXY: `http://${address}` };
  const { status, stderr } = await runProgram(CLI, ["listUsers"], env);
  expect([status, tunnels[0], stderr]).toEqual([
    2,
    "api.example.invalid:443",
    expect.stringMatching(/^oauth2.*The proxy refused.*\n$/),
  ]);
});

test("so does the doctor, also with a proxy that has no scheme", async () => {
  const { tunnels, address } = await startProxy();
  const { stdout } = await callProgram(doctor, [], { env: { ...FAR_AWAY, https_proxy: address } });
  expect([tunnels[0], stdout]).toEqual(["api.example.invalid:443", expect.stringContaining("The proxy refused")]);
});

test.for([".example.invalid", "example.invalid"])("NO_PROXY=%s leaves the proxy out", async (domain) => {
  const { tunnels, address } = await startProxy();
  const lookup = vi.spyOn(dns, "lookup").mockImplementation((_host, _options, done) => done(new Error("No look-up.")));
  await callProgram(doctor, [], { env: { ...FAR_AWAY, HTTPS_PROXY: address, NO_PROXY: `a.test, ${domain}` } });
  expect([tunnels, lookup.mock.calls[0][0]]).toEqual([[], "api.example.invalid"]);
});

test("loopback never goes through a proxy", async () => {
  const [{ tunnels, address }, { env }] = [await startProxy(), await stubService(() => ok(["a"]))];
  const { stdout } = await command({ ...env, HTTPS_PROXY: address, HTTP_PROXY: address }, "RetrieveEmailsByCID");
  expect([stdout, tunnels]).toEqual(['"a"\n', []]);
});

test("a proxy that is no HTTP URL is refused, and its password is not repeated", async () => {
  expect(await command({ ...FAR_AWAY, HTTPS_PROXY: "socks5://me:SECRET@127.0.0.1" }, "listUsers")).toMatchObject({
    status: 2,
    stderr: "HTTPS_PROXY must be an HTTP URL.\n",
  });
});

test.for([
  ["eu-1", "https://api.eu-1.crowdstrike.com/", "add --yes"],
  ["usgov1", "https://api.laggar.gcw.crowdstrike.com", "add --yes"],
  ["us-2", "https://api.eu-1.crowdstrike.com", "name different places"],
])("FALCON_CLOUD %s with FALCON_BASE_URL %s gets as far as: %s", async ([FALCON_CLOUD, FALCON_BASE_URL, message]) => {
  // A dry run of this sends nothing.
  const { stderr } = await command({ ...LOGIN, FALCON_CLOUD, FALCON_BASE_URL }, "DeleteBaseImages", "--ids", "a");
  expect(stderr).toContain(message);
});

test("a proxy's password with a bare % gets the variable's name", async () => {
  const { status, stderr } = await command({ ...FAR_AWAY, http_proxy: "http://me:SECRET%x@127.0.0.1" }, "listUsers");
  expect([status, stderr, stderr.includes("SECRET")]).toEqual([2, expect.stringMatching(/^http_proxy has a %/), false]);
});
