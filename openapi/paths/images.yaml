# x-shared holds what this file's operations have in common. They take it in with YAML's merge key, <<.
x-shared:
  - &read
    tags: [images]
    security: [{ oauth2: ["svc-container-image:read"] }]
    x-console-scope: "Falcon Container Image: Read"
    x-evidence: { method: documented, reply: sdk }
  - &failures
    "308": { $ref: "../components/responses.yaml#/WrongRegion" }
    "401": { $ref: "../components/responses.yaml#/Unauthorized" }
    "403": { $ref: "../components/responses.yaml#/Forbidden" }
    "429": { $ref: "../components/responses.yaml#/TooManyRequests" }
    "500": { $ref: "../components/responses.yaml#/ServerError" }
    default: { $ref: "../components/responses.yaml#/OtherFailure" }
  - &inputFailures
    <<: *failures
    "400": { $ref: "../components/responses.yaml#/BadRequest" }
  - &write
    tags: [images]
    security: [{ oauth2: ["svc-container-image:write"] }]
    x-console-scope: "Falcon Container Image: Write"
    x-evidence: &assumedReply { method: documented, reply: assumed }

/container-security/aggregates/images/assessment-history/v1:
  get:
    <<: *read
    operationId: AggregateImageAssessmentHistory
    summary: Get the history of assessments
    description: Counts assessed images and failed assessments over time.
    parameters:
      - $ref: "../components/filters.yaml#/AssessmentHistoryFilter"
    responses:
      "200": { $ref: "../components/responses.yaml#/AssessmentHistoryResponse" }
      <<: *inputFailures

/container-security/aggregates/images/count-by-os-distribution/v1:
  get:
    <<: *read
    operationId: AggregateImageCountByBaseOS
    summary: Count images by operating system
    description: Groups the matching images by their base operating system.
    parameters:
      - $ref: "../components/filters.yaml#/ImageFilter"
    responses:
      "200": { $ref: "../components/responses.yaml#/BucketGroupResponse" }
      <<: *inputFailures

/container-security/aggregates/images/count-by-state/v1:
  get:
    <<: *read
    operationId: AggregateImageCountByState
    summary: Count images by state
    description: Groups the matching images by state. The names of the states are not published.
    parameters:
      - $ref: "../components/filters.yaml#/ImageFilter"
    responses:
      "200": { $ref: "../components/responses.yaml#/BucketGroupResponse" }
      <<: *inputFailures

/container-security/aggregates/images/count/v1:
  get:
    <<: *read
    operationId: AggregateImageCount
    summary: Count images
    description: Counts the images that match a filter.
    parameters:
      - $ref: "../components/filters.yaml#/ImageInventoryFilter"
    responses:
      "200": { $ref: "../components/responses.yaml#/CountResponse" }
      <<: *inputFailures

/container-security/combined/image-assessment/images/v1:
  get:
    <<: *read
    operationId: GetCombinedImages
    summary: Search images
    description: >-
      Lists assessed images, each with the totals of its packages, vulnerabilities, detections and containers.
    x-pagination: { $ref: "../components/paging.yaml#/ImagePaging" }
    parameters:
      - $ref: "../components/filters.yaml#/AssessedImageFilter"
      - name: limit
        in: query
        description: The most images to return.
        schema: { type: integer, minimum: 1, maximum: 100, default: 100 }
        x-default-evidence: sdk
        example: 10
      - $ref: "../components/parameters.yaml#/Offset"
      - name: sort
        in: query
        description: The order of the images.
        schema: { type: string }
        example: first_seen.desc
        x-sort-separator: "."
        x-sort-evidence: &sdkSorts { architecture: sdk, index_digest: sdk, multi_arch: sdk }
        x-sort-fields:
          - architecture
          - first_seen
          - highest_detection_severity
          - highest_vulnerability_severity
          - image_digest
          - image_id
          - index_digest
          - multi_arch
          - registry
          - repository
          - source
          - tag
    responses:
      "200": { $ref: "../components/responses.yaml#/ImageResponse" }
      "404": { $ref: "../components/responses.yaml#/NotFound" }
      <<: *inputFailures

/container-security/combined/images/by-vulnerability-count/v1:
  get:
    <<: *read
    operationId: CombinedImageByVulnerabilityCount
    summary: Rank images by vulnerabilities
    description: Gives the images that have the most vulnerabilities. It does not page.
    parameters:
      - $ref: "../components/filters.yaml#/ImageFilter"
      - $ref: "../components/parameters.yaml#/Limit"
      - name: offset
        in: query
        description: Accepted for compatibility. It has no effect.
        x-no-effect: true
        schema: { type: integer, minimum: 0 }
        example: 0
    responses:
      "200": { $ref: "../components/responses.yaml#/ImageRankingResponse" }
      <<: *inputFailures

/container-security/combined/images/detail/v1:
  get:
    <<: *read
    operationId: CombinedImageDetail
    summary: Get images in detail
    description: Lists images with their origin, size and base image, and on request their configuration.
    x-pagination: { $ref: "../components/paging.yaml#/ImageDetailPaging" }
    parameters:
      - $ref: "../components/filters.yaml#/ImageFilter"
      - name: with_config
        in: query
        description: Whether to include each image's configuration.
        schema: { type: boolean, default: false }
      - $ref: "../components/parameters.yaml#/PageLimit"
      - $ref: "../components/parameters.yaml#/Offset"
      - name: sort
        in: query
        description: The order of the images. The sortable fields are not published.
        schema: { type: string }
        example: repository.asc
        x-sort-separator: "."
    responses:
      "200": { $ref: "../components/responses.yaml#/ImageDetailResponse" }
      "404": { $ref: "../components/responses.yaml#/NotFound" }
      <<: *inputFailures

/container-security/combined/images/export/v1:
  get:
    <<: *read
    operationId: ReadCombinedImagesExport
    summary: Export images
    description: Lists images as flat rows, and on request their vulnerabilities and detections.
    x-row-fields:
      cps_rating: expand_vulnerabilities
      cve_id: expand_vulnerabilities
      package_name_version: expand_vulnerabilities
      vulnerability_severity: expand_vulnerabilities
      detection_name: expand_detections
      detection_severity: expand_detections
    x-pagination: { $ref: "../components/paging.yaml#/ImageExportPaging" }
    parameters:
      - $ref: "../components/filters.yaml#/ImageInventoryFilter"
      - name: expand_vulnerabilities
        in: query
        description: Whether to give each vulnerability a row.
        schema: { type: boolean }
      - name: expand_detections
        in: query
        description: Whether to give each detection a row.
        schema: { type: boolean }
      - $ref: "../components/parameters.yaml#/PageLimit"
      - $ref: "../components/parameters.yaml#/Offset"
      - name: sort
        in: query
        description: The order of the rows.
        schema: { type: string }
        example: first_seen.asc
        x-sort-separator: "."
        x-sort-evidence: *sdkSorts
        x-sort-fields:
          - ai_vulnerabilities
          - architecture
          - base_os
          - cid
          - detections
          - firstScanned
          - first_seen
          - highest_detection_severity
          - highest_cps_current_rating
          - highest_vulnerability_severity
          - image_digest
          - image_id
          - index_digest
          - last_seen
          - layers_with_vulnerabilities
          - multi_arch
          - packages
          - registry
          - repository
          - source
          - tag
          - vulnerabilities
    responses:
      "200": { $ref: "../components/responses.yaml#/ImageExportRowResponse" }
      <<: *inputFailures

/container-security/combined/images/issues-summary/v1:
  get:
    <<: *read
    operationId: CombinedImageIssuesSummary
    summary: Summarise an image's issues
    description: >-
      Counts one image's detections, runtime detections, policies and vulnerabilities. No parameter is documented as
      required, but the vendor's SDKs require `cid`, `registry`, `repository` and `tag`, so give all four.
    x-needed-parameters: &imageName [cid, registry, repository, tag]
    x-named-by: &oneImage [[image_digest], [repository, tag]]
    parameters:
      - $ref: "../components/parameters.yaml#/CidParameter"
      - $ref: "../components/parameters.yaml#/SummaryRegistry"
      - $ref: "../components/parameters.yaml#/SummaryRepository"
      - $ref: "../components/parameters.yaml#/SummaryTag"
      - $ref: "../components/parameters.yaml#/SummaryDigest"
      - $ref: "../components/parameters.yaml#/IncludeBaseImageVuln"
    responses:
      "200": { $ref: "../components/responses.yaml#/IssuesSummaryResponse" }
      "404": { $ref: "../components/responses.yaml#/NotFound" }
      <<: *inputFailures

/container-security/combined/images/vulnerabilities-summary/v1:
  get:
    <<: *read
    operationId: CombinedImageVulnerabilitySummary
    summary: Summarise an image's vulnerabilities
    description: >-
      Counts one image's vulnerabilities by severity and by kind of package. No parameter is documented as required,
      but the vendor's SDKs require `cid`, `registry`, `repository` and `tag`, so give all four.
    x-needed-parameters: *imageName
    x-named-by: *oneImage
    parameters:
      - $ref: "../components/parameters.yaml#/CidParameter"
      - $ref: "../components/parameters.yaml#/SummaryRegistry"
      - $ref: "../components/parameters.yaml#/SummaryRepository"
      - $ref: "../components/parameters.yaml#/SummaryTag"
      - $ref: "../components/parameters.yaml#/SummaryDigest"
      - $ref: "../components/parameters.yaml#/IncludeBaseImageVuln"
    responses:
      "200": { $ref: "../components/responses.yaml#/VulnerabilitySummaryResponse" }
      <<: *failures

/container-security/combined/base-images/v1:
  get:
    <<: *read
    operationId: CombinedBaseImages
    summary: List base images
    description: Lists the images that are registered as bases for others.
    x-max-records: { value: 100, x-evidence: sdk }
    x-evidence: *assumedReply
    parameters:
      - $ref: "../components/filters.yaml#/BaseImageFilter"
    responses:
      "200": { $ref: "../components/responses.yaml#/BaseImageResponse" }
      <<: *inputFailures

/container-security/entities/base-images/v1:
  post:
    <<: *write
    operationId: CreateBaseImagesEntities
    summary: Register base images
    description: >-
      Marks images as bases, so that their vulnerabilities can be told from those of the images built on them.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../schemas/images.yaml#/CreateBaseImagesRequest" }
          example:
            base_images: [{ registry: registry.example.com, repository: base/runtime, tag: "2.0" }]
    responses:
      "200": { $ref: "../components/responses.yaml#/BaseImageResponse" }
      <<: *inputFailures
  delete:
    <<: *write
    operationId: DeleteBaseImages
    summary: Remove base images
    description: Takes images off the list of base images.
    parameters:
      - name: ids
        in: query
        required: true
        explode: false
        description: The base images' IDs, joined with commas.
        schema:
          type: array
          minItems: 1
          x-format: id-list
          items: { type: string }
        example: [e5d8a3b0-1c74-4962-8f3d-6b2a9c0e7d01]
    responses:
      "200": { $ref: "../components/responses.yaml#/BaseImageResponse" }
      <<: *inputFailures
