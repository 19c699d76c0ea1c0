# Successful replies. Generation composes each example from those of the schema's fields.
TokenResponse:
  description: The token was issued.
  headers: &headers
    X-Cs-Traceid: { $ref: "headers.yaml#/TraceId" }
    X-RateLimit-Limit: { $ref: "headers.yaml#/RateLimit" }
    X-RateLimit-Remaining: { $ref: "headers.yaml#/RateLimitRemaining" }
  content:
    application/json:
      schema: { $ref: "../schemas/auth.yaml#/Token" }

EmptyResponse:
  description: Done. The reply has no records.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/EmptyReply" }

ImageAssessmentResponse:
  description: One page of assessments, with the next cursor.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/ImageAssessmentReply" }

AggregateResultResponse:
  description: One result for each aggregation.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/AggregateResultReply" }

UserResponse:
  description: The users.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/UserReply" }

LegacyUserResponse:
  description: The users, in the older form.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/LegacyUserReply" }

UserIdResponse:
  description: The users' IDs.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/UserIdReply" }

UsernameResponse:
  description: The usernames.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/UsernameReply" }

ChildIdResponse:
  description: The children's CIDs.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/ChildIdReply" }

ChildResponse:
  description: The children.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/ChildReply" }

RoleIdResponse:
  description: The roles' IDs.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/RoleIdReply" }

RoleResponse:
  description: The roles.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/RoleReply" }

LegacyRoleResponse:
  description: The roles, in the older form.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/LegacyRoleReply" }

GrantResponse:
  description: The user's grants.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/GrantReply" }

GrantV2Response:
  description: The user's grants.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/GrantV2Reply" }

CountResponse:
  description: The count, as a list of one.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/CountReply" }

BucketGroupResponse:
  description: The grouped counts.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/BucketGroupReply" }

PackageRankingResponse:
  description: The packages, worst first.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/PackageRankingReply" }

PackageResponse:
  description: The packages.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/PackageReply" }

PackageV2Response:
  description: The packages, as flat rows.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/PackageV2Reply" }

ClusterAssessmentResponse:
  description: One assessment for each cluster.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/ClusterAssessmentReply" }

RuleAssessmentResponse:
  description: One assessment for each rule.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/RuleAssessmentReply" }

FailedAssetsByRuleResponse:
  description: The failed rules with their asset counts.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/FailedAssetsByRuleReply" }

FailedAssetCountsResponse:
  description: The failed assets, counted by severity.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/FailedAssetCountsReply" }

ClusterFailuresResponse:
  description: The failed rules of each cluster.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/ClusterFailuresReply" }

FailuresByImageResponse:
  description: The failed rules of each image.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/FailuresByImageReply" }

FailedRuleCountsResponse:
  description: The failed rules, counted by severity.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/FailedRuleCountsReply" }

RulesByStatusResponse:
  description: The rules with their outcomes.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/RulesByStatusReply" }

AssessmentHistoryResponse:
  description: The history of assessments.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/AssessmentHistoryReply" }

BaseImageResponse:
  description: The base images.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/BaseImageReply" }

ImageResponse:
  description: The images.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/ImageReply" }

ImageRankingResponse:
  description: The images, worst first.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/ImageRankingReply" }

ImageDetailResponse:
  description: The images in detail.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/ImageDetailReply" }

ImageExportRowResponse:
  description: The rows of the export.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/ImageExportRowReply" }

IssuesSummaryResponse:
  description: The image's issues.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/IssuesSummaryReply" }

VulnerabilitySummaryResponse:
  description: The image's vulnerabilities.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/VulnerabilitySummaryReply" }

AlertSeverityCountResponse:
  description: The alerts, counted by severity.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/AlertSeverityCountReply" }

ContainerAlertResponse:
  description: The alerts.
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/replies.yaml#/ContainerAlertReply" }

# Failures.
WrongRegion:
  description: >-
    The customer lives in another region. The body is empty. Keep to the new host, since redirected calls drain a pool
    of 15 a minute.
  x-evidence: observed
  headers:
    <<: *headers
    Location: { $ref: "headers.yaml#/Location" }
    X-Cs-Region: { $ref: "headers.yaml#/RegionName" }

BadRequest:
  description: The request is malformed, or a value is not allowed.
  x-evidence: observed
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/common.yaml#/ErrorReply" }
      example:
        meta: &meta { query_time: 0.002, trace_id: 8b3e5d07-c1a4-4f69-b27d-0e6a4c9f1d35 }
        errors: [{ code: 400, message: the filter has an unknown field }]

Unauthorized:
  description: The token or the credentials are missing, wrong, expired or revoked.
  x-evidence: observed
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/common.yaml#/ErrorReply" }
      example:
        meta: *meta
        errors: [{ code: 401, message: the bearer token has expired }]

Forbidden:
  description: >-
    A scope is missing, an IP allowlist forbids the call, or the product is not provisioned. A new token does not help.
  x-evidence: observed
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/common.yaml#/ErrorReply" }
      example:
        meta: *meta
        errors: [{ code: 403, message: this API client lacks the scope }]

NotFound:
  description: No record has that ID.
  x-evidence: sdk
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/common.yaml#/ErrorReply" }
      example:
        meta: *meta
        errors: [{ code: 404, message: no such record }]

Conflict:
  description: >-
    A user with that email address exists. Third parties report this status, but the service may answer 400 instead,
    so look the address up after either.
  x-evidence: assumed
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/common.yaml#/ErrorReply" }
      example:
        meta: *meta
        errors: [{ code: 409, message: the user already exists }]

TooManyRequests:
  description: The rate limit is used up. The call did not run, and `X-RateLimit-RetryAfter` says when to repeat it.
  x-evidence: observed
  headers:
    <<: *headers
    X-RateLimit-RetryAfter: { $ref: "headers.yaml#/RateLimitRetryAfter" }
    Retry-After: { $ref: "headers.yaml#/RetryAfter" }
  content:
    application/json:
      schema: { $ref: "../schemas/common.yaml#/ErrorReply" }
      example:
        meta: *meta
        errors: [{ code: 429, message: too many requests }]

ServerError:
  description: >-
    The service failed. Bad input, such as a weak password or an incomplete aggregate, can also cause this.
  x-evidence: observed
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/common.yaml#/ErrorReply" }
      example:
        meta: *meta
        errors: [{ code: 500, message: internal error }]

OtherFailure:
  description: Any other failure. A gateway can send HTML or an empty body in place of the envelope.
  x-evidence: assumed
  headers: *headers
  content:
    application/json:
      schema: { $ref: "../schemas/common.yaml#/ErrorReply" }
      example:
        meta: *meta
        errors: [{ code: 503, message: service unavailable }]
