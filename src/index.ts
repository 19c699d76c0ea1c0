export { createClient } from "./client/client.js";
export {
  ApiError,
  AuthError,
  ConnectionError,
  ContainerSecurityError,
  PaginationError,
  TimeoutError,
  ValidationError,
} from "./client/errors.js";
export { fieldsOf } from "./client/fql/fields.js";
export { fql } from "./client/fql/builder.js";

export type {
  IdList,
  Page,
  PaginateOptions,
  Paginator,
  Progress,
  RequestOptions,
  Result,
  Sort,
  SortFor,
} from "./client/types/calls.js";
export type {
  AnyFilter,
  Filter,
  FilterBuilder,
  FilterBuilderFor,
  FilterFor,
  FilterInput,
  FilterOn,
} from "./client/types/filters.js";
export type { FieldsOf, FilterField, OperationFields } from "./client/types/fields.js";
export type * from "../generated/filter-fields.js";
export type { components, operations, paths } from "../generated/schema.js";
export type * from "../generated/types.js";
export type { ClientEvent } from "./client/types/events.js";
export type { Client, HttpMethod, QueryValue, RequestInput } from "./client/types/client.js";
export type { Middleware, MiddlewareContext } from "./client/types/middleware.js";
export type { ClientOptions, Fetch, Region, TokenEntry, TokenProvider, TokenStore } from "./client/types/options.js";
export type { RawClient } from "./client/types/raw.js";

// A library that exports a group, or what `raw` returns, needs these names for its own declarations.
export type {
  AlertsMethods,
  ChildrenMethods,
  ComplianceMethods,
  ImagesMethods,
  PackagesMethods,
  RolesMethods,
  UsersMethods,
} from "../generated/client.js";
export type { ClientMethod, ClientRequestMethod, FetchResponse } from "openapi-fetch";
