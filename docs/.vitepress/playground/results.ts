// The output and the requests of a run. Whatever a program sends is shown as text, and never as markup.
import { LONGEST_TEXT, type Message } from "./messages.js";
import type { Mistake } from "./types-worker.js";

type MessageOf<Kind> = Message & { kind: Kind };

/** Beyond this, laying out the text would slow the page. */
const MOST_CHARACTERS_SHOWN = 300_000;

/** A program can post messages by itself, so their fields can be anything. */
const asText = (value: unknown): string => (typeof value === "string" ? value : "");
const clipped = (value: unknown): string => asText(value).slice(0, LONGEST_TEXT * 2);

const element = (tag: string, textContent = "", className = ""): HTMLElement =>
  Object.assign(document.createElement(tag), { textContent, className });

function indented(body: string): string {
  try {
    return JSON.stringify(JSON.parse(body), undefined, 2);
  } catch {
    return body;
  }
}

const describe = (title: string, { headers, body }: MessageOf<"request" | "reply">): string =>
  [`${title}:\n${clipped(headers)}`, indented(asText(body))].filter(Boolean).join("\n\n");

/** One request in the list. Its reply can be megabytes long, so it is laid out only when it is opened. */
class Exchange {
  readonly details = document.createElement("details");
  #reply: MessageOf<"reply"> | undefined;
  #status = "(pending)";

  constructor(private readonly request: MessageOf<"request">) {
    this.details.append(element("summary"), element("pre"));
    this.details.ontoggle = () => this.#render();
    this.#render();
  }

  settle(reply?: MessageOf<"reply">): void {
    if (this.#reply) return;
    this.#reply = reply;
    this.#status = clipped(reply?.status) || "(no reply)";
    this.#render();
  }

  #render(): void {
    const [summary, pre] = this.details.children;
    summary?.replaceChildren(`${this.#status} ${clipped(this.request.line)}`);
    if (!this.details.open) return;
    pre?.replaceChildren(describe("Sent", this.request), this.#reply ? `\n\n${describe("Received", this.#reply)}` : "");
  }
}

export class Results {
  readonly #exchanges = new Map<number, Exchange>();
  #room = MOST_CHARACTERS_SHOWN;

  constructor(
    private readonly output: HTMLElement,
    private readonly requests: HTMLElement,
    private readonly mistakes: HTMLElement,
  ) {
    for (const box of [output, requests, mistakes]) box.replaceChildren();
  }

  /** A program runs without its types, so a misspelt field would otherwise only print as undefined. */
  listMistakes(mistakes: Mistake[]): void {
    const lines = mistakes.map(({ line, message }) =>
      element("pre", `Type error on line ${line}: ${clipped(message)}`),
    );
    this.mistakes.replaceChildren(...lines);
  }

  print({ kind, text, isTable }: MessageOf<"log" | "error">): void {
    // Errors have room of their own, so that no amount of output hides one.
    if (this.#room <= (kind === "log" ? 0 : -MOST_CHARACTERS_SHOWN)) return;
    const hadRoom = this.#room > 0;
    this.#room -= clipped(text).length;
    this.output.append(element("pre", clipped(text), isTable ? "table" : kind));
    if (hadRoom && this.#room <= 0) this.output.append(element("pre", "The rest of the output is not shown.", "error"));
  }

  /** Shows why a run failed, and scrolls the output to it. */
  printFailure(text: unknown, place: string): void {
    const failure = element("pre", place + clipped(text), "error");
    this.output.append(failure);
    this.output.scrollTop = failure.offsetTop;
  }

  addRequest(request: MessageOf<"request">): void {
    const exchange = new Exchange(request);
    this.#exchanges.set(request.id, exchange);
    this.requests.append(exchange.details);
  }

  addReply(reply: MessageOf<"reply">): void {
    this.#exchanges.get(reply.id)?.settle(reply);
  }

  abandonRequests(): void {
    for (const exchange of this.#exchanges.values()) exchange.settle();
  }
}
