User:
  type: object
  x-columns: [uid, status, uuid]
  description: A user, as the multi-tenant operations give it. Empty fields are left out.
  required: [uuid]
  properties:
    uuid: { $ref: "../components/fields.yaml#/UserUuid" }
    cid: { $ref: "../components/fields.yaml#/Cid" }
    uid: { $ref: "../components/fields.yaml#/Username" }
    first_name: { $ref: "../components/fields.yaml#/FirstName" }
    last_name: { $ref: "../components/fields.yaml#/LastName" }
    status: { $ref: "../components/fields.yaml#/UserStatus" }
    user_type:
      type: string
      description: The kind of account.
      example: standard
    factors:
      type: array
      nullable: true
      description: The second factors that the user has enrolled.
      items: { type: string, example: TOTP }
    created_at:
      type: string
      format: date-time
      description: When the user was created.
      example: "2025-06-19T11:59:07Z"
    updated_at:
      type: string
      format: date-time
      description: When the user last changed.
      example: "2026-01-08T08:30:00Z"
    last_login_at:
      type: string
      format: date-time
      description: When the user last logged in.
      example: "2026-04-10T07:12:45Z"
    access_granted_at:
      type: string
      format: date-time
      description: When the user was given access.
      example: "2025-06-19T12:04:00Z"

LegacyUser:
  type: object
  x-columns: [uid, status, uuid]
  description: A user, as the older operations give it.
  required: [uuid]
  properties:
    uuid: { $ref: "../components/fields.yaml#/UserUuid" }
    customer: { $ref: "../components/fields.yaml#/Cid" }
    uid: { $ref: "../components/fields.yaml#/Username" }
    firstName: { $ref: "../components/fields.yaml#/FirstName" }
    lastName: { $ref: "../components/fields.yaml#/LastName" }
    status: { $ref: "../components/fields.yaml#/UserStatus" }

CreateLegacyUserRequest:
  type: object
  description: A new user of the current customer.
  additionalProperties: false
  required: [uid]
  properties: &newUser
    uid:
      type: string
      minLength: 1
      x-format: id
      description: >-
        The user's email address, which becomes the username. With single sign-on, it must match the identity
        provider's exactly, and its domain must be on the customer's allowlist (`sdk`).
    firstName: { $ref: "../components/fields.yaml#/FirstName" }
    lastName: { $ref: "../components/fields.yaml#/LastName" }
    password:
      type: string
      format: password
      description: >-
        Best left out: the user then gets an activation email and chooses a password. A customer with single sign-on
        ignores it and sends no such email. The service can answer a weak password with a 500.

CreateUserRequest:
  type: object
  description: A new user of any customer that the caller manages.
  additionalProperties: false
  required: [uid]
  properties:
    <<: [*newUser]
    firstName: &firstName
      type: string
      x-copy-to: first_name
      description: The given name, under the API reference's key.
    lastName: &lastName
      type: string
      x-copy-to: last_name
      description: The family name, under the API reference's key.
    first_name: &first_name
      type: string
      x-evidence: sdk
      description: The given name, under the key that the vendor's SDKs send.
    last_name: &last_name
      type: string
      x-evidence: sdk
      description: The family name, under the key that the vendor's SDKs send.
    cid:
      type: string
      x-format: cid
      x-not-blank: true
      x-evidence: sdk
      description: The user's home customer. Left out, it is the current one.

UpdateLegacyUserRequest:
  type: object
  description: A user's new names. Nothing else about a user can change.
  additionalProperties: false
  minProperties: 1
  properties:
    firstName: { $ref: "../components/fields.yaml#/FirstName" }
    lastName: { $ref: "../components/fields.yaml#/LastName" }

UpdateUserRequest:
  type: object
  description: A user's new names. Give both, as the vendor's SDKs require.
  additionalProperties: false
  minProperties: 1
  properties:
    firstName: *firstName
    lastName: *lastName
    first_name: *first_name
    last_name: *last_name

UserLookupRequest:
  type: object
  description: The users to look up.
  additionalProperties: false
  required: [ids]
  properties:
    ids: { $ref: "../components/fields.yaml#/UserIdList" }

UserActionRequest:
  type: object
  description: One action and the users to apply it to.
  additionalProperties: false
  required: [action, ids]
  properties:
    action: { $ref: "#/UserAction" }
    ids: { $ref: "../components/fields.yaml#/UserIdList" }

UserAction:
  type: object
  description: What to do to each user.
  additionalProperties: false
  required: [action_name]
  properties:
    action_name:
      type: string
      enum: [reset_2fa, reset_password]
      description: Whether to reset the second factor or the password.
    action_value:
      type: string
      description: An argument for the action. No use of it is documented.
