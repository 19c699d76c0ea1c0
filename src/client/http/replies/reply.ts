export type Bytes = Uint8Array<ArrayBuffer>;

/** A response whose body has been read, so that any step can look at it. */
export interface Reply {
  status: number;
  statusText: string;
  ok: boolean;
  headers: Headers;
  url: string;
  /** Empty if the body comes as `stream`. */
  bytes: Bytes;
  /** The parsed body of a successful reply, if JSON was expected and came. */
  json?: unknown;
  /** True if that JSON stops before its end. */
  isCutShort?: boolean;
  stream?: { body: ReadableStream<Bytes>; closed: Promise<void> };
}
