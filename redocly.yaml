telemetry: off
extends: [recommended-strict]
plugins: [./openapi/lint-rules.js]
apis:
  source:
    root: openapi/openapi.yaml
  published:
    root: generated/openapi.json
    rules:
      complete/examples: error
  read-only:
    root: generated/openapi.read-only.json
    # It leaves out the grades that these ask for.
    rules:
      complete/evidence: off
      complete/paging: off
  workflows:
    root: generated/workflows.arazzo.yaml
rules:
  no-invalid-parameter-examples: error
  no-invalid-schema-examples: error
  operation-description: error
  operation-singular-tag: error
  operation-tag-defined: error
  parameter-description: error
  complete/columns: error
  complete/descriptions: error
  complete/evidence: error
  complete/filters: error
  complete/paging: error
  complete/regions: error
  complete/scopes: error
  complete/sorting: error
