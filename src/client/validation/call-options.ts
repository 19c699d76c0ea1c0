// A method's or a paginator's second argument.
import type { Progress } from "../types/calls.js";
import { propertyOf } from "../util/json.js";
import { readFunction, readOptions, SEND_OPTIONS } from "./options.js";
import { ArgumentPath, integerFrom, readTrimmed } from "./values.js";

export interface CallOptions {
  signal?: AbortSignal;
  timeoutMs?: number;
  maxRetries?: number;
  headers?: Record<string, string>;
}

export interface RunOptions extends CallOptions {
  maxItems?: number;
  concurrency?: number;
  onProgress?: (progress: Progress) => unknown;
  resumeFrom?: string;
}

// Not instanceof, which fails for a signal from a test runner's own globals.
const isSignal = (value: unknown): value is AbortSignal => typeof propertyOf(value, "throwIfAborted") === "function";

function readSignal(value: unknown, path: ArgumentPath): AbortSignal {
  if (isSignal(value)) return value;
  throw path.mustBe("an AbortSignal");
}

const CALL_OPTIONS = { ...SEND_OPTIONS, signal: readSignal };
const RUN_OPTIONS = {
  ...CALL_OPTIONS,
  maxItems: integerFrom(0),
  concurrency: integerFrom(1),
  onProgress: readFunction,
  resumeFrom: readTrimmed,
};

export const readCallOptions = (operationId: string, value: unknown): CallOptions =>
  readOptions<CallOptions>(CALL_OPTIONS, value, new ArgumentPath(operationId));

export const readRunOptions = (operationId: string, value: unknown): RunOptions =>
  readOptions<RunOptions>(RUN_OPTIONS, value, new ArgumentPath(operationId));
