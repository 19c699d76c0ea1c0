import { ApiError, ConnectionError, TimeoutError } from "../errors.js";

/** Whether a read that failed might work at another time. A refusal would just come again. */
export function isTransient(error: unknown): boolean {
  if (error instanceof ApiError) return error.status < 300 || error.status >= 500 || [408, 429].includes(error.status);
  return error instanceof ConnectionError || error instanceof TimeoutError;
}
