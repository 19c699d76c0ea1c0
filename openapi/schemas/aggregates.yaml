AggregateQuery:
  type: object
  description: One aggregation over users.
  additionalProperties: false
  x-required-by-type: { date_histogram: interval, date_range: date_ranges, range: ranges, filters: filters_spec }
  properties:
    name: { $ref: "../components/fields.yaml#/AggregateName" }
    type:
      type: string
      x-suggestions: [terms, date_histogram, date_range, range, cardinality, max, min, avg, sum, percentiles, filters]
      x-evidence: assumed
      description: The kind of aggregation. The known values come from other endpoints, and there may be more.
    field:
      type: string
      description: The user field to aggregate.
    filter:
      type: string
      x-fql-fields: { $ref: "../components/filters.yaml#/UserFilter/x-fql-fields" }
      description: An FQL filter that selects the users. Its fields are assumed to be those of queryUserV1.
    q:
      type: string
      x-not-blank: true
      description: Text to search for in all of a user's fields.
    interval:
      type: string
      x-suggestions: [year, month, week, day, hour]
      x-evidence: assumed
      description: The width of a date histogram's buckets. The known values come from other endpoints.
    time_zone:
      type: string
      description: The time zone in which date buckets begin.
    extended_bounds: { $ref: "#/AggregateBounds" }
    date_ranges:
      type: array
      description: The buckets of a `date_range` aggregation.
      items: { $ref: "#/AggregateDateRange" }
    ranges:
      type: array
      description: The buckets of a `range` aggregation.
      items: { $ref: "#/AggregateRange" }
    filters_spec: { $ref: "#/AggregateFilters" }
    percents:
      type: array
      x-evidence: sdk
      description: The percentiles that a `percentiles` aggregation gives, each from 0 to 100.
      items: { type: number, format: double }
    include:
      type: string
      x-not-blank: true
      description: A pattern for the terms to keep.
    exclude:
      type: string
      x-not-blank: true
      description: A pattern for the terms to leave out.
    missing:
      type: string
      description: The value to assume for users who lack the field. Without it they are not counted.
    min_doc_count:
      type: integer
      minimum: 0
      description: Keeps only buckets with at least this count.
    max_doc_count:
      type: integer
      minimum: 0
      description: Keeps only buckets with at most this count.
    from:
      type: integer
      minimum: 0
      description: The position of the first bucket to return.
    size:
      type: integer
      minimum: 0
      description: The most term buckets to return.
    sort:
      type: string
      description: The order of the buckets, as `field|asc` or `field|desc`, such as `_count|desc`.
    sub_aggregates:
      type: array
      description: Aggregations to run within each bucket, each with a name, a type and a field.
      items: { $ref: "#/AggregateQuery" }

AggregateFilters:
  type: object
  description: The buckets of a `filters` aggregation, one for each filter.
  x-evidence: sdk
  additionalProperties: false
  required: [filters]
  properties:
    filters:
      type: object
      description: An FQL filter under each bucket's name. A user counts in every bucket whose filter matches.
      additionalProperties:
        type: string
        x-fql-fields: { $ref: "../components/filters.yaml#/UserFilter/x-fql-fields" }
    other_bucket:
      type: boolean
      description: Whether to add a bucket for the users whom no filter matches.
    other_bucket_key:
      type: string
      description: The name of that bucket.

AggregateBounds:
  type: object
  description: The least span that a date histogram covers, even where it has no users.
  additionalProperties: false
  properties:
    min:
      type: string
      x-format: time-bound
      description: The earliest time to cover.
    max:
      type: string
      x-format: time-bound
      description: The latest time to cover.

AggregateDateRange:
  type: object
  description: A span of time.
  additionalProperties: false
  properties:
    from:
      type: string
      x-format: time-bound
      description: The start of the span.
    to:
      type: string
      x-format: time-bound
      description: The end of the span.

AggregateRange:
  type: object
  description: A span of numbers. Its keys begin with capitals.
  additionalProperties: false
  properties:
    From:
      type: integer
      format: int64
      description: The lower end of the span.
    To:
      type: integer
      format: int64
      description: The upper end of the span.

AggregateResult:
  type: object
  description: The result of one aggregation.
  properties:
    name: { $ref: "../components/fields.yaml#/AggregateName" }
    buckets:
      type: array
      nullable: true
      description: The groups, or the value of a metric.
      items: { $ref: "#/AggregateBucket" }
    sum_other_doc_count:
      type: integer
      description: The summed counts of the term buckets that were not returned.
    doc_count_error_upper_bound:
      type: integer
      description: The most that a bucket's count can be off by.
    hits:
      description: Matching documents, in a shape that is not published.
  example:
    name: by_status
    buckets: [{ label: active, count: 46 }, { label: pending, count: 4 }]
    sum_other_doc_count: 0

AggregateBucket:
  type: object
  description: One group of an aggregation.
  properties:
    label:
      description: The value that the group shares, of the field's own type.
    count:
      type: integer
      description: How many users are in the group.
    key_as_string:
      type: string
      description: The label as text, such as a date.
    from:
      type: number
      format: double
      description: The lower end of a range bucket.
    to:
      type: number
      format: double
      description: The upper end of a range bucket.
    string_from:
      type: string
      description: The lower end as text.
    string_to:
      type: string
      description: The upper end as text.
    value:
      type: number
      format: double
      description: The value of a metric, such as `max`.
    value_as_string:
      type: string
      description: The metric's value as text.
    sub_aggregates:
      type: array
      nullable: true
      description: The results of the nested aggregations.
      items: { $ref: "#/AggregateResult" }
