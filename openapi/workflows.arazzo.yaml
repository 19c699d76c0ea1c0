arazzo: 1.0.1
info:
  title: Jobs of several steps in the Container Security and User Management API
  version: 0.6.0
  description: >-
    Each job logs in by itself. A 2xx reply can carry errors, so each step checks for those as well as for its status.
    A runner calls the first server of the spec, which is the live us-1 region, unless you give it another. These
    workflows have been run only against the sandbox.
sourceDescriptions:
  - { name: api, type: openapi, url: ./openapi.yaml }

workflows:
  - workflowId: onboardUser
    summary: Bring a user on, with roles
    description: The user gets an activation email. The roles are looked up first, so that a wrong ID creates nobody.
    inputs:
      type: object
      required: [clientId, clientSecret, email, firstName, lastName, roleIds]
      properties:
        <<: &credentials
          clientId: { type: string }
          clientSecret: { type: string, format: password }
        email: &email
          type: string
          description: The user's address, as the service writes it.
          pattern: '^[^"\\*]+$'
        firstName: { type: string }
        lastName: { type: string }
        roleIds: { type: array, minItems: 1, items: { type: string } }
    steps:
      - &logIn
        stepId: logIn
        operationId: $sourceDescriptions.api.oauth2AccessToken
        requestBody:
          contentType: application/x-www-form-urlencoded
          payload: { client_id: $inputs.clientId, client_secret: $inputs.clientSecret }
        successCriteria:
          - condition: $statusCode == 201
        outputs:
          token: $response.body#/access_token
      - stepId: checkRoles
        operationId: $sourceDescriptions.api.entitiesRolesGETV2
        parameters:
          - &bearer { name: Authorization, in: header, value: "Bearer {$steps.logIn.outputs.token}" }
        requestBody:
          contentType: application/json
          payload: { ids: $inputs.roleIds }
        successCriteria: &succeeds
          - &ok { condition: $statusCode == 200 }
          # In RFC 9535, `@` is each child of the body, and in Redocly it is the body. These filters hold under both.
          - &noErrors { context: $response.body, type: jsonpath, condition: "$[?!@.errors[0] && !$.errors[0]]" }
      - stepId: createUser
        operationId: $sourceDescriptions.api.createUserV1
        parameters: [*bearer]
        requestBody:
          contentType: application/json
          payload: { uid: $inputs.email, first_name: $inputs.firstName, last_name: $inputs.lastName }
        successCriteria:
          - condition: $statusCode == 201
          - *noErrors
        outputs:
          uuid: $response.body#/resources/0/uuid
          cid: $response.body#/resources/0/cid
      - stepId: grantRoles
        operationId: $sourceDescriptions.api.userRolesActionV1
        parameters: [*bearer]
        requestBody:
          contentType: application/json
          payload:
            action: grant
            cid: $steps.createUser.outputs.cid
            uuid: $steps.createUser.outputs.uuid
            role_ids: $inputs.roleIds
        successCriteria: *succeeds
    outputs:
      uuid: $steps.createUser.outputs.uuid

  - workflowId: offboardUser
    summary: Take a user off
    description: Deletes the user, which cannot be undone. It stops unless exactly one user has this very address.
    inputs: &oneUser
      type: object
      required: [clientId, clientSecret, email]
      properties:
        <<: *credentials
        email: *email
    steps:
      - *logIn
      - &findUser
        stepId: findUser
        description: The address stands in double quotes, because it can hold an apostrophe.
        operationId: $sourceDescriptions.api.queryUserV1
        parameters:
          - *bearer
          - { name: filter, in: query, value: 'uid:"{$inputs.email}"' }
        successCriteria:
          - *ok
          - *noErrors
          - {
              context: $response.body,
              type: jsonpath,
              condition: "$[?count(@.resources[*]) == 1 || count($.resources[*]) == 1]",
            }
        outputs:
          uuid: $response.body#/resources/0
      - &confirmUser
        stepId: confirmUser
        description: A filter can match loosely, so the record itself must have the address.
        operationId: $sourceDescriptions.api.retrieveUsersGETV1
        parameters: [*bearer]
        requestBody:
          contentType: application/json
          payload: { ids: [$steps.findUser.outputs.uuid] }
        successCriteria:
          - *ok
          - *noErrors
          - condition: $response.body#/resources/0/uid == $inputs.email
      - stepId: deleteUser
        operationId: $sourceDescriptions.api.deleteUserV1
        parameters:
          - *bearer
          - { name: user_uuid, in: query, value: $steps.findUser.outputs.uuid }
        successCriteria: *succeeds
    outputs:
      uuid: $steps.findUser.outputs.uuid

  - workflowId: resetCredentials
    summary: Reset a user's password and second factor
    inputs: *oneUser
    steps:
      - *logIn
      - *findUser
      - *confirmUser
      - stepId: resetPassword
        operationId: $sourceDescriptions.api.userActionV1
        parameters: [*bearer]
        requestBody:
          contentType: application/json
          payload: { action: { action_name: reset_password }, ids: [$steps.findUser.outputs.uuid] }
        successCriteria: *succeeds
      - stepId: resetSecondFactor
        operationId: $sourceDescriptions.api.userActionV1
        parameters: [*bearer]
        requestBody:
          contentType: application/json
          payload: { action: { action_name: reset_2fa }, ids: [$steps.findUser.outputs.uuid] }
        successCriteria: *succeeds

  - workflowId: investigateCve
    summary: Go from a CVE to its images and their summaries
    description: >-
      Lists up to 100 affected images from `offset` on, and summarises the first of them. Arazzo has no loop over a
      list, so run it with each offset below `total` for the other summaries. If there is no image to summarise,
      it fails at the search.
    inputs:
      type: object
      required: [clientId, clientSecret, cve, offset]
      properties:
        <<: *credentials
        cve: { type: string, pattern: "^CVE-[0-9]{4}-[0-9]+$" }
        offset: { type: integer, minimum: 0, description: Start with 0. }
    steps:
      - *logIn
      - stepId: findImages
        operationId: $sourceDescriptions.api.GetCombinedImages
        parameters:
          - *bearer
          - { name: filter, in: query, value: "cve_id:'{$inputs.cve}'" }
          - { name: sort, in: query, value: first_seen.asc }
          - { name: limit, in: query, value: 100 }
          - { name: offset, in: query, value: $inputs.offset }
        successCriteria:
          - *ok
          - *noErrors
          - &findsOne { context: $response.body, type: jsonpath, condition: "$.resources[0]" }
        outputs:
          total: $response.body#/meta/pagination/total
          images: $response.body#/resources
      - stepId: summariseVulnerabilities
        operationId: $sourceDescriptions.api.CombinedImageVulnerabilitySummary
        parameters: &firstImage
          - *bearer
          - { name: cid, in: query, value: $steps.findImages.outputs.images#/0/cid }
          - { name: registry, in: query, value: $steps.findImages.outputs.images#/0/registry }
          - { name: repository, in: query, value: $steps.findImages.outputs.images#/0/repository }
          - { name: tag, in: query, value: $steps.findImages.outputs.images#/0/tag }
          - { name: image_digest, in: query, value: $steps.findImages.outputs.images#/0/image_digest }
        successCriteria: *succeeds
        outputs:
          summary: $response.body#/resources/0
      - stepId: summariseIssues
        operationId: $sourceDescriptions.api.CombinedImageIssuesSummary
        parameters: *firstImage
        successCriteria: *succeeds
        outputs:
          summary: $response.body#/resources/0
    outputs:
      total: $steps.findImages.outputs.total
      images: $steps.findImages.outputs.images
      vulnerabilities: $steps.summariseVulnerabilities.outputs.summary
      issues: $steps.summariseIssues.outputs.summary

  - workflowId: registerAndRemoveBaseImage
    summary: Register a base image, and remove it again
    description: To keep the registration, leave out the last step.
    inputs:
      type: object
      required: [clientId, clientSecret, registry, repository, tag]
      properties:
        <<: *credentials
        registry: { type: string }
        repository: { type: string, pattern: "^[a-z0-9._/-]+$" }
        tag: { type: string, pattern: "^[A-Za-z0-9._-]+$" }
    steps:
      - *logIn
      - stepId: register
        operationId: $sourceDescriptions.api.CreateBaseImagesEntities
        parameters: [*bearer]
        requestBody:
          contentType: application/json
          payload:
            base_images: [{ registry: $inputs.registry, repository: $inputs.repository, tag: $inputs.tag }]
        successCriteria: *succeeds
        outputs:
          uuid: $response.body#/resources/0/uuid
      - stepId: confirmRegistration
        operationId: $sourceDescriptions.api.CombinedBaseImages
        parameters:
          - *bearer
          - { name: filter, in: query, value: "repository:'{$inputs.repository}'+tag:'{$inputs.tag}'" }
        successCriteria:
          - *ok
          - *noErrors
          - *findsOne
      - stepId: remove
        operationId: $sourceDescriptions.api.DeleteBaseImages
        parameters:
          - *bearer
          - { name: ids, in: query, value: $steps.register.outputs.uuid }
        successCriteria: *succeeds
    outputs:
      uuid: $steps.register.outputs.uuid
