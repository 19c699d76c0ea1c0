# x-shared holds what this file's operations have in common. They take it in with YAML's merge key, <<.
x-shared:
  - &read
    tags: [children]
    security: [{ oauth2: [] }]
    x-console-scope: "Flight Control: Read"
    x-evidence: { method: sdk, reply: sdk }
    x-beyond-reference: true
  - &failures
    "308": { $ref: "../components/responses.yaml#/WrongRegion" }
    "400": { $ref: "../components/responses.yaml#/BadRequest" }
    "401": { $ref: "../components/responses.yaml#/Unauthorized" }
    "403": { $ref: "../components/responses.yaml#/Forbidden" }
    "429": { $ref: "../components/responses.yaml#/TooManyRequests" }
    "500": { $ref: "../components/responses.yaml#/ServerError" }
    default: { $ref: "../components/responses.yaml#/OtherFailure" }

/mssp/queries/children/v1:
  get:
    <<: *read
    operationId: queryChildren
    summary: List the CIDs of child customers
    description: Lists the children of the customer that is logged in. getChildrenV2 gives their names.
    x-pagination: { $ref: "../components/paging.yaml#/ChildPaging" }
    parameters:
      - $ref: "../components/filters.yaml#/ChildFilter"
      - name: limit
        in: query
        description: The most CIDs to return.
        schema: { type: integer, minimum: 1, default: 10 }
        x-service-maximum: { value: 5000, x-evidence: sdk }
        example: 100
      - $ref: "../components/parameters.yaml#/Offset"
      - name: sort
        in: query
        description: The order of the children. By default, the one that was changed last comes first.
        schema: { type: string }
        x-sort-separator: "|"
        x-sort-fields: [last_modified_timestamp]
    responses:
      "200": { $ref: "../components/responses.yaml#/ChildIdResponse" }
      <<: *failures

/mssp/entities/children/GET/v2:
  post:
    <<: *read
    operationId: getChildrenV2
    summary: Get child customers
    description: Gives the name and status of each of these children. It uses POST but changes nothing.
    x-read-only: true
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../schemas/children.yaml#/ChildLookupRequest" }
          example: { ids: [1123456789abcdef0123456789abcdef] }
    responses:
      "200": { $ref: "../components/responses.yaml#/ChildResponse" }
      <<: *failures
