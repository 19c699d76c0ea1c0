import type { Groups, UsersMethods } from "../../../generated/client.js";
import type { QueryUserV1Parameters, User } from "../../../generated/types.js";
import type { PaginateOptions, Paginator, RequestOptions, Result } from "./calls.js";
import type { Filter } from "./filters.js";
import type { RawClient } from "./raw.js";

export type HttpMethod = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

export type QueryValue = string | number | boolean | Date | Filter;

/** What `client.request` sends. */
export interface RequestInput {
  /** An array repeats its name for each item. An unset value is left out. A write refuses `null`, and a DELETE both. */
  query?: { readonly [name: string]: QueryValue | readonly QueryValue[] | null | undefined } | undefined;
  /** An object or an array, which is sent as JSON. */
  body?: unknown;
}

/** A group of methods for each part of the API, and a few methods of its own. */
export interface Client extends Groups {
  readonly users: UsersMethods & {
    /** Iterates over whole user records, in the order that queryUserV1 gives their IDs. */
    listUsers(parameters?: QueryUserV1Parameters, options?: PaginateOptions): Paginator<User>;
  };
  /** The openapi-fetch client, with auth and retries. It checks no input, and it returns HTTP failures. */
  readonly raw: RawClient;
  /**
   * A client that is logged in to a child customer. It has its own token, and shares this one's settings, region and
   * queue. The same CID gives the same client.
   *
   * @throws ValidationError if the CID is blank, or if this client has an `accessToken` in place of credentials.
   */
  forCustomer(cid: string): Client;
  /**
   * Calls an endpoint that the spec lacks, with the login, queue, middleware and errors of the methods. Anything but a
   * GET counts as a write. `Resources` is your own word for the type of `resources`, and is not checked.
   *
   * @example const { resources } = await client.request<string[]>("GET", "/devices/queries/devices/v1");
   */
  request<Resources = unknown>(
    method: HttpMethod,
    path: string,
    input?: RequestInput & { parseAs?: undefined },
    options?: RequestOptions,
  ): Promise<Result<Resources>>;
  /** Gives the Response itself, for a file. It has been received whole, and a status outside 2xx still throws. */
  request(
    method: HttpMethod,
    path: string,
    input: RequestInput & { parseAs: "response" },
    options?: RequestOptions,
  ): Promise<Response>;
  /** Revokes the current token, if there is one. The next call logs in again. */
  revokeToken(options?: RequestOptions): Promise<void>;
}
