Image:
  type: object
  x-columns: [repository, tag, vulnerabilities, highest_vulnerability_severity, containers]
  description: An assessed image with the totals of its findings.
  required: [image_id]
  properties:
    <<: &identity
      image_id: { $ref: "../components/fields.yaml#/ImageId" }
      registry: { $ref: "../components/fields.yaml#/Registry" }
      repository: { $ref: "../components/fields.yaml#/Repository" }
      tag: { $ref: "../components/fields.yaml#/Tag" }
    image_digest: { $ref: "../components/fields.yaml#/ImageDigest" }
    index_digest: { $ref: "../components/fields.yaml#/IndexDigest" }
    multi_arch: { $ref: "../components/fields.yaml#/MultiArch" }
    cid: { $ref: "../components/fields.yaml#/Cid" }
    architecture: { $ref: "../components/fields.yaml#/Architecture" }
    base_os: { $ref: "../components/fields.yaml#/BaseOs" }
    ai_related: { $ref: "../components/fields.yaml#/ImageAiRelated" }
    first_seen: { $ref: "../components/fields.yaml#/ImageFirstSeen" }
    last_seen: { $ref: "../components/fields.yaml#/ImageLastSeen" }
    containers:
      type: integer
      description: How many containers were started from the image.
      example: 3
    packages:
      type: integer
      description: How many packages the image holds.
      example: 112
    vulnerabilities: { $ref: "../components/fields.yaml#/VulnerabilityCount" }
    layers_with_vulnerabilities: { $ref: "../components/fields.yaml#/VulnerableLayers" }
    highest_vulnerability_severity:
      type: string
      description: The severity of the image's worst vulnerability.
      example: Critical
    detections:
      type: integer
      description: How many detections, such as secrets or malware, the image has.
      example: 1
    highest_detection_severity:
      type: string
      description: The severity of the image's worst detection.
      example: Medium
    report_url_by_id_and_digest:
      type: string
      description: The address of the assessment report, by ID and digest.
      example: "https://reports.example.com/reports?image_id=5b0d&digest=c4a8"
    report_url_by_repo_and_tag:
      type: string
      description: The address of the assessment report, by repository and tag.
      example: "https://reports.example.com/reports?repository=shop%2Fcheckout&tag=1.4.2"
    warning: { $ref: "../components/fields.yaml#/ImageWarning" }

ImageRanking:
  type: object
  x-columns: [registry, repository, tag, vulnerability_count]
  description: An image's place in the ranking by vulnerabilities.
  required: [image_id]
  properties:
    <<: *identity
    vulnerability_count: { $ref: "../components/fields.yaml#/VulnerabilityCount" }

ImageDetail:
  type: object
  x-columns: [repository, tag, base_os, image_size, created_at]
  description: An image's origin, build and scanning state.
  required: [image_id]
  properties:
    <<: *identity
    uuid:
      type: string
      description: The service's own ID for this record.
      example: 0a9f3c57-2e61-4d8b-b4a0-7c5e1f9d3b68
    digest: { $ref: "../components/fields.yaml#/ImageDigest" }
    index_digest: { $ref: "../components/fields.yaml#/IndexDigest" }
    multi_arch: { $ref: "../components/fields.yaml#/MultiArch" }
    cid: { $ref: "../components/fields.yaml#/Cid" }
    base_os: { $ref: "../components/fields.yaml#/BaseOs" }
    base_os_version:
      type: string
      description: The version of the image's operating system.
      example: "12"
    eol_date:
      type: string
      description: When support for that version ends.
      example: "2028-06-30T00:00:00Z"
    ai_related: { $ref: "../components/fields.yaml#/ImageAiRelated" }
    image_size:
      type: integer
      format: int64
      description: The image's size in bytes.
      example: 184549376
    source: { $ref: "../components/fields.yaml#/ImageSource" }
    crowdstrike_user:
      type: string
      description: The user or API client that submitted the image.
      example: ci@example.com
    image_scanning_active:
      type: boolean
      description: Whether the service still reassesses the image.
      example: true
    is_base_image: { $ref: "../components/fields.yaml#/IsBaseImage" }
    base_image_id:
      type: string
      description: The ID of the registered base image that this image is built on.
      example: e5d8a3b0-1c74-4962-8f3d-6b2a9c0e7d01
    source_base_image: { $ref: "#/ImageReference" }
    config: { $ref: "#/ImageConfig" }
    created_at:
      type: string
      description: When this record was created.
      example: "2026-03-02T09:15:00Z"
    first_scanned:
      type: string
      description: When the image was first assessed.
      example: "2026-03-02T09:16:00Z"
    updated_at:
      type: string
      description: When this record last changed.
      example: "2026-04-11T17:40:00Z"
    warning: { $ref: "../components/fields.yaml#/ImageWarning" }

ImageReference:
  type: object
  description: The base image that an image is built on.
  properties:
    digest: { $ref: "../components/fields.yaml#/ImageDigest" }
    registry: { $ref: "../components/fields.yaml#/Registry" }
    repository: { $ref: "../components/fields.yaml#/Repository" }
    tag: { $ref: "../components/fields.yaml#/Tag" }

ImageConfig:
  type: object
  description: How the image runs. It is sent only with `with_config`.
  properties:
    architecture: { $ref: "../components/fields.yaml#/Architecture" }
    user:
      type: string
      description: The user that the image runs as.
      example: app
    working_dir:
      type: string
      description: The directory that the image starts in.
      example: /srv
    entry_point:
      type: array
      nullable: true
      description: The program that the image starts.
      items: { type: string, example: /srv/start }
    cmd:
      type: array
      nullable: true
      description: The default arguments.
      items: { type: string, example: serve }
    env:
      type: array
      nullable: true
      description: The environment, as `NAME=value` entries.
      items: { type: string, example: PORT=8080 }
    exposed_ports:
      type: object
      nullable: true
      additionalProperties: true
      description: The declared ports, as keys.
      example: { 8080/tcp: {} }
    labels:
      type: object
      nullable: true
      additionalProperties: { type: string }
      description: The image's labels.
      example: { team: shop }

ImageExportRow:
  type: object
  x-columns: [repository, tag, cve_id, vulnerability_severity, package_name_version, detection_name]
  description: >-
    An image as a flat row. With an `expand_` parameter, a row is one of its vulnerabilities or detections.
  required: [image_id]
  properties:
    <<: *identity
    image_digest: { $ref: "../components/fields.yaml#/ImageDigest" }
    index_digest: { $ref: "../components/fields.yaml#/IndexDigest" }
    cid: { $ref: "../components/fields.yaml#/Cid" }
    architecture: { $ref: "../components/fields.yaml#/Architecture" }
    base_os: { $ref: "../components/fields.yaml#/BaseOs" }
    source: { $ref: "../components/fields.yaml#/ImageSource" }
    ai_related: { $ref: "../components/fields.yaml#/ImageAiRelated" }
    is_base_image: { $ref: "../components/fields.yaml#/IsBaseImage" }
    first_seen: { $ref: "../components/fields.yaml#/ImageFirstSeen" }
    last_seen: { $ref: "../components/fields.yaml#/ImageLastSeen" }
    image_build_date:
      type: string
      description: When the image was built.
      example: "2026-03-02T09:01:00Z"
    started_containers:
      type: integer
      description: How many of the image's containers are running.
      example: 2
    stopped_containers:
      type: integer
      description: How many of the image's containers have stopped.
      example: 1
    cve_id: { $ref: "../components/fields.yaml#/CveId" }
    cvss_score:
      type: string
      description: The vulnerability's CVSS score, as text.
      example: "8.1"
    cve_exploited_status:
      type: integer
      description: A code for how far the vulnerability is known to be exploited.
      example: 0
    cve_first_seen:
      type: string
      description: When the vulnerability was first found in the image.
      example: "2026-03-02T09:16:00Z"
    cve_publication_date:
      type: string
      description: When the vulnerability was published.
      example: "2026-01-20T00:00:00Z"
    vulnerability_severity: { $ref: "../components/fields.yaml#/Severity" }
    vulnerability_cps_rating:
      type: string
      description: The vendor's own rating of the vulnerability.
      example: Medium
    vulnerability_description: { $ref: "../components/fields.yaml#/CveDescription" }
    package_name_version: { $ref: "../components/fields.yaml#/PackageNameVersion" }
    packages_impacted:
      type: integer
      description: How many of the image's packages are affected.
      example: 1
    detection_name:
      type: string
      description: What was detected.
      example: PrivateKeyInLayer
    detection_type:
      type: string
      description: The kind of detection, such as a secret or malware.
      example: secret
    detection_severity: { $ref: "../components/fields.yaml#/Severity" }
    groups:
      type: array
      nullable: true
      description: The cloud groups that the image belongs to.
      items: { type: string, example: Shop }
    business_impact:
      type: array
      nullable: true
      description: The business impact of each of those groups.
      items: { type: string, example: high }
    business_unit:
      type: array
      nullable: true
      description: The business units of those groups.
      items: { type: string, example: Retail }
    environment:
      type: array
      nullable: true
      description: The environments of those groups.
      items: { type: string, example: prod }
    cloud_groups_v2:
      type: array
      nullable: true
      description: Those groups in full.
      items: { $ref: "#/CloudGroup" }

CloudGroup:
  type: object
  description: A customer's own grouping of cloud assets.
  properties:
    id:
      type: string
      description: The group's ID.
      example: 6f1b8d23-a750-4c9e-82d4-3e9a0c7b5f16
    name:
      type: string
      description: The group's name.
      example: Shop
    business_impact:
      type: string
      description: How much the group matters to the business.
      example: high
    business_unit:
      type: string
      description: The part of the business that owns the group.
      example: Retail
    environment:
      type: string
      description: The stage that the group's assets run in.
      example: prod

AssessmentHistory:
  type: object
  x-rows: buckets
  description: Assessments over time.
  properties:
    name:
      type: string
      description: The name of the series.
      example: assessment_history
    buckets:
      type: array
      nullable: true
      description: One entry for each period.
      items: { $ref: "#/AssessmentPeriod" }

AssessmentPeriod:
  type: object
  description: The assessments of one period, by outcome.
  required: [time_stamp]
  properties:
    time_stamp:
      type: string
      description: The start of the period.
      example: "2026-03-02T00:00:00Z"
    assessed:
      type: integer
      description: How many images were assessed.
      example: 14
    error_image_pull:
      type: integer
      description: How many images could not be pulled.
      example: 1
    error_image_push:
      type: integer
      description: How many images could not be pushed.
      example: 0
    error_missing_config:
      type: integer
      description: How many images had no configuration.
      example: 0
    error_unsupported_schema_version:
      type: integer
      description: How many images had a manifest version that is not supported.
      example: 0

IssuesSummary:
  type: object
  description: Everything that was found in one image, as counts.
  properties:
    known_issues:
      type: integer
      description: How many issues the image has in all.
      example: 8
    zero_day_impacted:
      type: boolean
      description: Whether a zero-day vulnerability affects the image.
      example: false
    is_dca_run:
      type: boolean
      description: Whether dynamic container analysis has run on the image.
      example: false
    image_container_info: { $ref: "#/ContainerInfo" }
    packages_info: { $ref: "#/PackagesInfo" }
    vulnerabilities_summary:
      type: array
      nullable: true
      description: Vulnerabilities by severity.
      items: { $ref: "#/SeverityCount" }
    image_detections:
      type: array
      nullable: true
      description: Detections in the image, by kind.
      items: { $ref: "#/DetectionCount" }
    runtime_detections:
      type: array
      nullable: true
      description: Detections in the image's containers, in groups.
      items: { $ref: "common.yaml#/Bucket" }
    policies_summary:
      type: array
      nullable: true
      description: Matching policies, by action.
      items: { $ref: "#/PolicyCount" }

ContainerInfo:
  type: object
  description: The containers of an image.
  properties:
    running_containers:
      type: integer
      description: How many are running.
      example: 2
    first_seen:
      type: integer
      format: int64
      description: When one was first seen, as a Unix time.
      example: 1772442900
    last_seen:
      type: integer
      format: int64
      description: When one was last seen, as a Unix time.
      example: 1775929200

PackagesInfo:
  type: object
  description: The packages of an image.
  properties:
    total_count:
      type: integer
      description: How many there are.
      example: 112
    count_with_vulnerabilities:
      type: integer
      description: How many have a vulnerability.
      example: 5

SeverityCount:
  type: object
  description: The vulnerabilities of one severity.
  required: [severity]
  properties:
    severity: { $ref: "../components/fields.yaml#/Severity" }
    count: { $ref: "../components/fields.yaml#/VulnerabilityCount" }

DetectionCount:
  type: object
  description: The detections of one kind.
  required: [type]
  properties:
    type:
      type: string
      description: The kind of detection.
      example: secret
    count:
      type: integer
      description: How many detections are of that kind.
      example: 1

PolicyCount:
  type: object
  description: The policies that take one action.
  required: [action]
  properties:
    action:
      type: string
      description: What the policies do about the image.
      example: alert
    count:
      type: integer
      description: How many policies do so.
      example: 1

VulnerabilitySummary:
  type: object
  description: One image's vulnerabilities, split between its operating system and its applications.
  properties:
    total_vulnerabilities: { $ref: "../components/fields.yaml#/VulnerabilityCount" }
    layers_with_vulnerabilities: { $ref: "../components/fields.yaml#/VulnerableLayers" }
    total_os_packages:
      type: integer
      description: How many operating-system packages the image holds.
      example: 88
    total_app_packages:
      type: integer
      description: How many application packages the image holds.
      example: 24
    os_packages_with_vulnerabilities:
      type: integer
      description: How many operating-system packages are vulnerable.
      example: 3
    app_packages_with_vulnerabilities:
      type: integer
      description: How many application packages are vulnerable.
      example: 2
    image_vuln_by_severity:
      type: array
      nullable: true
      description: All vulnerabilities, by severity.
      items: { $ref: "#/SeverityCount" }
    os_vuln_by_severity:
      type: array
      nullable: true
      description: Those of the operating system, by severity.
      items: { $ref: "#/SeverityCount" }
    app_vuln_by_severity:
      type: array
      nullable: true
      description: Those of applications, by severity.
      items: { $ref: "#/SeverityCount" }

NewBaseImage:
  type: object
  description: An image to register as a base image.
  additionalProperties: false
  properties: &baseImage
    <<: *identity
    image_digest: { $ref: "../components/fields.yaml#/ImageDigest" }

BaseImage:
  type: object
  x-columns: [repository, tag, uuid]
  description: >-
    A registered base image. No public source shows this record, so its shape is inferred from the request.
  x-evidence: assumed
  properties:
    <<: *baseImage
    uuid:
      type: string
      description: The ID by which the registration is removed.
      example: e5d8a3b0-1c74-4962-8f3d-6b2a9c0e7d01

CreateBaseImagesRequest:
  type: object
  description: The base images to register.
  additionalProperties: false
  required: [base_images]
  properties:
    base_images:
      type: array
      minItems: 1
      description: One entry for each image.
      items: { $ref: "#/NewBaseImage" }
