ClusterAssessment:
  type: object
  x-columns: [cluster_name, cloud_provider, passed_rules, failed_rules, failed_critical_rules]
  description: How one cluster fares against the framework.
  required: [cluster_name]
  properties:
    cluster_name: { $ref: "../components/fields.yaml#/ClusterName" }
    cid: { $ref: "../components/fields.yaml#/Cid" }
    cloud_account_id:
      type: string
      description: The cloud account that the cluster runs in.
      example: "100000000001"
    cloud_provider:
      type: string
      description: The cluster's cloud provider.
      example: aws
    cloud_region:
      type: string
      description: The cluster's cloud region.
      example: us-east-1
    passed_rules:
      type: integer
      description: How many rules passed.
      example: 12
    failed_rules:
      type: integer
      description: How many rules failed.
      example: 2
    failed_critical_rules:
      type: integer
      description: How many critical rules failed.
      example: 1
    failed_high_rules:
      type: integer
      description: How many rules of high severity failed.
      example: 1
    failed_rules_list:
      type: string
      description: The failed rules, as one string.
      example: "4.1,5.4"
    total_containers: { $ref: "../components/fields.yaml#/AssessedContainers" }
    total_images: { $ref: "../components/fields.yaml#/AssessedImages" }
    non_compliant_containers:
      type: integer
      description: How many containers failed a rule.
      example: 8
    non_compliant_images:
      type: integer
      description: How many images failed a rule.
      example: 5
    percentage_of_compliant_assets:
      type: number
      format: double
      description: The share of containers and images that failed no rule, from 0 to 100.
      example: 80

ImageAssessmentPage:
  type: object
  description: >-
    The assessments of one page of images. Its length says nothing about the end, since `limit` counts images.
  properties:
    results:
      type: array
      nullable: true
      description: One entry for each rule on each image.
      items: { $ref: "#/ImageAssessment" }
    after:
      description: >-
        The cursor of the next page. Its type is not published. A missing, null or empty one is assumed to mark the
        end, and one that is not a string to go back as its JSON.
      example: aW1hZ2U6OTk

ImageAssessment:
  type: object
  x-columns: [image_repository, image_tag, recommendation_id, severity, status]
  description: The outcome of one rule on one image.
  required: [recommendation_id]
  properties:
    recommendation_id: { $ref: "../components/fields.yaml#/RuleId" }
    name: { $ref: "../components/fields.yaml#/RuleName" }
    authority: { $ref: "../components/fields.yaml#/RuleAuthority" }
    severity: { $ref: "../components/fields.yaml#/RuleSeverity" }
    status: { $ref: "../components/fields.yaml#/RuleOutcome" }
    framework:
      type: string
      description: The framework that the rule belongs to.
      example: CIS
    framework_version:
      type: string
      description: The framework's version.
      example: 1.0.0
    framework_name_version:
      type: string
      description: The framework's name and version together.
      example: CIS 1.0.0
    cid: { $ref: "../components/fields.yaml#/Cid" }
    image_id: { $ref: "../components/fields.yaml#/ImageId" }
    <<: &image
      image_digest: { $ref: "../components/fields.yaml#/ImageDigest" }
      image_registry: { $ref: "../components/fields.yaml#/Registry" }
      image_repository: { $ref: "../components/fields.yaml#/Repository" }
      image_tag: { $ref: "../components/fields.yaml#/Tag" }

RuleAssessment:
  type: object
  x-columns: [rule_id, name, severity, failed_containers, failed_images]
  description: How all assets fare against one rule.
  required: [rule_id]
  properties:
    rule_id: { $ref: "../components/fields.yaml#/RuleId" }
    name: { $ref: "../components/fields.yaml#/RuleName" }
    authority: { $ref: "../components/fields.yaml#/RuleAuthority" }
    severity:
      type: number
      format: double
      description: The rule's severity, from 1 (low) to 4 (critical).
      example: 3
    asset_type:
      type: string
      description: Whether the rule is about a container or an image.
      example: image
    clusters:
      type: integer
      description: How many clusters the rule was assessed in.
      example: 2
    clusters_list:
      type: string
      description: Those clusters, as one string.
      example: "prod-east,staging"
    total_containers: { $ref: "../components/fields.yaml#/AssessedContainers" }
    total_images: { $ref: "../components/fields.yaml#/AssessedImages" }
    passed_containers:
      type: integer
      description: How many containers passed.
      example: 32
    passed_images:
      type: integer
      description: How many images passed.
      example: 20
    failed_containers:
      type: integer
      description: How many containers failed.
      example: 8
    failed_images:
      type: integer
      description: How many images failed.
      example: 5

FailedAssetsByRule:
  type: object
  x-rows: rules
  description: The rules that assets failed.
  properties:
    rules:
      type: array
      nullable: true
      description: Each failed rule.
      items: { $ref: "#/FailedRule" }
    not_applicable_filters: { $ref: "../components/fields.yaml#/NotApplicableFilters" }

FailedRule:
  type: object
  description: A rule and how many assets failed it.
  required: [recommendation_id]
  properties:
    recommendation_id: { $ref: "../components/fields.yaml#/RuleId" }
    name: { $ref: "../components/fields.yaml#/RuleName" }
    severity: { $ref: "../components/fields.yaml#/RuleSeverity" }
    asset_count:
      type: integer
      description: How many assets failed the rule.
      example: 5

FailedRuleCounts:
  type: object
  description: How many rules failed, under the keys 1 (low) to 4 (critical).
  properties: &counts
    "1": { $ref: "../components/fields.yaml#/LowCount" }
    "2": { $ref: "../components/fields.yaml#/MediumCount" }
    "3": { $ref: "../components/fields.yaml#/HighCount" }
    "4": { $ref: "../components/fields.yaml#/CriticalCount" }

FailedAssetCounts:
  type: object
  description: How many assets failed a rule, under the keys 1 (low) to 4 (critical).
  properties:
    <<: *counts
    not_applicable_filters: { $ref: "../components/fields.yaml#/NotApplicableFilters" }

ClusterFailures:
  type: object
  description: How many rules failed in one cluster, by severity.
  required: [cluster_name]
  properties:
    <<: *counts
    cluster_id:
      type: string
      description: The cluster's ID.
      example: b7e2d4a1-63c9-4f05-9a8e-1c3f5d7b9e20
    cluster_name: { $ref: "../components/fields.yaml#/ClusterName" }

FailuresByImage:
  type: object
  x-rows: images
  description: The images that failed a rule.
  properties:
    images:
      type: array
      nullable: true
      description: Each image with a failure.
      items: { $ref: "#/ImageFailures" }
    not_applicable_filters: { $ref: "../components/fields.yaml#/NotApplicableFilters" }

ImageFailures:
  type: object
  description: How many rules one image failed, by severity.
  required: [image_digest]
  properties:
    <<: [*counts, *image]

RulesByStatus:
  type: object
  x-rows: rule_status_list
  description: Every rule with its overall outcome.
  properties:
    rule_status_list:
      type: array
      nullable: true
      description: Each assessed rule.
      items: { $ref: "#/RuleStatus" }
    percentage_of_passed_rules:
      type: number
      format: double
      description: The share of rules that passed, from 0 to 100.
      example: 85.7
    not_applicable_filters: { $ref: "../components/fields.yaml#/NotApplicableFilters" }

RuleStatus:
  type: object
  description: One rule's overall outcome.
  required: [recommendation_id]
  properties:
    recommendation_id: { $ref: "../components/fields.yaml#/RuleId" }
    name: { $ref: "../components/fields.yaml#/RuleName" }
    status: { $ref: "../components/fields.yaml#/RuleOutcome" }
