# The envelope round each kind of record.
EmptyReply:
  type: object
  description: An envelope without records.
  properties: &envelope
    meta: { $ref: "common.yaml#/Meta" }
    errors: { $ref: "../components/fields.yaml#/Errors" }

ImageAssessmentReply:
  type: object
  description: An envelope whose resources are one page, not a list.
  properties:
    <<: *envelope
    resources: { $ref: "compliance.yaml#/ImageAssessmentPage" }

AggregateResultReply:
  type: object
  description: An envelope of AggregateResult records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: One result for each aggregation.
      items: { $ref: "aggregates.yaml#/AggregateResult" }

UserReply:
  type: object
  description: An envelope of User records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The users.
      items: { $ref: "users.yaml#/User" }

LegacyUserReply:
  type: object
  description: An envelope of LegacyUser records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The users, in the older form.
      items: { $ref: "users.yaml#/LegacyUser" }

UserIdReply:
  type: object
  description: An envelope of user IDs.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The users' IDs.
      items: { $ref: "../components/fields.yaml#/UserUuid" }

UsernameReply:
  type: object
  description: An envelope of usernames.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The usernames.
      items: { $ref: "../components/fields.yaml#/Username" }

ChildIdReply:
  type: object
  description: An envelope of CIDs.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The children's CIDs.
      items: { $ref: "../components/fields.yaml#/ChildCid" }

ChildReply:
  type: object
  description: An envelope of Child records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The children.
      items: { $ref: "children.yaml#/Child" }

RoleIdReply:
  type: object
  description: An envelope of role IDs.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The roles' IDs.
      items: { $ref: "../components/fields.yaml#/RoleId" }

RoleReply:
  type: object
  description: An envelope of Role records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The roles.
      items: { $ref: "roles.yaml#/Role" }

LegacyRoleReply:
  type: object
  description: An envelope of LegacyRole records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The roles, in the older form.
      items: { $ref: "roles.yaml#/LegacyRole" }

GrantReply:
  type: object
  description: An envelope of Grant records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The user's grants.
      items: { $ref: "roles.yaml#/Grant" }

GrantV2Reply:
  type: object
  description: An envelope of GrantV2 records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The user's grants.
      items: { $ref: "roles.yaml#/GrantV2" }

CountReply:
  type: object
  description: An envelope of Count records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The count, as a list of one.
      items: { $ref: "common.yaml#/Count" }

BucketGroupReply:
  type: object
  description: An envelope of BucketGroup records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The grouped counts.
      items: { $ref: "common.yaml#/BucketGroup" }

PackageRankingReply:
  type: object
  description: An envelope of PackageRanking records.
  properties:
    <<: *envelope
    resources: &rankings
      type: array
      nullable: true
      description: The packages, worst first.
      items: { $ref: "packages.yaml#/PackageRanking" }
    Resources:
      <<: *rankings
      deprecated: true
      x-alias-of: resources
      description: The vendor's Go SDK has a capital here, a slip that its TypeScript SDK has corrected.

PackageReply:
  type: object
  description: An envelope of Package records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The packages.
      items: { $ref: "packages.yaml#/Package" }

PackageV2Reply:
  type: object
  description: An envelope of PackageV2 records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The packages, as flat rows.
      items: { $ref: "packages.yaml#/PackageV2" }

ClusterAssessmentReply:
  type: object
  description: An envelope of ClusterAssessment records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: One assessment for each cluster.
      items: { $ref: "compliance.yaml#/ClusterAssessment" }

RuleAssessmentReply:
  type: object
  description: An envelope of RuleAssessment records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: One assessment for each rule.
      items: { $ref: "compliance.yaml#/RuleAssessment" }

FailedAssetsByRuleReply:
  type: object
  description: An envelope of FailedAssetsByRule records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The failed rules with their asset counts.
      items: { $ref: "compliance.yaml#/FailedAssetsByRule" }

FailedAssetCountsReply:
  type: object
  description: An envelope of FailedAssetCounts records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The failed assets, counted by severity.
      items: { $ref: "compliance.yaml#/FailedAssetCounts" }

ClusterFailuresReply:
  type: object
  description: An envelope of ClusterFailures records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The failed rules of each cluster.
      items: { $ref: "compliance.yaml#/ClusterFailures" }

FailuresByImageReply:
  type: object
  description: An envelope of FailuresByImage records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The failed rules of each image.
      items: { $ref: "compliance.yaml#/FailuresByImage" }

FailedRuleCountsReply:
  type: object
  description: An envelope of FailedRuleCounts records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The failed rules, counted by severity.
      items: { $ref: "compliance.yaml#/FailedRuleCounts" }

RulesByStatusReply:
  type: object
  description: An envelope of RulesByStatus records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The rules with their outcomes.
      items: { $ref: "compliance.yaml#/RulesByStatus" }

AssessmentHistoryReply:
  type: object
  description: An envelope of AssessmentHistory records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The history of assessments.
      items: { $ref: "images.yaml#/AssessmentHistory" }

BaseImageReply:
  type: object
  description: An envelope of BaseImage records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The base images.
      items: { $ref: "images.yaml#/BaseImage" }

ImageReply:
  type: object
  description: An envelope of Image records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The images.
      items: { $ref: "images.yaml#/Image" }

ImageRankingReply:
  type: object
  description: An envelope of ImageRanking records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The images, worst first.
      items: { $ref: "images.yaml#/ImageRanking" }

ImageDetailReply:
  type: object
  description: An envelope of ImageDetail records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The images in detail.
      items: { $ref: "images.yaml#/ImageDetail" }

ImageExportRowReply:
  type: object
  description: An envelope of ImageExportRow records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The rows of the export.
      items: { $ref: "images.yaml#/ImageExportRow" }

IssuesSummaryReply:
  type: object
  description: An envelope of IssuesSummary records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The image's issues.
      items: { $ref: "images.yaml#/IssuesSummary" }

VulnerabilitySummaryReply:
  type: object
  description: An envelope of VulnerabilitySummary records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The image's vulnerabilities.
      items: { $ref: "images.yaml#/VulnerabilitySummary" }

AlertSeverityCountReply:
  type: object
  description: An envelope of AlertSeverityCount records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The alerts, counted by severity.
      items: { $ref: "alerts.yaml#/AlertSeverityCount" }

ContainerAlertReply:
  type: object
  description: An envelope of ContainerAlert records.
  properties:
    <<: *envelope
    resources:
      type: array
      nullable: true
      description: The alerts.
      items: { $ref: "alerts.yaml#/ContainerAlert" }
