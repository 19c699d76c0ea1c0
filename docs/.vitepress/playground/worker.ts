// Runs one program, in a worker that the page can end at any time.
import * as client from "container-security-client";
import * as sandbox from "container-security-client/sandbox";
import { transform } from "sucrase";
import { format } from "./format.js";
import { LONGEST_TEXT, type Message, MOST_MESSAGES } from "./messages.js";

const post: (message: Message) => void = globalThis.postMessage.bind(globalThis);
let sent = 0;

const shorten = (text: string): string =>
  text.length > LONGEST_TEXT
    ? `${text.slice(0, LONGEST_TEXT)}\n… and ${text.length - LONGEST_TEXT} more characters`
    : text;

function show(message: Extract<Message, { text: string }>): void {
  sent++;
  if (sent < MOST_MESSAGES) post({ ...message, text: shorten(message.text) });
  if (sent === MOST_MESSAGES) post({ kind: "error", text: "That is a lot of output, so the rest is not shown." });
}

function fail(error: unknown): void {
  post({ kind: "error", text: shorten(format(error)) });
  post({ kind: "failed" });
}

async function describeBody(message: Request | Response): Promise<string> {
  const text = await message.clone().text();
  return message.headers.get("content-type")?.includes("json") && text ? format(JSON.parse(text)) : text;
}

/** A sandbox that reports each request to the page. */
function createSandbox(options?: sandbox.SandboxOptions): sandbox.Sandbox {
  const created = sandbox.createSandbox(options);
  const { fetch } = created.clientOptions;
  created.clientOptions.fetch = async (input, init) => {
    const request = new Request(input instanceof Request ? input.clone() : input, init);
    const { pathname, searchParams } = new URL(request.url);
    const query = [...searchParams].map(([name, value]) => `${name}=${value}`).join("&");
    const line = `${request.method} ${pathname}${query && `?${query}`}`;
    const body = await request.text();
    const report = (status: number | string, reply: string): void =>
      show({
        kind: "request",
        summary: `${status} ${line}`,
        text: `${body && `Sent:\n${body}\n\n`}Received:\n${reply}`,
      });
    try {
      const response = await fetch(input, init);
      report(response.status, await describeBody(response));
      return response;
    } catch (error) {
      report("(no reply)", format(error));
      throw error;
    }
  };
  return created;
}

const MODULES = new Map<string, object>([
  ["container-security-client", client],
  ["container-security-client/sandbox", { createSandbox }],
]);

function load(name: string): object {
  const module = MODULES.get(name);
  if (module) return module;
  throw new Error(`The playground cannot import "${name}". It has only ${[...MODULES.keys()].join(" and ")}.`);
}

async function run(program: string): Promise<void> {
  const { code } = transform(program, { transforms: ["typescript", "imports"] });
  const AsyncFunction = run.constructor as new (...parts: string[]) => (...values: unknown[]) => Promise<void>;
  await new AsyncFunction("require", "exports", code)(load, {});
}

for (const name of ["log", "info", "debug", "dir", "table", "warn", "error"] as const) {
  const kind = name === "warn" || name === "error" ? "error" : "log";
  console[name] = (...values: unknown[]) =>
    show({ kind, text: sent < MOST_MESSAGES ? values.map(format).join(" ") : "" });
}
// The frame's content policy is what blocks the network. This only gives a better message.
globalThis.fetch = () =>
  Promise.reject(new Error("The playground cannot reach the network. Use createSandbox().clientOptions."));

addEventListener("unhandledrejection", (event) => fail(event.reason));
addEventListener("error", (event) => fail(event.error));
addEventListener(
  "message",
  ({ data }: MessageEvent<string>) => void run(data).then(() => post({ kind: "finished" }), fail),
  { once: true },
);
