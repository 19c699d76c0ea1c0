import type { ErrorDetail } from "../generated/types.js";

interface Context {
  operationId?: string | undefined;
  cause?: unknown;
}

/** The base of every error that this library throws. */
export class ContainerSecurityError extends Error {
  override readonly name: string = "ContainerSecurityError";
  /** The operation that failed. An error about the client's options or a filter has none. */
  readonly operationId: string | undefined;

  constructor(message: string, { operationId, cause }: Context = {}) {
    super(message, cause === undefined ? undefined : { cause });
    this.operationId = operationId;
  }
}

/** The options or the input were bad. Nothing was sent. */
export class ValidationError extends ContainerSecurityError {
  override readonly name = "ValidationError";
}

/** The remaining records cannot be reached. Those before them were given. */
export class PaginationError extends ContainerSecurityError {
  override readonly name = "PaginationError";
  /** How many records match, if the service said. */
  readonly total: number | undefined;

  constructor(message: string, context: Context & { total?: number | undefined } = {}) {
    super(message, context);
    this.total = context.total;
  }
}

interface RequestContext extends Context {
  outcomeUnknown?: boolean;
}

abstract class RequestError extends ContainerSecurityError {
  /** True if the call was a write that may or may not have been applied. Check before you repeat it. */
  readonly outcomeUnknown: boolean;

  constructor(message: string, context: RequestContext = {}) {
    const warning = " The outcome is unknown: the write may or may not have been applied, so it was not repeated.";
    super(context.outcomeUnknown ? message + warning : message, context);
    this.outcomeUnknown = context.outcomeUnknown ?? false;
  }
}

/** The connection failed before a whole reply came. `cause` says why. */
export class ConnectionError extends RequestError {
  override readonly name = "ConnectionError";
}

/** No whole reply came within `timeoutMs`. */
export class TimeoutError extends RequestError {
  override readonly name = "TimeoutError";
}

export interface ReplyContext extends RequestContext {
  status: number;
  headers?: Headers;
  traceId?: string | undefined;
  errors?: ErrorDetail[];
  resources?: unknown[];
  retryAfterMs?: number | undefined;
}

abstract class ReplyError extends RequestError {
  readonly status: number;
  readonly headers: Headers;
  /** The ID to quote to the vendor's support. */
  readonly traceId: string | undefined;
  /** The service's own list of faults. */
  readonly errors: ErrorDetail[];
  /** The records for which the call did succeed. */
  readonly resources: unknown[];
  /** How long the service asked the caller to wait. */
  readonly retryAfterMs: number | undefined;

  constructor(message: string, context: ReplyContext) {
    super(message, context);
    this.status = context.status;
    this.headers = context.headers ?? new Headers();
    this.traceId = context.traceId;
    this.errors = context.errors ?? [];
    this.resources = context.resources ?? [];
    this.retryAfterMs = context.retryAfterMs;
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
