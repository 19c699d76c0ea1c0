// Written by `npm run generate`. Do not edit: change openapi/ or scripts/generate/.

import type { IdList, Result, Sort } from "../src/client/types/calls.js";
import type {
  UserFilterFields,
  GrantFilterFields,
  PackageUsageFilterFields,
  CustomerFilterFields,
  PackageFilterFields,
  PackageSearchFilterFields,
  ClusterFilterFields,
  FindingFilterFields,
  RuleFilterFields,
  FailedRulesByImageFilterFields,
  AssessmentHistoryFilterFields,
  ImageFilterFields,
  ImageInventoryFilterFields,
  AssessedImageFilterFields,
  BaseImageFilterFields,
  AlertSeverityFilterFields,
  AlertCountFilterFields,
  AlertFilterFields,
  ChildFilterFields,
} from "./filter-fields.js";
import type { FilterInput } from "../src/client/types/filters.js";
import type { components } from "./schema.js";

/** Facts about the call itself. Evidence: `observed`. */
export type Meta = components["schemas"]["Meta"];

/** A hint about paging. It can be missing or wrong, so count the records received. */
export type Pagination = components["schemas"]["Pagination"];

/** What a write changed. */
export type Writes = components["schemas"]["Writes"];

/** One fault. Evidence: `observed`. */
export type ErrorDetail = components["schemas"]["ErrorDetail"];

/** The result of one aggregation. */
export type AggregateResult = components["schemas"]["AggregateResult"];

/** One group of an aggregation. */
export type AggregateBucket = components["schemas"]["AggregateBucket"];

/** A user, as the multi-tenant operations give it. Empty fields are left out. */
export type User = components["schemas"]["User"];

/** A user, as the older operations give it. */
export type LegacyUser = components["schemas"]["LegacyUser"];

/** A role that a user holds in a customer, directly or through multi-tenant management. */
export type Grant = components["schemas"]["Grant"];

/** A role that a user holds in a customer, with the time at which it ends. */
export type GrantV2 = components["schemas"]["GrantV2"];

/** A named set of permissions. */
export type Role = components["schemas"]["Role"];

/** A role, as the older operation gives it. */
export type LegacyRole = components["schemas"]["LegacyRole"];

/** Counts, grouped by one property. */
export type BucketGroup = components["schemas"]["BucketGroup"];

/** The count of one group. */
export type Bucket = components["schemas"]["Bucket"];

/** A single count. */
export type Count = components["schemas"]["Count"];

/** A package's place in a ranking by vulnerabilities. */
export type PackageRanking = components["schemas"]["PackageRanking"];

/** One version of a package in one customer's images, with its vulnerabilities. */
export type Package = components["schemas"]["Package"];

/** A vulnerability of a package. */
export type PackageVulnerability = components["schemas"]["PackageVulnerability"];

/** One version of a package with one of its vulnerabilities, as a flat row. */
export type PackageV2 = components["schemas"]["PackageV2"];

/** How one cluster fares against the framework. */
export type ClusterAssessment = components["schemas"]["ClusterAssessment"];

/** The assessments of one page of images. Its length says nothing about the end, since `limit` counts images. */
export type ImageAssessmentPage = components["schemas"]["ImageAssessmentPage"];

/** The outcome of one rule on one image. */
export type ImageAssessment = components["schemas"]["ImageAssessment"];

/** How all assets fare against one rule. */
export type RuleAssessment = components["schemas"]["RuleAssessment"];

/** The rules that assets failed. */
export type FailedAssetsByRule = components["schemas"]["FailedAssetsByRule"];

/** A rule and how many assets failed it. */
export type FailedRule = components["schemas"]["FailedRule"];

/** How many assets failed a rule, under the keys 1 (low) to 4 (critical). */
export type FailedAssetCounts = components["schemas"]["FailedAssetCounts"];

/** How many rules failed in one cluster, by severity. */
export type ClusterFailures = components["schemas"]["ClusterFailures"];

/** The images that failed a rule. */
export type FailuresByImage = components["schemas"]["FailuresByImage"];

/** How many rules one image failed, by severity. */
export type ImageFailures = components["schemas"]["ImageFailures"];

/** How many rules failed, under the keys 1 (low) to 4 (critical). */
export type FailedRuleCounts = components["schemas"]["FailedRuleCounts"];

/** Every rule with its overall outcome. */
export type RulesByStatus = components["schemas"]["RulesByStatus"];

/** One rule's overall outcome. */
export type RuleStatus = components["schemas"]["RuleStatus"];

/** Assessments over time. */
export type AssessmentHistory = components["schemas"]["AssessmentHistory"];

/** The assessments of one period, by outcome. */
export type AssessmentPeriod = components["schemas"]["AssessmentPeriod"];

/** An assessed image with the totals of its findings. */
export type Image = components["schemas"]["Image"];

/** An image's place in the ranking by vulnerabilities. */
export type ImageRanking = components["schemas"]["ImageRanking"];

/** An image's origin, build and scanning state. */
export type ImageDetail = components["schemas"]["ImageDetail"];

/** The base image that an image is built on. */
export type ImageReference = components["schemas"]["ImageReference"];

/** How the image runs. It is sent only with `with_config`. */
export type ImageConfig = components["schemas"]["ImageConfig"];

/** An image as a flat row. With an `expand_` parameter, a row is one of its vulnerabilities or detections. */
export type ImageExportRow = components["schemas"]["ImageExportRow"];

/** A customer's own grouping of cloud assets. */
export type CloudGroup = components["schemas"]["CloudGroup"];

/** Everything that was found in one image, as counts. */
export type IssuesSummary = components["schemas"]["IssuesSummary"];

/** The containers of an image. */
export type ContainerInfo = components["schemas"]["ContainerInfo"];

/** The packages of an image. */
export type PackagesInfo = components["schemas"]["PackagesInfo"];

/** The vulnerabilities of one severity. */
export type SeverityCount = components["schemas"]["SeverityCount"];

/** The detections of one kind. */
export type DetectionCount = components["schemas"]["DetectionCount"];

/** The policies that take one action. */
export type PolicyCount = components["schemas"]["PolicyCount"];

/** One image's vulnerabilities, split between its operating system and its applications. */
export type VulnerabilitySummary = components["schemas"]["VulnerabilitySummary"];

/** A registered base image. No public source shows this record, so its shape is inferred from the request. Evidence: `assumed`. */
export type BaseImage = components["schemas"]["BaseImage"];

/** The alerts of one severity. */
export type AlertSeverityCount = components["schemas"]["AlertSeverityCount"];

/** Suspicious behaviour that was seen in running containers. */
export type ContainerAlert = components["schemas"]["ContainerAlert"];

/** A customer that a parent manages. */
export type Child = components["schemas"]["Child"];

/** One aggregation over users. The type `date_histogram` needs `interval`. The type `date_range` needs `date_ranges`. The type `range` needs `ranges`. The type `filters` needs `filters_spec`. */
export interface AggregateQuery {
  /** The caller's own name for the aggregate, repeated in its result. */
  name?: string | undefined;
  /** The kind of aggregation. The known values come from other endpoints, and there may be more. Known values: `terms`, `date_histogram`, `date_range`, `range`, `cardinality`, `max`, `min`, `avg`, `sum`, `percentiles`, `filters`. Evidence: `assumed`. */
  type?:
    | "terms"
    | "date_histogram"
    | "date_range"
    | "range"
    | "cardinality"
    | "max"
    | "min"
    | "avg"
    | "sum"
    | "percentiles"
    | "filters"
    | (string & {})
    | undefined;
  /** The user field to aggregate. */
  field?: string | undefined;
  /** An FQL filter that selects the users. Its fields are assumed to be those of queryUserV1. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `assigned_cids` (string: a CID of 32 lower-case hex digits), `cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cids` (string: a CID of 32 lower-case hex digits), `factors` (string), `first_name` (string), `has_temporary_roles` (boolean), `last_name` (string), `name` (string), `non_ancestor_assigned_cids` (string: a CID of 32 lower-case hex digits), `status` (string, such as `active`), `temporarily_assigned_cids` (string: a CID of 32 lower-case hex digits), `uid` (string), `uuid` (string). `factors` is MFA, so `factors:null` finds the users who have none. */
  filter?: FilterInput<UserFilterFields> | undefined;
  /** Text to search for in all of a user's fields. Never send a blank, which may count as not given. */
  q?: string | undefined;
  /** The width of a date histogram's buckets. The known values come from other endpoints. Known values: `year`, `month`, `week`, `day`, `hour`. Evidence: `assumed`. */
  interval?: "year" | "month" | "week" | "day" | "hour" | (string & {}) | undefined;
  /** The time zone in which date buckets begin. */
  time_zone?: string | undefined;
  /** The least span that a date histogram covers, even where it has no users. */
  extended_bounds?: AggregateBounds | undefined;
  /** The buckets of a `date_range` aggregation. */
  date_ranges?: readonly AggregateDateRange[] | undefined;
  /** The buckets of a `range` aggregation. */
  ranges?: readonly AggregateRange[] | undefined;
  /** The buckets of a `filters` aggregation, one for each filter. Evidence: `sdk`. */
  filters_spec?: AggregateFilters | undefined;
  /** The percentiles that a `percentiles` aggregation gives, each from 0 to 100. Evidence: `sdk`. */
  percents?: readonly number[] | undefined;
  /** A pattern for the terms to keep. Never send a blank, which may count as not given. */
  include?: string | undefined;
  /** A pattern for the terms to leave out. Never send a blank, which may count as not given. */
  exclude?: string | undefined;
  /** The value to assume for users who lack the field. Without it they are not counted. */
  missing?: string | undefined;
  /** Keeps only buckets with at least this count. */
  min_doc_count?: number | undefined;
  /** Keeps only buckets with at most this count. */
  max_doc_count?: number | undefined;
  /** The position of the first bucket to return. */
  from?: number | undefined;
  /** The most term buckets to return. */
  size?: number | undefined;
  /** The order of the buckets, as `field|asc` or `field|desc`, such as `_count|desc`. */
  sort?: string | undefined;
  /** Aggregations to run within each bucket, each with a name, a type and a field. */
  sub_aggregates?: readonly AggregateQuery[] | undefined;
}

/** The least span that a date histogram covers, even where it has no users. */
export interface AggregateBounds {
  /** The earliest time to cover. */
  min?: Date | string | undefined;
  /** The latest time to cover. */
  max?: Date | string | undefined;
}

/** A span of time. */
export interface AggregateDateRange {
  /** The start of the span. */
  from?: Date | string | undefined;
  /** The end of the span. */
  to?: Date | string | undefined;
}

/** A span of numbers. Its keys begin with capitals. */
export interface AggregateRange {
  /** The lower end of the span. */
  From?: number | undefined;
  /** The upper end of the span. */
  To?: number | undefined;
}

/** The buckets of a `filters` aggregation, one for each filter. Evidence: `sdk`. */
export interface AggregateFilters {
  /** An FQL filter under each bucket's name. A user counts in every bucket whose filter matches. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `assigned_cids` (string: a CID of 32 lower-case hex digits), `cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cids` (string: a CID of 32 lower-case hex digits), `factors` (string), `first_name` (string), `has_temporary_roles` (boolean), `last_name` (string), `name` (string), `non_ancestor_assigned_cids` (string: a CID of 32 lower-case hex digits), `status` (string, such as `active`), `temporarily_assigned_cids` (string: a CID of 32 lower-case hex digits), `uid` (string), `uuid` (string). `factors` is MFA, so `factors:null` finds the users who have none. */
  filters: Readonly<Record<string, FilterInput<UserFilterFields>>>;
  /** Whether to add a bucket for the users whom no filter matches. */
  other_bucket?: boolean | undefined;
  /** The name of that bucket. */
  other_bucket_key?: string | undefined;
}

/** The users to look up. */
export interface UserLookupRequest {
  /** User IDs. */
  ids: IdList;
}

/** A new user of any customer that the caller manages. */
export interface CreateUserRequest {
  /** The user's email address, which becomes the username. With single sign-on, it must match the identity provider's exactly, and its domain must be on the customer's allowlist (`sdk`). */
  uid: string;
  /** The given name, under the API reference's key. */
  firstName?: string | undefined;
  /** The family name, under the API reference's key. */
  lastName?: string | undefined;
  /** Best left out: the user then gets an activation email and chooses a password. A customer with single sign-on ignores it and sends no such email. The service can answer a weak password with a 500. */
  password?: string | undefined;
  /** The given name, under the key that the vendor's SDKs send. Evidence: `sdk`. */
  first_name?: string | undefined;
  /** The family name, under the key that the vendor's SDKs send. Evidence: `sdk`. */
  last_name?: string | undefined;
  /** The user's home customer. Left out, it is the current one. Never send a blank, which may count as not given. Evidence: `sdk`. */
  cid?: string | undefined;
}

/** A user's new names. Give both, as the vendor's SDKs require. */
export interface UpdateUserRequest {
  /** The given name, under the API reference's key. */
  firstName?: string | undefined;
  /** The family name, under the API reference's key. */
  lastName?: string | undefined;
  /** The given name, under the key that the vendor's SDKs send. Evidence: `sdk`. */
  first_name?: string | undefined;
  /** The family name, under the key that the vendor's SDKs send. Evidence: `sdk`. */
  last_name?: string | undefined;
}

/** One action and the users to apply it to. */
export interface UserActionRequest {
  /** What to do to each user. */
  action: UserAction;
  /** User IDs. */
  ids: IdList;
}

/** What to do to each user. */
export interface UserAction {
  /** Whether to reset the second factor or the password. */
  action_name: "reset_2fa" | "reset_password";
  /** An argument for the action. No use of it is documented. */
  action_value?: string | undefined;
}

/** A new user of the current customer. */
export interface CreateLegacyUserRequest {
  /** The user's email address, which becomes the username. With single sign-on, it must match the identity provider's exactly, and its domain must be on the customer's allowlist (`sdk`). */
  uid: string;
  /** The user's given name. */
  firstName?: string | undefined;
  /** The user's family name. */
  lastName?: string | undefined;
  /** Best left out: the user then gets an activation email and chooses a password. A customer with single sign-on ignores it and sends no such email. The service can answer a weak password with a 500. */
  password?: string | undefined;
}

/** A user's new names. Nothing else about a user can change. */
export interface UpdateLegacyUserRequest {
  /** The user's given name. */
  firstName?: string | undefined;
  /** The user's family name. */
  lastName?: string | undefined;
}

/** The roles to look up. */
export interface RoleLookupRequest {
  /** Role IDs. */
  ids: IdList;
}

/** Roles to grant or revoke for one user in one customer. */
export interface RoleActionRequest {
  /** Whether to give the roles or take them away. */
  action: "grant" | "revoke";
  /** The customer in which the user gets or loses the roles, as 32 lower-case hex digits. Never send a blank, which may count as not given. */
  cid: string;
  /** Role IDs. */
  role_ids: IdList;
  /** The ID of the user to act on. */
  uuid: string;
  /** When a temporary grant ends, as an RFC 3339 time with its zone. Without it, the grant lasts. Evidence: `sdk`. */
  expires_at?: Date | string | undefined;
}

/** The roles to give. */
export interface GrantRolesRequest {
  /** Role IDs. */
  roleIds: IdList;
}

/** The base images to register. */
export interface CreateBaseImagesRequest {
  /** One entry for each image. */
  base_images: readonly NewBaseImage[];
}

/** An image to register as a base image. */
export interface NewBaseImage {
  /** The image's ID, a hash of its configuration. */
  image_id?: string | undefined;
  /** The registry that holds the image. Docker Hub is `registry-1.docker.io`, and an image that a pipeline scanned has `cicd`, with the host inside `repository`. A record can have a bare host, or a URL and a name, as in `https://registry-1.docker.io (name)`, though a bare host has worked in a filter (`observed`). */
  registry?: string | undefined;
  /** The image's repository within its registry. */
  repository?: string | undefined;
  /** The image's tag. */
  tag?: string | undefined;
  /** The SHA-256 digest of the image's manifest. */
  image_digest?: string | undefined;
}

/** The children to look up. */
export interface ChildLookupRequest {
  /** The children's CIDs. */
  ids: IdList;
}

export interface AggregateUsersV1Parameters {
  /** The aggregations to run. */
  body: readonly AggregateQuery[];
}

export type AggregateUsersV1Result = Result<AggregateResult[]>;

export interface QueryUserV1Parameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `assigned_cids` (string: a CID of 32 lower-case hex digits), `cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cids` (string: a CID of 32 lower-case hex digits), `factors` (string), `first_name` (string), `has_temporary_roles` (boolean), `last_name` (string), `name` (string), `non_ancestor_assigned_cids` (string: a CID of 32 lower-case hex digits), `status` (string, such as `active`), `temporarily_assigned_cids` (string: a CID of 32 lower-case hex digits), `uid` (string), `uuid` (string). `factors` is MFA, so `factors:null` finds the users who have none. */
  filter?: FilterInput<UserFilterFields> | undefined;
  /** The most IDs to return. Left out, it gives 100. The API reference calls the default 0, which seems to stand for "not set": the vendor's SDKs allow nothing below 1. */
  limit?: number | undefined;
  /** How many records to skip. */
  offset?: number | undefined;
  /** The order of the users. Fields: `cid_name`, `created_at`, `first_name`, `has_temporary_roles`, `last_login_at`, `last_name`, `name`, `status`, `temporarily_assigned_cids`, `uid`. Write `field`, `field|asc` or `field|desc`. Only the vendor's SDKs list `cid_name`, `created_at`, `last_login_at`, `status`, `temporarily_assigned_cids`. The default is from the vendor's SDKs. */
  sort?:
    | Sort<
        | "cid_name"
        | "created_at"
        | "first_name"
        | "has_temporary_roles"
        | "last_login_at"
        | "last_name"
        | "name"
        | "status"
        | "temporarily_assigned_cids"
        | "uid"
      >
    | undefined;
}

export type QueryUserV1Result = Result<string[]>;

export interface RetrieveUsersGETV1Parameters {
  /** The users to look up. */
  body: UserLookupRequest;
}

export type RetrieveUsersGETV1Result = Result<User[]>;

export interface CreateUserV1Parameters {
  /** Whether to check the request without creating the user. Evidence: `sdk`. */
  validate_only?: boolean | undefined;
  /** A new user of any customer that the caller manages. */
  body: CreateUserRequest;
}

export type CreateUserV1Result = Result<User[]>;

export interface UpdateUserV1Parameters {
  /** The user to act on. */
  user_uuid: string;
  /** A user's new names. Give both, as the vendor's SDKs require. */
  body: UpdateUserRequest;
}

export type UpdateUserV1Result = Result<User[]>;

export interface DeleteUserV1Parameters {
  /** The user to delete. */
  user_uuid: string;
}

export type DeleteUserV1Result = Result<unknown[]>;

export interface UserActionV1Parameters {
  /** One action and the users to apply it to. */
  body: UserActionRequest;
}

export type UserActionV1Result = Result<unknown[]>;

export interface RetrieveUserParameters {
  /** The users' IDs. Repeat the key, or join them with commas. */
  ids: IdList;
}

export type RetrieveUserResult = Result<LegacyUser[]>;

export interface CreateUserParameters {
  /** A new user of the current customer. */
  body: CreateLegacyUserRequest;
}

export type CreateUserResult = Result<LegacyUser[]>;

export interface UpdateUserParameters {
  /** The user to act on. */
  user_uuid: string;
  /** A user's new names. Nothing else about a user can change. */
  body: UpdateLegacyUserRequest;
}

export type UpdateUserResult = Result<LegacyUser[]>;

export interface DeleteUserParameters {
  /** The user to delete. */
  user_uuid: string;
}

export type DeleteUserResult = Result<unknown[]>;

export type RetrieveEmailsByCIDParameters = Record<string, never>;

export type RetrieveEmailsByCIDResult = Result<string[]>;

export type RetrieveUserUUIDsByCIDParameters = Record<string, never>;

export type RetrieveUserUUIDsByCIDResult = Result<string[]>;

export interface RetrieveUserUUIDParameters {
  /** The usernames. Repeat the key, or join them with commas. */
  uid: IdList;
}

export type RetrieveUserUUIDResult = Result<string[]>;

export interface CombinedUserRolesV1Parameters {
  /** The user to act on. */
  user_uuid: string;
  /** The customer to act on. Empty or omitted means the current one. */
  cid?: string | undefined;
  /** Whether to leave out grants that come through multi-tenant management. Temporary ones stay (`sdk`). */
  direct_only?: boolean | undefined;
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `expires_at` (date), `role_id` (string), `role_name` (string). */
  filter?: FilterInput<GrantFilterFields> | undefined;
  /** The most grants to return. */
  limit?: number | undefined;
  /** How many records to skip. */
  offset?: number | undefined;
  /** The order of the grants. Fields: `cid`, `expires_at`, `role_name`, `type`, `user_uuid`. Write `field`, `field|asc` or `field|desc`. Only the vendor's SDKs list `user_uuid`. The default is from the vendor's SDKs. */
  sort?: Sort<"cid" | "expires_at" | "role_name" | "type" | "user_uuid"> | undefined;
}

export type CombinedUserRolesV1Result = Result<Grant[]>;

export interface CombinedUserRolesV2Parameters {
  /** The user to act on. */
  user_uuid: string;
  /** The customer to act on. Empty or omitted means the current one. */
  cid?: string | undefined;
  /** Whether to leave out grants that come through multi-tenant management. Temporary ones stay (`sdk`). */
  direct_only?: boolean | undefined;
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `expires_at` (date), `role_id` (string), `role_name` (string). */
  filter?: FilterInput<GrantFilterFields> | undefined;
  /** The most grants to return. */
  limit?: number | undefined;
  /** How many records to skip. */
  offset?: number | undefined;
  /** The order of the grants. Fields: `cid`, `expires_at`, `role_name`, `type`, `user_uuid`. Write `field`, `field|asc` or `field|desc`. Only the vendor's SDKs list `user_uuid`. The default is from the vendor's SDKs. */
  sort?: Sort<"cid" | "expires_at" | "role_name" | "type" | "user_uuid"> | undefined;
}

export type CombinedUserRolesV2Result = Result<GrantV2[]>;

export interface QueriesRolesV1Parameters {
  /** The action that the roles are wanted for. */
  action?: string | undefined;
  /** The customer to act on. Empty or omitted means the current one. */
  cid?: string | undefined;
  /** The user who would get the roles. Empty or omitted lists all of the customer's roles. */
  user_uuid?: string | undefined;
}

export type QueriesRolesV1Result = Result<string[]>;

export interface EntitiesRolesV1Parameters {
  /** The roles' IDs. Repeat the key, or join them with commas. */
  ids: IdList;
  /** The customer to act on. Empty or omitted means the current one. */
  cid?: string | undefined;
}

export type EntitiesRolesV1Result = Result<Role[]>;

export interface EntitiesRolesGETV2Parameters {
  /** The customer to act on. Empty or omitted means the current one. */
  cid?: string | undefined;
  /** The roles to look up. */
  body: RoleLookupRequest;
}

export type EntitiesRolesGETV2Result = Result<Role[]>;

export interface UserRolesActionV1Parameters {
  /** Roles to grant or revoke for one user in one customer. */
  body: RoleActionRequest;
}

export type UserRolesActionV1Result = Result<unknown[]>;

export interface GetRolesParameters {
  /** The roles' IDs. Repeat the key, or join them with commas. */
  ids: IdList;
}

export type GetRolesResult = Result<LegacyRole[]>;

export interface GrantUserRoleIdsParameters {
  /** The user to act on. */
  user_uuid: string;
  /** The roles to give. */
  body: GrantRolesRequest;
}

export type GrantUserRoleIdsResult = Result<string[]>;

export interface RevokeUserRoleIdsParameters {
  /** The user to act on. */
  user_uuid: string;
  /** The roles' IDs. Repeat the key, or join them with commas. */
  ids: IdList;
}

export type RevokeUserRoleIdsResult = Result<string[]>;

export type GetAvailableRoleIdsParameters = Record<string, never>;

export type GetAvailableRoleIdsResult = Result<string[]>;

export interface GetUserRoleIdsParameters {
  /** The user to act on. */
  user_uuid: string;
}

export type GetUserRoleIdsResult = Result<string[]>;

export interface ReadPackagesByImageCountParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `cveid` (string: an ID such as `CVE-2099-1001`), `running_images` (boolean or integer), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). */
  filter?: FilterInput<PackageUsageFilterFields> | undefined;
  /** How many packages to return. */
  limit?: number | undefined;
}

export type ReadPackagesByImageCountResult = Result<BucketGroup[]>;

export interface ReadPackagesCountByZeroDayParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits). */
  filter?: FilterInput<CustomerFilterFields> | undefined;
}

export type ReadPackagesCountByZeroDayResult = Result<Count[]>;

export interface ReadPackagesByFixableVulnCountParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead. */
  filter?: FilterInput<PackageFilterFields> | undefined;
  /** The most records to return. The default is from the vendor's SDKs. */
  limit?: number | undefined;
  /** How many records to skip before the first one returned. */
  offset?: number | undefined;
}

export type ReadPackagesByFixableVulnCountResult = Result<PackageRanking[]>;

export interface ReadPackagesByVulnCountParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead. */
  filter?: FilterInput<PackageFilterFields> | undefined;
  /** The most records to return. The default is from the vendor's SDKs. */
  limit?: number | undefined;
  /** How many records to skip before the first one returned. */
  offset?: number | undefined;
}

export type ReadPackagesByVulnCountResult = Result<PackageRanking[]>;

export interface ReadPackagesCombinedExportParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead. */
  filter?: FilterInput<PackageFilterFields> | undefined;
  /** Whether to list only packages with a zero-day vulnerability. */
  only_zero_day_affected?: boolean | undefined;
  /** The most records to return. The default is from the vendor's SDKs. */
  limit?: number | undefined;
  /** How many records to skip before the first one returned. */
  offset?: number | undefined;
  /** The order of the packages. Fields: `license`, `package_name_version`, `type`, `vulnerability_count`. Write `field`, `field.asc` or `field.desc`. Only the vendor's SDKs list `vulnerability_count`. */
  sort?: Sort<"license" | "package_name_version" | "type" | "vulnerability_count"> | undefined;
}

export type ReadPackagesCombinedExportResult = Result<Package[]>;

export interface ReadPackagesCombinedParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead. */
  filter?: FilterInput<PackageSearchFilterFields> | undefined;
  /** Whether to list only packages with a zero-day vulnerability. */
  only_zero_day_affected?: boolean | undefined;
  /** The most records to return. The default is from the vendor's SDKs. */
  limit?: number | undefined;
  /** How many records to skip before the first one returned. */
  offset?: number | undefined;
  /** The order of the packages. Fields: `license`, `package_name_version`, `type`, `vulnerability_count`. Write `field`, `field.asc` or `field.desc`. Only the vendor's SDKs list `vulnerability_count`. */
  sort?: Sort<"license" | "package_name_version" | "type" | "vulnerability_count"> | undefined;
}

export type ReadPackagesCombinedResult = Result<Package[]>;

export interface ReadPackagesCombinedV2Parameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead. */
  filter?: FilterInput<PackageSearchFilterFields> | undefined;
  /** Whether to list only packages with a zero-day vulnerability. */
  only_zero_day_affected?: boolean | undefined;
  /** The most records to return. The default is from the vendor's SDKs. */
  limit?: number | undefined;
  /** How many records to skip before the first one returned. */
  offset?: number | undefined;
  /** The order of the packages. Fields: `license`, `package_name_version`, `type`, `vulnerability_count`. Write `field`, `field.asc` or `field.desc`. Only the vendor's SDKs list `vulnerability_count`. */
  sort?: Sort<"license" | "package_name_version" | "type" | "vulnerability_count"> | undefined;
}

export type ReadPackagesCombinedV2Result = Result<PackageV2[]>;

export interface ExtAggregateClusterAssessmentsParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`). */
  filter?: FilterInput<ClusterFilterFields> | undefined;
}

export type ExtAggregateClusterAssessmentsResult = Result<ClusterAssessment[]>;

export interface ExtAggregateImageAssessmentsParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`). */
  filter?: FilterInput<FindingFilterFields> | undefined;
  /** The `after` value of the previous reply. Leave it empty or out for the first page. */
  after?: string | undefined;
  /** How many images to return after the cursor. The number is typed as a string. */
  limit?: string | number | undefined;
}

export type ExtAggregateImageAssessmentsResult = Result<
  Omit<ImageAssessmentPage, "results"> & { results: ImageAssessment[] }
>;

export interface ExtAggregateRulesAssessmentsParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`). */
  filter?: FilterInput<RuleFilterFields> | undefined;
}

export type ExtAggregateRulesAssessmentsResult = Result<RuleAssessment[]>;

export interface ExtAggregateFailedContainersByRulesPathParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`). */
  filter?: FilterInput<FindingFilterFields> | undefined;
}

export type ExtAggregateFailedContainersByRulesPathResult = Result<FailedAssetsByRule[]>;

export interface ExtAggregateFailedContainersCountBySeverityParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`). */
  filter?: FilterInput<FindingFilterFields> | undefined;
}

export type ExtAggregateFailedContainersCountBySeverityResult = Result<FailedAssetCounts[]>;

export interface ExtAggregateFailedImagesByRulesPathParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`). */
  filter?: FilterInput<FindingFilterFields> | undefined;
}

export type ExtAggregateFailedImagesByRulesPathResult = Result<FailedAssetsByRule[]>;

export interface ExtAggregateFailedImagesCountBySeverityParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`). */
  filter?: FilterInput<FindingFilterFields> | undefined;
}

export type ExtAggregateFailedImagesCountBySeverityResult = Result<FailedAssetCounts[]>;

export interface ExtAggregateFailedRulesByClustersParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`). */
  filter?: FilterInput<RuleFilterFields> | undefined;
}

export type ExtAggregateFailedRulesByClustersResult = Result<ClusterFailures[]>;

export interface ExtAggregateFailedRulesByImagesParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`). */
  filter?: FilterInput<FailedRulesByImageFilterFields> | undefined;
}

export type ExtAggregateFailedRulesByImagesResult = Result<FailuresByImage[]>;

export interface ExtAggregateFailedRulesCountBySeverityParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`). */
  filter?: FilterInput<RuleFilterFields> | undefined;
}

export type ExtAggregateFailedRulesCountBySeverityResult = Result<FailedRuleCounts[]>;

export interface ExtAggregateRulesByStatusParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`). */
  filter?: FilterInput<RuleFilterFields> | undefined;
}

export type ExtAggregateRulesByStatusResult = Result<RulesByStatus[]>;

export interface AggregateImageAssessmentHistoryParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits), `registry` (string), `repository` (string). */
  filter?: FilterInput<AssessmentHistoryFilterFields> | undefined;
}

export type AggregateImageAssessmentHistoryResult = Result<AssessmentHistory[]>;

export interface AggregateImageCountByBaseOSParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `source` (string), `tag` (string). */
  filter?: FilterInput<ImageFilterFields> | undefined;
}

export type AggregateImageCountByBaseOSResult = Result<BucketGroup[]>;

export interface AggregateImageCountByStateParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `source` (string), `tag` (string). */
  filter?: FilterInput<ImageFilterFields> | undefined;
}

export type AggregateImageCountByStateResult = Result<BucketGroup[]>;

export interface AggregateImageCountParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `ai_vulnerability_count` (integer), `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `container_running_status` (boolean), `cps_rating` (string, such as `Low`, `Medium`, `High`, `Critical`), `crowdstrike_user` (string), `cve_id` (string: an ID such as `CVE-2099-1001`), `detection_count` (integer), `detection_name` (string), `detection_severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `include_base_image_vuln` (boolean), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `layer_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `registry` (string), `repository` (string), `source` (string), `tag` (string), `vulnerability_count` (integer), `vulnerability_severity` (string, such as `Low`, `Medium`, `High`, `Critical`). Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding's own row in the expanded export. */
  filter?: FilterInput<ImageInventoryFilterFields> | undefined;
}

export type AggregateImageCountResult = Result<Count[]>;

export interface GetCombinedImagesParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `architecture` (string), `container_id` (string), `container_running_status` (boolean), `cve_id` (string: an ID such as `CVE-2099-1001`), `detection_name` (string), `detection_severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `tag` (string), `vulnerability_severity` (string, such as `Low`, `Medium`, `High`, `Critical`). Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding's own row in the expanded export. */
  filter?: FilterInput<AssessedImageFilterFields> | undefined;
  /** The most images to return. The default is from the vendor's SDKs. */
  limit?: number | undefined;
  /** How many records to skip before the first one returned. */
  offset?: number | undefined;
  /** The order of the images. Fields: `architecture`, `first_seen`, `highest_detection_severity`, `highest_vulnerability_severity`, `image_digest`, `image_id`, `index_digest`, `multi_arch`, `registry`, `repository`, `source`, `tag`. Write `field`, `field.asc` or `field.desc`. Only the vendor's SDKs list `architecture`, `index_digest`, `multi_arch`. */
  sort?:
    | Sort<
        | "architecture"
        | "first_seen"
        | "highest_detection_severity"
        | "highest_vulnerability_severity"
        | "image_digest"
        | "image_id"
        | "index_digest"
        | "multi_arch"
        | "registry"
        | "repository"
        | "source"
        | "tag"
      >
    | undefined;
}

export type GetCombinedImagesResult = Result<Image[]>;

export interface CombinedImageByVulnerabilityCountParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `source` (string), `tag` (string). */
  filter?: FilterInput<ImageFilterFields> | undefined;
  /** The most records to return. */
  limit?: number | undefined;
  /** Accepted for compatibility. It has no effect. */
  offset?: number | undefined;
}

export type CombinedImageByVulnerabilityCountResult = Result<ImageRanking[]>;

export interface CombinedImageDetailParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `source` (string), `tag` (string). */
  filter?: FilterInput<ImageFilterFields> | undefined;
  /** Whether to include each image's configuration. */
  with_config?: boolean | undefined;
  /** The most records to return. The default is from the vendor's SDKs. */
  limit?: number | undefined;
  /** How many records to skip before the first one returned. */
  offset?: number | undefined;
  /** The order of the images. The sortable fields are not published. */
  sort?: string | undefined;
}

export type CombinedImageDetailResult = Result<ImageDetail[]>;

export interface ReadCombinedImagesExportParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `ai_vulnerability_count` (integer), `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `container_running_status` (boolean), `cps_rating` (string, such as `Low`, `Medium`, `High`, `Critical`), `crowdstrike_user` (string), `cve_id` (string: an ID such as `CVE-2099-1001`), `detection_count` (integer), `detection_name` (string), `detection_severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `include_base_image_vuln` (boolean), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `layer_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `registry` (string), `repository` (string), `source` (string), `tag` (string), `vulnerability_count` (integer), `vulnerability_severity` (string, such as `Low`, `Medium`, `High`, `Critical`). Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding's own row in the expanded export. */
  filter?: FilterInput<ImageInventoryFilterFields> | undefined;
  /** Whether to give each vulnerability a row. */
  expand_vulnerabilities?: boolean | undefined;
  /** Whether to give each detection a row. */
  expand_detections?: boolean | undefined;
  /** The most records to return. The default is from the vendor's SDKs. */
  limit?: number | undefined;
  /** How many records to skip before the first one returned. */
  offset?: number | undefined;
  /** The order of the rows. Fields: `ai_vulnerabilities`, `architecture`, `base_os`, `cid`, `detections`, `firstScanned`, `first_seen`, `highest_detection_severity`, `highest_cps_current_rating`, `highest_vulnerability_severity`, `image_digest`, `image_id`, `index_digest`, `last_seen`, `layers_with_vulnerabilities`, `multi_arch`, `packages`, `registry`, `repository`, `source`, `tag`, `vulnerabilities`. Write `field`, `field.asc` or `field.desc`. Only the vendor's SDKs list `architecture`, `index_digest`, `multi_arch`. */
  sort?:
    | Sort<
        | "ai_vulnerabilities"
        | "architecture"
        | "base_os"
        | "cid"
        | "detections"
        | "firstScanned"
        | "first_seen"
        | "highest_detection_severity"
        | "highest_cps_current_rating"
        | "highest_vulnerability_severity"
        | "image_digest"
        | "image_id"
        | "index_digest"
        | "last_seen"
        | "layers_with_vulnerabilities"
        | "multi_arch"
        | "packages"
        | "registry"
        | "repository"
        | "source"
        | "tag"
        | "vulnerabilities"
      >
    | undefined;
}

export type ReadCombinedImagesExportResult = Result<ImageExportRow[]>;

export interface CombinedImageIssuesSummaryParameters {
  /** The customer to act on. Empty or omitted means the current one. */
  cid?: string | undefined;
  /** The image's registry. Never send a blank, which may count as not given. */
  registry?: string | undefined;
  /** The image's repository. */
  repository?: string | undefined;
  /** The image's tag. */
  tag?: string | undefined;
  /** The image's digest, for a tag that has named several images. Give `cid`, `registry`, `repository` and `tag` with it, since one digest can be under several tags, or belong to a child customer. Never send a blank, which may count as not given. */
  image_digest?: string | undefined;
  /** Whether to count vulnerabilities that come from the base image. */
  include_base_image_vuln?: boolean | undefined;
}

export type CombinedImageIssuesSummaryResult = Result<IssuesSummary[]>;

export interface CombinedImageVulnerabilitySummaryParameters {
  /** The customer to act on. Empty or omitted means the current one. */
  cid?: string | undefined;
  /** The image's registry. Never send a blank, which may count as not given. */
  registry?: string | undefined;
  /** The image's repository. */
  repository?: string | undefined;
  /** The image's tag. */
  tag?: string | undefined;
  /** The image's digest, for a tag that has named several images. Give `cid`, `registry`, `repository` and `tag` with it, since one digest can be under several tags, or belong to a child customer. Never send a blank, which may count as not given. */
  image_digest?: string | undefined;
  /** Whether to count vulnerabilities that come from the base image. */
  include_base_image_vuln?: boolean | undefined;
}

export type CombinedImageVulnerabilitySummaryResult = Result<VulnerabilitySummary[]>;

export interface CombinedBaseImagesParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `registry` (string), `repository` (string), `tag` (string). */
  filter?: FilterInput<BaseImageFilterFields> | undefined;
}

export type CombinedBaseImagesResult = Result<BaseImage[]>;

export interface CreateBaseImagesEntitiesParameters {
  /** The base images to register. */
  body: CreateBaseImagesRequest;
}

export type CreateBaseImagesEntitiesResult = Result<BaseImage[]>;

export interface DeleteBaseImagesParameters {
  /** The base images' IDs, joined with commas. */
  ids: IdList;
}

export type DeleteBaseImagesResult = Result<BaseImage[]>;

export interface ReadContainerAlertsCountBySeverityParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `last_seen` (date). */
  filter?: FilterInput<AlertSeverityFilterFields> | undefined;
}

export type ReadContainerAlertsCountBySeverityResult = Result<AlertSeverityCount[]>;

export interface ReadContainerAlertsCountParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `last_seen` (date). */
  filter?: FilterInput<AlertCountFilterFields> | undefined;
}

export type ReadContainerAlertsCountResult = Result<Count[]>;

export interface SearchAndReadContainerAlertsParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `last_seen` (date), `name` (string), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`). */
  filter?: FilterInput<AlertFilterFields> | undefined;
  /** The most alerts to return. */
  limit?: number | undefined;
  /** How many records to skip before the first one returned. */
  offset?: number | undefined;
  /** The order of the alerts. The sortable fields are not published, and the separator is assumed. Evidence: `assumed`. */
  sort?: string | undefined;
}

export type SearchAndReadContainerAlertsResult = Result<ContainerAlert[]>;

export interface QueryChildrenParameters {
  /** An FQL expression that selects what to include. Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits). */
  filter?: FilterInput<ChildFilterFields> | undefined;
  /** The most CIDs to return. */
  limit?: number | undefined;
  /** How many records to skip before the first one returned. */
  offset?: number | undefined;
  /** The order of the children. By default, the one that was changed last comes first. Fields: `last_modified_timestamp`. Write `field`, `field|asc` or `field|desc`. */
  sort?: Sort<"last_modified_timestamp"> | undefined;
}

export type QueryChildrenResult = Result<string[]>;

export interface GetChildrenV2Parameters {
  /** The children to look up. */
  body: ChildLookupRequest;
}

export type GetChildrenV2Result = Result<Child[]>;
