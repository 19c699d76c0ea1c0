# x-shared holds what this file's operations have in common. They take it in with YAML's merge key, <<.
x-shared:
  - &read
    tags: [users]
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

/user-management/aggregates/users/v1:
  post:
    <<: *read
    operationId: aggregateUsersV1
    summary: Aggregate users
    description: Counts and groups users. It uses POST but changes nothing.
    x-read-only: true
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: array
            description: The aggregations to run.
            minItems: 1
            items: { $ref: "../schemas/aggregates.yaml#/AggregateQuery" }
            x-max-nested: { property: sub_aggregates, count: 3 }
          example:
            - { name: by_status, type: terms, field: status }
            - { name: by_year, type: date_histogram, field: created_at, interval: year }
    responses:
      "200": { $ref: "../components/responses.yaml#/AggregateResultResponse" }
      <<: *inputFailures

/user-management/queries/users/v1:
  get:
    <<: *read
    operationId: queryUserV1
    summary: Search for user IDs
    description: >-
      Finds the IDs of the users who match a filter. retrieveUsersGETV1 gives their records. A parent's list can include
      its children's users, so keep each record's `cid` for any call about that user's roles.
    x-evidence: &observed { method: sdk, reply: observed }
    x-pagination: { $ref: "../components/paging.yaml#/UserPaging" }
    parameters:
      - $ref: "../components/filters.yaml#/UserFilter"
      - name: limit
        in: query
        description: >-
          The most IDs to return. Left out, it gives 100. The API reference calls the default 0, which seems to stand
          for "not set": the vendor's SDKs allow nothing below 1.
        schema: { type: integer, minimum: 0, maximum: 500, default: 0 }
        example: 10
      - $ref: "../components/parameters.yaml#/ZeroBasedOffset"
      - name: sort
        in: query
        description: The order of the users.
        schema: { type: string, default: uid|asc }
        x-default-evidence: sdk
        example: last_name|asc
        x-sort-separator: "|"
        x-sort-fields:
          [
            cid_name,
            created_at,
            first_name,
            has_temporary_roles,
            last_login_at,
            last_name,
            name,
            status,
            temporarily_assigned_cids,
            uid,
          ]
        x-sort-evidence:
          { cid_name: sdk, created_at: sdk, last_login_at: sdk, status: sdk, temporarily_assigned_cids: sdk }
    responses:
      "200": { $ref: "../components/responses.yaml#/UserIdResponse" }
      <<: *inputFailures

/user-management/entities/users/GET/v1:
  post:
    <<: *read
    operationId: retrieveUsersGETV1
    summary: Get users
    description: >-
      Gives the name, username and customer of each user, in no fixed order. It uses POST but changes nothing.
    x-evidence: *observed
    x-read-only: true
    x-batch-size: { value: 5000, x-evidence: sdk }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../schemas/users.yaml#/UserLookupRequest" }
          example: { ids: [7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01] }
    responses:
      "200": { $ref: "../components/responses.yaml#/UserResponse" }
      <<: *inputFailures

/user-management/entities/users/v1:
  post:
    <<: *write
    operationId: createUserV1
    summary: Create a user
    description: >-
      Creates a user in the current customer or in one that it manages. The user has no roles until userRolesActionV1
      grants some.
    parameters:
      - name: validate_only
        in: query
        x-evidence: sdk
        description: Whether to check the request without creating the user.
        schema: { type: boolean }
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../schemas/users.yaml#/CreateUserRequest" }
          example: { uid: noor.field@example.com, first_name: Noor, last_name: Field }
    responses:
      "201": { $ref: "../components/responses.yaml#/UserResponse" }
      "409": { $ref: "../components/responses.yaml#/Conflict" }
      <<: *inputFailures
  patch:
    <<: *write
    operationId: updateUserV1
    summary: Rename a user
    description: Changes the first and last name of a user in the current customer or in one that it manages.
    parameters:
      - $ref: "../components/parameters.yaml#/UserUuidParameter"
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../schemas/users.yaml#/UpdateUserRequest" }
          example: { first_name: Avery, last_name: O'Neil }
    responses:
      "200": { $ref: "../components/responses.yaml#/UserResponse" }
      <<: *inputFailures
  delete:
    <<: *write
    operationId: deleteUserV1
    summary: Delete a user
    description: Deletes a user of the current customer or of one that it manages. This cannot be undone.
    parameters:
      - name: user_uuid
        in: query
        required: true
        description: The user to delete.
        schema: { $ref: "../components/fields.yaml#/TargetUserUuid" }
        example: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f02
    responses:
      "200": { $ref: "../components/responses.yaml#/EmptyResponse" }
      <<: *inputFailures

/user-management/entities/user-actions/v1:
  post:
    <<: *write
    operationId: userActionV1
    summary: Reset passwords or second factors
    description: Resets the password or the two-factor authentication of each listed user.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../schemas/users.yaml#/UserActionRequest" }
          example:
            action: { action_name: reset_password }
            ids: [7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01]
    responses:
      "200": { $ref: "../components/responses.yaml#/EmptyResponse" }
      <<: *inputFailures

/users/entities/users/v1:
  get:
    <<: *read
    operationId: RetrieveUser
    x-superseded-by: retrieveUsersGETV1
    summary: Get users (older)
    description: Gives users of the current customer by ID. The newer operation is retrieveUsersGETV1.
    parameters:
      - name: ids
        in: query
        required: true
        description: The users' IDs. Repeat the key, or join them with commas.
        schema: { $ref: "../components/fields.yaml#/UserIdList" }
    responses:
      "200": { $ref: "../components/responses.yaml#/LegacyUserResponse" }
      "404": { $ref: "../components/responses.yaml#/NotFound" }
      <<: *inputFailures
  post:
    <<: *write
    operationId: CreateUser
    x-superseded-by: createUserV1
    summary: Create a user (older)
    description: >-
      Creates a user in the current customer. GrantUserRoleIds then gives the user roles. The newer operation is
      createUserV1.
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../schemas/users.yaml#/CreateLegacyUserRequest" }
          example: { uid: remy.brook@example.com, firstName: Remy, lastName: Brook }
    responses:
      "201": { $ref: "../components/responses.yaml#/LegacyUserResponse" }
      "409": { $ref: "../components/responses.yaml#/Conflict" }
      <<: *inputFailures
  patch:
    <<: *write
    operationId: UpdateUser
    x-superseded-by: updateUserV1
    summary: Rename a user (older)
    description: >-
      Changes the first or last name of a user of the current customer. The newer operation is updateUserV1.
    parameters:
      - $ref: "../components/parameters.yaml#/UserUuidParameter"
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "../schemas/users.yaml#/UpdateLegacyUserRequest" }
          example: { firstName: Avery, lastName: Stone }
    responses:
      "200": { $ref: "../components/responses.yaml#/LegacyUserResponse" }
      "404": { $ref: "../components/responses.yaml#/NotFound" }
      <<: *inputFailures
  delete:
    <<: *write
    operationId: DeleteUser
    x-superseded-by: deleteUserV1
    summary: Delete a user (older)
    description: >-
      Deletes a user of the current customer. This cannot be undone. The newer operation is deleteUserV1.
    parameters:
      - name: user_uuid
        in: query
        required: true
        description: The user to delete.
        schema: { $ref: "../components/fields.yaml#/TargetUserUuid" }
        example: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f03
    responses:
      "200": { $ref: "../components/responses.yaml#/EmptyResponse" }
      "404": { $ref: "../components/responses.yaml#/NotFound" }
      <<: *inputFailures

/users/queries/emails-by-cid/v1:
  get:
    <<: *read
    operationId: RetrieveEmailsByCID
    x-whole-list: true
    x-superseded-by: queryUserV1
    summary: List usernames (older)
    description: >-
      Lists the username of every user of the current customer. The newer way is queryUserV1, then retrieveUsersGETV1.
    responses:
      "200": { $ref: "../components/responses.yaml#/UsernameResponse" }
      <<: *inputFailures

/users/queries/user-uuids-by-cid/v1:
  get:
    <<: *read
    operationId: RetrieveUserUUIDsByCID
    x-whole-list: true
    x-superseded-by: queryUserV1
    summary: List user IDs (older)
    description: Lists the ID of every user of the current customer. The newer operation is queryUserV1.
    responses:
      "200": { $ref: "../components/responses.yaml#/UserIdResponse" }
      <<: *inputFailures

/users/queries/user-uuids-by-email/v1:
  get:
    <<: *read
    operationId: RetrieveUserUUID
    x-superseded-by: queryUserV1
    summary: Find user IDs by username (older)
    description: >-
      Gives the ID that belongs to each username. The newer operation is queryUserV1, with a filter on `uid`.
    parameters:
      - name: uid
        in: query
        required: true
        description: The usernames. Repeat the key, or join them with commas.
        schema:
          type: array
          minItems: 1
          x-format: id-list
          items: { $ref: "../components/fields.yaml#/Username" }
    responses:
      "200": { $ref: "../components/responses.yaml#/UserIdResponse" }
      "404": { $ref: "../components/responses.yaml#/NotFound" }
      <<: *inputFailures
