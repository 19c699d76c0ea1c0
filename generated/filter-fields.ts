// Written by `npm run generate`. Do not edit: change openapi/ or scripts/generate/.

export interface UserFilterFields {
  /** A customer in which the user holds any role. */
  assigned_cids: string;
  /** The customer that owns the record. */
  cid: string;
  /** A customer in which the user holds a direct grant. */
  direct_assigned_cid: string;
  /** The vendor SDKs' spelling of `direct_assigned_cid`. */
  direct_assigned_cids: string;
  /** A second factor that the user has enrolled. `factors` is MFA, so `factors:null` finds the users who have none. */
  factors: string;
  /** The user's given name. */
  first_name: string;
  /** Whether the user holds a grant that expires. */
  has_temporary_roles: boolean;
  /** The user's family name. */
  last_name: string;
  /** The user's full name. */
  name: string;
  /** A customer in which the user holds a role. The name suggests that parent customers are left out. */
  non_ancestor_assigned_cids: string;
  /** The state of the account. */
  status: "active" | (string & {});
  /** A customer in which the user holds a grant that expires. */
  temporarily_assigned_cids: string;
  /** The username. The vendor's code lower-cases it first (`sdk`). */
  uid: string;
  /** The user's ID. */
  uuid: string;
}

export interface GrantFilterFields {
  /** When a temporary grant ends. */
  expires_at: Date | string;
  /** The role's ID. */
  role_id: string;
  /** The role's display name. */
  role_name: string;
}

export interface PackageUsageFilterFields {
  /** Whether AI or machine-learning packages are involved. */
  ai_related: boolean;
  /** The CVE identifier of a vulnerability. */
  cveid: string;
  /** Whether, or in how many running images, the package is in use. Its type is not published. */
  running_images: boolean | number;
  /** The severity of a vulnerability. */
  severity: "Low" | "Medium" | "High" | "Critical" | (string & {});
  /** The package's ecosystem. */
  type: string;
  /** The number of vulnerabilities. */
  vulnerability_count: number;
}

export interface CustomerFilterFields {
  /** The customer that owns the record. */
  cid: string;
}

export interface PackageFilterFields {
  /** Whether AI or machine-learning packages are involved. */
  ai_related: boolean;
  /** The customer that owns the record. */
  cid: string;
  /** The ID of a related container. */
  container_id: string;
  /** The CVE identifier of a vulnerability. */
  cveid: string;
  /** Whether a vulnerability has a fix. The values of `fix_status` are not published, so read `fix_resolution` in the package search instead. */
  fix_status: string;
  /** The image's digest, without `sha256:`. */
  image_digest: string;
  /** The package's licence. */
  license: string;
  /** A package's name and version. */
  package_name_version: string;
  /** The severity of a vulnerability. */
  severity: "Low" | "Medium" | "High" | "Critical" | (string & {});
  /** The package's ecosystem. */
  type: string;
  /** The number of vulnerabilities. */
  vulnerability_count: number;
}

export interface PackageSearchFilterFields {
  /** Whether AI or machine-learning packages are involved. */
  ai_related: boolean;
  /** The customer that owns the record. */
  cid: string;
  /** The ID of a related container. */
  container_id: string;
  /** The CVE identifier of a vulnerability. */
  cveid: string;
  /** Whether a vulnerability has a fix. The values of `fix_status` are not published, so read `fix_resolution` in the package search instead. */
  fix_status: string;
  /** The image's digest, without `sha256:`. */
  image_digest: string;
  /** The package's licence. */
  license: string;
  /** A package's name and version. */
  package_name_version: string;
  /** The severity of a vulnerability. */
  severity: "Low" | "Medium" | "High" | "Critical" | (string & {});
  /** The package's ecosystem. */
  type: string;
  /** The number of vulnerabilities. */
  vulnerability_count: number;
}

export interface ClusterFilterFields {
  /** The customer that owns the record. */
  cid: string;
  /** The cluster's cloud account. */
  "cloud_info.cloud_account_id": string;
  /** The cluster's cloud provider. */
  "cloud_info.cloud_provider": string;
  /** The cluster's cloud region. */
  "cloud_info.cloud_region": string;
  /** The cluster's name. */
  "cloud_info.cluster_name": string;
  /** The Kubernetes namespace. */
  "cloud_info.namespace": string;
  /** The framework that the rule belongs to. */
  "compliance_finding.framework": "CIS";
}

export interface FindingFilterFields {
  /** The kind of asset that was assessed. */
  asset_type: "container" | "image";
  /** The customer that owns the record. */
  cid: string;
  /** The cluster's cloud account. */
  "cloud_info.cloud_account_id": string;
  /** The cluster's cloud provider. */
  "cloud_info.cloud_provider": string;
  /** The cluster's cloud region. */
  "cloud_info.cloud_region": string;
  /** The cluster's name. */
  "cloud_info.cluster_name": string;
  /** The Kubernetes namespace. */
  "cloud_info.namespace": string;
  /** The framework that the rule belongs to. */
  "compliance_finding.framework": "CIS";
  /** The rule's number. */
  "compliance_finding.id": string;
  /** The rule's name. */
  "compliance_finding.name": string;
  /** The rule's severity, from 1 (low) to 4 (critical). */
  "compliance_finding.severity": 1 | 2 | 3 | 4;
  /** The ID of a related container. */
  container_id: string;
  /** The container's name. */
  container_name: string;
  /** The image's digest, without `sha256:`. */
  image_digest: string;
  /** The image's ID. */
  image_id: string;
  /** The image's registry. */
  image_registry: string;
  /** The image's repository. */
  image_repository: string;
  /** The image's tag. */
  image_tag: string;
  /** The rule's severity. Prefer `compliance_finding.severity`, which the vendor's SDKs also list. */
  severity: 1 | 2 | 3 | 4;
}

export interface RuleFilterFields {
  /** The kind of asset that was assessed. */
  asset_type: "container" | "image";
  /** The customer that owns the record. */
  cid: string;
  /** The cluster's cloud account. */
  "cloud_info.cloud_account_id": string;
  /** The cluster's cloud provider. */
  "cloud_info.cloud_provider": string;
  /** The cluster's cloud region. */
  "cloud_info.cloud_region": string;
  /** The cluster's name. */
  "cloud_info.cluster_name": string;
  /** The framework that the rule belongs to. */
  "compliance_finding.framework": "CIS";
  /** The rule's number. */
  "compliance_finding.id": string;
  /** The rule's name. */
  "compliance_finding.name": string;
  /** The rule's severity, from 1 (low) to 4 (critical). */
  "compliance_finding.severity": 1 | 2 | 3 | 4;
  /** The ID of a related container. */
  container_id: string;
  /** The container's name. */
  container_name: string;
  /** The image's digest, without `sha256:`. */
  image_digest: string;
  /** The image's ID. */
  image_id: string;
  /** The image's registry. */
  image_registry: string;
  /** The image's repository. */
  image_repository: string;
  /** The image's tag. */
  image_tag: string;
  /** The rule's severity. Prefer `compliance_finding.severity`, which the vendor's SDKs also list. */
  severity: 1 | 2 | 3 | 4;
}

export interface FailedRulesByImageFilterFields {
  /** The kind of asset that was assessed. */
  asset_type: "container" | "image";
  /** The customer that owns the record. */
  cid: string;
  /** The cluster's cloud account. */
  "cloud_info.cloud_account_id": string;
  /** The cluster's cloud provider. */
  "cloud_info.cloud_provider": string;
  /** The cluster's cloud region. */
  "cloud_info.cloud_region": string;
  /** The cluster's name. */
  "cloud_info.cluster_name": string;
  /** The Kubernetes namespace. */
  "cloud_info.namespace": string;
  /** The framework that the rule belongs to. */
  "compliance_finding.framework": "CIS";
  /** The rule's number. */
  "compliance_finding.id": string;
  /** The rule's name. */
  "compliance_finding.name": string;
  /** The rule's severity, from 1 (low) to 4 (critical). */
  "compliance_finding.severity": 1 | 2 | 3 | 4;
  /** The ID of a related container. */
  container_id: string;
  /** The container's name. */
  container_name: string;
  /** The image's digest, without `sha256:`. */
  image_digest: string;
  /** The image's ID. */
  image_id: string;
  /** The image's registry. */
  image_registry: string;
  /** The image's repository. */
  image_repository: string;
  /** The image's tag. */
  image_tag: string;
  /** The rule's severity. Prefer `compliance_finding.severity`, which the vendor's SDKs also list. */
  severity: 1 | 2 | 3 | 4;
}

export interface AssessmentHistoryFilterFields {
  /** The customer that owns the record. */
  cid: string;
  /** The image's registry. */
  registry: string;
  /** The image's repository. */
  repository: string;
}

export interface ImageFilterFields {
  /** The image's processor architecture. */
  arch: string;
  /** The vendor SDKs' spelling of `arch`. */
  architecture: string;
  /** The image's operating system. */
  base_os: string;
  /** The customer that owns the record. */
  cid: string;
  /** When the image was first seen. */
  first_seen: Date | string;
  /** The image's digest, without `sha256:`. */
  image_digest: string;
  /** The image's ID. */
  image_id: string;
  /** The digest of the multi-architecture index that lists the image. */
  index_digest: string;
  /** Whether the image belongs to a multi-architecture index. */
  multi_arch: boolean;
  /** The image's registry. */
  registry: string;
  /** The image's repository. */
  repository: string;
  /** How the image reached the service. */
  source: string;
  /** The image's tag. */
  tag: string;
}

export interface ImageInventoryFilterFields {
  /** Whether AI or machine-learning packages are involved. */
  ai_related: boolean;
  /** The number of vulnerabilities in AI packages. */
  ai_vulnerability_count: number;
  /** The image's processor architecture. */
  arch: string;
  /** The vendor SDKs' spelling of `arch`. */
  architecture: string;
  /** The image's operating system. */
  base_os: string;
  /** The customer that owns the record. */
  cid: string;
  /** The ID of a related container. */
  container_id: string;
  /** Whether the image has a running container. */
  container_running_status: boolean;
  /** The vendor's own rating of a vulnerability. */
  cps_rating: "Low" | "Medium" | "High" | "Critical" | (string & {});
  /** The user or API client that submitted the image. */
  crowdstrike_user: string;
  /** The CVE identifier of a vulnerability. Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding's own row in the expanded export. */
  cve_id: string;
  /** The number of detections in the image. */
  detection_count: number;
  /** The name of a detection in the image. */
  detection_name: string;
  /** The severity of a detection in the image. */
  detection_severity: "Low" | "Medium" | "High" | "Critical" | (string & {});
  /** When the image was first seen. */
  first_seen: Date | string;
  /** The image's digest, without `sha256:`. */
  image_digest: string;
  /** The image's ID. */
  image_id: string;
  /** Whether vulnerabilities that come from the base image count. */
  include_base_image_vuln: boolean;
  /** The digest of the multi-architecture index that lists the image. */
  index_digest: string;
  /** The digest of one of the image's layers. */
  layer_digest: string;
  /** Whether the image belongs to a multi-architecture index. */
  multi_arch: boolean;
  /** A package's name and version. */
  package_name_version: string;
  /** The image's registry. */
  registry: string;
  /** The image's repository. */
  repository: string;
  /** How the image reached the service. */
  source: string;
  /** The image's tag. */
  tag: string;
  /** The number of vulnerabilities. */
  vulnerability_count: number;
  /** The severity of a vulnerability. */
  vulnerability_severity: "Low" | "Medium" | "High" | "Critical" | (string & {});
}

export interface AssessedImageFilterFields {
  /** Whether AI or machine-learning packages are involved. */
  ai_related: boolean;
  /** The image's processor architecture. */
  architecture: string;
  /** The ID of a related container. */
  container_id: string;
  /** Whether the image has a running container. */
  container_running_status: boolean;
  /** The CVE identifier of a vulnerability. Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding's own row in the expanded export. */
  cve_id: string;
  /** The name of a detection in the image. */
  detection_name: string;
  /** The severity of a detection in the image. */
  detection_severity: "Low" | "Medium" | "High" | "Critical" | (string & {});
  /** When the image was first seen. */
  first_seen: Date | string;
  /** The image's digest, without `sha256:`. */
  image_digest: string;
  /** The image's ID. */
  image_id: string;
  /** The digest of the multi-architecture index that lists the image. */
  index_digest: string;
  /** Whether the image belongs to a multi-architecture index. */
  multi_arch: boolean;
  /** The image's registry. */
  registry: string;
  /** The image's repository. */
  repository: string;
  /** The image's tag. */
  tag: string;
  /** The severity of a vulnerability. */
  vulnerability_severity: "Low" | "Medium" | "High" | "Critical" | (string & {});
}

export interface BaseImageFilterFields {
  /** The image's digest, without `sha256:`. */
  image_digest: string;
  /** The image's ID. */
  image_id: string;
  /** The image's registry. */
  registry: string;
  /** The image's repository. */
  repository: string;
  /** The image's tag. */
  tag: string;
}

export interface AlertSeverityFilterFields {
  /** The customer that owns the record. */
  cid: string;
  /** The ID of a related container. */
  container_id: string;
  /** When the alert was last seen. */
  last_seen: Date | string;
}

export interface AlertCountFilterFields {
  /** The customer that owns the record. */
  cid: string;
  /** The ID of a related container. */
  container_id: string;
  /** When the alert was last seen. */
  last_seen: Date | string;
}

export interface AlertFilterFields {
  /** The customer that owns the record. */
  cid: string;
  /** The ID of a related container. */
  container_id: string;
  /** When the alert was last seen. */
  last_seen: Date | string;
  /** The alert's name. */
  name: string;
  /** The alert's severity. */
  severity: "Low" | "Medium" | "High" | "Critical" | (string & {});
}

export interface ChildFilterFields {
  /** The child's CID. */
  cid: string;
}

/** A severity by name. Any string fits the type, and a word that is no severity is refused when the call is made. */
export type Severity = "Low" | "Medium" | "High" | "Critical" | (string & {});

/** Every field of every operation. */
export interface AllFilterFields {
  ai_related: boolean;
  ai_vulnerability_count: number;
  arch: string;
  architecture: string;
  asset_type: "container" | "image";
  assigned_cids: string;
  base_os: string;
  cid: string;
  "cloud_info.cloud_account_id": string;
  "cloud_info.cloud_provider": string;
  "cloud_info.cloud_region": string;
  "cloud_info.cluster_name": string;
  "cloud_info.namespace": string;
  "compliance_finding.framework": "CIS";
  "compliance_finding.id": string;
  "compliance_finding.name": string;
  "compliance_finding.severity": 1 | 2 | 3 | 4;
  container_id: string;
  container_name: string;
  container_running_status: boolean;
  cps_rating: "Low" | "Medium" | "High" | "Critical" | (string & {});
  crowdstrike_user: string;
  cve_id: string;
  cveid: string;
  detection_count: number;
  detection_name: string;
  detection_severity: "Low" | "Medium" | "High" | "Critical" | (string & {});
  direct_assigned_cid: string;
  direct_assigned_cids: string;
  expires_at: Date | string;
  factors: string;
  first_name: string;
  first_seen: Date | string;
  fix_status: string;
  has_temporary_roles: boolean;
  image_digest: string;
  image_id: string;
  image_registry: string;
  image_repository: string;
  image_tag: string;
  include_base_image_vuln: boolean;
  index_digest: string;
  last_name: string;
  last_seen: Date | string;
  layer_digest: string;
  license: string;
  multi_arch: boolean;
  name: string;
  non_ancestor_assigned_cids: string;
  package_name_version: string;
  registry: string;
  repository: string;
  role_id: string;
  role_name: string;
  running_images: boolean | number;
  severity: "Low" | "Medium" | "High" | "Critical" | (string & {}) | 1 | 2 | 3 | 4;
  source: string;
  status: "active" | (string & {});
  tag: string;
  temporarily_assigned_cids: string;
  type: string;
  uid: string;
  uuid: string;
  vulnerability_count: number;
  vulnerability_severity: "Low" | "Medium" | "High" | "Critical" | (string & {});
}

/** The filter fields of each operation that has a filter. */
export interface FieldsByOperation {
  queryUserV1: UserFilterFields;
  combinedUserRolesV1: GrantFilterFields;
  CombinedUserRolesV2: GrantFilterFields;
  ReadPackagesByImageCount: PackageUsageFilterFields;
  ReadPackagesCountByZeroDay: CustomerFilterFields;
  ReadPackagesByFixableVulnCount: PackageFilterFields;
  ReadPackagesByVulnCount: PackageFilterFields;
  ReadPackagesCombinedExport: PackageFilterFields;
  ReadPackagesCombined: PackageSearchFilterFields;
  ReadPackagesCombinedV2: PackageSearchFilterFields;
  extAggregateClusterAssessments: ClusterFilterFields;
  extAggregateImageAssessments: FindingFilterFields;
  extAggregateRulesAssessments: RuleFilterFields;
  extAggregateFailedContainersByRulesPath: FindingFilterFields;
  extAggregateFailedContainersCountBySeverity: FindingFilterFields;
  extAggregateFailedImagesByRulesPath: FindingFilterFields;
  extAggregateFailedImagesCountBySeverity: FindingFilterFields;
  extAggregateFailedRulesByClusters: RuleFilterFields;
  extAggregateFailedRulesByImages: FailedRulesByImageFilterFields;
  extAggregateFailedRulesCountBySeverity: RuleFilterFields;
  extAggregateRulesByStatus: RuleFilterFields;
  AggregateImageAssessmentHistory: AssessmentHistoryFilterFields;
  AggregateImageCountByBaseOS: ImageFilterFields;
  AggregateImageCountByState: ImageFilterFields;
  AggregateImageCount: ImageInventoryFilterFields;
  GetCombinedImages: AssessedImageFilterFields;
  CombinedImageByVulnerabilityCount: ImageFilterFields;
  CombinedImageDetail: ImageFilterFields;
  ReadCombinedImagesExport: ImageInventoryFilterFields;
  CombinedBaseImages: BaseImageFilterFields;
  ReadContainerAlertsCountBySeverity: AlertSeverityFilterFields;
  ReadContainerAlertsCount: AlertCountFilterFields;
  SearchAndReadContainerAlerts: AlertFilterFields;
  queryChildren: ChildFilterFields;
}

/** The sort fields of each operation that has a sort. */
export interface SortFieldsByOperation {
  queryUserV1:
    | "cid_name"
    | "created_at"
    | "first_name"
    | "has_temporary_roles"
    | "last_login_at"
    | "last_name"
    | "name"
    | "status"
    | "temporarily_assigned_cids"
    | "uid";
  combinedUserRolesV1: "cid" | "expires_at" | "role_name" | "type" | "user_uuid";
  CombinedUserRolesV2: "cid" | "expires_at" | "role_name" | "type" | "user_uuid";
  ReadPackagesCombinedExport: "license" | "package_name_version" | "type" | "vulnerability_count";
  ReadPackagesCombined: "license" | "package_name_version" | "type" | "vulnerability_count";
  ReadPackagesCombinedV2: "license" | "package_name_version" | "type" | "vulnerability_count";
  GetCombinedImages:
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
    | "tag";
  CombinedImageDetail: string;
  ReadCombinedImagesExport:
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
    | "vulnerabilities";
  SearchAndReadContainerAlerts: string;
  queryChildren: "last_modified_timestamp";
}

/** The fields that are text in some operations and a number in others. */
export type TwoTypedField = "severity";
