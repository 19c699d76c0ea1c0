openapi: 3.0.3
info:
  title: Sandbox control routes
  version: 0.6.0
  license: { name: MIT, url: https://opensource.org/license/mit }
  description: |
    These routes set up a scenario in the local sandbox, from any language. The real service does not have them.

    They need no token, so every POST must have the content type `application/json`. A request from a web page is refused
    unless the sandbox was started with `--cors` for that page's origin. Latency, faults and the rate limit do not apply to them.
servers:
  - url: http://127.0.0.1:4010
    description: The sandbox's default address.
security: []

x-shared:
  - &refusals
    "400": { $ref: "#/components/responses/BadInput" }
    "403": { $ref: "#/components/responses/FromWebPage" }
    "415": { $ref: "#/components/responses/NotJson" }
  - &done { "200": { description: Done. }, <<: *refusals }
  - &record { application/json: { schema: { type: object } } }
  - &list
    "200":
      description: The list.
      content: { application/json: { schema: { type: array, items: { type: object } } } }
    "403": { $ref: "#/components/responses/FromWebPage" }
  - &empty { content: { application/json: { schema: { type: object, additionalProperties: false } } } }
  - &text { type: string, minLength: 1 }
  - &cid { <<: *text, description: The customer that owns it. The default is the parent. }
  - &severity { type: string, enum: [Low, Medium, High, Critical] }
  - &findingSeverity { type: string, enum: [Low, Medium, High, Critical, Unknown, Negligible, Informational] }
  - &time { <<: *text, description: An ISO time. The default is now. }

paths:
  /_sandbox/reset:
    post:
      operationId: reset
      summary: Put the data, the logs and the faults back as they began
      description: Credentials and tokens stay valid.
      requestBody: *empty
      responses: *done
  /_sandbox/faults:
    post:
      operationId: failNext
      summary: Make the next calls of an operation fail
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/PlannedFault" } } }
      responses: *done
  /_sandbox/latency:
    post:
      operationId: setLatency
      summary: Set how long every reply takes
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Latency" } } }
      responses: *done
  /_sandbox/rate-limit:
    post:
      operationId: setRateLimit
      summary: Set a rate limit, or lift it with an empty object
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/RateLimit" } } }
      responses: *done
  /_sandbox/quirks:
    post:
      operationId: setQuirks
      summary: Turn these quirks on, and all others off
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Quirks" } } }
      responses: *done
  /_sandbox/revoke-tokens:
    post:
      operationId: revokeTokens
      summary: End every token that has been issued
      requestBody: *empty
      responses: *done
  /_sandbox/images:
    post:
      operationId: addImage
      summary: Add an image
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/NewImage" } } }
      responses: &added
        "201": { description: "The new record, as the API gives it.", content: *record }
        <<: *refusals
  /_sandbox/remove-image:
    post:
      operationId: removeImage
      summary: Remove an image
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/ImageToRemove" } } }
      responses: *done
  /_sandbox/users:
    post:
      operationId: addUser
      summary: Add a user, without an activation email
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/NewUser" } } }
      responses: *added
  /_sandbox/alerts:
    post:
      operationId: addAlert
      summary: Add an alert
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/NewAlert" } } }
      responses: *added
  /_sandbox/roles:
    post:
      operationId: addRole
      summary: Add a custom role
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/NewRole" } } }
      responses: *added
  /_sandbox/credentials:
    post:
      operationId: addCredentials
      summary: Make an API client
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/NewCredentials" } } }
      responses:
        "201": { description: Its `clientId` and `clientSecret`., content: *record }
        <<: *refusals
  /_sandbox/outbox:
    get:
      operationId: outbox
      summary: List what would have been emailed or reset, oldest first
      description: Each entry has `kind`, `to`, `uuid`, `cid` and `at`.
      responses: *list
  /_sandbox/requests:
    get:
      operationId: requests
      summary: List the latest requests to the API, oldest first
      description: Each entry has `operationId`, `method`, `path`, `query`, `body` and `status`.
      responses: *list
  /_sandbox/customers:
    get:
      operationId: customers
      summary: List the parent, a child, a child with single sign-on, and any that were added
      description: Each entry has `cid`, `name` and `singleSignOn`, and a child has `parentCid`.
      responses: *list
    post:
      operationId: addCustomer
      summary: Add a child of the parent
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/NewCustomer" } } }
      responses:
        "201": { description: "The new customer, with its `cid`.", content: *record }
        <<: *refusals

components:
  responses:
    BadInput: { description: "Nothing was changed. `errors[0].message` names the cause.", content: *record }
    FromWebPage: { description: The request came from a web page whose origin is not allowed., content: *record }
    NotJson: { description: The content type is not JSON., content: *record }
  schemas:
    PlannedFault:
      type: object
      additionalProperties: false
      required: [operationId]
      description: It needs a `status` or a `kind`.
      properties:
        operationId: { <<: *text, description: An operation of the API. }
        status:
          type: integer
          minimum: 400
          maximum: 599
          description: The reply's status. With `partial`, it is the code of the error in a successful reply.
        kind:
          type: string
          enum: [disconnect, hang, empty-page, partial]
          description: Drop the connection, never answer, answer with no records, or answer with half of them and an error.
        times: { type: integer, minimum: 1, default: 1, description: How many calls fail. }
        skip: { type: integer, minimum: 0, default: 0, description: How many calls succeed first. }
        afterApply: { type: boolean, default: false, description: Whether a write happens before its reply fails. }
    Latency:
      type: object
      additionalProperties: false
      required: [latencyMs]
      properties:
        latencyMs: { type: integer, minimum: 0 }
    RateLimit:
      type: object
      additionalProperties: false
      properties:
        limit: { type: integer, minimum: 0, description: The calls allowed in one window. }
        windowMs: { type: integer, minimum: 1, default: 60000 }
    Quirks:
      type: object
      additionalProperties: false
      properties:
        cappedTotal: { type: boolean, description: "A list's `total` stops at 10,000." }
        unstableTies: { type: boolean, description: Rows with equal sort values come in a new order on each request. }
        strictWindow: { type: boolean, description: "`offset + limit` must be below 10,000." }
    NewCredentials:
      type: object
      additionalProperties: false
      properties:
        cid: *cid
        scopes: { type: array, items: *text, description: The default is every scope. }
    NewImage:
      type: object
      additionalProperties: false
      required: [repository]
      properties:
        repository: *text
        tag: *text
        registry: *text
        cid: *cid
        image_id: *text
        image_digest: *text
        index_digest: { <<: *text, description: Images with the same one are the architectures of one index. }
        base_os: *text
        architecture: *text
        first_seen: *time
        base_image:
          type: object
          additionalProperties: false
          required: [repository]
          description: An image of the same customer. The new one inherits its packages, and it is registered as a base.
          properties: { repository: *text, tag: *text, registry: *text }
        packages: { type: array, items: { $ref: "#/components/schemas/NewPackage" } }
        detections:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [name, severity]
            properties: { name: *text, severity: *findingSeverity, type: *text }
        containers: { type: integer, minimum: 0, maximum: 10000, description: How many containers run the image. }
        failed_rules: { type: array, items: *text, description: "The IDs of image rules, such as `4.1`." }
        overrides:
          type: object
          additionalProperties: true
          description: >-
            Fields that replace those of its record in GetCombinedImages, to make an odd one. A null takes its field out.
    ImageToRemove:
      type: object
      additionalProperties: false
      required: [image_id]
      properties:
        image_id: *text
    NewPackage:
      type: object
      additionalProperties: false
      required: [name, version]
      properties:
        name: *text
        version: *text
        type: *text
        license: *text
        ai_related: { type: boolean }
        vulnerabilities:
          type: array
          items:
            type: object
            additionalProperties: false
            required: [cve_id, severity]
            properties:
              cve_id: *text
              severity: *findingSeverity
              fixed_in: *text
              zero_day: { type: boolean }
              cve_first_seen: { <<: *text, description: An ISO time. The default is the image's `first_seen`. }
              cvss_score:
                { description: "From 0 to 10, as a number or as text. By default it follows from the severity." }
    NewUser:
      type: object
      additionalProperties: false
      required: [uid]
      properties:
        uid: *text
        first_name: *text
        last_name: *text
        cid: *cid
        status: *text
        roles: { type: array, items: *text, description: The IDs of roles that the user holds directly. }
        grants: { type: array, items: { $ref: "#/components/schemas/NewGrant" } }
        last_login_at: { <<: *text, description: An ISO time. By default the user has never logged in. }
        factors: { type: array, items: *text, description: "The second factors, such as `TOTP`." }
    NewGrant:
      type: object
      additionalProperties: false
      required: [role_id]
      properties:
        role_id: *text
        cid: { <<: *text, description: Where the user holds the role. The default is the user's own customer. }
        grant_type:
          type: string
          enum: [direct, inherited]
          default: direct
          description: A user of the parent can inherit a role in a child.
        expires_at: { <<: *text, description: "When a temporary grant ends, as an ISO time." }
    NewCustomer:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: *text
    NewAlert:
      type: object
      additionalProperties: false
      required: [name, severity]
      properties:
        name: *text
        severity: *severity
        description: *text
        event: *text
        cid: *cid
        first_seen: { <<: *text, description: An ISO time. The default is `last_seen`. }
        last_seen: *time
        container_ids: { type: array, items: *text }
    NewRole:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: *text
        id: { <<: *text, description: The default is 32 random hex digits. }
        description: *text
        cid: *cid
