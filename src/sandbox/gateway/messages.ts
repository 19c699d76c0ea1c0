// Requests and replies, free of any transport. Loading Node's Request class alone would double the start-up time.

export const LARGEST_BODY_BYTES = 1024 * 1024;

export interface Incoming {
  method: string;
  /** The path and query. */
  target: string;
  headers: Record<string, string | undefined>;
  /** Undefined if it was too large to read. */
  body: string | undefined;
  /** Whether it came from a web page whose origin has not been allowed. */
  isFromForeignPage?: boolean | undefined;
  /** Ends a wait for latency, or a hang. */
  signal?: AbortSignal | undefined;
}

export interface Outgoing {
  status: number;
  headers: Record<string, string>;
  body: string;
}

/** Gives no reply where the connection is to be dropped. */
export type Handle = (request: Incoming) => Promise<Outgoing | undefined>;

export function splitTarget({ target }: Incoming): [path: string, search: URLSearchParams] {
  const [path = "", ...rest] = target.split("?");
  return [path, new URLSearchParams(rest.join("?"))];
}

/** Reads a body, and gives up as soon as it is too large. */
export async function readBody(chunks: AsyncIterable<Uint8Array>): Promise<string | undefined> {
  const decoder = new TextDecoder();
  let text = "";
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > LARGEST_BODY_BYTES) return undefined;
    text += decoder.decode(chunk, { stream: true });
  }
  return text + decoder.decode();
}
