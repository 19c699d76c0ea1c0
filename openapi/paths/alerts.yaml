# x-shared holds what this file's operations have in common. They take it in with YAML's merge key, <<.
x-shared:
  - &read
    tags: [alerts]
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

/container-security/aggregates/container-alerts/count-by-severity/v1:
  get:
    <<: *read
    operationId: ReadContainerAlertsCountBySeverity
    summary: Count alerts by severity
    description: Counts the matching container alerts for each severity.
    parameters:
      - $ref: "../components/filters.yaml#/AlertSeverityFilter"
    responses:
      "200": { $ref: "../components/responses.yaml#/AlertSeverityCountResponse" }
      <<: *failures

/container-security/aggregates/container-alerts/count/v1:
  get:
    <<: *read
    operationId: ReadContainerAlertsCount
    summary: Count alerts
    description: Counts the container alerts that match a filter.
    parameters:
      - $ref: "../components/filters.yaml#/AlertCountFilter"
    responses:
      "200": { $ref: "../components/responses.yaml#/CountResponse" }
      <<: *failures

/container-security/combined/container-alerts/v1:
  get:
    <<: *read
    operationId: SearchAndReadContainerAlerts
    summary: Search alerts
    description: Lists container alerts, each with the containers that it affects.
    x-pagination: { $ref: "../components/paging.yaml#/AlertPaging" }
    x-evidence: { method: sdk, reply: observed }
    parameters:
      - $ref: "../components/filters.yaml#/AlertFilter"
      - $ref: "../components/parameters.yaml#/AlertLimit"
      - $ref: "../components/parameters.yaml#/Offset"
      - name: sort
        in: query
        description: The order of the alerts. The sortable fields are not published, and the separator is assumed.
        schema: { type: string }
        example: last_seen.desc
        x-sort-separator: "."
        x-evidence: assumed
    responses:
      "200": { $ref: "../components/responses.yaml#/ContainerAlertResponse" }
      <<: *failures
