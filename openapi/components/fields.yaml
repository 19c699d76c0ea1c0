# Values that many records share. The published spec has them inline, so that no generator makes a type of each.
# x-identifies says what a value names, so that one from a reply can be the input of another call.
Cid:
  type: string
  x-identifies: customer
  description: The customer that owns this record, as 32 lower-case hex digits.
  example: 0123456789abcdef0123456789abcdef

TargetCid:
  type: string
  x-identifies: customer
  x-format: cid
  description: >-
    The customer to act on, as 32 lower-case hex digits. Empty means the customer that the caller is logged in to. The
    service does not know the console's form, which is upper case with a `-XX` checksum.
  example: 0123456789abcdef0123456789abcdef

ChildCid:
  type: string
  x-identifies: child
  description: A child customer, as 32 lower-case hex digits.
  example: 1123456789abcdef0123456789abcdef

UserUuid:
  type: string
  x-identifies: user
  description: The user's ID, a UUID.
  example: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01

TargetUserUuid:
  type: string
  x-identifies: user
  minLength: 1
  x-format: id
  description: The ID of the user to act on.
  example: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01

Username:
  type: string
  x-identifies: username
  description: The name that the user logs in with, normally an email address.
  example: avery.stone@example.com

FirstName:
  type: string
  description: The user's given name.
  example: Avery

LastName:
  type: string
  description: The user's family name.
  example: Stone

UserStatus:
  type: string
  description: The state of the account. Only `active` has been seen in real replies.
  example: active

RoleId:
  type: string
  x-identifies: role
  description: "A role's ID: a slug for a built-in role, or 32 hex digits for a custom one."
  example: dashboard_admin

RoleName:
  type: string
  description: The role's name as the console shows it.
  example: Dashboard Admin

RoleDescription:
  type: string
  description: What a holder of the role may do.
  example: Creates and shares dashboards.

UserIdList:
  type: array
  minItems: 1
  x-format: id-list
  description: User IDs.
  items: { $ref: "#/UserUuid" }

RoleIdList:
  type: array
  minItems: 1
  x-format: id-list
  description: Role IDs.
  items: { $ref: "#/RoleId" }

Registry:
  type: string
  x-identifies: registry
  description: >-
    The registry that holds the image. Docker Hub is `registry-1.docker.io`, and an image that a pipeline scanned has
    `cicd`, with the host inside `repository`. A record can have a bare host, or a URL and a name, as in
    `https://registry-1.docker.io (name)`, though a bare host has worked in a filter (`observed`).
  example: registry.example.com

Repository:
  type: string
  x-identifies: repository
  description: The image's repository within its registry.
  example: shop/checkout

Tag:
  type: string
  x-identifies: tag
  description: The image's tag.
  example: 1.4.2

ImageId:
  type: string
  description: The image's ID, a hash of its configuration.
  example: 5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37

ImageDigest:
  type: string
  description: The SHA-256 digest of the image's manifest.
  example: c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042

TargetDigest:
  type: string
  x-format: digest
  description: The SHA-256 digest of an image's manifest, as 64 lower-case hex digits.
  example: c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042

IndexDigest:
  type: string
  description: The digest of the multi-architecture index that lists the image, if there is one.
  example: ""

MultiArch:
  type: boolean
  description: Whether the image belongs to a multi-architecture index.
  example: false

Architecture:
  type: string
  description: The processor architecture that the image was built for.
  example: amd64

BaseOs:
  type: string
  description: The operating system in the image. It can include the version, as in `Ubuntu 18.04`.
  example: Debian

ImageSource:
  type: string
  description: How the image reached the service for assessment.
  example: registry

ImageAiRelated:
  type: boolean
  description: Whether the image holds AI or machine-learning packages.
  example: false

IsBaseImage:
  type: boolean
  description: Whether the image is registered as a base image.
  example: false

ImageFirstSeen:
  type: string
  description: When the service first saw the image.
  example: "2026-03-02T09:15:00Z"

ImageLastSeen:
  type: string
  description: When the service last saw the image.
  example: "2026-04-11T17:40:00Z"

ImageWarning:
  type: integer
  description: A warning code from the assessment. The codes are not published.
  example: 0

VulnerableLayers:
  type: integer
  description: How many of the image's layers hold a vulnerable package.
  example: 2

VulnerabilityCount:
  type: integer
  description: How many vulnerabilities were found.
  example: 7

Severity:
  type: string
  description: A severity by name, such as `Low`, `Medium`, `High` or `Critical`.
  example: High

CveId:
  type: string
  description: The vulnerability's CVE identifier.
  example: CVE-2099-1001

CveDescription:
  type: string
  description: What the vulnerability is.
  example: A long header overflows a buffer.

FixResolution:
  type: array
  nullable: true
  description: How to fix the vulnerability, in sentences. It is empty if there is no fix. Nothing shows what null means.
  items: { type: string, example: upgrade to version 2.1.0 }

PackageNameVersion:
  type: string
  description: The package's name and version.
  example: libaurora 2.0.3

PackageType:
  type: string
  description: The package's ecosystem, or `os` for a package of the operating system.
  example: os

PackageLicense:
  type: string
  description: The licence that the package declares.
  example: MIT

PackageAiRelated:
  type: boolean
  description: Whether this is an AI or machine-learning package.
  example: false

PackageImages:
  type: integer
  description: How many images hold the package.
  example: 42

PackageRunningImages:
  type: integer
  description: How many images that hold the package have a running container.
  example: 17

RuleId:
  type: string
  description: The rule's number in its benchmark.
  example: "4.1"

RuleName:
  type: string
  description: What the rule asks for.
  example: Run as a user other than root

RuleAuthority:
  type: string
  description: The body that publishes the rule.
  example: CIS

RuleSeverity:
  type: integer
  description: "The rule's severity: 1 low, 2 medium, 3 high, 4 critical."
  example: 3

RuleOutcome:
  type: string
  description: Whether the rule passed or failed.
  example: failed

ClusterName:
  type: string
  description: The cluster's name.
  example: prod-east

LowCount:
  type: integer
  x-heading: low
  description: The count for low severity.
  example: 4

MediumCount:
  type: integer
  x-heading: medium
  description: The count for medium severity.
  example: 3

HighCount:
  type: integer
  x-heading: high
  description: The count for high severity.
  example: 2

CriticalCount:
  type: integer
  x-heading: critical
  description: The count for critical severity.
  example: 1

AssessedContainers:
  type: integer
  description: How many containers were assessed.
  example: 40

AssessedImages:
  type: integer
  description: How many images were assessed.
  example: 25

NotApplicableFilters:
  type: string
  description: The filter fields that the service did not apply to this result.
  example: ""

AggregateName:
  type: string
  description: The caller's own name for the aggregate, repeated in its result.
  example: by_status

Errors:
  type: array
  nullable: true
  description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
  items: { $ref: "../schemas/common.yaml#/ErrorDetail" }
  example: []
