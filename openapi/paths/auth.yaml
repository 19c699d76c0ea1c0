# x-shared holds what this file's operations have in common. They take it in with YAML's merge key, <<.
x-shared:
  - &failures
    "308": { $ref: "../components/responses.yaml#/WrongRegion" }
    "400": { $ref: "../components/responses.yaml#/BadRequest" }
    "401": { $ref: "../components/responses.yaml#/Unauthorized" }
    "403": { $ref: "../components/responses.yaml#/Forbidden" }
    "429": { $ref: "../components/responses.yaml#/TooManyRequests" }
    "500": { $ref: "../components/responses.yaml#/ServerError" }
    default: { $ref: "../components/responses.yaml#/OtherFailure" }

/oauth2/token:
  post:
    operationId: oauth2AccessToken
    tags: [auth]
    summary: Get an access token
    description: >-
      Exchanges client credentials for a bearer token that lasts about half an hour. Success is 201. A refusal comes
      in the ordinary envelope, not in OAuth's `error` field. The ID and the secret go in the form, or in an HTTP Basic
      header.
    x-limits: 300 calls a minute from one address (`observed`).
    security: []
    x-evidence: { method: observed, reply: observed }
    requestBody:
      required: true
      content:
        application/x-www-form-urlencoded:
          schema: { $ref: "../schemas/auth.yaml#/TokenRequest" }
          example:
            client_id: <CLIENT_ID>
            client_secret: <CLIENT_SECRET>
            grant_type: client_credentials
    responses:
      "201": { $ref: "../components/responses.yaml#/TokenResponse" }
      <<: *failures

/oauth2/revoke:
  post:
    operationId: oauth2RevokeToken
    tags: [auth]
    summary: Revoke an access token
    description: Ends a token before it expires. The client credentials go in an HTTP Basic header.
    security: [{ clientBasic: [] }]
    x-evidence: { method: sdk, reply: sdk }
    requestBody:
      required: true
      content:
        application/x-www-form-urlencoded:
          schema: { $ref: "../schemas/auth.yaml#/RevokeRequest" }
          example: { token: example-token }
    responses:
      "200": { $ref: "../components/responses.yaml#/EmptyResponse" }
      <<: *failures
