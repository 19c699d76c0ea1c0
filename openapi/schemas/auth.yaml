TokenRequest:
  type: object
  description: Client credentials. They may come in an HTTP Basic header instead.
  properties:
    client_id:
      type: string
      description: The API client's ID. Supply it at run time, never in source code.
    client_secret:
      type: string
      format: password
      description: The API client's secret. Supply it at run time, never in source code.
    member_cid:
      type: string
      x-format: cid
      description: A child customer to log in to, for credentials of its parent.
    grant_type:
      type: string
      enum: [client_credentials]
      x-evidence: sdk
      description: The OAuth 2 grant.

Token:
  type: object
  description: A bearer token. This reply has no envelope.
  required: [access_token]
  properties:
    access_token:
      type: string
      description: "The value for the header `Authorization: Bearer`."
      example: example-token
    expires_in:
      type: integer
      description: The seconds until the token expires.
      example: 1799
    token_type:
      type: string
      description: Always `bearer`.
      example: bearer

RevokeRequest:
  type: object
  description: The token to end.
  required: [token]
  properties:
    token:
      type: string
      format: password
      description: An access token of the same API client.
