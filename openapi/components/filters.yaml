# Each filter field is defined once under x-fields. The parameters below choose their sets from it.
#
# A value that does not fit its field's `shape` would find nothing, with no error.
x-shapes:
  - &aCid
    type: string
    shape: { name: cid, pattern: "^[0-9a-f]{32}$", text: a CID of 32 lower-case hex digits }
  - &aCve
    type: string
    shape: { name: cve, pattern: "^CVE-[0-9]{4}-[0-9]+$", text: an ID such as `CVE-2099-1001` }
  - &aDigest
    type: string
    shape: { name: digest, pattern: "^[0-9a-f]{64}$", text: a whole SHA-256 of 64 lower-case hex digits }
  - &aPackage
    type: string
    shape:
      name: package
      pattern: '^\S[\s\S]* \S+$'
      text: a name, a space and a version, or for every version a pattern such as `libaurora *`
  - &aSeverity
    type: string
    suggestions: [Low, Medium, High, Critical]
    # The vendor's other tools and endpoints also have these.
    rareValues: [Unknown, Negligible, Informational]

x-fields:
  - &cid { <<: *aCid, description: The customer that owns the record. }
  - &containerId { type: string, description: The ID of a related container. }
  - &imageDigest { <<: *aDigest, description: "The image's digest, without `sha256:`." }
  - &imageId { <<: *aDigest, description: The image's ID. }
  - &registry { type: string, description: The image's registry. }
  - &repository { type: string, description: The image's repository. }
  - &tag { type: string, description: The image's tag. }
  - &aiRelated
    type: boolean
    description: Whether AI or machine-learning packages are involved.
  - &aiRelatedBySdk { <<: *aiRelated, x-evidence: sdk }
  - &multiArchFields
    index_digest:
      <<: *aDigest
      x-evidence: sdk
      description: The digest of the multi-architecture index that lists the image.
    multi_arch:
      type: boolean
      x-evidence: sdk
      description: Whether the image belongs to a multi-architecture index.
  - &cve { <<: *aCve, description: The CVE identifier of a vulnerability. }
  - &packageNameVersion { <<: *aPackage, description: A package's name and version. }
  - &packageType { type: string, description: The package's ecosystem. }
  - &vulnerabilityCount { type: integer, description: The number of vulnerabilities. }
  - &vulnerabilitySeverity { <<: *aSeverity, description: The severity of a vulnerability. }
  - &firstSeen { type: date, description: When the image was first seen. }
  - &ruleSeverity
    type: integer
    enum: [1, 2, 3, 4]
    description: The rule's severity, from 1 (low) to 4 (critical).

UserFilter:
  <<: &filter
    name: filter
    in: query
    description: An FQL expression that selects what to include.
    schema: { type: string }
  example: "status:'active'+uid:*'*@example.com'"
  x-fql-fields:
    assigned_cids: { <<: *aCid, description: A customer in which the user holds any role. }
    cid: *cid
    direct_assigned_cid:
      <<: *aCid
      description: A customer in which the user holds a direct grant.
    direct_assigned_cids:
      <<: *aCid
      x-evidence: sdk
      description: The vendor SDKs' spelling of `direct_assigned_cid`.
    factors:
      type: string
      x-evidence: sdk
      description: A second factor that the user has enrolled.
      advice: "`factors` is MFA, so `factors:null` finds the users who have none."
    first_name: { type: string, description: The user's given name. }
    has_temporary_roles: { type: boolean, description: Whether the user holds a grant that expires. }
    last_name: { type: string, description: The user's family name. }
    name: { type: string, description: The user's full name. }
    non_ancestor_assigned_cids:
      <<: *aCid
      x-evidence: sdk
      description: A customer in which the user holds a role. The name suggests that parent customers are left out.
    status:
      type: string
      suggestions: [active]
      description: The state of the account.
    temporarily_assigned_cids:
      <<: *aCid
      x-evidence: sdk
      description: A customer in which the user holds a grant that expires.
    uid: { type: string, description: The username. The vendor's code lower-cases it first (`sdk`). }
    uuid: { type: string, x-evidence: sdk, description: The user's ID. }

GrantFilter:
  <<: *filter
  example: "role_id:['security_analyst','account_admin']"
  x-fql-fields:
    expires_at: { type: date, description: When a temporary grant ends. }
    role_id: { type: string, description: The role's ID. }
    role_name: { type: string, description: The role's display name. }

ChildFilter:
  <<: *filter
  example: "cid:'1123456789abcdef0123456789abcdef'"
  x-fql-fields:
    cid: { <<: *aCid, description: The child's CID. }

PackageUsageFilter:
  <<: *filter
  example: "severity:'Critical'"
  x-fql-fields:
    ai_related: *aiRelated
    cveid: *cve
    running_images:
      type: boolean-or-integer
      description: Whether, or in how many running images, the package is in use. Its type is not published.
    severity: *vulnerabilitySeverity
    type: *packageType
    vulnerability_count: *vulnerabilityCount

CustomerFilter:
  <<: *filter
  example: "cid:'0123456789abcdef0123456789abcdef'"
  x-fql-fields:
    cid: *cid

PackageFilter:
  <<: *filter
  example: "severity:['Critical','High']+vulnerability_count:>1"
  x-fql-fields: &packageFields
    ai_related: *aiRelatedBySdk
    cid: *cid
    container_id: *containerId
    cveid: *cve
    fix_status:
      type: string
      description: Whether a vulnerability has a fix.
      advice: The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
    image_digest: *imageDigest
    license: { type: string, description: The package's licence. }
    package_name_version: *packageNameVersion
    severity: *vulnerabilitySeverity
    type: *packageType
    vulnerability_count: *vulnerabilityCount

PackageSearchFilter:
  <<: *filter
  example: "severity:'Critical',vulnerability_count:>=3"
  x-fql-fields:
    <<: *packageFields
    ai_related: *aiRelated

ClusterFilter:
  <<: *filter
  example: "cloud_info.cloud_provider:'aws'"
  x-fql-fields:
    <<: &clusterFields
      cid: *cid
      cloud_info.cloud_account_id: { type: string, description: The cluster's cloud account. }
      cloud_info.cloud_provider: { type: string, description: The cluster's cloud provider. }
      cloud_info.cloud_region: { type: string, description: The cluster's cloud region. }
      cloud_info.cluster_name: { type: string, description: The cluster's name. }
      compliance_finding.framework:
        type: string
        enum: [CIS]
        description: The framework that the rule belongs to.
    cloud_info.namespace: &namespace { type: string, description: The Kubernetes namespace. }

RuleFilter:
  <<: *filter
  example: "compliance_finding.severity:4"
  x-fql-fields: &ruleFields
    <<: *clusterFields
    asset_type:
      type: string
      enum: [container, image]
      description: The kind of asset that was assessed.
    compliance_finding.id: { type: string, description: The rule's number. }
    compliance_finding.name: { type: string, description: The rule's name. }
    compliance_finding.severity: *ruleSeverity
    container_id: *containerId
    container_name: { type: string, description: The container's name. }
    image_digest: *imageDigest
    image_id: *imageId
    image_registry: *registry
    image_repository: *repository
    image_tag: *tag
    severity:
      <<: *ruleSeverity
      description: The rule's severity. Prefer `compliance_finding.severity`, which the vendor's SDKs also list.

FailedRulesByImageFilter:
  <<: *filter
  example: "image_repository:'shop/checkout'+image_tag:'1.4.2'"
  x-fql-fields:
    <<: *ruleFields
    cloud_info.namespace: { <<: *namespace, x-evidence: sdk }

FindingFilter:
  <<: *filter
  example: "cloud_info.namespace:'shop'+compliance_finding.severity:>=3"
  x-fql-fields:
    <<: *ruleFields
    cloud_info.namespace: *namespace

AssessmentHistoryFilter:
  <<: *filter
  example: "registry:'registry.example.com'"
  x-fql-fields:
    cid: *cid
    registry: *registry
    repository: *repository

BaseImageFilter:
  <<: *filter
  example: "registry:'registry.example.com'"
  x-fql-fields: &imageIdentity
    image_digest: *imageDigest
    image_id: *imageId
    registry: *registry
    repository: *repository
    tag: *tag

ImageFilter:
  <<: *filter
  example: "registry:'registry.example.com'+tag:!'latest'"
  x-fql-fields: &imageFields
    <<: [*imageIdentity, *multiArchFields]
    arch: { type: string, description: The image's processor architecture. }
    architecture: &architecture
      type: string
      x-evidence: sdk
      description: The vendor SDKs' spelling of `arch`.
    base_os: { type: string, description: The image's operating system. }
    cid: *cid
    first_seen: *firstSeen
    source: { type: string, description: How the image reached the service. }

AssessedImageFilter:
  <<: *filter
  example: "vulnerability_severity:'Critical'+container_running_status:true"
  x-fql-fields: &assessedImageFields
    <<: [*imageIdentity, *multiArchFields]
    ai_related: *aiRelated
    architecture: { <<: *architecture, description: The image's processor architecture. }
    container_id: *containerId
    container_running_status: { type: boolean, description: Whether the image has a running container. }
    cve_id:
      <<: *cve
      advice: >-
        Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no
        such finding, so check each finding's own row in the expanded export.
    detection_name: { type: string, description: The name of a detection in the image. }
    detection_severity:
      <<: *aSeverity
      description: The severity of a detection in the image.
    first_seen: *firstSeen
    vulnerability_severity: *vulnerabilitySeverity

ImageInventoryFilter:
  <<: *filter
  example: "(vulnerability_severity:'Critical',detection_severity:'Critical')+container_running_status:true"
  x-fql-fields:
    <<: [*imageFields, *assessedImageFields]
    ai_vulnerability_count:
      type: integer
      description: The number of vulnerabilities in AI packages.
    cps_rating:
      <<: *aSeverity
      description: The vendor's own rating of a vulnerability.
    crowdstrike_user:
      type: string
      description: The user or API client that submitted the image.
    detection_count: { type: integer, description: The number of detections in the image. }
    include_base_image_vuln:
      type: boolean
      description: Whether vulnerabilities that come from the base image count.
    layer_digest: { <<: *aDigest, description: The digest of one of the image's layers. }
    package_name_version: *packageNameVersion
    vulnerability_count: *vulnerabilityCount

AlertCountFilter:
  <<: *filter
  example: "last_seen:>='2020-01-01T00:00:00Z'"
  x-fql-fields: &alertCountFields
    cid: *cid
    container_id: { <<: *containerId, x-evidence: sdk }
    last_seen: { type: date, description: When the alert was last seen. }

AlertSeverityFilter:
  <<: *filter
  example: "last_seen:>='2020-01-01T00:00:00Z'"
  x-fql-fields: &alertSeverityFields
    <<: *alertCountFields
    container_id: *containerId

AlertFilter:
  <<: *filter
  example: "severity:['Critical','High']+last_seen:>='2020-01-01T00:00:00Z'"
  x-fql-fields:
    <<: *alertSeverityFields
    name: { type: string, description: The alert's name. }
    severity:
      <<: *aSeverity
      description: The alert's severity.
