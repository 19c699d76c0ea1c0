# x-shared holds what this file's operations have in common. They take it in with YAML's merge key, <<.
x-shared:
  - &read
    tags: [compliance]
    security: [{ oauth2: [] }]
    x-evidence: { method: sdk, reply: sdk }
  - &failures
    "308": { $ref: "../components/responses.yaml#/WrongRegion" }
    "400": { $ref: "../components/responses.yaml#/BadRequest" }
    "401": { $ref: "../components/responses.yaml#/Unauthorized" }
    "403": { $ref: "../components/responses.yaml#/Forbidden" }
    "429": { $ref: "../components/responses.yaml#/TooManyRequests" }
    "500": { $ref: "../components/responses.yaml#/ServerError" }
    default: { $ref: "../components/responses.yaml#/OtherFailure" }

/container-compliance/aggregates/compliance-by-clusters/v2:
  get:
    <<: *read
    operationId: extAggregateClusterAssessments
    x-whole-list: true
    summary: Assess clusters
    description: Gives each cluster's passed and failed rules, and its share of compliant assets.
    parameters:
      - $ref: "../components/filters.yaml#/ClusterFilter"
    responses:
      "200": { $ref: "../components/responses.yaml#/ClusterAssessmentResponse" }
      <<: *failures

/container-compliance/aggregates/compliance-by-images/v2:
  get:
    <<: *read
    operationId: extAggregateImageAssessments
    summary: Assess images
    description: Gives the outcome of each rule on each image, a page of images at a time.
    x-pagination: { $ref: "../components/paging.yaml#/CursorPaging" }
    parameters:
      - $ref: "../components/filters.yaml#/FindingFilter"
      - name: after
        in: query
        description: The `after` value of the previous reply. Leave it empty or out for the first page.
        schema: { type: string }
      - name: limit
        in: query
        description: How many images to return after the cursor. The number is typed as a string.
        schema: { type: string, x-format: digits, pattern: "^[0-9]+$", default: "10000" }
        example: "10"
    responses:
      "200": { $ref: "../components/responses.yaml#/ImageAssessmentResponse" }
      <<: *failures

/container-compliance/aggregates/compliance-by-rules/v2:
  get:
    <<: *read
    operationId: extAggregateRulesAssessments
    x-whole-list: true
    summary: Assess rules
    description: Gives, for each rule, how many containers and images passed and failed it.
    parameters:
      - $ref: "../components/filters.yaml#/RuleFilter"
    responses:
      "200": { $ref: "../components/responses.yaml#/RuleAssessmentResponse" }
      <<: *failures

/container-compliance/aggregates/failed-containers-by-rules/v2:
  get:
    <<: *read
    operationId: extAggregateFailedContainersByRulesPath
    summary: Count failed containers by rule
    description: Groups containers by the rules that they failed.
    parameters:
      - $ref: "../components/filters.yaml#/FindingFilter"
    responses:
      "200": { $ref: "../components/responses.yaml#/FailedAssetsByRuleResponse" }
      <<: *failures

/container-compliance/aggregates/failed-containers-count-by-severity/v2:
  get:
    <<: *read
    operationId: extAggregateFailedContainersCountBySeverity
    summary: Count failed containers by severity
    description: Counts the containers that failed a rule, for each level of severity.
    parameters:
      - $ref: "../components/filters.yaml#/FindingFilter"
    responses:
      "200": { $ref: "../components/responses.yaml#/FailedAssetCountsResponse" }
      <<: *failures

/container-compliance/aggregates/failed-images-by-rules/v2:
  get:
    <<: *read
    operationId: extAggregateFailedImagesByRulesPath
    summary: Count failed images by rule
    description: Groups images by the rules that they failed.
    parameters:
      - $ref: "../components/filters.yaml#/FindingFilter"
    responses:
      "200": { $ref: "../components/responses.yaml#/FailedAssetsByRuleResponse" }
      <<: *failures

/container-compliance/aggregates/failed-images-count-by-severity/v2:
  get:
    <<: *read
    operationId: extAggregateFailedImagesCountBySeverity
    summary: Count failed images by severity
    description: Counts the images that failed a rule, for each level of severity.
    parameters:
      - $ref: "../components/filters.yaml#/FindingFilter"
    responses:
      "200": { $ref: "../components/responses.yaml#/FailedAssetCountsResponse" }
      <<: *failures

/container-compliance/aggregates/failed-rules-by-clusters/v2:
  get:
    <<: *read
    operationId: extAggregateFailedRulesByClusters
    x-whole-list: true
    summary: Count failed rules by cluster
    description: Counts the rules that failed in each cluster, for each level of severity.
    parameters:
      - $ref: "../components/filters.yaml#/RuleFilter"
    responses:
      "200": { $ref: "../components/responses.yaml#/ClusterFailuresResponse" }
      <<: *failures

/container-compliance/aggregates/failed-rules-by-images/v2:
  get:
    <<: *read
    operationId: extAggregateFailedRulesByImages
    summary: Count failed rules by image
    description: Lists the images that failed a rule, each with its failures counted by severity.
    x-unbounded: true
    parameters:
      - $ref: "../components/filters.yaml#/FailedRulesByImageFilter"
    responses:
      "200": { $ref: "../components/responses.yaml#/FailuresByImageResponse" }
      <<: *failures

/container-compliance/aggregates/failed-rules-count-by-severity/v2:
  get:
    <<: *read
    operationId: extAggregateFailedRulesCountBySeverity
    summary: Count failed rules by severity
    description: Counts the rules that failed anywhere, for each level of severity.
    parameters:
      - $ref: "../components/filters.yaml#/RuleFilter"
    responses:
      "200": { $ref: "../components/responses.yaml#/FailedRuleCountsResponse" }
      <<: *failures

/container-compliance/aggregates/rules-by-status/v2:
  get:
    <<: *read
    operationId: extAggregateRulesByStatus
    summary: List rules by status
    description: Says of each rule whether it passed or failed, and gives the share that passed.
    parameters:
      - $ref: "../components/filters.yaml#/RuleFilter"
    responses:
      "200": { $ref: "../components/responses.yaml#/RulesByStatusResponse" }
      <<: *failures
