# x-shared holds what this file's operations have in common. They take it in with YAML's merge key, <<.
x-shared:
  - &read
    tags: [packages]
    security: [{ oauth2: [] }]
    x-console-scope: "Falcon Container Image: Read"
    x-evidence: { method: sdk, reply: sdk }
  - &failures
    "308": { $ref: "../components/responses.yaml#/WrongRegion" }
    "400": { $ref: "../components/responses.yaml#/BadRequest" }
    "401": { $ref: "../components/responses.yaml#/Unauthorized" }
    "403": { $ref: "../components/responses.yaml#/Forbidden" }
    "429": { $ref: "../components/responses.yaml#/TooManyRequests" }
    "500": { $ref: "../components/responses.yaml#/ServerError" }
    default: { $ref: "../components/responses.yaml#/OtherFailure" }

/container-security/aggregates/packages/by-image-count/v1:
  get:
    <<: *read
    operationId: ReadPackagesByImageCount
    summary: Rank packages by use
    description: Gives the packages that the most images hold, each with its number of images.
    parameters:
      - $ref: "../components/filters.yaml#/PackageUsageFilter"
      - $ref: "../components/parameters.yaml#/TopPackagesLimit"
    responses:
      "200": { $ref: "../components/responses.yaml#/BucketGroupResponse" }
      <<: *failures

/container-security/aggregates/packages/count-by-zero-day/v1:
  get:
    <<: *read
    operationId: ReadPackagesCountByZeroDay
    summary: Count packages with a zero-day
    description: Counts the packages that a zero-day vulnerability affects.
    parameters:
      - $ref: "../components/filters.yaml#/CustomerFilter"
    responses:
      "200": { $ref: "../components/responses.yaml#/CountResponse" }
      <<: *failures

/container-security/combined/packages/app-by-fixable-vulnerability-count/v1:
  get:
    <<: *read
    operationId: ReadPackagesByFixableVulnCount
    summary: Rank application packages by fixable vulnerabilities
    description: >-
      Lists application packages, starting with those that have the most vulnerabilities for which a fix exists.
    x-pagination: { $ref: "../components/paging.yaml#/RankingPaging" }
    parameters:
      - $ref: "../components/filters.yaml#/PackageFilter"
      - $ref: "../components/parameters.yaml#/PageLimit"
      - $ref: "../components/parameters.yaml#/Offset"
    responses:
      "200": { $ref: "../components/responses.yaml#/PackageRankingResponse" }
      <<: *failures

/container-security/combined/packages/by-vulnerability-count/v1:
  get:
    <<: *read
    operationId: ReadPackagesByVulnCount
    summary: Rank packages by vulnerabilities
    description: Lists packages, starting with those that have the most vulnerabilities.
    x-pagination: { $ref: "../components/paging.yaml#/RankingPaging" }
    parameters:
      - $ref: "../components/filters.yaml#/PackageFilter"
      - $ref: "../components/parameters.yaml#/PageLimit"
      - $ref: "../components/parameters.yaml#/Offset"
    responses:
      "200": { $ref: "../components/responses.yaml#/PackageRankingResponse" }
      <<: *failures

/container-security/combined/packages/export/v1:
  get:
    <<: *read
    operationId: ReadPackagesCombinedExport
    summary: Export packages
    description: Lists packages with their vulnerabilities, for export.
    x-pagination: { $ref: "../components/paging.yaml#/PackagePaging" }
    parameters:
      - $ref: "../components/filters.yaml#/PackageFilter"
      - $ref: "../components/parameters.yaml#/OnlyZeroDayAffected"
      - $ref: "../components/parameters.yaml#/PageLimit"
      - $ref: "../components/parameters.yaml#/Offset"
      - $ref: "../components/parameters.yaml#/PackageSort"
    responses:
      "200": { $ref: "../components/responses.yaml#/PackageResponse" }
      <<: *failures

/container-security/combined/packages/v1:
  get:
    <<: *read
    operationId: ReadPackagesCombined
    summary: Search packages
    description: Lists the packages found in images, each with a list of its vulnerabilities.
    x-pagination: { $ref: "../components/paging.yaml#/PackagePaging" }
    parameters:
      - $ref: "../components/filters.yaml#/PackageSearchFilter"
      - $ref: "../components/parameters.yaml#/OnlyZeroDayAffected"
      - $ref: "../components/parameters.yaml#/PageLimit"
      - $ref: "../components/parameters.yaml#/Offset"
      - $ref: "../components/parameters.yaml#/PackageSort"
    responses:
      "200": { $ref: "../components/responses.yaml#/PackageResponse" }
      <<: *failures

/container-security/combined/packages/v2:
  get:
    <<: *read
    operationId: ReadPackagesCombinedV2
    summary: Search packages, as flat rows
    description: >-
      Lists the packages found in images, with a row for each vulnerability. ReadPackagesCombined gives a row for each
      package instead. A filter picks whole packages: `severity:'Critical'` gives every row of a package that has a
      critical one, so check each row's own `severity` and `cveid` (`observed`).
    x-row-fields: { cveid: true, severity: true }
    x-pagination: { $ref: "../components/paging.yaml#/PackagePaging" }
    parameters:
      - $ref: "../components/filters.yaml#/PackageSearchFilter"
      - $ref: "../components/parameters.yaml#/OnlyZeroDayAffected"
      - $ref: "../components/parameters.yaml#/PageLimit"
      - $ref: "../components/parameters.yaml#/Offset"
      - $ref: "../components/parameters.yaml#/PackageSort"
    responses:
      "200": { $ref: "../components/responses.yaml#/PackageV2Response" }
      <<: *failures
