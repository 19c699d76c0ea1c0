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

const aggregateBounds: Rule = { properties: { min: "string", max: "string" } };

const aggregateDateRange: Rule = { properties: { from: "string", to: "string" } };

const aggregateRange: Rule = { properties: { From: {}, To: {} } };

const aggregateQuery: Rule = {
  properties: {
    name: "string",
    type: "string",
    field: "string",
    filter: userFilterFields,
    q: "string",
    interval: "string",
    time_zone: "string",
    extended_bounds: aggregateBounds,
    date_ranges: { items: aggregateDateRange },
    ranges: { items: aggregateRange },
    include: "string",
    exclude: "string",
    missing: "string",
    min_doc_count: { min: 0 },
    max_doc_count: { min: 0 },
    from: { min: 0 },
    size: { min: 0 },
    sort: "string",
    sub_aggregates: {
      get items() {
        return aggregateQuery;
      },
    },
  },
  requiredByType: { date_histogram: "interval", date_range: "date_ranges", range: "ranges" },
};

const userLookupRequest: Rule = { properties: { ids: "ids" }, required: ["ids"] };

const createUserRequest: Rule = {
  properties: {
    uid: "id",
    firstName: "string",
    lastName: "string",
    password: "string",
    first_name: "string",
    last_name: "string",
    cid: "cid",
  },
  required: ["uid"],
  copies: { firstName: "first_name", lastName: "last_name" },
};

const updateUserRequest: Rule = {
  properties: { firstName: "string", lastName: "string", first_name: "string", last_name: "string" },
  minProperties: 1,
  copies: { firstName: "first_name", lastName: "last_name" },
};

const userAction: Rule = {
  properties: { action_name: ["reset_2fa", "reset_password"], action_value: "string" },
  required: ["action_name"],
};

const userActionRequest: Rule = { properties: { action: userAction, ids: "ids" }, required: ["action", "ids"] };

const createLegacyUserRequest: Rule = {
  properties: { uid: "id", firstName: "string", lastName: "string", password: "string" },
  required: ["uid"],
};

const updateLegacyUserRequest: Rule = { properties: { firstName: "string", lastName: "string" }, minProperties: 1 };

const grantFilterFields: Rule = { fields: ["expires_at", "role_id", "role_name"] };

const roleActionRequest: Rule = {
  properties: { action: ["grant", "revoke"], cid: "cid", role_ids: "ids", uuid: "id", expires_at: "string" },
  required: ["action", "cid", "role_ids", "uuid"],
};

const grantRolesRequest: Rule = { properties: { roleIds: "ids" }, required: ["roleIds"] };

const packageUsageFilterFields: Rule = {
  fields: ["ai_related", "cveid", "running_images", "severity", "type", "vulnerability_count"],
};

const customerFilterFields: Rule = { fields: ["cid"] };

const packageFilterFields: Rule = {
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
    "compliance_finding.severity": ["1", "2", "3", "4"],
    severity: ["1", "2", "3", "4"],
  },
};

const ruleFilterFields: Rule = {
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
    "compliance_finding.severity": ["1", "2", "3", "4"],
    severity: ["1", "2", "3", "4"],
  },
};

const assessmentHistoryFilterFields: Rule = { fields: ["cid", "registry", "repository"] };

const imageFilterFields: Rule = {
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

const baseImageFilterFields: Rule = { fields: ["image_digest", "image_id", "registry", "repository", "tag"] };

const newBaseImage: Rule = {
  properties: { image_id: "string", registry: "string", repository: "string", tag: "string", image_digest: "string" },
};

const createBaseImagesRequest: Rule = {
  properties: { base_images: { items: newBaseImage, minItems: 1 } },
  required: ["base_images"],
};

const alertSeverityFilterFields: Rule = { fields: ["cid", "container_id", "last_seen"] };

const alertCountFilterFields: Rule = { fields: ["cid", "last_seen"] };

const alertFilterFields: Rule = { fields: ["cid", "container_id", "last_seen", "name", "severity"] };

export const operations: Record<string, Record<string, Operation>> = {
  users: {
    aggregateUsersV1: {
      method: "POST",
      path: "/user-management/aggregates/users/v1",
      scope: "User management: Read",
      properties: { body: { items: aggregateQuery, minItems: 1, maxNested: ["sub_aggregates", 3] } },
      required: ["body"],
    },
    queryUserV1: {
      method: "GET",
      path: "/user-management/queries/users/v1",
      scope: "User management: Read",
      properties: {
        filter: userFilterFields,
        limit: { min: 0, max: 500 },
        offset: { min: 0 },
        sort: { sortFields: ["first_name", "has_temporary_roles", "last_name", "name", "uid"], separator: "|" },
      },
      pageSize: 500,
    },
    retrieveUsersGETV1: {
      method: "POST",
      path: "/user-management/entities/users/GET/v1",
      scope: "User management: Read",
      properties: { body: userLookupRequest },
      required: ["body"],
      batchSize: 100,
    },
    createUserV1: {
      method: "POST",
      path: "/user-management/entities/users/v1",
      scope: "User management: Write",
      writes: true,
      properties: { validate_only: "boolean", body: createUserRequest },
      required: ["body"],
    },
    updateUserV1: {
      method: "PATCH",
      path: "/user-management/entities/users/v1",
      scope: "User management: Write",
      writes: true,
      properties: { user_uuid: "id", body: updateUserRequest },
      required: ["user_uuid", "body"],
    },
    deleteUserV1: {
      method: "DELETE",
      path: "/user-management/entities/users/v1",
      scope: "User management: Write",
      writes: true,
      properties: { user_uuid: "id" },
      required: ["user_uuid"],
    },
    userActionV1: {
      method: "POST",
      path: "/user-management/entities/user-actions/v1",
      scope: "User management: Write",
      writes: true,
      properties: { body: userActionRequest },
      required: ["body"],
    },
    RetrieveUser: {
      method: "GET",
      path: "/users/entities/users/v1",
      scope: "User management: Read",
      properties: { ids: "ids" },
      required: ["ids"],
    },
    CreateUser: {
      method: "POST",
      path: "/users/entities/users/v1",
      scope: "User management: Write",
      writes: true,
      properties: { body: createLegacyUserRequest },
      required: ["body"],
    },
    UpdateUser: {
      method: "PATCH",
      path: "/users/entities/users/v1",
      scope: "User management: Write",
      writes: true,
      properties: { user_uuid: "id", body: updateLegacyUserRequest },
      required: ["user_uuid", "body"],
    },
    DeleteUser: {
      method: "DELETE",
      path: "/users/entities/users/v1",
      scope: "User management: Write",
      writes: true,
      properties: { user_uuid: "id" },
      required: ["user_uuid"],
    },
    RetrieveEmailsByCID: {
      method: "GET",
      path: "/users/queries/emails-by-cid/v1",
      scope: "User management: Read",
      properties: {},
    },
    RetrieveUserUUIDsByCID: {
      method: "GET",
      path: "/users/queries/user-uuids-by-cid/v1",
      scope: "User management: Read",
      properties: {},
    },
    RetrieveUserUUID: {
      method: "GET",
      path: "/users/queries/user-uuids-by-email/v1",
      scope: "User management: Read",
      properties: { uid: "ids" },
      required: ["uid"],
    },
  },
  roles: {
    combinedUserRolesV1: {
      method: "GET",
      path: "/user-management/combined/user-roles/v1",
      scope: "User management: Read",
      properties: {
        user_uuid: "id",
        cid: "cid",
        direct_only: "boolean",
        filter: grantFilterFields,
        limit: { min: 0, max: 500 },
        offset: { min: 0 },
        sort: { sortFields: ["cid", "expires_at", "role_name", "type"], separator: "|" },
      },
      required: ["user_uuid"],
      pageSize: 500,
    },
    queriesRolesV1: {
      method: "GET",
      path: "/user-management/queries/roles/v1",
      scope: "User management: Read",
      properties: { action: "string", cid: "cid", user_uuid: "trimmed" },
    },
    entitiesRolesV1: {
      method: "GET",
      path: "/user-management/entities/roles/v1",
      scope: "User management: Read",
      properties: { ids: "ids", cid: "cid" },
      required: ["ids"],
    },
    userRolesActionV1: {
      method: "POST",
      path: "/user-management/entities/user-role-actions/v1",
      scope: "User management: Write",
      writes: true,
      properties: { body: roleActionRequest },
      required: ["body"],
    },
    GetRoles: {
      method: "GET",
      path: "/user-roles/entities/user-roles/v1",
      scope: "User management: Read",
      properties: { ids: "ids" },
      required: ["ids"],
    },
    GrantUserRoleIds: {
      method: "POST",
      path: "/user-roles/entities/user-roles/v1",
      scope: "User management: Write",
      writes: true,
      properties: { user_uuid: "id", body: grantRolesRequest },
      required: ["user_uuid", "body"],
    },
    RevokeUserRoleIds: {
      method: "DELETE",
      path: "/user-roles/entities/user-roles/v1",
      scope: "User management: Write",
      writes: true,
      properties: { user_uuid: "id", ids: "ids" },
      required: ["user_uuid", "ids"],
    },
    GetAvailableRoleIds: {
      method: "GET",
      path: "/user-roles/queries/user-role-ids-by-cid/v1",
      scope: "User management: Read",
      properties: {},
    },
    GetUserRoleIds: {
      method: "GET",
      path: "/user-roles/queries/user-role-ids-by-user-uuid/v1",
      scope: "User management: Read",
      properties: { user_uuid: "id" },
      required: ["user_uuid"],
    },
  },
  packages: {
    ReadPackagesByImageCount: {
      method: "GET",
      path: "/container-security/aggregates/packages/by-image-count/v1",
      scope: "Falcon Container Image: Read",
      properties: { filter: packageUsageFilterFields, limit: { min: 0 } },
    },
    ReadPackagesCountByZeroDay: {
      method: "GET",
      path: "/container-security/aggregates/packages/count-by-zero-day/v1",
      scope: "Falcon Container Image: Read",
      properties: { filter: customerFilterFields },
    },
    ReadPackagesByFixableVulnCount: {
      method: "GET",
      path: "/container-security/combined/packages/app-by-fixable-vulnerability-count/v1",
      scope: "Falcon Container Image: Read",
      properties: { filter: packageFilterFields, limit: { min: 0 }, offset: { min: 0 } },
      pageSize: 100,
      window: 10000,
    },
    ReadPackagesByVulnCount: {
      method: "GET",
      path: "/container-security/combined/packages/by-vulnerability-count/v1",
      scope: "Falcon Container Image: Read",
      properties: { filter: packageFilterFields, limit: { min: 0 }, offset: { min: 0 } },
      pageSize: 100,
      window: 10000,
    },
    ReadPackagesCombinedExport: {
      method: "GET",
      path: "/container-security/combined/packages/export/v1",
      scope: "Falcon Container Image: Read",
      properties: {
        filter: packageFilterFields,
        only_zero_day_affected: "boolean",
        limit: { min: 0 },
        offset: { min: 0 },
        sort: { sortFields: ["license", "package_name_version", "type"], separator: "." },
      },
      pageSize: 100,
      window: 10000,
    },
    ReadPackagesCombined: {
      method: "GET",
      path: "/container-security/combined/packages/v1",
      scope: "Falcon Container Image: Read",
      properties: {
        filter: packageSearchFilterFields,
        only_zero_day_affected: "boolean",
        limit: { min: 0 },
        offset: { min: 0 },
        sort: { sortFields: ["license", "package_name_version", "type"], separator: "." },
      },
      pageSize: 100,
      window: 10000,
    },
    ReadPackagesCombinedV2: {
      method: "GET",
      path: "/container-security/combined/packages/v2",
      scope: "Falcon Container Image: Read",
      properties: {
        filter: packageSearchFilterFields,
        only_zero_day_affected: "boolean",
        limit: { min: 0 },
        offset: { min: 0 },
        sort: { sortFields: ["license", "package_name_version", "type"], separator: "." },
      },
      pageSize: 100,
      window: 10000,
    },
  },
  compliance: {
    extAggregateClusterAssessments: {
      method: "GET",
      path: "/container-compliance/aggregates/compliance-by-clusters/v2",
      scope: "for compliance, whose name is not published",
      properties: { filter: clusterFilterFields },
    },
    extAggregateImageAssessments: {
      method: "GET",
      path: "/container-compliance/aggregates/compliance-by-images/v2",
      scope: "for compliance, whose name is not published",
      properties: { filter: findingFilterFields, after: "string", limit: "digits" },
      pageSize: 10000,
      cursor: true,
    },
    extAggregateRulesAssessments: {
      method: "GET",
      path: "/container-compliance/aggregates/compliance-by-rules/v2",
      scope: "for compliance, whose name is not published",
      properties: { filter: ruleFilterFields },
    },
    extAggregateFailedContainersByRulesPath: {
      method: "GET",
      path: "/container-compliance/aggregates/failed-containers-by-rules/v2",
      scope: "for compliance, whose name is not published",
      properties: { filter: findingFilterFields },
    },
    extAggregateFailedContainersCountBySeverity: {
      method: "GET",
      path: "/container-compliance/aggregates/failed-containers-count-by-severity/v2",
      scope: "for compliance, whose name is not published",
      properties: { filter: findingFilterFields },
    },
    extAggregateFailedImagesByRulesPath: {
      method: "GET",
      path: "/container-compliance/aggregates/failed-images-by-rules/v2",
      scope: "for compliance, whose name is not published",
      properties: { filter: findingFilterFields },
    },
    extAggregateFailedImagesCountBySeverity: {
      method: "GET",
      path: "/container-compliance/aggregates/failed-images-count-by-severity/v2",
      scope: "for compliance, whose name is not published",
      properties: { filter: findingFilterFields },
    },
    extAggregateFailedRulesByClusters: {
      method: "GET",
      path: "/container-compliance/aggregates/failed-rules-by-clusters/v2",
      scope: "for compliance, whose name is not published",
      properties: { filter: ruleFilterFields },
    },
    extAggregateFailedRulesByImages: {
      method: "GET",
      path: "/container-compliance/aggregates/failed-rules-by-images/v2",
      scope: "for compliance, whose name is not published",
      properties: { filter: ruleFilterFields },
    },
    extAggregateFailedRulesCountBySeverity: {
      method: "GET",
      path: "/container-compliance/aggregates/failed-rules-count-by-severity/v2",
      scope: "for compliance, whose name is not published",
      properties: { filter: ruleFilterFields },
    },
    extAggregateRulesByStatus: {
      method: "GET",
      path: "/container-compliance/aggregates/rules-by-status/v2",
      scope: "for compliance, whose name is not published",
      properties: { filter: ruleFilterFields },
    },
  },
  images: {
    AggregateImageAssessmentHistory: {
      method: "GET",
      path: "/container-security/aggregates/images/assessment-history/v1",
      scope: "svc-container-image:read (Falcon Container Image: Read)",
      properties: { filter: assessmentHistoryFilterFields },
    },
    AggregateImageCountByBaseOS: {
      method: "GET",
      path: "/container-security/aggregates/images/count-by-os-distribution/v1",
      scope: "svc-container-image:read (Falcon Container Image: Read)",
      properties: { filter: imageFilterFields },
    },
    AggregateImageCountByState: {
      method: "GET",
      path: "/container-security/aggregates/images/count-by-state/v1",
      scope: "svc-container-image:read (Falcon Container Image: Read)",
      properties: { filter: imageFilterFields },
    },
    AggregateImageCount: {
      method: "GET",
      path: "/container-security/aggregates/images/count/v1",
      scope: "svc-container-image:read (Falcon Container Image: Read)",
      properties: { filter: imageInventoryFilterFields },
    },
    GetCombinedImages: {
      method: "GET",
      path: "/container-security/combined/image-assessment/images/v1",
      scope: "svc-container-image:read (Falcon Container Image: Read)",
      properties: {
        filter: assessedImageFilterFields,
        limit: { min: 1, max: 100 },
        offset: { min: 0 },
        sort: {
          sortFields: [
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
      pageSize: 100,
      window: 10000,
      seek: [
        "first_seen",
        [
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
      ],
    },
    CombinedImageByVulnerabilityCount: {
      method: "GET",
      path: "/container-security/combined/images/by-vulnerability-count/v1",
      scope: "svc-container-image:read (Falcon Container Image: Read)",
      properties: { filter: imageFilterFields, limit: { min: 0 }, offset: { min: 0 } },
    },
    CombinedImageDetail: {
      method: "GET",
      path: "/container-security/combined/images/detail/v1",
      scope: "svc-container-image:read (Falcon Container Image: Read)",
      properties: {
        filter: imageFilterFields,
        with_config: "boolean",
        limit: { min: 0 },
        offset: { min: 0 },
        sort: "string",
      },
      pageSize: 100,
      window: 10000,
    },
    ReadCombinedImagesExport: {
      method: "GET",
      path: "/container-security/combined/images/export/v1",
      scope: "svc-container-image:read (Falcon Container Image: Read)",
      properties: {
        filter: imageInventoryFilterFields,
        expand_vulnerabilities: "boolean",
        expand_detections: "boolean",
        limit: { min: 0 },
        offset: { min: 0 },
        sort: {
          sortFields: [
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
      pageSize: 100,
      window: 10000,
      seek: [
        "first_seen",
        [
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
      ],
    },
    CombinedImageIssuesSummary: {
      method: "GET",
      path: "/container-security/combined/images/issues-summary/v1",
      scope: "svc-container-image:read (Falcon Container Image: Read)",
      properties: {
        cid: "cid",
        registry: "string",
        repository: "string",
        tag: "string",
        image_digest: "string",
        include_base_image_vuln: "boolean",
      },
    },
    CombinedImageVulnerabilitySummary: {
      method: "GET",
      path: "/container-security/combined/images/vulnerabilities-summary/v1",
      scope: "svc-container-image:read (Falcon Container Image: Read)",
      properties: {
        cid: "cid",
        registry: "string",
        repository: "string",
        tag: "string",
        image_digest: "string",
        include_base_image_vuln: "boolean",
      },
    },
    CombinedBaseImages: {
      method: "GET",
      path: "/container-security/combined/base-images/v1",
      scope: "svc-container-image:read (Falcon Container Image: Read)",
      properties: { filter: baseImageFilterFields },
    },
    CreateBaseImagesEntities: {
      method: "POST",
      path: "/container-security/entities/base-images/v1",
      scope: "svc-container-image:write (Falcon Container Image: Write)",
      writes: true,
      properties: { body: createBaseImagesRequest },
      required: ["body"],
    },
    DeleteBaseImages: {
      method: "DELETE",
      path: "/container-security/entities/base-images/v1",
      scope: "svc-container-image:write (Falcon Container Image: Write)",
      writes: true,
      properties: { ids: "joined-ids" },
      required: ["ids"],
    },
  },
  alerts: {
    ReadContainerAlertsCountBySeverity: {
      method: "GET",
      path: "/container-security/aggregates/container-alerts/count-by-severity/v1",
      scope: "Falcon Container Image: Read",
      properties: { filter: alertSeverityFilterFields },
    },
    ReadContainerAlertsCount: {
      method: "GET",
      path: "/container-security/aggregates/container-alerts/count/v1",
      scope: "Falcon Container Image: Read",
      properties: { filter: alertCountFilterFields },
    },
    SearchAndReadContainerAlerts: {
      method: "GET",
      path: "/container-security/combined/container-alerts/v1",
      scope: "Falcon Container Image: Read",
      properties: { filter: alertFilterFields, limit: { min: 0 }, offset: { min: 0 }, sort: "string" },
      pageSize: 100,
      window: 10000,
    },
  },
};
