# Parameters that several operations share. One that a single operation takes stands with that operation.
CidParameter:
  name: cid
  in: query
  description: The customer to act on. Empty or omitted means the current one.
  schema: { $ref: "fields.yaml#/TargetCid" }

UserUuidParameter:
  name: user_uuid
  in: query
  required: true
  description: The user to act on.
  schema: { $ref: "fields.yaml#/TargetUserUuid" }

RoleIdsParameter:
  name: ids
  in: query
  required: true
  description: The roles' IDs. Repeat the key, or join them with commas.
  schema: { $ref: "fields.yaml#/RoleIdList" }

ZeroBasedOffset:
  name: offset
  in: query
  description: How many records to skip.
  schema: { type: integer, minimum: 0, default: 0 }
  example: 0

Offset:
  name: offset
  in: query
  description: How many records to skip before the first one returned.
  schema: { type: integer, minimum: 0 }
  example: 0

Limit: &limit
  name: limit
  in: query
  description: The most records to return.
  schema: { type: integer, minimum: 0 }
  example: 10
  x-service-maximum: &serviceMaximum { value: 100, x-evidence: sdk }

PageLimit:
  <<: *limit
  schema: { type: integer, minimum: 0, default: 100 }
  x-default-evidence: sdk

TopPackagesLimit:
  name: limit
  in: query
  description: How many packages to return.
  schema: { type: integer, minimum: 0, default: 5 }
  x-service-maximum: *serviceMaximum

AlertLimit:
  name: limit
  in: query
  description: The most alerts to return.
  schema: { type: integer, minimum: 0, default: 100 }
  example: 10
  x-service-maximum: *serviceMaximum

OnlyZeroDayAffected:
  name: only_zero_day_affected
  in: query
  description: Whether to list only packages with a zero-day vulnerability.
  schema: { type: boolean, default: false }

PackageSort:
  name: sort
  in: query
  description: The order of the packages.
  schema: { type: string }
  example: package_name_version.asc
  x-sort-separator: "."
  x-sort-fields: [license, package_name_version, type, vulnerability_count]
  x-sort-evidence: { vulnerability_count: sdk }

SummaryRegistry:
  name: registry
  in: query
  description: The image's registry.
  x-not-blank: true
  schema: { $ref: "fields.yaml#/Registry" }

SummaryRepository:
  name: repository
  in: query
  description: The image's repository.
  schema: { $ref: "fields.yaml#/Repository" }

SummaryTag:
  name: tag
  in: query
  description: The image's tag.
  schema: { $ref: "fields.yaml#/Tag" }

SummaryDigest:
  name: image_digest
  in: query
  description: >-
    The image's digest, for a tag that has named several images. Give `cid`, `registry`, `repository` and `tag` with it,
    since one digest can be under several tags, or belong to a child customer.
  x-not-blank: true
  schema: { $ref: "fields.yaml#/TargetDigest" }

IncludeBaseImageVuln:
  name: include_base_image_vuln
  in: query
  description: Whether to count vulnerabilities that come from the base image.
  schema: { type: boolean }
