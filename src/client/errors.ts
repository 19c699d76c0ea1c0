import type { ErrorDetail } from "../../generated/types.js";
import { propertyOf } from "./util/json.js";

/** The values of an error's fields. Each class takes those that it declares. */
export interface ErrorFields extends Partial<Pick<ValidationError, "parameter" | "field" | "allowed" | "expected">> {
  operationId?: string | undefined;
  memberCid?: string | undefined;
  cause?: unknown;
  diagnosis?: string | undefined;
  outcomeUnknown?: boolean;
  total?: number | undefined;
  status?: number;
  headers?: Headers;
  traceId?: string | undefined;
  errors?: ErrorDetail[];
  /** A function is called when they are first asked for. */
  resources?: unknown[] | (() => unknown[]);
  retryAfterMs?: number | undefined;
}

/** Makes `instanceof` true for the errors of another copy of this package too, such as a bundle can hold. */
function matchAcrossCopies(errorClass: { prototype: object }, name: string): void {
  const brand = Symbol.for(`container-security-client.${name}`);
  Object.defineProperty(errorClass.prototype, brand, { value: true });
  Object.defineProperty(errorClass, Symbol.hasInstance, {
    value(this: object, value: unknown): boolean {
      // A user's subclass inherits this function, and must match only its own instances.
      if (this !== errorClass) return Function.prototype[Symbol.hasInstance].call(this, value);
      return propertyOf(value, brand) === true;
    },
  });
}

/** The base of every error that this library throws. */
export class ContainerSecurityError extends Error {
  override readonly name: string = "ContainerSecurityError";
  /** The operation that failed. An error about a filter has none. */
  readonly operationId: string | undefined;
  /** The child customer that the call was for, if any. */
  readonly memberCid: string | undefined;
  /** True if the call was a write that may or may not have been applied. Check before you repeat it. */
  readonly outcomeUnknown: boolean;

  constructor(message: string, { operationId, memberCid, cause, outcomeUnknown = false }: ErrorFields = {}) {
    super(
      outcomeUnknown ? `${message} The outcome is unknown: the write may or may not have been applied.` : message,
      cause === undefined ? undefined : { cause },
    );
    this.operationId = operationId;
    this.memberCid = memberCid;
    this.outcomeUnknown = outcomeUnknown;
  }

  /** The message and the fields, for a log line. It leaves out the stack, the cause and any records. */
  toJSON(): Record<string, unknown> {
    return { name: this.name, message: this.message, ...(this as object) };
  }
}

/** The options or the input were bad. Nothing was sent. */
export class ValidationError extends ContainerSecurityError {
  override readonly name = "ValidationError";
  /** The parameter or option at fault, such as `limit` or `body.ids[0]`, if it was a single one. */
  readonly parameter: string | undefined;
  /** The filter field at fault. If there is no `expected`, the operation has no such field. */
  readonly field: string | undefined;
  /** What the value must be, in words that can follow "must be". */
  readonly expected: string | undefined;
  /** The names or values that would have been accepted, where there is a list of them. */
  readonly allowed: readonly string[] | undefined;

  constructor(message: string, fields: ErrorFields = {}) {
    super(message, fields);
    this.parameter = fields.parameter;
    this.field = fields.field;
    this.expected = fields.expected;
    this.allowed = fields.allowed && [...fields.allowed];
  }
}

/** A list cannot be read to its end. The loop has yielded the records before the problem. */
export class PaginationError extends ContainerSecurityError {
  override readonly name = "PaginationError";
  /** How many records match, if the service said. */
  readonly total: number | undefined;

  constructor(message: string, fields: ErrorFields = {}) {
    super(message, fields);
    this.total = fields.total;
  }
}

/** The connection failed before a whole reply came. `cause` says why. */
export class ConnectionError extends ContainerSecurityError {
  override readonly name = "ConnectionError";
  /** The kind of failure in a fixed sentence, which names no host, if it is one that the client knows. */
  readonly diagnosis: string | undefined;

  constructor(message: string, fields: ErrorFields = {}) {
    super(message, fields);
    this.diagnosis = fields.diagnosis;
  }
}

/** No whole reply came within `timeoutMs`. */
export class TimeoutError extends ContainerSecurityError {
  override readonly name = "TimeoutError";
}

export function timeoutError(operationId: string, awaited: string, ms: number, outcomeUnknown = false): TimeoutError {
  const message = `${operationId} got no ${awaited} within ${ms} ms.`;
  return new TimeoutError(message, { operationId, cause: new DOMException(message, "TimeoutError"), outcomeUnknown });
}

abstract class ReplyError extends ContainerSecurityError {
  /** The reply's HTTP status. */
  readonly status: number;
  /** The reply's headers. */
  readonly headers: Headers;
  /** The ID to quote to the vendor's support. */
  readonly traceId: string | undefined;
  /** The service's own list of faults. */
  readonly errors: ErrorDetail[];
  /** How long the service asked the caller to wait. */
  readonly retryAfterMs: number | undefined;
  #resources: unknown[] | (() => unknown[]);

  constructor(message: string, fields: ErrorFields = {}) {
    super(message, fields);
    this.status = fields.status ?? 0;
    this.headers = fields.headers ?? new Headers();
    this.traceId = fields.traceId;
    this.errors = fields.errors ?? [];
    this.#resources = fields.resources ?? [];
    this.retryAfterMs = fields.retryAfterMs;
  }

  /** The records for which the call did succeed. A log of the error leaves them out. */
  get resources(): unknown[] {
    if (typeof this.#resources === "function") this.#resources = this.#resources();
    return this.#resources;
  }

  override toJSON(): Record<string, unknown> {
    return { ...super.toJSON(), headers: Object.fromEntries(this.headers) };
  }
}

/** The reply had a status outside 2xx, a body that is not the envelope, or errors in it. */
export class ApiError extends ReplyError {
  override readonly name = "ApiError";
}

/** The token call was refused. */
export class AuthError extends ReplyError {
  override readonly name = "AuthError";
}

// The keys are the names, which a minifier leaves alone.
const CLASSES = {
  ContainerSecurityError,
  ValidationError,
  PaginationError,
  ConnectionError,
  TimeoutError,
  ApiError,
  AuthError,
};
for (const [name, errorClass] of Object.entries(CLASSES)) matchAcrossCopies(errorClass, name);

/** An error can come back in, as an abort's reason or from a callback that calls a client. It then stays as it is. */
const handedOver = new WeakSet<object>();

/**
 * The last thing that happens to an error before the caller gets it. This names the child, and takes the stack again:
 * one that was taken in a timer, a queue or a shared login shows no caller.
 */
export function handOver(error: unknown, memberCid: string | undefined): unknown {
  if (!(error instanceof ContainerSecurityError) || handedOver.has(error)) return error;
  handedOver.add(error);
  if (memberCid) Reflect.set(error, "memberCid", memberCid);
  if ("captureStackTrace" in Error && Object.isExtensible(error)) Error.captureStackTrace(error, handOver);
  return error;
}

export async function forCaller<Value>(memberCid: string | undefined, call: () => Promise<Value>): Promise<Value> {
  try {
    return await call();
  } catch (error) {
    throw handOver(error, memberCid);
  }
}
