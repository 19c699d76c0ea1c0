// Runs one program, in a worker that the page can end at any time.
import * as client from "container-security-client";
import * as jobs from "container-security-client/jobs";
import * as sandbox from "container-security-client/sandbox";
import { transform } from "sucrase";
import { begin, end, untilIdle, watchTimers } from "./activity.js";
import { consoleFor } from "./console.js";
import { format, lineOf, PROGRAM_NAME } from "./format.js";
import { LONGEST_TEXT, type Message, MOST } from "./messages.js";

const post: (message: Message) => void = globalThis.postMessage.bind(globalThis);
const counts = { log: 0, error: 0, request: 0 };
const NOUNS = { log: "lines of output", error: "errors and warnings", request: "requests" };

const shorten = (text: string): string =>
  text.length > LONGEST_TEXT
    ? `${text.slice(0, LONGEST_TEXT)}\n… and ${text.length - LONGEST_TEXT} more characters`
    : text;

function hasRoomFor(kind: keyof typeof MOST): boolean {
  if (++counts[kind] === MOST[kind] + 1)
    post({ kind: "error", text: `Only the first ${MOST[kind]} ${NOUNS[kind]} are shown.` });
  return counts[kind] <= MOST[kind];
}

function print(kind: "log" | "error", render: () => string, isTable = false): void {
  if (hasRoomFor(kind)) post({ kind, text: shorten(render()), isTable });
}

const fail = (error: unknown): void => post({ kind: "failed", text: shorten(format(error)), line: lineOf(error) });

const partsOf = async (message: Request | Response): Promise<{ headers: string; body: string }> => ({
  headers: [...message.headers].map(([name, value]) => `${name}: ${value}`).join("\n"),
  body: await message.clone().text(),
});

function listingRequests(fetch: sandbox.SandboxFetch): sandbox.SandboxFetch {
  return async (input, init) => {
    if (!hasRoomFor("request")) return fetch(input, init);
    const id = counts.request;
    const request = new Request(input instanceof Request ? input.clone() : input, init);
    const { pathname, searchParams } = new URL(request.url);
    const query = [...searchParams].map(([name, value]) => `${name}=${value}`).join("&");
    begin(request);
    try {
      post({
        kind: "request",
        id,
        line: `${request.method} ${pathname}${query && `?${query}`}`,
        ...(await partsOf(request)),
      });
      const response = await fetch(input, init);
      post({ kind: "reply", id, status: String(response.status), ...(await partsOf(response)) });
      return response;
    } catch (error) {
      post({ kind: "reply", id, status: "(no reply)", headers: "", body: format(error) });
      throw error;
    } finally {
      end(request);
    }
  };
}

function createSandbox(options?: sandbox.SandboxOptions): sandbox.Sandbox {
  const created = sandbox.createSandbox(options);
  created.clientOptions.fetch = listingRequests(created.clientOptions.fetch);
  return created;
}

const MODULES = new Map<string, object>([
  ["container-security-client", client],
  ["container-security-client/jobs", jobs],
  ["container-security-client/sandbox", { createSandbox }],
]);

function load(name: string): object {
  const module = MODULES.get(name);
  if (module) return module;
  throw new Error(`The playground cannot import "${name}". It has only ${[...MODULES.keys()].join(", ")}.`);
}

async function run(program: string): Promise<void> {
  // Sucrase moves no line, and the wrapper adds none, so a stack has the editor's line numbers.
  const { code } = transform(program, { transforms: ["typescript", "imports"] });
  // In a block of its own, a program can use the parameters' names for itself.
  const wrapped = `async (require, exports) => {"use strict"; {${code}\n}}\n//# sourceURL=${PROGRAM_NAME}`;
  await (globalThis.eval(wrapped) as (...values: unknown[]) => Promise<void>)(load, {});
  await untilIdle();
}

Object.assign(console, consoleFor(print));
// The frame's content policy is what blocks the network. This only gives a better message.
globalThis.fetch = () =>
  Promise.reject(new Error("The playground cannot reach the network. Use createSandbox().clientOptions."));
// The program's own frame can lie under many of the client's.
Error.stackTraceLimit = 100;
watchTimers();

addEventListener("unhandledrejection", (event) => fail(event.reason));
addEventListener("error", (event) => fail(event.error));
addEventListener(
  "message",
  ({ data }: MessageEvent<string>) => void run(data).then(() => post({ kind: "finished" }), fail),
  { once: true },
);
