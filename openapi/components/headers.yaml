TraceId:
  description: The ID to quote to support. Sometimes the body lacks it.
  x-evidence: observed
  schema: { type: string }

RateLimit:
  description: >-
    The calls allowed in a sliding minute: 6,000 for the whole customer, and for each source address 300 token calls
    and 15 calls without a valid token.
  x-evidence: observed
  schema: { type: integer }

RateLimitRemaining:
  description: The calls left in the pool.
  x-evidence: observed
  schema: { type: integer }

RateLimitRetryAfter:
  description: When to call again, in Unix seconds on the server's clock. It is up to a minute ahead.
  x-evidence: observed
  schema: { type: integer, format: int64 }

RetryAfter:
  description: When to call again, in seconds or as an HTTP date. Proxies send it.
  x-evidence: assumed
  schema: { type: string }

Location:
  description: The same address in the right region.
  x-evidence: observed
  schema: { type: string }

RegionName:
  description: The name of the customer's region.
  x-evidence: observed
  schema: { type: string }
