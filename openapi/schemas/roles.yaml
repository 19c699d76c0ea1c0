LegacyRole:
  type: object
  x-columns: [id, display_name, description]
  description: A role, as the older operation gives it.
  required: [id]
  properties: &role
    id: { $ref: "../components/fields.yaml#/RoleId" }
    display_name: { $ref: "../components/fields.yaml#/RoleName" }
    description: { $ref: "../components/fields.yaml#/RoleDescription" }
    cid: { $ref: "../components/fields.yaml#/Cid" }

Role:
  type: object
  x-columns: [id, display_name, description]
  description: A named set of permissions.
  required: [id]
  properties:
    <<: *role
    is_global:
      type: boolean
      description: Whether every customer has the role.
      example: true
    type:
      type: string
      description: Whether the role is built in or custom.
      example: default

Grant:
  type: object
  x-columns: [role_id, grant_type, cid]
  description: A role that a user holds in a customer, directly or through multi-tenant management.
  required: [role_id]
  properties: &grant
    role_id: { $ref: "../components/fields.yaml#/RoleId" }
    role_name: { $ref: "../components/fields.yaml#/RoleName" }
    uuid: { $ref: "../components/fields.yaml#/UserUuid" }
    cid:
      type: string
      description: The customer in which the user holds the role.
      example: 1123456789abcdef0123456789abcdef
    grant_type:
      type: string
      description: Whether the grant is direct or inherited.
      example: inherited
    parent_cid:
      type: string
      description: The managing customer, for an inherited grant.
      example: 0123456789abcdef0123456789abcdef
    cid_group_id:
      type: string
      description: The group of customers that an inherited grant covers.
      example: 9d41c07be2a5486f8b3e61d7a0c5f294
    cid_group_name:
      type: string
      description: The name of that group of customers.
      example: All children
    user_group_id:
      type: string
      description: The group of users that an inherited grant comes through.
      example: 4e8a2c60d1f74b93a5c7e09b3d6f1a82
    user_group_name:
      type: string
      description: The name of that group of users.
      example: Managed services

GrantV2:
  type: object
  x-columns: [role_id, grant_type, cid, expires_at]
  description: A role that a user holds in a customer, with the time at which it ends.
  required: [role_id]
  properties:
    <<: *grant
    expires_at:
      type: string
      format: date-time
      description: When a temporary grant ends.
      example: "2026-06-01T12:00:00Z"
    user_type:
      type: string
      description: The kind of account that holds the role.
      example: standard

RoleLookupRequest:
  type: object
  description: The roles to look up.
  additionalProperties: false
  required: [ids]
  properties:
    ids: { $ref: "../components/fields.yaml#/RoleIdList" }

RoleActionRequest:
  type: object
  description: Roles to grant or revoke for one user in one customer.
  additionalProperties: false
  required: [action, cid, role_ids, uuid]
  properties:
    action:
      type: string
      enum: [grant, revoke]
      description: Whether to give the roles or take them away.
    cid:
      type: string
      x-identifies: customer
      x-format: cid
      x-not-blank: true
      description: The customer in which the user gets or loses the roles, as 32 lower-case hex digits.
    role_ids: { $ref: "../components/fields.yaml#/RoleIdList" }
    uuid: { $ref: "../components/fields.yaml#/TargetUserUuid" }
    expires_at:
      type: string
      format: date-time
      x-evidence: sdk
      description: >-
        When a temporary grant ends, as an RFC 3339 time with its zone. Without it, the grant lasts.

GrantRolesRequest:
  type: object
  description: The roles to give.
  additionalProperties: false
  required: [roleIds]
  properties:
    roleIds: { $ref: "../components/fields.yaml#/RoleIdList" }
