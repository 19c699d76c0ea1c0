# x-shared holds what this file's operations have in common. They take it in with YAML's merge key, <<.
x-shared:
  - &read
    tags: [roles]
    security: [{ oauth2: [] }]
    x-console-scope: "User management: Read"
    x-evidence: { method: sdk, reply: sdk }
  - &write
    <<: *read
    x-console-scope: "User management: Write"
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

/user-management/combined/user-roles/v1:
  get:
    <<: *read
    operationId: combinedUserRolesV1
    summary: List a user's grants
    x-superseded-by: CombinedUserRolesV2
    description: >-
      Lists the roles that a user holds in one customer, directly or through multi-tenant management. Pass the user's
      own `cid`, and ask again for each child: without it, you see only the roles in your own customer. A new grant can
      take more than 30 seconds to show. The vendor has deprecated this in favour of CombinedUserRolesV2.
    x-evidence: { method: sdk, reply: observed }
    x-pagination: { $ref: "../components/paging.yaml#/GrantPaging" }
    parameters: &grantParameters
      - $ref: "../components/parameters.yaml#/UserUuidParameter"
      - $ref: "../components/parameters.yaml#/CidParameter"
      - name: direct_only
        in: query
        description: Whether to leave out grants that come through multi-tenant management. Temporary ones stay (`sdk`).
        schema: { type: boolean }
      - $ref: "../components/filters.yaml#/GrantFilter"
      - name: limit
        in: query
        description: The most grants to return.
        schema: { type: integer, minimum: 0, maximum: 500, default: 100 }
      - $ref: "../components/parameters.yaml#/ZeroBasedOffset"
      - name: sort
        in: query
        description: The order of the grants.
        schema: { type: string, default: role_name|asc }
        x-default-evidence: sdk
        example: role_name|asc
        x-sort-separator: "|"
        x-sort-fields: [cid, expires_at, role_name, type, user_uuid]
        x-sort-evidence: { user_uuid: sdk }
    responses:
      "200": { $ref: "../components/responses.yaml#/GrantResponse" }
      <<: *inputFailures

/user-management/combined/user-roles/v2:
  get:
    <<: *read
    operationId: CombinedUserRolesV2
    summary: List a user's grants, with their expiry
    description: >-
      Lists the roles that a user holds in one customer, directly or through multi-tenant management, and says when each
      temporary one ends. Pass the user's own `cid`, and ask again for each child: without it, you see only the roles in
      your own customer.
    x-beyond-reference: true
    x-pagination: { $ref: "../components/paging.yaml#/GrantPaging" }
    parameters: *grantParameters
    responses:
      "200": { $ref: "../components/responses.yaml#/GrantV2Response" }
      <<: *inputFailures

/user-management/queries/roles/v1:
  get:
    <<: *read
    operationId: queriesRolesV1
    x-whole-list: true
    summary: List the role IDs that can be granted
    description: >-
      Lists the roles that are available in a customer, or that could be granted to one user there. For the roles that
      a user holds, use CombinedUserRolesV2.
    parameters:
      - name: action
        in: query
        description: The action that the roles are wanted for.
        schema: { type: string, default: grant }
      - $ref: "../components/parameters.yaml#/CidParameter"
      - name: user_uuid
        in: query
        description: The user who would get the roles. Empty or omitted lists all of the customer's roles.
        schema: { type: string, x-format: id, x-identifies: user }
    responses:
      "200": { $ref: "../components/responses.yaml#/RoleIdResponse" }
      <<: *inputFailures

/user-management/entities/roles/v1:
  get:
    <<: *read
    operationId: entitiesRolesV1
    x-superseded-by: entitiesRolesGETV2
    summary: Get roles
    description: >-
      Describes roles of the current customer or of one that it manages. The vendor has deprecated this in favour of
      entitiesRolesGETV2.
    parameters:
      - $ref: "../components/parameters.yaml#/RoleIdsParameter"
      - $ref: "../components/parameters.yaml#/CidParameter"
    responses:
      "200": { $ref: "../components/responses.yaml#/RoleResponse" }
      "404": { $ref: "../components/responses.yaml#/NotFound" }
      <<: *inputFailures

/user-management/entities/roles/GET/v2:
  post:
    <<: *read
    operationId: entitiesRolesGETV2
    summary: Get many roles
    description: >-
      Describes roles of the current customer or of one that it manages, and takes their IDs in the body. It uses POST
      but changes nothing.
    x-beyond-reference: true
    x-read-only: true
    x-batch-size: { value: 5000, x-evidence: sdk }
    parameters:
      - $ref: "../components/parameters.yaml#/CidParameter"
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../schemas/roles.yaml#/RoleLookupRequest" }
          example: { ids: [dashboard_admin] }
    responses:
      "200": { $ref: "../components/responses.yaml#/RoleResponse" }
      "404": { $ref: "../components/responses.yaml#/NotFound" }
      <<: *inputFailures

/user-management/entities/user-role-actions/v1:
  post:
    <<: *write
    operationId: userRolesActionV1
    summary: Grant or revoke roles
    description: >-
      Gives a user roles in a customer, or takes them away. A change is all or nothing. A custom role goes only to users
      of the customer that owns it (`observed`).
    x-limits: >-
      The vendor sends at most 100 roles in one change (`sdk`). A temporary grant may have to last from an hour to seven
      days (`assumed`).
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../schemas/roles.yaml#/RoleActionRequest" }
          example:
            action: grant
            cid: 0123456789abcdef0123456789abcdef
            uuid: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
            role_ids: [dashboard_admin]
    responses:
      "200": { $ref: "../components/responses.yaml#/EmptyResponse" }
      <<: *inputFailures

/user-roles/entities/user-roles/v1:
  get:
    <<: *read
    operationId: GetRoles
    x-superseded-by: entitiesRolesV1
    summary: Get roles (older)
    description: Describes roles of the current customer. The newer operation is entitiesRolesV1.
    parameters:
      - $ref: "../components/parameters.yaml#/RoleIdsParameter"
    responses:
      "200": { $ref: "../components/responses.yaml#/LegacyRoleResponse" }
      "404": { $ref: "../components/responses.yaml#/NotFound" }
      <<: *inputFailures
  post:
    <<: *write
    operationId: GrantUserRoleIds
    x-superseded-by: userRolesActionV1
    summary: Grant roles (older)
    description: Gives a user roles in the current customer. The newer operation is userRolesActionV1.
    parameters:
      - $ref: "../components/parameters.yaml#/UserUuidParameter"
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../schemas/roles.yaml#/GrantRolesRequest" }
          example: { roleIds: [dashboard_admin] }
    responses:
      "200": { $ref: "../components/responses.yaml#/RoleIdResponse" }
      <<: *inputFailures
  delete:
    <<: *write
    operationId: RevokeUserRoleIds
    x-superseded-by: userRolesActionV1
    summary: Revoke roles (older)
    description: Takes roles in the current customer away from a user. The newer operation is userRolesActionV1.
    parameters:
      - $ref: "../components/parameters.yaml#/UserUuidParameter"
      - $ref: "../components/parameters.yaml#/RoleIdsParameter"
    responses:
      "200": { $ref: "../components/responses.yaml#/RoleIdResponse" }
      <<: *inputFailures

/user-roles/queries/user-role-ids-by-cid/v1:
  get:
    <<: *read
    operationId: GetAvailableRoleIds
    x-whole-list: true
    x-superseded-by: queriesRolesV1
    summary: List role IDs (older)
    description: Lists the roles that are available in the current customer. The newer operation is queriesRolesV1.
    responses:
      "200": { $ref: "../components/responses.yaml#/RoleIdResponse" }
      "404": { $ref: "../components/responses.yaml#/NotFound" }
      <<: *failures

/user-roles/queries/user-role-ids-by-user-uuid/v1:
  get:
    <<: *read
    operationId: GetUserRoleIds
    x-whole-list: true
    x-superseded-by: combinedUserRolesV1
    summary: List a user's role IDs (older)
    description: >-
      Lists the roles that a user holds in the current customer. The newer operation is combinedUserRolesV1.
    parameters:
      - $ref: "../components/parameters.yaml#/UserUuidParameter"
    responses:
      "200": { $ref: "../components/responses.yaml#/RoleIdResponse" }
      <<: *inputFailures
