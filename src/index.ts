export { type Client, createClient } from "./client.js";
export {
  ApiError,
  AuthError,
  ConnectionError,
  ContainerSecurityError,
  PaginationError,
  TimeoutError,
  ValidationError,
} from "./errors.js";
export { fql } from "./fql.js";

export type { IdList, Page, PaginateOptions, Paginator, Progress, RequestOptions, Result } from "../generated/calls.js";
export type { Filter, FilterBuilder } from "../generated/filters.js";
export type { components, operations, paths } from "../generated/schema.js";
export type * from "../generated/types.js";
export type { ClientEvent } from "./http/events.js";
export type { ClientOptions, Fetch, Region } from "./input/client-options.js";
