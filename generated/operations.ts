// Written by `npm run generate`. Do not edit: change openapi/ or scripts/generate/.

import type { FilterRule, FilterShape, Operation, PagedOperation, Rule } from "../src/client/types/rules.js";

const userFilterFields: FilterRule = {
  kind: "filter",
  fields: [
    "assigned_cids",
    "cid",
    "direct_assigned_cid",
    "direct_assigned_cids",
    "factors",
    "first_name",
    "has_temporary_roles",
    "last_name",
    "name",
    "non_ancestor_assigned_cids",
    "status",
    "temporarily_assigned_cids",
    "uid",
    "uuid",
  ],
};

const aggregateBounds: Rule = {
  kind: "object",
  properties: { min: { kind: "time-bound" }, max: { kind: "time-bound" } },
};

const aggregateDateRange: Rule = {
  kind: "object",
  properties: { from: { kind: "time-bound" }, to: { kind: "time-bound" } },
};

const aggregateRange: Rule = { kind: "object", properties: { From: { kind: "integer" }, To: { kind: "integer" } } };

const aggregateFilters: Rule = {
  kind: "object",
  properties: {
    filters: { kind: "filter-map", values: userFilterFields },
    other_bucket: { kind: "boolean" },
    other_bucket_key: { kind: "text" },
  },
  required: ["filters"],
};

const aggregateQuery: Rule = {
  kind: "object",
  properties: {
    name: { kind: "text" },
    type: { kind: "text" },
    field: { kind: "text" },
    filter: userFilterFields,
    q: { kind: "text" },
    interval: { kind: "text" },
    time_zone: { kind: "text" },
    extended_bounds: aggregateBounds,
    date_ranges: { kind: "array", items: aggregateDateRange },
    ranges: { kind: "array", items: aggregateRange },
    filters_spec: aggregateFilters,
    percents: { kind: "array", items: { kind: "number" } },
    include: { kind: "text" },
    exclude: { kind: "text" },
    missing: { kind: "text" },
    min_doc_count: { kind: "integer", min: 0 },
    max_doc_count: { kind: "integer", min: 0 },
    from: { kind: "integer", min: 0 },
    size: { kind: "integer", min: 0 },
    sort: { kind: "text" },
    sub_aggregates: {
      kind: "array",
      get items() {
        return aggregateQuery;
      },
    },
  },
  requiredByType: { date_histogram: "interval", date_range: "date_ranges", range: "ranges", filters: "filters_spec" },
  notBlank: ["q", "include", "exclude"],
};

const userLookupRequest: Rule = { kind: "object", properties: { ids: { kind: "id-list" } }, required: ["ids"] };

const createUserRequest: Rule = {
  kind: "object",
  properties: {
    uid: { kind: "id" },
    firstName: { kind: "text" },
    lastName: { kind: "text" },
    password: { kind: "text" },
    first_name: { kind: "text" },
    last_name: { kind: "text" },
    cid: { kind: "cid" },
  },
  required: ["uid"],
  notBlank: ["uid", "cid"],
  copies: { firstName: "first_name", lastName: "last_name" },
};

const updateUserRequest: Rule = {
  kind: "object",
  properties: {
    firstName: { kind: "text" },
    lastName: { kind: "text" },
    first_name: { kind: "text" },
    last_name: { kind: "text" },
  },
  minProperties: 1,
  copies: { firstName: "first_name", lastName: "last_name" },
};

const userAction: Rule = {
  kind: "object",
  properties: {
    action_name: { kind: "enum", values: ["reset_2fa", "reset_password"] },
    action_value: { kind: "text" },
  },
  required: ["action_name"],
};

const userActionRequest: Rule = {
  kind: "object",
  properties: { action: userAction, ids: { kind: "id-list" } },
  required: ["action", "ids"],
};

const createLegacyUserRequest: Rule = {
  kind: "object",
  properties: {
    uid: { kind: "id" },
    firstName: { kind: "text" },
    lastName: { kind: "text" },
    password: { kind: "text" },
  },
  required: ["uid"],
  notBlank: ["uid"],
};

const updateLegacyUserRequest: Rule = {
  kind: "object",
  properties: { firstName: { kind: "text" }, lastName: { kind: "text" } },
  minProperties: 1,
};

const grantFilterFields: FilterRule = { kind: "filter", fields: ["expires_at", "role_id", "role_name"] };

const roleLookupRequest: Rule = { kind: "object", properties: { ids: { kind: "id-list" } }, required: ["ids"] };

const roleActionRequest: Rule = {
  kind: "object",
  properties: {
    action: { kind: "enum", values: ["grant", "revoke"] },
    cid: { kind: "cid" },
    role_ids: { kind: "id-list" },
    uuid: { kind: "id" },
    expires_at: { kind: "time" },
  },
  required: ["action", "cid", "role_ids", "uuid"],
  notBlank: ["cid", "uuid"],
};

const grantRolesRequest: Rule = { kind: "object", properties: { roleIds: { kind: "id-list" } }, required: ["roleIds"] };

const packageUsageFilterFields: FilterRule = {
  kind: "filter",
  fields: ["ai_related", "cveid", "running_images", "severity", "type", "vulnerability_count"],
  words: { severity: ["Low", "Medium", "High", "Critical", "Unknown", "Negligible", "Informational"] },
};

const customerFilterFields: FilterRule = { kind: "filter", fields: ["cid"] };

const packageFilterFields: FilterRule = {
  kind: "filter",
  fields: [
    "ai_related",
    "cid",
    "container_id",
    "cveid",
    "fix_status",
    "image_digest",
    "license",
    "package_name_version",
    "severity",
    "type",
    "vulnerability_count",
  ],
  words: { severity: ["Low", "Medium", "High", "Critical", "Unknown", "Negligible", "Informational"] },
};

const packageSearchFilterFields: FilterRule = {
  kind: "filter",
  fields: [
    "ai_related",
    "cid",
    "container_id",
    "cveid",
    "fix_status",
    "image_digest",
    "license",
    "package_name_version",
    "severity",
    "type",
    "vulnerability_count",
  ],
  words: { severity: ["Low", "Medium", "High", "Critical", "Unknown", "Negligible", "Informational"] },
};

const clusterFilterFields: FilterRule = {
  kind: "filter",
  fields: [
    "cid",
    "cloud_info.cloud_account_id",
    "cloud_info.cloud_provider",
    "cloud_info.cloud_region",
    "cloud_info.cluster_name",
    "cloud_info.namespace",
    "compliance_finding.framework",
  ],
  allowedValues: { "compliance_finding.framework": ["CIS"] },
};

const findingFilterFields: FilterRule = {
  kind: "filter",
  fields: [
    "asset_type",
    "cid",
    "cloud_info.cloud_account_id",
    "cloud_info.cloud_provider",
    "cloud_info.cloud_region",
    "cloud_info.cluster_name",
    "cloud_info.namespace",
    "compliance_finding.framework",
    "compliance_finding.id",
    "compliance_finding.name",
    "compliance_finding.severity",
    "container_id",
    "container_name",
    "image_digest",
    "image_id",
    "image_registry",
    "image_repository",
    "image_tag",
    "severity",
  ],
  allowedValues: {
    "compliance_finding.framework": ["CIS"],
    asset_type: ["container", "image"],
    "compliance_finding.severity": ["1", "2", "3", "4"],
    severity: ["1", "2", "3", "4"],
  },
};

const ruleFilterFields: FilterRule = {
  kind: "filter",
  fields: [
    "asset_type",
    "cid",
    "cloud_info.cloud_account_id",
    "cloud_info.cloud_provider",
    "cloud_info.cloud_region",
    "cloud_info.cluster_name",
    "compliance_finding.framework",
    "compliance_finding.id",
    "compliance_finding.name",
    "compliance_finding.severity",
    "container_id",
    "container_name",
    "image_digest",
    "image_id",
    "image_registry",
    "image_repository",
    "image_tag",
    "severity",
  ],
  allowedValues: {
    "compliance_finding.framework": ["CIS"],
    asset_type: ["container", "image"],
    "compliance_finding.severity": ["1", "2", "3", "4"],
    severity: ["1", "2", "3", "4"],
  },
};

const failedRulesByImageFilterFields: FilterRule = {
  kind: "filter",
  fields: [
    "asset_type",
    "cid",
    "cloud_info.cloud_account_id",
    "cloud_info.cloud_provider",
    "cloud_info.cloud_region",
    "cloud_info.cluster_name",
    "cloud_info.namespace",
    "compliance_finding.framework",
    "compliance_finding.id",
    "compliance_finding.name",
    "compliance_finding.severity",
    "container_id",
    "container_name",
    "image_digest",
    "image_id",
    "image_registry",
    "image_repository",
    "image_tag",
    "severity",
  ],
  allowedValues: {
    "compliance_finding.framework": ["CIS"],
    asset_type: ["container", "image"],
    "compliance_finding.severity": ["1", "2", "3", "4"],
    severity: ["1", "2", "3", "4"],
  },
};

const assessmentHistoryFilterFields: FilterRule = { kind: "filter", fields: ["cid", "registry", "repository"] };

const imageFilterFields: FilterRule = {
  kind: "filter",
  fields: [
    "arch",
    "architecture",
    "base_os",
    "cid",
    "first_seen",
    "image_digest",
    "image_id",
    "index_digest",
    "multi_arch",
    "registry",
    "repository",
    "source",
    "tag",
  ],
};

const imageInventoryFilterFields: FilterRule = {
  kind: "filter",
  fields: [
    "ai_related",
    "ai_vulnerability_count",
    "arch",
    "architecture",
    "base_os",
    "cid",
    "container_id",
    "container_running_status",
    "cps_rating",
    "crowdstrike_user",
    "cve_id",
    "detection_count",
    "detection_name",
    "detection_severity",
    "first_seen",
    "image_digest",
    "image_id",
    "include_base_image_vuln",
    "index_digest",
    "layer_digest",
    "multi_arch",
    "package_name_version",
    "registry",
    "repository",
    "source",
    "tag",
    "vulnerability_count",
    "vulnerability_severity",
  ],
  words: {
    detection_severity: ["Low", "Medium", "High", "Critical", "Unknown", "Negligible", "Informational"],
    vulnerability_severity: ["Low", "Medium", "High", "Critical", "Unknown", "Negligible", "Informational"],
    cps_rating: ["Low", "Medium", "High", "Critical", "Unknown", "Negligible", "Informational"],
  },
};

const assessedImageFilterFields: FilterRule = {
  kind: "filter",
  fields: [
    "ai_related",
    "architecture",
    "container_id",
    "container_running_status",
    "cve_id",
    "detection_name",
    "detection_severity",
    "first_seen",
    "image_digest",
    "image_id",
    "index_digest",
    "multi_arch",
    "registry",
    "repository",
    "tag",
    "vulnerability_severity",
  ],
  words: {
    detection_severity: ["Low", "Medium", "High", "Critical", "Unknown", "Negligible", "Informational"],
    vulnerability_severity: ["Low", "Medium", "High", "Critical", "Unknown", "Negligible", "Informational"],
  },
};

const baseImageFilterFields: FilterRule = {
  kind: "filter",
  fields: ["image_digest", "image_id", "registry", "repository", "tag"],
};

const newBaseImage: Rule = {
  kind: "object",
  properties: {
    image_id: { kind: "text" },
    registry: { kind: "text" },
    repository: { kind: "text" },
    tag: { kind: "text" },
    image_digest: { kind: "text" },
  },
};

const createBaseImagesRequest: Rule = {
  kind: "object",
  properties: { base_images: { kind: "array", items: newBaseImage, minItems: 1 } },
  required: ["base_images"],
};

const alertSeverityFilterFields: FilterRule = { kind: "filter", fields: ["cid", "container_id", "last_seen"] };

const alertCountFilterFields: FilterRule = { kind: "filter", fields: ["cid", "container_id", "last_seen"] };

const alertFilterFields: FilterRule = {
  kind: "filter",
  fields: ["cid", "container_id", "last_seen", "name", "severity"],
  words: { severity: ["Low", "Medium", "High", "Critical", "Unknown", "Negligible", "Informational"] },
};

const childFilterFields: FilterRule = { kind: "filter", fields: ["cid"] };

const childLookupRequest: Rule = { kind: "object", properties: { ids: { kind: "id-list" } }, required: ["ids"] };

export const aggregateUsersV1: Operation<"aggregateUsersV1", "/user-management/aggregates/users/v1"> = {
  id: "aggregateUsersV1",
  method: "POST",
  path: "/user-management/aggregates/users/v1",
  scope: "User management: Read",
  writes: false,
  input: {
    kind: "object",
    properties: {
      body: { kind: "array", items: aggregateQuery, minItems: 1, maxNested: { property: "sub_aggregates", count: 3 } },
    },
    required: ["body"],
  },
};

export const queryUserV1: PagedOperation<"queryUserV1", "/user-management/queries/users/v1"> = {
  id: "queryUserV1",
  method: "GET",
  path: "/user-management/queries/users/v1",
  scope: "User management: Read",
  writes: false,
  input: {
    kind: "object",
    properties: {
      filter: userFilterFields,
      limit: { kind: "integer", min: 0, max: 500 },
      offset: { kind: "integer", min: 0 },
      sort: {
        kind: "sort",
        fields: [
          "cid_name",
          "created_at",
          "first_name",
          "has_temporary_roles",
          "last_login_at",
          "last_name",
          "name",
          "status",
          "temporarily_assigned_cids",
          "uid",
        ],
        separator: "|",
      },
    },
  },
  paging: { kind: "offset", pageSize: 500, totalCap: 10000 },
};

export const retrieveUsersGETV1: Operation<"retrieveUsersGETV1", "/user-management/entities/users/GET/v1"> = {
  id: "retrieveUsersGETV1",
  method: "POST",
  path: "/user-management/entities/users/GET/v1",
  scope: "User management: Read",
  writes: false,
  input: { kind: "object", properties: { body: userLookupRequest }, required: ["body"] },
};

export const createUserV1: Operation<"createUserV1", "/user-management/entities/users/v1"> = {
  id: "createUserV1",
  method: "POST",
  path: "/user-management/entities/users/v1",
  scope: "User management: Write",
  writes: true,
  input: {
    kind: "object",
    properties: { validate_only: { kind: "boolean" }, body: createUserRequest },
    required: ["body"],
  },
};

export const updateUserV1: Operation<"updateUserV1", "/user-management/entities/users/v1"> = {
  id: "updateUserV1",
  method: "PATCH",
  path: "/user-management/entities/users/v1",
  scope: "User management: Write",
  writes: true,
  input: {
    kind: "object",
    properties: { user_uuid: { kind: "id" }, body: updateUserRequest },
    required: ["user_uuid", "body"],
    notBlank: ["user_uuid"],
  },
};

export const deleteUserV1: Operation<"deleteUserV1", "/user-management/entities/users/v1"> = {
  id: "deleteUserV1",
  method: "DELETE",
  path: "/user-management/entities/users/v1",
  scope: "User management: Write",
  writes: true,
  input: {
    kind: "object",
    properties: { user_uuid: { kind: "id" } },
    required: ["user_uuid"],
    notBlank: ["user_uuid"],
  },
};

export const userActionV1: Operation<"userActionV1", "/user-management/entities/user-actions/v1"> = {
  id: "userActionV1",
  method: "POST",
  path: "/user-management/entities/user-actions/v1",
  scope: "User management: Write",
  writes: true,
  input: { kind: "object", properties: { body: userActionRequest }, required: ["body"] },
};

export const RetrieveUser: Operation<"RetrieveUser", "/users/entities/users/v1"> = {
  id: "RetrieveUser",
  method: "GET",
  path: "/users/entities/users/v1",
  scope: "User management: Read",
  writes: false,
  input: { kind: "object", properties: { ids: { kind: "id-list" } }, required: ["ids"] },
};

export const CreateUser: Operation<"CreateUser", "/users/entities/users/v1"> = {
  id: "CreateUser",
  method: "POST",
  path: "/users/entities/users/v1",
  scope: "User management: Write",
  writes: true,
  input: { kind: "object", properties: { body: createLegacyUserRequest }, required: ["body"] },
};

export const UpdateUser: Operation<"UpdateUser", "/users/entities/users/v1"> = {
  id: "UpdateUser",
  method: "PATCH",
  path: "/users/entities/users/v1",
  scope: "User management: Write",
  writes: true,
  input: {
    kind: "object",
    properties: { user_uuid: { kind: "id" }, body: updateLegacyUserRequest },
    required: ["user_uuid", "body"],
    notBlank: ["user_uuid"],
  },
};

export const DeleteUser: Operation<"DeleteUser", "/users/entities/users/v1"> = {
  id: "DeleteUser",
  method: "DELETE",
  path: "/users/entities/users/v1",
  scope: "User management: Write",
  writes: true,
  input: {
    kind: "object",
    properties: { user_uuid: { kind: "id" } },
    required: ["user_uuid"],
    notBlank: ["user_uuid"],
  },
};

export const RetrieveEmailsByCID: Operation<"RetrieveEmailsByCID", "/users/queries/emails-by-cid/v1"> = {
  id: "RetrieveEmailsByCID",
  method: "GET",
  path: "/users/queries/emails-by-cid/v1",
  scope: "User management: Read",
  writes: false,
  input: { kind: "object", properties: {} },
  maxRecords: Infinity,
};

export const RetrieveUserUUIDsByCID: Operation<"RetrieveUserUUIDsByCID", "/users/queries/user-uuids-by-cid/v1"> = {
  id: "RetrieveUserUUIDsByCID",
  method: "GET",
  path: "/users/queries/user-uuids-by-cid/v1",
  scope: "User management: Read",
  writes: false,
  input: { kind: "object", properties: {} },
  maxRecords: Infinity,
};

export const RetrieveUserUUID: Operation<"RetrieveUserUUID", "/users/queries/user-uuids-by-email/v1"> = {
  id: "RetrieveUserUUID",
  method: "GET",
  path: "/users/queries/user-uuids-by-email/v1",
  scope: "User management: Read",
  writes: false,
  input: { kind: "object", properties: { uid: { kind: "id-list" } }, required: ["uid"] },
};

export const combinedUserRolesV1: PagedOperation<"combinedUserRolesV1", "/user-management/combined/user-roles/v1"> = {
  id: "combinedUserRolesV1",
  method: "GET",
  path: "/user-management/combined/user-roles/v1",
  scope: "User management: Read",
  writes: false,
  input: {
    kind: "object",
    properties: {
      user_uuid: { kind: "id" },
      cid: { kind: "cid" },
      direct_only: { kind: "boolean" },
      filter: grantFilterFields,
      limit: { kind: "integer", min: 0, max: 500 },
      offset: { kind: "integer", min: 0 },
      sort: { kind: "sort", fields: ["cid", "expires_at", "role_name", "type", "user_uuid"], separator: "|" },
    },
    required: ["user_uuid"],
    notBlank: ["user_uuid"],
  },
  paging: {
    kind: "offset",
    pageSize: 500,
    totalCap: 10000,
    identity: ["uuid", "cid", "role_id", "grant_type", "parent_cid", "cid_group_id", "user_group_id"],
  },
};

export const CombinedUserRolesV2: PagedOperation<"CombinedUserRolesV2", "/user-management/combined/user-roles/v2"> = {
  id: "CombinedUserRolesV2",
  method: "GET",
  path: "/user-management/combined/user-roles/v2",
  scope: "User management: Read",
  writes: false,
  input: {
    kind: "object",
    properties: {
      user_uuid: { kind: "id" },
      cid: { kind: "cid" },
      direct_only: { kind: "boolean" },
      filter: grantFilterFields,
      limit: { kind: "integer", min: 0, max: 500 },
      offset: { kind: "integer", min: 0 },
      sort: { kind: "sort", fields: ["cid", "expires_at", "role_name", "type", "user_uuid"], separator: "|" },
    },
    required: ["user_uuid"],
    notBlank: ["user_uuid"],
  },
  paging: {
    kind: "offset",
    pageSize: 500,
    totalCap: 10000,
    identity: ["uuid", "cid", "role_id", "grant_type", "parent_cid", "cid_group_id", "user_group_id"],
  },
};

export const queriesRolesV1: Operation<"queriesRolesV1", "/user-management/queries/roles/v1"> = {
  id: "queriesRolesV1",
  method: "GET",
  path: "/user-management/queries/roles/v1",
  scope: "User management: Read",
  writes: false,
  input: { kind: "object", properties: { action: { kind: "text" }, cid: { kind: "cid" }, user_uuid: { kind: "id" } } },
  maxRecords: Infinity,
};

export const entitiesRolesV1: Operation<"entitiesRolesV1", "/user-management/entities/roles/v1"> = {
  id: "entitiesRolesV1",
  method: "GET",
  path: "/user-management/entities/roles/v1",
  scope: "User management: Read",
  writes: false,
  input: { kind: "object", properties: { ids: { kind: "id-list" }, cid: { kind: "cid" } }, required: ["ids"] },
};

export const entitiesRolesGETV2: Operation<"entitiesRolesGETV2", "/user-management/entities/roles/GET/v2"> = {
  id: "entitiesRolesGETV2",
  method: "POST",
  path: "/user-management/entities/roles/GET/v2",
  scope: "User management: Read",
  writes: false,
  input: { kind: "object", properties: { cid: { kind: "cid" }, body: roleLookupRequest }, required: ["body"] },
};

export const userRolesActionV1: Operation<"userRolesActionV1", "/user-management/entities/user-role-actions/v1"> = {
  id: "userRolesActionV1",
  method: "POST",
  path: "/user-management/entities/user-role-actions/v1",
  scope: "User management: Write",
  writes: true,
  input: { kind: "object", properties: { body: roleActionRequest }, required: ["body"] },
};

export const GetRoles: Operation<"GetRoles", "/user-roles/entities/user-roles/v1"> = {
  id: "GetRoles",
  method: "GET",
  path: "/user-roles/entities/user-roles/v1",
  scope: "User management: Read",
  writes: false,
  input: { kind: "object", properties: { ids: { kind: "id-list" } }, required: ["ids"] },
};

export const GrantUserRoleIds: Operation<"GrantUserRoleIds", "/user-roles/entities/user-roles/v1"> = {
  id: "GrantUserRoleIds",
  method: "POST",
  path: "/user-roles/entities/user-roles/v1",
  scope: "User management: Write",
  writes: true,
  input: {
    kind: "object",
    properties: { user_uuid: { kind: "id" }, body: grantRolesRequest },
    required: ["user_uuid", "body"],
    notBlank: ["user_uuid"],
  },
};

export const RevokeUserRoleIds: Operation<"RevokeUserRoleIds", "/user-roles/entities/user-roles/v1"> = {
  id: "RevokeUserRoleIds",
  method: "DELETE",
  path: "/user-roles/entities/user-roles/v1",
  scope: "User management: Write",
  writes: true,
  input: {
    kind: "object",
    properties: { user_uuid: { kind: "id" }, ids: { kind: "id-list" } },
    required: ["user_uuid", "ids"],
    notBlank: ["user_uuid"],
  },
};

export const GetAvailableRoleIds: Operation<"GetAvailableRoleIds", "/user-roles/queries/user-role-ids-by-cid/v1"> = {
  id: "GetAvailableRoleIds",
  method: "GET",
  path: "/user-roles/queries/user-role-ids-by-cid/v1",
  scope: "User management: Read",
  writes: false,
  input: { kind: "object", properties: {} },
  maxRecords: Infinity,
};

export const GetUserRoleIds: Operation<"GetUserRoleIds", "/user-roles/queries/user-role-ids-by-user-uuid/v1"> = {
  id: "GetUserRoleIds",
  method: "GET",
  path: "/user-roles/queries/user-role-ids-by-user-uuid/v1",
  scope: "User management: Read",
  writes: false,
  input: {
    kind: "object",
    properties: { user_uuid: { kind: "id" } },
    required: ["user_uuid"],
    notBlank: ["user_uuid"],
  },
  maxRecords: Infinity,
};

export const ReadPackagesByImageCount: Operation<
  "ReadPackagesByImageCount",
  "/container-security/aggregates/packages/by-image-count/v1"
> = {
  id: "ReadPackagesByImageCount",
  method: "GET",
  path: "/container-security/aggregates/packages/by-image-count/v1",
  scope: "Falcon Container Image: Read",
  writes: false,
  input: { kind: "object", properties: { filter: packageUsageFilterFields, limit: { kind: "integer", min: 0 } } },
};

export const ReadPackagesCountByZeroDay: Operation<
  "ReadPackagesCountByZeroDay",
  "/container-security/aggregates/packages/count-by-zero-day/v1"
> = {
  id: "ReadPackagesCountByZeroDay",
  method: "GET",
  path: "/container-security/aggregates/packages/count-by-zero-day/v1",
  scope: "Falcon Container Image: Read",
  writes: false,
  input: { kind: "object", properties: { filter: customerFilterFields } },
};

export const ReadPackagesByFixableVulnCount: PagedOperation<
  "ReadPackagesByFixableVulnCount",
  "/container-security/combined/packages/app-by-fixable-vulnerability-count/v1"
> = {
  id: "ReadPackagesByFixableVulnCount",
  method: "GET",
  path: "/container-security/combined/packages/app-by-fixable-vulnerability-count/v1",
  scope: "Falcon Container Image: Read",
  writes: false,
  input: {
    kind: "object",
    properties: {
      filter: packageFilterFields,
      limit: { kind: "integer", min: 0 },
      offset: { kind: "integer", min: 0 },
    },
  },
  paging: {
    kind: "offset",
    pageSize: 100,
    window: 10000,
    totalCap: 10000,
    identity: ["package", "version", "packages_type"],
  },
};

export const ReadPackagesByVulnCount: PagedOperation<
  "ReadPackagesByVulnCount",
  "/container-security/combined/packages/by-vulnerability-count/v1"
> = {
  id: "ReadPackagesByVulnCount",
  method: "GET",
  path: "/container-security/combined/packages/by-vulnerability-count/v1",
  scope: "Falcon Container Image: Read",
  writes: false,
  input: {
    kind: "object",
    properties: {
      filter: packageFilterFields,
      limit: { kind: "integer", min: 0 },
      offset: { kind: "integer", min: 0 },
    },
  },
  paging: {
    kind: "offset",
    pageSize: 100,
    window: 10000,
    totalCap: 10000,
    identity: ["package", "version", "packages_type"],
  },
};

export const ReadPackagesCombinedExport: PagedOperation<
  "ReadPackagesCombinedExport",
  "/container-security/combined/packages/export/v1"
> = {
  id: "ReadPackagesCombinedExport",
  method: "GET",
  path: "/container-security/combined/packages/export/v1",
  scope: "Falcon Container Image: Read",
  writes: false,
  input: {
    kind: "object",
    properties: {
      filter: packageFilterFields,
      only_zero_day_affected: { kind: "boolean" },
      limit: { kind: "integer", min: 0 },
      offset: { kind: "integer", min: 0 },
      sort: {
        kind: "sort",
        fields: ["license", "package_name_version", "type", "vulnerability_count"],
        separator: ".",
      },
    },
  },
  paging: {
    kind: "offset",
    pageSize: 100,
    window: 10000,
    totalCap: 10000,
    identity: ["cid", "type", "package_name_version", "license", "cveid"],
    seek: { field: "package_name_version", type: "text" },
  },
};

export const ReadPackagesCombined: PagedOperation<"ReadPackagesCombined", "/container-security/combined/packages/v1"> =
  {
    id: "ReadPackagesCombined",
    method: "GET",
    path: "/container-security/combined/packages/v1",
    scope: "Falcon Container Image: Read",
    writes: false,
    input: {
      kind: "object",
      properties: {
        filter: packageSearchFilterFields,
        only_zero_day_affected: { kind: "boolean" },
        limit: { kind: "integer", min: 0 },
        offset: { kind: "integer", min: 0 },
        sort: {
          kind: "sort",
          fields: ["license", "package_name_version", "type", "vulnerability_count"],
          separator: ".",
        },
      },
    },
    paging: {
      kind: "offset",
      pageSize: 100,
      window: 10000,
      totalCap: 10000,
      identity: ["cid", "type", "package_name_version", "license", "cveid"],
      seek: { field: "package_name_version", type: "text" },
    },
  };

export const ReadPackagesCombinedV2: PagedOperation<
  "ReadPackagesCombinedV2",
  "/container-security/combined/packages/v2"
> = {
  id: "ReadPackagesCombinedV2",
  method: "GET",
  path: "/container-security/combined/packages/v2",
  scope: "Falcon Container Image: Read",
  writes: false,
  input: {
    kind: "object",
    properties: {
      filter: packageSearchFilterFields,
      only_zero_day_affected: { kind: "boolean" },
      limit: { kind: "integer", min: 0 },
      offset: { kind: "integer", min: 0 },
      sort: {
        kind: "sort",
        fields: ["license", "package_name_version", "type", "vulnerability_count"],
        separator: ".",
      },
    },
  },
  paging: {
    kind: "offset",
    pageSize: 100,
    window: 10000,
    totalCap: 10000,
    identity: ["cid", "type", "package_name_version", "license", "cveid"],
    seek: { field: "package_name_version", type: "text" },
  },
};

export const extAggregateClusterAssessments: Operation<
  "extAggregateClusterAssessments",
  "/container-compliance/aggregates/compliance-by-clusters/v2"
> = {
  id: "extAggregateClusterAssessments",
  method: "GET",
  path: "/container-compliance/aggregates/compliance-by-clusters/v2",
  scope: "for compliance, whose name is not published",
  writes: false,
  input: { kind: "object", properties: { filter: clusterFilterFields } },
  maxRecords: Infinity,
};

export const extAggregateImageAssessments: PagedOperation<
  "extAggregateImageAssessments",
  "/container-compliance/aggregates/compliance-by-images/v2"
> = {
  id: "extAggregateImageAssessments",
  method: "GET",
  path: "/container-compliance/aggregates/compliance-by-images/v2",
  scope: "for compliance, whose name is not published",
  writes: false,
  input: {
    kind: "object",
    properties: { filter: findingFilterFields, after: { kind: "text" }, limit: { kind: "digits" } },
  },
  paging: { kind: "cursor", pageSize: 10000 },
};

export const extAggregateRulesAssessments: Operation<
  "extAggregateRulesAssessments",
  "/container-compliance/aggregates/compliance-by-rules/v2"
> = {
  id: "extAggregateRulesAssessments",
  method: "GET",
  path: "/container-compliance/aggregates/compliance-by-rules/v2",
  scope: "for compliance, whose name is not published",
  writes: false,
  input: { kind: "object", properties: { filter: ruleFilterFields } },
  maxRecords: Infinity,
};

export const extAggregateFailedContainersByRulesPath: Operation<
  "extAggregateFailedContainersByRulesPath",
  "/container-compliance/aggregates/failed-containers-by-rules/v2"
> = {
  id: "extAggregateFailedContainersByRulesPath",
  method: "GET",
  path: "/container-compliance/aggregates/failed-containers-by-rules/v2",
  scope: "for compliance, whose name is not published",
  writes: false,
  input: { kind: "object", properties: { filter: findingFilterFields } },
};

export const extAggregateFailedContainersCountBySeverity: Operation<
  "extAggregateFailedContainersCountBySeverity",
  "/container-compliance/aggregates/failed-containers-count-by-severity/v2"
> = {
  id: "extAggregateFailedContainersCountBySeverity",
  method: "GET",
  path: "/container-compliance/aggregates/failed-containers-count-by-severity/v2",
  scope: "for compliance, whose name is not published",
  writes: false,
  input: { kind: "object", properties: { filter: findingFilterFields } },
};

export const extAggregateFailedImagesByRulesPath: Operation<
  "extAggregateFailedImagesByRulesPath",
  "/container-compliance/aggregates/failed-images-by-rules/v2"
> = {
  id: "extAggregateFailedImagesByRulesPath",
  method: "GET",
  path: "/container-compliance/aggregates/failed-images-by-rules/v2",
  scope: "for compliance, whose name is not published",
  writes: false,
  input: { kind: "object", properties: { filter: findingFilterFields } },
};

export const extAggregateFailedImagesCountBySeverity: Operation<
  "extAggregateFailedImagesCountBySeverity",
  "/container-compliance/aggregates/failed-images-count-by-severity/v2"
> = {
  id: "extAggregateFailedImagesCountBySeverity",
  method: "GET",
  path: "/container-compliance/aggregates/failed-images-count-by-severity/v2",
  scope: "for compliance, whose name is not published",
  writes: false,
  input: { kind: "object", properties: { filter: findingFilterFields } },
};

export const extAggregateFailedRulesByClusters: Operation<
  "extAggregateFailedRulesByClusters",
  "/container-compliance/aggregates/failed-rules-by-clusters/v2"
> = {
  id: "extAggregateFailedRulesByClusters",
  method: "GET",
  path: "/container-compliance/aggregates/failed-rules-by-clusters/v2",
  scope: "for compliance, whose name is not published",
  writes: false,
  input: { kind: "object", properties: { filter: ruleFilterFields } },
  maxRecords: Infinity,
};

export const extAggregateFailedRulesByImages: Operation<
  "extAggregateFailedRulesByImages",
  "/container-compliance/aggregates/failed-rules-by-images/v2"
> = {
  id: "extAggregateFailedRulesByImages",
  method: "GET",
  path: "/container-compliance/aggregates/failed-rules-by-images/v2",
  scope: "for compliance, whose name is not published",
  writes: false,
  input: { kind: "object", properties: { filter: failedRulesByImageFilterFields } },
};

export const extAggregateFailedRulesCountBySeverity: Operation<
  "extAggregateFailedRulesCountBySeverity",
  "/container-compliance/aggregates/failed-rules-count-by-severity/v2"
> = {
  id: "extAggregateFailedRulesCountBySeverity",
  method: "GET",
  path: "/container-compliance/aggregates/failed-rules-count-by-severity/v2",
  scope: "for compliance, whose name is not published",
  writes: false,
  input: { kind: "object", properties: { filter: ruleFilterFields } },
};

export const extAggregateRulesByStatus: Operation<
  "extAggregateRulesByStatus",
  "/container-compliance/aggregates/rules-by-status/v2"
> = {
  id: "extAggregateRulesByStatus",
  method: "GET",
  path: "/container-compliance/aggregates/rules-by-status/v2",
  scope: "for compliance, whose name is not published",
  writes: false,
  input: { kind: "object", properties: { filter: ruleFilterFields } },
};

export const AggregateImageAssessmentHistory: Operation<
  "AggregateImageAssessmentHistory",
  "/container-security/aggregates/images/assessment-history/v1"
> = {
  id: "AggregateImageAssessmentHistory",
  method: "GET",
  path: "/container-security/aggregates/images/assessment-history/v1",
  scope: "svc-container-image:read (Falcon Container Image: Read)",
  writes: false,
  input: { kind: "object", properties: { filter: assessmentHistoryFilterFields } },
};

export const AggregateImageCountByBaseOS: Operation<
  "AggregateImageCountByBaseOS",
  "/container-security/aggregates/images/count-by-os-distribution/v1"
> = {
  id: "AggregateImageCountByBaseOS",
  method: "GET",
  path: "/container-security/aggregates/images/count-by-os-distribution/v1",
  scope: "svc-container-image:read (Falcon Container Image: Read)",
  writes: false,
  input: { kind: "object", properties: { filter: imageFilterFields } },
};

export const AggregateImageCountByState: Operation<
  "AggregateImageCountByState",
  "/container-security/aggregates/images/count-by-state/v1"
> = {
  id: "AggregateImageCountByState",
  method: "GET",
  path: "/container-security/aggregates/images/count-by-state/v1",
  scope: "svc-container-image:read (Falcon Container Image: Read)",
  writes: false,
  input: { kind: "object", properties: { filter: imageFilterFields } },
};

export const AggregateImageCount: Operation<"AggregateImageCount", "/container-security/aggregates/images/count/v1"> = {
  id: "AggregateImageCount",
  method: "GET",
  path: "/container-security/aggregates/images/count/v1",
  scope: "svc-container-image:read (Falcon Container Image: Read)",
  writes: false,
  input: { kind: "object", properties: { filter: imageInventoryFilterFields } },
};

export const GetCombinedImages: PagedOperation<
  "GetCombinedImages",
  "/container-security/combined/image-assessment/images/v1"
> = {
  id: "GetCombinedImages",
  method: "GET",
  path: "/container-security/combined/image-assessment/images/v1",
  scope: "svc-container-image:read (Falcon Container Image: Read)",
  writes: false,
  input: {
    kind: "object",
    properties: {
      filter: assessedImageFilterFields,
      limit: { kind: "integer", min: 1, max: 100 },
      offset: { kind: "integer", min: 0 },
      sort: {
        kind: "sort",
        fields: [
          "architecture",
          "first_seen",
          "highest_detection_severity",
          "highest_vulnerability_severity",
          "image_digest",
          "image_id",
          "index_digest",
          "multi_arch",
          "registry",
          "repository",
          "source",
          "tag",
        ],
        separator: ".",
      },
    },
  },
  paging: {
    kind: "offset",
    pageSize: 100,
    window: 10000,
    totalCap: 10000,
    identity: [
      "cid",
      "registry",
      "repository",
      "tag",
      "image_id",
      "image_digest",
      "first_seen",
      "cve_id",
      "package_name_version",
      "detection_name",
    ],
    seek: { field: "first_seen", type: "time" },
  },
};

export const CombinedImageByVulnerabilityCount: Operation<
  "CombinedImageByVulnerabilityCount",
  "/container-security/combined/images/by-vulnerability-count/v1"
> = {
  id: "CombinedImageByVulnerabilityCount",
  method: "GET",
  path: "/container-security/combined/images/by-vulnerability-count/v1",
  scope: "svc-container-image:read (Falcon Container Image: Read)",
  writes: false,
  input: {
    kind: "object",
    properties: { filter: imageFilterFields, limit: { kind: "integer", min: 0 }, offset: { kind: "integer", min: 0 } },
  },
};

export const CombinedImageDetail: PagedOperation<
  "CombinedImageDetail",
  "/container-security/combined/images/detail/v1"
> = {
  id: "CombinedImageDetail",
  method: "GET",
  path: "/container-security/combined/images/detail/v1",
  scope: "svc-container-image:read (Falcon Container Image: Read)",
  writes: false,
  input: {
    kind: "object",
    properties: {
      filter: imageFilterFields,
      with_config: { kind: "boolean" },
      limit: { kind: "integer", min: 0 },
      offset: { kind: "integer", min: 0 },
      sort: { kind: "text" },
    },
  },
  paging: {
    kind: "offset",
    pageSize: 100,
    window: 10000,
    totalCap: 10000,
    identity: ["cid", "registry", "repository", "tag", "image_id", "digest"],
    split: { field: "first_seen" },
  },
};

export const ReadCombinedImagesExport: PagedOperation<
  "ReadCombinedImagesExport",
  "/container-security/combined/images/export/v1"
> = {
  id: "ReadCombinedImagesExport",
  method: "GET",
  path: "/container-security/combined/images/export/v1",
  scope: "svc-container-image:read (Falcon Container Image: Read)",
  writes: false,
  input: {
    kind: "object",
    properties: {
      filter: imageInventoryFilterFields,
      expand_vulnerabilities: { kind: "boolean" },
      expand_detections: { kind: "boolean" },
      limit: { kind: "integer", min: 0 },
      offset: { kind: "integer", min: 0 },
      sort: {
        kind: "sort",
        fields: [
          "ai_vulnerabilities",
          "architecture",
          "base_os",
          "cid",
          "detections",
          "firstScanned",
          "first_seen",
          "highest_detection_severity",
          "highest_cps_current_rating",
          "highest_vulnerability_severity",
          "image_digest",
          "image_id",
          "index_digest",
          "last_seen",
          "layers_with_vulnerabilities",
          "multi_arch",
          "packages",
          "registry",
          "repository",
          "source",
          "tag",
          "vulnerabilities",
        ],
        separator: ".",
      },
    },
  },
  paging: {
    kind: "offset",
    pageSize: 100,
    window: 10000,
    totalCap: 10000,
    identity: [
      "cid",
      "registry",
      "repository",
      "tag",
      "image_id",
      "image_digest",
      "first_seen",
      "cve_id",
      "package_name_version",
      "detection_name",
    ],
    group: {
      fields: ["cid", "registry", "repository", "tag", "image_id", "image_digest"],
      expandedBy: ["expand_vulnerabilities", "expand_detections"],
    },
    seek: { field: "first_seen", type: "time" },
  },
};

export const CombinedImageIssuesSummary: Operation<
  "CombinedImageIssuesSummary",
  "/container-security/combined/images/issues-summary/v1"
> = {
  id: "CombinedImageIssuesSummary",
  method: "GET",
  path: "/container-security/combined/images/issues-summary/v1",
  scope: "svc-container-image:read (Falcon Container Image: Read)",
  writes: false,
  input: {
    kind: "object",
    properties: {
      cid: { kind: "cid" },
      registry: { kind: "text" },
      repository: { kind: "text" },
      tag: { kind: "text" },
      image_digest: { kind: "digest" },
      include_base_image_vuln: { kind: "boolean" },
    },
    notBlank: ["registry", "image_digest"],
    namedBy: [["image_digest"], ["repository", "tag"]],
  },
};

export const CombinedImageVulnerabilitySummary: Operation<
  "CombinedImageVulnerabilitySummary",
  "/container-security/combined/images/vulnerabilities-summary/v1"
> = {
  id: "CombinedImageVulnerabilitySummary",
  method: "GET",
  path: "/container-security/combined/images/vulnerabilities-summary/v1",
  scope: "svc-container-image:read (Falcon Container Image: Read)",
  writes: false,
  input: {
    kind: "object",
    properties: {
      cid: { kind: "cid" },
      registry: { kind: "text" },
      repository: { kind: "text" },
      tag: { kind: "text" },
      image_digest: { kind: "digest" },
      include_base_image_vuln: { kind: "boolean" },
    },
    notBlank: ["registry", "image_digest"],
    namedBy: [["image_digest"], ["repository", "tag"]],
  },
};

export const CombinedBaseImages: Operation<"CombinedBaseImages", "/container-security/combined/base-images/v1"> = {
  id: "CombinedBaseImages",
  method: "GET",
  path: "/container-security/combined/base-images/v1",
  scope: "svc-container-image:read (Falcon Container Image: Read)",
  writes: false,
  input: { kind: "object", properties: { filter: baseImageFilterFields } },
  maxRecords: 100,
};

export const CreateBaseImagesEntities: Operation<
  "CreateBaseImagesEntities",
  "/container-security/entities/base-images/v1"
> = {
  id: "CreateBaseImagesEntities",
  method: "POST",
  path: "/container-security/entities/base-images/v1",
  scope: "svc-container-image:write (Falcon Container Image: Write)",
  writes: true,
  input: { kind: "object", properties: { body: createBaseImagesRequest }, required: ["body"] },
};

export const DeleteBaseImages: Operation<"DeleteBaseImages", "/container-security/entities/base-images/v1"> = {
  id: "DeleteBaseImages",
  method: "DELETE",
  path: "/container-security/entities/base-images/v1",
  scope: "svc-container-image:write (Falcon Container Image: Write)",
  writes: true,
  input: { kind: "object", properties: { ids: { kind: "id-list" } }, required: ["ids"] },
};

export const ReadContainerAlertsCountBySeverity: Operation<
  "ReadContainerAlertsCountBySeverity",
  "/container-security/aggregates/container-alerts/count-by-severity/v1"
> = {
  id: "ReadContainerAlertsCountBySeverity",
  method: "GET",
  path: "/container-security/aggregates/container-alerts/count-by-severity/v1",
  scope: "Falcon Container Image: Read",
  writes: false,
  input: { kind: "object", properties: { filter: alertSeverityFilterFields } },
};

export const ReadContainerAlertsCount: Operation<
  "ReadContainerAlertsCount",
  "/container-security/aggregates/container-alerts/count/v1"
> = {
  id: "ReadContainerAlertsCount",
  method: "GET",
  path: "/container-security/aggregates/container-alerts/count/v1",
  scope: "Falcon Container Image: Read",
  writes: false,
  input: { kind: "object", properties: { filter: alertCountFilterFields } },
};

export const SearchAndReadContainerAlerts: PagedOperation<
  "SearchAndReadContainerAlerts",
  "/container-security/combined/container-alerts/v1"
> = {
  id: "SearchAndReadContainerAlerts",
  method: "GET",
  path: "/container-security/combined/container-alerts/v1",
  scope: "Falcon Container Image: Read",
  writes: false,
  input: {
    kind: "object",
    properties: {
      filter: alertFilterFields,
      limit: { kind: "integer", min: 0 },
      offset: { kind: "integer", min: 0 },
      sort: { kind: "text" },
    },
  },
  paging: {
    kind: "offset",
    pageSize: 100,
    window: 10000,
    totalCap: 10000,
    identity: [],
    split: { field: "last_seen" },
  },
};

export const queryChildren: PagedOperation<"queryChildren", "/mssp/queries/children/v1"> = {
  id: "queryChildren",
  method: "GET",
  path: "/mssp/queries/children/v1",
  scope: "Flight Control: Read",
  writes: false,
  input: {
    kind: "object",
    properties: {
      filter: childFilterFields,
      limit: { kind: "integer", min: 1 },
      offset: { kind: "integer", min: 0 },
      sort: { kind: "sort", fields: ["last_modified_timestamp"], separator: "|" },
    },
  },
  paging: { kind: "offset", pageSize: 500, totalCap: 10000 },
};

export const getChildrenV2: Operation<"getChildrenV2", "/mssp/entities/children/GET/v2"> = {
  id: "getChildrenV2",
  method: "POST",
  path: "/mssp/entities/children/GET/v2",
  scope: "Flight Control: Read",
  writes: false,
  input: { kind: "object", properties: { body: childLookupRequest }, required: ["body"] },
};

/** The filter fields whose values have a fixed form. */
export const filterShapes: Record<string, FilterShape> = {
  assigned_cids: { name: "cid", pattern: /^[0-9a-f]{32}$/, text: "a CID of 32 lower-case hex digits" },
  cid: { name: "cid", pattern: /^[0-9a-f]{32}$/, text: "a CID of 32 lower-case hex digits" },
  direct_assigned_cid: { name: "cid", pattern: /^[0-9a-f]{32}$/, text: "a CID of 32 lower-case hex digits" },
  direct_assigned_cids: { name: "cid", pattern: /^[0-9a-f]{32}$/, text: "a CID of 32 lower-case hex digits" },
  non_ancestor_assigned_cids: { name: "cid", pattern: /^[0-9a-f]{32}$/, text: "a CID of 32 lower-case hex digits" },
  temporarily_assigned_cids: { name: "cid", pattern: /^[0-9a-f]{32}$/, text: "a CID of 32 lower-case hex digits" },
  expires_at: { name: "time" },
  cveid: { name: "cve", pattern: /^CVE-[0-9]{4}-[0-9]+$/, text: 'an ID such as "CVE-2099-1001"' },
  image_digest: { name: "digest", pattern: /^[0-9a-f]{64}$/, text: "a whole SHA-256 of 64 lower-case hex digits" },
  package_name_version: {
    name: "package",
    pattern: /^\S[\s\S]* \S+$/,
    text: 'a name, a space and a version, or for every version a pattern such as "libaurora *"',
  },
  image_id: { name: "digest", pattern: /^[0-9a-f]{64}$/, text: "a whole SHA-256 of 64 lower-case hex digits" },
  index_digest: { name: "digest", pattern: /^[0-9a-f]{64}$/, text: "a whole SHA-256 of 64 lower-case hex digits" },
  first_seen: { name: "time" },
  cve_id: { name: "cve", pattern: /^CVE-[0-9]{4}-[0-9]+$/, text: 'an ID such as "CVE-2099-1001"' },
  layer_digest: { name: "digest", pattern: /^[0-9a-f]{64}$/, text: "a whole SHA-256 of 64 lower-case hex digits" },
  last_seen: { name: "time" },
};

export const allOperations: Operation[] = [
  aggregateUsersV1,
  queryUserV1,
  retrieveUsersGETV1,
  createUserV1,
  updateUserV1,
  deleteUserV1,
  userActionV1,
  RetrieveUser,
  CreateUser,
  UpdateUser,
  DeleteUser,
  RetrieveEmailsByCID,
  RetrieveUserUUIDsByCID,
  RetrieveUserUUID,
  combinedUserRolesV1,
  CombinedUserRolesV2,
  queriesRolesV1,
  entitiesRolesV1,
  entitiesRolesGETV2,
  userRolesActionV1,
  GetRoles,
  GrantUserRoleIds,
  RevokeUserRoleIds,
  GetAvailableRoleIds,
  GetUserRoleIds,
  ReadPackagesByImageCount,
  ReadPackagesCountByZeroDay,
  ReadPackagesByFixableVulnCount,
  ReadPackagesByVulnCount,
  ReadPackagesCombinedExport,
  ReadPackagesCombined,
  ReadPackagesCombinedV2,
  extAggregateClusterAssessments,
  extAggregateImageAssessments,
  extAggregateRulesAssessments,
  extAggregateFailedContainersByRulesPath,
  extAggregateFailedContainersCountBySeverity,
  extAggregateFailedImagesByRulesPath,
  extAggregateFailedImagesCountBySeverity,
  extAggregateFailedRulesByClusters,
  extAggregateFailedRulesByImages,
  extAggregateFailedRulesCountBySeverity,
  extAggregateRulesByStatus,
  AggregateImageAssessmentHistory,
  AggregateImageCountByBaseOS,
  AggregateImageCountByState,
  AggregateImageCount,
  GetCombinedImages,
  CombinedImageByVulnerabilityCount,
  CombinedImageDetail,
  ReadCombinedImagesExport,
  CombinedImageIssuesSummary,
  CombinedImageVulnerabilitySummary,
  CombinedBaseImages,
  CreateBaseImagesEntities,
  DeleteBaseImages,
  ReadContainerAlertsCountBySeverity,
  ReadContainerAlertsCount,
  SearchAndReadContainerAlerts,
  queryChildren,
  getChildrenV2,
];
