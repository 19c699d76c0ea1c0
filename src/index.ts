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
export { fql } from "./fql/builder.js";

export type {
  IdList,
  Page,
  PaginateOptions,
  Paginator,
  Progress,
  RequestOptions,
  Result,
  SortFor,
} from "./types/calls.js";
export type { Filter, FilterBuilder, FilterBuilderFor, FilterFor } from "./types/filters.js";
export type { components, operations, paths } from "../generated/schema.js";
export type * from "../generated/types.js";
export type { ClientEvent } from "./types/events.js";
export type { ClientOptions, Fetch, Region } from "./types/options.js";
