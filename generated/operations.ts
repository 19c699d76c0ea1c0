// Written by `npm run generate`. Do not edit: change openapi/ or scripts/generate/.

import type { Operation, Rule } from "./rules.js";

export const regions = {
  "us-1": "api.crowdstrike.com",
  "us-2": "api.us-2.crowdstrike.com",
  "us-3": "api.us-3.crowdstrike.com",
  "eu-1": "api.eu-1.crowdstrike.com",
  "us-gov-1": "api.laggar.gcw.crowdstrike.com",
  "us-gov-2": "api.us-gov-2.crowdstrike.mil",
} as const;

export const tokenPaths = { oauth2AccessToken: "/oauth2/token", oauth2RevokeToken: "/oauth2/revoke" } as const;

export const groupAliases = { complianceAssessments: "compliance" } as const;

const userFilterFields: Rule = {
  type: "filter",
  fields: [
    "assigned_cids",
    "cid",
    "direct_assigned_cid",
    "direct_assigned_cids",
    "first_name",
    "has_temporary_roles",
    "last_name",
    "name",
    "status",
    "uid",
  ],
};

const aggregateBounds: Rule = { type: "object", properties: { min: { type: "string" }, max: { type: "string" } } };

const aggregateDateRange: Rule = { type: "object", properties: { from: { type: "string" }, to: { type: "string" } } };

const aggregateRange: Rule = { type: "object", properties: { From: { type: "integer" }, To: { type: "integer" } } };

const aggregateQuery: Rule = {
  type: "object",
  properties: {
    name: { type: "string" },
    type: { type: "string" },
    field: { type: "string" },
    filter: userFilterFields,
    q: { type: "string" },
    interval: { type: "string" },
    time_zone: { type: "string" },
    extended_bounds: aggregateBounds,
    date_ranges: { type: "array", items: aggregateDateRange },
    ranges: { type: "array", items: aggregateRange },
    include: { type: "string" },
    exclude: { type: "string" },
    missing: { type: "string" },
    min_doc_count: { type: "integer", minimum: 0 },
    max_doc_count: { type: "integer", minimum: 0 },
    from: { type: "integer", minimum: 0 },
    size: { type: "integer", minimum: 0 },
    sort: { type: "string" },
    sub_aggregates: {
      type: "array",
      get items() {
        return aggregateQuery;
      },
    },
  },
  requiredByType: { date_histogram: "interval", date_range: "date_ranges", range: "ranges" },
};

const userLookupRequest: Rule = { type: "object", properties: { ids: { type: "ids" } }, required: ["ids"] };

const createUserRequest: Rule = {
  type: "object",
  properties: {
    uid: { type: "string", format: "id", minLength: 1 },
    firstName: { type: "string", copyTo: "first_name" },
    lastName: { type: "string", copyTo: "last_name" },
    password: { type: "string" },
    first_name: { type: "string" },
    last_name: { type: "string" },
    cid: { type: "string", format: "cid" },
  },
  required: ["uid"],
};

const updateUserRequest: Rule = {
  type: "object",
  properties: {
    firstName: { type: "string", copyTo: "first_name" },
    lastName: { type: "string", copyTo: "last_name" },
    first_name: { type: "string" },
    last_name: { type: "string" },
  },
  minProperties: 1,
};

const userAction: Rule = {
  type: "object",
  properties: {
    action_name: { type: "string", enum: ["reset_2fa", "reset_password"] },
    action_value: { type: "string" },
  },
  required: ["action_name"],
};

const userActionRequest: Rule = {
  type: "object",
  properties: { action: userAction, ids: { type: "ids" } },
  required: ["action", "ids"],
};

const createLegacyUserRequest: Rule = {
  type: "object",
  properties: {
    uid: { type: "string", format: "id", minLength: 1 },
    firstName: { type: "string" },
    lastName: { type: "string" },
    password: { type: "string" },
  },
  required: ["uid"],
};

const updateLegacyUserRequest: Rule = {
  type: "object",
  properties: { firstName: { type: "string" }, lastName: { type: "string" } },
  minProperties: 1,
};

const grantFilterFields: Rule = { type: "filter", fields: ["expires_at", "role_id", "role_name"] };

const roleActionRequest: Rule = {
  type: "object",
  properties: {
    action: { type: "string", enum: ["grant", "revoke"] },
    cid: { type: "string", format: "cid" },
    role_ids: { type: "ids" },
    uuid: { type: "string", format: "id", minLength: 1 },
    expires_at: { type: "string" },
  },
  required: ["action", "cid", "role_ids", "uuid"],
};

const grantRolesRequest: Rule = { type: "object", properties: { roleIds: { type: "ids" } }, required: ["roleIds"] };

const packageUsageFilterFields: Rule = {
  type: "filter",
  fields: ["ai_related", "cveid", "running_images", "severity", "type", "vulnerability_count"],
};

const customerFilterFields: Rule = { type: "filter", fields: ["cid"] };

const packageFilterFields: Rule = {
  type: "filter",
  fields: [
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
};

const packageSearchFilterFields: Rule = {
  type: "filter",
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
};

const clusterFilterFields: Rule = {
  type: "filter",
  fields: [
    "cid",
    "cloud_info.cloud_account_id",
    "cloud_info.cloud_provider",
    "cloud_info.cloud_region",
    "cloud_info.cluster_name",
    "cloud_info.namespace",
    "compliance_finding.framework",
  ],
  closed: { "compliance_finding.framework": ["CIS"] },
};

const findingFilterFields: Rule = {
  type: "filter",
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
  closed: {
    asset_type: ["container", "image"],
    "compliance_finding.framework": ["CIS"],
    "compliance_finding.severity": [1, 2, 3, 4],
    severity: [1, 2, 3, 4],
  },
};

const ruleFilterFields: Rule = {
  type: "filter",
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
  closed: {
    asset_type: ["container", "image"],
    "compliance_finding.framework": ["CIS"],
    "compliance_finding.severity": [1, 2, 3, 4],
    severity: [1, 2, 3, 4],
  },
};

const assessmentHistoryFilterFields: Rule = { type: "filter", fields: ["cid", "registry", "repository"] };

const imageFilterFields: Rule = {
  type: "filter",
  fields: [
    "arch",
    "architecture",
    "base_os",
    "cid",
    "first_seen",
    "image_digest",
    "image_id",
    "registry",
    "repository",
    "source",
    "tag",
  ],
};

const imageInventoryFilterFields: Rule = {
  type: "filter",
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
    "layer_digest",
    "package_name_version",
    "registry",
    "repository",
    "source",
    "tag",
    "vulnerability_count",
    "vulnerability_severity",
  ],
};

const assessedImageFilterFields: Rule = {
  type: "filter",
  fields: [
    "ai_related",
    "container_id",
    "container_running_status",
    "cve_id",
    "detection_name",
    "detection_severity",
    "first_seen",
    "image_digest",
    "image_id",
    "registry",
    "repository",
    "tag",
    "vulnerability_severity",
  ],
};

const baseImageFilterFields: Rule = {
  type: "filter",
  fields: ["image_digest", "image_id", "registry", "repository", "tag"],
};

const newBaseImage: Rule = {
  type: "object",
  properties: {
    image_id: { type: "string" },
    registry: { type: "string" },
    repository: { type: "string" },
    tag: { type: "string" },
    image_digest: { type: "string" },
  },
};

const createBaseImagesRequest: Rule = {
  type: "object",
  properties: { base_images: { type: "array", items: newBaseImage, minItems: 1 } },
  required: ["base_images"],
};

const alertSeverityFilterFields: Rule = { type: "filter", fields: ["cid", "container_id", "last_seen"] };

const alertCountFilterFields: Rule = { type: "filter", fields: ["cid", "last_seen"] };

const alertFilterFields: Rule = { type: "filter", fields: ["cid", "container_id", "last_seen", "name", "severity"] };

export const operations: Record<string, Record<string, Operation>> = {
  users: {
    aggregateUsersV1: {
      method: "POST",
      path: "/user-management/aggregates/users/v1",
      scope: "User management: Read",
      input: {
        type: "object",
        properties: {
          body: {
            type: "array",
            items: aggregateQuery,
            minItems: 1,
            maxNested: { property: "sub_aggregates", count: 3 },
          },
        },
        required: ["body"],
      },
    },
    queryUserV1: {
      method: "GET",
      path: "/user-management/queries/users/v1",
      scope: "User management: Read",
      input: {
        type: "object",
        properties: {
          filter: userFilterFields,
          limit: { type: "integer", minimum: 0, maximum: 500 },
          offset: { type: "integer", minimum: 0 },
          sort: {
            type: "sort",
            fields: ["first_name", "has_temporary_roles", "last_name", "name", "uid"],
            separator: "|",
          },
        },
      },
      paging: { style: "offset", pageSize: 500 },
    },
    retrieveUsersGETV1: {
      method: "POST",
      path: "/user-management/entities/users/GET/v1",
      scope: "User management: Read",
      input: { type: "object", properties: { body: userLookupRequest }, required: ["body"] },
      batchSize: 100,
    },
    createUserV1: {
      method: "POST",
      path: "/user-management/entities/users/v1",
      scope: "User management: Write",
      writes: true,
      input: {
        type: "object",
        properties: { validate_only: { type: "boolean" }, body: createUserRequest },
        required: ["body"],
      },
    },
    updateUserV1: {
      method: "PATCH",
      path: "/user-management/entities/users/v1",
      scope: "User management: Write",
      writes: true,
      input: {
        type: "object",
        properties: { user_uuid: { type: "string", format: "id", minLength: 1 }, body: updateUserRequest },
        required: ["user_uuid", "body"],
      },
    },
    deleteUserV1: {
      method: "DELETE",
      path: "/user-management/entities/users/v1",
      scope: "User management: Write",
      writes: true,
      input: {
        type: "object",
        properties: { user_uuid: { type: "string", format: "id", minLength: 1 } },
        required: ["user_uuid"],
      },
    },
    userActionV1: {
      method: "POST",
      path: "/user-management/entities/user-actions/v1",
      scope: "User management: Write",
      writes: true,
      input: { type: "object", properties: { body: userActionRequest }, required: ["body"] },
    },
    RetrieveUser: {
      method: "GET",
      path: "/users/entities/users/v1",
      scope: "User management: Read",
      input: { type: "object", properties: { ids: { type: "ids" } }, required: ["ids"] },
    },
    CreateUser: {
      method: "POST",
      path: "/users/entities/users/v1",
      scope: "User management: Write",
      writes: true,
      input: { type: "object", properties: { body: createLegacyUserRequest }, required: ["body"] },
    },
    UpdateUser: {
      method: "PATCH",
      path: "/users/entities/users/v1",
      scope: "User management: Write",
      writes: true,
      input: {
        type: "object",
        properties: { user_uuid: { type: "string", format: "id", minLength: 1 }, body: updateLegacyUserRequest },
        required: ["user_uuid", "body"],
      },
    },
    DeleteUser: {
      method: "DELETE",
      path: "/users/entities/users/v1",
      scope: "User management: Write",
      writes: true,
      input: {
        type: "object",
        properties: { user_uuid: { type: "string", format: "id", minLength: 1 } },
        required: ["user_uuid"],
      },
    },
    RetrieveEmailsByCID: {
      method: "GET",
      path: "/users/queries/emails-by-cid/v1",
      scope: "User management: Read",
      input: { type: "object", properties: {} },
    },
    RetrieveUserUUIDsByCID: {
      method: "GET",
      path: "/users/queries/user-uuids-by-cid/v1",
      scope: "User management: Read",
      input: { type: "object", properties: {} },
    },
    RetrieveUserUUID: {
      method: "GET",
      path: "/users/queries/user-uuids-by-email/v1",
      scope: "User management: Read",
      input: { type: "object", properties: { uid: { type: "ids" } }, required: ["uid"] },
    },
  },
  roles: {
    combinedUserRolesV1: {
      method: "GET",
      path: "/user-management/combined/user-roles/v1",
      scope: "User management: Read",
      input: {
        type: "object",
        properties: {
          user_uuid: { type: "string", format: "id", minLength: 1 },
          cid: { type: "string", format: "cid" },
          direct_only: { type: "boolean" },
          filter: grantFilterFields,
          limit: { type: "integer", minimum: 0, maximum: 500 },
          offset: { type: "integer", minimum: 0 },
          sort: { type: "sort", fields: ["cid", "expires_at", "role_name", "type"], separator: "|" },
        },
        required: ["user_uuid"],
      },
      paging: { style: "offset", pageSize: 500 },
    },
    queriesRolesV1: {
      method: "GET",
      path: "/user-management/queries/roles/v1",
      scope: "User management: Read",
      input: {
        type: "object",
        properties: {
          action: { type: "string" },
          cid: { type: "string", format: "cid" },
          user_uuid: { type: "string", format: "id" },
        },
      },
    },
    entitiesRolesV1: {
      method: "GET",
      path: "/user-management/entities/roles/v1",
      scope: "User management: Read",
      input: {
        type: "object",
        properties: { ids: { type: "ids" }, cid: { type: "string", format: "cid" } },
        required: ["ids"],
      },
    },
    userRolesActionV1: {
      method: "POST",
      path: "/user-management/entities/user-role-actions/v1",
      scope: "User management: Write",
      writes: true,
      input: { type: "object", properties: { body: roleActionRequest }, required: ["body"] },
    },
    GetRoles: {
      method: "GET",
      path: "/user-roles/entities/user-roles/v1",
      scope: "User management: Read",
      input: { type: "object", properties: { ids: { type: "ids" } }, required: ["ids"] },
    },
    GrantUserRoleIds: {
      method: "POST",
      path: "/user-roles/entities/user-roles/v1",
      scope: "User management: Write",
      writes: true,
      input: {
        type: "object",
        properties: { user_uuid: { type: "string", format: "id", minLength: 1 }, body: grantRolesRequest },
        required: ["user_uuid", "body"],
      },
    },
    RevokeUserRoleIds: {
      method: "DELETE",
      path: "/user-roles/entities/user-roles/v1",
      scope: "User management: Write",
      writes: true,
      input: {
        type: "object",
        properties: { user_uuid: { type: "string", format: "id", minLength: 1 }, ids: { type: "ids" } },
        required: ["user_uuid", "ids"],
      },
    },
    GetAvailableRoleIds: {
      method: "GET",
      path: "/user-roles/queries/user-role-ids-by-cid/v1",
      scope: "User management: Read",
      input: { type: "object", properties: {} },
    },
    GetUserRoleIds: {
      method: "GET",
      path: "/user-roles/queries/user-role-ids-by-user-uuid/v1",
      scope: "User management: Read",
      input: {
        type: "object",
        properties: { user_uuid: { type: "string", format: "id", minLength: 1 } },
        required: ["user_uuid"],
      },
    },
  },
  packages: {
    ReadPackagesByImageCount: {
      method: "GET",
      path: "/container-security/aggregates/packages/by-image-count/v1",
      scope: "Falcon Container Image: Read",
      input: {
        type: "object",
        properties: { filter: packageUsageFilterFields, limit: { type: "integer", minimum: 0 } },
      },
    },
    ReadPackagesCountByZeroDay: {
      method: "GET",
      path: "/container-security/aggregates/packages/count-by-zero-day/v1",
      scope: "Falcon Container Image: Read",
      input: { type: "object", properties: { filter: customerFilterFields } },
    },
    ReadPackagesByFixableVulnCount: {
      method: "GET",
      path: "/container-security/combined/packages/app-by-fixable-vulnerability-count/v1",
      scope: "Falcon Container Image: Read",
      input: {
        type: "object",
        properties: {
          filter: packageFilterFields,
          limit: { type: "integer", minimum: 0 },
          offset: { type: "integer", minimum: 0 },
        },
      },
      paging: { style: "offset", pageSize: 100, window: 10000 },
    },
    ReadPackagesByVulnCount: {
      method: "GET",
      path: "/container-security/combined/packages/by-vulnerability-count/v1",
      scope: "Falcon Container Image: Read",
      input: {
        type: "object",
        properties: {
          filter: packageFilterFields,
          limit: { type: "integer", minimum: 0 },
          offset: { type: "integer", minimum: 0 },
        },
      },
      paging: { style: "offset", pageSize: 100, window: 10000 },
    },
    ReadPackagesCombinedExport: {
      method: "GET",
      path: "/container-security/combined/packages/export/v1",
      scope: "Falcon Container Image: Read",
      input: {
        type: "object",
        properties: {
          filter: packageFilterFields,
          only_zero_day_affected: { type: "boolean" },
          limit: { type: "integer", minimum: 0 },
          offset: { type: "integer", minimum: 0 },
          sort: { type: "sort", fields: ["license", "package_name_version", "type"], separator: "." },
        },
      },
      paging: { style: "offset", pageSize: 100, window: 10000 },
    },
    ReadPackagesCombined: {
      method: "GET",
      path: "/container-security/combined/packages/v1",
      scope: "Falcon Container Image: Read",
      input: {
        type: "object",
        properties: {
          filter: packageSearchFilterFields,
          only_zero_day_affected: { type: "boolean" },
          limit: { type: "integer", minimum: 0 },
          offset: { type: "integer", minimum: 0 },
          sort: { type: "sort", fields: ["license", "package_name_version", "type"], separator: "." },
        },
      },
      paging: { style: "offset", pageSize: 100, window: 10000 },
    },
    ReadPackagesCombinedV2: {
      method: "GET",
      path: "/container-security/combined/packages/v2",
      scope: "Falcon Container Image: Read",
      input: {
        type: "object",
        properties: {
          filter: packageSearchFilterFields,
          only_zero_day_affected: { type: "boolean" },
          limit: { type: "integer", minimum: 0 },
          offset: { type: "integer", minimum: 0 },
          sort: { type: "sort", fields: ["license", "package_name_version", "type"], separator: "." },
        },
      },
      paging: { style: "offset", pageSize: 100, window: 10000 },
    },
  },
  compliance: {
    extAggregateClusterAssessments: {
      method: "GET",
      path: "/container-compliance/aggregates/compliance-by-clusters/v2",
      scope: "for compliance, whose name is not published",
      input: { type: "object", properties: { filter: clusterFilterFields } },
    },
    extAggregateImageAssessments: {
      method: "GET",
      path: "/container-compliance/aggregates/compliance-by-images/v2",
      scope: "for compliance, whose name is not published",
      input: {
        type: "object",
        properties: {
          filter: findingFilterFields,
          after: { type: "string" },
          limit: { type: "string", format: "digits" },
        },
      },
      paging: { style: "cursor", pageSize: 10000 },
      wrapsResults: true,
    },
    extAggregateRulesAssessments: {
      method: "GET",
      path: "/container-compliance/aggregates/compliance-by-rules/v2",
      scope: "for compliance, whose name is not published",
      input: { type: "object", properties: { filter: ruleFilterFields } },
    },
    extAggregateFailedContainersByRulesPath: {
      method: "GET",
      path: "/container-compliance/aggregates/failed-containers-by-rules/v2",
      scope: "for compliance, whose name is not published",
      input: { type: "object", properties: { filter: findingFilterFields } },
    },
    extAggregateFailedContainersCountBySeverity: {
      method: "GET",
      path: "/container-compliance/aggregates/failed-containers-count-by-severity/v2",
      scope: "for compliance, whose name is not published",
      input: { type: "object", properties: { filter: findingFilterFields } },
    },
    extAggregateFailedImagesByRulesPath: {
      method: "GET",
      path: "/container-compliance/aggregates/failed-images-by-rules/v2",
      scope: "for compliance, whose name is not published",
      input: { type: "object", properties: { filter: findingFilterFields } },
    },
    extAggregateFailedImagesCountBySeverity: {
      method: "GET",
      path: "/container-compliance/aggregates/failed-images-count-by-severity/v2",
      scope: "for compliance, whose name is not published",
      input: { type: "object", properties: { filter: findingFilterFields } },
    },
    extAggregateFailedRulesByClusters: {
      method: "GET",
      path: "/container-compliance/aggregates/failed-rules-by-clusters/v2",
      scope: "for compliance, whose name is not published",
      input: { type: "object", properties: { filter: ruleFilterFields } },
    },
    extAggregateFailedRulesByImages: {
      method: "GET",
      path: "/container-compliance/aggregates/failed-rules-by-images/v2",
      scope: "for compliance, whose name is not published",
      input: { type: "object", properties: { filter: ruleFilterFields } },
    },
    extAggregateFailedRulesCountBySeverity: {
      method: "GET",
      path: "/container-compliance/aggregates/failed-rules-count-by-severity/v2",
      scope: "for compliance, whose name is not published",
      input: { type: "object", properties: { filter: ruleFilterFields } },
    },
    extAggregateRulesByStatus: {
      method: "GET",
      path: "/container-compliance/aggregates/rules-by-status/v2",
      scope: "for compliance, whose name is not published",
      input: { type: "object", properties: { filter: ruleFilterFields } },
    },
  },
  images: {
    AggregateImageAssessmentHistory: {
      method: "GET",
      path: "/container-security/aggregates/images/assessment-history/v1",
      scope: "svc-container-image:read (Falcon Container Image: Read)",
      input: { type: "object", properties: { filter: assessmentHistoryFilterFields } },
    },
    AggregateImageCountByBaseOS: {
      method: "GET",
      path: "/container-security/aggregates/images/count-by-os-distribution/v1",
      scope: "svc-container-image:read (Falcon Container Image: Read)",
      input: { type: "object", properties: { filter: imageFilterFields } },
    },
    AggregateImageCountByState: {
      method: "GET",
      path: "/container-security/aggregates/images/count-by-state/v1",
      scope: "svc-container-image:read (Falcon Container Image: Read)",
      input: { type: "object", properties: { filter: imageFilterFields } },
    },
    AggregateImageCount: {
      method: "GET",
      path: "/container-security/aggregates/images/count/v1",
      scope: "svc-container-image:read (Falcon Container Image: Read)",
      input: { type: "object", properties: { filter: imageInventoryFilterFields } },
    },
    GetCombinedImages: {
      method: "GET",
      path: "/container-security/combined/image-assessment/images/v1",
      scope: "svc-container-image:read (Falcon Container Image: Read)",
      input: {
        type: "object",
        properties: {
          filter: assessedImageFilterFields,
          limit: { type: "integer", minimum: 1, maximum: 100 },
          offset: { type: "integer", minimum: 0 },
          sort: {
            type: "sort",
            fields: [
              "first_seen",
              "highest_detection_severity",
              "highest_vulnerability_severity",
              "image_digest",
              "image_id",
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
        style: "offset",
        pageSize: 100,
        window: 10000,
        seek: {
          field: "first_seen",
          identity: [
            "cid",
            "registry",
            "repository",
            "tag",
            "image_id",
            "image_digest",
            "cve_id",
            "package_name_version",
            "detection_name",
          ],
        },
      },
    },
    CombinedImageByVulnerabilityCount: {
      method: "GET",
      path: "/container-security/combined/images/by-vulnerability-count/v1",
      scope: "svc-container-image:read (Falcon Container Image: Read)",
      input: {
        type: "object",
        properties: {
          filter: imageFilterFields,
          limit: { type: "integer", minimum: 0 },
          offset: { type: "integer", minimum: 0 },
        },
      },
    },
    CombinedImageDetail: {
      method: "GET",
      path: "/container-security/combined/images/detail/v1",
      scope: "svc-container-image:read (Falcon Container Image: Read)",
      input: {
        type: "object",
        properties: {
          filter: imageFilterFields,
          with_config: { type: "boolean" },
          limit: { type: "integer", minimum: 0 },
          offset: { type: "integer", minimum: 0 },
          sort: { type: "string" },
        },
      },
      paging: { style: "offset", pageSize: 100, window: 10000 },
    },
    ReadCombinedImagesExport: {
      method: "GET",
      path: "/container-security/combined/images/export/v1",
      scope: "svc-container-image:read (Falcon Container Image: Read)",
      input: {
        type: "object",
        properties: {
          filter: imageInventoryFilterFields,
          expand_vulnerabilities: { type: "boolean" },
          expand_detections: { type: "boolean" },
          limit: { type: "integer", minimum: 0 },
          offset: { type: "integer", minimum: 0 },
          sort: {
            type: "sort",
            fields: [
              "ai_vulnerabilities",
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
              "last_seen",
              "layers_with_vulnerabilities",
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
        style: "offset",
        pageSize: 100,
        window: 10000,
        seek: {
          field: "first_seen",
          identity: [
            "cid",
            "registry",
            "repository",
            "tag",
            "image_id",
            "image_digest",
            "cve_id",
            "package_name_version",
            "detection_name",
          ],
        },
      },
    },
    CombinedImageIssuesSummary: {
      method: "GET",
      path: "/container-security/combined/images/issues-summary/v1",
      scope: "svc-container-image:read (Falcon Container Image: Read)",
      input: {
        type: "object",
        properties: {
          cid: { type: "string", format: "cid" },
          registry: { type: "string" },
          repository: { type: "string" },
          tag: { type: "string" },
          image_digest: { type: "string" },
          include_base_image_vuln: { type: "boolean" },
        },
      },
    },
    CombinedImageVulnerabilitySummary: {
      method: "GET",
      path: "/container-security/combined/images/vulnerabilities-summary/v1",
      scope: "svc-container-image:read (Falcon Container Image: Read)",
      input: {
        type: "object",
        properties: {
          cid: { type: "string", format: "cid" },
          registry: { type: "string" },
          repository: { type: "string" },
          tag: { type: "string" },
          image_digest: { type: "string" },
          include_base_image_vuln: { type: "boolean" },
        },
      },
    },
    CombinedBaseImages: {
      method: "GET",
      path: "/container-security/combined/base-images/v1",
      scope: "svc-container-image:read (Falcon Container Image: Read)",
      input: { type: "object", properties: { filter: baseImageFilterFields } },
    },
    CreateBaseImagesEntities: {
      method: "POST",
      path: "/container-security/entities/base-images/v1",
      scope: "svc-container-image:write (Falcon Container Image: Write)",
      writes: true,
      input: { type: "object", properties: { body: createBaseImagesRequest }, required: ["body"] },
    },
    DeleteBaseImages: {
      method: "DELETE",
      path: "/container-security/entities/base-images/v1",
      scope: "svc-container-image:write (Falcon Container Image: Write)",
      writes: true,
      input: { type: "object", properties: { ids: { type: "ids", commas: true } }, required: ["ids"] },
    },
  },
  alerts: {
    ReadContainerAlertsCountBySeverity: {
      method: "GET",
      path: "/container-security/aggregates/container-alerts/count-by-severity/v1",
      scope: "Falcon Container Image: Read",
      input: { type: "object", properties: { filter: alertSeverityFilterFields } },
    },
    ReadContainerAlertsCount: {
      method: "GET",
      path: "/container-security/aggregates/container-alerts/count/v1",
      scope: "Falcon Container Image: Read",
      input: { type: "object", properties: { filter: alertCountFilterFields } },
    },
    SearchAndReadContainerAlerts: {
      method: "GET",
      path: "/container-security/combined/container-alerts/v1",
      scope: "Falcon Container Image: Read",
      input: {
        type: "object",
        properties: {
          filter: alertFilterFields,
          limit: { type: "integer", minimum: 0 },
          offset: { type: "integer", minimum: 0 },
          sort: { type: "string" },
        },
      },
      paging: { style: "offset", pageSize: 100, window: 10000 },
    },
  },
};
