import { parseBody } from "./body.js";
import { type Incoming, splitTarget } from "./messages.js";

/** A request that the sandbox got. Passwords, secrets and tokens are hidden, and headers are not kept. */
export interface ReceivedRequest {
  /** Undefined if the path and method name no operation. */
  operationId: string | undefined;
  method: string;
  path: string;
  /** A key that was repeated has a list. */
  query: Record<string, string | string[]>;
  /** The JSON or the form. Undefined if there was none, or it could not be read. */
  body: unknown;
  /** 0 if no reply was sent. */
  status: number;
}

const MOST_REQUESTS = 10_000;
/** So that a stream of large requests cannot fill the memory. */
const MOST_CHARACTERS = 20_000_000;

const SECRET_KEY = /password|secret|token/i;
const HIDDEN = "[hidden]";

function toRecord(search: URLSearchParams): Record<string, string | string[]> {
  const values = new Map<string, string[]>();
  for (const [key, value] of search) {
    const list = values.get(key) ?? [];
    values.set(key, list);
    list.push(SECRET_KEY.test(key) ? HIDDEN : value);
  }
  return Object.fromEntries([...values].map(([key, list]) => [key, list.length > 1 ? list : list.join()]));
}

function toLoggedBody({ body }: Incoming): unknown {
  if (!body) return undefined;
  // Judged by its look, since JSON that is sent as a form would keep its password in a key.
  if (/^\w+=[^\s"{]*$/.test(body)) return toRecord(new URLSearchParams(body));
  try {
    return parseBody(body, (key, value) => (SECRET_KEY.test(key) ? HIDDEN : value));
  } catch {
    return undefined;
  }
}

export class RequestLog {
  readonly #entries: { received: ReceivedRequest; characters: number }[] = [];
  #characters = 0;

  list(): ReceivedRequest[] {
    return this.#entries.map((entry) => entry.received);
  }

  add(request: Incoming, operationId: string | undefined, status: number): void {
    const [path, search] = splitTarget(request);
    const received = {
      operationId,
      method: request.method,
      path,
      query: toRecord(search),
      body: toLoggedBody(request),
      status,
    };
    const characters = request.target.length + (request.body?.length ?? 0);
    this.#entries.push({ received, characters });
    this.#characters += characters;
    while (this.#entries.length > MOST_REQUESTS || this.#characters > MOST_CHARACTERS) {
      this.#characters -= this.#entries.shift()?.characters ?? 0;
    }
  }
}
