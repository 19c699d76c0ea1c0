openapi: 3.0.3
info:
  title: Container Security and User Management API
  version: 0.6.0
  license: { name: MIT, url: https://opensource.org/license/mit }
  description: { $ref: description.md }
  # Many tools drop the description above, so generation repeats this line on every filter.
  x-filter-syntax: >-
    Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date
    is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is
    OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error.
servers:
  - url: https://{host}
    # Generators name a method after this description, so it must not change.
    description: The customer's region. A commercial region redirects to the right one, but never to GovCloud.
    x-evidence: sdk
    x-regions:
      us-1: &us1 api.crowdstrike.com
      us-2: &us2 api.us-2.crowdstrike.com
      us-3: &us3 api.us-3.crowdstrike.com
      eu-1: &eu1 api.eu-1.crowdstrike.com
      us-gov-1: &gov1 api.laggar.gcw.crowdstrike.com
      us-gov-2: &gov2 api.us-gov-2.crowdstrike.mil
    x-commercial-regions: [us-1, us-2, us-3, eu-1]
    x-anonymous-rate-limit: { value: 15, x-evidence: observed }
    variables:
      host:
        description: The region's host.
        default: *us1
        enum: [*us1, *us2, *us3, *eu1, *gov1, *gov2]
tags:
  - name: users
    x-displayName: Users
    description: Create, find, rename and delete users, and reset their credentials.
  - name: roles
    x-displayName: Roles
    description: List roles, and grant them to users or revoke them.
  - name: packages
    x-displayName: Packages
    description: Search and rank the software packages found in container images.
  - name: compliance
    x-displayName: Compliance
    x-alias: complianceAssessments
    description: >-
      Results against a compliance framework, by cluster, image, rule, severity or status. The group's old name,
      Compliance Assessments, remains available.
  - name: images
    x-displayName: Images
    description: The image inventory, its counts and summaries, and base images.
  - name: alerts
    x-displayName: Alerts
    description: Count and search alerts from running containers.
  - name: children
    x-displayName: Children
    x-needed-by: a parent of child customers
    description: >-
      List a parent's child customers. The API reference does not cover these two calls, and a customer with no children
      may be unable to give a key their scope.
  - name: auth
    x-displayName: Tokens
    description: Issue and revoke access tokens. The API reference does not cover these two calls.
paths:
  /user-management/aggregates/users/v1:
    $ref: paths/users.yaml#/~1user-management~1aggregates~1users~1v1
  /user-management/queries/users/v1:
    $ref: paths/users.yaml#/~1user-management~1queries~1users~1v1
  /user-management/entities/users/GET/v1:
    $ref: paths/users.yaml#/~1user-management~1entities~1users~1GET~1v1
  /user-management/entities/users/v1:
    $ref: paths/users.yaml#/~1user-management~1entities~1users~1v1
  /user-management/entities/user-actions/v1:
    $ref: paths/users.yaml#/~1user-management~1entities~1user-actions~1v1
  /users/entities/users/v1:
    $ref: paths/users.yaml#/~1users~1entities~1users~1v1
  /users/queries/emails-by-cid/v1:
    $ref: paths/users.yaml#/~1users~1queries~1emails-by-cid~1v1
  /users/queries/user-uuids-by-cid/v1:
    $ref: paths/users.yaml#/~1users~1queries~1user-uuids-by-cid~1v1
  /users/queries/user-uuids-by-email/v1:
    $ref: paths/users.yaml#/~1users~1queries~1user-uuids-by-email~1v1
  /user-management/combined/user-roles/v1:
    $ref: paths/roles.yaml#/~1user-management~1combined~1user-roles~1v1
  /user-management/combined/user-roles/v2:
    $ref: paths/roles.yaml#/~1user-management~1combined~1user-roles~1v2
  /user-management/queries/roles/v1:
    $ref: paths/roles.yaml#/~1user-management~1queries~1roles~1v1
  /user-management/entities/roles/v1:
    $ref: paths/roles.yaml#/~1user-management~1entities~1roles~1v1
  /user-management/entities/roles/GET/v2:
    $ref: paths/roles.yaml#/~1user-management~1entities~1roles~1GET~1v2
  /user-management/entities/user-role-actions/v1:
    $ref: paths/roles.yaml#/~1user-management~1entities~1user-role-actions~1v1
  /user-roles/entities/user-roles/v1:
    $ref: paths/roles.yaml#/~1user-roles~1entities~1user-roles~1v1
  /user-roles/queries/user-role-ids-by-cid/v1:
    $ref: paths/roles.yaml#/~1user-roles~1queries~1user-role-ids-by-cid~1v1
  /user-roles/queries/user-role-ids-by-user-uuid/v1:
    $ref: paths/roles.yaml#/~1user-roles~1queries~1user-role-ids-by-user-uuid~1v1
  /container-security/aggregates/packages/by-image-count/v1:
    $ref: paths/packages.yaml#/~1container-security~1aggregates~1packages~1by-image-count~1v1
  /container-security/aggregates/packages/count-by-zero-day/v1:
    $ref: paths/packages.yaml#/~1container-security~1aggregates~1packages~1count-by-zero-day~1v1
  /container-security/combined/packages/app-by-fixable-vulnerability-count/v1:
    $ref: paths/packages.yaml#/~1container-security~1combined~1packages~1app-by-fixable-vulnerability-count~1v1
  /container-security/combined/packages/by-vulnerability-count/v1:
    $ref: paths/packages.yaml#/~1container-security~1combined~1packages~1by-vulnerability-count~1v1
  /container-security/combined/packages/export/v1:
    $ref: paths/packages.yaml#/~1container-security~1combined~1packages~1export~1v1
  /container-security/combined/packages/v1:
    $ref: paths/packages.yaml#/~1container-security~1combined~1packages~1v1
  /container-security/combined/packages/v2:
    $ref: paths/packages.yaml#/~1container-security~1combined~1packages~1v2
  /container-compliance/aggregates/compliance-by-clusters/v2:
    $ref: paths/compliance.yaml#/~1container-compliance~1aggregates~1compliance-by-clusters~1v2
  /container-compliance/aggregates/compliance-by-images/v2:
    $ref: paths/compliance.yaml#/~1container-compliance~1aggregates~1compliance-by-images~1v2
  /container-compliance/aggregates/compliance-by-rules/v2:
    $ref: paths/compliance.yaml#/~1container-compliance~1aggregates~1compliance-by-rules~1v2
  /container-compliance/aggregates/failed-containers-by-rules/v2:
    $ref: paths/compliance.yaml#/~1container-compliance~1aggregates~1failed-containers-by-rules~1v2
  /container-compliance/aggregates/failed-containers-count-by-severity/v2:
    $ref: paths/compliance.yaml#/~1container-compliance~1aggregates~1failed-containers-count-by-severity~1v2
  /container-compliance/aggregates/failed-images-by-rules/v2:
    $ref: paths/compliance.yaml#/~1container-compliance~1aggregates~1failed-images-by-rules~1v2
  /container-compliance/aggregates/failed-images-count-by-severity/v2:
    $ref: paths/compliance.yaml#/~1container-compliance~1aggregates~1failed-images-count-by-severity~1v2
  /container-compliance/aggregates/failed-rules-by-clusters/v2:
    $ref: paths/compliance.yaml#/~1container-compliance~1aggregates~1failed-rules-by-clusters~1v2
  /container-compliance/aggregates/failed-rules-by-images/v2:
    $ref: paths/compliance.yaml#/~1container-compliance~1aggregates~1failed-rules-by-images~1v2
  /container-compliance/aggregates/failed-rules-count-by-severity/v2:
    $ref: paths/compliance.yaml#/~1container-compliance~1aggregates~1failed-rules-count-by-severity~1v2
  /container-compliance/aggregates/rules-by-status/v2:
    $ref: paths/compliance.yaml#/~1container-compliance~1aggregates~1rules-by-status~1v2
  /container-security/aggregates/images/assessment-history/v1:
    $ref: paths/images.yaml#/~1container-security~1aggregates~1images~1assessment-history~1v1
  /container-security/aggregates/images/count-by-os-distribution/v1:
    $ref: paths/images.yaml#/~1container-security~1aggregates~1images~1count-by-os-distribution~1v1
  /container-security/aggregates/images/count-by-state/v1:
    $ref: paths/images.yaml#/~1container-security~1aggregates~1images~1count-by-state~1v1
  /container-security/aggregates/images/count/v1:
    $ref: paths/images.yaml#/~1container-security~1aggregates~1images~1count~1v1
  /container-security/combined/image-assessment/images/v1:
    $ref: paths/images.yaml#/~1container-security~1combined~1image-assessment~1images~1v1
  /container-security/combined/images/by-vulnerability-count/v1:
    $ref: paths/images.yaml#/~1container-security~1combined~1images~1by-vulnerability-count~1v1
  /container-security/combined/images/detail/v1:
    $ref: paths/images.yaml#/~1container-security~1combined~1images~1detail~1v1
  /container-security/combined/images/export/v1:
    $ref: paths/images.yaml#/~1container-security~1combined~1images~1export~1v1
  /container-security/combined/images/issues-summary/v1:
    $ref: paths/images.yaml#/~1container-security~1combined~1images~1issues-summary~1v1
  /container-security/combined/images/vulnerabilities-summary/v1:
    $ref: paths/images.yaml#/~1container-security~1combined~1images~1vulnerabilities-summary~1v1
  /container-security/combined/base-images/v1:
    $ref: paths/images.yaml#/~1container-security~1combined~1base-images~1v1
  /container-security/entities/base-images/v1:
    $ref: paths/images.yaml#/~1container-security~1entities~1base-images~1v1
  /container-security/aggregates/container-alerts/count-by-severity/v1:
    $ref: paths/alerts.yaml#/~1container-security~1aggregates~1container-alerts~1count-by-severity~1v1
  /container-security/aggregates/container-alerts/count/v1:
    $ref: paths/alerts.yaml#/~1container-security~1aggregates~1container-alerts~1count~1v1
  /container-security/combined/container-alerts/v1:
    $ref: paths/alerts.yaml#/~1container-security~1combined~1container-alerts~1v1
  /mssp/queries/children/v1:
    $ref: paths/children.yaml#/~1mssp~1queries~1children~1v1
  /mssp/entities/children/GET/v2:
    $ref: paths/children.yaml#/~1mssp~1entities~1children~1GET~1v2
  /oauth2/token:
    $ref: paths/auth.yaml#/~1oauth2~1token
  /oauth2/revoke:
    $ref: paths/auth.yaml#/~1oauth2~1revoke
components:
  securitySchemes:
    oauth2:
      type: oauth2
      description: >-
        A bearer token for an API client. The reference names scopes for the image operations only, so the others list
        none. The token URL is that of us-1. Every other region has the same path on its own host.
      x-evidence: observed
      flows:
        clientCredentials:
          tokenUrl: https://api.crowdstrike.com/oauth2/token
          scopes:
            svc-container-image:read: "Falcon Container Image: Read"
            svc-container-image:write: "Falcon Container Image: Write"
    clientBasic:
      type: http
      scheme: basic
      description: The client ID as the user name, and the client secret as the password.
      x-evidence: sdk
