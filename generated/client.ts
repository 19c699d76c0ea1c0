// Written by `npm run generate`. Do not edit: change openapi/ or scripts/generate/.

import type { Client as FetchClient } from "openapi-fetch";
import type { Binder } from "../src/client/types/binder.js";
import type { PaginateOptions, Paginator, RequestOptions } from "../src/client/types/calls.js";
import * as operations from "./operations.js";
import type { paths } from "./schema.js";
import type * as types from "./types.js";

export interface UsersMethods {
  /**
   * Counts and groups users. It uses POST but changes nothing.
   *
   * - **Scope:** "User management: Read" in the console.
   * - **Limits:** At most 3 `sub_aggregates` in a request, counted at every depth.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `POST /user-management/aggregates/users/v1`
   */
  aggregateUsersV1(
    parameters: types.AggregateUsersV1Parameters,
    options?: RequestOptions,
  ): Promise<types.AggregateUsersV1Result>;

  /**
   * Finds the IDs of the users who match a filter. retrieveUsersGETV1 gives their records. A parent's list can include its children's users, so keep each record's `cid` for any call about that user's roles.
   *
   * - **Scope:** "User management: Read" in the console.
   * - **Limits:** `limit` is at most 500.
   * - **Filter fields:** `assigned_cids` (string: a CID of 32 lower-case hex digits), `cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cids` (string: a CID of 32 lower-case hex digits), `factors` (string), `first_name` (string), `has_temporary_roles` (boolean), `last_name` (string), `name` (string), `non_ancestor_assigned_cids` (string: a CID of 32 lower-case hex digits), `status` (string, such as `active`), `temporarily_assigned_cids` (string: a CID of 32 lower-case hex digits), `uid` (string), `uuid` (string). `factors` is MFA, so `factors:null` finds the users who have none.
   * - **Sort fields:** `cid_name`, `created_at`, `first_name`, `has_temporary_roles`, `last_login_at`, `last_name`, `name`, `status`, `temporarily_assigned_cids`, `uid`. Write `field`, `field|asc` or `field|desc`.
   * - **Paging:** It pages by `offset`, and a full page has a `limit` of 500. A record is its own identity. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. `.paginate()` does all of this for you.
   * - **Evidence:** The HTTP method comes from the vendor's SDKs. The reply follows a real one that someone published.
   *
   * `GET /user-management/queries/users/v1`
   */
  queryUserV1: {
    (parameters?: types.QueryUserV1Parameters, options?: RequestOptions): Promise<types.QueryUserV1Result>;
    /** Iterates over every matching record, fetching pages as they are needed. `limit` is the page size. */
    paginate(parameters?: types.QueryUserV1Parameters, options?: PaginateOptions): Paginator<string>;
  };

  /**
   * Gives the name, username and customer of each user, in no fixed order. It uses POST but changes nothing.
   *
   * - **Scope:** "User management: Read" in the console.
   * - **Limits:** The vendor's SDKs allow at most 5,000 IDs at a time.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method comes from the vendor's SDKs. The reply follows a real one that someone published.
   *
   * `POST /user-management/entities/users/GET/v1`
   */
  retrieveUsersGETV1(
    parameters: types.RetrieveUsersGETV1Parameters,
    options?: RequestOptions,
  ): Promise<types.RetrieveUsersGETV1Result>;

  /**
   * Creates a user in the current customer or in one that it manages. The user has no roles until userRolesActionV1 grants some.
   *
   * - **Scope:** "User management: Write" in the console.
   * - **Limits:** None published.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `POST /user-management/entities/users/v1`
   */
  createUserV1(parameters: types.CreateUserV1Parameters, options?: RequestOptions): Promise<types.CreateUserV1Result>;

  /**
   * Changes the first and last name of a user in the current customer or in one that it manages.
   *
   * - **Scope:** "User management: Write" in the console.
   * - **Limits:** None published.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `PATCH /user-management/entities/users/v1`
   */
  updateUserV1(parameters: types.UpdateUserV1Parameters, options?: RequestOptions): Promise<types.UpdateUserV1Result>;

  /**
   * Deletes a user of the current customer or of one that it manages. This cannot be undone.
   *
   * - **Scope:** "User management: Write" in the console.
   * - **Limits:** None published.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `DELETE /user-management/entities/users/v1`
   */
  deleteUserV1(parameters: types.DeleteUserV1Parameters, options?: RequestOptions): Promise<types.DeleteUserV1Result>;

  /**
   * Resets the password or the two-factor authentication of each listed user.
   *
   * - **Scope:** "User management: Write" in the console.
   * - **Limits:** None published.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `POST /user-management/entities/user-actions/v1`
   */
  userActionV1(parameters: types.UserActionV1Parameters, options?: RequestOptions): Promise<types.UserActionV1Result>;

  /**
   * Gives users of the current customer by ID. The newer operation is retrieveUsersGETV1.
   *
   * - **Scope:** "User management: Read" in the console.
   * - **Limits:** None published.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /users/entities/users/v1`
   */
  RetrieveUser(parameters: types.RetrieveUserParameters, options?: RequestOptions): Promise<types.RetrieveUserResult>;

  /**
   * Creates a user in the current customer. GrantUserRoleIds then gives the user roles. The newer operation is createUserV1.
   *
   * - **Scope:** "User management: Write" in the console.
   * - **Limits:** None published.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `POST /users/entities/users/v1`
   */
  CreateUser(parameters: types.CreateUserParameters, options?: RequestOptions): Promise<types.CreateUserResult>;

  /**
   * Changes the first or last name of a user of the current customer. The newer operation is updateUserV1.
   *
   * - **Scope:** "User management: Write" in the console.
   * - **Limits:** None published.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `PATCH /users/entities/users/v1`
   */
  UpdateUser(parameters: types.UpdateUserParameters, options?: RequestOptions): Promise<types.UpdateUserResult>;

  /**
   * Deletes a user of the current customer. This cannot be undone. The newer operation is deleteUserV1.
   *
   * - **Scope:** "User management: Write" in the console.
   * - **Limits:** None published.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `DELETE /users/entities/users/v1`
   */
  DeleteUser(parameters: types.DeleteUserParameters, options?: RequestOptions): Promise<types.DeleteUserResult>;

  /**
   * Lists the username of every user of the current customer. The newer way is queryUserV1, then retrieveUsersGETV1.
   *
   * - **Scope:** "User management: Read" in the console.
   * - **Limits:** None published.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /users/queries/emails-by-cid/v1`
   */
  RetrieveEmailsByCID(
    parameters?: types.RetrieveEmailsByCIDParameters,
    options?: RequestOptions,
  ): Promise<types.RetrieveEmailsByCIDResult>;

  /**
   * Lists the ID of every user of the current customer. The newer operation is queryUserV1.
   *
   * - **Scope:** "User management: Read" in the console.
   * - **Limits:** None published.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /users/queries/user-uuids-by-cid/v1`
   */
  RetrieveUserUUIDsByCID(
    parameters?: types.RetrieveUserUUIDsByCIDParameters,
    options?: RequestOptions,
  ): Promise<types.RetrieveUserUUIDsByCIDResult>;

  /**
   * Gives the ID that belongs to each username. The newer operation is queryUserV1, with a filter on `uid`.
   *
   * - **Scope:** "User management: Read" in the console.
   * - **Limits:** None published.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /users/queries/user-uuids-by-email/v1`
   */
  RetrieveUserUUID(
    parameters: types.RetrieveUserUUIDParameters,
    options?: RequestOptions,
  ): Promise<types.RetrieveUserUUIDResult>;
}

const createUsersMethods = (http: FetchClient<paths>, bind: Binder): UsersMethods => ({
  /** Aggregate users. */
  aggregateUsersV1: bind.method(operations.aggregateUsersV1, ({ path, body }, init) =>
    http.POST(path, { body, ...init }),
  ),

  /** Search for user IDs. */
  queryUserV1: bind.pagedMethod(operations.queryUserV1, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Get users. */
  retrieveUsersGETV1: bind.method(operations.retrieveUsersGETV1, ({ path, body }, init) =>
    http.POST(path, { body, ...init }),
  ),

  /** Create a user. */
  createUserV1: bind.method(operations.createUserV1, ({ path, query, body }, init) =>
    http.POST(path, { params: { query }, body, ...init }),
  ),

  /** Rename a user. */
  updateUserV1: bind.method(operations.updateUserV1, ({ path, query, body }, init) =>
    http.PATCH(path, { params: { query }, body, ...init }),
  ),

  /** Delete a user. */
  deleteUserV1: bind.method(operations.deleteUserV1, ({ path, query }, init) =>
    http.DELETE(path, { params: { query }, ...init }),
  ),

  /** Reset passwords or second factors. */
  userActionV1: bind.method(operations.userActionV1, ({ path, body }, init) => http.POST(path, { body, ...init })),

  /** Get users (older). */
  RetrieveUser: bind.method(operations.RetrieveUser, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Create a user (older). */
  CreateUser: bind.method(operations.CreateUser, ({ path, body }, init) => http.POST(path, { body, ...init })),

  /** Rename a user (older). */
  UpdateUser: bind.method(operations.UpdateUser, ({ path, query, body }, init) =>
    http.PATCH(path, { params: { query }, body, ...init }),
  ),

  /** Delete a user (older). */
  DeleteUser: bind.method(operations.DeleteUser, ({ path, query }, init) =>
    http.DELETE(path, { params: { query }, ...init }),
  ),

  /** List usernames (older). */
  RetrieveEmailsByCID: bind.method(operations.RetrieveEmailsByCID, ({ path }, init) => http.GET(path, { ...init })),

  /** List user IDs (older). */
  RetrieveUserUUIDsByCID: bind.method(operations.RetrieveUserUUIDsByCID, ({ path }, init) =>
    http.GET(path, { ...init }),
  ),

  /** Find user IDs by username (older). */
  RetrieveUserUUID: bind.method(operations.RetrieveUserUUID, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),
});

export interface RolesMethods {
  /**
   * Lists the roles that a user holds in one customer, directly or through multi-tenant management. Pass the user's own `cid`, and ask again for each child: without it, you see only the roles in your own customer. A new grant can take more than 30 seconds to show. The vendor has deprecated this in favour of CombinedUserRolesV2.
   *
   * - **Scope:** "User management: Read" in the console.
   * - **Limits:** `limit` is at most 500. `limit` defaults to 100.
   * - **Filter fields:** `expires_at` (date), `role_id` (string), `role_name` (string).
   * - **Sort fields:** `cid`, `expires_at`, `role_name`, `type`, `user_uuid`. Write `field`, `field|asc` or `field|desc`.
   * - **Paging:** It pages by `offset`, and a full page has a `limit` of 500. A record is identified by `uuid`, `cid`, `role_id`, `grant_type`, `parent_cid`, `cid_group_id`, `user_group_id`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. `.paginate()` does all of this for you.
   * - **Evidence:** The HTTP method comes from the vendor's SDKs. The reply follows a real one that someone published.
   *
   * `GET /user-management/combined/user-roles/v1`
   */
  combinedUserRolesV1: {
    (
      parameters: types.CombinedUserRolesV1Parameters,
      options?: RequestOptions,
    ): Promise<types.CombinedUserRolesV1Result>;
    /** Iterates over every matching record, fetching pages as they are needed. `limit` is the page size. */
    paginate(parameters: types.CombinedUserRolesV1Parameters, options?: PaginateOptions): Paginator<types.Grant>;
  };

  /**
   * Lists the roles that a user holds in one customer, directly or through multi-tenant management, and says when each temporary one ends. Pass the user's own `cid`, and ask again for each child: without it, you see only the roles in your own customer.
   *
   * - **Scope:** "User management: Read" in the console.
   * - **Limits:** `limit` is at most 500. `limit` defaults to 100.
   * - **Filter fields:** `expires_at` (date), `role_id` (string), `role_name` (string).
   * - **Sort fields:** `cid`, `expires_at`, `role_name`, `type`, `user_uuid`. Write `field`, `field|asc` or `field|desc`.
   * - **Paging:** It pages by `offset`, and a full page has a `limit` of 500. A record is identified by `uuid`, `cid`, `role_id`, `grant_type`, `parent_cid`, `cid_group_id`, `user_group_id`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. `.paginate()` does all of this for you.
   * - **Evidence:** The API reference does not have this operation. The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /user-management/combined/user-roles/v2`
   */
  CombinedUserRolesV2: {
    (
      parameters: types.CombinedUserRolesV2Parameters,
      options?: RequestOptions,
    ): Promise<types.CombinedUserRolesV2Result>;
    /** Iterates over every matching record, fetching pages as they are needed. `limit` is the page size. */
    paginate(parameters: types.CombinedUserRolesV2Parameters, options?: PaginateOptions): Paginator<types.GrantV2>;
  };

  /**
   * Lists the roles that are available in a customer, or that could be granted to one user there. For the roles that a user holds, use CombinedUserRolesV2.
   *
   * - **Scope:** "User management: Read" in the console.
   * - **Limits:** None published.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /user-management/queries/roles/v1`
   */
  queriesRolesV1(
    parameters?: types.QueriesRolesV1Parameters,
    options?: RequestOptions,
  ): Promise<types.QueriesRolesV1Result>;

  /**
   * Describes roles of the current customer or of one that it manages. The vendor has deprecated this in favour of entitiesRolesGETV2.
   *
   * - **Scope:** "User management: Read" in the console.
   * - **Limits:** None published.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /user-management/entities/roles/v1`
   */
  entitiesRolesV1(
    parameters: types.EntitiesRolesV1Parameters,
    options?: RequestOptions,
  ): Promise<types.EntitiesRolesV1Result>;

  /**
   * Describes roles of the current customer or of one that it manages, and takes their IDs in the body. It uses POST but changes nothing.
   *
   * - **Scope:** "User management: Read" in the console.
   * - **Limits:** The vendor's SDKs allow at most 5,000 IDs at a time.
   * - **Paging:** None.
   * - **Evidence:** The API reference does not have this operation. The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `POST /user-management/entities/roles/GET/v2`
   */
  entitiesRolesGETV2(
    parameters: types.EntitiesRolesGETV2Parameters,
    options?: RequestOptions,
  ): Promise<types.EntitiesRolesGETV2Result>;

  /**
   * Gives a user roles in a customer, or takes them away. A change is all or nothing. A custom role goes only to users of the customer that owns it (`observed`).
   *
   * - **Scope:** "User management: Write" in the console.
   * - **Limits:** The vendor sends at most 100 roles in one change (`sdk`). A temporary grant may have to last from an hour to seven days (`assumed`).
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `POST /user-management/entities/user-role-actions/v1`
   */
  userRolesActionV1(
    parameters: types.UserRolesActionV1Parameters,
    options?: RequestOptions,
  ): Promise<types.UserRolesActionV1Result>;

  /**
   * Describes roles of the current customer. The newer operation is entitiesRolesV1.
   *
   * - **Scope:** "User management: Read" in the console.
   * - **Limits:** None published.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /user-roles/entities/user-roles/v1`
   */
  GetRoles(parameters: types.GetRolesParameters, options?: RequestOptions): Promise<types.GetRolesResult>;

  /**
   * Gives a user roles in the current customer. The newer operation is userRolesActionV1.
   *
   * - **Scope:** "User management: Write" in the console.
   * - **Limits:** None published.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `POST /user-roles/entities/user-roles/v1`
   */
  GrantUserRoleIds(
    parameters: types.GrantUserRoleIdsParameters,
    options?: RequestOptions,
  ): Promise<types.GrantUserRoleIdsResult>;

  /**
   * Takes roles in the current customer away from a user. The newer operation is userRolesActionV1.
   *
   * - **Scope:** "User management: Write" in the console.
   * - **Limits:** None published.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `DELETE /user-roles/entities/user-roles/v1`
   */
  RevokeUserRoleIds(
    parameters: types.RevokeUserRoleIdsParameters,
    options?: RequestOptions,
  ): Promise<types.RevokeUserRoleIdsResult>;

  /**
   * Lists the roles that are available in the current customer. The newer operation is queriesRolesV1.
   *
   * - **Scope:** "User management: Read" in the console.
   * - **Limits:** None published.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /user-roles/queries/user-role-ids-by-cid/v1`
   */
  GetAvailableRoleIds(
    parameters?: types.GetAvailableRoleIdsParameters,
    options?: RequestOptions,
  ): Promise<types.GetAvailableRoleIdsResult>;

  /**
   * Lists the roles that a user holds in the current customer. The newer operation is combinedUserRolesV1.
   *
   * - **Scope:** "User management: Read" in the console.
   * - **Limits:** None published.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /user-roles/queries/user-role-ids-by-user-uuid/v1`
   */
  GetUserRoleIds(
    parameters: types.GetUserRoleIdsParameters,
    options?: RequestOptions,
  ): Promise<types.GetUserRoleIdsResult>;
}

const createRolesMethods = (http: FetchClient<paths>, bind: Binder): RolesMethods => ({
  /** List a user's grants. */
  combinedUserRolesV1: bind.pagedMethod(operations.combinedUserRolesV1, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** List a user's grants, with their expiry. */
  CombinedUserRolesV2: bind.pagedMethod(operations.CombinedUserRolesV2, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** List the role IDs that can be granted. */
  queriesRolesV1: bind.method(operations.queriesRolesV1, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Get roles. */
  entitiesRolesV1: bind.method(operations.entitiesRolesV1, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Get many roles. */
  entitiesRolesGETV2: bind.method(operations.entitiesRolesGETV2, ({ path, query, body }, init) =>
    http.POST(path, { params: { query }, body, ...init }),
  ),

  /** Grant or revoke roles. */
  userRolesActionV1: bind.method(operations.userRolesActionV1, ({ path, body }, init) =>
    http.POST(path, { body, ...init }),
  ),

  /** Get roles (older). */
  GetRoles: bind.method(operations.GetRoles, ({ path, query }, init) => http.GET(path, { params: { query }, ...init })),

  /** Grant roles (older). */
  GrantUserRoleIds: bind.method(operations.GrantUserRoleIds, ({ path, query, body }, init) =>
    http.POST(path, { params: { query }, body, ...init }),
  ),

  /** Revoke roles (older). */
  RevokeUserRoleIds: bind.method(operations.RevokeUserRoleIds, ({ path, query }, init) =>
    http.DELETE(path, { params: { query }, ...init }),
  ),

  /** List role IDs (older). */
  GetAvailableRoleIds: bind.method(operations.GetAvailableRoleIds, ({ path }, init) => http.GET(path, { ...init })),

  /** List a user's role IDs (older). */
  GetUserRoleIds: bind.method(operations.GetUserRoleIds, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),
});

export interface PackagesMethods {
  /**
   * Gives the packages that the most images hold, each with its number of images.
   *
   * - **Scope:** "Falcon Container Image: Read" in the console.
   * - **Limits:** `limit` defaults to 5. The vendor's SDKs put the largest `limit` at 100.
   * - **Filter fields:** `ai_related` (boolean), `cveid` (string: an ID such as `CVE-2099-1001`), `running_images` (boolean or integer), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer).
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /container-security/aggregates/packages/by-image-count/v1`
   */
  ReadPackagesByImageCount(
    parameters?: types.ReadPackagesByImageCountParameters,
    options?: RequestOptions,
  ): Promise<types.ReadPackagesByImageCountResult>;

  /**
   * Counts the packages that a zero-day vulnerability affects.
   *
   * - **Scope:** "Falcon Container Image: Read" in the console.
   * - **Limits:** None published.
   * - **Filter fields:** `cid` (string: a CID of 32 lower-case hex digits).
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /container-security/aggregates/packages/count-by-zero-day/v1`
   */
  ReadPackagesCountByZeroDay(
    parameters?: types.ReadPackagesCountByZeroDayParameters,
    options?: RequestOptions,
  ): Promise<types.ReadPackagesCountByZeroDayResult>;

  /**
   * Lists application packages, starting with those that have the most vulnerabilities for which a fix exists.
   *
   * - **Scope:** "Falcon Container Image: Read" in the console.
   * - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
   * - **Filter fields:** `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
   * - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `package`, `version`, `packages_type`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. Keep `offset` + `limit` below 10,000. To read further, narrow the filter. `.paginate()` does all of this for you.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /container-security/combined/packages/app-by-fixable-vulnerability-count/v1`
   */
  ReadPackagesByFixableVulnCount: {
    (
      parameters?: types.ReadPackagesByFixableVulnCountParameters,
      options?: RequestOptions,
    ): Promise<types.ReadPackagesByFixableVulnCountResult>;
    /** Iterates over every matching record, fetching pages as they are needed. `limit` is the page size. */
    paginate(
      parameters?: types.ReadPackagesByFixableVulnCountParameters,
      options?: PaginateOptions,
    ): Paginator<types.PackageRanking>;
  };

  /**
   * Lists packages, starting with those that have the most vulnerabilities.
   *
   * - **Scope:** "Falcon Container Image: Read" in the console.
   * - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
   * - **Filter fields:** `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
   * - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `package`, `version`, `packages_type`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. Keep `offset` + `limit` below 10,000. To read further, narrow the filter. `.paginate()` does all of this for you.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /container-security/combined/packages/by-vulnerability-count/v1`
   */
  ReadPackagesByVulnCount: {
    (
      parameters?: types.ReadPackagesByVulnCountParameters,
      options?: RequestOptions,
    ): Promise<types.ReadPackagesByVulnCountResult>;
    /** Iterates over every matching record, fetching pages as they are needed. `limit` is the page size. */
    paginate(
      parameters?: types.ReadPackagesByVulnCountParameters,
      options?: PaginateOptions,
    ): Paginator<types.PackageRanking>;
  };

  /**
   * Lists packages with their vulnerabilities, for export.
   *
   * - **Scope:** "Falcon Container Image: Read" in the console.
   * - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
   * - **Filter fields:** `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
   * - **Sort fields:** `license`, `package_name_version`, `type`, `vulnerability_count`. Write `field`, `field.asc` or `field.desc`.
   * - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `cid`, `type`, `package_name_version`, `license`, `cveid`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. Keep `offset` + `limit` below 10,000. To read further, use `package_name_version` as the bound field. This is assumed to work. `.paginate()` does all of this for you.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /container-security/combined/packages/export/v1`
   */
  ReadPackagesCombinedExport: {
    (
      parameters?: types.ReadPackagesCombinedExportParameters,
      options?: RequestOptions,
    ): Promise<types.ReadPackagesCombinedExportResult>;
    /** Iterates over every matching record, fetching pages as they are needed. `limit` is the page size. */
    paginate(
      parameters?: types.ReadPackagesCombinedExportParameters,
      options?: PaginateOptions,
    ): Paginator<types.Package>;
  };

  /**
   * Lists the packages found in images, each with a list of its vulnerabilities.
   *
   * - **Scope:** "Falcon Container Image: Read" in the console.
   * - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
   * - **Filter fields:** `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
   * - **Sort fields:** `license`, `package_name_version`, `type`, `vulnerability_count`. Write `field`, `field.asc` or `field.desc`.
   * - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `cid`, `type`, `package_name_version`, `license`, `cveid`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. Keep `offset` + `limit` below 10,000. To read further, use `package_name_version` as the bound field. This is assumed to work. `.paginate()` does all of this for you.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /container-security/combined/packages/v1`
   */
  ReadPackagesCombined: {
    (
      parameters?: types.ReadPackagesCombinedParameters,
      options?: RequestOptions,
    ): Promise<types.ReadPackagesCombinedResult>;
    /** Iterates over every matching record, fetching pages as they are needed. `limit` is the page size. */
    paginate(parameters?: types.ReadPackagesCombinedParameters, options?: PaginateOptions): Paginator<types.Package>;
  };

  /**
   * Lists the packages found in images, with a row for each vulnerability. ReadPackagesCombined gives a row for each package instead. A filter picks whole packages: `severity:'Critical'` gives every row of a package that has a critical one, so check each row's own `severity` and `cveid` (`observed`).
   *
   * - **Scope:** "Falcon Container Image: Read" in the console.
   * - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
   * - **Filter fields:** `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
   * - **Sort fields:** `license`, `package_name_version`, `type`, `vulnerability_count`. Write `field`, `field.asc` or `field.desc`.
   * - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `cid`, `type`, `package_name_version`, `license`, `cveid`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. Keep `offset` + `limit` below 10,000. To read further, use `package_name_version` as the bound field. This is assumed to work. `.paginate()` does all of this for you.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /container-security/combined/packages/v2`
   */
  ReadPackagesCombinedV2: {
    (
      parameters?: types.ReadPackagesCombinedV2Parameters,
      options?: RequestOptions,
    ): Promise<types.ReadPackagesCombinedV2Result>;
    /** Iterates over every matching record, fetching pages as they are needed. `limit` is the page size. */
    paginate(
      parameters?: types.ReadPackagesCombinedV2Parameters,
      options?: PaginateOptions,
    ): Paginator<types.PackageV2>;
  };
}

const createPackagesMethods = (http: FetchClient<paths>, bind: Binder): PackagesMethods => ({
  /** Rank packages by use. */
  ReadPackagesByImageCount: bind.method(operations.ReadPackagesByImageCount, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Count packages with a zero-day. */
  ReadPackagesCountByZeroDay: bind.method(operations.ReadPackagesCountByZeroDay, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Rank application packages by fixable vulnerabilities. */
  ReadPackagesByFixableVulnCount: bind.pagedMethod(operations.ReadPackagesByFixableVulnCount, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Rank packages by vulnerabilities. */
  ReadPackagesByVulnCount: bind.pagedMethod(operations.ReadPackagesByVulnCount, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Export packages. */
  ReadPackagesCombinedExport: bind.pagedMethod(operations.ReadPackagesCombinedExport, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Search packages. */
  ReadPackagesCombined: bind.pagedMethod(operations.ReadPackagesCombined, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Search packages, as flat rows. */
  ReadPackagesCombinedV2: bind.pagedMethod(operations.ReadPackagesCombinedV2, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),
});

export interface ComplianceMethods {
  /**
   * Gives each cluster's passed and failed rules, and its share of compliant assets.
   *
   * - **Scope:** Not published.
   * - **Limits:** None published.
   * - **Filter fields:** `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`).
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /container-compliance/aggregates/compliance-by-clusters/v2`
   */
  extAggregateClusterAssessments(
    parameters?: types.ExtAggregateClusterAssessmentsParameters,
    options?: RequestOptions,
  ): Promise<types.ExtAggregateClusterAssessmentsResult>;

  /**
   * Gives the outcome of each rule on each image, a page of images at a time.
   *
   * - **Scope:** Not published.
   * - **Limits:** `limit` defaults to 10,000.
   * - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
   * - **Paging:** It pages by the cursor `after`, and a full page has a `limit` of 10,000. `.paginate()` does all of this for you.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /container-compliance/aggregates/compliance-by-images/v2`
   */
  extAggregateImageAssessments: {
    (
      parameters?: types.ExtAggregateImageAssessmentsParameters,
      options?: RequestOptions,
    ): Promise<types.ExtAggregateImageAssessmentsResult>;
    /** Iterates over every matching record, fetching pages as they are needed. `limit` is the page size. */
    paginate(
      parameters?: types.ExtAggregateImageAssessmentsParameters,
      options?: PaginateOptions,
    ): Paginator<types.ImageAssessment>;
  };

  /**
   * Gives, for each rule, how many containers and images passed and failed it.
   *
   * - **Scope:** Not published.
   * - **Limits:** None published.
   * - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /container-compliance/aggregates/compliance-by-rules/v2`
   */
  extAggregateRulesAssessments(
    parameters?: types.ExtAggregateRulesAssessmentsParameters,
    options?: RequestOptions,
  ): Promise<types.ExtAggregateRulesAssessmentsResult>;

  /**
   * Groups containers by the rules that they failed.
   *
   * - **Scope:** Not published.
   * - **Limits:** None published.
   * - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /container-compliance/aggregates/failed-containers-by-rules/v2`
   */
  extAggregateFailedContainersByRulesPath(
    parameters?: types.ExtAggregateFailedContainersByRulesPathParameters,
    options?: RequestOptions,
  ): Promise<types.ExtAggregateFailedContainersByRulesPathResult>;

  /**
   * Counts the containers that failed a rule, for each level of severity.
   *
   * - **Scope:** Not published.
   * - **Limits:** None published.
   * - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /container-compliance/aggregates/failed-containers-count-by-severity/v2`
   */
  extAggregateFailedContainersCountBySeverity(
    parameters?: types.ExtAggregateFailedContainersCountBySeverityParameters,
    options?: RequestOptions,
  ): Promise<types.ExtAggregateFailedContainersCountBySeverityResult>;

  /**
   * Groups images by the rules that they failed.
   *
   * - **Scope:** Not published.
   * - **Limits:** None published.
   * - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /container-compliance/aggregates/failed-images-by-rules/v2`
   */
  extAggregateFailedImagesByRulesPath(
    parameters?: types.ExtAggregateFailedImagesByRulesPathParameters,
    options?: RequestOptions,
  ): Promise<types.ExtAggregateFailedImagesByRulesPathResult>;

  /**
   * Counts the images that failed a rule, for each level of severity.
   *
   * - **Scope:** Not published.
   * - **Limits:** None published.
   * - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /container-compliance/aggregates/failed-images-count-by-severity/v2`
   */
  extAggregateFailedImagesCountBySeverity(
    parameters?: types.ExtAggregateFailedImagesCountBySeverityParameters,
    options?: RequestOptions,
  ): Promise<types.ExtAggregateFailedImagesCountBySeverityResult>;

  /**
   * Counts the rules that failed in each cluster, for each level of severity.
   *
   * - **Scope:** Not published.
   * - **Limits:** None published.
   * - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /container-compliance/aggregates/failed-rules-by-clusters/v2`
   */
  extAggregateFailedRulesByClusters(
    parameters?: types.ExtAggregateFailedRulesByClustersParameters,
    options?: RequestOptions,
  ): Promise<types.ExtAggregateFailedRulesByClustersResult>;

  /**
   * Lists the images that failed a rule, each with its failures counted by severity.
   *
   * - **Scope:** Not published.
   * - **Limits:** It cannot page, and gives every image that matches, so narrow the filter.
   * - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /container-compliance/aggregates/failed-rules-by-images/v2`
   */
  extAggregateFailedRulesByImages(
    parameters?: types.ExtAggregateFailedRulesByImagesParameters,
    options?: RequestOptions,
  ): Promise<types.ExtAggregateFailedRulesByImagesResult>;

  /**
   * Counts the rules that failed anywhere, for each level of severity.
   *
   * - **Scope:** Not published.
   * - **Limits:** None published.
   * - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /container-compliance/aggregates/failed-rules-count-by-severity/v2`
   */
  extAggregateFailedRulesCountBySeverity(
    parameters?: types.ExtAggregateFailedRulesCountBySeverityParameters,
    options?: RequestOptions,
  ): Promise<types.ExtAggregateFailedRulesCountBySeverityResult>;

  /**
   * Says of each rule whether it passed or failed, and gives the share that passed.
   *
   * - **Scope:** Not published.
   * - **Limits:** None published.
   * - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /container-compliance/aggregates/rules-by-status/v2`
   */
  extAggregateRulesByStatus(
    parameters?: types.ExtAggregateRulesByStatusParameters,
    options?: RequestOptions,
  ): Promise<types.ExtAggregateRulesByStatusResult>;
}

const createComplianceMethods = (http: FetchClient<paths>, bind: Binder): ComplianceMethods => ({
  /** Assess clusters. */
  extAggregateClusterAssessments: bind.method(operations.extAggregateClusterAssessments, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Assess images. */
  extAggregateImageAssessments: bind.pagedMethod(operations.extAggregateImageAssessments, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Assess rules. */
  extAggregateRulesAssessments: bind.method(operations.extAggregateRulesAssessments, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Count failed containers by rule. */
  extAggregateFailedContainersByRulesPath: bind.method(
    operations.extAggregateFailedContainersByRulesPath,
    ({ path, query }, init) => http.GET(path, { params: { query }, ...init }),
  ),

  /** Count failed containers by severity. */
  extAggregateFailedContainersCountBySeverity: bind.method(
    operations.extAggregateFailedContainersCountBySeverity,
    ({ path, query }, init) => http.GET(path, { params: { query }, ...init }),
  ),

  /** Count failed images by rule. */
  extAggregateFailedImagesByRulesPath: bind.method(
    operations.extAggregateFailedImagesByRulesPath,
    ({ path, query }, init) => http.GET(path, { params: { query }, ...init }),
  ),

  /** Count failed images by severity. */
  extAggregateFailedImagesCountBySeverity: bind.method(
    operations.extAggregateFailedImagesCountBySeverity,
    ({ path, query }, init) => http.GET(path, { params: { query }, ...init }),
  ),

  /** Count failed rules by cluster. */
  extAggregateFailedRulesByClusters: bind.method(
    operations.extAggregateFailedRulesByClusters,
    ({ path, query }, init) => http.GET(path, { params: { query }, ...init }),
  ),

  /** Count failed rules by image. */
  extAggregateFailedRulesByImages: bind.method(operations.extAggregateFailedRulesByImages, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Count failed rules by severity. */
  extAggregateFailedRulesCountBySeverity: bind.method(
    operations.extAggregateFailedRulesCountBySeverity,
    ({ path, query }, init) => http.GET(path, { params: { query }, ...init }),
  ),

  /** List rules by status. */
  extAggregateRulesByStatus: bind.method(operations.extAggregateRulesByStatus, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),
});

export interface ImagesMethods {
  /**
   * Counts assessed images and failed assessments over time.
   *
   * - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
   * - **Limits:** None published.
   * - **Filter fields:** `cid` (string: a CID of 32 lower-case hex digits), `registry` (string), `repository` (string).
   * - **Paging:** None.
   * - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
   *
   * `GET /container-security/aggregates/images/assessment-history/v1`
   */
  AggregateImageAssessmentHistory(
    parameters?: types.AggregateImageAssessmentHistoryParameters,
    options?: RequestOptions,
  ): Promise<types.AggregateImageAssessmentHistoryResult>;

  /**
   * Groups the matching images by their base operating system.
   *
   * - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
   * - **Limits:** None published.
   * - **Filter fields:** `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `source` (string), `tag` (string).
   * - **Paging:** None.
   * - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
   *
   * `GET /container-security/aggregates/images/count-by-os-distribution/v1`
   */
  AggregateImageCountByBaseOS(
    parameters?: types.AggregateImageCountByBaseOSParameters,
    options?: RequestOptions,
  ): Promise<types.AggregateImageCountByBaseOSResult>;

  /**
   * Groups the matching images by state. The names of the states are not published.
   *
   * - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
   * - **Limits:** None published.
   * - **Filter fields:** `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `source` (string), `tag` (string).
   * - **Paging:** None.
   * - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
   *
   * `GET /container-security/aggregates/images/count-by-state/v1`
   */
  AggregateImageCountByState(
    parameters?: types.AggregateImageCountByStateParameters,
    options?: RequestOptions,
  ): Promise<types.AggregateImageCountByStateResult>;

  /**
   * Counts the images that match a filter.
   *
   * - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
   * - **Limits:** None published.
   * - **Filter fields:** `ai_related` (boolean), `ai_vulnerability_count` (integer), `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `container_running_status` (boolean), `cps_rating` (string, such as `Low`, `Medium`, `High`, `Critical`), `crowdstrike_user` (string), `cve_id` (string: an ID such as `CVE-2099-1001`), `detection_count` (integer), `detection_name` (string), `detection_severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `include_base_image_vuln` (boolean), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `layer_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `registry` (string), `repository` (string), `source` (string), `tag` (string), `vulnerability_count` (integer), `vulnerability_severity` (string, such as `Low`, `Medium`, `High`, `Critical`). Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding's own row in the expanded export.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
   *
   * `GET /container-security/aggregates/images/count/v1`
   */
  AggregateImageCount(
    parameters?: types.AggregateImageCountParameters,
    options?: RequestOptions,
  ): Promise<types.AggregateImageCountResult>;

  /**
   * Lists assessed images, each with the totals of its packages, vulnerabilities, detections and containers.
   *
   * - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
   * - **Limits:** `limit` is 1 to 100. `limit` defaults to 100.
   * - **Filter fields:** `ai_related` (boolean), `architecture` (string), `container_id` (string), `container_running_status` (boolean), `cve_id` (string: an ID such as `CVE-2099-1001`), `detection_name` (string), `detection_severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `tag` (string), `vulnerability_severity` (string, such as `Low`, `Medium`, `High`, `Critical`). Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding's own row in the expanded export.
   * - **Sort fields:** `architecture`, `first_seen`, `highest_detection_severity`, `highest_vulnerability_severity`, `image_digest`, `image_id`, `index_digest`, `multi_arch`, `registry`, `repository`, `source`, `tag`. Write `field`, `field.asc` or `field.desc`.
   * - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `cid`, `registry`, `repository`, `tag`, `image_id`, `image_digest`, `first_seen`, `cve_id`, `package_name_version`, `detection_name`, where it has them. A `total` of 10,000 may be capped, so to count then, use AggregateImageCount. Keep `offset` + `limit` below 10,000. To read further, use `first_seen` as the bound field. This is assumed to work. `.paginate()` does all of this for you.
   * - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
   *
   * `GET /container-security/combined/image-assessment/images/v1`
   */
  GetCombinedImages: {
    (parameters?: types.GetCombinedImagesParameters, options?: RequestOptions): Promise<types.GetCombinedImagesResult>;
    /** Iterates over every matching record, fetching pages as they are needed. `limit` is the page size. */
    paginate(parameters?: types.GetCombinedImagesParameters, options?: PaginateOptions): Paginator<types.Image>;
  };

  /**
   * Gives the images that have the most vulnerabilities. It does not page.
   *
   * - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
   * - **Limits:** The vendor's SDKs put the largest `limit` at 100.
   * - **Filter fields:** `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `source` (string), `tag` (string).
   * - **Paging:** None.
   * - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
   *
   * `GET /container-security/combined/images/by-vulnerability-count/v1`
   */
  CombinedImageByVulnerabilityCount(
    parameters?: types.CombinedImageByVulnerabilityCountParameters,
    options?: RequestOptions,
  ): Promise<types.CombinedImageByVulnerabilityCountResult>;

  /**
   * Lists images with their origin, size and base image, and on request their configuration.
   *
   * - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
   * - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
   * - **Filter fields:** `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `source` (string), `tag` (string).
   * - **Sort fields:** Not published. Write `field`, `field.asc` or `field.desc`.
   * - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `cid`, `registry`, `repository`, `tag`, `image_id`, `digest`, where it has them. A `total` of 10,000 may be capped, so to count then, use AggregateImageCount. Keep `offset` + `limit` below 10,000. To read further, use `first_seen` as the span field. This is assumed to work. `.paginate()` does all of this for you.
   * - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
   *
   * `GET /container-security/combined/images/detail/v1`
   */
  CombinedImageDetail: {
    (
      parameters?: types.CombinedImageDetailParameters,
      options?: RequestOptions,
    ): Promise<types.CombinedImageDetailResult>;
    /** Iterates over every matching record, fetching pages as they are needed. `limit` is the page size. */
    paginate(parameters?: types.CombinedImageDetailParameters, options?: PaginateOptions): Paginator<types.ImageDetail>;
  };

  /**
   * Lists images as flat rows, and on request their vulnerabilities and detections.
   *
   * - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
   * - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
   * - **Filter fields:** `ai_related` (boolean), `ai_vulnerability_count` (integer), `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `container_running_status` (boolean), `cps_rating` (string, such as `Low`, `Medium`, `High`, `Critical`), `crowdstrike_user` (string), `cve_id` (string: an ID such as `CVE-2099-1001`), `detection_count` (integer), `detection_name` (string), `detection_severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `include_base_image_vuln` (boolean), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `layer_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `registry` (string), `repository` (string), `source` (string), `tag` (string), `vulnerability_count` (integer), `vulnerability_severity` (string, such as `Low`, `Medium`, `High`, `Critical`). Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding's own row in the expanded export.
   * - **Sort fields:** `ai_vulnerabilities`, `architecture`, `base_os`, `cid`, `detections`, `firstScanned`, `first_seen`, `highest_detection_severity`, `highest_cps_current_rating`, `highest_vulnerability_severity`, `image_digest`, `image_id`, `index_digest`, `last_seen`, `layers_with_vulnerabilities`, `multi_arch`, `packages`, `registry`, `repository`, `source`, `tag`, `vulnerabilities`. Write `field`, `field.asc` or `field.desc`.
   * - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `cid`, `registry`, `repository`, `tag`, `image_id`, `image_digest`, `first_seen`, `cve_id`, `package_name_version`, `detection_name`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. Keep `offset` + `limit` below 10,000. To read further, use `first_seen` as the bound field. This is assumed to work. `.paginate()` does all of this for you.
   * - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
   *
   * `GET /container-security/combined/images/export/v1`
   */
  ReadCombinedImagesExport: {
    (
      parameters?: types.ReadCombinedImagesExportParameters,
      options?: RequestOptions,
    ): Promise<types.ReadCombinedImagesExportResult>;
    /** Iterates over every matching record, fetching pages as they are needed. `limit` is the page size. */
    paginate(
      parameters?: types.ReadCombinedImagesExportParameters,
      options?: PaginateOptions,
    ): Paginator<types.ImageExportRow>;
  };

  /**
   * Counts one image's detections, runtime detections, policies and vulnerabilities. No parameter is documented as required, but the vendor's SDKs require `cid`, `registry`, `repository` and `tag`, so give all four.
   *
   * - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
   * - **Limits:** Give `image_digest`, or `repository` with `tag`. With less, the reply may be a sum over many.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
   *
   * `GET /container-security/combined/images/issues-summary/v1`
   */
  CombinedImageIssuesSummary(
    parameters?: types.CombinedImageIssuesSummaryParameters,
    options?: RequestOptions,
  ): Promise<types.CombinedImageIssuesSummaryResult>;

  /**
   * Counts one image's vulnerabilities by severity and by kind of package. No parameter is documented as required, but the vendor's SDKs require `cid`, `registry`, `repository` and `tag`, so give all four.
   *
   * - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
   * - **Limits:** Give `image_digest`, or `repository` with `tag`. With less, the reply may be a sum over many.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
   *
   * `GET /container-security/combined/images/vulnerabilities-summary/v1`
   */
  CombinedImageVulnerabilitySummary(
    parameters?: types.CombinedImageVulnerabilitySummaryParameters,
    options?: RequestOptions,
  ): Promise<types.CombinedImageVulnerabilitySummaryResult>;

  /**
   * Lists the images that are registered as bases for others.
   *
   * - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
   * - **Limits:** The vendor's SDKs say that it gives at most 100 records and cannot page. If you get 100, there may be more, so narrow the filter.
   * - **Filter fields:** `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `registry` (string), `repository` (string), `tag` (string).
   * - **Paging:** None.
   * - **Evidence:** The HTTP method is in the API reference. The reply's fields are our inference: no SDK declares them, and we have not seen a real reply.
   *
   * `GET /container-security/combined/base-images/v1`
   */
  CombinedBaseImages(
    parameters?: types.CombinedBaseImagesParameters,
    options?: RequestOptions,
  ): Promise<types.CombinedBaseImagesResult>;

  /**
   * Marks images as bases, so that their vulnerabilities can be told from those of the images built on them.
   *
   * - **Scope:** `svc-container-image:write`, called "Falcon Container Image: Write" in the console.
   * - **Limits:** None published.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method is in the API reference. The reply's fields are our inference: no SDK declares them, and we have not seen a real reply.
   *
   * `POST /container-security/entities/base-images/v1`
   */
  CreateBaseImagesEntities(
    parameters: types.CreateBaseImagesEntitiesParameters,
    options?: RequestOptions,
  ): Promise<types.CreateBaseImagesEntitiesResult>;

  /**
   * Takes images off the list of base images.
   *
   * - **Scope:** `svc-container-image:write`, called "Falcon Container Image: Write" in the console.
   * - **Limits:** None published.
   * - **Paging:** None.
   * - **Evidence:** The HTTP method is in the API reference. The reply's fields are our inference: no SDK declares them, and we have not seen a real reply.
   *
   * `DELETE /container-security/entities/base-images/v1`
   */
  DeleteBaseImages(
    parameters: types.DeleteBaseImagesParameters,
    options?: RequestOptions,
  ): Promise<types.DeleteBaseImagesResult>;
}

const createImagesMethods = (http: FetchClient<paths>, bind: Binder): ImagesMethods => ({
  /** Get the history of assessments. */
  AggregateImageAssessmentHistory: bind.method(operations.AggregateImageAssessmentHistory, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Count images by operating system. */
  AggregateImageCountByBaseOS: bind.method(operations.AggregateImageCountByBaseOS, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Count images by state. */
  AggregateImageCountByState: bind.method(operations.AggregateImageCountByState, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Count images. */
  AggregateImageCount: bind.method(operations.AggregateImageCount, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Search images. */
  GetCombinedImages: bind.pagedMethod(operations.GetCombinedImages, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Rank images by vulnerabilities. */
  CombinedImageByVulnerabilityCount: bind.method(
    operations.CombinedImageByVulnerabilityCount,
    ({ path, query }, init) => http.GET(path, { params: { query }, ...init }),
  ),

  /** Get images in detail. */
  CombinedImageDetail: bind.pagedMethod(operations.CombinedImageDetail, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Export images. */
  ReadCombinedImagesExport: bind.pagedMethod(operations.ReadCombinedImagesExport, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Summarise an image's issues. */
  CombinedImageIssuesSummary: bind.method(operations.CombinedImageIssuesSummary, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Summarise an image's vulnerabilities. */
  CombinedImageVulnerabilitySummary: bind.method(
    operations.CombinedImageVulnerabilitySummary,
    ({ path, query }, init) => http.GET(path, { params: { query }, ...init }),
  ),

  /** List base images. */
  CombinedBaseImages: bind.method(operations.CombinedBaseImages, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Register base images. */
  CreateBaseImagesEntities: bind.method(operations.CreateBaseImagesEntities, ({ path, body }, init) =>
    http.POST(path, { body, ...init }),
  ),

  /** Remove base images. */
  DeleteBaseImages: bind.method(operations.DeleteBaseImages, ({ path, query }, init) =>
    http.DELETE(path, { params: { query }, querySerializer: { array: { style: "form", explode: false } }, ...init }),
  ),
});

export interface AlertsMethods {
  /**
   * Counts the matching container alerts for each severity.
   *
   * - **Scope:** "Falcon Container Image: Read" in the console.
   * - **Limits:** None published.
   * - **Filter fields:** `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `last_seen` (date).
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /container-security/aggregates/container-alerts/count-by-severity/v1`
   */
  ReadContainerAlertsCountBySeverity(
    parameters?: types.ReadContainerAlertsCountBySeverityParameters,
    options?: RequestOptions,
  ): Promise<types.ReadContainerAlertsCountBySeverityResult>;

  /**
   * Counts the container alerts that match a filter.
   *
   * - **Scope:** "Falcon Container Image: Read" in the console.
   * - **Limits:** None published.
   * - **Filter fields:** `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `last_seen` (date).
   * - **Paging:** None.
   * - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /container-security/aggregates/container-alerts/count/v1`
   */
  ReadContainerAlertsCount(
    parameters?: types.ReadContainerAlertsCountParameters,
    options?: RequestOptions,
  ): Promise<types.ReadContainerAlertsCountResult>;

  /**
   * Lists container alerts, each with the containers that it affects.
   *
   * - **Scope:** "Falcon Container Image: Read" in the console.
   * - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
   * - **Filter fields:** `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `last_seen` (date), `name` (string), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`).
   * - **Sort fields:** Not published. Write `field`, `field.asc` or `field.desc`.
   * - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by its whole value, whatever the order of any list in it. A `total` of 10,000 may be capped, so to count then, use ReadContainerAlertsCountBySeverity. Keep `offset` + `limit` below 10,000. To read further, use `last_seen` as the span field. This is assumed to work. `.paginate()` does all of this for you.
   * - **Evidence:** The HTTP method comes from the vendor's SDKs. The reply follows a real one that someone published.
   *
   * `GET /container-security/combined/container-alerts/v1`
   */
  SearchAndReadContainerAlerts: {
    (
      parameters?: types.SearchAndReadContainerAlertsParameters,
      options?: RequestOptions,
    ): Promise<types.SearchAndReadContainerAlertsResult>;
    /** Iterates over every matching record, fetching pages as they are needed. `limit` is the page size. */
    paginate(
      parameters?: types.SearchAndReadContainerAlertsParameters,
      options?: PaginateOptions,
    ): Paginator<types.ContainerAlert>;
  };
}

const createAlertsMethods = (http: FetchClient<paths>, bind: Binder): AlertsMethods => ({
  /** Count alerts by severity. */
  ReadContainerAlertsCountBySeverity: bind.method(
    operations.ReadContainerAlertsCountBySeverity,
    ({ path, query }, init) => http.GET(path, { params: { query }, ...init }),
  ),

  /** Count alerts. */
  ReadContainerAlertsCount: bind.method(operations.ReadContainerAlertsCount, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Search alerts. */
  SearchAndReadContainerAlerts: bind.pagedMethod(operations.SearchAndReadContainerAlerts, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),
});

export interface ChildrenMethods {
  /**
   * Lists the children of the customer that is logged in. getChildrenV2 gives their names.
   *
   * - **Scope:** "Flight Control: Read" in the console.
   * - **Limits:** `limit` defaults to 10. The vendor's SDKs put the largest `limit` at 5,000.
   * - **Filter fields:** `cid` (string: a CID of 32 lower-case hex digits).
   * - **Sort fields:** `last_modified_timestamp`. Write `field`, `field|asc` or `field|desc`.
   * - **Paging:** It pages by `offset`, and a full page has a `limit` of 500. A record is its own identity. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. `.paginate()` does all of this for you.
   * - **Evidence:** The API reference does not have this operation. The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `GET /mssp/queries/children/v1`
   */
  queryChildren: {
    (parameters?: types.QueryChildrenParameters, options?: RequestOptions): Promise<types.QueryChildrenResult>;
    /** Iterates over every matching record, fetching pages as they are needed. `limit` is the page size. */
    paginate(parameters?: types.QueryChildrenParameters, options?: PaginateOptions): Paginator<string>;
  };

  /**
   * Gives the name and status of each of these children. It uses POST but changes nothing.
   *
   * - **Scope:** "Flight Control: Read" in the console.
   * - **Limits:** None published.
   * - **Paging:** None.
   * - **Evidence:** The API reference does not have this operation. The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
   *
   * `POST /mssp/entities/children/GET/v2`
   */
  getChildrenV2(
    parameters: types.GetChildrenV2Parameters,
    options?: RequestOptions,
  ): Promise<types.GetChildrenV2Result>;
}

const createChildrenMethods = (http: FetchClient<paths>, bind: Binder): ChildrenMethods => ({
  /** List the CIDs of child customers. */
  queryChildren: bind.pagedMethod(operations.queryChildren, ({ path, query }, init) =>
    http.GET(path, { params: { query }, ...init }),
  ),

  /** Get child customers. */
  getChildrenV2: bind.method(operations.getChildrenV2, ({ path, body }, init) => http.POST(path, { body, ...init })),
});

export interface Groups {
  /** Create, find, rename and delete users, and reset their credentials. */
  readonly users: UsersMethods;
  /** List roles, and grant them to users or revoke them. */
  readonly roles: RolesMethods;
  /** Search and rank the software packages found in container images. */
  readonly packages: PackagesMethods;
  /** Results against a compliance framework, by cluster, image, rule, severity or status. The group's old name, Compliance Assessments, remains available. */
  readonly compliance: ComplianceMethods;
  /** The old name of `compliance`. */
  readonly complianceAssessments: ComplianceMethods;
  /** The image inventory, its counts and summaries, and base images. */
  readonly images: ImagesMethods;
  /** Count and search alerts from running containers. */
  readonly alerts: AlertsMethods;
  /** List a parent's child customers. The API reference does not cover these two calls, and a customer with no children may be unable to give a key their scope. */
  readonly children: ChildrenMethods;
}

export function createGroups(http: FetchClient<paths>, bind: Binder): Groups {
  const users = createUsersMethods(http, bind);
  const roles = createRolesMethods(http, bind);
  const packages = createPackagesMethods(http, bind);
  const compliance = createComplianceMethods(http, bind);
  const images = createImagesMethods(http, bind);
  const alerts = createAlertsMethods(http, bind);
  const children = createChildrenMethods(http, bind);
  return { users, roles, packages, compliance, complianceAssessments: compliance, images, alerts, children };
}
