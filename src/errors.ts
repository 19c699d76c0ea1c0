import type { ErrorDetail } from "../generated/types.js";

/** The values of an error's fields. Each class takes those that it declares. */
export type ErrorFields = Partial<Omit<ReplyError, "name" | "message" | "stack"> & Pick<PaginationError, "total">>;

const UNKNOWN_OUTCOME = " The outcome is unknown: the write may or may not have been applied.";

/** The base of every error that this library throws. */
export class ContainerSecurityError extends Error {
  override readonly name: string = "ContainerSecurityError";
  /** The operation that failed. An error about the client's options or a filter has none. */
  declare readonly operationId: string | undefined;

  constructor(message: string, { cause, ...fields }: ErrorFields = {}) {
    super(fields.outcomeUnknown ? message + UNKNOWN_OUTCOME : message, cause === undefined ? undefined : { cause });
    Object.assign(this, fields);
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
  declare readonly total: number | undefined;
}

abstract class RequestError extends ContainerSecurityError {
  /** True if the call was a write that may or may not have been applied. Check before you repeat it. */
  declare readonly outcomeUnknown: boolean;
}

/** The connection failed before a whole reply came. `cause` says why. */
export class ConnectionError extends RequestError {
  override readonly name = "ConnectionError";
}

/** No whole reply came within `timeoutMs`. */
export class TimeoutError extends RequestError {
  override readonly name = "TimeoutError";
}

abstract class ReplyError extends RequestError {
  declare readonly status: number;
  declare readonly headers: Headers;
  /** The ID to quote to the vendor's support. */
  declare readonly traceId: string | undefined;
  /** The service's own list of faults. */
  declare readonly errors: ErrorDetail[];
  /** The records for which the call did succeed. */
  declare readonly resources: unknown[];
  /** How long the service asked the caller to wait. */
  declare readonly retryAfterMs: number | undefined;
}

/** The reply had a status outside 2xx, a body that is not the envelope, or errors in it. */
export class ApiError extends ReplyError {
  override readonly name = "ApiError";
}

/** The token call was refused. */
export class AuthError extends ReplyError {
  override readonly name = "AuthError";
}
