ContainerAlert:
  type: object
  x-columns: [detection_name, severity, containers_impacted_count, last_seen_timestamp]
  description: Suspicious behaviour that was seen in running containers.
  required: [detection_name]
  properties:
    detection_name:
      type: string
      description: The alert's name.
      example: ReverseShellOpened
    detection_description:
      type: string
      description: What was seen.
      example: A shell was attached to an outbound connection.
    detection_event_simple_name:
      type: string
      description: The kind of event that raised the alert.
      example: NetworkConnect
    severity: { $ref: "../components/fields.yaml#/Severity" }
    containers_impacted_count:
      type: string
      description: How many containers are affected. The number really comes as a string.
      example: "1"
    containers_impacted_ids:
      type: array
      nullable: true
      description: The IDs of the affected containers.
      items: { type: string, example: 3d7a90c4e1b85f26a0c9d4e7b1f3a582 }
    first_seen_timestamp:
      type: string
      description: When the behaviour was first seen.
      example: "2026-04-10T22:05:00Z"
    last_seen_timestamp:
      type: string
      description: When the behaviour was last seen.
      example: "2026-04-11T06:48:00Z"

AlertSeverityCount:
  type: object
  description: The alerts of one severity.
  required: [count]
  properties:
    count:
      type: integer
      description: How many alerts have the severity.
      example: 12
    label:
      type: string
      x-evidence: sdk
      description: The severity. The vendor's TypeScript SDK declares it and its Go SDK does not, so it may be missing.
      example: High
