// The rules for a method's second argument.
import type { PaginateOptions, RequestOptions } from "../../generated/calls.js";
import type { Rule } from "../../generated/rules.js";
import { type Check, readArgument } from "./read.js";

export type CallOptions = Omit<RequestOptions, "headers"> & { headers?: Record<string, string> };
export type RunOptions = Omit<PaginateOptions, "headers"> & CallOptions;

export const callback: Check = (value, must) => (typeof value === "function" ? value : must("a function"));

const headers: Check = (value, must) => {
  try {
    const all = new Headers(value as HeadersInit);
    if (!all.has("authorization") && !Object.values(value as object).includes(undefined))
      return Object.fromEntries(all);
  } catch {
    // The reason would quote the value, which can be a secret.
  }
  return must("valid HTTP headers, without Authorization");
};

/** The options that both a client and a single call take. */
export const SEND_RULES: Record<string, Rule | Check> = {
  timeoutMs: (value, must) => (typeof value === "number" && value > 0 ? value : must("a number above 0")),
  maxRetries: { min: 0 },
  headers,
};

const CALL_RULES: Record<string, Rule | Check> = {
  ...SEND_RULES,
  // Not instanceof, which fails for a signal from a test runner's own globals.
  signal: (value, must) => ((value as Partial<AbortSignal>).throwIfAborted ? value : must("an AbortSignal")),
};

const RUN_RULES = { ...CALL_RULES, maxItems: { min: 0 }, concurrency: { min: 1 }, onProgress: callback };

export const readCallOptions = (operationId: string, options: unknown): CallOptions =>
  readArgument(operationId, { properties: CALL_RULES }, options);

export const readRunOptions = (operationId: string, options: unknown): RunOptions =>
  readArgument(operationId, { properties: RUN_RULES }, options);
