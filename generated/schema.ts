// Written by `npm run generate`. Do not edit: change openapi/ or scripts/generate/.

export interface paths {
  "/user-management/aggregates/users/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Aggregate users
     * @description Counts and groups users. It uses POST but changes nothing.
     *
     *     - **Scope:** "User management: Read" in the console.
     *     - **Limits:** At most 3 `sub_aggregates` in a request, counted at every depth.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    post: operations["aggregateUsersV1"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user-management/queries/users/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Search for user IDs
     * @description Finds the IDs of the users who match a filter. retrieveUsersGETV1 gives their records. A parent's list can include its children's users, so keep each record's `cid` for any call about that user's roles.
     *
     *     - **Scope:** "User management: Read" in the console.
     *     - **Limits:** `limit` is at most 500.
     *     - **Filter fields:** `assigned_cids` (string: a CID of 32 lower-case hex digits), `cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cids` (string: a CID of 32 lower-case hex digits), `factors` (string), `first_name` (string), `has_temporary_roles` (boolean), `last_name` (string), `name` (string), `non_ancestor_assigned_cids` (string: a CID of 32 lower-case hex digits), `status` (string, such as `active`), `temporarily_assigned_cids` (string: a CID of 32 lower-case hex digits), `uid` (string), `uuid` (string). `factors` is MFA, so `factors:null` finds the users who have none.
     *     - **Sort fields:** `cid_name`, `created_at`, `first_name`, `has_temporary_roles`, `last_login_at`, `last_name`, `name`, `status`, `temporarily_assigned_cids`, `uid`. Write `field`, `field|asc` or `field|desc`.
     *     - **Paging:** It pages by `offset`, and a full page has a `limit` of 500. A record is its own identity. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. `.paginate()` does all of this for you.
     *     - **Evidence:** The HTTP method comes from the vendor's SDKs. The reply follows a real one that someone published.
     */
    get: operations["queryUserV1"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user-management/entities/users/GET/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Get users
     * @description Gives the name, username and customer of each user, in no fixed order. It uses POST but changes nothing.
     *
     *     - **Scope:** "User management: Read" in the console.
     *     - **Limits:** The vendor's SDKs allow at most 5,000 IDs at a time.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method comes from the vendor's SDKs. The reply follows a real one that someone published.
     */
    post: operations["retrieveUsersGETV1"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user-management/entities/users/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Create a user
     * @description Creates a user in the current customer or in one that it manages. The user has no roles until userRolesActionV1 grants some.
     *
     *     - **Scope:** "User management: Write" in the console.
     *     - **Limits:** None published.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    post: operations["createUserV1"];
    /**
     * Delete a user
     * @description Deletes a user of the current customer or of one that it manages. This cannot be undone.
     *
     *     - **Scope:** "User management: Write" in the console.
     *     - **Limits:** None published.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    delete: operations["deleteUserV1"];
    options?: never;
    head?: never;
    /**
     * Rename a user
     * @description Changes the first and last name of a user in the current customer or in one that it manages.
     *
     *     - **Scope:** "User management: Write" in the console.
     *     - **Limits:** None published.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    patch: operations["updateUserV1"];
    trace?: never;
  };
  "/user-management/entities/user-actions/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Reset passwords or second factors
     * @description Resets the password or the two-factor authentication of each listed user.
     *
     *     - **Scope:** "User management: Write" in the console.
     *     - **Limits:** None published.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    post: operations["userActionV1"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/users/entities/users/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get users (older)
     * @description Gives users of the current customer by ID. The newer operation is retrieveUsersGETV1.
     *
     *     - **Scope:** "User management: Read" in the console.
     *     - **Limits:** None published.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["RetrieveUser"];
    put?: never;
    /**
     * Create a user (older)
     * @description Creates a user in the current customer. GrantUserRoleIds then gives the user roles. The newer operation is createUserV1.
     *
     *     - **Scope:** "User management: Write" in the console.
     *     - **Limits:** None published.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    post: operations["CreateUser"];
    /**
     * Delete a user (older)
     * @description Deletes a user of the current customer. This cannot be undone. The newer operation is deleteUserV1.
     *
     *     - **Scope:** "User management: Write" in the console.
     *     - **Limits:** None published.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    delete: operations["DeleteUser"];
    options?: never;
    head?: never;
    /**
     * Rename a user (older)
     * @description Changes the first or last name of a user of the current customer. The newer operation is updateUserV1.
     *
     *     - **Scope:** "User management: Write" in the console.
     *     - **Limits:** None published.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    patch: operations["UpdateUser"];
    trace?: never;
  };
  "/users/queries/emails-by-cid/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List usernames (older)
     * @description Lists the username of every user of the current customer. The newer way is queryUserV1, then retrieveUsersGETV1.
     *
     *     - **Scope:** "User management: Read" in the console.
     *     - **Limits:** None published.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["RetrieveEmailsByCID"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/users/queries/user-uuids-by-cid/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List user IDs (older)
     * @description Lists the ID of every user of the current customer. The newer operation is queryUserV1.
     *
     *     - **Scope:** "User management: Read" in the console.
     *     - **Limits:** None published.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["RetrieveUserUUIDsByCID"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/users/queries/user-uuids-by-email/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Find user IDs by username (older)
     * @description Gives the ID that belongs to each username. The newer operation is queryUserV1, with a filter on `uid`.
     *
     *     - **Scope:** "User management: Read" in the console.
     *     - **Limits:** None published.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["RetrieveUserUUID"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user-management/combined/user-roles/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List a user's grants
     * @description Lists the roles that a user holds in one customer, directly or through multi-tenant management. Pass the user's own `cid`, and ask again for each child: without it, you see only the roles in your own customer. A new grant can take more than 30 seconds to show. The vendor has deprecated this in favour of CombinedUserRolesV2.
     *
     *     - **Scope:** "User management: Read" in the console.
     *     - **Limits:** `limit` is at most 500. `limit` defaults to 100.
     *     - **Filter fields:** `expires_at` (date), `role_id` (string), `role_name` (string).
     *     - **Sort fields:** `cid`, `expires_at`, `role_name`, `type`, `user_uuid`. Write `field`, `field|asc` or `field|desc`.
     *     - **Paging:** It pages by `offset`, and a full page has a `limit` of 500. A record is identified by `uuid`, `cid`, `role_id`, `grant_type`, `parent_cid`, `cid_group_id`, `user_group_id`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. `.paginate()` does all of this for you.
     *     - **Evidence:** The HTTP method comes from the vendor's SDKs. The reply follows a real one that someone published.
     */
    get: operations["combinedUserRolesV1"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user-management/combined/user-roles/v2": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List a user's grants, with their expiry
     * @description Lists the roles that a user holds in one customer, directly or through multi-tenant management, and says when each temporary one ends. Pass the user's own `cid`, and ask again for each child: without it, you see only the roles in your own customer.
     *
     *     - **Scope:** "User management: Read" in the console.
     *     - **Limits:** `limit` is at most 500. `limit` defaults to 100.
     *     - **Filter fields:** `expires_at` (date), `role_id` (string), `role_name` (string).
     *     - **Sort fields:** `cid`, `expires_at`, `role_name`, `type`, `user_uuid`. Write `field`, `field|asc` or `field|desc`.
     *     - **Paging:** It pages by `offset`, and a full page has a `limit` of 500. A record is identified by `uuid`, `cid`, `role_id`, `grant_type`, `parent_cid`, `cid_group_id`, `user_group_id`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. `.paginate()` does all of this for you.
     *     - **Evidence:** The API reference does not have this operation. The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["CombinedUserRolesV2"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user-management/queries/roles/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the role IDs that can be granted
     * @description Lists the roles that are available in a customer, or that could be granted to one user there. For the roles that a user holds, use CombinedUserRolesV2.
     *
     *     - **Scope:** "User management: Read" in the console.
     *     - **Limits:** None published.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["queriesRolesV1"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user-management/entities/roles/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get roles
     * @description Describes roles of the current customer or of one that it manages. The vendor has deprecated this in favour of entitiesRolesGETV2.
     *
     *     - **Scope:** "User management: Read" in the console.
     *     - **Limits:** None published.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["entitiesRolesV1"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user-management/entities/roles/GET/v2": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Get many roles
     * @description Describes roles of the current customer or of one that it manages, and takes their IDs in the body. It uses POST but changes nothing.
     *
     *     - **Scope:** "User management: Read" in the console.
     *     - **Limits:** The vendor's SDKs allow at most 5,000 IDs at a time.
     *     - **Paging:** None.
     *     - **Evidence:** The API reference does not have this operation. The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    post: operations["entitiesRolesGETV2"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user-management/entities/user-role-actions/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Grant or revoke roles
     * @description Gives a user roles in a customer, or takes them away. A change is all or nothing. A custom role goes only to users of the customer that owns it (`observed`).
     *
     *     - **Scope:** "User management: Write" in the console.
     *     - **Limits:** The vendor sends at most 100 roles in one change (`sdk`). A temporary grant may have to last from an hour to seven days (`assumed`).
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    post: operations["userRolesActionV1"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user-roles/entities/user-roles/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get roles (older)
     * @description Describes roles of the current customer. The newer operation is entitiesRolesV1.
     *
     *     - **Scope:** "User management: Read" in the console.
     *     - **Limits:** None published.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["GetRoles"];
    put?: never;
    /**
     * Grant roles (older)
     * @description Gives a user roles in the current customer. The newer operation is userRolesActionV1.
     *
     *     - **Scope:** "User management: Write" in the console.
     *     - **Limits:** None published.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    post: operations["GrantUserRoleIds"];
    /**
     * Revoke roles (older)
     * @description Takes roles in the current customer away from a user. The newer operation is userRolesActionV1.
     *
     *     - **Scope:** "User management: Write" in the console.
     *     - **Limits:** None published.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    delete: operations["RevokeUserRoleIds"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user-roles/queries/user-role-ids-by-cid/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List role IDs (older)
     * @description Lists the roles that are available in the current customer. The newer operation is queriesRolesV1.
     *
     *     - **Scope:** "User management: Read" in the console.
     *     - **Limits:** None published.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["GetAvailableRoleIds"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user-roles/queries/user-role-ids-by-user-uuid/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List a user's role IDs (older)
     * @description Lists the roles that a user holds in the current customer. The newer operation is combinedUserRolesV1.
     *
     *     - **Scope:** "User management: Read" in the console.
     *     - **Limits:** None published.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["GetUserRoleIds"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-security/aggregates/packages/by-image-count/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Rank packages by use
     * @description Gives the packages that the most images hold, each with its number of images.
     *
     *     - **Scope:** "Falcon Container Image: Read" in the console.
     *     - **Limits:** `limit` defaults to 5. The vendor's SDKs put the largest `limit` at 100.
     *     - **Filter fields:** `ai_related` (boolean), `cveid` (string: an ID such as `CVE-2099-1001`), `running_images` (boolean or integer), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer).
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["ReadPackagesByImageCount"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-security/aggregates/packages/count-by-zero-day/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Count packages with a zero-day
     * @description Counts the packages that a zero-day vulnerability affects.
     *
     *     - **Scope:** "Falcon Container Image: Read" in the console.
     *     - **Limits:** None published.
     *     - **Filter fields:** `cid` (string: a CID of 32 lower-case hex digits).
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["ReadPackagesCountByZeroDay"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-security/combined/packages/app-by-fixable-vulnerability-count/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Rank application packages by fixable vulnerabilities
     * @description Lists application packages, starting with those that have the most vulnerabilities for which a fix exists.
     *
     *     - **Scope:** "Falcon Container Image: Read" in the console.
     *     - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
     *     - **Filter fields:** `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
     *     - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `package`, `version`, `packages_type`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. Keep `offset` + `limit` below 10,000. To read further, narrow the filter. `.paginate()` does all of this for you.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["ReadPackagesByFixableVulnCount"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-security/combined/packages/by-vulnerability-count/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Rank packages by vulnerabilities
     * @description Lists packages, starting with those that have the most vulnerabilities.
     *
     *     - **Scope:** "Falcon Container Image: Read" in the console.
     *     - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
     *     - **Filter fields:** `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
     *     - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `package`, `version`, `packages_type`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. Keep `offset` + `limit` below 10,000. To read further, narrow the filter. `.paginate()` does all of this for you.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["ReadPackagesByVulnCount"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-security/combined/packages/export/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Export packages
     * @description Lists packages with their vulnerabilities, for export.
     *
     *     - **Scope:** "Falcon Container Image: Read" in the console.
     *     - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
     *     - **Filter fields:** `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
     *     - **Sort fields:** `license`, `package_name_version`, `type`, `vulnerability_count`. Write `field`, `field.asc` or `field.desc`.
     *     - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `cid`, `type`, `package_name_version`, `license`, `cveid`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. Keep `offset` + `limit` below 10,000. To read further, use `package_name_version` as the bound field. This is assumed to work. `.paginate()` does all of this for you.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["ReadPackagesCombinedExport"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-security/combined/packages/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Search packages
     * @description Lists the packages found in images, each with a list of its vulnerabilities.
     *
     *     - **Scope:** "Falcon Container Image: Read" in the console.
     *     - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
     *     - **Filter fields:** `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
     *     - **Sort fields:** `license`, `package_name_version`, `type`, `vulnerability_count`. Write `field`, `field.asc` or `field.desc`.
     *     - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `cid`, `type`, `package_name_version`, `license`, `cveid`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. Keep `offset` + `limit` below 10,000. To read further, use `package_name_version` as the bound field. This is assumed to work. `.paginate()` does all of this for you.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["ReadPackagesCombined"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-security/combined/packages/v2": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Search packages, as flat rows
     * @description Lists the packages found in images, with a row for each vulnerability. ReadPackagesCombined gives a row for each package instead. A filter picks whole packages: `severity:'Critical'` gives every row of a package that has a critical one, so check each row's own `severity` and `cveid` (`observed`).
     *
     *     - **Scope:** "Falcon Container Image: Read" in the console.
     *     - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
     *     - **Filter fields:** `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
     *     - **Sort fields:** `license`, `package_name_version`, `type`, `vulnerability_count`. Write `field`, `field.asc` or `field.desc`.
     *     - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `cid`, `type`, `package_name_version`, `license`, `cveid`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. Keep `offset` + `limit` below 10,000. To read further, use `package_name_version` as the bound field. This is assumed to work. `.paginate()` does all of this for you.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["ReadPackagesCombinedV2"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-compliance/aggregates/compliance-by-clusters/v2": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Assess clusters
     * @description Gives each cluster's passed and failed rules, and its share of compliant assets.
     *
     *     - **Scope:** Not published.
     *     - **Limits:** None published.
     *     - **Filter fields:** `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`).
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["extAggregateClusterAssessments"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-compliance/aggregates/compliance-by-images/v2": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Assess images
     * @description Gives the outcome of each rule on each image, a page of images at a time.
     *
     *     - **Scope:** Not published.
     *     - **Limits:** `limit` defaults to 10,000.
     *     - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
     *     - **Paging:** It pages by the cursor `after`, and a full page has a `limit` of 10,000. `.paginate()` does all of this for you.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["extAggregateImageAssessments"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-compliance/aggregates/compliance-by-rules/v2": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Assess rules
     * @description Gives, for each rule, how many containers and images passed and failed it.
     *
     *     - **Scope:** Not published.
     *     - **Limits:** None published.
     *     - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["extAggregateRulesAssessments"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-compliance/aggregates/failed-containers-by-rules/v2": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Count failed containers by rule
     * @description Groups containers by the rules that they failed.
     *
     *     - **Scope:** Not published.
     *     - **Limits:** None published.
     *     - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["extAggregateFailedContainersByRulesPath"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-compliance/aggregates/failed-containers-count-by-severity/v2": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Count failed containers by severity
     * @description Counts the containers that failed a rule, for each level of severity.
     *
     *     - **Scope:** Not published.
     *     - **Limits:** None published.
     *     - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["extAggregateFailedContainersCountBySeverity"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-compliance/aggregates/failed-images-by-rules/v2": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Count failed images by rule
     * @description Groups images by the rules that they failed.
     *
     *     - **Scope:** Not published.
     *     - **Limits:** None published.
     *     - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["extAggregateFailedImagesByRulesPath"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-compliance/aggregates/failed-images-count-by-severity/v2": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Count failed images by severity
     * @description Counts the images that failed a rule, for each level of severity.
     *
     *     - **Scope:** Not published.
     *     - **Limits:** None published.
     *     - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["extAggregateFailedImagesCountBySeverity"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-compliance/aggregates/failed-rules-by-clusters/v2": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Count failed rules by cluster
     * @description Counts the rules that failed in each cluster, for each level of severity.
     *
     *     - **Scope:** Not published.
     *     - **Limits:** None published.
     *     - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["extAggregateFailedRulesByClusters"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-compliance/aggregates/failed-rules-by-images/v2": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Count failed rules by image
     * @description Lists the images that failed a rule, each with its failures counted by severity.
     *
     *     - **Scope:** Not published.
     *     - **Limits:** It cannot page, and gives every image that matches, so narrow the filter.
     *     - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["extAggregateFailedRulesByImages"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-compliance/aggregates/failed-rules-count-by-severity/v2": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Count failed rules by severity
     * @description Counts the rules that failed anywhere, for each level of severity.
     *
     *     - **Scope:** Not published.
     *     - **Limits:** None published.
     *     - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["extAggregateFailedRulesCountBySeverity"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-compliance/aggregates/rules-by-status/v2": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List rules by status
     * @description Says of each rule whether it passed or failed, and gives the share that passed.
     *
     *     - **Scope:** Not published.
     *     - **Limits:** None published.
     *     - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["extAggregateRulesByStatus"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-security/aggregates/images/assessment-history/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get the history of assessments
     * @description Counts assessed images and failed assessments over time.
     *
     *     - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
     *     - **Limits:** None published.
     *     - **Filter fields:** `cid` (string: a CID of 32 lower-case hex digits), `registry` (string), `repository` (string).
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
     */
    get: operations["AggregateImageAssessmentHistory"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-security/aggregates/images/count-by-os-distribution/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Count images by operating system
     * @description Groups the matching images by their base operating system.
     *
     *     - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
     *     - **Limits:** None published.
     *     - **Filter fields:** `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `source` (string), `tag` (string).
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
     */
    get: operations["AggregateImageCountByBaseOS"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-security/aggregates/images/count-by-state/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Count images by state
     * @description Groups the matching images by state. The names of the states are not published.
     *
     *     - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
     *     - **Limits:** None published.
     *     - **Filter fields:** `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `source` (string), `tag` (string).
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
     */
    get: operations["AggregateImageCountByState"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-security/aggregates/images/count/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Count images
     * @description Counts the images that match a filter.
     *
     *     - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
     *     - **Limits:** None published.
     *     - **Filter fields:** `ai_related` (boolean), `ai_vulnerability_count` (integer), `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `container_running_status` (boolean), `cps_rating` (string, such as `Low`, `Medium`, `High`, `Critical`), `crowdstrike_user` (string), `cve_id` (string: an ID such as `CVE-2099-1001`), `detection_count` (integer), `detection_name` (string), `detection_severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `include_base_image_vuln` (boolean), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `layer_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `registry` (string), `repository` (string), `source` (string), `tag` (string), `vulnerability_count` (integer), `vulnerability_severity` (string, such as `Low`, `Medium`, `High`, `Critical`). Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding's own row in the expanded export.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
     */
    get: operations["AggregateImageCount"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-security/combined/image-assessment/images/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Search images
     * @description Lists assessed images, each with the totals of its packages, vulnerabilities, detections and containers.
     *
     *     - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
     *     - **Limits:** `limit` is 1 to 100. `limit` defaults to 100.
     *     - **Filter fields:** `ai_related` (boolean), `architecture` (string), `container_id` (string), `container_running_status` (boolean), `cve_id` (string: an ID such as `CVE-2099-1001`), `detection_name` (string), `detection_severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `tag` (string), `vulnerability_severity` (string, such as `Low`, `Medium`, `High`, `Critical`). Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding's own row in the expanded export.
     *     - **Sort fields:** `architecture`, `first_seen`, `highest_detection_severity`, `highest_vulnerability_severity`, `image_digest`, `image_id`, `index_digest`, `multi_arch`, `registry`, `repository`, `source`, `tag`. Write `field`, `field.asc` or `field.desc`.
     *     - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `cid`, `registry`, `repository`, `tag`, `image_id`, `image_digest`, `first_seen`, `cve_id`, `package_name_version`, `detection_name`, where it has them. A `total` of 10,000 may be capped, so to count then, use AggregateImageCount. Keep `offset` + `limit` below 10,000. To read further, use `first_seen` as the bound field. This is assumed to work. `.paginate()` does all of this for you.
     *     - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
     */
    get: operations["GetCombinedImages"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-security/combined/images/by-vulnerability-count/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Rank images by vulnerabilities
     * @description Gives the images that have the most vulnerabilities. It does not page.
     *
     *     - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
     *     - **Limits:** The vendor's SDKs put the largest `limit` at 100.
     *     - **Filter fields:** `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `source` (string), `tag` (string).
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
     */
    get: operations["CombinedImageByVulnerabilityCount"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-security/combined/images/detail/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Get images in detail
     * @description Lists images with their origin, size and base image, and on request their configuration.
     *
     *     - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
     *     - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
     *     - **Filter fields:** `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `source` (string), `tag` (string).
     *     - **Sort fields:** Not published. Write `field`, `field.asc` or `field.desc`.
     *     - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `cid`, `registry`, `repository`, `tag`, `image_id`, `digest`, where it has them. A `total` of 10,000 may be capped, so to count then, use AggregateImageCount. Keep `offset` + `limit` below 10,000. To read further, use `first_seen` as the span field. This is assumed to work. `.paginate()` does all of this for you.
     *     - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
     */
    get: operations["CombinedImageDetail"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-security/combined/images/export/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Export images
     * @description Lists images as flat rows, and on request their vulnerabilities and detections.
     *
     *     - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
     *     - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
     *     - **Filter fields:** `ai_related` (boolean), `ai_vulnerability_count` (integer), `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `container_running_status` (boolean), `cps_rating` (string, such as `Low`, `Medium`, `High`, `Critical`), `crowdstrike_user` (string), `cve_id` (string: an ID such as `CVE-2099-1001`), `detection_count` (integer), `detection_name` (string), `detection_severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `include_base_image_vuln` (boolean), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `layer_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `registry` (string), `repository` (string), `source` (string), `tag` (string), `vulnerability_count` (integer), `vulnerability_severity` (string, such as `Low`, `Medium`, `High`, `Critical`). Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding's own row in the expanded export.
     *     - **Sort fields:** `ai_vulnerabilities`, `architecture`, `base_os`, `cid`, `detections`, `firstScanned`, `first_seen`, `highest_detection_severity`, `highest_cps_current_rating`, `highest_vulnerability_severity`, `image_digest`, `image_id`, `index_digest`, `last_seen`, `layers_with_vulnerabilities`, `multi_arch`, `packages`, `registry`, `repository`, `source`, `tag`, `vulnerabilities`. Write `field`, `field.asc` or `field.desc`.
     *     - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `cid`, `registry`, `repository`, `tag`, `image_id`, `image_digest`, `first_seen`, `cve_id`, `package_name_version`, `detection_name`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. Keep `offset` + `limit` below 10,000. To read further, use `first_seen` as the bound field. This is assumed to work. `.paginate()` does all of this for you.
     *     - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
     */
    get: operations["ReadCombinedImagesExport"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-security/combined/images/issues-summary/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Summarise an image's issues
     * @description Counts one image's detections, runtime detections, policies and vulnerabilities. No parameter is documented as required, but the vendor's SDKs require `cid`, `registry`, `repository` and `tag`, so give all four.
     *
     *     - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
     *     - **Limits:** Give `image_digest`, or `repository` with `tag`. With less, the reply may be a sum over many.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
     */
    get: operations["CombinedImageIssuesSummary"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-security/combined/images/vulnerabilities-summary/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Summarise an image's vulnerabilities
     * @description Counts one image's vulnerabilities by severity and by kind of package. No parameter is documented as required, but the vendor's SDKs require `cid`, `registry`, `repository` and `tag`, so give all four.
     *
     *     - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
     *     - **Limits:** Give `image_digest`, or `repository` with `tag`. With less, the reply may be a sum over many.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
     */
    get: operations["CombinedImageVulnerabilitySummary"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-security/combined/base-images/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List base images
     * @description Lists the images that are registered as bases for others.
     *
     *     - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
     *     - **Limits:** The vendor's SDKs say that it gives at most 100 records and cannot page. If you get 100, there may be more, so narrow the filter.
     *     - **Filter fields:** `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `registry` (string), `repository` (string), `tag` (string).
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method is in the API reference. The reply's fields are our inference: no SDK declares them, and we have not seen a real reply.
     */
    get: operations["CombinedBaseImages"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-security/entities/base-images/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Register base images
     * @description Marks images as bases, so that their vulnerabilities can be told from those of the images built on them.
     *
     *     - **Scope:** `svc-container-image:write`, called "Falcon Container Image: Write" in the console.
     *     - **Limits:** None published.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method is in the API reference. The reply's fields are our inference: no SDK declares them, and we have not seen a real reply.
     */
    post: operations["CreateBaseImagesEntities"];
    /**
     * Remove base images
     * @description Takes images off the list of base images.
     *
     *     - **Scope:** `svc-container-image:write`, called "Falcon Container Image: Write" in the console.
     *     - **Limits:** None published.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method is in the API reference. The reply's fields are our inference: no SDK declares them, and we have not seen a real reply.
     */
    delete: operations["DeleteBaseImages"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-security/aggregates/container-alerts/count-by-severity/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Count alerts by severity
     * @description Counts the matching container alerts for each severity.
     *
     *     - **Scope:** "Falcon Container Image: Read" in the console.
     *     - **Limits:** None published.
     *     - **Filter fields:** `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `last_seen` (date).
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["ReadContainerAlertsCountBySeverity"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-security/aggregates/container-alerts/count/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Count alerts
     * @description Counts the container alerts that match a filter.
     *
     *     - **Scope:** "Falcon Container Image: Read" in the console.
     *     - **Limits:** None published.
     *     - **Filter fields:** `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `last_seen` (date).
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["ReadContainerAlertsCount"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/container-security/combined/container-alerts/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Search alerts
     * @description Lists container alerts, each with the containers that it affects.
     *
     *     - **Scope:** "Falcon Container Image: Read" in the console.
     *     - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
     *     - **Filter fields:** `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `last_seen` (date), `name` (string), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`).
     *     - **Sort fields:** Not published. Write `field`, `field.asc` or `field.desc`.
     *     - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by its whole value, whatever the order of any list in it. A `total` of 10,000 may be capped, so to count then, use ReadContainerAlertsCountBySeverity. Keep `offset` + `limit` below 10,000. To read further, use `last_seen` as the span field. This is assumed to work. `.paginate()` does all of this for you.
     *     - **Evidence:** The HTTP method comes from the vendor's SDKs. The reply follows a real one that someone published.
     */
    get: operations["SearchAndReadContainerAlerts"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/mssp/queries/children/v1": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * List the CIDs of child customers
     * @description Lists the children of the customer that is logged in. getChildrenV2 gives their names.
     *
     *     - **Scope:** "Flight Control: Read" in the console.
     *     - **Limits:** `limit` defaults to 10. The vendor's SDKs put the largest `limit` at 5,000.
     *     - **Filter fields:** `cid` (string: a CID of 32 lower-case hex digits).
     *     - **Sort fields:** `last_modified_timestamp`. Write `field`, `field|asc` or `field|desc`.
     *     - **Paging:** It pages by `offset`, and a full page has a `limit` of 500. A record is its own identity. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. `.paginate()` does all of this for you.
     *     - **Evidence:** The API reference does not have this operation. The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    get: operations["queryChildren"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/mssp/entities/children/GET/v2": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Get child customers
     * @description Gives the name and status of each of these children. It uses POST but changes nothing.
     *
     *     - **Scope:** "Flight Control: Read" in the console.
     *     - **Limits:** None published.
     *     - **Paging:** None.
     *     - **Evidence:** The API reference does not have this operation. The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    post: operations["getChildrenV2"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/oauth2/token": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Get an access token
     * @description Exchanges client credentials for a bearer token that lasts about half an hour. Success is 201. A refusal comes in the ordinary envelope, not in OAuth's `error` field. The ID and the secret go in the form, or in an HTTP Basic header.
     *
     *     - **Limits:** 300 calls a minute from one address (`observed`).
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method was seen in a real call that someone published. The reply follows a real one that someone published.
     */
    post: operations["oauth2AccessToken"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/oauth2/revoke": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Revoke an access token
     * @description Ends a token before it expires. The client credentials go in an HTTP Basic header.
     *
     *     - **Limits:** None published.
     *     - **Paging:** None.
     *     - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
     */
    post: operations["oauth2RevokeToken"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
}
export type webhooks = Record<string, never>;
export interface components {
  schemas: {
    /** @description The least span that a date histogram covers, even where it has no users. */
    AggregateBounds: {
      /** @description The earliest time to cover. */
      min?: string;
      /** @description The latest time to cover. */
      max?: string;
    };
    /** @description A span of time. */
    AggregateDateRange: {
      /** @description The start of the span. */
      from?: string;
      /** @description The end of the span. */
      to?: string;
    };
    /** @description A span of numbers. Its keys begin with capitals. */
    AggregateRange: {
      /**
       * Format: int64
       * @description The lower end of the span.
       */
      From?: number;
      /**
       * Format: int64
       * @description The upper end of the span.
       */
      To?: number;
    };
    /** @description The buckets of a `filters` aggregation, one for each filter. Evidence: `sdk`. */
    AggregateFilters: {
      /** @description An FQL filter under each bucket's name. A user counts in every bucket whose filter matches. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `assigned_cids` (string: a CID of 32 lower-case hex digits), `cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cids` (string: a CID of 32 lower-case hex digits), `factors` (string), `first_name` (string), `has_temporary_roles` (boolean), `last_name` (string), `name` (string), `non_ancestor_assigned_cids` (string: a CID of 32 lower-case hex digits), `status` (string, such as `active`), `temporarily_assigned_cids` (string: a CID of 32 lower-case hex digits), `uid` (string), `uuid` (string). `factors` is MFA, so `factors:null` finds the users who have none. */
      filters: {
        [key: string]: string;
      };
      /** @description Whether to add a bucket for the users whom no filter matches. */
      other_bucket?: boolean;
      /** @description The name of that bucket. */
      other_bucket_key?: string;
    };
    /** @description One aggregation over users. The type `date_histogram` needs `interval`. The type `date_range` needs `date_ranges`. The type `range` needs `ranges`. The type `filters` needs `filters_spec`. */
    AggregateQuery: {
      /**
       * @description The caller's own name for the aggregate, repeated in its result.
       * @example by_status
       */
      name?: string;
      /** @description The kind of aggregation. The known values come from other endpoints, and there may be more. Known values: `terms`, `date_histogram`, `date_range`, `range`, `cardinality`, `max`, `min`, `avg`, `sum`, `percentiles`, `filters`. Evidence: `assumed`. */
      type?: string;
      /** @description The user field to aggregate. */
      field?: string;
      /** @description An FQL filter that selects the users. Its fields are assumed to be those of queryUserV1. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `assigned_cids` (string: a CID of 32 lower-case hex digits), `cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cids` (string: a CID of 32 lower-case hex digits), `factors` (string), `first_name` (string), `has_temporary_roles` (boolean), `last_name` (string), `name` (string), `non_ancestor_assigned_cids` (string: a CID of 32 lower-case hex digits), `status` (string, such as `active`), `temporarily_assigned_cids` (string: a CID of 32 lower-case hex digits), `uid` (string), `uuid` (string). `factors` is MFA, so `factors:null` finds the users who have none. */
      filter?: string;
      /** @description Text to search for in all of a user's fields. Never send a blank, which may count as not given. */
      q?: string;
      /** @description The width of a date histogram's buckets. The known values come from other endpoints. Known values: `year`, `month`, `week`, `day`, `hour`. Evidence: `assumed`. */
      interval?: string;
      /** @description The time zone in which date buckets begin. */
      time_zone?: string;
      extended_bounds?: components["schemas"]["AggregateBounds"];
      /** @description The buckets of a `date_range` aggregation. */
      date_ranges?: components["schemas"]["AggregateDateRange"][];
      /** @description The buckets of a `range` aggregation. */
      ranges?: components["schemas"]["AggregateRange"][];
      filters_spec?: components["schemas"]["AggregateFilters"];
      /** @description The percentiles that a `percentiles` aggregation gives, each from 0 to 100. Evidence: `sdk`. */
      percents?: number[];
      /** @description A pattern for the terms to keep. Never send a blank, which may count as not given. */
      include?: string;
      /** @description A pattern for the terms to leave out. Never send a blank, which may count as not given. */
      exclude?: string;
      /** @description The value to assume for users who lack the field. Without it they are not counted. */
      missing?: string;
      /** @description Keeps only buckets with at least this count. */
      min_doc_count?: number;
      /** @description Keeps only buckets with at most this count. */
      max_doc_count?: number;
      /** @description The position of the first bucket to return. */
      from?: number;
      /** @description The most term buckets to return. */
      size?: number;
      /** @description The order of the buckets, as `field|asc` or `field|desc`, such as `_count|desc`. */
      sort?: string;
      /** @description Aggregations to run within each bucket, each with a name, a type and a field. */
      sub_aggregates?: components["schemas"]["AggregateQuery"][];
    };
    /** @description A hint about paging. It can be missing or wrong, so count the records received. */
    Pagination: {
      /** @description A position in the list. Not every operation means the start of this page by it. */
      offset?: number;
      /** @description The page size that the service used. */
      limit?: number;
      /** @description How many records match. It can exceed what paging can reach. */
      total?: number;
    };
    /** @description What a write changed. */
    Writes: {
      /** @description How many records changed. */
      resources_affected?: number;
    };
    /**
     * @description Facts about the call itself. Evidence: `observed`.
     * @example {
     *       "query_time": 0.012,
     *       "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
     *     }
     */
    Meta: {
      /**
       * Format: double
       * @description The seconds that the service spent on the call.
       */
      query_time?: number;
      /** @description The ID to quote to support. */
      trace_id?: string;
      /** @description The part of the service that answered. */
      powered_by?: string;
      pagination?: components["schemas"]["Pagination"];
      writes?: components["schemas"]["Writes"];
    };
    /** @description One fault. Evidence: `observed`. */
    ErrorDetail: {
      /** @description An HTTP status for this fault, which can differ from the reply's. */
      code?: number;
      /** @description The service's explanation. It can repeat what was sent. */
      message: string;
      /** @description The record that the fault concerns. */
      id?: string;
    };
    /** @description The envelope of a failed call. */
    ErrorReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The records for which the call did succeed, if any. */
      resources?: unknown[] | null;
    };
    /**
     * @description The result of one aggregation.
     * @example {
     *       "name": "by_status",
     *       "buckets": [
     *         {
     *           "label": "active",
     *           "count": 46
     *         },
     *         {
     *           "label": "pending",
     *           "count": 4
     *         }
     *       ],
     *       "sum_other_doc_count": 0
     *     }
     */
    AggregateResult: {
      /**
       * @description The caller's own name for the aggregate, repeated in its result.
       * @example by_status
       */
      name?: string;
      /** @description The groups, or the value of a metric. */
      buckets?: components["schemas"]["AggregateBucket"][] | null;
      /** @description The summed counts of the term buckets that were not returned. */
      sum_other_doc_count?: number;
      /** @description The most that a bucket's count can be off by. */
      doc_count_error_upper_bound?: number;
      /** @description Matching documents, in a shape that is not published. */
      hits?: unknown;
    };
    /** @description One group of an aggregation. */
    AggregateBucket: {
      /** @description The value that the group shares, of the field's own type. */
      label?: unknown;
      /** @description How many users are in the group. */
      count?: number;
      /** @description The label as text, such as a date. */
      key_as_string?: string;
      /**
       * Format: double
       * @description The lower end of a range bucket.
       */
      from?: number;
      /**
       * Format: double
       * @description The upper end of a range bucket.
       */
      to?: number;
      /** @description The lower end as text. */
      string_from?: string;
      /** @description The upper end as text. */
      string_to?: string;
      /**
       * Format: double
       * @description The value of a metric, such as `max`.
       */
      value?: number;
      /** @description The metric's value as text. */
      value_as_string?: string;
      /** @description The results of the nested aggregations. */
      sub_aggregates?: components["schemas"]["AggregateResult"][] | null;
    };
    /** @description An envelope of AggregateResult records. */
    AggregateResultReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description One result for each aggregation. */
      resources?: components["schemas"]["AggregateResult"][] | null;
    };
    /** @description An envelope of user IDs. */
    UserIdReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The users' IDs. */
      resources?: string[] | null;
    };
    /** @description The users to look up. */
    UserLookupRequest: {
      /** @description User IDs. */
      ids: string[];
    };
    /** @description A user, as the multi-tenant operations give it. Empty fields are left out. */
    User: {
      /**
       * @description The user's ID, a UUID.
       * @example 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
       */
      uuid: string;
      /**
       * @description The customer that owns this record, as 32 lower-case hex digits.
       * @example 0123456789abcdef0123456789abcdef
       */
      cid?: string;
      /**
       * @description The name that the user logs in with, normally an email address.
       * @example avery.stone@example.com
       */
      uid?: string;
      /**
       * @description The user's given name.
       * @example Avery
       */
      first_name?: string;
      /**
       * @description The user's family name.
       * @example Stone
       */
      last_name?: string;
      /**
       * @description The state of the account. Only `active` has been seen in real replies.
       * @example active
       */
      status?: string;
      /**
       * @description The kind of account.
       * @example standard
       */
      user_type?: string;
      /** @description The second factors that the user has enrolled. */
      factors?: string[] | null;
      /**
       * Format: date-time
       * @description When the user was created.
       * @example 2025-06-19T11:59:07Z
       */
      created_at?: string;
      /**
       * Format: date-time
       * @description When the user last changed.
       * @example 2026-01-08T08:30:00Z
       */
      updated_at?: string;
      /**
       * Format: date-time
       * @description When the user last logged in.
       * @example 2026-04-10T07:12:45Z
       */
      last_login_at?: string;
      /**
       * Format: date-time
       * @description When the user was given access.
       * @example 2025-06-19T12:04:00Z
       */
      access_granted_at?: string;
    };
    /** @description An envelope of User records. */
    UserReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The users. */
      resources?: components["schemas"]["User"][] | null;
    };
    /** @description A new user of any customer that the caller manages. */
    CreateUserRequest: {
      /** @description The user's email address, which becomes the username. With single sign-on, it must match the identity provider's exactly, and its domain must be on the customer's allowlist (`sdk`). */
      uid: string;
      /** @description The given name, under the API reference's key. */
      firstName?: string;
      /** @description The family name, under the API reference's key. */
      lastName?: string;
      /**
       * Format: password
       * @description Best left out: the user then gets an activation email and chooses a password. A customer with single sign-on ignores it and sends no such email. The service can answer a weak password with a 500.
       */
      password?: string;
      /** @description The given name, under the key that the vendor's SDKs send. Evidence: `sdk`. */
      first_name?: string;
      /** @description The family name, under the key that the vendor's SDKs send. Evidence: `sdk`. */
      last_name?: string;
      /** @description The user's home customer. Left out, it is the current one. Never send a blank, which may count as not given. Evidence: `sdk`. */
      cid?: string;
    };
    /** @description An envelope without records. */
    EmptyReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
    };
    /** @description A user's new names. Give both, as the vendor's SDKs require. */
    UpdateUserRequest: {
      /** @description The given name, under the API reference's key. */
      firstName?: string;
      /** @description The family name, under the API reference's key. */
      lastName?: string;
      /** @description The given name, under the key that the vendor's SDKs send. Evidence: `sdk`. */
      first_name?: string;
      /** @description The family name, under the key that the vendor's SDKs send. Evidence: `sdk`. */
      last_name?: string;
    };
    /** @description What to do to each user. */
    UserAction: {
      /**
       * @description Whether to reset the second factor or the password.
       * @enum {string}
       */
      action_name: "reset_2fa" | "reset_password";
      /** @description An argument for the action. No use of it is documented. */
      action_value?: string;
    };
    /** @description One action and the users to apply it to. */
    UserActionRequest: {
      action: components["schemas"]["UserAction"];
      /** @description User IDs. */
      ids: string[];
    };
    /** @description A user, as the older operations give it. */
    LegacyUser: {
      /**
       * @description The user's ID, a UUID.
       * @example 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
       */
      uuid: string;
      /**
       * @description The customer that owns this record, as 32 lower-case hex digits.
       * @example 0123456789abcdef0123456789abcdef
       */
      customer?: string;
      /**
       * @description The name that the user logs in with, normally an email address.
       * @example avery.stone@example.com
       */
      uid?: string;
      /**
       * @description The user's given name.
       * @example Avery
       */
      firstName?: string;
      /**
       * @description The user's family name.
       * @example Stone
       */
      lastName?: string;
      /**
       * @description The state of the account. Only `active` has been seen in real replies.
       * @example active
       */
      status?: string;
    };
    /** @description An envelope of LegacyUser records. */
    LegacyUserReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The users, in the older form. */
      resources?: components["schemas"]["LegacyUser"][] | null;
    };
    /** @description A new user of the current customer. */
    CreateLegacyUserRequest: {
      /** @description The user's email address, which becomes the username. With single sign-on, it must match the identity provider's exactly, and its domain must be on the customer's allowlist (`sdk`). */
      uid: string;
      /**
       * @description The user's given name.
       * @example Avery
       */
      firstName?: string;
      /**
       * @description The user's family name.
       * @example Stone
       */
      lastName?: string;
      /**
       * Format: password
       * @description Best left out: the user then gets an activation email and chooses a password. A customer with single sign-on ignores it and sends no such email. The service can answer a weak password with a 500.
       */
      password?: string;
    };
    /** @description A user's new names. Nothing else about a user can change. */
    UpdateLegacyUserRequest: {
      /**
       * @description The user's given name.
       * @example Avery
       */
      firstName?: string;
      /**
       * @description The user's family name.
       * @example Stone
       */
      lastName?: string;
    };
    /** @description An envelope of usernames. */
    UsernameReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The usernames. */
      resources?: string[] | null;
    };
    /** @description A role that a user holds in a customer, directly or through multi-tenant management. */
    Grant: {
      /**
       * @description A role's ID: a slug for a built-in role, or 32 hex digits for a custom one.
       * @example dashboard_admin
       */
      role_id: string;
      /**
       * @description The role's name as the console shows it.
       * @example Dashboard Admin
       */
      role_name?: string;
      /**
       * @description The user's ID, a UUID.
       * @example 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
       */
      uuid?: string;
      /**
       * @description The customer in which the user holds the role.
       * @example 1123456789abcdef0123456789abcdef
       */
      cid?: string;
      /**
       * @description Whether the grant is direct or inherited.
       * @example inherited
       */
      grant_type?: string;
      /**
       * @description The managing customer, for an inherited grant.
       * @example 0123456789abcdef0123456789abcdef
       */
      parent_cid?: string;
      /**
       * @description The group of customers that an inherited grant covers.
       * @example 9d41c07be2a5486f8b3e61d7a0c5f294
       */
      cid_group_id?: string;
      /**
       * @description The name of that group of customers.
       * @example All children
       */
      cid_group_name?: string;
      /**
       * @description The group of users that an inherited grant comes through.
       * @example 4e8a2c60d1f74b93a5c7e09b3d6f1a82
       */
      user_group_id?: string;
      /**
       * @description The name of that group of users.
       * @example Managed services
       */
      user_group_name?: string;
    };
    /** @description An envelope of Grant records. */
    GrantReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The user's grants. */
      resources?: components["schemas"]["Grant"][] | null;
    };
    /** @description A role that a user holds in a customer, with the time at which it ends. */
    GrantV2: {
      /**
       * @description A role's ID: a slug for a built-in role, or 32 hex digits for a custom one.
       * @example dashboard_admin
       */
      role_id: string;
      /**
       * @description The role's name as the console shows it.
       * @example Dashboard Admin
       */
      role_name?: string;
      /**
       * @description The user's ID, a UUID.
       * @example 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
       */
      uuid?: string;
      /**
       * @description The customer in which the user holds the role.
       * @example 1123456789abcdef0123456789abcdef
       */
      cid?: string;
      /**
       * @description Whether the grant is direct or inherited.
       * @example inherited
       */
      grant_type?: string;
      /**
       * @description The managing customer, for an inherited grant.
       * @example 0123456789abcdef0123456789abcdef
       */
      parent_cid?: string;
      /**
       * @description The group of customers that an inherited grant covers.
       * @example 9d41c07be2a5486f8b3e61d7a0c5f294
       */
      cid_group_id?: string;
      /**
       * @description The name of that group of customers.
       * @example All children
       */
      cid_group_name?: string;
      /**
       * @description The group of users that an inherited grant comes through.
       * @example 4e8a2c60d1f74b93a5c7e09b3d6f1a82
       */
      user_group_id?: string;
      /**
       * @description The name of that group of users.
       * @example Managed services
       */
      user_group_name?: string;
      /**
       * Format: date-time
       * @description When a temporary grant ends.
       * @example 2026-06-01T12:00:00Z
       */
      expires_at?: string;
      /**
       * @description The kind of account that holds the role.
       * @example standard
       */
      user_type?: string;
    };
    /** @description An envelope of GrantV2 records. */
    GrantV2Reply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The user's grants. */
      resources?: components["schemas"]["GrantV2"][] | null;
    };
    /** @description An envelope of role IDs. */
    RoleIdReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The roles' IDs. */
      resources?: string[] | null;
    };
    /** @description A named set of permissions. */
    Role: {
      /**
       * @description A role's ID: a slug for a built-in role, or 32 hex digits for a custom one.
       * @example dashboard_admin
       */
      id: string;
      /**
       * @description The role's name as the console shows it.
       * @example Dashboard Admin
       */
      display_name?: string;
      /**
       * @description What a holder of the role may do.
       * @example Creates and shares dashboards.
       */
      description?: string;
      /**
       * @description The customer that owns this record, as 32 lower-case hex digits.
       * @example 0123456789abcdef0123456789abcdef
       */
      cid?: string;
      /**
       * @description Whether every customer has the role.
       * @example true
       */
      is_global?: boolean;
      /**
       * @description Whether the role is built in or custom.
       * @example default
       */
      type?: string;
    };
    /** @description An envelope of Role records. */
    RoleReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The roles. */
      resources?: components["schemas"]["Role"][] | null;
    };
    /** @description The roles to look up. */
    RoleLookupRequest: {
      /** @description Role IDs. */
      ids: string[];
    };
    /** @description Roles to grant or revoke for one user in one customer. */
    RoleActionRequest: {
      /**
       * @description Whether to give the roles or take them away.
       * @enum {string}
       */
      action: "grant" | "revoke";
      /** @description The customer in which the user gets or loses the roles, as 32 lower-case hex digits. Never send a blank, which may count as not given. */
      cid: string;
      /** @description Role IDs. */
      role_ids: string[];
      /**
       * @description The ID of the user to act on.
       * @example 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
       */
      uuid: string;
      /**
       * Format: date-time
       * @description When a temporary grant ends, as an RFC 3339 time with its zone. Without it, the grant lasts. Evidence: `sdk`.
       */
      expires_at?: string;
    };
    /** @description A role, as the older operation gives it. */
    LegacyRole: {
      /**
       * @description A role's ID: a slug for a built-in role, or 32 hex digits for a custom one.
       * @example dashboard_admin
       */
      id: string;
      /**
       * @description The role's name as the console shows it.
       * @example Dashboard Admin
       */
      display_name?: string;
      /**
       * @description What a holder of the role may do.
       * @example Creates and shares dashboards.
       */
      description?: string;
      /**
       * @description The customer that owns this record, as 32 lower-case hex digits.
       * @example 0123456789abcdef0123456789abcdef
       */
      cid?: string;
    };
    /** @description An envelope of LegacyRole records. */
    LegacyRoleReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The roles, in the older form. */
      resources?: components["schemas"]["LegacyRole"][] | null;
    };
    /** @description The roles to give. */
    GrantRolesRequest: {
      /** @description Role IDs. */
      roleIds: string[];
    };
    /** @description The count of one group. */
    Bucket: {
      /**
       * @description The value that the group shares.
       * @example Debian
       */
      label: string;
      /**
       * @description The size of the group.
       * @example 64
       */
      count?: number;
    };
    /** @description Counts, grouped by one property. */
    BucketGroup: {
      /**
       * @description The name of the grouping.
       * @example count_by_base_os
       */
      name?: string;
      /** @description One count for each value. */
      buckets?: components["schemas"]["Bucket"][] | null;
    };
    /** @description An envelope of BucketGroup records. */
    BucketGroupReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The grouped counts. */
      resources?: components["schemas"]["BucketGroup"][] | null;
    };
    /** @description A single count. */
    Count: {
      /**
       * @description How many records match.
       * @example 128
       */
      count: number;
    };
    /** @description An envelope of Count records. */
    CountReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The count, as a list of one. */
      resources?: components["schemas"]["Count"][] | null;
    };
    /** @description A package's place in a ranking by vulnerabilities. */
    PackageRanking: {
      /**
       * @description The package's name.
       * @example libaurora
       */
      package: string;
      /**
       * @description The package's version.
       * @example 2.0.3
       */
      version?: string;
      /**
       * @description The package's ecosystem, or `os` for a package of the operating system.
       * @example os
       */
      packages_type?: string;
      /**
       * @description How many vulnerabilities were found.
       * @example 7
       */
      vulnerabilities?: number;
      /**
       * @description How many images hold the package.
       * @example 42
       */
      images?: number;
      /**
       * @description How many images that hold the package have a running container.
       * @example 17
       */
      running_images?: number;
    };
    /** @description An envelope of PackageRanking records. */
    PackageRankingReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The packages, worst first. */
      resources?: components["schemas"]["PackageRanking"][] | null;
      /**
       * @deprecated
       * @description The vendor's Go SDK has a capital here, a slip that its TypeScript SDK has corrected.
       */
      Resources?: components["schemas"]["PackageRanking"][] | null;
    };
    /** @description A vulnerability of a package. */
    PackageVulnerability: {
      /**
       * @description The vulnerability's CVE identifier.
       * @example CVE-2099-1001
       */
      cveid: string;
      /**
       * @description A severity by name, such as `Low`, `Medium`, `High` or `Critical`.
       * @example High
       */
      severity?: string;
      /**
       * @description What the vulnerability is.
       * @example A long header overflows a buffer.
       */
      description?: string;
      /** @description How to fix the vulnerability, in sentences. It is empty if there is no fix. Nothing shows what null means. */
      fix_resolution?: string[] | null;
    };
    /** @description One version of a package in one customer's images, with its vulnerabilities. */
    Package: {
      /**
       * @description The package's name and version.
       * @example libaurora 2.0.3
       */
      package_name_version: string;
      /**
       * @description The customer that owns this record, as 32 lower-case hex digits.
       * @example 0123456789abcdef0123456789abcdef
       */
      cid?: string;
      /**
       * @description The package's ecosystem, or `os` for a package of the operating system.
       * @example os
       */
      type?: string;
      /**
       * @description The licence that the package declares.
       * @example MIT
       */
      license?: string;
      /**
       * @description Whether this is an AI or machine-learning package.
       * @example false
       */
      ai_related?: boolean;
      /**
       * @description How many images hold the package.
       * @example 42
       */
      all_images?: number;
      /**
       * @description How many images that hold the package have a running container.
       * @example 17
       */
      running_images?: number;
      /**
       * @description How many vulnerabilities were found.
       * @example 7
       */
      vulnerability_count?: number;
      /** @description The vulnerabilities of this version. */
      vulnerabilities?: components["schemas"]["PackageVulnerability"][] | null;
    };
    /** @description An envelope of Package records. */
    PackageReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The packages. */
      resources?: components["schemas"]["Package"][] | null;
    };
    /** @description One version of a package with one of its vulnerabilities, as a flat row. */
    PackageV2: {
      /**
       * @description The package's name and version.
       * @example libaurora 2.0.3
       */
      package_name_version: string;
      /**
       * @description The customer that owns this record, as 32 lower-case hex digits.
       * @example 0123456789abcdef0123456789abcdef
       */
      cid?: string;
      /**
       * @description The package's ecosystem, or `os` for a package of the operating system.
       * @example os
       */
      type?: string;
      /**
       * @description The licence that the package declares.
       * @example MIT
       */
      license?: string;
      /**
       * @description Whether this is an AI or machine-learning package.
       * @example false
       */
      ai_related?: boolean;
      /**
       * @description How many images hold the package.
       * @example 42
       */
      all_images?: number;
      /**
       * @description How many images that hold the package have a running container.
       * @example 17
       */
      running_images?: number;
      /**
       * @description The vulnerability's CVE identifier.
       * @example CVE-2099-1001
       */
      cveid?: string;
      /**
       * @description A severity by name, such as `Low`, `Medium`, `High` or `Critical`.
       * @example High
       */
      severity?: string;
      /**
       * @description What the vulnerability is.
       * @example A long header overflows a buffer.
       */
      vulnerability_description?: string;
      /** @description How to fix the vulnerability, in sentences. It is empty if there is no fix. Nothing shows what null means. */
      fix_resolution?: string[] | null;
    };
    /** @description An envelope of PackageV2 records. */
    PackageV2Reply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The packages, as flat rows. */
      resources?: components["schemas"]["PackageV2"][] | null;
    };
    /** @description How one cluster fares against the framework. */
    ClusterAssessment: {
      /**
       * @description The cluster's name.
       * @example prod-east
       */
      cluster_name: string;
      /**
       * @description The customer that owns this record, as 32 lower-case hex digits.
       * @example 0123456789abcdef0123456789abcdef
       */
      cid?: string;
      /**
       * @description The cloud account that the cluster runs in.
       * @example 100000000001
       */
      cloud_account_id?: string;
      /**
       * @description The cluster's cloud provider.
       * @example aws
       */
      cloud_provider?: string;
      /**
       * @description The cluster's cloud region.
       * @example us-east-1
       */
      cloud_region?: string;
      /**
       * @description How many rules passed.
       * @example 12
       */
      passed_rules?: number;
      /**
       * @description How many rules failed.
       * @example 2
       */
      failed_rules?: number;
      /**
       * @description How many critical rules failed.
       * @example 1
       */
      failed_critical_rules?: number;
      /**
       * @description How many rules of high severity failed.
       * @example 1
       */
      failed_high_rules?: number;
      /**
       * @description The failed rules, as one string.
       * @example 4.1,5.4
       */
      failed_rules_list?: string;
      /**
       * @description How many containers were assessed.
       * @example 40
       */
      total_containers?: number;
      /**
       * @description How many images were assessed.
       * @example 25
       */
      total_images?: number;
      /**
       * @description How many containers failed a rule.
       * @example 8
       */
      non_compliant_containers?: number;
      /**
       * @description How many images failed a rule.
       * @example 5
       */
      non_compliant_images?: number;
      /**
       * Format: double
       * @description The share of containers and images that failed no rule, from 0 to 100.
       * @example 80
       */
      percentage_of_compliant_assets?: number;
    };
    /** @description An envelope of ClusterAssessment records. */
    ClusterAssessmentReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description One assessment for each cluster. */
      resources?: components["schemas"]["ClusterAssessment"][] | null;
    };
    /** @description The outcome of one rule on one image. */
    ImageAssessment: {
      /**
       * @description The rule's number in its benchmark.
       * @example 4.1
       */
      recommendation_id: string;
      /**
       * @description What the rule asks for.
       * @example Run as a user other than root
       */
      name?: string;
      /**
       * @description The body that publishes the rule.
       * @example CIS
       */
      authority?: string;
      /**
       * @description The rule's severity: 1 low, 2 medium, 3 high, 4 critical.
       * @example 3
       */
      severity?: number;
      /**
       * @description Whether the rule passed or failed.
       * @example failed
       */
      status?: string;
      /**
       * @description The framework that the rule belongs to.
       * @example CIS
       */
      framework?: string;
      /**
       * @description The framework's version.
       * @example 1.0.0
       */
      framework_version?: string;
      /**
       * @description The framework's name and version together.
       * @example CIS 1.0.0
       */
      framework_name_version?: string;
      /**
       * @description The customer that owns this record, as 32 lower-case hex digits.
       * @example 0123456789abcdef0123456789abcdef
       */
      cid?: string;
      /**
       * @description The image's ID, a hash of its configuration.
       * @example 5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37
       */
      image_id?: string;
      /**
       * @description The SHA-256 digest of the image's manifest.
       * @example c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
       */
      image_digest?: string;
      /**
       * @description The registry that holds the image. Docker Hub is `registry-1.docker.io`, and an image that a pipeline scanned has `cicd`, with the host inside `repository`. A record can have a bare host, or a URL and a name, as in `https://registry-1.docker.io (name)`, though a bare host has worked in a filter (`observed`).
       * @example registry.example.com
       */
      image_registry?: string;
      /**
       * @description The image's repository within its registry.
       * @example shop/checkout
       */
      image_repository?: string;
      /**
       * @description The image's tag.
       * @example 1.4.2
       */
      image_tag?: string;
    };
    /** @description The assessments of one page of images. Its length says nothing about the end, since `limit` counts images. */
    ImageAssessmentPage: {
      /** @description One entry for each rule on each image. */
      results?: components["schemas"]["ImageAssessment"][] | null;
      /**
       * @description The cursor of the next page. Its type is not published. A missing, null or empty one is assumed to mark the end, and one that is not a string to go back as its JSON.
       * @example aW1hZ2U6OTk
       */
      after?: unknown;
    };
    /** @description An envelope whose resources are one page, not a list. */
    ImageAssessmentReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      resources?: components["schemas"]["ImageAssessmentPage"];
    };
    /** @description How all assets fare against one rule. */
    RuleAssessment: {
      /**
       * @description The rule's number in its benchmark.
       * @example 4.1
       */
      rule_id: string;
      /**
       * @description What the rule asks for.
       * @example Run as a user other than root
       */
      name?: string;
      /**
       * @description The body that publishes the rule.
       * @example CIS
       */
      authority?: string;
      /**
       * Format: double
       * @description The rule's severity, from 1 (low) to 4 (critical).
       * @example 3
       */
      severity?: number;
      /**
       * @description Whether the rule is about a container or an image.
       * @example image
       */
      asset_type?: string;
      /**
       * @description How many clusters the rule was assessed in.
       * @example 2
       */
      clusters?: number;
      /**
       * @description Those clusters, as one string.
       * @example prod-east,staging
       */
      clusters_list?: string;
      /**
       * @description How many containers were assessed.
       * @example 40
       */
      total_containers?: number;
      /**
       * @description How many images were assessed.
       * @example 25
       */
      total_images?: number;
      /**
       * @description How many containers passed.
       * @example 32
       */
      passed_containers?: number;
      /**
       * @description How many images passed.
       * @example 20
       */
      passed_images?: number;
      /**
       * @description How many containers failed.
       * @example 8
       */
      failed_containers?: number;
      /**
       * @description How many images failed.
       * @example 5
       */
      failed_images?: number;
    };
    /** @description An envelope of RuleAssessment records. */
    RuleAssessmentReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description One assessment for each rule. */
      resources?: components["schemas"]["RuleAssessment"][] | null;
    };
    /** @description A rule and how many assets failed it. */
    FailedRule: {
      /**
       * @description The rule's number in its benchmark.
       * @example 4.1
       */
      recommendation_id: string;
      /**
       * @description What the rule asks for.
       * @example Run as a user other than root
       */
      name?: string;
      /**
       * @description The rule's severity: 1 low, 2 medium, 3 high, 4 critical.
       * @example 3
       */
      severity?: number;
      /**
       * @description How many assets failed the rule.
       * @example 5
       */
      asset_count?: number;
    };
    /** @description The rules that assets failed. */
    FailedAssetsByRule: {
      /** @description Each failed rule. */
      rules?: components["schemas"]["FailedRule"][] | null;
      /**
       * @description The filter fields that the service did not apply to this result.
       * @example
       */
      not_applicable_filters?: string;
    };
    /** @description An envelope of FailedAssetsByRule records. */
    FailedAssetsByRuleReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The failed rules with their asset counts. */
      resources?: components["schemas"]["FailedAssetsByRule"][] | null;
    };
    /** @description How many assets failed a rule, under the keys 1 (low) to 4 (critical). */
    FailedAssetCounts: {
      /**
       * @description The count for low severity.
       * @example 4
       */
      1?: number;
      /**
       * @description The count for medium severity.
       * @example 3
       */
      2?: number;
      /**
       * @description The count for high severity.
       * @example 2
       */
      3?: number;
      /**
       * @description The count for critical severity.
       * @example 1
       */
      4?: number;
      /**
       * @description The filter fields that the service did not apply to this result.
       * @example
       */
      not_applicable_filters?: string;
    };
    /** @description An envelope of FailedAssetCounts records. */
    FailedAssetCountsReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The failed assets, counted by severity. */
      resources?: components["schemas"]["FailedAssetCounts"][] | null;
    };
    /** @description How many rules failed in one cluster, by severity. */
    ClusterFailures: {
      /**
       * @description The count for low severity.
       * @example 4
       */
      1?: number;
      /**
       * @description The count for medium severity.
       * @example 3
       */
      2?: number;
      /**
       * @description The count for high severity.
       * @example 2
       */
      3?: number;
      /**
       * @description The count for critical severity.
       * @example 1
       */
      4?: number;
      /**
       * @description The cluster's ID.
       * @example b7e2d4a1-63c9-4f05-9a8e-1c3f5d7b9e20
       */
      cluster_id?: string;
      /**
       * @description The cluster's name.
       * @example prod-east
       */
      cluster_name: string;
    };
    /** @description An envelope of ClusterFailures records. */
    ClusterFailuresReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The failed rules of each cluster. */
      resources?: components["schemas"]["ClusterFailures"][] | null;
    };
    /** @description How many rules one image failed, by severity. */
    ImageFailures: {
      /**
       * @description The count for low severity.
       * @example 4
       */
      1?: number;
      /**
       * @description The count for medium severity.
       * @example 3
       */
      2?: number;
      /**
       * @description The count for high severity.
       * @example 2
       */
      3?: number;
      /**
       * @description The count for critical severity.
       * @example 1
       */
      4?: number;
      /**
       * @description The SHA-256 digest of the image's manifest.
       * @example c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
       */
      image_digest: string;
      /**
       * @description The registry that holds the image. Docker Hub is `registry-1.docker.io`, and an image that a pipeline scanned has `cicd`, with the host inside `repository`. A record can have a bare host, or a URL and a name, as in `https://registry-1.docker.io (name)`, though a bare host has worked in a filter (`observed`).
       * @example registry.example.com
       */
      image_registry?: string;
      /**
       * @description The image's repository within its registry.
       * @example shop/checkout
       */
      image_repository?: string;
      /**
       * @description The image's tag.
       * @example 1.4.2
       */
      image_tag?: string;
    };
    /** @description The images that failed a rule. */
    FailuresByImage: {
      /** @description Each image with a failure. */
      images?: components["schemas"]["ImageFailures"][] | null;
      /**
       * @description The filter fields that the service did not apply to this result.
       * @example
       */
      not_applicable_filters?: string;
    };
    /** @description An envelope of FailuresByImage records. */
    FailuresByImageReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The failed rules of each image. */
      resources?: components["schemas"]["FailuresByImage"][] | null;
    };
    /** @description How many rules failed, under the keys 1 (low) to 4 (critical). */
    FailedRuleCounts: {
      /**
       * @description The count for low severity.
       * @example 4
       */
      1?: number;
      /**
       * @description The count for medium severity.
       * @example 3
       */
      2?: number;
      /**
       * @description The count for high severity.
       * @example 2
       */
      3?: number;
      /**
       * @description The count for critical severity.
       * @example 1
       */
      4?: number;
    };
    /** @description An envelope of FailedRuleCounts records. */
    FailedRuleCountsReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The failed rules, counted by severity. */
      resources?: components["schemas"]["FailedRuleCounts"][] | null;
    };
    /** @description One rule's overall outcome. */
    RuleStatus: {
      /**
       * @description The rule's number in its benchmark.
       * @example 4.1
       */
      recommendation_id: string;
      /**
       * @description What the rule asks for.
       * @example Run as a user other than root
       */
      name?: string;
      /**
       * @description Whether the rule passed or failed.
       * @example failed
       */
      status?: string;
    };
    /** @description Every rule with its overall outcome. */
    RulesByStatus: {
      /** @description Each assessed rule. */
      rule_status_list?: components["schemas"]["RuleStatus"][] | null;
      /**
       * Format: double
       * @description The share of rules that passed, from 0 to 100.
       * @example 85.7
       */
      percentage_of_passed_rules?: number;
      /**
       * @description The filter fields that the service did not apply to this result.
       * @example
       */
      not_applicable_filters?: string;
    };
    /** @description An envelope of RulesByStatus records. */
    RulesByStatusReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The rules with their outcomes. */
      resources?: components["schemas"]["RulesByStatus"][] | null;
    };
    /** @description The assessments of one period, by outcome. */
    AssessmentPeriod: {
      /**
       * @description The start of the period.
       * @example 2026-03-02T00:00:00Z
       */
      time_stamp: string;
      /**
       * @description How many images were assessed.
       * @example 14
       */
      assessed?: number;
      /**
       * @description How many images could not be pulled.
       * @example 1
       */
      error_image_pull?: number;
      /**
       * @description How many images could not be pushed.
       * @example 0
       */
      error_image_push?: number;
      /**
       * @description How many images had no configuration.
       * @example 0
       */
      error_missing_config?: number;
      /**
       * @description How many images had a manifest version that is not supported.
       * @example 0
       */
      error_unsupported_schema_version?: number;
    };
    /** @description Assessments over time. */
    AssessmentHistory: {
      /**
       * @description The name of the series.
       * @example assessment_history
       */
      name?: string;
      /** @description One entry for each period. */
      buckets?: components["schemas"]["AssessmentPeriod"][] | null;
    };
    /** @description An envelope of AssessmentHistory records. */
    AssessmentHistoryReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The history of assessments. */
      resources?: components["schemas"]["AssessmentHistory"][] | null;
    };
    /** @description An assessed image with the totals of its findings. */
    Image: {
      /**
       * @description The image's ID, a hash of its configuration.
       * @example 5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37
       */
      image_id: string;
      /**
       * @description The registry that holds the image. Docker Hub is `registry-1.docker.io`, and an image that a pipeline scanned has `cicd`, with the host inside `repository`. A record can have a bare host, or a URL and a name, as in `https://registry-1.docker.io (name)`, though a bare host has worked in a filter (`observed`).
       * @example registry.example.com
       */
      registry?: string;
      /**
       * @description The image's repository within its registry.
       * @example shop/checkout
       */
      repository?: string;
      /**
       * @description The image's tag.
       * @example 1.4.2
       */
      tag?: string;
      /**
       * @description The SHA-256 digest of the image's manifest.
       * @example c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
       */
      image_digest?: string;
      /**
       * @description The digest of the multi-architecture index that lists the image, if there is one.
       * @example
       */
      index_digest?: string;
      /**
       * @description Whether the image belongs to a multi-architecture index.
       * @example false
       */
      multi_arch?: boolean;
      /**
       * @description The customer that owns this record, as 32 lower-case hex digits.
       * @example 0123456789abcdef0123456789abcdef
       */
      cid?: string;
      /**
       * @description The processor architecture that the image was built for.
       * @example amd64
       */
      architecture?: string;
      /**
       * @description The operating system in the image. It can include the version, as in `Ubuntu 18.04`.
       * @example Debian
       */
      base_os?: string;
      /**
       * @description Whether the image holds AI or machine-learning packages.
       * @example false
       */
      ai_related?: boolean;
      /**
       * @description When the service first saw the image.
       * @example 2026-03-02T09:15:00Z
       */
      first_seen?: string;
      /**
       * @description When the service last saw the image.
       * @example 2026-04-11T17:40:00Z
       */
      last_seen?: string;
      /**
       * @description How many containers were started from the image.
       * @example 3
       */
      containers?: number;
      /**
       * @description How many packages the image holds.
       * @example 112
       */
      packages?: number;
      /**
       * @description How many vulnerabilities were found.
       * @example 7
       */
      vulnerabilities?: number;
      /**
       * @description How many of the image's layers hold a vulnerable package.
       * @example 2
       */
      layers_with_vulnerabilities?: number;
      /**
       * @description The severity of the image's worst vulnerability.
       * @example Critical
       */
      highest_vulnerability_severity?: string;
      /**
       * @description How many detections, such as secrets or malware, the image has.
       * @example 1
       */
      detections?: number;
      /**
       * @description The severity of the image's worst detection.
       * @example Medium
       */
      highest_detection_severity?: string;
      /**
       * @description The address of the assessment report, by ID and digest.
       * @example https://reports.example.com/reports?image_id=5b0d&digest=c4a8
       */
      report_url_by_id_and_digest?: string;
      /**
       * @description The address of the assessment report, by repository and tag.
       * @example https://reports.example.com/reports?repository=shop%2Fcheckout&tag=1.4.2
       */
      report_url_by_repo_and_tag?: string;
      /**
       * @description A warning code from the assessment. The codes are not published.
       * @example 0
       */
      warning?: number;
    };
    /** @description An envelope of Image records. */
    ImageReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The images. */
      resources?: components["schemas"]["Image"][] | null;
    };
    /** @description An image's place in the ranking by vulnerabilities. */
    ImageRanking: {
      /**
       * @description The image's ID, a hash of its configuration.
       * @example 5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37
       */
      image_id: string;
      /**
       * @description The registry that holds the image. Docker Hub is `registry-1.docker.io`, and an image that a pipeline scanned has `cicd`, with the host inside `repository`. A record can have a bare host, or a URL and a name, as in `https://registry-1.docker.io (name)`, though a bare host has worked in a filter (`observed`).
       * @example registry.example.com
       */
      registry?: string;
      /**
       * @description The image's repository within its registry.
       * @example shop/checkout
       */
      repository?: string;
      /**
       * @description The image's tag.
       * @example 1.4.2
       */
      tag?: string;
      /**
       * @description How many vulnerabilities were found.
       * @example 7
       */
      vulnerability_count?: number;
    };
    /** @description An envelope of ImageRanking records. */
    ImageRankingReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The images, worst first. */
      resources?: components["schemas"]["ImageRanking"][] | null;
    };
    /** @description The base image that an image is built on. */
    ImageReference: {
      /**
       * @description The SHA-256 digest of the image's manifest.
       * @example c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
       */
      digest?: string;
      /**
       * @description The registry that holds the image. Docker Hub is `registry-1.docker.io`, and an image that a pipeline scanned has `cicd`, with the host inside `repository`. A record can have a bare host, or a URL and a name, as in `https://registry-1.docker.io (name)`, though a bare host has worked in a filter (`observed`).
       * @example registry.example.com
       */
      registry?: string;
      /**
       * @description The image's repository within its registry.
       * @example shop/checkout
       */
      repository?: string;
      /**
       * @description The image's tag.
       * @example 1.4.2
       */
      tag?: string;
    };
    /** @description How the image runs. It is sent only with `with_config`. */
    ImageConfig: {
      /**
       * @description The processor architecture that the image was built for.
       * @example amd64
       */
      architecture?: string;
      /**
       * @description The user that the image runs as.
       * @example app
       */
      user?: string;
      /**
       * @description The directory that the image starts in.
       * @example /srv
       */
      working_dir?: string;
      /** @description The program that the image starts. */
      entry_point?: string[] | null;
      /** @description The default arguments. */
      cmd?: string[] | null;
      /** @description The environment, as `NAME=value` entries. */
      env?: string[] | null;
      /**
       * @description The declared ports, as keys.
       * @example {
       *       "8080/tcp": {}
       *     }
       */
      exposed_ports?: {
        [key: string]: unknown;
      } | null;
      /**
       * @description The image's labels.
       * @example {
       *       "team": "shop"
       *     }
       */
      labels?: {
        [key: string]: string;
      } | null;
    };
    /** @description An image's origin, build and scanning state. */
    ImageDetail: {
      /**
       * @description The image's ID, a hash of its configuration.
       * @example 5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37
       */
      image_id: string;
      /**
       * @description The registry that holds the image. Docker Hub is `registry-1.docker.io`, and an image that a pipeline scanned has `cicd`, with the host inside `repository`. A record can have a bare host, or a URL and a name, as in `https://registry-1.docker.io (name)`, though a bare host has worked in a filter (`observed`).
       * @example registry.example.com
       */
      registry?: string;
      /**
       * @description The image's repository within its registry.
       * @example shop/checkout
       */
      repository?: string;
      /**
       * @description The image's tag.
       * @example 1.4.2
       */
      tag?: string;
      /**
       * @description The service's own ID for this record.
       * @example 0a9f3c57-2e61-4d8b-b4a0-7c5e1f9d3b68
       */
      uuid?: string;
      /**
       * @description The SHA-256 digest of the image's manifest.
       * @example c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
       */
      digest?: string;
      /**
       * @description The digest of the multi-architecture index that lists the image, if there is one.
       * @example
       */
      index_digest?: string;
      /**
       * @description Whether the image belongs to a multi-architecture index.
       * @example false
       */
      multi_arch?: boolean;
      /**
       * @description The customer that owns this record, as 32 lower-case hex digits.
       * @example 0123456789abcdef0123456789abcdef
       */
      cid?: string;
      /**
       * @description The operating system in the image. It can include the version, as in `Ubuntu 18.04`.
       * @example Debian
       */
      base_os?: string;
      /**
       * @description The version of the image's operating system.
       * @example 12
       */
      base_os_version?: string;
      /**
       * @description When support for that version ends.
       * @example 2028-06-30T00:00:00Z
       */
      eol_date?: string;
      /**
       * @description Whether the image holds AI or machine-learning packages.
       * @example false
       */
      ai_related?: boolean;
      /**
       * Format: int64
       * @description The image's size in bytes.
       * @example 184549376
       */
      image_size?: number;
      /**
       * @description How the image reached the service for assessment.
       * @example registry
       */
      source?: string;
      /**
       * @description The user or API client that submitted the image.
       * @example ci@example.com
       */
      crowdstrike_user?: string;
      /**
       * @description Whether the service still reassesses the image.
       * @example true
       */
      image_scanning_active?: boolean;
      /**
       * @description Whether the image is registered as a base image.
       * @example false
       */
      is_base_image?: boolean;
      /**
       * @description The ID of the registered base image that this image is built on.
       * @example e5d8a3b0-1c74-4962-8f3d-6b2a9c0e7d01
       */
      base_image_id?: string;
      source_base_image?: components["schemas"]["ImageReference"];
      config?: components["schemas"]["ImageConfig"];
      /**
       * @description When this record was created.
       * @example 2026-03-02T09:15:00Z
       */
      created_at?: string;
      /**
       * @description When the image was first assessed.
       * @example 2026-03-02T09:16:00Z
       */
      first_scanned?: string;
      /**
       * @description When this record last changed.
       * @example 2026-04-11T17:40:00Z
       */
      updated_at?: string;
      /**
       * @description A warning code from the assessment. The codes are not published.
       * @example 0
       */
      warning?: number;
    };
    /** @description An envelope of ImageDetail records. */
    ImageDetailReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The images in detail. */
      resources?: components["schemas"]["ImageDetail"][] | null;
    };
    /** @description A customer's own grouping of cloud assets. */
    CloudGroup: {
      /**
       * @description The group's ID.
       * @example 6f1b8d23-a750-4c9e-82d4-3e9a0c7b5f16
       */
      id?: string;
      /**
       * @description The group's name.
       * @example Shop
       */
      name?: string;
      /**
       * @description How much the group matters to the business.
       * @example high
       */
      business_impact?: string;
      /**
       * @description The part of the business that owns the group.
       * @example Retail
       */
      business_unit?: string;
      /**
       * @description The stage that the group's assets run in.
       * @example prod
       */
      environment?: string;
    };
    /** @description An image as a flat row. With an `expand_` parameter, a row is one of its vulnerabilities or detections. */
    ImageExportRow: {
      /**
       * @description The image's ID, a hash of its configuration.
       * @example 5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37
       */
      image_id: string;
      /**
       * @description The registry that holds the image. Docker Hub is `registry-1.docker.io`, and an image that a pipeline scanned has `cicd`, with the host inside `repository`. A record can have a bare host, or a URL and a name, as in `https://registry-1.docker.io (name)`, though a bare host has worked in a filter (`observed`).
       * @example registry.example.com
       */
      registry?: string;
      /**
       * @description The image's repository within its registry.
       * @example shop/checkout
       */
      repository?: string;
      /**
       * @description The image's tag.
       * @example 1.4.2
       */
      tag?: string;
      /**
       * @description The SHA-256 digest of the image's manifest.
       * @example c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
       */
      image_digest?: string;
      /**
       * @description The digest of the multi-architecture index that lists the image, if there is one.
       * @example
       */
      index_digest?: string;
      /**
       * @description The customer that owns this record, as 32 lower-case hex digits.
       * @example 0123456789abcdef0123456789abcdef
       */
      cid?: string;
      /**
       * @description The processor architecture that the image was built for.
       * @example amd64
       */
      architecture?: string;
      /**
       * @description The operating system in the image. It can include the version, as in `Ubuntu 18.04`.
       * @example Debian
       */
      base_os?: string;
      /**
       * @description How the image reached the service for assessment.
       * @example registry
       */
      source?: string;
      /**
       * @description Whether the image holds AI or machine-learning packages.
       * @example false
       */
      ai_related?: boolean;
      /**
       * @description Whether the image is registered as a base image.
       * @example false
       */
      is_base_image?: boolean;
      /**
       * @description When the service first saw the image.
       * @example 2026-03-02T09:15:00Z
       */
      first_seen?: string;
      /**
       * @description When the service last saw the image.
       * @example 2026-04-11T17:40:00Z
       */
      last_seen?: string;
      /**
       * @description When the image was built.
       * @example 2026-03-02T09:01:00Z
       */
      image_build_date?: string;
      /**
       * @description How many of the image's containers are running.
       * @example 2
       */
      started_containers?: number;
      /**
       * @description How many of the image's containers have stopped.
       * @example 1
       */
      stopped_containers?: number;
      /**
       * @description The vulnerability's CVE identifier.
       * @example CVE-2099-1001
       */
      cve_id?: string;
      /**
       * @description The vulnerability's CVSS score, as text.
       * @example 8.1
       */
      cvss_score?: string;
      /**
       * @description A code for how far the vulnerability is known to be exploited.
       * @example 0
       */
      cve_exploited_status?: number;
      /**
       * @description When the vulnerability was first found in the image.
       * @example 2026-03-02T09:16:00Z
       */
      cve_first_seen?: string;
      /**
       * @description When the vulnerability was published.
       * @example 2026-01-20T00:00:00Z
       */
      cve_publication_date?: string;
      /**
       * @description A severity by name, such as `Low`, `Medium`, `High` or `Critical`.
       * @example High
       */
      vulnerability_severity?: string;
      /**
       * @description The vendor's own rating of the vulnerability.
       * @example Medium
       */
      vulnerability_cps_rating?: string;
      /**
       * @description What the vulnerability is.
       * @example A long header overflows a buffer.
       */
      vulnerability_description?: string;
      /**
       * @description The package's name and version.
       * @example libaurora 2.0.3
       */
      package_name_version?: string;
      /**
       * @description How many of the image's packages are affected.
       * @example 1
       */
      packages_impacted?: number;
      /**
       * @description What was detected.
       * @example PrivateKeyInLayer
       */
      detection_name?: string;
      /**
       * @description The kind of detection, such as a secret or malware.
       * @example secret
       */
      detection_type?: string;
      /**
       * @description A severity by name, such as `Low`, `Medium`, `High` or `Critical`.
       * @example High
       */
      detection_severity?: string;
      /** @description The cloud groups that the image belongs to. */
      groups?: string[] | null;
      /** @description The business impact of each of those groups. */
      business_impact?: string[] | null;
      /** @description The business units of those groups. */
      business_unit?: string[] | null;
      /** @description The environments of those groups. */
      environment?: string[] | null;
      /** @description Those groups in full. */
      cloud_groups_v2?: components["schemas"]["CloudGroup"][] | null;
    };
    /** @description An envelope of ImageExportRow records. */
    ImageExportRowReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The rows of the export. */
      resources?: components["schemas"]["ImageExportRow"][] | null;
    };
    /** @description The containers of an image. */
    ContainerInfo: {
      /**
       * @description How many are running.
       * @example 2
       */
      running_containers?: number;
      /**
       * Format: int64
       * @description When one was first seen, as a Unix time.
       * @example 1772442900
       */
      first_seen?: number;
      /**
       * Format: int64
       * @description When one was last seen, as a Unix time.
       * @example 1775929200
       */
      last_seen?: number;
    };
    /** @description The packages of an image. */
    PackagesInfo: {
      /**
       * @description How many there are.
       * @example 112
       */
      total_count?: number;
      /**
       * @description How many have a vulnerability.
       * @example 5
       */
      count_with_vulnerabilities?: number;
    };
    /** @description The vulnerabilities of one severity. */
    SeverityCount: {
      /**
       * @description A severity by name, such as `Low`, `Medium`, `High` or `Critical`.
       * @example High
       */
      severity: string;
      /**
       * @description How many vulnerabilities were found.
       * @example 7
       */
      count?: number;
    };
    /** @description The detections of one kind. */
    DetectionCount: {
      /**
       * @description The kind of detection.
       * @example secret
       */
      type: string;
      /**
       * @description How many detections are of that kind.
       * @example 1
       */
      count?: number;
    };
    /** @description The policies that take one action. */
    PolicyCount: {
      /**
       * @description What the policies do about the image.
       * @example alert
       */
      action: string;
      /**
       * @description How many policies do so.
       * @example 1
       */
      count?: number;
    };
    /** @description Everything that was found in one image, as counts. */
    IssuesSummary: {
      /**
       * @description How many issues the image has in all.
       * @example 8
       */
      known_issues?: number;
      /**
       * @description Whether a zero-day vulnerability affects the image.
       * @example false
       */
      zero_day_impacted?: boolean;
      /**
       * @description Whether dynamic container analysis has run on the image.
       * @example false
       */
      is_dca_run?: boolean;
      image_container_info?: components["schemas"]["ContainerInfo"];
      packages_info?: components["schemas"]["PackagesInfo"];
      /** @description Vulnerabilities by severity. */
      vulnerabilities_summary?: components["schemas"]["SeverityCount"][] | null;
      /** @description Detections in the image, by kind. */
      image_detections?: components["schemas"]["DetectionCount"][] | null;
      /** @description Detections in the image's containers, in groups. */
      runtime_detections?: components["schemas"]["Bucket"][] | null;
      /** @description Matching policies, by action. */
      policies_summary?: components["schemas"]["PolicyCount"][] | null;
    };
    /** @description An envelope of IssuesSummary records. */
    IssuesSummaryReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The image's issues. */
      resources?: components["schemas"]["IssuesSummary"][] | null;
    };
    /** @description One image's vulnerabilities, split between its operating system and its applications. */
    VulnerabilitySummary: {
      /**
       * @description How many vulnerabilities were found.
       * @example 7
       */
      total_vulnerabilities?: number;
      /**
       * @description How many of the image's layers hold a vulnerable package.
       * @example 2
       */
      layers_with_vulnerabilities?: number;
      /**
       * @description How many operating-system packages the image holds.
       * @example 88
       */
      total_os_packages?: number;
      /**
       * @description How many application packages the image holds.
       * @example 24
       */
      total_app_packages?: number;
      /**
       * @description How many operating-system packages are vulnerable.
       * @example 3
       */
      os_packages_with_vulnerabilities?: number;
      /**
       * @description How many application packages are vulnerable.
       * @example 2
       */
      app_packages_with_vulnerabilities?: number;
      /** @description All vulnerabilities, by severity. */
      image_vuln_by_severity?: components["schemas"]["SeverityCount"][] | null;
      /** @description Those of the operating system, by severity. */
      os_vuln_by_severity?: components["schemas"]["SeverityCount"][] | null;
      /** @description Those of applications, by severity. */
      app_vuln_by_severity?: components["schemas"]["SeverityCount"][] | null;
    };
    /** @description An envelope of VulnerabilitySummary records. */
    VulnerabilitySummaryReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The image's vulnerabilities. */
      resources?: components["schemas"]["VulnerabilitySummary"][] | null;
    };
    /** @description A registered base image. No public source shows this record, so its shape is inferred from the request. Evidence: `assumed`. */
    BaseImage: {
      /**
       * @description The image's ID, a hash of its configuration.
       * @example 5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37
       */
      image_id?: string;
      /**
       * @description The registry that holds the image. Docker Hub is `registry-1.docker.io`, and an image that a pipeline scanned has `cicd`, with the host inside `repository`. A record can have a bare host, or a URL and a name, as in `https://registry-1.docker.io (name)`, though a bare host has worked in a filter (`observed`).
       * @example registry.example.com
       */
      registry?: string;
      /**
       * @description The image's repository within its registry.
       * @example shop/checkout
       */
      repository?: string;
      /**
       * @description The image's tag.
       * @example 1.4.2
       */
      tag?: string;
      /**
       * @description The SHA-256 digest of the image's manifest.
       * @example c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
       */
      image_digest?: string;
      /**
       * @description The ID by which the registration is removed.
       * @example e5d8a3b0-1c74-4962-8f3d-6b2a9c0e7d01
       */
      uuid?: string;
    };
    /** @description An envelope of BaseImage records. */
    BaseImageReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The base images. */
      resources?: components["schemas"]["BaseImage"][] | null;
    };
    /** @description An image to register as a base image. */
    NewBaseImage: {
      /**
       * @description The image's ID, a hash of its configuration.
       * @example 5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37
       */
      image_id?: string;
      /**
       * @description The registry that holds the image. Docker Hub is `registry-1.docker.io`, and an image that a pipeline scanned has `cicd`, with the host inside `repository`. A record can have a bare host, or a URL and a name, as in `https://registry-1.docker.io (name)`, though a bare host has worked in a filter (`observed`).
       * @example registry.example.com
       */
      registry?: string;
      /**
       * @description The image's repository within its registry.
       * @example shop/checkout
       */
      repository?: string;
      /**
       * @description The image's tag.
       * @example 1.4.2
       */
      tag?: string;
      /**
       * @description The SHA-256 digest of the image's manifest.
       * @example c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
       */
      image_digest?: string;
    };
    /** @description The base images to register. */
    CreateBaseImagesRequest: {
      /** @description One entry for each image. */
      base_images: components["schemas"]["NewBaseImage"][];
    };
    /** @description The alerts of one severity. */
    AlertSeverityCount: {
      /**
       * @description How many alerts have the severity.
       * @example 12
       */
      count: number;
      /**
       * @description The severity. The vendor's TypeScript SDK declares it and its Go SDK does not, so it may be missing. Evidence: `sdk`.
       * @example High
       */
      label?: string;
    };
    /** @description An envelope of AlertSeverityCount records. */
    AlertSeverityCountReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The alerts, counted by severity. */
      resources?: components["schemas"]["AlertSeverityCount"][] | null;
    };
    /** @description Suspicious behaviour that was seen in running containers. */
    ContainerAlert: {
      /**
       * @description The alert's name.
       * @example ReverseShellOpened
       */
      detection_name: string;
      /**
       * @description What was seen.
       * @example A shell was attached to an outbound connection.
       */
      detection_description?: string;
      /**
       * @description The kind of event that raised the alert.
       * @example NetworkConnect
       */
      detection_event_simple_name?: string;
      /**
       * @description A severity by name, such as `Low`, `Medium`, `High` or `Critical`.
       * @example High
       */
      severity?: string;
      /**
       * @description How many containers are affected. The number really comes as a string.
       * @example 1
       */
      containers_impacted_count?: string;
      /** @description The IDs of the affected containers. */
      containers_impacted_ids?: string[] | null;
      /**
       * @description When the behaviour was first seen.
       * @example 2026-04-10T22:05:00Z
       */
      first_seen_timestamp?: string;
      /**
       * @description When the behaviour was last seen.
       * @example 2026-04-11T06:48:00Z
       */
      last_seen_timestamp?: string;
    };
    /** @description An envelope of ContainerAlert records. */
    ContainerAlertReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The alerts. */
      resources?: components["schemas"]["ContainerAlert"][] | null;
    };
    /** @description An envelope of CIDs. */
    ChildIdReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The children's CIDs. */
      resources?: string[] | null;
    };
    /** @description The children to look up. */
    ChildLookupRequest: {
      /** @description The children's CIDs. */
      ids: string[];
    };
    /** @description A customer that a parent manages. */
    Child: {
      /**
       * @description A child customer, as 32 lower-case hex digits.
       * @example 1123456789abcdef0123456789abcdef
       */
      child_cid: string;
      /**
       * @description Another ID of the child. Its meaning is not published.
       * @example 1123456789abcdef0123456789abcdef
       */
      child_gcid?: string;
      /**
       * @description The parent's CID.
       * @example 0123456789abcdef0123456789abcdef
       */
      child_of?: string;
      /**
       * @description The child's name.
       * @example Example Retail
       */
      name?: string;
      /**
       * @description The state of the child. Its values are not published.
       * @example active
       */
      status?: string;
      /**
       * @description The two characters that the console shows after the CID.
       * @example 1A
       */
      checksum?: string;
      /** @description The child's domains. */
      domains?: string[] | null;
    };
    /** @description An envelope of Child records. */
    ChildReply: {
      meta?: components["schemas"]["Meta"];
      /**
       * @description What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
       * @example []
       */
      errors?: components["schemas"]["ErrorDetail"][] | null;
      /** @description The children. */
      resources?: components["schemas"]["Child"][] | null;
    };
    /** @description Client credentials. They may come in an HTTP Basic header instead. */
    TokenRequest: {
      /** @description The API client's ID. Supply it at run time, never in source code. */
      client_id?: string;
      /**
       * Format: password
       * @description The API client's secret. Supply it at run time, never in source code.
       */
      client_secret?: string;
      /** @description A child customer to log in to, for credentials of its parent. */
      member_cid?: string;
      /**
       * @description The OAuth 2 grant. Evidence: `sdk`.
       * @enum {string}
       */
      grant_type?: "client_credentials";
    };
    /** @description A bearer token. This reply has no envelope. */
    Token: {
      /**
       * @description The value for the header `Authorization: Bearer`.
       * @example example-token
       */
      access_token: string;
      /**
       * @description The seconds until the token expires.
       * @example 1799
       */
      expires_in?: number;
      /**
       * @description Always `bearer`.
       * @example bearer
       */
      token_type?: string;
    };
    /** @description The token to end. */
    RevokeRequest: {
      /**
       * Format: password
       * @description An access token of the same API client.
       */
      token: string;
    };
  };
  responses: {
    /** @description Any other failure. A gateway can send HTML or an empty body in place of the envelope. */
    OtherFailure: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.002,
         *         "trace_id": "8b3e5d07-c1a4-4f69-b27d-0e6a4c9f1d35"
         *       },
         *       "errors": [
         *         {
         *           "code": 503,
         *           "message": "service unavailable"
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["ErrorReply"];
      };
    };
    /** @description One result for each aggregation. */
    AggregateResultResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "name": "by_status",
         *           "buckets": [
         *             {
         *               "label": "active",
         *               "count": 46
         *             },
         *             {
         *               "label": "pending",
         *               "count": 4
         *             }
         *           ],
         *           "sum_other_doc_count": 0
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["AggregateResultReply"];
      };
    };
    /** @description The customer lives in another region. The body is empty. Keep to the new host, since redirected calls drain a pool of 15 a minute. */
    WrongRegion: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        Location: components["headers"]["Location"];
        "X-Cs-Region": components["headers"]["RegionName"];
        [name: string]: unknown;
      };
      content?: never;
    };
    /** @description The request is malformed, or a value is not allowed. */
    BadRequest: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.002,
         *         "trace_id": "8b3e5d07-c1a4-4f69-b27d-0e6a4c9f1d35"
         *       },
         *       "errors": [
         *         {
         *           "code": 400,
         *           "message": "the filter has an unknown field"
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["ErrorReply"];
      };
    };
    /** @description The token or the credentials are missing, wrong, expired or revoked. */
    Unauthorized: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.002,
         *         "trace_id": "8b3e5d07-c1a4-4f69-b27d-0e6a4c9f1d35"
         *       },
         *       "errors": [
         *         {
         *           "code": 401,
         *           "message": "the bearer token has expired"
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["ErrorReply"];
      };
    };
    /** @description A scope is missing, an IP allowlist forbids the call, or the product is not provisioned. A new token does not help. */
    Forbidden: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.002,
         *         "trace_id": "8b3e5d07-c1a4-4f69-b27d-0e6a4c9f1d35"
         *       },
         *       "errors": [
         *         {
         *           "code": 403,
         *           "message": "this API client lacks the scope"
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["ErrorReply"];
      };
    };
    /** @description The rate limit is used up. The call did not run, and `X-RateLimit-RetryAfter` says when to repeat it. */
    TooManyRequests: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        "X-RateLimit-RetryAfter": components["headers"]["RateLimitRetryAfter"];
        "Retry-After": components["headers"]["RetryAfter"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.002,
         *         "trace_id": "8b3e5d07-c1a4-4f69-b27d-0e6a4c9f1d35"
         *       },
         *       "errors": [
         *         {
         *           "code": 429,
         *           "message": "too many requests"
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["ErrorReply"];
      };
    };
    /** @description The service failed. Bad input, such as a weak password or an incomplete aggregate, can also cause this. */
    ServerError: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.002,
         *         "trace_id": "8b3e5d07-c1a4-4f69-b27d-0e6a4c9f1d35"
         *       },
         *       "errors": [
         *         {
         *           "code": 500,
         *           "message": "internal error"
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["ErrorReply"];
      };
    };
    /** @description The users' IDs. */
    UserIdResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642",
         *         "pagination": {
         *           "offset": 0,
         *           "limit": 10,
         *           "total": 1
         *         }
         *       },
         *       "errors": [],
         *       "resources": [
         *         "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01"
         *       ]
         *     }
         */
        "application/json": components["schemas"]["UserIdReply"];
      };
    };
    /** @description The users. */
    UserResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "uuid": "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01",
         *           "cid": "0123456789abcdef0123456789abcdef",
         *           "uid": "avery.stone@example.com",
         *           "first_name": "Avery",
         *           "last_name": "Stone",
         *           "status": "active",
         *           "user_type": "standard",
         *           "factors": [
         *             "TOTP"
         *           ],
         *           "created_at": "2025-06-19T11:59:07Z",
         *           "updated_at": "2026-01-08T08:30:00Z",
         *           "last_login_at": "2026-04-10T07:12:45Z",
         *           "access_granted_at": "2025-06-19T12:04:00Z"
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["UserReply"];
      };
    };
    /** @description A user with that email address exists. Third parties report this status, but the service may answer 400 instead, so look the address up after either. */
    Conflict: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.002,
         *         "trace_id": "8b3e5d07-c1a4-4f69-b27d-0e6a4c9f1d35"
         *       },
         *       "errors": [
         *         {
         *           "code": 409,
         *           "message": "the user already exists"
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["ErrorReply"];
      };
    };
    /** @description Done. The reply has no records. */
    EmptyResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": []
         *     }
         */
        "application/json": components["schemas"]["EmptyReply"];
      };
    };
    /** @description The users, in the older form. */
    LegacyUserResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "uuid": "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01",
         *           "customer": "0123456789abcdef0123456789abcdef",
         *           "uid": "avery.stone@example.com",
         *           "firstName": "Avery",
         *           "lastName": "Stone",
         *           "status": "active"
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["LegacyUserReply"];
      };
    };
    /** @description No record has that ID. */
    NotFound: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.002,
         *         "trace_id": "8b3e5d07-c1a4-4f69-b27d-0e6a4c9f1d35"
         *       },
         *       "errors": [
         *         {
         *           "code": 404,
         *           "message": "no such record"
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["ErrorReply"];
      };
    };
    /** @description The usernames. */
    UsernameResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         "avery.stone@example.com"
         *       ]
         *     }
         */
        "application/json": components["schemas"]["UsernameReply"];
      };
    };
    /** @description The user's grants. */
    GrantResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642",
         *         "pagination": {
         *           "offset": 0,
         *           "limit": 100,
         *           "total": 1
         *         }
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "role_id": "dashboard_admin",
         *           "role_name": "Dashboard Admin",
         *           "uuid": "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01",
         *           "cid": "1123456789abcdef0123456789abcdef",
         *           "grant_type": "inherited",
         *           "parent_cid": "0123456789abcdef0123456789abcdef",
         *           "cid_group_id": "9d41c07be2a5486f8b3e61d7a0c5f294",
         *           "cid_group_name": "All children",
         *           "user_group_id": "4e8a2c60d1f74b93a5c7e09b3d6f1a82",
         *           "user_group_name": "Managed services"
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["GrantReply"];
      };
    };
    /** @description The user's grants. */
    GrantV2Response: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642",
         *         "pagination": {
         *           "offset": 0,
         *           "limit": 100,
         *           "total": 1
         *         }
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "role_id": "dashboard_admin",
         *           "role_name": "Dashboard Admin",
         *           "uuid": "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01",
         *           "cid": "1123456789abcdef0123456789abcdef",
         *           "grant_type": "inherited",
         *           "parent_cid": "0123456789abcdef0123456789abcdef",
         *           "cid_group_id": "9d41c07be2a5486f8b3e61d7a0c5f294",
         *           "cid_group_name": "All children",
         *           "user_group_id": "4e8a2c60d1f74b93a5c7e09b3d6f1a82",
         *           "user_group_name": "Managed services",
         *           "expires_at": "2026-06-01T12:00:00Z",
         *           "user_type": "standard"
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["GrantV2Reply"];
      };
    };
    /** @description The roles' IDs. */
    RoleIdResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         "dashboard_admin"
         *       ]
         *     }
         */
        "application/json": components["schemas"]["RoleIdReply"];
      };
    };
    /** @description The roles. */
    RoleResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "id": "dashboard_admin",
         *           "display_name": "Dashboard Admin",
         *           "description": "Creates and shares dashboards.",
         *           "cid": "0123456789abcdef0123456789abcdef",
         *           "is_global": true,
         *           "type": "default"
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["RoleReply"];
      };
    };
    /** @description The roles, in the older form. */
    LegacyRoleResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "id": "dashboard_admin",
         *           "display_name": "Dashboard Admin",
         *           "description": "Creates and shares dashboards.",
         *           "cid": "0123456789abcdef0123456789abcdef"
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["LegacyRoleReply"];
      };
    };
    /** @description The grouped counts. */
    BucketGroupResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "name": "count_by_base_os",
         *           "buckets": [
         *             {
         *               "label": "Debian",
         *               "count": 64
         *             }
         *           ]
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["BucketGroupReply"];
      };
    };
    /** @description The count, as a list of one. */
    CountResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "count": 128
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["CountReply"];
      };
    };
    /** @description The packages, worst first. */
    PackageRankingResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642",
         *         "pagination": {
         *           "offset": 0,
         *           "limit": 10,
         *           "total": 1
         *         }
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "package": "libaurora",
         *           "version": "2.0.3",
         *           "packages_type": "os",
         *           "vulnerabilities": 7,
         *           "images": 42,
         *           "running_images": 17
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["PackageRankingReply"];
      };
    };
    /** @description The packages. */
    PackageResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642",
         *         "pagination": {
         *           "offset": 0,
         *           "limit": 10,
         *           "total": 1
         *         }
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "package_name_version": "libaurora 2.0.3",
         *           "cid": "0123456789abcdef0123456789abcdef",
         *           "type": "os",
         *           "license": "MIT",
         *           "ai_related": false,
         *           "all_images": 42,
         *           "running_images": 17,
         *           "vulnerability_count": 7,
         *           "vulnerabilities": [
         *             {
         *               "cveid": "CVE-2099-1001",
         *               "severity": "High",
         *               "description": "A long header overflows a buffer.",
         *               "fix_resolution": [
         *                 "upgrade to version 2.1.0"
         *               ]
         *             }
         *           ]
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["PackageReply"];
      };
    };
    /** @description The packages, as flat rows. */
    PackageV2Response: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642",
         *         "pagination": {
         *           "offset": 0,
         *           "limit": 10,
         *           "total": 1
         *         }
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "package_name_version": "libaurora 2.0.3",
         *           "cid": "0123456789abcdef0123456789abcdef",
         *           "type": "os",
         *           "license": "MIT",
         *           "ai_related": false,
         *           "all_images": 42,
         *           "running_images": 17,
         *           "cveid": "CVE-2099-1001",
         *           "severity": "High",
         *           "vulnerability_description": "A long header overflows a buffer.",
         *           "fix_resolution": [
         *             "upgrade to version 2.1.0"
         *           ]
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["PackageV2Reply"];
      };
    };
    /** @description One assessment for each cluster. */
    ClusterAssessmentResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "cluster_name": "prod-east",
         *           "cid": "0123456789abcdef0123456789abcdef",
         *           "cloud_account_id": "100000000001",
         *           "cloud_provider": "aws",
         *           "cloud_region": "us-east-1",
         *           "passed_rules": 12,
         *           "failed_rules": 2,
         *           "failed_critical_rules": 1,
         *           "failed_high_rules": 1,
         *           "failed_rules_list": "4.1,5.4",
         *           "total_containers": 40,
         *           "total_images": 25,
         *           "non_compliant_containers": 8,
         *           "non_compliant_images": 5,
         *           "percentage_of_compliant_assets": 80
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["ClusterAssessmentReply"];
      };
    };
    /** @description One page of assessments, with the next cursor. */
    ImageAssessmentResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": {
         *         "results": [
         *           {
         *             "recommendation_id": "4.1",
         *             "name": "Run as a user other than root",
         *             "authority": "CIS",
         *             "severity": 3,
         *             "status": "failed",
         *             "framework": "CIS",
         *             "framework_version": "1.0.0",
         *             "framework_name_version": "CIS 1.0.0",
         *             "cid": "0123456789abcdef0123456789abcdef",
         *             "image_id": "5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37",
         *             "image_digest": "c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042",
         *             "image_registry": "registry.example.com",
         *             "image_repository": "shop/checkout",
         *             "image_tag": "1.4.2"
         *           }
         *         ],
         *         "after": "aW1hZ2U6OTk"
         *       }
         *     }
         */
        "application/json": components["schemas"]["ImageAssessmentReply"];
      };
    };
    /** @description One assessment for each rule. */
    RuleAssessmentResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "rule_id": "4.1",
         *           "name": "Run as a user other than root",
         *           "authority": "CIS",
         *           "severity": 3,
         *           "asset_type": "image",
         *           "clusters": 2,
         *           "clusters_list": "prod-east,staging",
         *           "total_containers": 40,
         *           "total_images": 25,
         *           "passed_containers": 32,
         *           "passed_images": 20,
         *           "failed_containers": 8,
         *           "failed_images": 5
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["RuleAssessmentReply"];
      };
    };
    /** @description The failed rules with their asset counts. */
    FailedAssetsByRuleResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "rules": [
         *             {
         *               "recommendation_id": "4.1",
         *               "name": "Run as a user other than root",
         *               "severity": 3,
         *               "asset_count": 5
         *             }
         *           ],
         *           "not_applicable_filters": ""
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["FailedAssetsByRuleReply"];
      };
    };
    /** @description The failed assets, counted by severity. */
    FailedAssetCountsResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "1": 4,
         *           "2": 3,
         *           "3": 2,
         *           "4": 1,
         *           "not_applicable_filters": ""
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["FailedAssetCountsReply"];
      };
    };
    /** @description The failed rules of each cluster. */
    ClusterFailuresResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "1": 4,
         *           "2": 3,
         *           "3": 2,
         *           "4": 1,
         *           "cluster_id": "b7e2d4a1-63c9-4f05-9a8e-1c3f5d7b9e20",
         *           "cluster_name": "prod-east"
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["ClusterFailuresReply"];
      };
    };
    /** @description The failed rules of each image. */
    FailuresByImageResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "images": [
         *             {
         *               "1": 4,
         *               "2": 3,
         *               "3": 2,
         *               "4": 1,
         *               "image_digest": "c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042",
         *               "image_registry": "registry.example.com",
         *               "image_repository": "shop/checkout",
         *               "image_tag": "1.4.2"
         *             }
         *           ],
         *           "not_applicable_filters": ""
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["FailuresByImageReply"];
      };
    };
    /** @description The failed rules, counted by severity. */
    FailedRuleCountsResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "1": 4,
         *           "2": 3,
         *           "3": 2,
         *           "4": 1
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["FailedRuleCountsReply"];
      };
    };
    /** @description The rules with their outcomes. */
    RulesByStatusResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "rule_status_list": [
         *             {
         *               "recommendation_id": "4.1",
         *               "name": "Run as a user other than root",
         *               "status": "failed"
         *             }
         *           ],
         *           "percentage_of_passed_rules": 85.7,
         *           "not_applicable_filters": ""
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["RulesByStatusReply"];
      };
    };
    /** @description The history of assessments. */
    AssessmentHistoryResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "name": "assessment_history",
         *           "buckets": [
         *             {
         *               "time_stamp": "2026-03-02T00:00:00Z",
         *               "assessed": 14,
         *               "error_image_pull": 1,
         *               "error_image_push": 0,
         *               "error_missing_config": 0,
         *               "error_unsupported_schema_version": 0
         *             }
         *           ]
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["AssessmentHistoryReply"];
      };
    };
    /** @description The images. */
    ImageResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642",
         *         "pagination": {
         *           "offset": 0,
         *           "limit": 10,
         *           "total": 1
         *         }
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "image_id": "5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37",
         *           "registry": "registry.example.com",
         *           "repository": "shop/checkout",
         *           "tag": "1.4.2",
         *           "image_digest": "c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042",
         *           "index_digest": "",
         *           "multi_arch": false,
         *           "cid": "0123456789abcdef0123456789abcdef",
         *           "architecture": "amd64",
         *           "base_os": "Debian",
         *           "ai_related": false,
         *           "first_seen": "2026-03-02T09:15:00Z",
         *           "last_seen": "2026-04-11T17:40:00Z",
         *           "containers": 3,
         *           "packages": 112,
         *           "vulnerabilities": 7,
         *           "layers_with_vulnerabilities": 2,
         *           "highest_vulnerability_severity": "Critical",
         *           "detections": 1,
         *           "highest_detection_severity": "Medium",
         *           "report_url_by_id_and_digest": "https://reports.example.com/reports?image_id=5b0d&digest=c4a8",
         *           "report_url_by_repo_and_tag": "https://reports.example.com/reports?repository=shop%2Fcheckout&tag=1.4.2",
         *           "warning": 0
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["ImageReply"];
      };
    };
    /** @description The images, worst first. */
    ImageRankingResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "image_id": "5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37",
         *           "registry": "registry.example.com",
         *           "repository": "shop/checkout",
         *           "tag": "1.4.2",
         *           "vulnerability_count": 7
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["ImageRankingReply"];
      };
    };
    /** @description The images in detail. */
    ImageDetailResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642",
         *         "pagination": {
         *           "offset": 0,
         *           "limit": 10,
         *           "total": 1
         *         }
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "image_id": "5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37",
         *           "registry": "registry.example.com",
         *           "repository": "shop/checkout",
         *           "tag": "1.4.2",
         *           "uuid": "0a9f3c57-2e61-4d8b-b4a0-7c5e1f9d3b68",
         *           "digest": "c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042",
         *           "index_digest": "",
         *           "multi_arch": false,
         *           "cid": "0123456789abcdef0123456789abcdef",
         *           "base_os": "Debian",
         *           "base_os_version": "12",
         *           "eol_date": "2028-06-30T00:00:00Z",
         *           "ai_related": false,
         *           "image_size": 184549376,
         *           "source": "registry",
         *           "crowdstrike_user": "ci@example.com",
         *           "image_scanning_active": true,
         *           "is_base_image": false,
         *           "base_image_id": "e5d8a3b0-1c74-4962-8f3d-6b2a9c0e7d01",
         *           "source_base_image": {
         *             "digest": "c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042",
         *             "registry": "registry.example.com",
         *             "repository": "shop/checkout",
         *             "tag": "1.4.2"
         *           },
         *           "config": {
         *             "architecture": "amd64",
         *             "user": "app",
         *             "working_dir": "/srv",
         *             "entry_point": [
         *               "/srv/start"
         *             ],
         *             "cmd": [
         *               "serve"
         *             ],
         *             "env": [
         *               "PORT=8080"
         *             ],
         *             "exposed_ports": {
         *               "8080/tcp": {}
         *             },
         *             "labels": {
         *               "team": "shop"
         *             }
         *           },
         *           "created_at": "2026-03-02T09:15:00Z",
         *           "first_scanned": "2026-03-02T09:16:00Z",
         *           "updated_at": "2026-04-11T17:40:00Z",
         *           "warning": 0
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["ImageDetailReply"];
      };
    };
    /** @description The rows of the export. */
    ImageExportRowResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642",
         *         "pagination": {
         *           "offset": 0,
         *           "limit": 10,
         *           "total": 1
         *         }
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "image_id": "5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37",
         *           "registry": "registry.example.com",
         *           "repository": "shop/checkout",
         *           "tag": "1.4.2",
         *           "image_digest": "c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042",
         *           "index_digest": "",
         *           "cid": "0123456789abcdef0123456789abcdef",
         *           "architecture": "amd64",
         *           "base_os": "Debian",
         *           "source": "registry",
         *           "ai_related": false,
         *           "is_base_image": false,
         *           "first_seen": "2026-03-02T09:15:00Z",
         *           "last_seen": "2026-04-11T17:40:00Z",
         *           "image_build_date": "2026-03-02T09:01:00Z",
         *           "started_containers": 2,
         *           "stopped_containers": 1,
         *           "cve_id": "CVE-2099-1001",
         *           "cvss_score": "8.1",
         *           "cve_exploited_status": 0,
         *           "cve_first_seen": "2026-03-02T09:16:00Z",
         *           "cve_publication_date": "2026-01-20T00:00:00Z",
         *           "vulnerability_severity": "High",
         *           "vulnerability_cps_rating": "Medium",
         *           "vulnerability_description": "A long header overflows a buffer.",
         *           "package_name_version": "libaurora 2.0.3",
         *           "packages_impacted": 1,
         *           "detection_name": "PrivateKeyInLayer",
         *           "detection_type": "secret",
         *           "detection_severity": "High",
         *           "groups": [
         *             "Shop"
         *           ],
         *           "business_impact": [
         *             "high"
         *           ],
         *           "business_unit": [
         *             "Retail"
         *           ],
         *           "environment": [
         *             "prod"
         *           ],
         *           "cloud_groups_v2": [
         *             {
         *               "id": "6f1b8d23-a750-4c9e-82d4-3e9a0c7b5f16",
         *               "name": "Shop",
         *               "business_impact": "high",
         *               "business_unit": "Retail",
         *               "environment": "prod"
         *             }
         *           ]
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["ImageExportRowReply"];
      };
    };
    /** @description The image's issues. */
    IssuesSummaryResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "known_issues": 8,
         *           "zero_day_impacted": false,
         *           "is_dca_run": false,
         *           "image_container_info": {
         *             "running_containers": 2,
         *             "first_seen": 1772442900,
         *             "last_seen": 1775929200
         *           },
         *           "packages_info": {
         *             "total_count": 112,
         *             "count_with_vulnerabilities": 5
         *           },
         *           "vulnerabilities_summary": [
         *             {
         *               "severity": "High",
         *               "count": 7
         *             }
         *           ],
         *           "image_detections": [
         *             {
         *               "type": "secret",
         *               "count": 1
         *             }
         *           ],
         *           "runtime_detections": [
         *             {
         *               "label": "Debian",
         *               "count": 64
         *             }
         *           ],
         *           "policies_summary": [
         *             {
         *               "action": "alert",
         *               "count": 1
         *             }
         *           ]
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["IssuesSummaryReply"];
      };
    };
    /** @description The image's vulnerabilities. */
    VulnerabilitySummaryResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "total_vulnerabilities": 7,
         *           "layers_with_vulnerabilities": 2,
         *           "total_os_packages": 88,
         *           "total_app_packages": 24,
         *           "os_packages_with_vulnerabilities": 3,
         *           "app_packages_with_vulnerabilities": 2,
         *           "image_vuln_by_severity": [
         *             {
         *               "severity": "High",
         *               "count": 7
         *             }
         *           ],
         *           "os_vuln_by_severity": [
         *             {
         *               "severity": "High",
         *               "count": 7
         *             }
         *           ],
         *           "app_vuln_by_severity": [
         *             {
         *               "severity": "High",
         *               "count": 7
         *             }
         *           ]
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["VulnerabilitySummaryReply"];
      };
    };
    /** @description The base images. */
    BaseImageResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "image_id": "5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37",
         *           "registry": "registry.example.com",
         *           "repository": "shop/checkout",
         *           "tag": "1.4.2",
         *           "image_digest": "c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042",
         *           "uuid": "e5d8a3b0-1c74-4962-8f3d-6b2a9c0e7d01"
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["BaseImageReply"];
      };
    };
    /** @description The alerts, counted by severity. */
    AlertSeverityCountResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "count": 12,
         *           "label": "High"
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["AlertSeverityCountReply"];
      };
    };
    /** @description The alerts. */
    ContainerAlertResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642",
         *         "pagination": {
         *           "offset": 0,
         *           "limit": 10,
         *           "total": 1
         *         }
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "detection_name": "ReverseShellOpened",
         *           "detection_description": "A shell was attached to an outbound connection.",
         *           "detection_event_simple_name": "NetworkConnect",
         *           "severity": "High",
         *           "containers_impacted_count": "1",
         *           "containers_impacted_ids": [
         *             "3d7a90c4e1b85f26a0c9d4e7b1f3a582"
         *           ],
         *           "first_seen_timestamp": "2026-04-10T22:05:00Z",
         *           "last_seen_timestamp": "2026-04-11T06:48:00Z"
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["ContainerAlertReply"];
      };
    };
    /** @description The children's CIDs. */
    ChildIdResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642",
         *         "pagination": {
         *           "offset": 0,
         *           "limit": 100,
         *           "total": 1
         *         }
         *       },
         *       "errors": [],
         *       "resources": [
         *         "1123456789abcdef0123456789abcdef"
         *       ]
         *     }
         */
        "application/json": components["schemas"]["ChildIdReply"];
      };
    };
    /** @description The children. */
    ChildResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "meta": {
         *         "query_time": 0.012,
         *         "trace_id": "2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642"
         *       },
         *       "errors": [],
         *       "resources": [
         *         {
         *           "child_cid": "1123456789abcdef0123456789abcdef",
         *           "child_gcid": "1123456789abcdef0123456789abcdef",
         *           "child_of": "0123456789abcdef0123456789abcdef",
         *           "name": "Example Retail",
         *           "status": "active",
         *           "checksum": "1A",
         *           "domains": [
         *             "example.com"
         *           ]
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["ChildReply"];
      };
    };
    /** @description The token was issued. */
    TokenResponse: {
      headers: {
        "X-Cs-Traceid": components["headers"]["TraceId"];
        "X-RateLimit-Limit": components["headers"]["RateLimit"];
        "X-RateLimit-Remaining": components["headers"]["RateLimitRemaining"];
        [name: string]: unknown;
      };
      content: {
        /**
         * @example {
         *       "access_token": "example-token",
         *       "expires_in": 1799,
         *       "token_type": "bearer"
         *     }
         */
        "application/json": components["schemas"]["Token"];
      };
    };
  };
  parameters: {
    /**
     * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `assigned_cids` (string: a CID of 32 lower-case hex digits), `cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cids` (string: a CID of 32 lower-case hex digits), `factors` (string), `first_name` (string), `has_temporary_roles` (boolean), `last_name` (string), `name` (string), `non_ancestor_assigned_cids` (string: a CID of 32 lower-case hex digits), `status` (string, such as `active`), `temporarily_assigned_cids` (string: a CID of 32 lower-case hex digits), `uid` (string), `uuid` (string). `factors` is MFA, so `factors:null` finds the users who have none.
     * @example status:'active'+uid:*'*@example.com'
     */
    UserFilter: string;
    /**
     * @description How many records to skip.
     * @example 0
     */
    ZeroBasedOffset: number;
    /** @description The user to act on. */
    UserUuidParameter: string;
    /** @description The customer to act on. Empty or omitted means the current one. */
    CidParameter: string;
    /**
     * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `expires_at` (date), `role_id` (string), `role_name` (string).
     * @example role_id:['security_analyst','account_admin']
     */
    GrantFilter: string;
    /** @description The roles' IDs. Repeat the key, or join them with commas. */
    RoleIdsParameter: string[];
    /**
     * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `cveid` (string: an ID such as `CVE-2099-1001`), `running_images` (boolean or integer), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer).
     * @example severity:'Critical'
     */
    PackageUsageFilter: string;
    /** @description How many packages to return. */
    TopPackagesLimit: number;
    /**
     * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits).
     * @example cid:'0123456789abcdef0123456789abcdef'
     */
    CustomerFilter: string;
    /**
     * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
     * @example severity:['Critical','High']+vulnerability_count:>1
     */
    PackageFilter: string;
    /**
     * @description The most records to return. The default is from the vendor's SDKs.
     * @example 10
     */
    PageLimit: number;
    /**
     * @description How many records to skip before the first one returned.
     * @example 0
     */
    Offset: number;
    /** @description Whether to list only packages with a zero-day vulnerability. */
    OnlyZeroDayAffected: boolean;
    /**
     * @description The order of the packages. Fields: `license`, `package_name_version`, `type`, `vulnerability_count`. Write `field`, `field.asc` or `field.desc`. Only the vendor's SDKs list `vulnerability_count`.
     * @example package_name_version.asc
     */
    PackageSort: string;
    /**
     * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
     * @example severity:'Critical',vulnerability_count:>=3
     */
    PackageSearchFilter: string;
    /**
     * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`).
     * @example cloud_info.cloud_provider:'aws'
     */
    ClusterFilter: string;
    /**
     * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
     * @example cloud_info.namespace:'shop'+compliance_finding.severity:>=3
     */
    FindingFilter: string;
    /**
     * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
     * @example compliance_finding.severity:4
     */
    RuleFilter: string;
    /**
     * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
     * @example image_repository:'shop/checkout'+image_tag:'1.4.2'
     */
    FailedRulesByImageFilter: string;
    /**
     * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits), `registry` (string), `repository` (string).
     * @example registry:'registry.example.com'
     */
    AssessmentHistoryFilter: string;
    /**
     * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `source` (string), `tag` (string).
     * @example registry:'registry.example.com'+tag:!'latest'
     */
    ImageFilter: string;
    /**
     * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `ai_vulnerability_count` (integer), `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `container_running_status` (boolean), `cps_rating` (string, such as `Low`, `Medium`, `High`, `Critical`), `crowdstrike_user` (string), `cve_id` (string: an ID such as `CVE-2099-1001`), `detection_count` (integer), `detection_name` (string), `detection_severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `include_base_image_vuln` (boolean), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `layer_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `registry` (string), `repository` (string), `source` (string), `tag` (string), `vulnerability_count` (integer), `vulnerability_severity` (string, such as `Low`, `Medium`, `High`, `Critical`). Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding's own row in the expanded export.
     * @example (vulnerability_severity:'Critical',detection_severity:'Critical')+container_running_status:true
     */
    ImageInventoryFilter: string;
    /**
     * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `architecture` (string), `container_id` (string), `container_running_status` (boolean), `cve_id` (string: an ID such as `CVE-2099-1001`), `detection_name` (string), `detection_severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `tag` (string), `vulnerability_severity` (string, such as `Low`, `Medium`, `High`, `Critical`). Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding's own row in the expanded export.
     * @example vulnerability_severity:'Critical'+container_running_status:true
     */
    AssessedImageFilter: string;
    /**
     * @description The most records to return.
     * @example 10
     */
    Limit: number;
    /** @description The image's registry. Never send a blank, which may count as not given. */
    SummaryRegistry: string;
    /** @description The image's repository. */
    SummaryRepository: string;
    /** @description The image's tag. */
    SummaryTag: string;
    /** @description The image's digest, for a tag that has named several images. Give `cid`, `registry`, `repository` and `tag` with it, since one digest can be under several tags, or belong to a child customer. Never send a blank, which may count as not given. */
    SummaryDigest: string;
    /** @description Whether to count vulnerabilities that come from the base image. */
    IncludeBaseImageVuln: boolean;
    /**
     * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `registry` (string), `repository` (string), `tag` (string).
     * @example registry:'registry.example.com'
     */
    BaseImageFilter: string;
    /**
     * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `last_seen` (date).
     * @example last_seen:>='2020-01-01T00:00:00Z'
     */
    AlertSeverityFilter: string;
    /**
     * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `last_seen` (date).
     * @example last_seen:>='2020-01-01T00:00:00Z'
     */
    AlertCountFilter: string;
    /**
     * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `last_seen` (date), `name` (string), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`).
     * @example severity:['Critical','High']+last_seen:>='2020-01-01T00:00:00Z'
     */
    AlertFilter: string;
    /**
     * @description The most alerts to return.
     * @example 10
     */
    AlertLimit: number;
    /**
     * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits).
     * @example cid:'1123456789abcdef0123456789abcdef'
     */
    ChildFilter: string;
  };
  requestBodies: never;
  headers: {
    /** @description The ID to quote to support. Sometimes the body lacks it. */
    TraceId: string;
    /** @description The calls allowed in a sliding minute: 6,000 for the whole customer, and for each source address 300 token calls and 15 calls without a valid token. */
    RateLimit: number;
    /** @description The calls left in the pool. */
    RateLimitRemaining: number;
    /** @description The same address in the right region. */
    Location: string;
    /** @description The name of the customer's region. */
    RegionName: string;
    /** @description When to call again, in Unix seconds on the server's clock. It is up to a minute ahead. */
    RateLimitRetryAfter: number;
    /** @description When to call again, in seconds or as an HTTP date. Proxies send it. */
    RetryAfter: string;
  };
  pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
  aggregateUsersV1: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example [
         *       {
         *         "name": "by_status",
         *         "type": "terms",
         *         "field": "status"
         *       },
         *       {
         *         "name": "by_year",
         *         "type": "date_histogram",
         *         "field": "created_at",
         *         "interval": "year"
         *       }
         *     ]
         */
        "application/json": components["schemas"]["AggregateQuery"][];
      };
    };
    responses: {
      200: components["responses"]["AggregateResultResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  queryUserV1: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `assigned_cids` (string: a CID of 32 lower-case hex digits), `cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cids` (string: a CID of 32 lower-case hex digits), `factors` (string), `first_name` (string), `has_temporary_roles` (boolean), `last_name` (string), `name` (string), `non_ancestor_assigned_cids` (string: a CID of 32 lower-case hex digits), `status` (string, such as `active`), `temporarily_assigned_cids` (string: a CID of 32 lower-case hex digits), `uid` (string), `uuid` (string). `factors` is MFA, so `factors:null` finds the users who have none.
         * @example status:'active'+uid:*'*@example.com'
         */
        filter?: components["parameters"]["UserFilter"] | undefined;
        /**
         * @description The most IDs to return. Left out, it gives 100. The API reference calls the default 0, which seems to stand for "not set": the vendor's SDKs allow nothing below 1.
         * @example 10
         */
        limit?: number | undefined;
        /**
         * @description How many records to skip.
         * @example 0
         */
        offset?: components["parameters"]["ZeroBasedOffset"] | undefined;
        /**
         * @description The order of the users. Fields: `cid_name`, `created_at`, `first_name`, `has_temporary_roles`, `last_login_at`, `last_name`, `name`, `status`, `temporarily_assigned_cids`, `uid`. Write `field`, `field|asc` or `field|desc`. Only the vendor's SDKs list `cid_name`, `created_at`, `last_login_at`, `status`, `temporarily_assigned_cids`. The default is from the vendor's SDKs.
         * @example last_name|asc
         */
        sort?: string | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["UserIdResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  retrieveUsersGETV1: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "ids": [
         *         "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01"
         *       ]
         *     }
         */
        "application/json": components["schemas"]["UserLookupRequest"];
      };
    };
    responses: {
      200: components["responses"]["UserResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  createUserV1: {
    parameters: {
      query?: {
        /** @description Whether to check the request without creating the user. Evidence: `sdk`. */
        validate_only?: boolean | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "uid": "noor.field@example.com",
         *       "first_name": "Noor",
         *       "last_name": "Field"
         *     }
         */
        "application/json": components["schemas"]["CreateUserRequest"];
      };
    };
    responses: {
      201: components["responses"]["UserResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      409: components["responses"]["Conflict"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  deleteUserV1: {
    parameters: {
      query: {
        /**
         * @description The user to delete.
         * @example 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f02
         */
        user_uuid: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["EmptyResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  updateUserV1: {
    parameters: {
      query: {
        /** @description The user to act on. */
        user_uuid: components["parameters"]["UserUuidParameter"];
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "first_name": "Avery",
         *       "last_name": "O'Neil"
         *     }
         */
        "application/json": components["schemas"]["UpdateUserRequest"];
      };
    };
    responses: {
      200: components["responses"]["UserResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  userActionV1: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "action": {
         *         "action_name": "reset_password"
         *       },
         *       "ids": [
         *         "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01"
         *       ]
         *     }
         */
        "application/json": components["schemas"]["UserActionRequest"];
      };
    };
    responses: {
      200: components["responses"]["EmptyResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  RetrieveUser: {
    parameters: {
      query: {
        /** @description The users' IDs. Repeat the key, or join them with commas. */
        ids: string[];
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["LegacyUserResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      404: components["responses"]["NotFound"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  CreateUser: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "uid": "remy.brook@example.com",
         *       "firstName": "Remy",
         *       "lastName": "Brook"
         *     }
         */
        "application/json": components["schemas"]["CreateLegacyUserRequest"];
      };
    };
    responses: {
      201: components["responses"]["LegacyUserResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      409: components["responses"]["Conflict"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  DeleteUser: {
    parameters: {
      query: {
        /**
         * @description The user to delete.
         * @example 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f03
         */
        user_uuid: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["EmptyResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      404: components["responses"]["NotFound"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  UpdateUser: {
    parameters: {
      query: {
        /** @description The user to act on. */
        user_uuid: components["parameters"]["UserUuidParameter"];
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "firstName": "Avery",
         *       "lastName": "Stone"
         *     }
         */
        "application/json": components["schemas"]["UpdateLegacyUserRequest"];
      };
    };
    responses: {
      200: components["responses"]["LegacyUserResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      404: components["responses"]["NotFound"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  RetrieveEmailsByCID: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["UsernameResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  RetrieveUserUUIDsByCID: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["UserIdResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  RetrieveUserUUID: {
    parameters: {
      query: {
        /** @description The usernames. Repeat the key, or join them with commas. */
        uid: string[];
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["UserIdResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      404: components["responses"]["NotFound"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  combinedUserRolesV1: {
    parameters: {
      query: {
        /** @description The user to act on. */
        user_uuid: components["parameters"]["UserUuidParameter"];
        /** @description The customer to act on. Empty or omitted means the current one. */
        cid?: components["parameters"]["CidParameter"] | undefined;
        /** @description Whether to leave out grants that come through multi-tenant management. Temporary ones stay (`sdk`). */
        direct_only?: boolean | undefined;
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `expires_at` (date), `role_id` (string), `role_name` (string).
         * @example role_id:['security_analyst','account_admin']
         */
        filter?: components["parameters"]["GrantFilter"] | undefined;
        /** @description The most grants to return. */
        limit?: number | undefined;
        /**
         * @description How many records to skip.
         * @example 0
         */
        offset?: components["parameters"]["ZeroBasedOffset"] | undefined;
        /**
         * @description The order of the grants. Fields: `cid`, `expires_at`, `role_name`, `type`, `user_uuid`. Write `field`, `field|asc` or `field|desc`. Only the vendor's SDKs list `user_uuid`. The default is from the vendor's SDKs.
         * @example role_name|asc
         */
        sort?: string | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["GrantResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  CombinedUserRolesV2: {
    parameters: {
      query: {
        /** @description The user to act on. */
        user_uuid: components["parameters"]["UserUuidParameter"];
        /** @description The customer to act on. Empty or omitted means the current one. */
        cid?: components["parameters"]["CidParameter"] | undefined;
        /** @description Whether to leave out grants that come through multi-tenant management. Temporary ones stay (`sdk`). */
        direct_only?: boolean | undefined;
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `expires_at` (date), `role_id` (string), `role_name` (string).
         * @example role_id:['security_analyst','account_admin']
         */
        filter?: components["parameters"]["GrantFilter"] | undefined;
        /** @description The most grants to return. */
        limit?: number | undefined;
        /**
         * @description How many records to skip.
         * @example 0
         */
        offset?: components["parameters"]["ZeroBasedOffset"] | undefined;
        /**
         * @description The order of the grants. Fields: `cid`, `expires_at`, `role_name`, `type`, `user_uuid`. Write `field`, `field|asc` or `field|desc`. Only the vendor's SDKs list `user_uuid`. The default is from the vendor's SDKs.
         * @example role_name|asc
         */
        sort?: string | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["GrantV2Response"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  queriesRolesV1: {
    parameters: {
      query?: {
        /** @description The action that the roles are wanted for. */
        action?: string | undefined;
        /** @description The customer to act on. Empty or omitted means the current one. */
        cid?: components["parameters"]["CidParameter"] | undefined;
        /** @description The user who would get the roles. Empty or omitted lists all of the customer's roles. */
        user_uuid?: string | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RoleIdResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  entitiesRolesV1: {
    parameters: {
      query: {
        /** @description The roles' IDs. Repeat the key, or join them with commas. */
        ids: components["parameters"]["RoleIdsParameter"];
        /** @description The customer to act on. Empty or omitted means the current one. */
        cid?: components["parameters"]["CidParameter"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RoleResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      404: components["responses"]["NotFound"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  entitiesRolesGETV2: {
    parameters: {
      query?: {
        /** @description The customer to act on. Empty or omitted means the current one. */
        cid?: components["parameters"]["CidParameter"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "ids": [
         *         "dashboard_admin"
         *       ]
         *     }
         */
        "application/json": components["schemas"]["RoleLookupRequest"];
      };
    };
    responses: {
      200: components["responses"]["RoleResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      404: components["responses"]["NotFound"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  userRolesActionV1: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "action": "grant",
         *       "cid": "0123456789abcdef0123456789abcdef",
         *       "uuid": "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01",
         *       "role_ids": [
         *         "dashboard_admin"
         *       ]
         *     }
         */
        "application/json": components["schemas"]["RoleActionRequest"];
      };
    };
    responses: {
      200: components["responses"]["EmptyResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  GetRoles: {
    parameters: {
      query: {
        /** @description The roles' IDs. Repeat the key, or join them with commas. */
        ids: components["parameters"]["RoleIdsParameter"];
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["LegacyRoleResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      404: components["responses"]["NotFound"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  GrantUserRoleIds: {
    parameters: {
      query: {
        /** @description The user to act on. */
        user_uuid: components["parameters"]["UserUuidParameter"];
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "roleIds": [
         *         "dashboard_admin"
         *       ]
         *     }
         */
        "application/json": components["schemas"]["GrantRolesRequest"];
      };
    };
    responses: {
      200: components["responses"]["RoleIdResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  RevokeUserRoleIds: {
    parameters: {
      query: {
        /** @description The user to act on. */
        user_uuid: components["parameters"]["UserUuidParameter"];
        /** @description The roles' IDs. Repeat the key, or join them with commas. */
        ids: components["parameters"]["RoleIdsParameter"];
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RoleIdResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  GetAvailableRoleIds: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RoleIdResponse"];
      308: components["responses"]["WrongRegion"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      404: components["responses"]["NotFound"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  GetUserRoleIds: {
    parameters: {
      query: {
        /** @description The user to act on. */
        user_uuid: components["parameters"]["UserUuidParameter"];
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RoleIdResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  ReadPackagesByImageCount: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `cveid` (string: an ID such as `CVE-2099-1001`), `running_images` (boolean or integer), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer).
         * @example severity:'Critical'
         */
        filter?: components["parameters"]["PackageUsageFilter"] | undefined;
        /** @description How many packages to return. */
        limit?: components["parameters"]["TopPackagesLimit"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["BucketGroupResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  ReadPackagesCountByZeroDay: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits).
         * @example cid:'0123456789abcdef0123456789abcdef'
         */
        filter?: components["parameters"]["CustomerFilter"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["CountResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  ReadPackagesByFixableVulnCount: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
         * @example severity:['Critical','High']+vulnerability_count:>1
         */
        filter?: components["parameters"]["PackageFilter"] | undefined;
        /**
         * @description The most records to return. The default is from the vendor's SDKs.
         * @example 10
         */
        limit?: components["parameters"]["PageLimit"] | undefined;
        /**
         * @description How many records to skip before the first one returned.
         * @example 0
         */
        offset?: components["parameters"]["Offset"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["PackageRankingResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  ReadPackagesByVulnCount: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
         * @example severity:['Critical','High']+vulnerability_count:>1
         */
        filter?: components["parameters"]["PackageFilter"] | undefined;
        /**
         * @description The most records to return. The default is from the vendor's SDKs.
         * @example 10
         */
        limit?: components["parameters"]["PageLimit"] | undefined;
        /**
         * @description How many records to skip before the first one returned.
         * @example 0
         */
        offset?: components["parameters"]["Offset"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["PackageRankingResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  ReadPackagesCombinedExport: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
         * @example severity:['Critical','High']+vulnerability_count:>1
         */
        filter?: components["parameters"]["PackageFilter"] | undefined;
        /** @description Whether to list only packages with a zero-day vulnerability. */
        only_zero_day_affected?: components["parameters"]["OnlyZeroDayAffected"] | undefined;
        /**
         * @description The most records to return. The default is from the vendor's SDKs.
         * @example 10
         */
        limit?: components["parameters"]["PageLimit"] | undefined;
        /**
         * @description How many records to skip before the first one returned.
         * @example 0
         */
        offset?: components["parameters"]["Offset"] | undefined;
        /**
         * @description The order of the packages. Fields: `license`, `package_name_version`, `type`, `vulnerability_count`. Write `field`, `field.asc` or `field.desc`. Only the vendor's SDKs list `vulnerability_count`.
         * @example package_name_version.asc
         */
        sort?: components["parameters"]["PackageSort"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["PackageResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  ReadPackagesCombined: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
         * @example severity:'Critical',vulnerability_count:>=3
         */
        filter?: components["parameters"]["PackageSearchFilter"] | undefined;
        /** @description Whether to list only packages with a zero-day vulnerability. */
        only_zero_day_affected?: components["parameters"]["OnlyZeroDayAffected"] | undefined;
        /**
         * @description The most records to return. The default is from the vendor's SDKs.
         * @example 10
         */
        limit?: components["parameters"]["PageLimit"] | undefined;
        /**
         * @description How many records to skip before the first one returned.
         * @example 0
         */
        offset?: components["parameters"]["Offset"] | undefined;
        /**
         * @description The order of the packages. Fields: `license`, `package_name_version`, `type`, `vulnerability_count`. Write `field`, `field.asc` or `field.desc`. Only the vendor's SDKs list `vulnerability_count`.
         * @example package_name_version.asc
         */
        sort?: components["parameters"]["PackageSort"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["PackageResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  ReadPackagesCombinedV2: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
         * @example severity:'Critical',vulnerability_count:>=3
         */
        filter?: components["parameters"]["PackageSearchFilter"] | undefined;
        /** @description Whether to list only packages with a zero-day vulnerability. */
        only_zero_day_affected?: components["parameters"]["OnlyZeroDayAffected"] | undefined;
        /**
         * @description The most records to return. The default is from the vendor's SDKs.
         * @example 10
         */
        limit?: components["parameters"]["PageLimit"] | undefined;
        /**
         * @description How many records to skip before the first one returned.
         * @example 0
         */
        offset?: components["parameters"]["Offset"] | undefined;
        /**
         * @description The order of the packages. Fields: `license`, `package_name_version`, `type`, `vulnerability_count`. Write `field`, `field.asc` or `field.desc`. Only the vendor's SDKs list `vulnerability_count`.
         * @example package_name_version.asc
         */
        sort?: components["parameters"]["PackageSort"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["PackageV2Response"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  extAggregateClusterAssessments: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`).
         * @example cloud_info.cloud_provider:'aws'
         */
        filter?: components["parameters"]["ClusterFilter"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ClusterAssessmentResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  extAggregateImageAssessments: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
         * @example cloud_info.namespace:'shop'+compliance_finding.severity:>=3
         */
        filter?: components["parameters"]["FindingFilter"] | undefined;
        /** @description The `after` value of the previous reply. Leave it empty or out for the first page. */
        after?: string | undefined;
        /**
         * @description How many images to return after the cursor. The number is typed as a string.
         * @example 10
         */
        limit?: string | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ImageAssessmentResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  extAggregateRulesAssessments: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
         * @example compliance_finding.severity:4
         */
        filter?: components["parameters"]["RuleFilter"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RuleAssessmentResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  extAggregateFailedContainersByRulesPath: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
         * @example cloud_info.namespace:'shop'+compliance_finding.severity:>=3
         */
        filter?: components["parameters"]["FindingFilter"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["FailedAssetsByRuleResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  extAggregateFailedContainersCountBySeverity: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
         * @example cloud_info.namespace:'shop'+compliance_finding.severity:>=3
         */
        filter?: components["parameters"]["FindingFilter"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["FailedAssetCountsResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  extAggregateFailedImagesByRulesPath: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
         * @example cloud_info.namespace:'shop'+compliance_finding.severity:>=3
         */
        filter?: components["parameters"]["FindingFilter"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["FailedAssetsByRuleResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  extAggregateFailedImagesCountBySeverity: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
         * @example cloud_info.namespace:'shop'+compliance_finding.severity:>=3
         */
        filter?: components["parameters"]["FindingFilter"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["FailedAssetCountsResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  extAggregateFailedRulesByClusters: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
         * @example compliance_finding.severity:4
         */
        filter?: components["parameters"]["RuleFilter"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ClusterFailuresResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  extAggregateFailedRulesByImages: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
         * @example image_repository:'shop/checkout'+image_tag:'1.4.2'
         */
        filter?: components["parameters"]["FailedRulesByImageFilter"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["FailuresByImageResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  extAggregateFailedRulesCountBySeverity: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
         * @example compliance_finding.severity:4
         */
        filter?: components["parameters"]["RuleFilter"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["FailedRuleCountsResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  extAggregateRulesByStatus: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
         * @example compliance_finding.severity:4
         */
        filter?: components["parameters"]["RuleFilter"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RulesByStatusResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  AggregateImageAssessmentHistory: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits), `registry` (string), `repository` (string).
         * @example registry:'registry.example.com'
         */
        filter?: components["parameters"]["AssessmentHistoryFilter"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["AssessmentHistoryResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  AggregateImageCountByBaseOS: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `source` (string), `tag` (string).
         * @example registry:'registry.example.com'+tag:!'latest'
         */
        filter?: components["parameters"]["ImageFilter"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["BucketGroupResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  AggregateImageCountByState: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `source` (string), `tag` (string).
         * @example registry:'registry.example.com'+tag:!'latest'
         */
        filter?: components["parameters"]["ImageFilter"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["BucketGroupResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  AggregateImageCount: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `ai_vulnerability_count` (integer), `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `container_running_status` (boolean), `cps_rating` (string, such as `Low`, `Medium`, `High`, `Critical`), `crowdstrike_user` (string), `cve_id` (string: an ID such as `CVE-2099-1001`), `detection_count` (integer), `detection_name` (string), `detection_severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `include_base_image_vuln` (boolean), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `layer_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `registry` (string), `repository` (string), `source` (string), `tag` (string), `vulnerability_count` (integer), `vulnerability_severity` (string, such as `Low`, `Medium`, `High`, `Critical`). Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding's own row in the expanded export.
         * @example (vulnerability_severity:'Critical',detection_severity:'Critical')+container_running_status:true
         */
        filter?: components["parameters"]["ImageInventoryFilter"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["CountResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  GetCombinedImages: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `architecture` (string), `container_id` (string), `container_running_status` (boolean), `cve_id` (string: an ID such as `CVE-2099-1001`), `detection_name` (string), `detection_severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `tag` (string), `vulnerability_severity` (string, such as `Low`, `Medium`, `High`, `Critical`). Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding's own row in the expanded export.
         * @example vulnerability_severity:'Critical'+container_running_status:true
         */
        filter?: components["parameters"]["AssessedImageFilter"] | undefined;
        /**
         * @description The most images to return. The default is from the vendor's SDKs.
         * @example 10
         */
        limit?: number | undefined;
        /**
         * @description How many records to skip before the first one returned.
         * @example 0
         */
        offset?: components["parameters"]["Offset"] | undefined;
        /**
         * @description The order of the images. Fields: `architecture`, `first_seen`, `highest_detection_severity`, `highest_vulnerability_severity`, `image_digest`, `image_id`, `index_digest`, `multi_arch`, `registry`, `repository`, `source`, `tag`. Write `field`, `field.asc` or `field.desc`. Only the vendor's SDKs list `architecture`, `index_digest`, `multi_arch`.
         * @example first_seen.desc
         */
        sort?: string | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ImageResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      404: components["responses"]["NotFound"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  CombinedImageByVulnerabilityCount: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `source` (string), `tag` (string).
         * @example registry:'registry.example.com'+tag:!'latest'
         */
        filter?: components["parameters"]["ImageFilter"] | undefined;
        /**
         * @description The most records to return.
         * @example 10
         */
        limit?: components["parameters"]["Limit"] | undefined;
        /**
         * @description Accepted for compatibility. It has no effect.
         * @example 0
         */
        offset?: number | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ImageRankingResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  CombinedImageDetail: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `source` (string), `tag` (string).
         * @example registry:'registry.example.com'+tag:!'latest'
         */
        filter?: components["parameters"]["ImageFilter"] | undefined;
        /** @description Whether to include each image's configuration. */
        with_config?: boolean | undefined;
        /**
         * @description The most records to return. The default is from the vendor's SDKs.
         * @example 10
         */
        limit?: components["parameters"]["PageLimit"] | undefined;
        /**
         * @description How many records to skip before the first one returned.
         * @example 0
         */
        offset?: components["parameters"]["Offset"] | undefined;
        /**
         * @description The order of the images. The sortable fields are not published.
         * @example repository.asc
         */
        sort?: string | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ImageDetailResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      404: components["responses"]["NotFound"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  ReadCombinedImagesExport: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `ai_vulnerability_count` (integer), `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `container_running_status` (boolean), `cps_rating` (string, such as `Low`, `Medium`, `High`, `Critical`), `crowdstrike_user` (string), `cve_id` (string: an ID such as `CVE-2099-1001`), `detection_count` (integer), `detection_name` (string), `detection_severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `include_base_image_vuln` (boolean), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `layer_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `registry` (string), `repository` (string), `source` (string), `tag` (string), `vulnerability_count` (integer), `vulnerability_severity` (string, such as `Low`, `Medium`, `High`, `Critical`). Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding's own row in the expanded export.
         * @example (vulnerability_severity:'Critical',detection_severity:'Critical')+container_running_status:true
         */
        filter?: components["parameters"]["ImageInventoryFilter"] | undefined;
        /** @description Whether to give each vulnerability a row. */
        expand_vulnerabilities?: boolean | undefined;
        /** @description Whether to give each detection a row. */
        expand_detections?: boolean | undefined;
        /**
         * @description The most records to return. The default is from the vendor's SDKs.
         * @example 10
         */
        limit?: components["parameters"]["PageLimit"] | undefined;
        /**
         * @description How many records to skip before the first one returned.
         * @example 0
         */
        offset?: components["parameters"]["Offset"] | undefined;
        /**
         * @description The order of the rows. Fields: `ai_vulnerabilities`, `architecture`, `base_os`, `cid`, `detections`, `firstScanned`, `first_seen`, `highest_detection_severity`, `highest_cps_current_rating`, `highest_vulnerability_severity`, `image_digest`, `image_id`, `index_digest`, `last_seen`, `layers_with_vulnerabilities`, `multi_arch`, `packages`, `registry`, `repository`, `source`, `tag`, `vulnerabilities`. Write `field`, `field.asc` or `field.desc`. Only the vendor's SDKs list `architecture`, `index_digest`, `multi_arch`.
         * @example first_seen.asc
         */
        sort?: string | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ImageExportRowResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  CombinedImageIssuesSummary: {
    parameters: {
      query?: {
        /** @description The customer to act on. Empty or omitted means the current one. */
        cid?: components["parameters"]["CidParameter"] | undefined;
        /** @description The image's registry. Never send a blank, which may count as not given. */
        registry?: components["parameters"]["SummaryRegistry"] | undefined;
        /** @description The image's repository. */
        repository?: components["parameters"]["SummaryRepository"] | undefined;
        /** @description The image's tag. */
        tag?: components["parameters"]["SummaryTag"] | undefined;
        /** @description The image's digest, for a tag that has named several images. Give `cid`, `registry`, `repository` and `tag` with it, since one digest can be under several tags, or belong to a child customer. Never send a blank, which may count as not given. */
        image_digest?: components["parameters"]["SummaryDigest"] | undefined;
        /** @description Whether to count vulnerabilities that come from the base image. */
        include_base_image_vuln?: components["parameters"]["IncludeBaseImageVuln"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["IssuesSummaryResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      404: components["responses"]["NotFound"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  CombinedImageVulnerabilitySummary: {
    parameters: {
      query?: {
        /** @description The customer to act on. Empty or omitted means the current one. */
        cid?: components["parameters"]["CidParameter"] | undefined;
        /** @description The image's registry. Never send a blank, which may count as not given. */
        registry?: components["parameters"]["SummaryRegistry"] | undefined;
        /** @description The image's repository. */
        repository?: components["parameters"]["SummaryRepository"] | undefined;
        /** @description The image's tag. */
        tag?: components["parameters"]["SummaryTag"] | undefined;
        /** @description The image's digest, for a tag that has named several images. Give `cid`, `registry`, `repository` and `tag` with it, since one digest can be under several tags, or belong to a child customer. Never send a blank, which may count as not given. */
        image_digest?: components["parameters"]["SummaryDigest"] | undefined;
        /** @description Whether to count vulnerabilities that come from the base image. */
        include_base_image_vuln?: components["parameters"]["IncludeBaseImageVuln"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["VulnerabilitySummaryResponse"];
      308: components["responses"]["WrongRegion"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  CombinedBaseImages: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `registry` (string), `repository` (string), `tag` (string).
         * @example registry:'registry.example.com'
         */
        filter?: components["parameters"]["BaseImageFilter"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["BaseImageResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  CreateBaseImagesEntities: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "base_images": [
         *         {
         *           "registry": "registry.example.com",
         *           "repository": "base/runtime",
         *           "tag": "2.0"
         *         }
         *       ]
         *     }
         */
        "application/json": components["schemas"]["CreateBaseImagesRequest"];
      };
    };
    responses: {
      200: components["responses"]["BaseImageResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  DeleteBaseImages: {
    parameters: {
      query: {
        /**
         * @description The base images' IDs, joined with commas.
         * @example [
         *       "e5d8a3b0-1c74-4962-8f3d-6b2a9c0e7d01"
         *     ]
         */
        ids: string[];
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["BaseImageResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  ReadContainerAlertsCountBySeverity: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `last_seen` (date).
         * @example last_seen:>='2020-01-01T00:00:00Z'
         */
        filter?: components["parameters"]["AlertSeverityFilter"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["AlertSeverityCountResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  ReadContainerAlertsCount: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `last_seen` (date).
         * @example last_seen:>='2020-01-01T00:00:00Z'
         */
        filter?: components["parameters"]["AlertCountFilter"] | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["CountResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  SearchAndReadContainerAlerts: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `last_seen` (date), `name` (string), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`).
         * @example severity:['Critical','High']+last_seen:>='2020-01-01T00:00:00Z'
         */
        filter?: components["parameters"]["AlertFilter"] | undefined;
        /**
         * @description The most alerts to return.
         * @example 10
         */
        limit?: components["parameters"]["AlertLimit"] | undefined;
        /**
         * @description How many records to skip before the first one returned.
         * @example 0
         */
        offset?: components["parameters"]["Offset"] | undefined;
        /**
         * @description The order of the alerts. The sortable fields are not published, and the separator is assumed. Evidence: `assumed`.
         * @example last_seen.desc
         */
        sort?: string | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ContainerAlertResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  queryChildren: {
    parameters: {
      query?: {
        /**
         * @description An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits).
         * @example cid:'1123456789abcdef0123456789abcdef'
         */
        filter?: components["parameters"]["ChildFilter"] | undefined;
        /**
         * @description The most CIDs to return.
         * @example 100
         */
        limit?: number | undefined;
        /**
         * @description How many records to skip before the first one returned.
         * @example 0
         */
        offset?: components["parameters"]["Offset"] | undefined;
        /** @description The order of the children. By default, the one that was changed last comes first. Fields: `last_modified_timestamp`. Write `field`, `field|asc` or `field|desc`. */
        sort?: string | undefined;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ChildIdResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  getChildrenV2: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "ids": [
         *         "1123456789abcdef0123456789abcdef"
         *       ]
         *     }
         */
        "application/json": components["schemas"]["ChildLookupRequest"];
      };
    };
    responses: {
      200: components["responses"]["ChildResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  oauth2AccessToken: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "client_id": "<CLIENT_ID>",
         *       "client_secret": "<CLIENT_SECRET>",
         *       "grant_type": "client_credentials"
         *     }
         */
        "application/x-www-form-urlencoded": components["schemas"]["TokenRequest"];
      };
    };
    responses: {
      201: components["responses"]["TokenResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
  oauth2RevokeToken: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        /**
         * @example {
         *       "token": "example-token"
         *     }
         */
        "application/x-www-form-urlencoded": components["schemas"]["RevokeRequest"];
      };
    };
    responses: {
      200: components["responses"]["EmptyResponse"];
      308: components["responses"]["WrongRegion"];
      400: components["responses"]["BadRequest"];
      401: components["responses"]["Unauthorized"];
      403: components["responses"]["Forbidden"];
      429: components["responses"]["TooManyRequests"];
      500: components["responses"]["ServerError"];
      default: components["responses"]["OtherFailure"];
    };
  };
}
