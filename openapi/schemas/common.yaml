Meta:
  type: object
  description: Facts about the call itself.
  x-evidence: observed
  properties:
    query_time:
      type: number
      format: double
      description: The seconds that the service spent on the call.
    trace_id:
      type: string
      description: The ID to quote to support.
    powered_by:
      type: string
      description: The part of the service that answered.
    pagination: { $ref: "#/Pagination" }
    writes: { $ref: "#/Writes" }
  example: { query_time: 0.012, trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642 }

Pagination:
  type: object
  description: A hint about paging. It can be missing or wrong, so count the records received.
  properties:
    offset:
      type: integer
      description: A position in the list. Not every operation means the start of this page by it.
    limit:
      type: integer
      description: The page size that the service used.
    total:
      type: integer
      description: How many records match. It can exceed what paging can reach.

Writes:
  type: object
  description: What a write changed.
  properties:
    resources_affected:
      type: integer
      description: How many records changed.

ErrorDetail:
  type: object
  description: One fault.
  x-evidence: observed
  required: [message]
  properties:
    code:
      type: integer
      description: An HTTP status for this fault, which can differ from the reply's.
    message:
      type: string
      description: The service's explanation. It can repeat what was sent.
    id:
      type: string
      description: The record that the fault concerns.

ErrorReply:
  type: object
  description: The envelope of a failed call.
  properties:
    meta: { $ref: "#/Meta" }
    errors: { $ref: "../components/fields.yaml#/Errors" }
    resources:
      type: array
      nullable: true
      description: The records for which the call did succeed, if any.
      items:
        description: A record of the operation's usual kind.

Count:
  type: object
  description: A single count.
  required: [count]
  properties:
    count:
      type: integer
      description: How many records match.
      example: 128

Bucket:
  type: object
  description: The count of one group.
  required: [label]
  properties:
    label:
      type: string
      description: The value that the group shares.
      example: Debian
    count:
      type: integer
      description: The size of the group.
      example: 64

BucketGroup:
  type: object
  x-rows: buckets
  description: Counts, grouped by one property.
  properties:
    name:
      type: string
      description: The name of the grouping.
      example: count_by_base_os
    buckets:
      type: array
      nullable: true
      description: One count for each value.
      items: { $ref: "#/Bucket" }
