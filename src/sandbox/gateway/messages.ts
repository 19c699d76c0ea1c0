// Requests and replies, free of any transport. Loading Node's Request class alone would double the start-up time.

export const LARGEST_BODY_BYTES = 1024 * 1024;

export interface Incoming {
  method: string;
  /** The path and query. */
  target: string;
  headers: Record<string, string | undefined>;
  /** Undefined if it was too large to read. */
  body: string | undefined;
  /** Ends a wait for latency. */
  signal?: AbortSignal | undefined;
}

export interface Outgoing {
  status: number;
  headers: Record<string, string>;
  body: string;
}

export type Handle = (request: Incoming) => Promise<Outgoing>;

export function splitTarget({ target }: Incoming): [path: string, search: URLSearchParams] {
  const [path = "", ...rest] = target.split("?");
  return [path, new URLSearchParams(rest.join("?"))];
}

/** Reads a body, and gives up as soon as it is too large. */
export async function readBody(chunks: AsyncIterable<Uint8Array> | null): Promise<string | undefined> {
  const kept: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks ?? []) {
    size += chunk.length;
    if (size > LARGEST_BODY_BYTES) return undefined;
    kept.push(chunk);
  }
  return Buffer.concat(kept).toString();
}
