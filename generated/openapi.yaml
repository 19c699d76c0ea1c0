openapi: 3.0.3
info:
  title: Container Security and User Management API
  version: 0.6.0
  license:
    name: MIT
    url: https://opensource.org/license/mit
  description: |
    Users, roles, packages, compliance, images and alerts in the CrowdStrike Falcon API: the
    57 operations of its reference, four more from the vendor's SDKs, and the two calls that
    issue and revoke its tokens. This description is unofficial, and it has never been run
    against the live service.

    ## Evidence

    Paths, parameters and limits come from the API reference. It leaves out most methods and
    all replies, so `x-evidence` grades these and every addition: `documented` (the reference
    says it), `observed` (seen in a published real reply), `sdk` (declared by the vendor's
    open-source SDKs) or `assumed` (inferred).

    ## Replies

    Records come in an envelope of `meta`, `resources` and `errors`. The last two can each be
    absent, null or empty. A 2xx reply can carry errors, and its records are then incomplete.

    A record can omit an empty field or give it as `""`, and can gain new fields. Real replies
    of neighbouring endpoints lack fields that the vendor's models require, so nearly every
    field here is optional (`observed`).

    ## Filters

    A `filter` is written in FQL, the Falcon Query Language. A condition is a field, a colon,
    an optional operator and a value. No grammar is published, so this one follows the
    vendor's guides (`sdk`). The examples are for `ReadCombinedImagesExport`.

    | Meaning                               | Example                                                    |
    | ------------------------------------- | ---------------------------------------------------------- |
    | Equal                                 | `tag:'latest'`                                             |
    | Not equal                             | `tag:!'latest'`                                            |
    | Greater than                          | `vulnerability_count:>10`                                  |
    | At least                              | `first_seen:>='2020-01-01T00:00:00Z'`                      |
    | Less than                             | `vulnerability_count:<10`                                  |
    | At most                               | `vulnerability_count:<=10`                                 |
    | One of a list                         | `tag:['latest','1.4.2']`                                   |
    | None of a list                        | `tag:!['latest','1.4.2']`                                  |
    | Contains, in any case                 | `repository:~'CHECKOUT'`                                   |
    | Does not contain                      | `repository:!~'CHECKOUT'`                                  |
    | Fits a pattern, where `*` is any text | `repository:*'shop/*'`                                     |
    | Does not fit it                       | `repository:!*'shop/*'`                                    |
    | Fits it, in any case                  | `repository:~*'SHOP/*'`                                    |
    | Does not fit it, in any case          | `repository:~*!'SHOP/*'`                                   |
    | Has a value                           | `base_os:!null`                                            |
    | AND                                   | `tag:'latest'+container_running_status:true`               |
    | OR                                    | `tag:'latest',tag:'1.4.2'`                                 |
    | A group                               | `(tag:'latest',tag:'1.4.2')+container_running_status:true` |

    - **Precedence.** `+` binds tighter than `,`, so `a,b+c` means `a,(b+c)`. Sources disagree
      on this, so write brackets whenever you mix them. The words AND and OR are not
      operators, and a group cannot be negated.
    - **Values.** Text goes in single quotes, and so does a time, in UTC. Numbers, `true`,
      `false` and `null` stand bare.
    - **Forms.** A value in another form than its field's finds nothing, with no error.
      Digests, image IDs and CIDs are bare lower-case hex, and a package is its name, a space
      and its version (`observed`). A date alone is its midnight in UTC, and not the whole
      day.
    - **Findings.** In a filter on images, two conditions on findings may match two different
      findings of one image, and `!` may mean that the image has no such finding (`assumed`).
      Check each finding's own row in the expanded export.
    - **Escaping.** In text, write a backslash as `\\` (`assumed`) and then a quote as `\'`.
      Escape nothing else. `*` has no escape, and some endpoints take it for a wildcard even
      without the `*` operator.
    - **Lists and bounds.** No public program is known to use a list on `repository`, `tag` or
      `image_digest`, so that it works there is `assumed`. On a neighbouring endpoint, `>` on
      a time acted as `>=` (`observed`).
    - **URLs.** Percent-encode the filter. A bare `+` in a URL is read as a space.
    - **An unknown field may find nothing, with no error.** Some endpoints answer it with a
      400, and others with an empty 200. Use only the fields that the operation lists.

    ## Reading a whole list

    Adding to `offset` until a page is short can lose records with no error. Records that tie
    can change places, a page can come back incomplete, and the container lists stop at
    10,000. Each list's description names the fields that identify a record, and any field
    that leads past 10,000. Those ways past it are `assumed`.

    1. **Ask for full pages,** and keep `offset` + `limit` below 10,000. If the list has a
       bound field, sort by it, ascending. Keep a record only if its identity is new.
    2. **Ask again** for a page that has `errors`, or that is short although
       `meta.pagination.total` says that more follow. After three tries, stop with an error.
       Any other short page is the last.
    3. **After a full page, move the bound** to the last record's value, and start again from
       `offset` 0: `(your filter)+first_seen:>='that value'`. Keep the brackets, and never use
       `>`. Add the page's length to `offset` only if the bound would stay the same, or the
       list has no bound field.
    4. **Check that the bound was applied.** The first page under a new bound must begin with
       a record that has the bound's value. If it does not, stop with an error.
    5. **If the list has a span field instead,** and `total` is 10,000 or more, cut the query
       into spans of time, each `>=` its start and `<` its end, until every total is below
       9,900. A span that starts where it ends must be empty, or the bounds are not applied.
       Read and check each span by itself.
    6. **Check the count.** A total of exactly 10,000 may mean that the service stopped
       counting, so take the first query whose `total` is any other number. Stop with an error
       if you have fewer distinct records than that from its bound on. Stop too if a record
       comes twice under one bound, or if the next page would reach 10,000: another record may
       have been skipped.

    The one list with a cursor is simpler. Send each reply's `resources.after` back as `after`
    until it is missing or empty, and ask again for a page that has `errors`.

    ## Rate limits

    A call over the limit gets a 429, and did not run. **The header `X-RateLimit-RetryAfter`
    gives the time to call again,** in Unix seconds on the server's clock (`observed`).
    Subtract the reply's `Date` from it, wait that long, and repeat the call. A retry helper
    that reads only `Retry-After` misses it.

    A customer has 6,000 calls a minute, token calls have 300, and calls without a valid token
    have 15 (`observed`). The minute is a sliding window, and the two small pools are counted
    for each source address (`sdk`). Whether child customers share their parent's pool is not
    known.

    ## Tokens

    A token lasts about half an hour. Get a new one shortly before its `expires_in` runs out,
    and once after a 401. A commercial region answers a customer of another with a 308 that
    names the right host.

    ## Versions

    The last segment of a path is its version. An operation ID that ends in `V1` marks a
    multi-tenant user or role operation, which stands beside an older one under `/users` or
    `/user-roles`. No deprecation policy is published.
  x-filter-syntax: Write `field:'text'`, `field:!'text'`, `field:>=5`, `field:['a','b']`, `field:~'part'` or `field:*'prefix*'`. A date is `'2030-01-31T18:00:00Z'`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `'` and `\` with a backslash. An unknown field may find nothing, with no error.
servers:
  - url: https://api.crowdstrike.com
    description: us-1
  - url: https://api.us-2.crowdstrike.com
    description: us-2
  - url: https://api.us-3.crowdstrike.com
    description: us-3
  - url: https://api.eu-1.crowdstrike.com
    description: eu-1
  - url: https://api.laggar.gcw.crowdstrike.com
    description: us-gov-1
  - url: https://api.us-gov-2.crowdstrike.mil
    description: us-gov-2
  - url: https://{host}
    description: The customer's region. A commercial region redirects to the right one, but never to GovCloud.
    x-evidence: sdk
    x-regions:
      us-1: api.crowdstrike.com
      us-2: api.us-2.crowdstrike.com
      us-3: api.us-3.crowdstrike.com
      eu-1: api.eu-1.crowdstrike.com
      us-gov-1: api.laggar.gcw.crowdstrike.com
      us-gov-2: api.us-gov-2.crowdstrike.mil
    x-commercial-regions:
      - us-1
      - us-2
      - us-3
      - eu-1
    x-anonymous-rate-limit:
      value: 15
      x-evidence: observed
    variables:
      host:
        description: The region's host.
        default: api.crowdstrike.com
        enum:
          - api.crowdstrike.com
          - api.us-2.crowdstrike.com
          - api.us-3.crowdstrike.com
          - api.eu-1.crowdstrike.com
          - api.laggar.gcw.crowdstrike.com
          - api.us-gov-2.crowdstrike.mil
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
    description: Results against a compliance framework, by cluster, image, rule, severity or status. The group's old name, Compliance Assessments, remains available.
  - name: images
    x-displayName: Images
    description: The image inventory, its counts and summaries, and base images.
  - name: alerts
    x-displayName: Alerts
    description: Count and search alerts from running containers.
  - name: children
    x-displayName: Children
    x-needed-by: a parent of child customers
    description: List a parent's child customers. The API reference does not cover these two calls, and a customer with no children may be unable to give a key their scope.
  - name: auth
    x-displayName: Tokens
    description: Issue and revoke access tokens. The API reference does not cover these two calls.
paths:
  /user-management/aggregates/users/v1:
    post:
      tags:
        - users
      security:
        - oauth2: []
      x-console-scope: 'User management: Read'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: aggregateUsersV1
      summary: Aggregate users
      description: |-
        Counts and groups users. It uses POST but changes nothing.

        - **Scope:** "User management: Read" in the console.
        - **Limits:** At most 3 `sub_aggregates` in a request, counted at every depth.
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      x-read-only: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              description: The aggregations to run.
              minItems: 1
              items:
                $ref: '#/components/schemas/AggregateQuery'
              x-max-nested:
                property: sub_aggregates
                count: 3
            example:
              - name: by_status
                type: terms
                field: status
              - name: by_year
                type: date_histogram
                field: created_at
                interval: year
      responses:
        '200':
          $ref: '#/components/responses/AggregateResultResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.users.aggregateUsersV1({
              body: [
                { name: "by_status", type: "terms", field: "status" },
                {
                  name: "by_year",
                  type: "date_histogram",
                  field: "created_at",
                  interval: "year",
                },
              ],
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.post(
                os.environ["FALCON_BASE_URL"] + "/user-management/aggregates/users/v1",
                headers={"Authorization": "Bearer " + token},
                json=[
                    {
                        "name": "by_status",
                        "type": "terms",
                        "field": "status"
                    },
                    {
                        "name": "by_year",
                        "type": "date_histogram",
                        "field": "created_at",
                        "interval": "year"
                    }
                ],
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -X POST "$FALCON_BASE_URL/user-management/aggregates/users/v1" \
              -H "Content-Type: application/json" \
              -d '[
              {
                "name": "by_status",
                "type": "terms",
                "field": "status"
              },
              {
                "name": "by_year",
                "type": "date_histogram",
                "field": "created_at",
                "interval": "year"
              }
            ]'
  /user-management/queries/users/v1:
    get:
      tags:
        - users
      security:
        - oauth2: []
      x-console-scope: 'User management: Read'
      x-evidence:
        method: sdk
        reply: observed
      operationId: queryUserV1
      summary: Search for user IDs
      description: |-
        Finds the IDs of the users who match a filter. retrieveUsersGETV1 gives their records. A parent's list can include its children's users, so keep each record's `cid` for any call about that user's roles.

        - **Scope:** "User management: Read" in the console.
        - **Limits:** `limit` is at most 500.
        - **Filter fields:** `assigned_cids` (string: a CID of 32 lower-case hex digits), `cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cids` (string: a CID of 32 lower-case hex digits), `factors` (string), `first_name` (string), `has_temporary_roles` (boolean), `last_name` (string), `name` (string), `non_ancestor_assigned_cids` (string: a CID of 32 lower-case hex digits), `status` (string, such as `active`), `temporarily_assigned_cids` (string: a CID of 32 lower-case hex digits), `uid` (string), `uuid` (string). `factors` is MFA, so `factors:null` finds the users who have none.
        - **Sort fields:** `cid_name`, `created_at`, `first_name`, `has_temporary_roles`, `last_login_at`, `last_name`, `name`, `status`, `temporarily_assigned_cids`, `uid`. Write `field`, `field|asc` or `field|desc`.
        - **Paging:** It pages by `offset`, and a full page has a `limit` of 500. A record is its own identity. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. To get every record, follow [Reading a whole list](#section/Reading-a-whole-list).
        - **Evidence:** The HTTP method comes from the vendor's SDKs. The reply follows a real one that someone published.
      x-pagination:
        style: offset
        pageSize: 500
        totalCap:
          value: 10000
          x-evidence: assumed
        x-evidence: documented
      parameters:
        - $ref: '#/components/parameters/UserFilter'
        - name: limit
          in: query
          description: 'The most IDs to return. Left out, it gives 100. The API reference calls the default 0, which seems to stand for "not set": the vendor''s SDKs allow nothing below 1.'
          schema:
            type: integer
            minimum: 0
            maximum: 500
            default: 0
          example: 10
        - $ref: '#/components/parameters/ZeroBasedOffset'
        - name: sort
          in: query
          description: 'The order of the users. Fields: `cid_name`, `created_at`, `first_name`, `has_temporary_roles`, `last_login_at`, `last_name`, `name`, `status`, `temporarily_assigned_cids`, `uid`. Write `field`, `field|asc` or `field|desc`. Only the vendor''s SDKs list `cid_name`, `created_at`, `last_login_at`, `status`, `temporarily_assigned_cids`. The default is from the vendor''s SDKs.'
          schema:
            type: string
            default: uid|asc
          x-default-evidence: sdk
          example: last_name|asc
          x-sort-separator: '|'
          x-sort-fields:
            - cid_name
            - created_at
            - first_name
            - has_temporary_roles
            - last_login_at
            - last_name
            - name
            - status
            - temporarily_assigned_cids
            - uid
          x-sort-evidence:
            cid_name: sdk
            created_at: sdk
            last_login_at: sdk
            status: sdk
            temporarily_assigned_cids: sdk
      responses:
        '200':
          $ref: '#/components/responses/UserIdResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            // One page
            const { resources } = await client.users.queryUserV1({
              filter: "status:'active'+uid:*'*@example.com'",
              limit: 10,
              offset: 0,
              sort: "last_name|asc",
            });
            console.log(resources);

            // Every record
            const all = client.users.queryUserV1.paginate({
              filter: "status:'active'+uid:*'*@example.com'",
            });
            console.log((await all.toArray()).length, "records in all");
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/user-management/queries/users/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "status:'active'+uid:*'*@example.com'",
                    "limit": 10,
                    "offset": 0,
                    "sort": "last_name|asc"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/user-management/queries/users/v1" \
              --data-urlencode "filter=status:'active'+uid:*'*@example.com'" \
              --data-urlencode limit=10 \
              --data-urlencode offset=0 \
              --data-urlencode "sort=last_name|asc"
  /user-management/entities/users/GET/v1:
    post:
      tags:
        - users
      security:
        - oauth2: []
      x-console-scope: 'User management: Read'
      x-evidence:
        method: sdk
        reply: observed
      operationId: retrieveUsersGETV1
      summary: Get users
      description: |-
        Gives the name, username and customer of each user, in no fixed order. It uses POST but changes nothing.

        - **Scope:** "User management: Read" in the console.
        - **Limits:** The vendor's SDKs allow at most 5,000 IDs at a time.
        - **Paging:** None.
        - **Evidence:** The HTTP method comes from the vendor's SDKs. The reply follows a real one that someone published.
      x-read-only: true
      x-batch-size:
        value: 5000
        x-evidence: sdk
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UserLookupRequest'
            example:
              ids:
                - 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
      responses:
        '200':
          $ref: '#/components/responses/UserResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.users.retrieveUsersGETV1({
              body: { ids: ["7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01"] },
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.post(
                os.environ["FALCON_BASE_URL"] + "/user-management/entities/users/GET/v1",
                headers={"Authorization": "Bearer " + token},
                json={
                    "ids": [
                        "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01"
                    ]
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -X POST "$FALCON_BASE_URL/user-management/entities/users/GET/v1" \
              -H "Content-Type: application/json" \
              -d '{
              "ids": [
                "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01"
              ]
            }'
  /user-management/entities/users/v1:
    post:
      tags:
        - users
      security:
        - oauth2: []
      x-console-scope: 'User management: Write'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: createUserV1
      summary: Create a user
      description: |-
        Creates a user in the current customer or in one that it manages. The user has no roles until userRolesActionV1 grants some.

        - **Scope:** "User management: Write" in the console.
        - **Limits:** None published.
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - name: validate_only
          in: query
          x-evidence: sdk
          description: 'Whether to check the request without creating the user. Evidence: `sdk`.'
          schema:
            type: boolean
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateUserRequest'
            example:
              uid: noor.field@example.com
              first_name: Noor
              last_name: Field
      responses:
        '201':
          $ref: '#/components/responses/UserResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '409':
          $ref: '#/components/responses/Conflict'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.users.createUserV1({
              body: {
                uid: "noor.field@example.com",
                first_name: "Noor",
                last_name: "Field",
              },
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.post(
                os.environ["FALCON_BASE_URL"] + "/user-management/entities/users/v1",
                headers={"Authorization": "Bearer " + token},
                json={
                    "uid": "noor.field@example.com",
                    "first_name": "Noor",
                    "last_name": "Field"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -X POST "$FALCON_BASE_URL/user-management/entities/users/v1" \
              -H "Content-Type: application/json" \
              -d '{
              "uid": "noor.field@example.com",
              "first_name": "Noor",
              "last_name": "Field"
            }'
    patch:
      tags:
        - users
      security:
        - oauth2: []
      x-console-scope: 'User management: Write'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: updateUserV1
      summary: Rename a user
      description: |-
        Changes the first and last name of a user in the current customer or in one that it manages.

        - **Scope:** "User management: Write" in the console.
        - **Limits:** None published.
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/UserUuidParameter'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UpdateUserRequest'
            example:
              first_name: Avery
              last_name: O'Neil
      responses:
        '200':
          $ref: '#/components/responses/UserResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.users.updateUserV1({
              user_uuid: "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01",
              body: { first_name: "Avery", last_name: "O'Neil" },
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.patch(
                os.environ["FALCON_BASE_URL"] + "/user-management/entities/users/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "user_uuid": "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01"
                },
                json={
                    "first_name": "Avery",
                    "last_name": "O'Neil"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -X PATCH "$FALCON_BASE_URL/user-management/entities/users/v1?user_uuid=7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01" \
              -H "Content-Type: application/json" \
              -d '{
              "first_name": "Avery",
              "last_name": "O'\''Neil"
            }'
    delete:
      tags:
        - users
      security:
        - oauth2: []
      x-console-scope: 'User management: Write'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: deleteUserV1
      summary: Delete a user
      description: |-
        Deletes a user of the current customer or of one that it manages. This cannot be undone.

        - **Scope:** "User management: Write" in the console.
        - **Limits:** None published.
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - name: user_uuid
          in: query
          required: true
          description: The user to delete.
          schema:
            type: string
            x-identifies: user
            minLength: 1
            x-format: id
            description: The ID of the user to act on.
            example: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
          example: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f02
      responses:
        '200':
          $ref: '#/components/responses/EmptyResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.users.deleteUserV1({
              user_uuid: "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f02",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.delete(
                os.environ["FALCON_BASE_URL"] + "/user-management/entities/users/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "user_uuid": "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f02"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -X DELETE "$FALCON_BASE_URL/user-management/entities/users/v1?user_uuid=7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f02"
  /user-management/entities/user-actions/v1:
    post:
      tags:
        - users
      security:
        - oauth2: []
      x-console-scope: 'User management: Write'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: userActionV1
      summary: Reset passwords or second factors
      description: |-
        Resets the password or the two-factor authentication of each listed user.

        - **Scope:** "User management: Write" in the console.
        - **Limits:** None published.
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UserActionRequest'
            example:
              action:
                action_name: reset_password
              ids:
                - 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
      responses:
        '200':
          $ref: '#/components/responses/EmptyResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.users.userActionV1({
              body: {
                action: { action_name: "reset_password" },
                ids: ["7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01"],
              },
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.post(
                os.environ["FALCON_BASE_URL"] + "/user-management/entities/user-actions/v1",
                headers={"Authorization": "Bearer " + token},
                json={
                    "action": {
                        "action_name": "reset_password"
                    },
                    "ids": [
                        "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01"
                    ]
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -X POST "$FALCON_BASE_URL/user-management/entities/user-actions/v1" \
              -H "Content-Type: application/json" \
              -d '{
              "action": {
                "action_name": "reset_password"
              },
              "ids": [
                "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01"
              ]
            }'
  /users/entities/users/v1:
    get:
      tags:
        - users
      security:
        - oauth2: []
      x-console-scope: 'User management: Read'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: RetrieveUser
      x-superseded-by: retrieveUsersGETV1
      summary: Get users (older)
      description: |-
        Gives users of the current customer by ID. The newer operation is retrieveUsersGETV1.

        - **Scope:** "User management: Read" in the console.
        - **Limits:** None published.
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - name: ids
          in: query
          required: true
          description: The users' IDs. Repeat the key, or join them with commas.
          schema:
            type: array
            minItems: 1
            x-format: id-list
            description: User IDs.
            items:
              type: string
              x-identifies: user
              description: The user's ID, a UUID.
              example: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
      responses:
        '200':
          $ref: '#/components/responses/LegacyUserResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.users.RetrieveUser({
              ids: ["7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01"],
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/users/entities/users/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "ids": [
                        "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01"
                    ]
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/users/entities/users/v1" \
              --data-urlencode ids=7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
    post:
      tags:
        - users
      security:
        - oauth2: []
      x-console-scope: 'User management: Write'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: CreateUser
      x-superseded-by: createUserV1
      summary: Create a user (older)
      description: |-
        Creates a user in the current customer. GrantUserRoleIds then gives the user roles. The newer operation is createUserV1.

        - **Scope:** "User management: Write" in the console.
        - **Limits:** None published.
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateLegacyUserRequest'
            example:
              uid: remy.brook@example.com
              firstName: Remy
              lastName: Brook
      responses:
        '201':
          $ref: '#/components/responses/LegacyUserResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '409':
          $ref: '#/components/responses/Conflict'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.users.CreateUser({
              body: { uid: "remy.brook@example.com", firstName: "Remy", lastName: "Brook" },
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.post(
                os.environ["FALCON_BASE_URL"] + "/users/entities/users/v1",
                headers={"Authorization": "Bearer " + token},
                json={
                    "uid": "remy.brook@example.com",
                    "firstName": "Remy",
                    "lastName": "Brook"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -X POST "$FALCON_BASE_URL/users/entities/users/v1" \
              -H "Content-Type: application/json" \
              -d '{
              "uid": "remy.brook@example.com",
              "firstName": "Remy",
              "lastName": "Brook"
            }'
    patch:
      tags:
        - users
      security:
        - oauth2: []
      x-console-scope: 'User management: Write'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: UpdateUser
      x-superseded-by: updateUserV1
      summary: Rename a user (older)
      description: |-
        Changes the first or last name of a user of the current customer. The newer operation is updateUserV1.

        - **Scope:** "User management: Write" in the console.
        - **Limits:** None published.
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/UserUuidParameter'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UpdateLegacyUserRequest'
            example:
              firstName: Avery
              lastName: Stone
      responses:
        '200':
          $ref: '#/components/responses/LegacyUserResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.users.UpdateUser({
              user_uuid: "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01",
              body: { firstName: "Avery", lastName: "Stone" },
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.patch(
                os.environ["FALCON_BASE_URL"] + "/users/entities/users/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "user_uuid": "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01"
                },
                json={
                    "firstName": "Avery",
                    "lastName": "Stone"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -X PATCH "$FALCON_BASE_URL/users/entities/users/v1?user_uuid=7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01" \
              -H "Content-Type: application/json" \
              -d '{
              "firstName": "Avery",
              "lastName": "Stone"
            }'
    delete:
      tags:
        - users
      security:
        - oauth2: []
      x-console-scope: 'User management: Write'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: DeleteUser
      x-superseded-by: deleteUserV1
      summary: Delete a user (older)
      description: |-
        Deletes a user of the current customer. This cannot be undone. The newer operation is deleteUserV1.

        - **Scope:** "User management: Write" in the console.
        - **Limits:** None published.
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - name: user_uuid
          in: query
          required: true
          description: The user to delete.
          schema:
            type: string
            x-identifies: user
            minLength: 1
            x-format: id
            description: The ID of the user to act on.
            example: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
          example: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f03
      responses:
        '200':
          $ref: '#/components/responses/EmptyResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.users.DeleteUser({
              user_uuid: "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f03",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.delete(
                os.environ["FALCON_BASE_URL"] + "/users/entities/users/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "user_uuid": "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f03"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -X DELETE "$FALCON_BASE_URL/users/entities/users/v1?user_uuid=7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f03"
  /users/queries/emails-by-cid/v1:
    get:
      tags:
        - users
      security:
        - oauth2: []
      x-console-scope: 'User management: Read'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: RetrieveEmailsByCID
      x-whole-list: true
      x-superseded-by: queryUserV1
      summary: List usernames (older)
      description: |-
        Lists the username of every user of the current customer. The newer way is queryUserV1, then retrieveUsersGETV1.

        - **Scope:** "User management: Read" in the console.
        - **Limits:** None published.
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      responses:
        '200':
          $ref: '#/components/responses/UsernameResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.users.RetrieveEmailsByCID();
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/users/queries/emails-by-cid/v1",
                headers={"Authorization": "Bearer " + token},
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/users/queries/emails-by-cid/v1"
  /users/queries/user-uuids-by-cid/v1:
    get:
      tags:
        - users
      security:
        - oauth2: []
      x-console-scope: 'User management: Read'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: RetrieveUserUUIDsByCID
      x-whole-list: true
      x-superseded-by: queryUserV1
      summary: List user IDs (older)
      description: |-
        Lists the ID of every user of the current customer. The newer operation is queryUserV1.

        - **Scope:** "User management: Read" in the console.
        - **Limits:** None published.
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      responses:
        '200':
          $ref: '#/components/responses/UserIdResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.users.RetrieveUserUUIDsByCID();
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/users/queries/user-uuids-by-cid/v1",
                headers={"Authorization": "Bearer " + token},
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/users/queries/user-uuids-by-cid/v1"
  /users/queries/user-uuids-by-email/v1:
    get:
      tags:
        - users
      security:
        - oauth2: []
      x-console-scope: 'User management: Read'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: RetrieveUserUUID
      x-superseded-by: queryUserV1
      summary: Find user IDs by username (older)
      description: |-
        Gives the ID that belongs to each username. The newer operation is queryUserV1, with a filter on `uid`.

        - **Scope:** "User management: Read" in the console.
        - **Limits:** None published.
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - name: uid
          in: query
          required: true
          description: The usernames. Repeat the key, or join them with commas.
          schema:
            type: array
            minItems: 1
            x-format: id-list
            items:
              type: string
              x-identifies: username
              description: The name that the user logs in with, normally an email address.
              example: avery.stone@example.com
      responses:
        '200':
          $ref: '#/components/responses/UserIdResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.users.RetrieveUserUUID({
              uid: ["avery.stone@example.com"],
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/users/queries/user-uuids-by-email/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "uid": [
                        "avery.stone@example.com"
                    ]
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/users/queries/user-uuids-by-email/v1" \
              --data-urlencode uid=avery.stone@example.com
  /user-management/combined/user-roles/v1:
    get:
      tags:
        - roles
      security:
        - oauth2: []
      x-console-scope: 'User management: Read'
      x-evidence:
        method: sdk
        reply: observed
      operationId: combinedUserRolesV1
      summary: List a user's grants
      x-superseded-by: CombinedUserRolesV2
      description: |-
        Lists the roles that a user holds in one customer, directly or through multi-tenant management. Pass the user's own `cid`, and ask again for each child: without it, you see only the roles in your own customer. A new grant can take more than 30 seconds to show. The vendor has deprecated this in favour of CombinedUserRolesV2.

        - **Scope:** "User management: Read" in the console.
        - **Limits:** `limit` is at most 500. `limit` defaults to 100.
        - **Filter fields:** `expires_at` (date), `role_id` (string), `role_name` (string).
        - **Sort fields:** `cid`, `expires_at`, `role_name`, `type`, `user_uuid`. Write `field`, `field|asc` or `field|desc`.
        - **Paging:** It pages by `offset`, and a full page has a `limit` of 500. A record is identified by `uuid`, `cid`, `role_id`, `grant_type`, `parent_cid`, `cid_group_id`, `user_group_id`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. To get every record, follow [Reading a whole list](#section/Reading-a-whole-list).
        - **Evidence:** The HTTP method comes from the vendor's SDKs. The reply follows a real one that someone published.
      x-pagination:
        style: offset
        pageSize: 500
        totalCap:
          value: 10000
          x-evidence: assumed
        x-evidence: documented
        identity:
          - uuid
          - cid
          - role_id
          - grant_type
          - parent_cid
          - cid_group_id
          - user_group_id
      parameters:
        - $ref: '#/components/parameters/UserUuidParameter'
        - $ref: '#/components/parameters/CidParameter'
        - name: direct_only
          in: query
          description: Whether to leave out grants that come through multi-tenant management. Temporary ones stay (`sdk`).
          schema:
            type: boolean
        - $ref: '#/components/parameters/GrantFilter'
        - name: limit
          in: query
          description: The most grants to return.
          schema:
            type: integer
            minimum: 0
            maximum: 500
            default: 100
        - $ref: '#/components/parameters/ZeroBasedOffset'
        - name: sort
          in: query
          description: 'The order of the grants. Fields: `cid`, `expires_at`, `role_name`, `type`, `user_uuid`. Write `field`, `field|asc` or `field|desc`. Only the vendor''s SDKs list `user_uuid`. The default is from the vendor''s SDKs.'
          schema:
            type: string
            default: role_name|asc
          x-default-evidence: sdk
          example: role_name|asc
          x-sort-separator: '|'
          x-sort-fields:
            - cid
            - expires_at
            - role_name
            - type
            - user_uuid
          x-sort-evidence:
            user_uuid: sdk
      responses:
        '200':
          $ref: '#/components/responses/GrantResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            // One page
            const { resources } = await client.roles.combinedUserRolesV1({
              user_uuid: "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01",
              cid: "0123456789abcdef0123456789abcdef",
              filter: "role_id:['security_analyst','account_admin']",
              offset: 0,
              sort: "role_name|asc",
            });
            console.log(resources);

            // Every record
            const all = client.roles.combinedUserRolesV1.paginate({
              user_uuid: "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01",
              cid: "0123456789abcdef0123456789abcdef",
              filter: "role_id:['security_analyst','account_admin']",
            });
            console.log((await all.toArray()).length, "records in all");
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/user-management/combined/user-roles/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "user_uuid": "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01",
                    "cid": "0123456789abcdef0123456789abcdef",
                    "filter": "role_id:['security_analyst','account_admin']",
                    "offset": 0,
                    "sort": "role_name|asc"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/user-management/combined/user-roles/v1" \
              --data-urlencode user_uuid=7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01 \
              --data-urlencode cid=0123456789abcdef0123456789abcdef \
              --data-urlencode "filter=role_id:['security_analyst','account_admin']" \
              --data-urlencode offset=0 \
              --data-urlencode "sort=role_name|asc"
  /user-management/combined/user-roles/v2:
    get:
      tags:
        - roles
      security:
        - oauth2: []
      x-console-scope: 'User management: Read'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: CombinedUserRolesV2
      summary: List a user's grants, with their expiry
      description: |-
        Lists the roles that a user holds in one customer, directly or through multi-tenant management, and says when each temporary one ends. Pass the user's own `cid`, and ask again for each child: without it, you see only the roles in your own customer.

        - **Scope:** "User management: Read" in the console.
        - **Limits:** `limit` is at most 500. `limit` defaults to 100.
        - **Filter fields:** `expires_at` (date), `role_id` (string), `role_name` (string).
        - **Sort fields:** `cid`, `expires_at`, `role_name`, `type`, `user_uuid`. Write `field`, `field|asc` or `field|desc`.
        - **Paging:** It pages by `offset`, and a full page has a `limit` of 500. A record is identified by `uuid`, `cid`, `role_id`, `grant_type`, `parent_cid`, `cid_group_id`, `user_group_id`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. To get every record, follow [Reading a whole list](#section/Reading-a-whole-list).
        - **Evidence:** The API reference does not have this operation. The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      x-beyond-reference: true
      x-pagination:
        style: offset
        pageSize: 500
        totalCap:
          value: 10000
          x-evidence: assumed
        x-evidence: documented
        identity:
          - uuid
          - cid
          - role_id
          - grant_type
          - parent_cid
          - cid_group_id
          - user_group_id
      parameters:
        - $ref: '#/components/parameters/UserUuidParameter'
        - $ref: '#/components/parameters/CidParameter'
        - name: direct_only
          in: query
          description: Whether to leave out grants that come through multi-tenant management. Temporary ones stay (`sdk`).
          schema:
            type: boolean
        - $ref: '#/components/parameters/GrantFilter'
        - name: limit
          in: query
          description: The most grants to return.
          schema:
            type: integer
            minimum: 0
            maximum: 500
            default: 100
        - $ref: '#/components/parameters/ZeroBasedOffset'
        - name: sort
          in: query
          description: 'The order of the grants. Fields: `cid`, `expires_at`, `role_name`, `type`, `user_uuid`. Write `field`, `field|asc` or `field|desc`. Only the vendor''s SDKs list `user_uuid`. The default is from the vendor''s SDKs.'
          schema:
            type: string
            default: role_name|asc
          x-default-evidence: sdk
          example: role_name|asc
          x-sort-separator: '|'
          x-sort-fields:
            - cid
            - expires_at
            - role_name
            - type
            - user_uuid
          x-sort-evidence:
            user_uuid: sdk
      responses:
        '200':
          $ref: '#/components/responses/GrantV2Response'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            // One page
            const { resources } = await client.roles.CombinedUserRolesV2({
              user_uuid: "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01",
              cid: "0123456789abcdef0123456789abcdef",
              filter: "role_id:['security_analyst','account_admin']",
              offset: 0,
              sort: "role_name|asc",
            });
            console.log(resources);

            // Every record
            const all = client.roles.CombinedUserRolesV2.paginate({
              user_uuid: "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01",
              cid: "0123456789abcdef0123456789abcdef",
              filter: "role_id:['security_analyst','account_admin']",
            });
            console.log((await all.toArray()).length, "records in all");
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/user-management/combined/user-roles/v2",
                headers={"Authorization": "Bearer " + token},
                params={
                    "user_uuid": "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01",
                    "cid": "0123456789abcdef0123456789abcdef",
                    "filter": "role_id:['security_analyst','account_admin']",
                    "offset": 0,
                    "sort": "role_name|asc"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/user-management/combined/user-roles/v2" \
              --data-urlencode user_uuid=7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01 \
              --data-urlencode cid=0123456789abcdef0123456789abcdef \
              --data-urlencode "filter=role_id:['security_analyst','account_admin']" \
              --data-urlencode offset=0 \
              --data-urlencode "sort=role_name|asc"
  /user-management/queries/roles/v1:
    get:
      tags:
        - roles
      security:
        - oauth2: []
      x-console-scope: 'User management: Read'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: queriesRolesV1
      x-whole-list: true
      summary: List the role IDs that can be granted
      description: |-
        Lists the roles that are available in a customer, or that could be granted to one user there. For the roles that a user holds, use CombinedUserRolesV2.

        - **Scope:** "User management: Read" in the console.
        - **Limits:** None published.
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - name: action
          in: query
          description: The action that the roles are wanted for.
          schema:
            type: string
            default: grant
        - $ref: '#/components/parameters/CidParameter'
        - name: user_uuid
          in: query
          description: The user who would get the roles. Empty or omitted lists all of the customer's roles.
          schema:
            type: string
            x-format: id
            x-identifies: user
      responses:
        '200':
          $ref: '#/components/responses/RoleIdResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.roles.queriesRolesV1({
              cid: "0123456789abcdef0123456789abcdef",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/user-management/queries/roles/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "cid": "0123456789abcdef0123456789abcdef"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/user-management/queries/roles/v1" \
              --data-urlencode cid=0123456789abcdef0123456789abcdef
  /user-management/entities/roles/v1:
    get:
      tags:
        - roles
      security:
        - oauth2: []
      x-console-scope: 'User management: Read'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: entitiesRolesV1
      x-superseded-by: entitiesRolesGETV2
      summary: Get roles
      description: |-
        Describes roles of the current customer or of one that it manages. The vendor has deprecated this in favour of entitiesRolesGETV2.

        - **Scope:** "User management: Read" in the console.
        - **Limits:** None published.
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/RoleIdsParameter'
        - $ref: '#/components/parameters/CidParameter'
      responses:
        '200':
          $ref: '#/components/responses/RoleResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.roles.entitiesRolesV1({
              ids: ["dashboard_admin"],
              cid: "0123456789abcdef0123456789abcdef",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/user-management/entities/roles/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "ids": [
                        "dashboard_admin"
                    ],
                    "cid": "0123456789abcdef0123456789abcdef"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/user-management/entities/roles/v1" \
              --data-urlencode ids=dashboard_admin \
              --data-urlencode cid=0123456789abcdef0123456789abcdef
  /user-management/entities/roles/GET/v2:
    post:
      tags:
        - roles
      security:
        - oauth2: []
      x-console-scope: 'User management: Read'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: entitiesRolesGETV2
      summary: Get many roles
      description: |-
        Describes roles of the current customer or of one that it manages, and takes their IDs in the body. It uses POST but changes nothing.

        - **Scope:** "User management: Read" in the console.
        - **Limits:** The vendor's SDKs allow at most 5,000 IDs at a time.
        - **Paging:** None.
        - **Evidence:** The API reference does not have this operation. The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      x-beyond-reference: true
      x-read-only: true
      x-batch-size:
        value: 5000
        x-evidence: sdk
      parameters:
        - $ref: '#/components/parameters/CidParameter'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoleLookupRequest'
            example:
              ids:
                - dashboard_admin
      responses:
        '200':
          $ref: '#/components/responses/RoleResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.roles.entitiesRolesGETV2({
              cid: "0123456789abcdef0123456789abcdef",
              body: { ids: ["dashboard_admin"] },
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.post(
                os.environ["FALCON_BASE_URL"] + "/user-management/entities/roles/GET/v2",
                headers={"Authorization": "Bearer " + token},
                params={
                    "cid": "0123456789abcdef0123456789abcdef"
                },
                json={
                    "ids": [
                        "dashboard_admin"
                    ]
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -X POST "$FALCON_BASE_URL/user-management/entities/roles/GET/v2?cid=0123456789abcdef0123456789abcdef" \
              -H "Content-Type: application/json" \
              -d '{
              "ids": [
                "dashboard_admin"
              ]
            }'
  /user-management/entities/user-role-actions/v1:
    post:
      tags:
        - roles
      security:
        - oauth2: []
      x-console-scope: 'User management: Write'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: userRolesActionV1
      summary: Grant or revoke roles
      description: |-
        Gives a user roles in a customer, or takes them away. A change is all or nothing. A custom role goes only to users of the customer that owns it (`observed`).

        - **Scope:** "User management: Write" in the console.
        - **Limits:** The vendor sends at most 100 roles in one change (`sdk`). A temporary grant may have to last from an hour to seven days (`assumed`).
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      x-limits: The vendor sends at most 100 roles in one change (`sdk`). A temporary grant may have to last from an hour to seven days (`assumed`).
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoleActionRequest'
            example:
              action: grant
              cid: 0123456789abcdef0123456789abcdef
              uuid: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
              role_ids:
                - dashboard_admin
      responses:
        '200':
          $ref: '#/components/responses/EmptyResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.roles.userRolesActionV1({
              body: {
                action: "grant",
                cid: "0123456789abcdef0123456789abcdef",
                uuid: "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01",
                role_ids: ["dashboard_admin"],
              },
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.post(
                os.environ["FALCON_BASE_URL"] + "/user-management/entities/user-role-actions/v1",
                headers={"Authorization": "Bearer " + token},
                json={
                    "action": "grant",
                    "cid": "0123456789abcdef0123456789abcdef",
                    "uuid": "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01",
                    "role_ids": [
                        "dashboard_admin"
                    ]
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -X POST "$FALCON_BASE_URL/user-management/entities/user-role-actions/v1" \
              -H "Content-Type: application/json" \
              -d '{
              "action": "grant",
              "cid": "0123456789abcdef0123456789abcdef",
              "uuid": "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01",
              "role_ids": [
                "dashboard_admin"
              ]
            }'
  /user-roles/entities/user-roles/v1:
    get:
      tags:
        - roles
      security:
        - oauth2: []
      x-console-scope: 'User management: Read'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: GetRoles
      x-superseded-by: entitiesRolesV1
      summary: Get roles (older)
      description: |-
        Describes roles of the current customer. The newer operation is entitiesRolesV1.

        - **Scope:** "User management: Read" in the console.
        - **Limits:** None published.
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/RoleIdsParameter'
      responses:
        '200':
          $ref: '#/components/responses/LegacyRoleResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.roles.GetRoles({ ids: ["dashboard_admin"] });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/user-roles/entities/user-roles/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "ids": [
                        "dashboard_admin"
                    ]
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/user-roles/entities/user-roles/v1" \
              --data-urlencode ids=dashboard_admin
    post:
      tags:
        - roles
      security:
        - oauth2: []
      x-console-scope: 'User management: Write'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: GrantUserRoleIds
      x-superseded-by: userRolesActionV1
      summary: Grant roles (older)
      description: |-
        Gives a user roles in the current customer. The newer operation is userRolesActionV1.

        - **Scope:** "User management: Write" in the console.
        - **Limits:** None published.
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/UserUuidParameter'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GrantRolesRequest'
            example:
              roleIds:
                - dashboard_admin
      responses:
        '200':
          $ref: '#/components/responses/RoleIdResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.roles.GrantUserRoleIds({
              user_uuid: "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01",
              body: { roleIds: ["dashboard_admin"] },
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.post(
                os.environ["FALCON_BASE_URL"] + "/user-roles/entities/user-roles/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "user_uuid": "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01"
                },
                json={
                    "roleIds": [
                        "dashboard_admin"
                    ]
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -X POST "$FALCON_BASE_URL/user-roles/entities/user-roles/v1?user_uuid=7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01" \
              -H "Content-Type: application/json" \
              -d '{
              "roleIds": [
                "dashboard_admin"
              ]
            }'
    delete:
      tags:
        - roles
      security:
        - oauth2: []
      x-console-scope: 'User management: Write'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: RevokeUserRoleIds
      x-superseded-by: userRolesActionV1
      summary: Revoke roles (older)
      description: |-
        Takes roles in the current customer away from a user. The newer operation is userRolesActionV1.

        - **Scope:** "User management: Write" in the console.
        - **Limits:** None published.
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/UserUuidParameter'
        - $ref: '#/components/parameters/RoleIdsParameter'
      responses:
        '200':
          $ref: '#/components/responses/RoleIdResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.roles.RevokeUserRoleIds({
              user_uuid: "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01",
              ids: ["dashboard_admin"],
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.delete(
                os.environ["FALCON_BASE_URL"] + "/user-roles/entities/user-roles/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "user_uuid": "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01",
                    "ids": [
                        "dashboard_admin"
                    ]
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -X DELETE "$FALCON_BASE_URL/user-roles/entities/user-roles/v1?user_uuid=7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01&ids=dashboard_admin"
  /user-roles/queries/user-role-ids-by-cid/v1:
    get:
      tags:
        - roles
      security:
        - oauth2: []
      x-console-scope: 'User management: Read'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: GetAvailableRoleIds
      x-whole-list: true
      x-superseded-by: queriesRolesV1
      summary: List role IDs (older)
      description: |-
        Lists the roles that are available in the current customer. The newer operation is queriesRolesV1.

        - **Scope:** "User management: Read" in the console.
        - **Limits:** None published.
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      responses:
        '200':
          $ref: '#/components/responses/RoleIdResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.roles.GetAvailableRoleIds();
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/user-roles/queries/user-role-ids-by-cid/v1",
                headers={"Authorization": "Bearer " + token},
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/user-roles/queries/user-role-ids-by-cid/v1"
  /user-roles/queries/user-role-ids-by-user-uuid/v1:
    get:
      tags:
        - roles
      security:
        - oauth2: []
      x-console-scope: 'User management: Read'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: GetUserRoleIds
      x-whole-list: true
      x-superseded-by: combinedUserRolesV1
      summary: List a user's role IDs (older)
      description: |-
        Lists the roles that a user holds in the current customer. The newer operation is combinedUserRolesV1.

        - **Scope:** "User management: Read" in the console.
        - **Limits:** None published.
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/UserUuidParameter'
      responses:
        '200':
          $ref: '#/components/responses/RoleIdResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.roles.GetUserRoleIds({
              user_uuid: "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/user-roles/queries/user-role-ids-by-user-uuid/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "user_uuid": "7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/user-roles/queries/user-role-ids-by-user-uuid/v1" \
              --data-urlencode user_uuid=7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
  /container-security/aggregates/packages/by-image-count/v1:
    get:
      tags:
        - packages
      security:
        - oauth2: []
      x-console-scope: 'Falcon Container Image: Read'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: ReadPackagesByImageCount
      summary: Rank packages by use
      description: |-
        Gives the packages that the most images hold, each with its number of images.

        - **Scope:** "Falcon Container Image: Read" in the console.
        - **Limits:** `limit` defaults to 5. The vendor's SDKs put the largest `limit` at 100.
        - **Filter fields:** `ai_related` (boolean), `cveid` (string: an ID such as `CVE-2099-1001`), `running_images` (boolean or integer), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer).
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/PackageUsageFilter'
        - $ref: '#/components/parameters/TopPackagesLimit'
      responses:
        '200':
          $ref: '#/components/responses/BucketGroupResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.packages.ReadPackagesByImageCount({
              filter: "severity:'Critical'",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-security/aggregates/packages/by-image-count/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "severity:'Critical'"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-security/aggregates/packages/by-image-count/v1" \
              --data-urlencode "filter=severity:'Critical'"
  /container-security/aggregates/packages/count-by-zero-day/v1:
    get:
      tags:
        - packages
      security:
        - oauth2: []
      x-console-scope: 'Falcon Container Image: Read'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: ReadPackagesCountByZeroDay
      summary: Count packages with a zero-day
      description: |-
        Counts the packages that a zero-day vulnerability affects.

        - **Scope:** "Falcon Container Image: Read" in the console.
        - **Limits:** None published.
        - **Filter fields:** `cid` (string: a CID of 32 lower-case hex digits).
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/CustomerFilter'
      responses:
        '200':
          $ref: '#/components/responses/CountResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.packages.ReadPackagesCountByZeroDay({
              filter: "cid:'0123456789abcdef0123456789abcdef'",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-security/aggregates/packages/count-by-zero-day/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "cid:'0123456789abcdef0123456789abcdef'"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-security/aggregates/packages/count-by-zero-day/v1" \
              --data-urlencode "filter=cid:'0123456789abcdef0123456789abcdef'"
  /container-security/combined/packages/app-by-fixable-vulnerability-count/v1:
    get:
      tags:
        - packages
      security:
        - oauth2: []
      x-console-scope: 'Falcon Container Image: Read'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: ReadPackagesByFixableVulnCount
      summary: Rank application packages by fixable vulnerabilities
      description: |-
        Lists application packages, starting with those that have the most vulnerabilities for which a fix exists.

        - **Scope:** "Falcon Container Image: Read" in the console.
        - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
        - **Filter fields:** `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
        - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `package`, `version`, `packages_type`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. Keep `offset` + `limit` below 10,000. To read further, narrow the filter. To get every record, follow [Reading a whole list](#section/Reading-a-whole-list).
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      x-pagination:
        style: offset
        pageSize: 100
        window: 10000
        totalCap:
          value: 10000
          x-evidence: assumed
        identity:
          - package
          - version
          - packages_type
        x-evidence: sdk
      parameters:
        - $ref: '#/components/parameters/PackageFilter'
        - $ref: '#/components/parameters/PageLimit'
        - $ref: '#/components/parameters/Offset'
      responses:
        '200':
          $ref: '#/components/responses/PackageRankingResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            // One page
            const { resources } = await client.packages.ReadPackagesByFixableVulnCount({
              filter: "severity:['Critical','High']+vulnerability_count:>1",
              limit: 10,
              offset: 0,
            });
            console.log(resources);

            // Every record
            const all = client.packages.ReadPackagesByFixableVulnCount.paginate({
              filter: "severity:['Critical','High']+vulnerability_count:>1",
            });
            console.log((await all.toArray()).length, "records in all");
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-security/combined/packages/app-by-fixable-vulnerability-count/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "severity:['Critical','High']+vulnerability_count:>1",
                    "limit": 10,
                    "offset": 0
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-security/combined/packages/app-by-fixable-vulnerability-count/v1" \
              --data-urlencode "filter=severity:['Critical','High']+vulnerability_count:>1" \
              --data-urlencode limit=10 \
              --data-urlencode offset=0
  /container-security/combined/packages/by-vulnerability-count/v1:
    get:
      tags:
        - packages
      security:
        - oauth2: []
      x-console-scope: 'Falcon Container Image: Read'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: ReadPackagesByVulnCount
      summary: Rank packages by vulnerabilities
      description: |-
        Lists packages, starting with those that have the most vulnerabilities.

        - **Scope:** "Falcon Container Image: Read" in the console.
        - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
        - **Filter fields:** `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
        - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `package`, `version`, `packages_type`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. Keep `offset` + `limit` below 10,000. To read further, narrow the filter. To get every record, follow [Reading a whole list](#section/Reading-a-whole-list).
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      x-pagination:
        style: offset
        pageSize: 100
        window: 10000
        totalCap:
          value: 10000
          x-evidence: assumed
        identity:
          - package
          - version
          - packages_type
        x-evidence: sdk
      parameters:
        - $ref: '#/components/parameters/PackageFilter'
        - $ref: '#/components/parameters/PageLimit'
        - $ref: '#/components/parameters/Offset'
      responses:
        '200':
          $ref: '#/components/responses/PackageRankingResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            // One page
            const { resources } = await client.packages.ReadPackagesByVulnCount({
              filter: "severity:['Critical','High']+vulnerability_count:>1",
              limit: 10,
              offset: 0,
            });
            console.log(resources);

            // Every record
            const all = client.packages.ReadPackagesByVulnCount.paginate({
              filter: "severity:['Critical','High']+vulnerability_count:>1",
            });
            console.log((await all.toArray()).length, "records in all");
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-security/combined/packages/by-vulnerability-count/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "severity:['Critical','High']+vulnerability_count:>1",
                    "limit": 10,
                    "offset": 0
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-security/combined/packages/by-vulnerability-count/v1" \
              --data-urlencode "filter=severity:['Critical','High']+vulnerability_count:>1" \
              --data-urlencode limit=10 \
              --data-urlencode offset=0
  /container-security/combined/packages/export/v1:
    get:
      tags:
        - packages
      security:
        - oauth2: []
      x-console-scope: 'Falcon Container Image: Read'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: ReadPackagesCombinedExport
      summary: Export packages
      description: |-
        Lists packages with their vulnerabilities, for export.

        - **Scope:** "Falcon Container Image: Read" in the console.
        - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
        - **Filter fields:** `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
        - **Sort fields:** `license`, `package_name_version`, `type`, `vulnerability_count`. Write `field`, `field.asc` or `field.desc`.
        - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `cid`, `type`, `package_name_version`, `license`, `cveid`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. Keep `offset` + `limit` below 10,000. To read further, use `package_name_version` as the bound field. This is assumed to work. To get every record, follow [Reading a whole list](#section/Reading-a-whole-list).
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      x-pagination:
        style: offset
        pageSize: 100
        window: 10000
        totalCap:
          value: 10000
          x-evidence: assumed
        identity:
          - cid
          - type
          - package_name_version
          - license
          - cveid
        x-evidence: sdk
        seek:
          field: package_name_version
          x-evidence: assumed
      parameters:
        - $ref: '#/components/parameters/PackageFilter'
        - $ref: '#/components/parameters/OnlyZeroDayAffected'
        - $ref: '#/components/parameters/PageLimit'
        - $ref: '#/components/parameters/Offset'
        - $ref: '#/components/parameters/PackageSort'
      responses:
        '200':
          $ref: '#/components/responses/PackageResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            // One page
            const { resources } = await client.packages.ReadPackagesCombinedExport({
              filter: "severity:['Critical','High']+vulnerability_count:>1",
              limit: 10,
              offset: 0,
              sort: "package_name_version.asc",
            });
            console.log(resources);

            // Every record
            const all = client.packages.ReadPackagesCombinedExport.paginate({
              filter: "severity:['Critical','High']+vulnerability_count:>1",
            });
            console.log((await all.toArray()).length, "records in all");
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-security/combined/packages/export/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "severity:['Critical','High']+vulnerability_count:>1",
                    "limit": 10,
                    "offset": 0,
                    "sort": "package_name_version.asc"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-security/combined/packages/export/v1" \
              --data-urlencode "filter=severity:['Critical','High']+vulnerability_count:>1" \
              --data-urlencode limit=10 \
              --data-urlencode offset=0 \
              --data-urlencode sort=package_name_version.asc
  /container-security/combined/packages/v1:
    get:
      tags:
        - packages
      security:
        - oauth2: []
      x-console-scope: 'Falcon Container Image: Read'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: ReadPackagesCombined
      summary: Search packages
      description: |-
        Lists the packages found in images, each with a list of its vulnerabilities.

        - **Scope:** "Falcon Container Image: Read" in the console.
        - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
        - **Filter fields:** `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
        - **Sort fields:** `license`, `package_name_version`, `type`, `vulnerability_count`. Write `field`, `field.asc` or `field.desc`.
        - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `cid`, `type`, `package_name_version`, `license`, `cveid`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. Keep `offset` + `limit` below 10,000. To read further, use `package_name_version` as the bound field. This is assumed to work. To get every record, follow [Reading a whole list](#section/Reading-a-whole-list).
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      x-pagination:
        style: offset
        pageSize: 100
        window: 10000
        totalCap:
          value: 10000
          x-evidence: assumed
        identity:
          - cid
          - type
          - package_name_version
          - license
          - cveid
        x-evidence: sdk
        seek:
          field: package_name_version
          x-evidence: assumed
      parameters:
        - $ref: '#/components/parameters/PackageSearchFilter'
        - $ref: '#/components/parameters/OnlyZeroDayAffected'
        - $ref: '#/components/parameters/PageLimit'
        - $ref: '#/components/parameters/Offset'
        - $ref: '#/components/parameters/PackageSort'
      responses:
        '200':
          $ref: '#/components/responses/PackageResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            // One page
            const { resources } = await client.packages.ReadPackagesCombined({
              filter: "severity:'Critical',vulnerability_count:>=3",
              limit: 10,
              offset: 0,
              sort: "package_name_version.asc",
            });
            console.log(resources);

            // Every record
            const all = client.packages.ReadPackagesCombined.paginate({
              filter: "severity:'Critical',vulnerability_count:>=3",
            });
            console.log((await all.toArray()).length, "records in all");
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-security/combined/packages/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "severity:'Critical',vulnerability_count:>=3",
                    "limit": 10,
                    "offset": 0,
                    "sort": "package_name_version.asc"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-security/combined/packages/v1" \
              --data-urlencode "filter=severity:'Critical',vulnerability_count:>=3" \
              --data-urlencode limit=10 \
              --data-urlencode offset=0 \
              --data-urlencode sort=package_name_version.asc
  /container-security/combined/packages/v2:
    get:
      tags:
        - packages
      security:
        - oauth2: []
      x-console-scope: 'Falcon Container Image: Read'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: ReadPackagesCombinedV2
      summary: Search packages, as flat rows
      description: |-
        Lists the packages found in images, with a row for each vulnerability. ReadPackagesCombined gives a row for each package instead. A filter picks whole packages: `severity:'Critical'` gives every row of a package that has a critical one, so check each row's own `severity` and `cveid` (`observed`).

        - **Scope:** "Falcon Container Image: Read" in the console.
        - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
        - **Filter fields:** `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
        - **Sort fields:** `license`, `package_name_version`, `type`, `vulnerability_count`. Write `field`, `field.asc` or `field.desc`.
        - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `cid`, `type`, `package_name_version`, `license`, `cveid`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. Keep `offset` + `limit` below 10,000. To read further, use `package_name_version` as the bound field. This is assumed to work. To get every record, follow [Reading a whole list](#section/Reading-a-whole-list).
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      x-row-fields:
        cveid: true
        severity: true
      x-pagination:
        style: offset
        pageSize: 100
        window: 10000
        totalCap:
          value: 10000
          x-evidence: assumed
        identity:
          - cid
          - type
          - package_name_version
          - license
          - cveid
        x-evidence: sdk
        seek:
          field: package_name_version
          x-evidence: assumed
      parameters:
        - $ref: '#/components/parameters/PackageSearchFilter'
        - $ref: '#/components/parameters/OnlyZeroDayAffected'
        - $ref: '#/components/parameters/PageLimit'
        - $ref: '#/components/parameters/Offset'
        - $ref: '#/components/parameters/PackageSort'
      responses:
        '200':
          $ref: '#/components/responses/PackageV2Response'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            // One page
            const { resources } = await client.packages.ReadPackagesCombinedV2({
              filter: "severity:'Critical',vulnerability_count:>=3",
              limit: 10,
              offset: 0,
              sort: "package_name_version.asc",
            });
            console.log(resources);

            // Every record
            const all = client.packages.ReadPackagesCombinedV2.paginate({
              filter: "severity:'Critical',vulnerability_count:>=3",
            });
            console.log((await all.toArray()).length, "records in all");
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-security/combined/packages/v2",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "severity:'Critical',vulnerability_count:>=3",
                    "limit": 10,
                    "offset": 0,
                    "sort": "package_name_version.asc"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-security/combined/packages/v2" \
              --data-urlencode "filter=severity:'Critical',vulnerability_count:>=3" \
              --data-urlencode limit=10 \
              --data-urlencode offset=0 \
              --data-urlencode sort=package_name_version.asc
  /container-compliance/aggregates/compliance-by-clusters/v2:
    get:
      tags:
        - compliance
      security:
        - oauth2: []
      x-evidence:
        method: sdk
        reply: sdk
      operationId: extAggregateClusterAssessments
      x-whole-list: true
      summary: Assess clusters
      description: |-
        Gives each cluster's passed and failed rules, and its share of compliant assets.

        - **Scope:** Not published.
        - **Limits:** None published.
        - **Filter fields:** `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`).
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/ClusterFilter'
      responses:
        '200':
          $ref: '#/components/responses/ClusterAssessmentResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.compliance.extAggregateClusterAssessments({
              filter: "cloud_info.cloud_provider:'aws'",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-compliance/aggregates/compliance-by-clusters/v2",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "cloud_info.cloud_provider:'aws'"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-compliance/aggregates/compliance-by-clusters/v2" \
              --data-urlencode "filter=cloud_info.cloud_provider:'aws'"
  /container-compliance/aggregates/compliance-by-images/v2:
    get:
      tags:
        - compliance
      security:
        - oauth2: []
      x-evidence:
        method: sdk
        reply: sdk
      operationId: extAggregateImageAssessments
      summary: Assess images
      description: |-
        Gives the outcome of each rule on each image, a page of images at a time.

        - **Scope:** Not published.
        - **Limits:** `limit` defaults to 10,000.
        - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
        - **Paging:** It pages by the cursor `after`, and a full page has a `limit` of 10,000. To get every record, follow [Reading a whole list](#section/Reading-a-whole-list).
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      x-pagination:
        style: cursor
        pageSize: 10000
        x-evidence: documented
      parameters:
        - $ref: '#/components/parameters/FindingFilter'
        - name: after
          in: query
          description: The `after` value of the previous reply. Leave it empty or out for the first page.
          schema:
            type: string
        - name: limit
          in: query
          description: How many images to return after the cursor. The number is typed as a string.
          schema:
            type: string
            x-format: digits
            pattern: ^[0-9]+$
            default: '10000'
          example: '10'
      responses:
        '200':
          $ref: '#/components/responses/ImageAssessmentResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            // One page
            const { resources } = await client.compliance.extAggregateImageAssessments({
              filter: "cloud_info.namespace:'shop'+compliance_finding.severity:>=3",
              limit: "10",
            });
            console.log(resources);

            // Every record
            const all = client.compliance.extAggregateImageAssessments.paginate({
              filter: "cloud_info.namespace:'shop'+compliance_finding.severity:>=3",
            });
            console.log((await all.toArray()).length, "records in all");
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-compliance/aggregates/compliance-by-images/v2",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "cloud_info.namespace:'shop'+compliance_finding.severity:>=3",
                    "limit": "10"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-compliance/aggregates/compliance-by-images/v2" \
              --data-urlencode "filter=cloud_info.namespace:'shop'+compliance_finding.severity:>=3" \
              --data-urlencode limit=10
  /container-compliance/aggregates/compliance-by-rules/v2:
    get:
      tags:
        - compliance
      security:
        - oauth2: []
      x-evidence:
        method: sdk
        reply: sdk
      operationId: extAggregateRulesAssessments
      x-whole-list: true
      summary: Assess rules
      description: |-
        Gives, for each rule, how many containers and images passed and failed it.

        - **Scope:** Not published.
        - **Limits:** None published.
        - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/RuleFilter'
      responses:
        '200':
          $ref: '#/components/responses/RuleAssessmentResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.compliance.extAggregateRulesAssessments({
              filter: "compliance_finding.severity:4",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-compliance/aggregates/compliance-by-rules/v2",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "compliance_finding.severity:4"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-compliance/aggregates/compliance-by-rules/v2" \
              --data-urlencode filter=compliance_finding.severity:4
  /container-compliance/aggregates/failed-containers-by-rules/v2:
    get:
      tags:
        - compliance
      security:
        - oauth2: []
      x-evidence:
        method: sdk
        reply: sdk
      operationId: extAggregateFailedContainersByRulesPath
      summary: Count failed containers by rule
      description: |-
        Groups containers by the rules that they failed.

        - **Scope:** Not published.
        - **Limits:** None published.
        - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/FindingFilter'
      responses:
        '200':
          $ref: '#/components/responses/FailedAssetsByRuleResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.compliance.extAggregateFailedContainersByRulesPath({
              filter: "cloud_info.namespace:'shop'+compliance_finding.severity:>=3",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-compliance/aggregates/failed-containers-by-rules/v2",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "cloud_info.namespace:'shop'+compliance_finding.severity:>=3"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-compliance/aggregates/failed-containers-by-rules/v2" \
              --data-urlencode "filter=cloud_info.namespace:'shop'+compliance_finding.severity:>=3"
  /container-compliance/aggregates/failed-containers-count-by-severity/v2:
    get:
      tags:
        - compliance
      security:
        - oauth2: []
      x-evidence:
        method: sdk
        reply: sdk
      operationId: extAggregateFailedContainersCountBySeverity
      summary: Count failed containers by severity
      description: |-
        Counts the containers that failed a rule, for each level of severity.

        - **Scope:** Not published.
        - **Limits:** None published.
        - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/FindingFilter'
      responses:
        '200':
          $ref: '#/components/responses/FailedAssetCountsResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply =
              await client.compliance.extAggregateFailedContainersCountBySeverity({
                filter: "cloud_info.namespace:'shop'+compliance_finding.severity:>=3",
              });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-compliance/aggregates/failed-containers-count-by-severity/v2",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "cloud_info.namespace:'shop'+compliance_finding.severity:>=3"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-compliance/aggregates/failed-containers-count-by-severity/v2" \
              --data-urlencode "filter=cloud_info.namespace:'shop'+compliance_finding.severity:>=3"
  /container-compliance/aggregates/failed-images-by-rules/v2:
    get:
      tags:
        - compliance
      security:
        - oauth2: []
      x-evidence:
        method: sdk
        reply: sdk
      operationId: extAggregateFailedImagesByRulesPath
      summary: Count failed images by rule
      description: |-
        Groups images by the rules that they failed.

        - **Scope:** Not published.
        - **Limits:** None published.
        - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/FindingFilter'
      responses:
        '200':
          $ref: '#/components/responses/FailedAssetsByRuleResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.compliance.extAggregateFailedImagesByRulesPath({
              filter: "cloud_info.namespace:'shop'+compliance_finding.severity:>=3",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-compliance/aggregates/failed-images-by-rules/v2",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "cloud_info.namespace:'shop'+compliance_finding.severity:>=3"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-compliance/aggregates/failed-images-by-rules/v2" \
              --data-urlencode "filter=cloud_info.namespace:'shop'+compliance_finding.severity:>=3"
  /container-compliance/aggregates/failed-images-count-by-severity/v2:
    get:
      tags:
        - compliance
      security:
        - oauth2: []
      x-evidence:
        method: sdk
        reply: sdk
      operationId: extAggregateFailedImagesCountBySeverity
      summary: Count failed images by severity
      description: |-
        Counts the images that failed a rule, for each level of severity.

        - **Scope:** Not published.
        - **Limits:** None published.
        - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/FindingFilter'
      responses:
        '200':
          $ref: '#/components/responses/FailedAssetCountsResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.compliance.extAggregateFailedImagesCountBySeverity({
              filter: "cloud_info.namespace:'shop'+compliance_finding.severity:>=3",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-compliance/aggregates/failed-images-count-by-severity/v2",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "cloud_info.namespace:'shop'+compliance_finding.severity:>=3"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-compliance/aggregates/failed-images-count-by-severity/v2" \
              --data-urlencode "filter=cloud_info.namespace:'shop'+compliance_finding.severity:>=3"
  /container-compliance/aggregates/failed-rules-by-clusters/v2:
    get:
      tags:
        - compliance
      security:
        - oauth2: []
      x-evidence:
        method: sdk
        reply: sdk
      operationId: extAggregateFailedRulesByClusters
      x-whole-list: true
      summary: Count failed rules by cluster
      description: |-
        Counts the rules that failed in each cluster, for each level of severity.

        - **Scope:** Not published.
        - **Limits:** None published.
        - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/RuleFilter'
      responses:
        '200':
          $ref: '#/components/responses/ClusterFailuresResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.compliance.extAggregateFailedRulesByClusters({
              filter: "compliance_finding.severity:4",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-compliance/aggregates/failed-rules-by-clusters/v2",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "compliance_finding.severity:4"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-compliance/aggregates/failed-rules-by-clusters/v2" \
              --data-urlencode filter=compliance_finding.severity:4
  /container-compliance/aggregates/failed-rules-by-images/v2:
    get:
      tags:
        - compliance
      security:
        - oauth2: []
      x-evidence:
        method: sdk
        reply: sdk
      operationId: extAggregateFailedRulesByImages
      summary: Count failed rules by image
      description: |-
        Lists the images that failed a rule, each with its failures counted by severity.

        - **Scope:** Not published.
        - **Limits:** It cannot page, and gives every image that matches, so narrow the filter.
        - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      x-unbounded: true
      parameters:
        - $ref: '#/components/parameters/FailedRulesByImageFilter'
      responses:
        '200':
          $ref: '#/components/responses/FailuresByImageResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.compliance.extAggregateFailedRulesByImages({
              filter: "image_repository:'shop/checkout'+image_tag:'1.4.2'",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-compliance/aggregates/failed-rules-by-images/v2",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "image_repository:'shop/checkout'+image_tag:'1.4.2'"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-compliance/aggregates/failed-rules-by-images/v2" \
              --data-urlencode "filter=image_repository:'shop/checkout'+image_tag:'1.4.2'"
  /container-compliance/aggregates/failed-rules-count-by-severity/v2:
    get:
      tags:
        - compliance
      security:
        - oauth2: []
      x-evidence:
        method: sdk
        reply: sdk
      operationId: extAggregateFailedRulesCountBySeverity
      summary: Count failed rules by severity
      description: |-
        Counts the rules that failed anywhere, for each level of severity.

        - **Scope:** Not published.
        - **Limits:** None published.
        - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/RuleFilter'
      responses:
        '200':
          $ref: '#/components/responses/FailedRuleCountsResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.compliance.extAggregateFailedRulesCountBySeverity({
              filter: "compliance_finding.severity:4",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-compliance/aggregates/failed-rules-count-by-severity/v2",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "compliance_finding.severity:4"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-compliance/aggregates/failed-rules-count-by-severity/v2" \
              --data-urlencode filter=compliance_finding.severity:4
  /container-compliance/aggregates/rules-by-status/v2:
    get:
      tags:
        - compliance
      security:
        - oauth2: []
      x-evidence:
        method: sdk
        reply: sdk
      operationId: extAggregateRulesByStatus
      summary: List rules by status
      description: |-
        Says of each rule whether it passed or failed, and gives the share that passed.

        - **Scope:** Not published.
        - **Limits:** None published.
        - **Filter fields:** `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/RuleFilter'
      responses:
        '200':
          $ref: '#/components/responses/RulesByStatusResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.compliance.extAggregateRulesByStatus({
              filter: "compliance_finding.severity:4",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-compliance/aggregates/rules-by-status/v2",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "compliance_finding.severity:4"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-compliance/aggregates/rules-by-status/v2" \
              --data-urlencode filter=compliance_finding.severity:4
  /container-security/aggregates/images/assessment-history/v1:
    get:
      tags:
        - images
      security:
        - oauth2:
            - svc-container-image:read
      x-console-scope: 'Falcon Container Image: Read'
      x-evidence:
        method: documented
        reply: sdk
      operationId: AggregateImageAssessmentHistory
      summary: Get the history of assessments
      description: |-
        Counts assessed images and failed assessments over time.

        - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
        - **Limits:** None published.
        - **Filter fields:** `cid` (string: a CID of 32 lower-case hex digits), `registry` (string), `repository` (string).
        - **Paging:** None.
        - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/AssessmentHistoryFilter'
      responses:
        '200':
          $ref: '#/components/responses/AssessmentHistoryResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.images.AggregateImageAssessmentHistory({
              filter: "registry:'registry.example.com'",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-security/aggregates/images/assessment-history/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "registry:'registry.example.com'"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-security/aggregates/images/assessment-history/v1" \
              --data-urlencode "filter=registry:'registry.example.com'"
  /container-security/aggregates/images/count-by-os-distribution/v1:
    get:
      tags:
        - images
      security:
        - oauth2:
            - svc-container-image:read
      x-console-scope: 'Falcon Container Image: Read'
      x-evidence:
        method: documented
        reply: sdk
      operationId: AggregateImageCountByBaseOS
      summary: Count images by operating system
      description: |-
        Groups the matching images by their base operating system.

        - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
        - **Limits:** None published.
        - **Filter fields:** `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `source` (string), `tag` (string).
        - **Paging:** None.
        - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/ImageFilter'
      responses:
        '200':
          $ref: '#/components/responses/BucketGroupResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.images.AggregateImageCountByBaseOS({
              filter: "registry:'registry.example.com'+tag:!'latest'",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-security/aggregates/images/count-by-os-distribution/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "registry:'registry.example.com'+tag:!'latest'"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-security/aggregates/images/count-by-os-distribution/v1" \
              --data-urlencode 'filter=registry:'\''registry.example.com'\''+tag:!'\''latest'\'''
  /container-security/aggregates/images/count-by-state/v1:
    get:
      tags:
        - images
      security:
        - oauth2:
            - svc-container-image:read
      x-console-scope: 'Falcon Container Image: Read'
      x-evidence:
        method: documented
        reply: sdk
      operationId: AggregateImageCountByState
      summary: Count images by state
      description: |-
        Groups the matching images by state. The names of the states are not published.

        - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
        - **Limits:** None published.
        - **Filter fields:** `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `source` (string), `tag` (string).
        - **Paging:** None.
        - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/ImageFilter'
      responses:
        '200':
          $ref: '#/components/responses/BucketGroupResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.images.AggregateImageCountByState({
              filter: "registry:'registry.example.com'+tag:!'latest'",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-security/aggregates/images/count-by-state/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "registry:'registry.example.com'+tag:!'latest'"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-security/aggregates/images/count-by-state/v1" \
              --data-urlencode 'filter=registry:'\''registry.example.com'\''+tag:!'\''latest'\'''
  /container-security/aggregates/images/count/v1:
    get:
      tags:
        - images
      security:
        - oauth2:
            - svc-container-image:read
      x-console-scope: 'Falcon Container Image: Read'
      x-evidence:
        method: documented
        reply: sdk
      operationId: AggregateImageCount
      summary: Count images
      description: |-
        Counts the images that match a filter.

        - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
        - **Limits:** None published.
        - **Filter fields:** `ai_related` (boolean), `ai_vulnerability_count` (integer), `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `container_running_status` (boolean), `cps_rating` (string, such as `Low`, `Medium`, `High`, `Critical`), `crowdstrike_user` (string), `cve_id` (string: an ID such as `CVE-2099-1001`), `detection_count` (integer), `detection_name` (string), `detection_severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `include_base_image_vuln` (boolean), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `layer_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `registry` (string), `repository` (string), `source` (string), `tag` (string), `vulnerability_count` (integer), `vulnerability_severity` (string, such as `Low`, `Medium`, `High`, `Critical`). Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding's own row in the expanded export.
        - **Paging:** None.
        - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/ImageInventoryFilter'
      responses:
        '200':
          $ref: '#/components/responses/CountResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.images.AggregateImageCount({
              filter:
                "(vulnerability_severity:'Critical',detection_severity:'Critical')+container_running_status:true",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-security/aggregates/images/count/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "(vulnerability_severity:'Critical',detection_severity:'Critical')+container_running_status:true"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-security/aggregates/images/count/v1" \
              --data-urlencode "filter=(vulnerability_severity:'Critical',detection_severity:'Critical')+container_running_status:true"
  /container-security/combined/image-assessment/images/v1:
    get:
      tags:
        - images
      security:
        - oauth2:
            - svc-container-image:read
      x-console-scope: 'Falcon Container Image: Read'
      x-evidence:
        method: documented
        reply: sdk
      operationId: GetCombinedImages
      summary: Search images
      description: |-
        Lists assessed images, each with the totals of its packages, vulnerabilities, detections and containers.

        - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
        - **Limits:** `limit` is 1 to 100. `limit` defaults to 100.
        - **Filter fields:** `ai_related` (boolean), `architecture` (string), `container_id` (string), `container_running_status` (boolean), `cve_id` (string: an ID such as `CVE-2099-1001`), `detection_name` (string), `detection_severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `tag` (string), `vulnerability_severity` (string, such as `Low`, `Medium`, `High`, `Critical`). Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding's own row in the expanded export.
        - **Sort fields:** `architecture`, `first_seen`, `highest_detection_severity`, `highest_vulnerability_severity`, `image_digest`, `image_id`, `index_digest`, `multi_arch`, `registry`, `repository`, `source`, `tag`. Write `field`, `field.asc` or `field.desc`.
        - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `cid`, `registry`, `repository`, `tag`, `image_id`, `image_digest`, `first_seen`, `cve_id`, `package_name_version`, `detection_name`, where it has them. A `total` of 10,000 may be capped, so to count then, use AggregateImageCount. Keep `offset` + `limit` below 10,000. To read further, use `first_seen` as the bound field. This is assumed to work. To get every record, follow [Reading a whole list](#section/Reading-a-whole-list).
        - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
      x-pagination:
        countWith: AggregateImageCount
        style: offset
        pageSize: 100
        window: 10000
        totalCap:
          value: 10000
          x-evidence: assumed
        identity:
          - cid
          - registry
          - repository
          - tag
          - image_id
          - image_digest
          - first_seen
          - cve_id
          - package_name_version
          - detection_name
        x-evidence: sdk
        seek:
          field: first_seen
          x-evidence: assumed
      parameters:
        - $ref: '#/components/parameters/AssessedImageFilter'
        - name: limit
          in: query
          description: The most images to return. The default is from the vendor's SDKs.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 100
          x-default-evidence: sdk
          example: 10
        - $ref: '#/components/parameters/Offset'
        - name: sort
          in: query
          description: 'The order of the images. Fields: `architecture`, `first_seen`, `highest_detection_severity`, `highest_vulnerability_severity`, `image_digest`, `image_id`, `index_digest`, `multi_arch`, `registry`, `repository`, `source`, `tag`. Write `field`, `field.asc` or `field.desc`. Only the vendor''s SDKs list `architecture`, `index_digest`, `multi_arch`.'
          schema:
            type: string
          example: first_seen.desc
          x-sort-separator: .
          x-sort-evidence:
            architecture: sdk
            index_digest: sdk
            multi_arch: sdk
          x-sort-fields:
            - architecture
            - first_seen
            - highest_detection_severity
            - highest_vulnerability_severity
            - image_digest
            - image_id
            - index_digest
            - multi_arch
            - registry
            - repository
            - source
            - tag
      responses:
        '200':
          $ref: '#/components/responses/ImageResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            // One page
            const { resources } = await client.images.GetCombinedImages({
              filter: "vulnerability_severity:'Critical'+container_running_status:true",
              limit: 10,
              offset: 0,
              sort: "first_seen.desc",
            });
            console.log(resources);

            // Every record
            const all = client.images.GetCombinedImages.paginate({
              filter: "vulnerability_severity:'Critical'+container_running_status:true",
            });
            console.log((await all.toArray()).length, "records in all");
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-security/combined/image-assessment/images/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "vulnerability_severity:'Critical'+container_running_status:true",
                    "limit": 10,
                    "offset": 0,
                    "sort": "first_seen.desc"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-security/combined/image-assessment/images/v1" \
              --data-urlencode "filter=vulnerability_severity:'Critical'+container_running_status:true" \
              --data-urlencode limit=10 \
              --data-urlencode offset=0 \
              --data-urlencode sort=first_seen.desc
  /container-security/combined/images/by-vulnerability-count/v1:
    get:
      tags:
        - images
      security:
        - oauth2:
            - svc-container-image:read
      x-console-scope: 'Falcon Container Image: Read'
      x-evidence:
        method: documented
        reply: sdk
      operationId: CombinedImageByVulnerabilityCount
      summary: Rank images by vulnerabilities
      description: |-
        Gives the images that have the most vulnerabilities. It does not page.

        - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
        - **Limits:** The vendor's SDKs put the largest `limit` at 100.
        - **Filter fields:** `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `source` (string), `tag` (string).
        - **Paging:** None.
        - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/ImageFilter'
        - $ref: '#/components/parameters/Limit'
        - name: offset
          in: query
          description: Accepted for compatibility. It has no effect.
          x-no-effect: true
          schema:
            type: integer
            minimum: 0
          example: 0
      responses:
        '200':
          $ref: '#/components/responses/ImageRankingResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.images.CombinedImageByVulnerabilityCount({
              filter: "registry:'registry.example.com'+tag:!'latest'",
              limit: 10,
              offset: 0,
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-security/combined/images/by-vulnerability-count/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "registry:'registry.example.com'+tag:!'latest'",
                    "limit": 10,
                    "offset": 0
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-security/combined/images/by-vulnerability-count/v1" \
              --data-urlencode 'filter=registry:'\''registry.example.com'\''+tag:!'\''latest'\''' \
              --data-urlencode limit=10 \
              --data-urlencode offset=0
  /container-security/combined/images/detail/v1:
    get:
      tags:
        - images
      security:
        - oauth2:
            - svc-container-image:read
      x-console-scope: 'Falcon Container Image: Read'
      x-evidence:
        method: documented
        reply: sdk
      operationId: CombinedImageDetail
      summary: Get images in detail
      description: |-
        Lists images with their origin, size and base image, and on request their configuration.

        - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
        - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
        - **Filter fields:** `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `source` (string), `tag` (string).
        - **Sort fields:** Not published. Write `field`, `field.asc` or `field.desc`.
        - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `cid`, `registry`, `repository`, `tag`, `image_id`, `digest`, where it has them. A `total` of 10,000 may be capped, so to count then, use AggregateImageCount. Keep `offset` + `limit` below 10,000. To read further, use `first_seen` as the span field. This is assumed to work. To get every record, follow [Reading a whole list](#section/Reading-a-whole-list).
        - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
      x-pagination:
        style: offset
        pageSize: 100
        window: 10000
        totalCap:
          value: 10000
          x-evidence: assumed
        identity:
          - cid
          - registry
          - repository
          - tag
          - image_id
          - digest
        x-evidence: sdk
        countWith: AggregateImageCount
        split:
          field: first_seen
          x-evidence: assumed
      parameters:
        - $ref: '#/components/parameters/ImageFilter'
        - name: with_config
          in: query
          description: Whether to include each image's configuration.
          schema:
            type: boolean
            default: false
        - $ref: '#/components/parameters/PageLimit'
        - $ref: '#/components/parameters/Offset'
        - name: sort
          in: query
          description: The order of the images. The sortable fields are not published.
          schema:
            type: string
          example: repository.asc
          x-sort-separator: .
      responses:
        '200':
          $ref: '#/components/responses/ImageDetailResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            // One page
            const { resources } = await client.images.CombinedImageDetail({
              filter: "registry:'registry.example.com'+tag:!'latest'",
              limit: 10,
              offset: 0,
              sort: "repository.asc",
            });
            console.log(resources);

            // Every record
            const all = client.images.CombinedImageDetail.paginate({
              filter: "registry:'registry.example.com'+tag:!'latest'",
            });
            console.log((await all.toArray()).length, "records in all");
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-security/combined/images/detail/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "registry:'registry.example.com'+tag:!'latest'",
                    "limit": 10,
                    "offset": 0,
                    "sort": "repository.asc"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-security/combined/images/detail/v1" \
              --data-urlencode 'filter=registry:'\''registry.example.com'\''+tag:!'\''latest'\''' \
              --data-urlencode limit=10 \
              --data-urlencode offset=0 \
              --data-urlencode sort=repository.asc
  /container-security/combined/images/export/v1:
    get:
      tags:
        - images
      security:
        - oauth2:
            - svc-container-image:read
      x-console-scope: 'Falcon Container Image: Read'
      x-evidence:
        method: documented
        reply: sdk
      operationId: ReadCombinedImagesExport
      summary: Export images
      description: |-
        Lists images as flat rows, and on request their vulnerabilities and detections.

        - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
        - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
        - **Filter fields:** `ai_related` (boolean), `ai_vulnerability_count` (integer), `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `container_running_status` (boolean), `cps_rating` (string, such as `Low`, `Medium`, `High`, `Critical`), `crowdstrike_user` (string), `cve_id` (string: an ID such as `CVE-2099-1001`), `detection_count` (integer), `detection_name` (string), `detection_severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `include_base_image_vuln` (boolean), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `layer_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `registry` (string), `repository` (string), `source` (string), `tag` (string), `vulnerability_count` (integer), `vulnerability_severity` (string, such as `Low`, `Medium`, `High`, `Critical`). Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding's own row in the expanded export.
        - **Sort fields:** `ai_vulnerabilities`, `architecture`, `base_os`, `cid`, `detections`, `firstScanned`, `first_seen`, `highest_detection_severity`, `highest_cps_current_rating`, `highest_vulnerability_severity`, `image_digest`, `image_id`, `index_digest`, `last_seen`, `layers_with_vulnerabilities`, `multi_arch`, `packages`, `registry`, `repository`, `source`, `tag`, `vulnerabilities`. Write `field`, `field.asc` or `field.desc`.
        - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by `cid`, `registry`, `repository`, `tag`, `image_id`, `image_digest`, `first_seen`, `cve_id`, `package_name_version`, `detection_name`, where it has them. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. Keep `offset` + `limit` below 10,000. To read further, use `first_seen` as the bound field. This is assumed to work. To get every record, follow [Reading a whole list](#section/Reading-a-whole-list).
        - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
      x-row-fields:
        cps_rating: expand_vulnerabilities
        cve_id: expand_vulnerabilities
        package_name_version: expand_vulnerabilities
        vulnerability_severity: expand_vulnerabilities
        detection_name: expand_detections
        detection_severity: expand_detections
      x-pagination:
        style: offset
        pageSize: 100
        window: 10000
        totalCap:
          value: 10000
          x-evidence: assumed
        identity:
          - cid
          - registry
          - repository
          - tag
          - image_id
          - image_digest
          - first_seen
          - cve_id
          - package_name_version
          - detection_name
        x-evidence: sdk
        seek:
          field: first_seen
          x-evidence: assumed
        group:
          fields:
            - cid
            - registry
            - repository
            - tag
            - image_id
            - image_digest
          expandedBy:
            - expand_vulnerabilities
            - expand_detections
          x-evidence: assumed
      parameters:
        - $ref: '#/components/parameters/ImageInventoryFilter'
        - name: expand_vulnerabilities
          in: query
          description: Whether to give each vulnerability a row.
          schema:
            type: boolean
        - name: expand_detections
          in: query
          description: Whether to give each detection a row.
          schema:
            type: boolean
        - $ref: '#/components/parameters/PageLimit'
        - $ref: '#/components/parameters/Offset'
        - name: sort
          in: query
          description: 'The order of the rows. Fields: `ai_vulnerabilities`, `architecture`, `base_os`, `cid`, `detections`, `firstScanned`, `first_seen`, `highest_detection_severity`, `highest_cps_current_rating`, `highest_vulnerability_severity`, `image_digest`, `image_id`, `index_digest`, `last_seen`, `layers_with_vulnerabilities`, `multi_arch`, `packages`, `registry`, `repository`, `source`, `tag`, `vulnerabilities`. Write `field`, `field.asc` or `field.desc`. Only the vendor''s SDKs list `architecture`, `index_digest`, `multi_arch`.'
          schema:
            type: string
          example: first_seen.asc
          x-sort-separator: .
          x-sort-evidence:
            architecture: sdk
            index_digest: sdk
            multi_arch: sdk
          x-sort-fields:
            - ai_vulnerabilities
            - architecture
            - base_os
            - cid
            - detections
            - firstScanned
            - first_seen
            - highest_detection_severity
            - highest_cps_current_rating
            - highest_vulnerability_severity
            - image_digest
            - image_id
            - index_digest
            - last_seen
            - layers_with_vulnerabilities
            - multi_arch
            - packages
            - registry
            - repository
            - source
            - tag
            - vulnerabilities
      responses:
        '200':
          $ref: '#/components/responses/ImageExportRowResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            // One page
            const { resources } = await client.images.ReadCombinedImagesExport({
              filter:
                "(vulnerability_severity:'Critical',detection_severity:'Critical')+container_running_status:true",
              limit: 10,
              offset: 0,
              sort: "first_seen.asc",
            });
            console.log(resources);

            // Every record
            const all = client.images.ReadCombinedImagesExport.paginate({
              filter:
                "(vulnerability_severity:'Critical',detection_severity:'Critical')+container_running_status:true",
            });
            console.log((await all.toArray()).length, "records in all");
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-security/combined/images/export/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "(vulnerability_severity:'Critical',detection_severity:'Critical')+container_running_status:true",
                    "limit": 10,
                    "offset": 0,
                    "sort": "first_seen.asc"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-security/combined/images/export/v1" \
              --data-urlencode "filter=(vulnerability_severity:'Critical',detection_severity:'Critical')+container_running_status:true" \
              --data-urlencode limit=10 \
              --data-urlencode offset=0 \
              --data-urlencode sort=first_seen.asc
  /container-security/combined/images/issues-summary/v1:
    get:
      tags:
        - images
      security:
        - oauth2:
            - svc-container-image:read
      x-console-scope: 'Falcon Container Image: Read'
      x-evidence:
        method: documented
        reply: sdk
      operationId: CombinedImageIssuesSummary
      summary: Summarise an image's issues
      description: |-
        Counts one image's detections, runtime detections, policies and vulnerabilities. No parameter is documented as required, but the vendor's SDKs require `cid`, `registry`, `repository` and `tag`, so give all four.

        - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
        - **Limits:** Give `image_digest`, or `repository` with `tag`. With less, the reply may be a sum over many.
        - **Paging:** None.
        - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
      x-needed-parameters:
        - cid
        - registry
        - repository
        - tag
      x-named-by:
        - - image_digest
        - - repository
          - tag
      parameters:
        - $ref: '#/components/parameters/CidParameter'
        - $ref: '#/components/parameters/SummaryRegistry'
        - $ref: '#/components/parameters/SummaryRepository'
        - $ref: '#/components/parameters/SummaryTag'
        - $ref: '#/components/parameters/SummaryDigest'
        - $ref: '#/components/parameters/IncludeBaseImageVuln'
      responses:
        '200':
          $ref: '#/components/responses/IssuesSummaryResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.images.CombinedImageIssuesSummary({
              cid: "0123456789abcdef0123456789abcdef",
              registry: "registry.example.com",
              repository: "shop/checkout",
              tag: "1.4.2",
              image_digest:
                "c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-security/combined/images/issues-summary/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "cid": "0123456789abcdef0123456789abcdef",
                    "registry": "registry.example.com",
                    "repository": "shop/checkout",
                    "tag": "1.4.2",
                    "image_digest": "c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-security/combined/images/issues-summary/v1" \
              --data-urlencode cid=0123456789abcdef0123456789abcdef \
              --data-urlencode registry=registry.example.com \
              --data-urlencode repository=shop/checkout \
              --data-urlencode tag=1.4.2 \
              --data-urlencode image_digest=c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
  /container-security/combined/images/vulnerabilities-summary/v1:
    get:
      tags:
        - images
      security:
        - oauth2:
            - svc-container-image:read
      x-console-scope: 'Falcon Container Image: Read'
      x-evidence:
        method: documented
        reply: sdk
      operationId: CombinedImageVulnerabilitySummary
      summary: Summarise an image's vulnerabilities
      description: |-
        Counts one image's vulnerabilities by severity and by kind of package. No parameter is documented as required, but the vendor's SDKs require `cid`, `registry`, `repository` and `tag`, so give all four.

        - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
        - **Limits:** Give `image_digest`, or `repository` with `tag`. With less, the reply may be a sum over many.
        - **Paging:** None.
        - **Evidence:** The HTTP method is in the API reference. The reply's fields come from the vendor's SDKs, and we have not seen a real reply.
      x-needed-parameters:
        - cid
        - registry
        - repository
        - tag
      x-named-by:
        - - image_digest
        - - repository
          - tag
      parameters:
        - $ref: '#/components/parameters/CidParameter'
        - $ref: '#/components/parameters/SummaryRegistry'
        - $ref: '#/components/parameters/SummaryRepository'
        - $ref: '#/components/parameters/SummaryTag'
        - $ref: '#/components/parameters/SummaryDigest'
        - $ref: '#/components/parameters/IncludeBaseImageVuln'
      responses:
        '200':
          $ref: '#/components/responses/VulnerabilitySummaryResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.images.CombinedImageVulnerabilitySummary({
              cid: "0123456789abcdef0123456789abcdef",
              registry: "registry.example.com",
              repository: "shop/checkout",
              tag: "1.4.2",
              image_digest:
                "c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-security/combined/images/vulnerabilities-summary/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "cid": "0123456789abcdef0123456789abcdef",
                    "registry": "registry.example.com",
                    "repository": "shop/checkout",
                    "tag": "1.4.2",
                    "image_digest": "c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-security/combined/images/vulnerabilities-summary/v1" \
              --data-urlencode cid=0123456789abcdef0123456789abcdef \
              --data-urlencode registry=registry.example.com \
              --data-urlencode repository=shop/checkout \
              --data-urlencode tag=1.4.2 \
              --data-urlencode image_digest=c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
  /container-security/combined/base-images/v1:
    get:
      tags:
        - images
      security:
        - oauth2:
            - svc-container-image:read
      x-console-scope: 'Falcon Container Image: Read'
      x-evidence:
        method: documented
        reply: assumed
      operationId: CombinedBaseImages
      summary: List base images
      description: |-
        Lists the images that are registered as bases for others.

        - **Scope:** `svc-container-image:read`, called "Falcon Container Image: Read" in the console.
        - **Limits:** The vendor's SDKs say that it gives at most 100 records and cannot page. If you get 100, there may be more, so narrow the filter.
        - **Filter fields:** `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `registry` (string), `repository` (string), `tag` (string).
        - **Paging:** None.
        - **Evidence:** The HTTP method is in the API reference. The reply's fields are our inference: no SDK declares them, and we have not seen a real reply.
      x-max-records:
        value: 100
        x-evidence: sdk
      parameters:
        - $ref: '#/components/parameters/BaseImageFilter'
      responses:
        '200':
          $ref: '#/components/responses/BaseImageResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.images.CombinedBaseImages({
              filter: "registry:'registry.example.com'",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-security/combined/base-images/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "registry:'registry.example.com'"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-security/combined/base-images/v1" \
              --data-urlencode "filter=registry:'registry.example.com'"
  /container-security/entities/base-images/v1:
    post:
      tags:
        - images
      security:
        - oauth2:
            - svc-container-image:write
      x-console-scope: 'Falcon Container Image: Write'
      x-evidence:
        method: documented
        reply: assumed
      operationId: CreateBaseImagesEntities
      summary: Register base images
      description: |-
        Marks images as bases, so that their vulnerabilities can be told from those of the images built on them.

        - **Scope:** `svc-container-image:write`, called "Falcon Container Image: Write" in the console.
        - **Limits:** None published.
        - **Paging:** None.
        - **Evidence:** The HTTP method is in the API reference. The reply's fields are our inference: no SDK declares them, and we have not seen a real reply.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateBaseImagesRequest'
            example:
              base_images:
                - registry: registry.example.com
                  repository: base/runtime
                  tag: '2.0'
      responses:
        '200':
          $ref: '#/components/responses/BaseImageResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.images.CreateBaseImagesEntities({
              body: {
                base_images: [
                  {
                    registry: "registry.example.com",
                    repository: "base/runtime",
                    tag: "2.0",
                  },
                ],
              },
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.post(
                os.environ["FALCON_BASE_URL"] + "/container-security/entities/base-images/v1",
                headers={"Authorization": "Bearer " + token},
                json={
                    "base_images": [
                        {
                            "registry": "registry.example.com",
                            "repository": "base/runtime",
                            "tag": "2.0"
                        }
                    ]
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -X POST "$FALCON_BASE_URL/container-security/entities/base-images/v1" \
              -H "Content-Type: application/json" \
              -d '{
              "base_images": [
                {
                  "registry": "registry.example.com",
                  "repository": "base/runtime",
                  "tag": "2.0"
                }
              ]
            }'
    delete:
      tags:
        - images
      security:
        - oauth2:
            - svc-container-image:write
      x-console-scope: 'Falcon Container Image: Write'
      x-evidence:
        method: documented
        reply: assumed
      operationId: DeleteBaseImages
      summary: Remove base images
      description: |-
        Takes images off the list of base images.

        - **Scope:** `svc-container-image:write`, called "Falcon Container Image: Write" in the console.
        - **Limits:** None published.
        - **Paging:** None.
        - **Evidence:** The HTTP method is in the API reference. The reply's fields are our inference: no SDK declares them, and we have not seen a real reply.
      parameters:
        - name: ids
          in: query
          required: true
          explode: false
          description: The base images' IDs, joined with commas.
          schema:
            type: array
            minItems: 1
            x-format: id-list
            items:
              type: string
          example:
            - e5d8a3b0-1c74-4962-8f3d-6b2a9c0e7d01
      responses:
        '200':
          $ref: '#/components/responses/BaseImageResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.images.DeleteBaseImages({
              ids: ["e5d8a3b0-1c74-4962-8f3d-6b2a9c0e7d01"],
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.delete(
                os.environ["FALCON_BASE_URL"] + "/container-security/entities/base-images/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "ids": [
                        "e5d8a3b0-1c74-4962-8f3d-6b2a9c0e7d01"
                    ]
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -X DELETE "$FALCON_BASE_URL/container-security/entities/base-images/v1?ids=e5d8a3b0-1c74-4962-8f3d-6b2a9c0e7d01"
  /container-security/aggregates/container-alerts/count-by-severity/v1:
    get:
      tags:
        - alerts
      security:
        - oauth2: []
      x-console-scope: 'Falcon Container Image: Read'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: ReadContainerAlertsCountBySeverity
      summary: Count alerts by severity
      description: |-
        Counts the matching container alerts for each severity.

        - **Scope:** "Falcon Container Image: Read" in the console.
        - **Limits:** None published.
        - **Filter fields:** `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `last_seen` (date).
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/AlertSeverityFilter'
      responses:
        '200':
          $ref: '#/components/responses/AlertSeverityCountResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.alerts.ReadContainerAlertsCountBySeverity({
              filter: "last_seen:>='2020-01-01T00:00:00Z'",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-security/aggregates/container-alerts/count-by-severity/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "last_seen:>='2020-01-01T00:00:00Z'"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-security/aggregates/container-alerts/count-by-severity/v1" \
              --data-urlencode "filter=last_seen:>='2020-01-01T00:00:00Z'"
  /container-security/aggregates/container-alerts/count/v1:
    get:
      tags:
        - alerts
      security:
        - oauth2: []
      x-console-scope: 'Falcon Container Image: Read'
      x-evidence:
        method: sdk
        reply: sdk
      operationId: ReadContainerAlertsCount
      summary: Count alerts
      description: |-
        Counts the container alerts that match a filter.

        - **Scope:** "Falcon Container Image: Read" in the console.
        - **Limits:** None published.
        - **Filter fields:** `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `last_seen` (date).
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      parameters:
        - $ref: '#/components/parameters/AlertCountFilter'
      responses:
        '200':
          $ref: '#/components/responses/CountResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.alerts.ReadContainerAlertsCount({
              filter: "last_seen:>='2020-01-01T00:00:00Z'",
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-security/aggregates/container-alerts/count/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "last_seen:>='2020-01-01T00:00:00Z'"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-security/aggregates/container-alerts/count/v1" \
              --data-urlencode "filter=last_seen:>='2020-01-01T00:00:00Z'"
  /container-security/combined/container-alerts/v1:
    get:
      tags:
        - alerts
      security:
        - oauth2: []
      x-console-scope: 'Falcon Container Image: Read'
      x-evidence:
        method: sdk
        reply: observed
      operationId: SearchAndReadContainerAlerts
      summary: Search alerts
      description: |-
        Lists container alerts, each with the containers that it affects.

        - **Scope:** "Falcon Container Image: Read" in the console.
        - **Limits:** `limit` defaults to 100. The vendor's SDKs put the largest `limit` at 100.
        - **Filter fields:** `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `last_seen` (date), `name` (string), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`).
        - **Sort fields:** Not published. Write `field`, `field.asc` or `field.desc`.
        - **Paging:** It pages by `offset`, and a full page has a `limit` of 100. A record is identified by its whole value, whatever the order of any list in it. A `total` of 10,000 may be capped, so to count then, use ReadContainerAlertsCountBySeverity. Keep `offset` + `limit` below 10,000. To read further, use `last_seen` as the span field. This is assumed to work. To get every record, follow [Reading a whole list](#section/Reading-a-whole-list).
        - **Evidence:** The HTTP method comes from the vendor's SDKs. The reply follows a real one that someone published.
      x-pagination:
        style: offset
        pageSize: 100
        window: 10000
        totalCap:
          value: 10000
          x-evidence: assumed
        identity: []
        x-evidence: sdk
        countWith: ReadContainerAlertsCountBySeverity
        split:
          field: last_seen
          x-evidence: assumed
      parameters:
        - $ref: '#/components/parameters/AlertFilter'
        - $ref: '#/components/parameters/AlertLimit'
        - $ref: '#/components/parameters/Offset'
        - name: sort
          in: query
          description: 'The order of the alerts. The sortable fields are not published, and the separator is assumed. Evidence: `assumed`.'
          schema:
            type: string
          example: last_seen.desc
          x-sort-separator: .
          x-evidence: assumed
      responses:
        '200':
          $ref: '#/components/responses/ContainerAlertResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            // One page
            const { resources } = await client.alerts.SearchAndReadContainerAlerts({
              filter: "severity:['Critical','High']+last_seen:>='2020-01-01T00:00:00Z'",
              limit: 10,
              offset: 0,
              sort: "last_seen.desc",
            });
            console.log(resources);

            // Every record
            const all = client.alerts.SearchAndReadContainerAlerts.paginate({
              filter: "severity:['Critical','High']+last_seen:>='2020-01-01T00:00:00Z'",
            });
            console.log((await all.toArray()).length, "records in all");
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/container-security/combined/container-alerts/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "severity:['Critical','High']+last_seen:>='2020-01-01T00:00:00Z'",
                    "limit": 10,
                    "offset": 0,
                    "sort": "last_seen.desc"
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/container-security/combined/container-alerts/v1" \
              --data-urlencode "filter=severity:['Critical','High']+last_seen:>='2020-01-01T00:00:00Z'" \
              --data-urlencode limit=10 \
              --data-urlencode offset=0 \
              --data-urlencode sort=last_seen.desc
  /mssp/queries/children/v1:
    get:
      tags:
        - children
      security:
        - oauth2: []
      x-console-scope: 'Flight Control: Read'
      x-evidence:
        method: sdk
        reply: sdk
      x-beyond-reference: true
      operationId: queryChildren
      summary: List the CIDs of child customers
      description: |-
        Lists the children of the customer that is logged in. getChildrenV2 gives their names.

        - **Scope:** "Flight Control: Read" in the console.
        - **Limits:** `limit` defaults to 10. The vendor's SDKs put the largest `limit` at 5,000.
        - **Filter fields:** `cid` (string: a CID of 32 lower-case hex digits).
        - **Sort fields:** `last_modified_timestamp`. Write `field`, `field|asc` or `field|desc`.
        - **Paging:** It pages by `offset`, and a full page has a `limit` of 500. A record is its own identity. A `total` of 10,000 may be capped, so to count then, add up the totals of narrower filters. To get every record, follow [Reading a whole list](#section/Reading-a-whole-list).
        - **Evidence:** The API reference does not have this operation. The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      x-pagination:
        style: offset
        pageSize: 500
        totalCap:
          value: 10000
          x-evidence: assumed
        x-evidence: sdk
      parameters:
        - $ref: '#/components/parameters/ChildFilter'
        - name: limit
          in: query
          description: The most CIDs to return.
          schema:
            type: integer
            minimum: 1
            default: 10
          x-service-maximum:
            value: 5000
            x-evidence: sdk
          example: 100
        - $ref: '#/components/parameters/Offset'
        - name: sort
          in: query
          description: 'The order of the children. By default, the one that was changed last comes first. Fields: `last_modified_timestamp`. Write `field`, `field|asc` or `field|desc`.'
          schema:
            type: string
          x-sort-separator: '|'
          x-sort-fields:
            - last_modified_timestamp
      responses:
        '200':
          $ref: '#/components/responses/ChildIdResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            // One page
            const { resources } = await client.children.queryChildren({
              filter: "cid:'1123456789abcdef0123456789abcdef'",
              limit: 100,
              offset: 0,
            });
            console.log(resources);

            // Every record
            const all = client.children.queryChildren.paginate({
              filter: "cid:'1123456789abcdef0123456789abcdef'",
            });
            console.log((await all.toArray()).length, "records in all");
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.get(
                os.environ["FALCON_BASE_URL"] + "/mssp/queries/children/v1",
                headers={"Authorization": "Bearer " + token},
                params={
                    "filter": "cid:'1123456789abcdef0123456789abcdef'",
                    "limit": 100,
                    "offset": 0
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -G "$FALCON_BASE_URL/mssp/queries/children/v1" \
              --data-urlencode "filter=cid:'1123456789abcdef0123456789abcdef'" \
              --data-urlencode limit=100 \
              --data-urlencode offset=0
  /mssp/entities/children/GET/v2:
    post:
      tags:
        - children
      security:
        - oauth2: []
      x-console-scope: 'Flight Control: Read'
      x-evidence:
        method: sdk
        reply: sdk
      x-beyond-reference: true
      operationId: getChildrenV2
      summary: Get child customers
      description: |-
        Gives the name and status of each of these children. It uses POST but changes nothing.

        - **Scope:** "Flight Control: Read" in the console.
        - **Limits:** None published.
        - **Paging:** None.
        - **Evidence:** The API reference does not have this operation. The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      x-read-only: true
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChildLookupRequest'
            example:
              ids:
                - 1123456789abcdef0123456789abcdef
      responses:
        '200':
          $ref: '#/components/responses/ChildResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            const reply = await client.children.getChildrenV2({
              body: { ids: ["1123456789abcdef0123456789abcdef"] },
            });
            console.log(reply);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.post(
                os.environ["FALCON_BASE_URL"] + "/mssp/entities/children/GET/v2",
                headers={"Authorization": "Bearer " + token},
                json={
                    "ids": [
                        "1123456789abcdef0123456789abcdef"
                    ]
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @- \
              -X POST "$FALCON_BASE_URL/mssp/entities/children/GET/v2" \
              -H "Content-Type: application/json" \
              -d '{
              "ids": [
                "1123456789abcdef0123456789abcdef"
              ]
            }'
  /oauth2/token:
    post:
      operationId: oauth2AccessToken
      tags:
        - auth
      summary: Get an access token
      description: |-
        Exchanges client credentials for a bearer token that lasts about half an hour. Success is 201. A refusal comes in the ordinary envelope, not in OAuth's `error` field. The ID and the secret go in the form, or in an HTTP Basic header.

        - **Limits:** 300 calls a minute from one address (`observed`).
        - **Paging:** None.
        - **Evidence:** The HTTP method was seen in a real call that someone published. The reply follows a real one that someone published.
      x-limits: 300 calls a minute from one address (`observed`).
      security: []
      x-evidence:
        method: observed
        reply: observed
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/TokenRequest'
            example:
              client_id: <CLIENT_ID>
              client_secret: <CLIENT_SECRET>
              grant_type: client_credentials
      responses:
        '201':
          $ref: '#/components/responses/TokenResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            // The first call logs in.
            console.log((await client.roles.queriesRolesV1()).resources);
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            reply = httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={
                    "client_id": os.environ["FALCON_CLIENT_ID"],
                    "client_secret": os.environ["FALCON_CLIENT_SECRET"],
                },
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            printf %s "$FALCON_CLIENT_SECRET" | curl "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" \
              --data-urlencode client_secret@-
  /oauth2/revoke:
    post:
      operationId: oauth2RevokeToken
      tags:
        - auth
      summary: Revoke an access token
      description: |-
        Ends a token before it expires. The client credentials go in an HTTP Basic header.

        - **Limits:** None published.
        - **Paging:** None.
        - **Evidence:** The HTTP method and the reply come from the vendor's SDKs. We have not seen a real reply.
      security:
        - clientBasic: []
      x-evidence:
        method: sdk
        reply: sdk
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              $ref: '#/components/schemas/RevokeRequest'
            example:
              token: example-token
      responses:
        '200':
          $ref: '#/components/responses/EmptyResponse'
        '308':
          $ref: '#/components/responses/WrongRegion'
        '400':
          $ref: '#/components/responses/BadRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/ServerError'
        default:
          $ref: '#/components/responses/OtherFailure'
      x-codeSamples:
        - lang: TypeScript
          source: |
            // Save this as sample.mts, and run: npx tsx sample.mts
            import { createClient } from "container-security-client";
            import { createSandbox } from "container-security-client/sandbox";

            // For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
            const client = createClient(createSandbox().clientOptions);

            await client.roles.queriesRolesV1();
            await client.revokeToken();
            console.log("The token is revoked.");
        - lang: Python
          source: |
            # Save this as sample.py, and run: pip install httpx && python3 sample.py
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            import os

            import httpx

            token = os.environ.get("FALCON_TOKEN") or httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/token",
                data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
            ).raise_for_status().json()["access_token"]

            reply = httpx.post(
                os.environ["FALCON_BASE_URL"] + "/oauth2/revoke",
                auth=(os.environ["FALCON_CLIENT_ID"], os.environ["FALCON_CLIENT_SECRET"]),
                data={"token": token},
            )
            print(reply.raise_for_status().json())
        - lang: curl
          source: |
            # Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.
            export FALCON_TOKEN=${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \
              --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
            curl "$FALCON_BASE_URL/oauth2/revoke" --config - <<END
            user = "$FALCON_CLIENT_ID:$FALCON_CLIENT_SECRET"
            data-urlencode = "token=$FALCON_TOKEN"
            END
components:
  securitySchemes:
    oauth2:
      type: oauth2
      description: A bearer token for an API client. The reference names scopes for the image operations only, so the others list none. The token URL is that of us-1. Every other region has the same path on its own host.
      x-evidence: observed
      flows:
        clientCredentials:
          tokenUrl: https://api.crowdstrike.com/oauth2/token
          scopes:
            svc-container-image:read: 'Falcon Container Image: Read'
            svc-container-image:write: 'Falcon Container Image: Write'
    clientBasic:
      type: http
      scheme: basic
      description: The client ID as the user name, and the client secret as the password.
      x-evidence: sdk
  schemas:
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
    AggregateFilters:
      type: object
      description: 'The buckets of a `filters` aggregation, one for each filter. Evidence: `sdk`.'
      x-evidence: sdk
      additionalProperties: false
      required:
        - filters
      properties:
        filters:
          type: object
          description: 'An FQL filter under each bucket''s name. A user counts in every bucket whose filter matches. Write `field:''text''`, `field:!''text''`, `field:>=5`, `field:[''a'',''b'']`, `field:~''part''` or `field:*''prefix*''`. A date is `''2030-01-31T18:00:00Z''`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `''` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `assigned_cids` (string: a CID of 32 lower-case hex digits), `cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cids` (string: a CID of 32 lower-case hex digits), `factors` (string), `first_name` (string), `has_temporary_roles` (boolean), `last_name` (string), `name` (string), `non_ancestor_assigned_cids` (string: a CID of 32 lower-case hex digits), `status` (string, such as `active`), `temporarily_assigned_cids` (string: a CID of 32 lower-case hex digits), `uid` (string), `uuid` (string). `factors` is MFA, so `factors:null` finds the users who have none.'
          additionalProperties:
            type: string
            x-fql-fields:
              assigned_cids:
                type: string
                shape:
                  name: cid
                  pattern: ^[0-9a-f]{32}$
                  text: a CID of 32 lower-case hex digits
                description: A customer in which the user holds any role.
              cid:
                type: string
                shape:
                  name: cid
                  pattern: ^[0-9a-f]{32}$
                  text: a CID of 32 lower-case hex digits
                description: The customer that owns the record.
              direct_assigned_cid:
                type: string
                shape:
                  name: cid
                  pattern: ^[0-9a-f]{32}$
                  text: a CID of 32 lower-case hex digits
                description: A customer in which the user holds a direct grant.
              direct_assigned_cids:
                type: string
                shape:
                  name: cid
                  pattern: ^[0-9a-f]{32}$
                  text: a CID of 32 lower-case hex digits
                x-evidence: sdk
                description: The vendor SDKs' spelling of `direct_assigned_cid`.
              factors:
                type: string
                x-evidence: sdk
                description: A second factor that the user has enrolled.
                advice: '`factors` is MFA, so `factors:null` finds the users who have none.'
              first_name:
                type: string
                description: The user's given name.
              has_temporary_roles:
                type: boolean
                description: Whether the user holds a grant that expires.
              last_name:
                type: string
                description: The user's family name.
              name:
                type: string
                description: The user's full name.
              non_ancestor_assigned_cids:
                type: string
                shape:
                  name: cid
                  pattern: ^[0-9a-f]{32}$
                  text: a CID of 32 lower-case hex digits
                x-evidence: sdk
                description: A customer in which the user holds a role. The name suggests that parent customers are left out.
              status:
                type: string
                suggestions:
                  - active
                description: The state of the account.
              temporarily_assigned_cids:
                type: string
                shape:
                  name: cid
                  pattern: ^[0-9a-f]{32}$
                  text: a CID of 32 lower-case hex digits
                x-evidence: sdk
                description: A customer in which the user holds a grant that expires.
              uid:
                type: string
                description: The username. The vendor's code lower-cases it first (`sdk`).
              uuid:
                type: string
                x-evidence: sdk
                description: The user's ID.
        other_bucket:
          type: boolean
          description: Whether to add a bucket for the users whom no filter matches.
        other_bucket_key:
          type: string
          description: The name of that bucket.
    AggregateQuery:
      type: object
      description: One aggregation over users. The type `date_histogram` needs `interval`. The type `date_range` needs `date_ranges`. The type `range` needs `ranges`. The type `filters` needs `filters_spec`.
      additionalProperties: false
      x-required-by-type:
        date_histogram: interval
        date_range: date_ranges
        range: ranges
        filters: filters_spec
      properties:
        name:
          type: string
          description: The caller's own name for the aggregate, repeated in its result.
          example: by_status
        type:
          type: string
          x-suggestions:
            - terms
            - date_histogram
            - date_range
            - range
            - cardinality
            - max
            - min
            - avg
            - sum
            - percentiles
            - filters
          x-evidence: assumed
          description: 'The kind of aggregation. The known values come from other endpoints, and there may be more. Known values: `terms`, `date_histogram`, `date_range`, `range`, `cardinality`, `max`, `min`, `avg`, `sum`, `percentiles`, `filters`. Evidence: `assumed`.'
        field:
          type: string
          description: The user field to aggregate.
        filter:
          type: string
          x-fql-fields:
            assigned_cids:
              type: string
              shape:
                name: cid
                pattern: ^[0-9a-f]{32}$
                text: a CID of 32 lower-case hex digits
              description: A customer in which the user holds any role.
            cid:
              type: string
              shape:
                name: cid
                pattern: ^[0-9a-f]{32}$
                text: a CID of 32 lower-case hex digits
              description: The customer that owns the record.
            direct_assigned_cid:
              type: string
              shape:
                name: cid
                pattern: ^[0-9a-f]{32}$
                text: a CID of 32 lower-case hex digits
              description: A customer in which the user holds a direct grant.
            direct_assigned_cids:
              type: string
              shape:
                name: cid
                pattern: ^[0-9a-f]{32}$
                text: a CID of 32 lower-case hex digits
              x-evidence: sdk
              description: The vendor SDKs' spelling of `direct_assigned_cid`.
            factors:
              type: string
              x-evidence: sdk
              description: A second factor that the user has enrolled.
              advice: '`factors` is MFA, so `factors:null` finds the users who have none.'
            first_name:
              type: string
              description: The user's given name.
            has_temporary_roles:
              type: boolean
              description: Whether the user holds a grant that expires.
            last_name:
              type: string
              description: The user's family name.
            name:
              type: string
              description: The user's full name.
            non_ancestor_assigned_cids:
              type: string
              shape:
                name: cid
                pattern: ^[0-9a-f]{32}$
                text: a CID of 32 lower-case hex digits
              x-evidence: sdk
              description: A customer in which the user holds a role. The name suggests that parent customers are left out.
            status:
              type: string
              suggestions:
                - active
              description: The state of the account.
            temporarily_assigned_cids:
              type: string
              shape:
                name: cid
                pattern: ^[0-9a-f]{32}$
                text: a CID of 32 lower-case hex digits
              x-evidence: sdk
              description: A customer in which the user holds a grant that expires.
            uid:
              type: string
              description: The username. The vendor's code lower-cases it first (`sdk`).
            uuid:
              type: string
              x-evidence: sdk
              description: The user's ID.
          description: 'An FQL filter that selects the users. Its fields are assumed to be those of queryUserV1. Write `field:''text''`, `field:!''text''`, `field:>=5`, `field:[''a'',''b'']`, `field:~''part''` or `field:*''prefix*''`. A date is `''2030-01-31T18:00:00Z''`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `''` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `assigned_cids` (string: a CID of 32 lower-case hex digits), `cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cids` (string: a CID of 32 lower-case hex digits), `factors` (string), `first_name` (string), `has_temporary_roles` (boolean), `last_name` (string), `name` (string), `non_ancestor_assigned_cids` (string: a CID of 32 lower-case hex digits), `status` (string, such as `active`), `temporarily_assigned_cids` (string: a CID of 32 lower-case hex digits), `uid` (string), `uuid` (string). `factors` is MFA, so `factors:null` finds the users who have none.'
        q:
          type: string
          x-not-blank: true
          description: Text to search for in all of a user's fields. Never send a blank, which may count as not given.
        interval:
          type: string
          x-suggestions:
            - year
            - month
            - week
            - day
            - hour
          x-evidence: assumed
          description: 'The width of a date histogram''s buckets. The known values come from other endpoints. Known values: `year`, `month`, `week`, `day`, `hour`. Evidence: `assumed`.'
        time_zone:
          type: string
          description: The time zone in which date buckets begin.
        extended_bounds:
          $ref: '#/components/schemas/AggregateBounds'
        date_ranges:
          type: array
          description: The buckets of a `date_range` aggregation.
          items:
            $ref: '#/components/schemas/AggregateDateRange'
        ranges:
          type: array
          description: The buckets of a `range` aggregation.
          items:
            $ref: '#/components/schemas/AggregateRange'
        filters_spec:
          $ref: '#/components/schemas/AggregateFilters'
        percents:
          type: array
          x-evidence: sdk
          description: 'The percentiles that a `percentiles` aggregation gives, each from 0 to 100. Evidence: `sdk`.'
          items:
            type: number
            format: double
        include:
          type: string
          x-not-blank: true
          description: A pattern for the terms to keep. Never send a blank, which may count as not given.
        exclude:
          type: string
          x-not-blank: true
          description: A pattern for the terms to leave out. Never send a blank, which may count as not given.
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
          items:
            $ref: '#/components/schemas/AggregateQuery'
    Pagination:
      type: object
      description: A hint about paging. It can be missing or wrong, so count the records received.
      properties:
        offset:
          type: integer
          description: A position in the list. Not every operation means the start of this page by it.
          format: int64
        limit:
          type: integer
          description: The page size that the service used.
          format: int64
        total:
          type: integer
          description: How many records match. It can exceed what paging can reach.
          format: int64
    Writes:
      type: object
      description: What a write changed.
      properties:
        resources_affected:
          type: integer
          description: How many records changed.
          format: int64
    Meta:
      type: object
      description: 'Facts about the call itself. Evidence: `observed`.'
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
        pagination:
          $ref: '#/components/schemas/Pagination'
        writes:
          $ref: '#/components/schemas/Writes'
      example:
        query_time: 0.012
        trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
    ErrorDetail:
      type: object
      description: 'One fault. Evidence: `observed`.'
      x-evidence: observed
      required:
        - message
      properties:
        code:
          type: integer
          description: An HTTP status for this fault, which can differ from the reply's.
          format: int64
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
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The records for which the call did succeed, if any.
          items:
            description: A record of the operation's usual kind.
    AggregateResult:
      type: object
      description: The result of one aggregation.
      properties:
        name:
          type: string
          description: The caller's own name for the aggregate, repeated in its result.
          example: by_status
        buckets:
          type: array
          nullable: true
          description: The groups, or the value of a metric.
          items:
            $ref: '#/components/schemas/AggregateBucket'
        sum_other_doc_count:
          type: integer
          description: The summed counts of the term buckets that were not returned.
          format: int64
        doc_count_error_upper_bound:
          type: integer
          description: The most that a bucket's count can be off by.
          format: int64
        hits:
          description: Matching documents, in a shape that is not published.
      example:
        name: by_status
        buckets:
          - label: active
            count: 46
          - label: pending
            count: 4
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
          format: int64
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
          items:
            $ref: '#/components/schemas/AggregateResult'
    AggregateResultReply:
      type: object
      description: An envelope of AggregateResult records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: One result for each aggregation.
          items:
            $ref: '#/components/schemas/AggregateResult'
    UserIdReply:
      type: object
      description: An envelope of user IDs.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The users' IDs.
          items:
            type: string
            x-identifies: user
            description: The user's ID, a UUID.
            example: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
    UserLookupRequest:
      type: object
      description: The users to look up.
      additionalProperties: false
      required:
        - ids
      properties:
        ids:
          type: array
          minItems: 1
          x-format: id-list
          description: User IDs.
          items:
            type: string
            x-identifies: user
            description: The user's ID, a UUID.
            example: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
    User:
      type: object
      x-columns:
        - uid
        - status
        - uuid
      description: A user, as the multi-tenant operations give it. Empty fields are left out.
      required:
        - uuid
      properties:
        uuid:
          type: string
          x-identifies: user
          description: The user's ID, a UUID.
          example: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
        cid:
          type: string
          x-identifies: customer
          description: The customer that owns this record, as 32 lower-case hex digits.
          example: 0123456789abcdef0123456789abcdef
        uid:
          type: string
          x-identifies: username
          description: The name that the user logs in with, normally an email address.
          example: avery.stone@example.com
        first_name:
          type: string
          description: The user's given name.
          example: Avery
        last_name:
          type: string
          description: The user's family name.
          example: Stone
        status:
          type: string
          description: The state of the account. Only `active` has been seen in real replies.
          example: active
        user_type:
          type: string
          description: The kind of account.
          example: standard
        factors:
          type: array
          nullable: true
          description: The second factors that the user has enrolled.
          items:
            type: string
            example: TOTP
        created_at:
          type: string
          format: date-time
          description: When the user was created.
          example: '2025-06-19T11:59:07Z'
        updated_at:
          type: string
          format: date-time
          description: When the user last changed.
          example: '2026-01-08T08:30:00Z'
        last_login_at:
          type: string
          format: date-time
          description: When the user last logged in.
          example: '2026-04-10T07:12:45Z'
        access_granted_at:
          type: string
          format: date-time
          description: When the user was given access.
          example: '2025-06-19T12:04:00Z'
    UserReply:
      type: object
      description: An envelope of User records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The users.
          items:
            $ref: '#/components/schemas/User'
    CreateUserRequest:
      type: object
      description: A new user of any customer that the caller manages. `first_name` is also spelled `firstName`. `last_name` is also spelled `lastName`.
      required:
        - uid
      properties:
        uid:
          type: string
          minLength: 1
          x-format: id
          description: The user's email address, which becomes the username. With single sign-on, it must match the identity provider's exactly, and its domain must be on the customer's allowlist (`sdk`).
        password:
          type: string
          format: password
          description: 'Best left out: the user then gets an activation email and chooses a password. A customer with single sign-on ignores it and sends no such email. The service can answer a weak password with a 500.'
        first_name:
          type: string
          x-evidence: sdk
          description: 'The given name, under the key that the vendor''s SDKs send. Evidence: `sdk`.'
        last_name:
          type: string
          x-evidence: sdk
          description: 'The family name, under the key that the vendor''s SDKs send. Evidence: `sdk`.'
        cid:
          type: string
          x-format: cid
          x-not-blank: true
          x-evidence: sdk
          description: 'The user''s home customer. Left out, it is the current one. Never send a blank, which may count as not given. Evidence: `sdk`.'
      x-aliases:
        firstName:
          type: string
          x-copy-to: first_name
          description: The given name, under the API reference's key.
        lastName:
          type: string
          x-copy-to: last_name
          description: The family name, under the API reference's key.
    EmptyReply:
      type: object
      description: An envelope without records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
    UpdateUserRequest:
      type: object
      description: A user's new names. Give both, as the vendor's SDKs require. `first_name` is also spelled `firstName`. `last_name` is also spelled `lastName`.
      minProperties: 1
      properties:
        first_name:
          type: string
          x-evidence: sdk
          description: 'The given name, under the key that the vendor''s SDKs send. Evidence: `sdk`.'
        last_name:
          type: string
          x-evidence: sdk
          description: 'The family name, under the key that the vendor''s SDKs send. Evidence: `sdk`.'
      x-aliases:
        firstName:
          type: string
          x-copy-to: first_name
          description: The given name, under the API reference's key.
        lastName:
          type: string
          x-copy-to: last_name
          description: The family name, under the API reference's key.
    UserAction:
      type: object
      description: What to do to each user.
      additionalProperties: false
      required:
        - action_name
      properties:
        action_name:
          type: string
          enum:
            - reset_2fa
            - reset_password
          description: Whether to reset the second factor or the password.
        action_value:
          type: string
          description: An argument for the action. No use of it is documented.
    UserActionRequest:
      type: object
      description: One action and the users to apply it to.
      additionalProperties: false
      required:
        - action
        - ids
      properties:
        action:
          $ref: '#/components/schemas/UserAction'
        ids:
          type: array
          minItems: 1
          x-format: id-list
          description: User IDs.
          items:
            type: string
            x-identifies: user
            description: The user's ID, a UUID.
            example: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
    LegacyUser:
      type: object
      x-columns:
        - uid
        - status
        - uuid
      description: A user, as the older operations give it.
      required:
        - uuid
      properties:
        uuid:
          type: string
          x-identifies: user
          description: The user's ID, a UUID.
          example: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
        customer:
          type: string
          x-identifies: customer
          description: The customer that owns this record, as 32 lower-case hex digits.
          example: 0123456789abcdef0123456789abcdef
        uid:
          type: string
          x-identifies: username
          description: The name that the user logs in with, normally an email address.
          example: avery.stone@example.com
        firstName:
          type: string
          description: The user's given name.
          example: Avery
        lastName:
          type: string
          description: The user's family name.
          example: Stone
        status:
          type: string
          description: The state of the account. Only `active` has been seen in real replies.
          example: active
    LegacyUserReply:
      type: object
      description: An envelope of LegacyUser records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The users, in the older form.
          items:
            $ref: '#/components/schemas/LegacyUser'
    CreateLegacyUserRequest:
      type: object
      description: A new user of the current customer.
      additionalProperties: false
      required:
        - uid
      properties:
        uid:
          type: string
          minLength: 1
          x-format: id
          description: The user's email address, which becomes the username. With single sign-on, it must match the identity provider's exactly, and its domain must be on the customer's allowlist (`sdk`).
        firstName:
          type: string
          description: The user's given name.
          example: Avery
        lastName:
          type: string
          description: The user's family name.
          example: Stone
        password:
          type: string
          format: password
          description: 'Best left out: the user then gets an activation email and chooses a password. A customer with single sign-on ignores it and sends no such email. The service can answer a weak password with a 500.'
    UpdateLegacyUserRequest:
      type: object
      description: A user's new names. Nothing else about a user can change.
      additionalProperties: false
      minProperties: 1
      properties:
        firstName:
          type: string
          description: The user's given name.
          example: Avery
        lastName:
          type: string
          description: The user's family name.
          example: Stone
    UsernameReply:
      type: object
      description: An envelope of usernames.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The usernames.
          items:
            type: string
            x-identifies: username
            description: The name that the user logs in with, normally an email address.
            example: avery.stone@example.com
    Grant:
      type: object
      x-columns:
        - role_id
        - grant_type
        - cid
      description: A role that a user holds in a customer, directly or through multi-tenant management.
      required:
        - role_id
      properties:
        role_id:
          type: string
          x-identifies: role
          description: 'A role''s ID: a slug for a built-in role, or 32 hex digits for a custom one.'
          example: dashboard_admin
        role_name:
          type: string
          description: The role's name as the console shows it.
          example: Dashboard Admin
        uuid:
          type: string
          x-identifies: user
          description: The user's ID, a UUID.
          example: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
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
    GrantReply:
      type: object
      description: An envelope of Grant records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The user's grants.
          items:
            $ref: '#/components/schemas/Grant'
    GrantV2:
      type: object
      x-columns:
        - role_id
        - grant_type
        - cid
        - expires_at
      description: A role that a user holds in a customer, with the time at which it ends.
      required:
        - role_id
      properties:
        role_id:
          type: string
          x-identifies: role
          description: 'A role''s ID: a slug for a built-in role, or 32 hex digits for a custom one.'
          example: dashboard_admin
        role_name:
          type: string
          description: The role's name as the console shows it.
          example: Dashboard Admin
        uuid:
          type: string
          x-identifies: user
          description: The user's ID, a UUID.
          example: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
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
        expires_at:
          type: string
          format: date-time
          description: When a temporary grant ends.
          example: '2026-06-01T12:00:00Z'
        user_type:
          type: string
          description: The kind of account that holds the role.
          example: standard
    GrantV2Reply:
      type: object
      description: An envelope of GrantV2 records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The user's grants.
          items:
            $ref: '#/components/schemas/GrantV2'
    RoleIdReply:
      type: object
      description: An envelope of role IDs.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The roles' IDs.
          items:
            type: string
            x-identifies: role
            description: 'A role''s ID: a slug for a built-in role, or 32 hex digits for a custom one.'
            example: dashboard_admin
    Role:
      type: object
      x-columns:
        - id
        - display_name
        - description
      description: A named set of permissions.
      required:
        - id
      properties:
        id:
          type: string
          x-identifies: role
          description: 'A role''s ID: a slug for a built-in role, or 32 hex digits for a custom one.'
          example: dashboard_admin
        display_name:
          type: string
          description: The role's name as the console shows it.
          example: Dashboard Admin
        description:
          type: string
          description: What a holder of the role may do.
          example: Creates and shares dashboards.
        cid:
          type: string
          x-identifies: customer
          description: The customer that owns this record, as 32 lower-case hex digits.
          example: 0123456789abcdef0123456789abcdef
        is_global:
          type: boolean
          description: Whether every customer has the role.
          example: true
        type:
          type: string
          description: Whether the role is built in or custom.
          example: default
    RoleReply:
      type: object
      description: An envelope of Role records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The roles.
          items:
            $ref: '#/components/schemas/Role'
    RoleLookupRequest:
      type: object
      description: The roles to look up.
      additionalProperties: false
      required:
        - ids
      properties:
        ids:
          type: array
          minItems: 1
          x-format: id-list
          description: Role IDs.
          items:
            type: string
            x-identifies: role
            description: 'A role''s ID: a slug for a built-in role, or 32 hex digits for a custom one.'
            example: dashboard_admin
    RoleActionRequest:
      type: object
      description: Roles to grant or revoke for one user in one customer.
      additionalProperties: false
      required:
        - action
        - cid
        - role_ids
        - uuid
      properties:
        action:
          type: string
          enum:
            - grant
            - revoke
          description: Whether to give the roles or take them away.
        cid:
          type: string
          x-identifies: customer
          x-format: cid
          x-not-blank: true
          description: The customer in which the user gets or loses the roles, as 32 lower-case hex digits. Never send a blank, which may count as not given.
        role_ids:
          type: array
          minItems: 1
          x-format: id-list
          description: Role IDs.
          items:
            type: string
            x-identifies: role
            description: 'A role''s ID: a slug for a built-in role, or 32 hex digits for a custom one.'
            example: dashboard_admin
        uuid:
          type: string
          x-identifies: user
          minLength: 1
          x-format: id
          description: The ID of the user to act on.
          example: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
        expires_at:
          type: string
          format: date-time
          x-evidence: sdk
          description: 'When a temporary grant ends, as an RFC 3339 time with its zone. Without it, the grant lasts. Evidence: `sdk`.'
    LegacyRole:
      type: object
      x-columns:
        - id
        - display_name
        - description
      description: A role, as the older operation gives it.
      required:
        - id
      properties:
        id:
          type: string
          x-identifies: role
          description: 'A role''s ID: a slug for a built-in role, or 32 hex digits for a custom one.'
          example: dashboard_admin
        display_name:
          type: string
          description: The role's name as the console shows it.
          example: Dashboard Admin
        description:
          type: string
          description: What a holder of the role may do.
          example: Creates and shares dashboards.
        cid:
          type: string
          x-identifies: customer
          description: The customer that owns this record, as 32 lower-case hex digits.
          example: 0123456789abcdef0123456789abcdef
    LegacyRoleReply:
      type: object
      description: An envelope of LegacyRole records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The roles, in the older form.
          items:
            $ref: '#/components/schemas/LegacyRole'
    GrantRolesRequest:
      type: object
      description: The roles to give.
      additionalProperties: false
      required:
        - roleIds
      properties:
        roleIds:
          type: array
          minItems: 1
          x-format: id-list
          description: Role IDs.
          items:
            type: string
            x-identifies: role
            description: 'A role''s ID: a slug for a built-in role, or 32 hex digits for a custom one.'
            example: dashboard_admin
    Bucket:
      type: object
      description: The count of one group.
      required:
        - label
      properties:
        label:
          type: string
          description: The value that the group shares.
          example: Debian
        count:
          type: integer
          description: The size of the group.
          example: 64
          format: int64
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
          items:
            $ref: '#/components/schemas/Bucket'
    BucketGroupReply:
      type: object
      description: An envelope of BucketGroup records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The grouped counts.
          items:
            $ref: '#/components/schemas/BucketGroup'
    Count:
      type: object
      description: A single count.
      required:
        - count
      properties:
        count:
          type: integer
          description: How many records match.
          example: 128
          format: int64
    CountReply:
      type: object
      description: An envelope of Count records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The count, as a list of one.
          items:
            $ref: '#/components/schemas/Count'
    PackageRanking:
      type: object
      description: A package's place in a ranking by vulnerabilities.
      required:
        - package
      properties:
        package:
          type: string
          description: The package's name.
          example: libaurora
        version:
          type: string
          description: The package's version.
          example: 2.0.3
        packages_type:
          type: string
          description: The package's ecosystem, or `os` for a package of the operating system.
          example: os
        vulnerabilities:
          type: integer
          description: How many vulnerabilities were found.
          example: 7
          format: int64
        images:
          type: integer
          description: How many images hold the package.
          example: 42
          format: int64
        running_images:
          type: integer
          description: How many images that hold the package have a running container.
          example: 17
          format: int64
    PackageRankingReply:
      type: object
      description: An envelope of PackageRanking records. `resources` is also spelled `Resources`.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The packages, worst first.
          items:
            $ref: '#/components/schemas/PackageRanking'
      x-aliases:
        Resources:
          type: array
          nullable: true
          description: The vendor's Go SDK has a capital here, a slip that its TypeScript SDK has corrected.
          items:
            $ref: '#/components/schemas/PackageRanking'
          deprecated: true
          x-alias-of: resources
    PackageVulnerability:
      type: object
      description: A vulnerability of a package.
      required:
        - cveid
      properties:
        cveid:
          type: string
          description: The vulnerability's CVE identifier.
          example: CVE-2099-1001
        severity:
          type: string
          description: A severity by name, such as `Low`, `Medium`, `High` or `Critical`.
          example: High
        description:
          type: string
          description: What the vulnerability is.
          example: A long header overflows a buffer.
        fix_resolution:
          type: array
          nullable: true
          description: How to fix the vulnerability, in sentences. It is empty if there is no fix. Nothing shows what null means.
          items:
            type: string
            example: upgrade to version 2.1.0
    Package:
      type: object
      x-columns:
        - package_name_version
        - type
        - vulnerability_count
        - all_images
        - running_images
      description: One version of a package in one customer's images, with its vulnerabilities.
      required:
        - package_name_version
      properties:
        package_name_version:
          type: string
          description: The package's name and version.
          example: libaurora 2.0.3
        cid:
          type: string
          x-identifies: customer
          description: The customer that owns this record, as 32 lower-case hex digits.
          example: 0123456789abcdef0123456789abcdef
        type:
          type: string
          description: The package's ecosystem, or `os` for a package of the operating system.
          example: os
        license:
          type: string
          description: The licence that the package declares.
          example: MIT
        ai_related:
          type: boolean
          description: Whether this is an AI or machine-learning package.
          example: false
        all_images:
          type: integer
          description: How many images hold the package.
          example: 42
          format: int64
        running_images:
          type: integer
          description: How many images that hold the package have a running container.
          example: 17
          format: int64
        vulnerability_count:
          type: integer
          description: How many vulnerabilities were found.
          example: 7
          format: int64
        vulnerabilities:
          type: array
          nullable: true
          description: The vulnerabilities of this version.
          items:
            $ref: '#/components/schemas/PackageVulnerability'
    PackageReply:
      type: object
      description: An envelope of Package records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The packages.
          items:
            $ref: '#/components/schemas/Package'
    PackageV2:
      type: object
      x-columns:
        - package_name_version
        - cveid
        - severity
        - fix_resolution
      description: One version of a package with one of its vulnerabilities, as a flat row.
      required:
        - package_name_version
      properties:
        package_name_version:
          type: string
          description: The package's name and version.
          example: libaurora 2.0.3
        cid:
          type: string
          x-identifies: customer
          description: The customer that owns this record, as 32 lower-case hex digits.
          example: 0123456789abcdef0123456789abcdef
        type:
          type: string
          description: The package's ecosystem, or `os` for a package of the operating system.
          example: os
        license:
          type: string
          description: The licence that the package declares.
          example: MIT
        ai_related:
          type: boolean
          description: Whether this is an AI or machine-learning package.
          example: false
        all_images:
          type: integer
          description: How many images hold the package.
          example: 42
          format: int64
        running_images:
          type: integer
          description: How many images that hold the package have a running container.
          example: 17
          format: int64
        cveid:
          type: string
          description: The vulnerability's CVE identifier.
          example: CVE-2099-1001
        severity:
          type: string
          description: A severity by name, such as `Low`, `Medium`, `High` or `Critical`.
          example: High
        vulnerability_description:
          type: string
          description: What the vulnerability is.
          example: A long header overflows a buffer.
        fix_resolution:
          type: array
          nullable: true
          description: How to fix the vulnerability, in sentences. It is empty if there is no fix. Nothing shows what null means.
          items:
            type: string
            example: upgrade to version 2.1.0
    PackageV2Reply:
      type: object
      description: An envelope of PackageV2 records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The packages, as flat rows.
          items:
            $ref: '#/components/schemas/PackageV2'
    ClusterAssessment:
      type: object
      x-columns:
        - cluster_name
        - cloud_provider
        - passed_rules
        - failed_rules
        - failed_critical_rules
      description: How one cluster fares against the framework.
      required:
        - cluster_name
      properties:
        cluster_name:
          type: string
          description: The cluster's name.
          example: prod-east
        cid:
          type: string
          x-identifies: customer
          description: The customer that owns this record, as 32 lower-case hex digits.
          example: 0123456789abcdef0123456789abcdef
        cloud_account_id:
          type: string
          description: The cloud account that the cluster runs in.
          example: '100000000001'
        cloud_provider:
          type: string
          description: The cluster's cloud provider.
          example: aws
        cloud_region:
          type: string
          description: The cluster's cloud region.
          example: us-east-1
        passed_rules:
          type: integer
          description: How many rules passed.
          example: 12
          format: int64
        failed_rules:
          type: integer
          description: How many rules failed.
          example: 2
          format: int64
        failed_critical_rules:
          type: integer
          description: How many critical rules failed.
          example: 1
          format: int64
        failed_high_rules:
          type: integer
          description: How many rules of high severity failed.
          example: 1
          format: int64
        failed_rules_list:
          type: string
          description: The failed rules, as one string.
          example: 4.1,5.4
        total_containers:
          type: integer
          description: How many containers were assessed.
          example: 40
          format: int64
        total_images:
          type: integer
          description: How many images were assessed.
          example: 25
          format: int64
        non_compliant_containers:
          type: integer
          description: How many containers failed a rule.
          example: 8
          format: int64
        non_compliant_images:
          type: integer
          description: How many images failed a rule.
          example: 5
          format: int64
        percentage_of_compliant_assets:
          type: number
          format: double
          description: The share of containers and images that failed no rule, from 0 to 100.
          example: 80
    ClusterAssessmentReply:
      type: object
      description: An envelope of ClusterAssessment records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: One assessment for each cluster.
          items:
            $ref: '#/components/schemas/ClusterAssessment'
    ImageAssessment:
      type: object
      x-columns:
        - image_repository
        - image_tag
        - recommendation_id
        - severity
        - status
      description: The outcome of one rule on one image.
      required:
        - recommendation_id
      properties:
        recommendation_id:
          type: string
          description: The rule's number in its benchmark.
          example: '4.1'
        name:
          type: string
          description: What the rule asks for.
          example: Run as a user other than root
        authority:
          type: string
          description: The body that publishes the rule.
          example: CIS
        severity:
          type: integer
          description: 'The rule''s severity: 1 low, 2 medium, 3 high, 4 critical.'
          example: 3
          format: int64
        status:
          type: string
          description: Whether the rule passed or failed.
          example: failed
        framework:
          type: string
          description: The framework that the rule belongs to.
          example: CIS
        framework_version:
          type: string
          description: The framework's version.
          example: 1.0.0
        framework_name_version:
          type: string
          description: The framework's name and version together.
          example: CIS 1.0.0
        cid:
          type: string
          x-identifies: customer
          description: The customer that owns this record, as 32 lower-case hex digits.
          example: 0123456789abcdef0123456789abcdef
        image_id:
          type: string
          description: The image's ID, a hash of its configuration.
          example: 5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37
        image_digest:
          type: string
          description: The SHA-256 digest of the image's manifest.
          example: c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
        image_registry:
          type: string
          x-identifies: registry
          description: The registry that holds the image. Docker Hub is `registry-1.docker.io`, and an image that a pipeline scanned has `cicd`, with the host inside `repository`. A record can have a bare host, or a URL and a name, as in `https://registry-1.docker.io (name)`, though a bare host has worked in a filter (`observed`).
          example: registry.example.com
        image_repository:
          type: string
          x-identifies: repository
          description: The image's repository within its registry.
          example: shop/checkout
        image_tag:
          type: string
          x-identifies: tag
          description: The image's tag.
          example: 1.4.2
    ImageAssessmentPage:
      type: object
      description: The assessments of one page of images. Its length says nothing about the end, since `limit` counts images.
      properties:
        results:
          type: array
          nullable: true
          description: One entry for each rule on each image.
          items:
            $ref: '#/components/schemas/ImageAssessment'
        after:
          description: The cursor of the next page. Its type is not published. A missing, null or empty one is assumed to mark the end, and one that is not a string to go back as its JSON.
          example: aW1hZ2U6OTk
    ImageAssessmentReply:
      type: object
      description: An envelope whose resources are one page, not a list.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          $ref: '#/components/schemas/ImageAssessmentPage'
    RuleAssessment:
      type: object
      x-columns:
        - rule_id
        - name
        - severity
        - failed_containers
        - failed_images
      description: How all assets fare against one rule.
      required:
        - rule_id
      properties:
        rule_id:
          type: string
          description: The rule's number in its benchmark.
          example: '4.1'
        name:
          type: string
          description: What the rule asks for.
          example: Run as a user other than root
        authority:
          type: string
          description: The body that publishes the rule.
          example: CIS
        severity:
          type: number
          format: double
          description: The rule's severity, from 1 (low) to 4 (critical).
          example: 3
        asset_type:
          type: string
          description: Whether the rule is about a container or an image.
          example: image
        clusters:
          type: integer
          description: How many clusters the rule was assessed in.
          example: 2
          format: int64
        clusters_list:
          type: string
          description: Those clusters, as one string.
          example: prod-east,staging
        total_containers:
          type: integer
          description: How many containers were assessed.
          example: 40
          format: int64
        total_images:
          type: integer
          description: How many images were assessed.
          example: 25
          format: int64
        passed_containers:
          type: integer
          description: How many containers passed.
          example: 32
          format: int64
        passed_images:
          type: integer
          description: How many images passed.
          example: 20
          format: int64
        failed_containers:
          type: integer
          description: How many containers failed.
          example: 8
          format: int64
        failed_images:
          type: integer
          description: How many images failed.
          example: 5
          format: int64
    RuleAssessmentReply:
      type: object
      description: An envelope of RuleAssessment records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: One assessment for each rule.
          items:
            $ref: '#/components/schemas/RuleAssessment'
    FailedRule:
      type: object
      description: A rule and how many assets failed it.
      required:
        - recommendation_id
      properties:
        recommendation_id:
          type: string
          description: The rule's number in its benchmark.
          example: '4.1'
        name:
          type: string
          description: What the rule asks for.
          example: Run as a user other than root
        severity:
          type: integer
          description: 'The rule''s severity: 1 low, 2 medium, 3 high, 4 critical.'
          example: 3
          format: int64
        asset_count:
          type: integer
          description: How many assets failed the rule.
          example: 5
          format: int64
    FailedAssetsByRule:
      type: object
      x-rows: rules
      description: The rules that assets failed.
      properties:
        rules:
          type: array
          nullable: true
          description: Each failed rule.
          items:
            $ref: '#/components/schemas/FailedRule'
        not_applicable_filters:
          type: string
          description: The filter fields that the service did not apply to this result.
          example: ''
    FailedAssetsByRuleReply:
      type: object
      description: An envelope of FailedAssetsByRule records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The failed rules with their asset counts.
          items:
            $ref: '#/components/schemas/FailedAssetsByRule'
    FailedAssetCounts:
      type: object
      description: How many assets failed a rule, under the keys 1 (low) to 4 (critical).
      properties:
        '1':
          type: integer
          x-heading: low
          description: The count for low severity.
          example: 4
          format: int64
        '2':
          type: integer
          x-heading: medium
          description: The count for medium severity.
          example: 3
          format: int64
        '3':
          type: integer
          x-heading: high
          description: The count for high severity.
          example: 2
          format: int64
        '4':
          type: integer
          x-heading: critical
          description: The count for critical severity.
          example: 1
          format: int64
        not_applicable_filters:
          type: string
          description: The filter fields that the service did not apply to this result.
          example: ''
    FailedAssetCountsReply:
      type: object
      description: An envelope of FailedAssetCounts records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The failed assets, counted by severity.
          items:
            $ref: '#/components/schemas/FailedAssetCounts'
    ClusterFailures:
      type: object
      description: How many rules failed in one cluster, by severity.
      required:
        - cluster_name
      properties:
        '1':
          type: integer
          x-heading: low
          description: The count for low severity.
          example: 4
          format: int64
        '2':
          type: integer
          x-heading: medium
          description: The count for medium severity.
          example: 3
          format: int64
        '3':
          type: integer
          x-heading: high
          description: The count for high severity.
          example: 2
          format: int64
        '4':
          type: integer
          x-heading: critical
          description: The count for critical severity.
          example: 1
          format: int64
        cluster_id:
          type: string
          description: The cluster's ID.
          example: b7e2d4a1-63c9-4f05-9a8e-1c3f5d7b9e20
        cluster_name:
          type: string
          description: The cluster's name.
          example: prod-east
    ClusterFailuresReply:
      type: object
      description: An envelope of ClusterFailures records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The failed rules of each cluster.
          items:
            $ref: '#/components/schemas/ClusterFailures'
    ImageFailures:
      type: object
      description: How many rules one image failed, by severity.
      required:
        - image_digest
      properties:
        '1':
          type: integer
          x-heading: low
          description: The count for low severity.
          example: 4
          format: int64
        '2':
          type: integer
          x-heading: medium
          description: The count for medium severity.
          example: 3
          format: int64
        '3':
          type: integer
          x-heading: high
          description: The count for high severity.
          example: 2
          format: int64
        '4':
          type: integer
          x-heading: critical
          description: The count for critical severity.
          example: 1
          format: int64
        image_digest:
          type: string
          description: The SHA-256 digest of the image's manifest.
          example: c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
        image_registry:
          type: string
          x-identifies: registry
          description: The registry that holds the image. Docker Hub is `registry-1.docker.io`, and an image that a pipeline scanned has `cicd`, with the host inside `repository`. A record can have a bare host, or a URL and a name, as in `https://registry-1.docker.io (name)`, though a bare host has worked in a filter (`observed`).
          example: registry.example.com
        image_repository:
          type: string
          x-identifies: repository
          description: The image's repository within its registry.
          example: shop/checkout
        image_tag:
          type: string
          x-identifies: tag
          description: The image's tag.
          example: 1.4.2
    FailuresByImage:
      type: object
      x-rows: images
      description: The images that failed a rule.
      properties:
        images:
          type: array
          nullable: true
          description: Each image with a failure.
          items:
            $ref: '#/components/schemas/ImageFailures'
        not_applicable_filters:
          type: string
          description: The filter fields that the service did not apply to this result.
          example: ''
    FailuresByImageReply:
      type: object
      description: An envelope of FailuresByImage records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The failed rules of each image.
          items:
            $ref: '#/components/schemas/FailuresByImage'
    FailedRuleCounts:
      type: object
      description: How many rules failed, under the keys 1 (low) to 4 (critical).
      properties:
        '1':
          type: integer
          x-heading: low
          description: The count for low severity.
          example: 4
          format: int64
        '2':
          type: integer
          x-heading: medium
          description: The count for medium severity.
          example: 3
          format: int64
        '3':
          type: integer
          x-heading: high
          description: The count for high severity.
          example: 2
          format: int64
        '4':
          type: integer
          x-heading: critical
          description: The count for critical severity.
          example: 1
          format: int64
    FailedRuleCountsReply:
      type: object
      description: An envelope of FailedRuleCounts records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The failed rules, counted by severity.
          items:
            $ref: '#/components/schemas/FailedRuleCounts'
    RuleStatus:
      type: object
      description: One rule's overall outcome.
      required:
        - recommendation_id
      properties:
        recommendation_id:
          type: string
          description: The rule's number in its benchmark.
          example: '4.1'
        name:
          type: string
          description: What the rule asks for.
          example: Run as a user other than root
        status:
          type: string
          description: Whether the rule passed or failed.
          example: failed
    RulesByStatus:
      type: object
      x-rows: rule_status_list
      description: Every rule with its overall outcome.
      properties:
        rule_status_list:
          type: array
          nullable: true
          description: Each assessed rule.
          items:
            $ref: '#/components/schemas/RuleStatus'
        percentage_of_passed_rules:
          type: number
          format: double
          description: The share of rules that passed, from 0 to 100.
          example: 85.7
        not_applicable_filters:
          type: string
          description: The filter fields that the service did not apply to this result.
          example: ''
    RulesByStatusReply:
      type: object
      description: An envelope of RulesByStatus records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The rules with their outcomes.
          items:
            $ref: '#/components/schemas/RulesByStatus'
    AssessmentPeriod:
      type: object
      description: The assessments of one period, by outcome.
      required:
        - time_stamp
      properties:
        time_stamp:
          type: string
          description: The start of the period.
          example: '2026-03-02T00:00:00Z'
        assessed:
          type: integer
          description: How many images were assessed.
          example: 14
          format: int64
        error_image_pull:
          type: integer
          description: How many images could not be pulled.
          example: 1
          format: int64
        error_image_push:
          type: integer
          description: How many images could not be pushed.
          example: 0
          format: int64
        error_missing_config:
          type: integer
          description: How many images had no configuration.
          example: 0
          format: int64
        error_unsupported_schema_version:
          type: integer
          description: How many images had a manifest version that is not supported.
          example: 0
          format: int64
    AssessmentHistory:
      type: object
      x-rows: buckets
      description: Assessments over time.
      properties:
        name:
          type: string
          description: The name of the series.
          example: assessment_history
        buckets:
          type: array
          nullable: true
          description: One entry for each period.
          items:
            $ref: '#/components/schemas/AssessmentPeriod'
    AssessmentHistoryReply:
      type: object
      description: An envelope of AssessmentHistory records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The history of assessments.
          items:
            $ref: '#/components/schemas/AssessmentHistory'
    Image:
      type: object
      x-columns:
        - repository
        - tag
        - vulnerabilities
        - highest_vulnerability_severity
        - containers
      description: An assessed image with the totals of its findings.
      required:
        - image_id
      properties:
        image_id:
          type: string
          description: The image's ID, a hash of its configuration.
          example: 5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37
        registry:
          type: string
          x-identifies: registry
          description: The registry that holds the image. Docker Hub is `registry-1.docker.io`, and an image that a pipeline scanned has `cicd`, with the host inside `repository`. A record can have a bare host, or a URL and a name, as in `https://registry-1.docker.io (name)`, though a bare host has worked in a filter (`observed`).
          example: registry.example.com
        repository:
          type: string
          x-identifies: repository
          description: The image's repository within its registry.
          example: shop/checkout
        tag:
          type: string
          x-identifies: tag
          description: The image's tag.
          example: 1.4.2
        image_digest:
          type: string
          description: The SHA-256 digest of the image's manifest.
          example: c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
        index_digest:
          type: string
          description: The digest of the multi-architecture index that lists the image, if there is one.
          example: ''
        multi_arch:
          type: boolean
          description: Whether the image belongs to a multi-architecture index.
          example: false
        cid:
          type: string
          x-identifies: customer
          description: The customer that owns this record, as 32 lower-case hex digits.
          example: 0123456789abcdef0123456789abcdef
        architecture:
          type: string
          description: The processor architecture that the image was built for.
          example: amd64
        base_os:
          type: string
          description: The operating system in the image. It can include the version, as in `Ubuntu 18.04`.
          example: Debian
        ai_related:
          type: boolean
          description: Whether the image holds AI or machine-learning packages.
          example: false
        first_seen:
          type: string
          description: When the service first saw the image.
          example: '2026-03-02T09:15:00Z'
        last_seen:
          type: string
          description: When the service last saw the image.
          example: '2026-04-11T17:40:00Z'
        containers:
          type: integer
          description: How many containers were started from the image.
          example: 3
          format: int64
        packages:
          type: integer
          description: How many packages the image holds.
          example: 112
          format: int64
        vulnerabilities:
          type: integer
          description: How many vulnerabilities were found.
          example: 7
          format: int64
        layers_with_vulnerabilities:
          type: integer
          description: How many of the image's layers hold a vulnerable package.
          example: 2
          format: int64
        highest_vulnerability_severity:
          type: string
          description: The severity of the image's worst vulnerability.
          example: Critical
        detections:
          type: integer
          description: How many detections, such as secrets or malware, the image has.
          example: 1
          format: int64
        highest_detection_severity:
          type: string
          description: The severity of the image's worst detection.
          example: Medium
        report_url_by_id_and_digest:
          type: string
          description: The address of the assessment report, by ID and digest.
          example: https://reports.example.com/reports?image_id=5b0d&digest=c4a8
        report_url_by_repo_and_tag:
          type: string
          description: The address of the assessment report, by repository and tag.
          example: https://reports.example.com/reports?repository=shop%2Fcheckout&tag=1.4.2
        warning:
          type: integer
          description: A warning code from the assessment. The codes are not published.
          example: 0
          format: int64
    ImageReply:
      type: object
      description: An envelope of Image records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The images.
          items:
            $ref: '#/components/schemas/Image'
    ImageRanking:
      type: object
      x-columns:
        - registry
        - repository
        - tag
        - vulnerability_count
      description: An image's place in the ranking by vulnerabilities.
      required:
        - image_id
      properties:
        image_id:
          type: string
          description: The image's ID, a hash of its configuration.
          example: 5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37
        registry:
          type: string
          x-identifies: registry
          description: The registry that holds the image. Docker Hub is `registry-1.docker.io`, and an image that a pipeline scanned has `cicd`, with the host inside `repository`. A record can have a bare host, or a URL and a name, as in `https://registry-1.docker.io (name)`, though a bare host has worked in a filter (`observed`).
          example: registry.example.com
        repository:
          type: string
          x-identifies: repository
          description: The image's repository within its registry.
          example: shop/checkout
        tag:
          type: string
          x-identifies: tag
          description: The image's tag.
          example: 1.4.2
        vulnerability_count:
          type: integer
          description: How many vulnerabilities were found.
          example: 7
          format: int64
    ImageRankingReply:
      type: object
      description: An envelope of ImageRanking records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The images, worst first.
          items:
            $ref: '#/components/schemas/ImageRanking'
    ImageReference:
      type: object
      description: The base image that an image is built on.
      properties:
        digest:
          type: string
          description: The SHA-256 digest of the image's manifest.
          example: c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
        registry:
          type: string
          x-identifies: registry
          description: The registry that holds the image. Docker Hub is `registry-1.docker.io`, and an image that a pipeline scanned has `cicd`, with the host inside `repository`. A record can have a bare host, or a URL and a name, as in `https://registry-1.docker.io (name)`, though a bare host has worked in a filter (`observed`).
          example: registry.example.com
        repository:
          type: string
          x-identifies: repository
          description: The image's repository within its registry.
          example: shop/checkout
        tag:
          type: string
          x-identifies: tag
          description: The image's tag.
          example: 1.4.2
    ImageConfig:
      type: object
      description: How the image runs. It is sent only with `with_config`.
      properties:
        architecture:
          type: string
          description: The processor architecture that the image was built for.
          example: amd64
        user:
          type: string
          description: The user that the image runs as.
          example: app
        working_dir:
          type: string
          description: The directory that the image starts in.
          example: /srv
        entry_point:
          type: array
          nullable: true
          description: The program that the image starts.
          items:
            type: string
            example: /srv/start
        cmd:
          type: array
          nullable: true
          description: The default arguments.
          items:
            type: string
            example: serve
        env:
          type: array
          nullable: true
          description: The environment, as `NAME=value` entries.
          items:
            type: string
            example: PORT=8080
        exposed_ports:
          type: object
          nullable: true
          additionalProperties: true
          description: The declared ports, as keys.
          example:
            8080/tcp: {}
        labels:
          type: object
          nullable: true
          additionalProperties:
            type: string
          description: The image's labels.
          example:
            team: shop
    ImageDetail:
      type: object
      x-columns:
        - repository
        - tag
        - base_os
        - image_size
        - created_at
      description: An image's origin, build and scanning state.
      required:
        - image_id
      properties:
        image_id:
          type: string
          description: The image's ID, a hash of its configuration.
          example: 5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37
        registry:
          type: string
          x-identifies: registry
          description: The registry that holds the image. Docker Hub is `registry-1.docker.io`, and an image that a pipeline scanned has `cicd`, with the host inside `repository`. A record can have a bare host, or a URL and a name, as in `https://registry-1.docker.io (name)`, though a bare host has worked in a filter (`observed`).
          example: registry.example.com
        repository:
          type: string
          x-identifies: repository
          description: The image's repository within its registry.
          example: shop/checkout
        tag:
          type: string
          x-identifies: tag
          description: The image's tag.
          example: 1.4.2
        uuid:
          type: string
          description: The service's own ID for this record.
          example: 0a9f3c57-2e61-4d8b-b4a0-7c5e1f9d3b68
        digest:
          type: string
          description: The SHA-256 digest of the image's manifest.
          example: c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
        index_digest:
          type: string
          description: The digest of the multi-architecture index that lists the image, if there is one.
          example: ''
        multi_arch:
          type: boolean
          description: Whether the image belongs to a multi-architecture index.
          example: false
        cid:
          type: string
          x-identifies: customer
          description: The customer that owns this record, as 32 lower-case hex digits.
          example: 0123456789abcdef0123456789abcdef
        base_os:
          type: string
          description: The operating system in the image. It can include the version, as in `Ubuntu 18.04`.
          example: Debian
        base_os_version:
          type: string
          description: The version of the image's operating system.
          example: '12'
        eol_date:
          type: string
          description: When support for that version ends.
          example: '2028-06-30T00:00:00Z'
        ai_related:
          type: boolean
          description: Whether the image holds AI or machine-learning packages.
          example: false
        image_size:
          type: integer
          format: int64
          description: The image's size in bytes.
          example: 184549376
        source:
          type: string
          description: How the image reached the service for assessment.
          example: registry
        crowdstrike_user:
          type: string
          description: The user or API client that submitted the image.
          example: ci@example.com
        image_scanning_active:
          type: boolean
          description: Whether the service still reassesses the image.
          example: true
        is_base_image:
          type: boolean
          description: Whether the image is registered as a base image.
          example: false
        base_image_id:
          type: string
          description: The ID of the registered base image that this image is built on.
          example: e5d8a3b0-1c74-4962-8f3d-6b2a9c0e7d01
        source_base_image:
          $ref: '#/components/schemas/ImageReference'
        config:
          $ref: '#/components/schemas/ImageConfig'
        created_at:
          type: string
          description: When this record was created.
          example: '2026-03-02T09:15:00Z'
        first_scanned:
          type: string
          description: When the image was first assessed.
          example: '2026-03-02T09:16:00Z'
        updated_at:
          type: string
          description: When this record last changed.
          example: '2026-04-11T17:40:00Z'
        warning:
          type: integer
          description: A warning code from the assessment. The codes are not published.
          example: 0
          format: int64
    ImageDetailReply:
      type: object
      description: An envelope of ImageDetail records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The images in detail.
          items:
            $ref: '#/components/schemas/ImageDetail'
    CloudGroup:
      type: object
      description: A customer's own grouping of cloud assets.
      properties:
        id:
          type: string
          description: The group's ID.
          example: 6f1b8d23-a750-4c9e-82d4-3e9a0c7b5f16
        name:
          type: string
          description: The group's name.
          example: Shop
        business_impact:
          type: string
          description: How much the group matters to the business.
          example: high
        business_unit:
          type: string
          description: The part of the business that owns the group.
          example: Retail
        environment:
          type: string
          description: The stage that the group's assets run in.
          example: prod
    ImageExportRow:
      type: object
      x-columns:
        - repository
        - tag
        - cve_id
        - vulnerability_severity
        - package_name_version
        - detection_name
      description: An image as a flat row. With an `expand_` parameter, a row is one of its vulnerabilities or detections.
      required:
        - image_id
      properties:
        image_id:
          type: string
          description: The image's ID, a hash of its configuration.
          example: 5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37
        registry:
          type: string
          x-identifies: registry
          description: The registry that holds the image. Docker Hub is `registry-1.docker.io`, and an image that a pipeline scanned has `cicd`, with the host inside `repository`. A record can have a bare host, or a URL and a name, as in `https://registry-1.docker.io (name)`, though a bare host has worked in a filter (`observed`).
          example: registry.example.com
        repository:
          type: string
          x-identifies: repository
          description: The image's repository within its registry.
          example: shop/checkout
        tag:
          type: string
          x-identifies: tag
          description: The image's tag.
          example: 1.4.2
        image_digest:
          type: string
          description: The SHA-256 digest of the image's manifest.
          example: c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
        index_digest:
          type: string
          description: The digest of the multi-architecture index that lists the image, if there is one.
          example: ''
        cid:
          type: string
          x-identifies: customer
          description: The customer that owns this record, as 32 lower-case hex digits.
          example: 0123456789abcdef0123456789abcdef
        architecture:
          type: string
          description: The processor architecture that the image was built for.
          example: amd64
        base_os:
          type: string
          description: The operating system in the image. It can include the version, as in `Ubuntu 18.04`.
          example: Debian
        source:
          type: string
          description: How the image reached the service for assessment.
          example: registry
        ai_related:
          type: boolean
          description: Whether the image holds AI or machine-learning packages.
          example: false
        is_base_image:
          type: boolean
          description: Whether the image is registered as a base image.
          example: false
        first_seen:
          type: string
          description: When the service first saw the image.
          example: '2026-03-02T09:15:00Z'
        last_seen:
          type: string
          description: When the service last saw the image.
          example: '2026-04-11T17:40:00Z'
        image_build_date:
          type: string
          description: When the image was built.
          example: '2026-03-02T09:01:00Z'
        started_containers:
          type: integer
          description: How many of the image's containers are running.
          example: 2
          format: int64
        stopped_containers:
          type: integer
          description: How many of the image's containers have stopped.
          example: 1
          format: int64
        cve_id:
          type: string
          description: The vulnerability's CVE identifier.
          example: CVE-2099-1001
        cvss_score:
          type: string
          description: The vulnerability's CVSS score, as text.
          example: '8.1'
        cve_exploited_status:
          type: integer
          description: A code for how far the vulnerability is known to be exploited.
          example: 0
          format: int64
        cve_first_seen:
          type: string
          description: When the vulnerability was first found in the image.
          example: '2026-03-02T09:16:00Z'
        cve_publication_date:
          type: string
          description: When the vulnerability was published.
          example: '2026-01-20T00:00:00Z'
        vulnerability_severity:
          type: string
          description: A severity by name, such as `Low`, `Medium`, `High` or `Critical`.
          example: High
        vulnerability_cps_rating:
          type: string
          description: The vendor's own rating of the vulnerability.
          example: Medium
        vulnerability_description:
          type: string
          description: What the vulnerability is.
          example: A long header overflows a buffer.
        package_name_version:
          type: string
          description: The package's name and version.
          example: libaurora 2.0.3
        packages_impacted:
          type: integer
          description: How many of the image's packages are affected.
          example: 1
          format: int64
        detection_name:
          type: string
          description: What was detected.
          example: PrivateKeyInLayer
        detection_type:
          type: string
          description: The kind of detection, such as a secret or malware.
          example: secret
        detection_severity:
          type: string
          description: A severity by name, such as `Low`, `Medium`, `High` or `Critical`.
          example: High
        groups:
          type: array
          nullable: true
          description: The cloud groups that the image belongs to.
          items:
            type: string
            example: Shop
        business_impact:
          type: array
          nullable: true
          description: The business impact of each of those groups.
          items:
            type: string
            example: high
        business_unit:
          type: array
          nullable: true
          description: The business units of those groups.
          items:
            type: string
            example: Retail
        environment:
          type: array
          nullable: true
          description: The environments of those groups.
          items:
            type: string
            example: prod
        cloud_groups_v2:
          type: array
          nullable: true
          description: Those groups in full.
          items:
            $ref: '#/components/schemas/CloudGroup'
    ImageExportRowReply:
      type: object
      description: An envelope of ImageExportRow records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The rows of the export.
          items:
            $ref: '#/components/schemas/ImageExportRow'
    ContainerInfo:
      type: object
      description: The containers of an image.
      properties:
        running_containers:
          type: integer
          description: How many are running.
          example: 2
          format: int64
        first_seen:
          type: integer
          format: int64
          description: When one was first seen, as a Unix time.
          example: 1772442900
        last_seen:
          type: integer
          format: int64
          description: When one was last seen, as a Unix time.
          example: 1775929200
    PackagesInfo:
      type: object
      description: The packages of an image.
      properties:
        total_count:
          type: integer
          description: How many there are.
          example: 112
          format: int64
        count_with_vulnerabilities:
          type: integer
          description: How many have a vulnerability.
          example: 5
          format: int64
    SeverityCount:
      type: object
      description: The vulnerabilities of one severity.
      required:
        - severity
      properties:
        severity:
          type: string
          description: A severity by name, such as `Low`, `Medium`, `High` or `Critical`.
          example: High
        count:
          type: integer
          description: How many vulnerabilities were found.
          example: 7
          format: int64
    DetectionCount:
      type: object
      description: The detections of one kind.
      required:
        - type
      properties:
        type:
          type: string
          description: The kind of detection.
          example: secret
        count:
          type: integer
          description: How many detections are of that kind.
          example: 1
          format: int64
    PolicyCount:
      type: object
      description: The policies that take one action.
      required:
        - action
      properties:
        action:
          type: string
          description: What the policies do about the image.
          example: alert
        count:
          type: integer
          description: How many policies do so.
          example: 1
          format: int64
    IssuesSummary:
      type: object
      description: Everything that was found in one image, as counts.
      properties:
        known_issues:
          type: integer
          description: How many issues the image has in all.
          example: 8
          format: int64
        zero_day_impacted:
          type: boolean
          description: Whether a zero-day vulnerability affects the image.
          example: false
        is_dca_run:
          type: boolean
          description: Whether dynamic container analysis has run on the image.
          example: false
        image_container_info:
          $ref: '#/components/schemas/ContainerInfo'
        packages_info:
          $ref: '#/components/schemas/PackagesInfo'
        vulnerabilities_summary:
          type: array
          nullable: true
          description: Vulnerabilities by severity.
          items:
            $ref: '#/components/schemas/SeverityCount'
        image_detections:
          type: array
          nullable: true
          description: Detections in the image, by kind.
          items:
            $ref: '#/components/schemas/DetectionCount'
        runtime_detections:
          type: array
          nullable: true
          description: Detections in the image's containers, in groups.
          items:
            $ref: '#/components/schemas/Bucket'
        policies_summary:
          type: array
          nullable: true
          description: Matching policies, by action.
          items:
            $ref: '#/components/schemas/PolicyCount'
    IssuesSummaryReply:
      type: object
      description: An envelope of IssuesSummary records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The image's issues.
          items:
            $ref: '#/components/schemas/IssuesSummary'
    VulnerabilitySummary:
      type: object
      description: One image's vulnerabilities, split between its operating system and its applications.
      properties:
        total_vulnerabilities:
          type: integer
          description: How many vulnerabilities were found.
          example: 7
          format: int64
        layers_with_vulnerabilities:
          type: integer
          description: How many of the image's layers hold a vulnerable package.
          example: 2
          format: int64
        total_os_packages:
          type: integer
          description: How many operating-system packages the image holds.
          example: 88
          format: int64
        total_app_packages:
          type: integer
          description: How many application packages the image holds.
          example: 24
          format: int64
        os_packages_with_vulnerabilities:
          type: integer
          description: How many operating-system packages are vulnerable.
          example: 3
          format: int64
        app_packages_with_vulnerabilities:
          type: integer
          description: How many application packages are vulnerable.
          example: 2
          format: int64
        image_vuln_by_severity:
          type: array
          nullable: true
          description: All vulnerabilities, by severity.
          items:
            $ref: '#/components/schemas/SeverityCount'
        os_vuln_by_severity:
          type: array
          nullable: true
          description: Those of the operating system, by severity.
          items:
            $ref: '#/components/schemas/SeverityCount'
        app_vuln_by_severity:
          type: array
          nullable: true
          description: Those of applications, by severity.
          items:
            $ref: '#/components/schemas/SeverityCount'
    VulnerabilitySummaryReply:
      type: object
      description: An envelope of VulnerabilitySummary records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The image's vulnerabilities.
          items:
            $ref: '#/components/schemas/VulnerabilitySummary'
    BaseImage:
      type: object
      x-columns:
        - repository
        - tag
        - uuid
      description: 'A registered base image. No public source shows this record, so its shape is inferred from the request. Evidence: `assumed`.'
      x-evidence: assumed
      properties:
        image_id:
          type: string
          description: The image's ID, a hash of its configuration.
          example: 5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37
        registry:
          type: string
          x-identifies: registry
          description: The registry that holds the image. Docker Hub is `registry-1.docker.io`, and an image that a pipeline scanned has `cicd`, with the host inside `repository`. A record can have a bare host, or a URL and a name, as in `https://registry-1.docker.io (name)`, though a bare host has worked in a filter (`observed`).
          example: registry.example.com
        repository:
          type: string
          x-identifies: repository
          description: The image's repository within its registry.
          example: shop/checkout
        tag:
          type: string
          x-identifies: tag
          description: The image's tag.
          example: 1.4.2
        image_digest:
          type: string
          description: The SHA-256 digest of the image's manifest.
          example: c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
        uuid:
          type: string
          description: The ID by which the registration is removed.
          example: e5d8a3b0-1c74-4962-8f3d-6b2a9c0e7d01
    BaseImageReply:
      type: object
      description: An envelope of BaseImage records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The base images.
          items:
            $ref: '#/components/schemas/BaseImage'
    NewBaseImage:
      type: object
      description: An image to register as a base image.
      additionalProperties: false
      properties:
        image_id:
          type: string
          description: The image's ID, a hash of its configuration.
          example: 5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37
        registry:
          type: string
          x-identifies: registry
          description: The registry that holds the image. Docker Hub is `registry-1.docker.io`, and an image that a pipeline scanned has `cicd`, with the host inside `repository`. A record can have a bare host, or a URL and a name, as in `https://registry-1.docker.io (name)`, though a bare host has worked in a filter (`observed`).
          example: registry.example.com
        repository:
          type: string
          x-identifies: repository
          description: The image's repository within its registry.
          example: shop/checkout
        tag:
          type: string
          x-identifies: tag
          description: The image's tag.
          example: 1.4.2
        image_digest:
          type: string
          description: The SHA-256 digest of the image's manifest.
          example: c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
    CreateBaseImagesRequest:
      type: object
      description: The base images to register.
      additionalProperties: false
      required:
        - base_images
      properties:
        base_images:
          type: array
          minItems: 1
          description: One entry for each image.
          items:
            $ref: '#/components/schemas/NewBaseImage'
    AlertSeverityCount:
      type: object
      description: The alerts of one severity.
      required:
        - count
      properties:
        count:
          type: integer
          description: How many alerts have the severity.
          example: 12
          format: int64
        label:
          type: string
          x-evidence: sdk
          description: 'The severity. The vendor''s TypeScript SDK declares it and its Go SDK does not, so it may be missing. Evidence: `sdk`.'
          example: High
    AlertSeverityCountReply:
      type: object
      description: An envelope of AlertSeverityCount records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The alerts, counted by severity.
          items:
            $ref: '#/components/schemas/AlertSeverityCount'
    ContainerAlert:
      type: object
      x-columns:
        - detection_name
        - severity
        - containers_impacted_count
        - last_seen_timestamp
      description: Suspicious behaviour that was seen in running containers.
      required:
        - detection_name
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
        severity:
          type: string
          description: A severity by name, such as `Low`, `Medium`, `High` or `Critical`.
          example: High
        containers_impacted_count:
          type: string
          description: How many containers are affected. The number really comes as a string.
          example: '1'
        containers_impacted_ids:
          type: array
          nullable: true
          description: The IDs of the affected containers.
          items:
            type: string
            example: 3d7a90c4e1b85f26a0c9d4e7b1f3a582
        first_seen_timestamp:
          type: string
          description: When the behaviour was first seen.
          example: '2026-04-10T22:05:00Z'
        last_seen_timestamp:
          type: string
          description: When the behaviour was last seen.
          example: '2026-04-11T06:48:00Z'
    ContainerAlertReply:
      type: object
      description: An envelope of ContainerAlert records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The alerts.
          items:
            $ref: '#/components/schemas/ContainerAlert'
    ChildIdReply:
      type: object
      description: An envelope of CIDs.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The children's CIDs.
          items:
            type: string
            x-identifies: child
            description: A child customer, as 32 lower-case hex digits.
            example: 1123456789abcdef0123456789abcdef
    ChildLookupRequest:
      type: object
      description: The children to look up.
      additionalProperties: false
      required:
        - ids
      properties:
        ids:
          type: array
          minItems: 1
          x-format: id-list
          description: The children's CIDs.
          items:
            type: string
            x-identifies: child
            description: A child customer, as 32 lower-case hex digits.
            example: 1123456789abcdef0123456789abcdef
    Child:
      type: object
      x-columns:
        - child_cid
        - name
        - status
      description: A customer that a parent manages.
      required:
        - child_cid
      properties:
        child_cid:
          type: string
          x-identifies: child
          description: A child customer, as 32 lower-case hex digits.
          example: 1123456789abcdef0123456789abcdef
        child_gcid:
          type: string
          description: Another ID of the child. Its meaning is not published.
          example: 1123456789abcdef0123456789abcdef
        child_of:
          type: string
          description: The parent's CID.
          example: 0123456789abcdef0123456789abcdef
        name:
          type: string
          description: The child's name.
          example: Example Retail
        status:
          type: string
          description: The state of the child. Its values are not published.
          example: active
        checksum:
          type: string
          description: The two characters that the console shows after the CID.
          example: 1A
        domains:
          type: array
          nullable: true
          description: The child's domains.
          items:
            type: string
            example: example.com
    ChildReply:
      type: object
      description: An envelope of Child records.
      properties:
        meta:
          $ref: '#/components/schemas/Meta'
        errors:
          type: array
          nullable: true
          description: What went wrong. It can be absent, null or empty, and it can stand beside `resources`.
          items:
            $ref: '#/components/schemas/ErrorDetail'
          example: []
        resources:
          type: array
          nullable: true
          description: The children.
          items:
            $ref: '#/components/schemas/Child'
    TokenRequest:
      type: object
      description: Client credentials. They may come in an HTTP Basic header instead.
      properties:
        client_id:
          type: string
          description: The API client's ID. Supply it at run time, never in source code.
        client_secret:
          type: string
          format: password
          description: The API client's secret. Supply it at run time, never in source code.
        member_cid:
          type: string
          x-format: cid
          description: A child customer to log in to, for credentials of its parent.
        grant_type:
          type: string
          enum:
            - client_credentials
          x-evidence: sdk
          description: 'The OAuth 2 grant. Evidence: `sdk`.'
    Token:
      type: object
      description: A bearer token. This reply has no envelope.
      required:
        - access_token
      properties:
        access_token:
          type: string
          description: 'The value for the header `Authorization: Bearer`.'
          example: example-token
        expires_in:
          type: integer
          description: The seconds until the token expires.
          example: 1799
          format: int64
        token_type:
          type: string
          description: Always `bearer`.
          example: bearer
    RevokeRequest:
      type: object
      description: The token to end.
      required:
        - token
      properties:
        token:
          type: string
          format: password
          description: An access token of the same API client.
  headers:
    TraceId:
      description: The ID to quote to support. Sometimes the body lacks it.
      x-evidence: observed
      schema:
        type: string
    RateLimit:
      description: 'The calls allowed in a sliding minute: 6,000 for the whole customer, and for each source address 300 token calls and 15 calls without a valid token.'
      x-evidence: observed
      schema:
        type: integer
    RateLimitRemaining:
      description: The calls left in the pool.
      x-evidence: observed
      schema:
        type: integer
    Location:
      description: The same address in the right region.
      x-evidence: observed
      schema:
        type: string
    RegionName:
      description: The name of the customer's region.
      x-evidence: observed
      schema:
        type: string
    RateLimitRetryAfter:
      description: When to call again, in Unix seconds on the server's clock. It is up to a minute ahead.
      x-evidence: observed
      schema:
        type: integer
        format: int64
    RetryAfter:
      description: When to call again, in seconds or as an HTTP date. Proxies send it.
      x-evidence: assumed
      schema:
        type: string
  responses:
    OtherFailure:
      description: Any other failure. A gateway can send HTML or an empty body in place of the envelope.
      x-evidence: assumed
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/ErrorReply'
          example:
            meta:
              query_time: 0.002
              trace_id: 8b3e5d07-c1a4-4f69-b27d-0e6a4c9f1d35
            errors:
              - code: 503
                message: service unavailable
    AggregateResultResponse:
      description: One result for each aggregation.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/AggregateResultReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - name: by_status
                buckets:
                  - label: active
                    count: 46
                  - label: pending
                    count: 4
                sum_other_doc_count: 0
    WrongRegion:
      description: The customer lives in another region. The body is empty. Keep to the new host, since redirected calls drain a pool of 15 a minute.
      x-evidence: observed
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
        Location:
          $ref: '#/components/headers/Location'
        X-Cs-Region:
          $ref: '#/components/headers/RegionName'
    BadRequest:
      description: The request is malformed, or a value is not allowed.
      x-evidence: observed
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/ErrorReply'
          example:
            meta:
              query_time: 0.002
              trace_id: 8b3e5d07-c1a4-4f69-b27d-0e6a4c9f1d35
            errors:
              - code: 400
                message: the filter has an unknown field
    Unauthorized:
      description: The token or the credentials are missing, wrong, expired or revoked.
      x-evidence: observed
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/ErrorReply'
          example:
            meta:
              query_time: 0.002
              trace_id: 8b3e5d07-c1a4-4f69-b27d-0e6a4c9f1d35
            errors:
              - code: 401
                message: the bearer token has expired
    Forbidden:
      description: A scope is missing, an IP allowlist forbids the call, or the product is not provisioned. A new token does not help.
      x-evidence: observed
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/ErrorReply'
          example:
            meta:
              query_time: 0.002
              trace_id: 8b3e5d07-c1a4-4f69-b27d-0e6a4c9f1d35
            errors:
              - code: 403
                message: this API client lacks the scope
    TooManyRequests:
      description: The rate limit is used up. The call did not run, and `X-RateLimit-RetryAfter` says when to repeat it.
      x-evidence: observed
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
        X-RateLimit-RetryAfter:
          $ref: '#/components/headers/RateLimitRetryAfter'
        Retry-After:
          $ref: '#/components/headers/RetryAfter'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/ErrorReply'
          example:
            meta:
              query_time: 0.002
              trace_id: 8b3e5d07-c1a4-4f69-b27d-0e6a4c9f1d35
            errors:
              - code: 429
                message: too many requests
    ServerError:
      description: The service failed. Bad input, such as a weak password or an incomplete aggregate, can also cause this.
      x-evidence: observed
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/ErrorReply'
          example:
            meta:
              query_time: 0.002
              trace_id: 8b3e5d07-c1a4-4f69-b27d-0e6a4c9f1d35
            errors:
              - code: 500
                message: internal error
    UserIdResponse:
      description: The users' IDs.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/UserIdReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
              pagination:
                offset: 0
                limit: 10
                total: 1
            errors: []
            resources:
              - 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
    UserResponse:
      description: The users.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/UserReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - uuid: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
                cid: 0123456789abcdef0123456789abcdef
                uid: avery.stone@example.com
                first_name: Avery
                last_name: Stone
                status: active
                user_type: standard
                factors:
                  - TOTP
                created_at: '2025-06-19T11:59:07Z'
                updated_at: '2026-01-08T08:30:00Z'
                last_login_at: '2026-04-10T07:12:45Z'
                access_granted_at: '2025-06-19T12:04:00Z'
    Conflict:
      description: A user with that email address exists. Third parties report this status, but the service may answer 400 instead, so look the address up after either.
      x-evidence: assumed
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/ErrorReply'
          example:
            meta:
              query_time: 0.002
              trace_id: 8b3e5d07-c1a4-4f69-b27d-0e6a4c9f1d35
            errors:
              - code: 409
                message: the user already exists
    EmptyResponse:
      description: Done. The reply has no records.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/EmptyReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
    LegacyUserResponse:
      description: The users, in the older form.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/LegacyUserReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - uuid: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
                customer: 0123456789abcdef0123456789abcdef
                uid: avery.stone@example.com
                firstName: Avery
                lastName: Stone
                status: active
    NotFound:
      description: No record has that ID.
      x-evidence: sdk
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/ErrorReply'
          example:
            meta:
              query_time: 0.002
              trace_id: 8b3e5d07-c1a4-4f69-b27d-0e6a4c9f1d35
            errors:
              - code: 404
                message: no such record
    UsernameResponse:
      description: The usernames.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/UsernameReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - avery.stone@example.com
    GrantResponse:
      description: The user's grants.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/GrantReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
              pagination:
                offset: 0
                limit: 100
                total: 1
            errors: []
            resources:
              - role_id: dashboard_admin
                role_name: Dashboard Admin
                uuid: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
                cid: 1123456789abcdef0123456789abcdef
                grant_type: inherited
                parent_cid: 0123456789abcdef0123456789abcdef
                cid_group_id: 9d41c07be2a5486f8b3e61d7a0c5f294
                cid_group_name: All children
                user_group_id: 4e8a2c60d1f74b93a5c7e09b3d6f1a82
                user_group_name: Managed services
    GrantV2Response:
      description: The user's grants.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/GrantV2Reply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
              pagination:
                offset: 0
                limit: 100
                total: 1
            errors: []
            resources:
              - role_id: dashboard_admin
                role_name: Dashboard Admin
                uuid: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
                cid: 1123456789abcdef0123456789abcdef
                grant_type: inherited
                parent_cid: 0123456789abcdef0123456789abcdef
                cid_group_id: 9d41c07be2a5486f8b3e61d7a0c5f294
                cid_group_name: All children
                user_group_id: 4e8a2c60d1f74b93a5c7e09b3d6f1a82
                user_group_name: Managed services
                expires_at: '2026-06-01T12:00:00Z'
                user_type: standard
    RoleIdResponse:
      description: The roles' IDs.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/RoleIdReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - dashboard_admin
    RoleResponse:
      description: The roles.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/RoleReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - id: dashboard_admin
                display_name: Dashboard Admin
                description: Creates and shares dashboards.
                cid: 0123456789abcdef0123456789abcdef
                is_global: true
                type: default
    LegacyRoleResponse:
      description: The roles, in the older form.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/LegacyRoleReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - id: dashboard_admin
                display_name: Dashboard Admin
                description: Creates and shares dashboards.
                cid: 0123456789abcdef0123456789abcdef
    BucketGroupResponse:
      description: The grouped counts.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/BucketGroupReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - name: count_by_base_os
                buckets:
                  - label: Debian
                    count: 64
    CountResponse:
      description: The count, as a list of one.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/CountReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - count: 128
    PackageRankingResponse:
      description: The packages, worst first.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/PackageRankingReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
              pagination:
                offset: 0
                limit: 10
                total: 1
            errors: []
            resources:
              - package: libaurora
                version: 2.0.3
                packages_type: os
                vulnerabilities: 7
                images: 42
                running_images: 17
    PackageResponse:
      description: The packages.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/PackageReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
              pagination:
                offset: 0
                limit: 10
                total: 1
            errors: []
            resources:
              - package_name_version: libaurora 2.0.3
                cid: 0123456789abcdef0123456789abcdef
                type: os
                license: MIT
                ai_related: false
                all_images: 42
                running_images: 17
                vulnerability_count: 7
                vulnerabilities:
                  - cveid: CVE-2099-1001
                    severity: High
                    description: A long header overflows a buffer.
                    fix_resolution:
                      - upgrade to version 2.1.0
    PackageV2Response:
      description: The packages, as flat rows.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/PackageV2Reply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
              pagination:
                offset: 0
                limit: 10
                total: 1
            errors: []
            resources:
              - package_name_version: libaurora 2.0.3
                cid: 0123456789abcdef0123456789abcdef
                type: os
                license: MIT
                ai_related: false
                all_images: 42
                running_images: 17
                cveid: CVE-2099-1001
                severity: High
                vulnerability_description: A long header overflows a buffer.
                fix_resolution:
                  - upgrade to version 2.1.0
    ClusterAssessmentResponse:
      description: One assessment for each cluster.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/ClusterAssessmentReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - cluster_name: prod-east
                cid: 0123456789abcdef0123456789abcdef
                cloud_account_id: '100000000001'
                cloud_provider: aws
                cloud_region: us-east-1
                passed_rules: 12
                failed_rules: 2
                failed_critical_rules: 1
                failed_high_rules: 1
                failed_rules_list: 4.1,5.4
                total_containers: 40
                total_images: 25
                non_compliant_containers: 8
                non_compliant_images: 5
                percentage_of_compliant_assets: 80
    ImageAssessmentResponse:
      description: One page of assessments, with the next cursor.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/ImageAssessmentReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              results:
                - recommendation_id: '4.1'
                  name: Run as a user other than root
                  authority: CIS
                  severity: 3
                  status: failed
                  framework: CIS
                  framework_version: 1.0.0
                  framework_name_version: CIS 1.0.0
                  cid: 0123456789abcdef0123456789abcdef
                  image_id: 5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37
                  image_digest: c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
                  image_registry: registry.example.com
                  image_repository: shop/checkout
                  image_tag: 1.4.2
              after: aW1hZ2U6OTk
    RuleAssessmentResponse:
      description: One assessment for each rule.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/RuleAssessmentReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - rule_id: '4.1'
                name: Run as a user other than root
                authority: CIS
                severity: 3
                asset_type: image
                clusters: 2
                clusters_list: prod-east,staging
                total_containers: 40
                total_images: 25
                passed_containers: 32
                passed_images: 20
                failed_containers: 8
                failed_images: 5
    FailedAssetsByRuleResponse:
      description: The failed rules with their asset counts.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/FailedAssetsByRuleReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - rules:
                  - recommendation_id: '4.1'
                    name: Run as a user other than root
                    severity: 3
                    asset_count: 5
                not_applicable_filters: ''
    FailedAssetCountsResponse:
      description: The failed assets, counted by severity.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/FailedAssetCountsReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - '1': 4
                '2': 3
                '3': 2
                '4': 1
                not_applicable_filters: ''
    ClusterFailuresResponse:
      description: The failed rules of each cluster.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/ClusterFailuresReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - '1': 4
                '2': 3
                '3': 2
                '4': 1
                cluster_id: b7e2d4a1-63c9-4f05-9a8e-1c3f5d7b9e20
                cluster_name: prod-east
    FailuresByImageResponse:
      description: The failed rules of each image.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/FailuresByImageReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - images:
                  - '1': 4
                    '2': 3
                    '3': 2
                    '4': 1
                    image_digest: c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
                    image_registry: registry.example.com
                    image_repository: shop/checkout
                    image_tag: 1.4.2
                not_applicable_filters: ''
    FailedRuleCountsResponse:
      description: The failed rules, counted by severity.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/FailedRuleCountsReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - '1': 4
                '2': 3
                '3': 2
                '4': 1
    RulesByStatusResponse:
      description: The rules with their outcomes.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/RulesByStatusReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - rule_status_list:
                  - recommendation_id: '4.1'
                    name: Run as a user other than root
                    status: failed
                percentage_of_passed_rules: 85.7
                not_applicable_filters: ''
    AssessmentHistoryResponse:
      description: The history of assessments.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/AssessmentHistoryReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - name: assessment_history
                buckets:
                  - time_stamp: '2026-03-02T00:00:00Z'
                    assessed: 14
                    error_image_pull: 1
                    error_image_push: 0
                    error_missing_config: 0
                    error_unsupported_schema_version: 0
    ImageResponse:
      description: The images.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/ImageReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
              pagination:
                offset: 0
                limit: 10
                total: 1
            errors: []
            resources:
              - image_id: 5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37
                registry: registry.example.com
                repository: shop/checkout
                tag: 1.4.2
                image_digest: c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
                index_digest: ''
                multi_arch: false
                cid: 0123456789abcdef0123456789abcdef
                architecture: amd64
                base_os: Debian
                ai_related: false
                first_seen: '2026-03-02T09:15:00Z'
                last_seen: '2026-04-11T17:40:00Z'
                containers: 3
                packages: 112
                vulnerabilities: 7
                layers_with_vulnerabilities: 2
                highest_vulnerability_severity: Critical
                detections: 1
                highest_detection_severity: Medium
                report_url_by_id_and_digest: https://reports.example.com/reports?image_id=5b0d&digest=c4a8
                report_url_by_repo_and_tag: https://reports.example.com/reports?repository=shop%2Fcheckout&tag=1.4.2
                warning: 0
    ImageRankingResponse:
      description: The images, worst first.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/ImageRankingReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - image_id: 5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37
                registry: registry.example.com
                repository: shop/checkout
                tag: 1.4.2
                vulnerability_count: 7
    ImageDetailResponse:
      description: The images in detail.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/ImageDetailReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
              pagination:
                offset: 0
                limit: 10
                total: 1
            errors: []
            resources:
              - image_id: 5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37
                registry: registry.example.com
                repository: shop/checkout
                tag: 1.4.2
                uuid: 0a9f3c57-2e61-4d8b-b4a0-7c5e1f9d3b68
                digest: c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
                index_digest: ''
                multi_arch: false
                cid: 0123456789abcdef0123456789abcdef
                base_os: Debian
                base_os_version: '12'
                eol_date: '2028-06-30T00:00:00Z'
                ai_related: false
                image_size: 184549376
                source: registry
                crowdstrike_user: ci@example.com
                image_scanning_active: true
                is_base_image: false
                base_image_id: e5d8a3b0-1c74-4962-8f3d-6b2a9c0e7d01
                source_base_image:
                  digest: c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
                  registry: registry.example.com
                  repository: shop/checkout
                  tag: 1.4.2
                config:
                  architecture: amd64
                  user: app
                  working_dir: /srv
                  entry_point:
                    - /srv/start
                  cmd:
                    - serve
                  env:
                    - PORT=8080
                  exposed_ports:
                    8080/tcp: {}
                  labels:
                    team: shop
                created_at: '2026-03-02T09:15:00Z'
                first_scanned: '2026-03-02T09:16:00Z'
                updated_at: '2026-04-11T17:40:00Z'
                warning: 0
    ImageExportRowResponse:
      description: The rows of the export.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/ImageExportRowReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
              pagination:
                offset: 0
                limit: 10
                total: 1
            errors: []
            resources:
              - image_id: 5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37
                registry: registry.example.com
                repository: shop/checkout
                tag: 1.4.2
                image_digest: c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
                index_digest: ''
                cid: 0123456789abcdef0123456789abcdef
                architecture: amd64
                base_os: Debian
                source: registry
                ai_related: false
                is_base_image: false
                first_seen: '2026-03-02T09:15:00Z'
                last_seen: '2026-04-11T17:40:00Z'
                image_build_date: '2026-03-02T09:01:00Z'
                started_containers: 2
                stopped_containers: 1
                cve_id: CVE-2099-1001
                cvss_score: '8.1'
                cve_exploited_status: 0
                cve_first_seen: '2026-03-02T09:16:00Z'
                cve_publication_date: '2026-01-20T00:00:00Z'
                vulnerability_severity: High
                vulnerability_cps_rating: Medium
                vulnerability_description: A long header overflows a buffer.
                package_name_version: libaurora 2.0.3
                packages_impacted: 1
                detection_name: PrivateKeyInLayer
                detection_type: secret
                detection_severity: High
                groups:
                  - Shop
                business_impact:
                  - high
                business_unit:
                  - Retail
                environment:
                  - prod
                cloud_groups_v2:
                  - id: 6f1b8d23-a750-4c9e-82d4-3e9a0c7b5f16
                    name: Shop
                    business_impact: high
                    business_unit: Retail
                    environment: prod
    IssuesSummaryResponse:
      description: The image's issues.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/IssuesSummaryReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - known_issues: 8
                zero_day_impacted: false
                is_dca_run: false
                image_container_info:
                  running_containers: 2
                  first_seen: 1772442900
                  last_seen: 1775929200
                packages_info:
                  total_count: 112
                  count_with_vulnerabilities: 5
                vulnerabilities_summary:
                  - severity: High
                    count: 7
                image_detections:
                  - type: secret
                    count: 1
                runtime_detections:
                  - label: Debian
                    count: 64
                policies_summary:
                  - action: alert
                    count: 1
    VulnerabilitySummaryResponse:
      description: The image's vulnerabilities.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/VulnerabilitySummaryReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - total_vulnerabilities: 7
                layers_with_vulnerabilities: 2
                total_os_packages: 88
                total_app_packages: 24
                os_packages_with_vulnerabilities: 3
                app_packages_with_vulnerabilities: 2
                image_vuln_by_severity:
                  - severity: High
                    count: 7
                os_vuln_by_severity:
                  - severity: High
                    count: 7
                app_vuln_by_severity:
                  - severity: High
                    count: 7
    BaseImageResponse:
      description: The base images.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/BaseImageReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - image_id: 5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37
                registry: registry.example.com
                repository: shop/checkout
                tag: 1.4.2
                image_digest: c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
                uuid: e5d8a3b0-1c74-4962-8f3d-6b2a9c0e7d01
    AlertSeverityCountResponse:
      description: The alerts, counted by severity.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/AlertSeverityCountReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - count: 12
                label: High
    ContainerAlertResponse:
      description: The alerts.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/ContainerAlertReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
              pagination:
                offset: 0
                limit: 10
                total: 1
            errors: []
            resources:
              - detection_name: ReverseShellOpened
                detection_description: A shell was attached to an outbound connection.
                detection_event_simple_name: NetworkConnect
                severity: High
                containers_impacted_count: '1'
                containers_impacted_ids:
                  - 3d7a90c4e1b85f26a0c9d4e7b1f3a582
                first_seen_timestamp: '2026-04-10T22:05:00Z'
                last_seen_timestamp: '2026-04-11T06:48:00Z'
    ChildIdResponse:
      description: The children's CIDs.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/ChildIdReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
              pagination:
                offset: 0
                limit: 100
                total: 1
            errors: []
            resources:
              - 1123456789abcdef0123456789abcdef
    ChildResponse:
      description: The children.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/ChildReply'
          example:
            meta:
              query_time: 0.012
              trace_id: 2f6a9c1e-4b7d-4e08-a3c5-91d0b8e7f642
            errors: []
            resources:
              - child_cid: 1123456789abcdef0123456789abcdef
                child_gcid: 1123456789abcdef0123456789abcdef
                child_of: 0123456789abcdef0123456789abcdef
                name: Example Retail
                status: active
                checksum: 1A
                domains:
                  - example.com
    TokenResponse:
      description: The token was issued.
      headers:
        X-Cs-Traceid:
          $ref: '#/components/headers/TraceId'
        X-RateLimit-Limit:
          $ref: '#/components/headers/RateLimit'
        X-RateLimit-Remaining:
          $ref: '#/components/headers/RateLimitRemaining'
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/Token'
          example:
            access_token: example-token
            expires_in: 1799
            token_type: bearer
  parameters:
    UserFilter:
      name: filter
      in: query
      description: 'An FQL expression that selects what to include. Write `field:''text''`, `field:!''text''`, `field:>=5`, `field:[''a'',''b'']`, `field:~''part''` or `field:*''prefix*''`. A date is `''2030-01-31T18:00:00Z''`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `''` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `assigned_cids` (string: a CID of 32 lower-case hex digits), `cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cid` (string: a CID of 32 lower-case hex digits), `direct_assigned_cids` (string: a CID of 32 lower-case hex digits), `factors` (string), `first_name` (string), `has_temporary_roles` (boolean), `last_name` (string), `name` (string), `non_ancestor_assigned_cids` (string: a CID of 32 lower-case hex digits), `status` (string, such as `active`), `temporarily_assigned_cids` (string: a CID of 32 lower-case hex digits), `uid` (string), `uuid` (string). `factors` is MFA, so `factors:null` finds the users who have none.'
      schema:
        type: string
      example: status:'active'+uid:*'*@example.com'
      x-fql-fields:
        assigned_cids:
          type: string
          shape:
            name: cid
            pattern: ^[0-9a-f]{32}$
            text: a CID of 32 lower-case hex digits
          description: A customer in which the user holds any role.
        cid:
          type: string
          shape:
            name: cid
            pattern: ^[0-9a-f]{32}$
            text: a CID of 32 lower-case hex digits
          description: The customer that owns the record.
        direct_assigned_cid:
          type: string
          shape:
            name: cid
            pattern: ^[0-9a-f]{32}$
            text: a CID of 32 lower-case hex digits
          description: A customer in which the user holds a direct grant.
        direct_assigned_cids:
          type: string
          shape:
            name: cid
            pattern: ^[0-9a-f]{32}$
            text: a CID of 32 lower-case hex digits
          x-evidence: sdk
          description: The vendor SDKs' spelling of `direct_assigned_cid`.
        factors:
          type: string
          x-evidence: sdk
          description: A second factor that the user has enrolled.
          advice: '`factors` is MFA, so `factors:null` finds the users who have none.'
        first_name:
          type: string
          description: The user's given name.
        has_temporary_roles:
          type: boolean
          description: Whether the user holds a grant that expires.
        last_name:
          type: string
          description: The user's family name.
        name:
          type: string
          description: The user's full name.
        non_ancestor_assigned_cids:
          type: string
          shape:
            name: cid
            pattern: ^[0-9a-f]{32}$
            text: a CID of 32 lower-case hex digits
          x-evidence: sdk
          description: A customer in which the user holds a role. The name suggests that parent customers are left out.
        status:
          type: string
          suggestions:
            - active
          description: The state of the account.
        temporarily_assigned_cids:
          type: string
          shape:
            name: cid
            pattern: ^[0-9a-f]{32}$
            text: a CID of 32 lower-case hex digits
          x-evidence: sdk
          description: A customer in which the user holds a grant that expires.
        uid:
          type: string
          description: The username. The vendor's code lower-cases it first (`sdk`).
        uuid:
          type: string
          x-evidence: sdk
          description: The user's ID.
    ZeroBasedOffset:
      name: offset
      in: query
      description: How many records to skip.
      schema:
        type: integer
        minimum: 0
        default: 0
      example: 0
    UserUuidParameter:
      name: user_uuid
      in: query
      required: true
      description: The user to act on.
      schema:
        type: string
        x-identifies: user
        minLength: 1
        x-format: id
        description: The ID of the user to act on.
        example: 7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f01
    CidParameter:
      name: cid
      in: query
      description: The customer to act on. Empty or omitted means the current one.
      schema:
        type: string
        x-identifies: customer
        x-format: cid
        description: The customer to act on, as 32 lower-case hex digits. Empty means the customer that the caller is logged in to. The service does not know the console's form, which is upper case with a `-XX` checksum.
        example: 0123456789abcdef0123456789abcdef
    GrantFilter:
      name: filter
      in: query
      description: 'An FQL expression that selects what to include. Write `field:''text''`, `field:!''text''`, `field:>=5`, `field:[''a'',''b'']`, `field:~''part''` or `field:*''prefix*''`. A date is `''2030-01-31T18:00:00Z''`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `''` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `expires_at` (date), `role_id` (string), `role_name` (string).'
      schema:
        type: string
      example: role_id:['security_analyst','account_admin']
      x-fql-fields:
        expires_at:
          type: date
          description: When a temporary grant ends.
        role_id:
          type: string
          description: The role's ID.
        role_name:
          type: string
          description: The role's display name.
    RoleIdsParameter:
      name: ids
      in: query
      required: true
      description: The roles' IDs. Repeat the key, or join them with commas.
      schema:
        type: array
        minItems: 1
        x-format: id-list
        description: Role IDs.
        items:
          type: string
          x-identifies: role
          description: 'A role''s ID: a slug for a built-in role, or 32 hex digits for a custom one.'
          example: dashboard_admin
    PackageUsageFilter:
      name: filter
      in: query
      description: 'An FQL expression that selects what to include. Write `field:''text''`, `field:!''text''`, `field:>=5`, `field:[''a'',''b'']`, `field:~''part''` or `field:*''prefix*''`. A date is `''2030-01-31T18:00:00Z''`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `''` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `cveid` (string: an ID such as `CVE-2099-1001`), `running_images` (boolean or integer), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer).'
      schema:
        type: string
      example: severity:'Critical'
      x-fql-fields:
        ai_related:
          type: boolean
          description: Whether AI or machine-learning packages are involved.
        cveid:
          type: string
          shape:
            name: cve
            pattern: ^CVE-[0-9]{4}-[0-9]+$
            text: an ID such as `CVE-2099-1001`
          description: The CVE identifier of a vulnerability.
        running_images:
          type: boolean-or-integer
          description: Whether, or in how many running images, the package is in use. Its type is not published.
        severity:
          type: string
          suggestions:
            - Low
            - Medium
            - High
            - Critical
          rareValues:
            - Unknown
            - Negligible
            - Informational
          description: The severity of a vulnerability.
        type:
          type: string
          description: The package's ecosystem.
        vulnerability_count:
          type: integer
          description: The number of vulnerabilities.
    TopPackagesLimit:
      name: limit
      in: query
      description: How many packages to return.
      schema:
        type: integer
        minimum: 0
        default: 5
      x-service-maximum:
        value: 100
        x-evidence: sdk
    CustomerFilter:
      name: filter
      in: query
      description: 'An FQL expression that selects what to include. Write `field:''text''`, `field:!''text''`, `field:>=5`, `field:[''a'',''b'']`, `field:~''part''` or `field:*''prefix*''`. A date is `''2030-01-31T18:00:00Z''`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `''` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits).'
      schema:
        type: string
      example: cid:'0123456789abcdef0123456789abcdef'
      x-fql-fields:
        cid:
          type: string
          shape:
            name: cid
            pattern: ^[0-9a-f]{32}$
            text: a CID of 32 lower-case hex digits
          description: The customer that owns the record.
    PackageFilter:
      name: filter
      in: query
      description: 'An FQL expression that selects what to include. Write `field:''text''`, `field:!''text''`, `field:>=5`, `field:[''a'',''b'']`, `field:~''part''` or `field:*''prefix*''`. A date is `''2030-01-31T18:00:00Z''`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `''` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.'
      schema:
        type: string
      example: severity:['Critical','High']+vulnerability_count:>1
      x-fql-fields:
        ai_related:
          type: boolean
          description: Whether AI or machine-learning packages are involved.
          x-evidence: sdk
        cid:
          type: string
          shape:
            name: cid
            pattern: ^[0-9a-f]{32}$
            text: a CID of 32 lower-case hex digits
          description: The customer that owns the record.
        container_id:
          type: string
          description: The ID of a related container.
        cveid:
          type: string
          shape:
            name: cve
            pattern: ^CVE-[0-9]{4}-[0-9]+$
            text: an ID such as `CVE-2099-1001`
          description: The CVE identifier of a vulnerability.
        fix_status:
          type: string
          description: Whether a vulnerability has a fix.
          advice: The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
        image_digest:
          type: string
          shape:
            name: digest
            pattern: ^[0-9a-f]{64}$
            text: a whole SHA-256 of 64 lower-case hex digits
          description: The image's digest, without `sha256:`.
        license:
          type: string
          description: The package's licence.
        package_name_version:
          type: string
          shape:
            name: package
            pattern: ^\S[\s\S]* \S+$
            text: a name, a space and a version, or for every version a pattern such as `libaurora *`
          description: A package's name and version.
        severity:
          type: string
          suggestions:
            - Low
            - Medium
            - High
            - Critical
          rareValues:
            - Unknown
            - Negligible
            - Informational
          description: The severity of a vulnerability.
        type:
          type: string
          description: The package's ecosystem.
        vulnerability_count:
          type: integer
          description: The number of vulnerabilities.
    PageLimit:
      name: limit
      in: query
      description: The most records to return. The default is from the vendor's SDKs.
      schema:
        type: integer
        minimum: 0
        default: 100
      example: 10
      x-service-maximum:
        value: 100
        x-evidence: sdk
      x-default-evidence: sdk
    Offset:
      name: offset
      in: query
      description: How many records to skip before the first one returned.
      schema:
        type: integer
        minimum: 0
      example: 0
    OnlyZeroDayAffected:
      name: only_zero_day_affected
      in: query
      description: Whether to list only packages with a zero-day vulnerability.
      schema:
        type: boolean
        default: false
    PackageSort:
      name: sort
      in: query
      description: 'The order of the packages. Fields: `license`, `package_name_version`, `type`, `vulnerability_count`. Write `field`, `field.asc` or `field.desc`. Only the vendor''s SDKs list `vulnerability_count`.'
      schema:
        type: string
      example: package_name_version.asc
      x-sort-separator: .
      x-sort-fields:
        - license
        - package_name_version
        - type
        - vulnerability_count
      x-sort-evidence:
        vulnerability_count: sdk
    PackageSearchFilter:
      name: filter
      in: query
      description: 'An FQL expression that selects what to include. Write `field:''text''`, `field:!''text''`, `field:>=5`, `field:[''a'',''b'']`, `field:~''part''` or `field:*''prefix*''`. A date is `''2030-01-31T18:00:00Z''`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `''` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `cveid` (string: an ID such as `CVE-2099-1001`), `fix_status` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `license` (string), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `type` (string), `vulnerability_count` (integer). The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.'
      schema:
        type: string
      example: severity:'Critical',vulnerability_count:>=3
      x-fql-fields:
        ai_related:
          type: boolean
          description: Whether AI or machine-learning packages are involved.
        cid:
          type: string
          shape:
            name: cid
            pattern: ^[0-9a-f]{32}$
            text: a CID of 32 lower-case hex digits
          description: The customer that owns the record.
        container_id:
          type: string
          description: The ID of a related container.
        cveid:
          type: string
          shape:
            name: cve
            pattern: ^CVE-[0-9]{4}-[0-9]+$
            text: an ID such as `CVE-2099-1001`
          description: The CVE identifier of a vulnerability.
        fix_status:
          type: string
          description: Whether a vulnerability has a fix.
          advice: The values of `fix_status` are not published, so read `fix_resolution` in the package search instead.
        image_digest:
          type: string
          shape:
            name: digest
            pattern: ^[0-9a-f]{64}$
            text: a whole SHA-256 of 64 lower-case hex digits
          description: The image's digest, without `sha256:`.
        license:
          type: string
          description: The package's licence.
        package_name_version:
          type: string
          shape:
            name: package
            pattern: ^\S[\s\S]* \S+$
            text: a name, a space and a version, or for every version a pattern such as `libaurora *`
          description: A package's name and version.
        severity:
          type: string
          suggestions:
            - Low
            - Medium
            - High
            - Critical
          rareValues:
            - Unknown
            - Negligible
            - Informational
          description: The severity of a vulnerability.
        type:
          type: string
          description: The package's ecosystem.
        vulnerability_count:
          type: integer
          description: The number of vulnerabilities.
    ClusterFilter:
      name: filter
      in: query
      description: 'An FQL expression that selects what to include. Write `field:''text''`, `field:!''text''`, `field:>=5`, `field:[''a'',''b'']`, `field:~''part''` or `field:*''prefix*''`. A date is `''2030-01-31T18:00:00Z''`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `''` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`).'
      schema:
        type: string
      example: cloud_info.cloud_provider:'aws'
      x-fql-fields:
        cid:
          type: string
          shape:
            name: cid
            pattern: ^[0-9a-f]{32}$
            text: a CID of 32 lower-case hex digits
          description: The customer that owns the record.
        cloud_info.cloud_account_id:
          type: string
          description: The cluster's cloud account.
        cloud_info.cloud_provider:
          type: string
          description: The cluster's cloud provider.
        cloud_info.cloud_region:
          type: string
          description: The cluster's cloud region.
        cloud_info.cluster_name:
          type: string
          description: The cluster's name.
        compliance_finding.framework:
          type: string
          enum:
            - CIS
          description: The framework that the rule belongs to.
        cloud_info.namespace:
          type: string
          description: The Kubernetes namespace.
    FindingFilter:
      name: filter
      in: query
      description: 'An FQL expression that selects what to include. Write `field:''text''`, `field:!''text''`, `field:>=5`, `field:[''a'',''b'']`, `field:~''part''` or `field:*''prefix*''`. A date is `''2030-01-31T18:00:00Z''`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `''` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).'
      schema:
        type: string
      example: cloud_info.namespace:'shop'+compliance_finding.severity:>=3
      x-fql-fields:
        cid:
          type: string
          shape:
            name: cid
            pattern: ^[0-9a-f]{32}$
            text: a CID of 32 lower-case hex digits
          description: The customer that owns the record.
        cloud_info.cloud_account_id:
          type: string
          description: The cluster's cloud account.
        cloud_info.cloud_provider:
          type: string
          description: The cluster's cloud provider.
        cloud_info.cloud_region:
          type: string
          description: The cluster's cloud region.
        cloud_info.cluster_name:
          type: string
          description: The cluster's name.
        compliance_finding.framework:
          type: string
          enum:
            - CIS
          description: The framework that the rule belongs to.
        asset_type:
          type: string
          enum:
            - container
            - image
          description: The kind of asset that was assessed.
        compliance_finding.id:
          type: string
          description: The rule's number.
        compliance_finding.name:
          type: string
          description: The rule's name.
        compliance_finding.severity:
          type: integer
          enum:
            - 1
            - 2
            - 3
            - 4
          description: The rule's severity, from 1 (low) to 4 (critical).
        container_id:
          type: string
          description: The ID of a related container.
        container_name:
          type: string
          description: The container's name.
        image_digest:
          type: string
          shape:
            name: digest
            pattern: ^[0-9a-f]{64}$
            text: a whole SHA-256 of 64 lower-case hex digits
          description: The image's digest, without `sha256:`.
        image_id:
          type: string
          shape:
            name: digest
            pattern: ^[0-9a-f]{64}$
            text: a whole SHA-256 of 64 lower-case hex digits
          description: The image's ID.
        image_registry:
          type: string
          description: The image's registry.
        image_repository:
          type: string
          description: The image's repository.
        image_tag:
          type: string
          description: The image's tag.
        severity:
          type: integer
          enum:
            - 1
            - 2
            - 3
            - 4
          description: The rule's severity. Prefer `compliance_finding.severity`, which the vendor's SDKs also list.
        cloud_info.namespace:
          type: string
          description: The Kubernetes namespace.
    RuleFilter:
      name: filter
      in: query
      description: 'An FQL expression that selects what to include. Write `field:''text''`, `field:!''text''`, `field:>=5`, `field:[''a'',''b'']`, `field:~''part''` or `field:*''prefix*''`. A date is `''2030-01-31T18:00:00Z''`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `''` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).'
      schema:
        type: string
      example: compliance_finding.severity:4
      x-fql-fields:
        cid:
          type: string
          shape:
            name: cid
            pattern: ^[0-9a-f]{32}$
            text: a CID of 32 lower-case hex digits
          description: The customer that owns the record.
        cloud_info.cloud_account_id:
          type: string
          description: The cluster's cloud account.
        cloud_info.cloud_provider:
          type: string
          description: The cluster's cloud provider.
        cloud_info.cloud_region:
          type: string
          description: The cluster's cloud region.
        cloud_info.cluster_name:
          type: string
          description: The cluster's name.
        compliance_finding.framework:
          type: string
          enum:
            - CIS
          description: The framework that the rule belongs to.
        asset_type:
          type: string
          enum:
            - container
            - image
          description: The kind of asset that was assessed.
        compliance_finding.id:
          type: string
          description: The rule's number.
        compliance_finding.name:
          type: string
          description: The rule's name.
        compliance_finding.severity:
          type: integer
          enum:
            - 1
            - 2
            - 3
            - 4
          description: The rule's severity, from 1 (low) to 4 (critical).
        container_id:
          type: string
          description: The ID of a related container.
        container_name:
          type: string
          description: The container's name.
        image_digest:
          type: string
          shape:
            name: digest
            pattern: ^[0-9a-f]{64}$
            text: a whole SHA-256 of 64 lower-case hex digits
          description: The image's digest, without `sha256:`.
        image_id:
          type: string
          shape:
            name: digest
            pattern: ^[0-9a-f]{64}$
            text: a whole SHA-256 of 64 lower-case hex digits
          description: The image's ID.
        image_registry:
          type: string
          description: The image's registry.
        image_repository:
          type: string
          description: The image's repository.
        image_tag:
          type: string
          description: The image's tag.
        severity:
          type: integer
          enum:
            - 1
            - 2
            - 3
            - 4
          description: The rule's severity. Prefer `compliance_finding.severity`, which the vendor's SDKs also list.
    FailedRulesByImageFilter:
      name: filter
      in: query
      description: 'An FQL expression that selects what to include. Write `field:''text''`, `field:!''text''`, `field:>=5`, `field:[''a'',''b'']`, `field:~''part''` or `field:*''prefix*''`. A date is `''2030-01-31T18:00:00Z''`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `''` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `asset_type` (string: one of `container`, `image`), `cid` (string: a CID of 32 lower-case hex digits), `cloud_info.cloud_account_id` (string), `cloud_info.cloud_provider` (string), `cloud_info.cloud_region` (string), `cloud_info.cluster_name` (string), `cloud_info.namespace` (string), `compliance_finding.framework` (string: one of `CIS`), `compliance_finding.id` (string), `compliance_finding.name` (string), `compliance_finding.severity` (integer: one of `1`, `2`, `3`, `4`), `container_id` (string), `container_name` (string), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `image_registry` (string), `image_repository` (string), `image_tag` (string), `severity` (integer: one of `1`, `2`, `3`, `4`).'
      schema:
        type: string
      example: image_repository:'shop/checkout'+image_tag:'1.4.2'
      x-fql-fields:
        cid:
          type: string
          shape:
            name: cid
            pattern: ^[0-9a-f]{32}$
            text: a CID of 32 lower-case hex digits
          description: The customer that owns the record.
        cloud_info.cloud_account_id:
          type: string
          description: The cluster's cloud account.
        cloud_info.cloud_provider:
          type: string
          description: The cluster's cloud provider.
        cloud_info.cloud_region:
          type: string
          description: The cluster's cloud region.
        cloud_info.cluster_name:
          type: string
          description: The cluster's name.
        compliance_finding.framework:
          type: string
          enum:
            - CIS
          description: The framework that the rule belongs to.
        asset_type:
          type: string
          enum:
            - container
            - image
          description: The kind of asset that was assessed.
        compliance_finding.id:
          type: string
          description: The rule's number.
        compliance_finding.name:
          type: string
          description: The rule's name.
        compliance_finding.severity:
          type: integer
          enum:
            - 1
            - 2
            - 3
            - 4
          description: The rule's severity, from 1 (low) to 4 (critical).
        container_id:
          type: string
          description: The ID of a related container.
        container_name:
          type: string
          description: The container's name.
        image_digest:
          type: string
          shape:
            name: digest
            pattern: ^[0-9a-f]{64}$
            text: a whole SHA-256 of 64 lower-case hex digits
          description: The image's digest, without `sha256:`.
        image_id:
          type: string
          shape:
            name: digest
            pattern: ^[0-9a-f]{64}$
            text: a whole SHA-256 of 64 lower-case hex digits
          description: The image's ID.
        image_registry:
          type: string
          description: The image's registry.
        image_repository:
          type: string
          description: The image's repository.
        image_tag:
          type: string
          description: The image's tag.
        severity:
          type: integer
          enum:
            - 1
            - 2
            - 3
            - 4
          description: The rule's severity. Prefer `compliance_finding.severity`, which the vendor's SDKs also list.
        cloud_info.namespace:
          type: string
          description: The Kubernetes namespace.
          x-evidence: sdk
    AssessmentHistoryFilter:
      name: filter
      in: query
      description: 'An FQL expression that selects what to include. Write `field:''text''`, `field:!''text''`, `field:>=5`, `field:[''a'',''b'']`, `field:~''part''` or `field:*''prefix*''`. A date is `''2030-01-31T18:00:00Z''`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `''` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits), `registry` (string), `repository` (string).'
      schema:
        type: string
      example: registry:'registry.example.com'
      x-fql-fields:
        cid:
          type: string
          shape:
            name: cid
            pattern: ^[0-9a-f]{32}$
            text: a CID of 32 lower-case hex digits
          description: The customer that owns the record.
        registry:
          type: string
          description: The image's registry.
        repository:
          type: string
          description: The image's repository.
    ImageFilter:
      name: filter
      in: query
      description: 'An FQL expression that selects what to include. Write `field:''text''`, `field:!''text''`, `field:>=5`, `field:[''a'',''b'']`, `field:~''part''` or `field:*''prefix*''`. A date is `''2030-01-31T18:00:00Z''`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `''` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `source` (string), `tag` (string).'
      schema:
        type: string
      example: registry:'registry.example.com'+tag:!'latest'
      x-fql-fields:
        image_digest:
          type: string
          shape:
            name: digest
            pattern: ^[0-9a-f]{64}$
            text: a whole SHA-256 of 64 lower-case hex digits
          description: The image's digest, without `sha256:`.
        image_id:
          type: string
          shape:
            name: digest
            pattern: ^[0-9a-f]{64}$
            text: a whole SHA-256 of 64 lower-case hex digits
          description: The image's ID.
        registry:
          type: string
          description: The image's registry.
        repository:
          type: string
          description: The image's repository.
        tag:
          type: string
          description: The image's tag.
        index_digest:
          type: string
          shape:
            name: digest
            pattern: ^[0-9a-f]{64}$
            text: a whole SHA-256 of 64 lower-case hex digits
          x-evidence: sdk
          description: The digest of the multi-architecture index that lists the image.
        multi_arch:
          type: boolean
          x-evidence: sdk
          description: Whether the image belongs to a multi-architecture index.
        arch:
          type: string
          description: The image's processor architecture.
        architecture:
          type: string
          x-evidence: sdk
          description: The vendor SDKs' spelling of `arch`.
        base_os:
          type: string
          description: The image's operating system.
        cid:
          type: string
          shape:
            name: cid
            pattern: ^[0-9a-f]{32}$
            text: a CID of 32 lower-case hex digits
          description: The customer that owns the record.
        first_seen:
          type: date
          description: When the image was first seen.
        source:
          type: string
          description: How the image reached the service.
    ImageInventoryFilter:
      name: filter
      in: query
      description: 'An FQL expression that selects what to include. Write `field:''text''`, `field:!''text''`, `field:>=5`, `field:[''a'',''b'']`, `field:~''part''` or `field:*''prefix*''`. A date is `''2030-01-31T18:00:00Z''`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `''` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `ai_vulnerability_count` (integer), `arch` (string), `architecture` (string), `base_os` (string), `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `container_running_status` (boolean), `cps_rating` (string, such as `Low`, `Medium`, `High`, `Critical`), `crowdstrike_user` (string), `cve_id` (string: an ID such as `CVE-2099-1001`), `detection_count` (integer), `detection_name` (string), `detection_severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `include_base_image_vuln` (boolean), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `layer_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `package_name_version` (string: a name, a space and a version, or for every version a pattern such as `libaurora *`), `registry` (string), `repository` (string), `source` (string), `tag` (string), `vulnerability_count` (integer), `vulnerability_severity` (string, such as `Low`, `Medium`, `High`, `Critical`). Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding''s own row in the expanded export.'
      schema:
        type: string
      example: (vulnerability_severity:'Critical',detection_severity:'Critical')+container_running_status:true
      x-fql-fields:
        image_digest:
          type: string
          shape:
            name: digest
            pattern: ^[0-9a-f]{64}$
            text: a whole SHA-256 of 64 lower-case hex digits
          description: The image's digest, without `sha256:`.
        image_id:
          type: string
          shape:
            name: digest
            pattern: ^[0-9a-f]{64}$
            text: a whole SHA-256 of 64 lower-case hex digits
          description: The image's ID.
        registry:
          type: string
          description: The image's registry.
        repository:
          type: string
          description: The image's repository.
        tag:
          type: string
          description: The image's tag.
        index_digest:
          type: string
          shape:
            name: digest
            pattern: ^[0-9a-f]{64}$
            text: a whole SHA-256 of 64 lower-case hex digits
          x-evidence: sdk
          description: The digest of the multi-architecture index that lists the image.
        multi_arch:
          type: boolean
          x-evidence: sdk
          description: Whether the image belongs to a multi-architecture index.
        arch:
          type: string
          description: The image's processor architecture.
        architecture:
          type: string
          x-evidence: sdk
          description: The vendor SDKs' spelling of `arch`.
        base_os:
          type: string
          description: The image's operating system.
        cid:
          type: string
          shape:
            name: cid
            pattern: ^[0-9a-f]{32}$
            text: a CID of 32 lower-case hex digits
          description: The customer that owns the record.
        first_seen:
          type: date
          description: When the image was first seen.
        source:
          type: string
          description: How the image reached the service.
        ai_related:
          type: boolean
          description: Whether AI or machine-learning packages are involved.
        container_id:
          type: string
          description: The ID of a related container.
        container_running_status:
          type: boolean
          description: Whether the image has a running container.
        cve_id:
          type: string
          shape:
            name: cve
            pattern: ^CVE-[0-9]{4}-[0-9]+$
            text: an ID such as `CVE-2099-1001`
          description: The CVE identifier of a vulnerability.
          advice: Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding's own row in the expanded export.
        detection_name:
          type: string
          description: The name of a detection in the image.
        detection_severity:
          type: string
          suggestions:
            - Low
            - Medium
            - High
            - Critical
          rareValues:
            - Unknown
            - Negligible
            - Informational
          description: The severity of a detection in the image.
        vulnerability_severity:
          type: string
          suggestions:
            - Low
            - Medium
            - High
            - Critical
          rareValues:
            - Unknown
            - Negligible
            - Informational
          description: The severity of a vulnerability.
        ai_vulnerability_count:
          type: integer
          description: The number of vulnerabilities in AI packages.
        cps_rating:
          type: string
          suggestions:
            - Low
            - Medium
            - High
            - Critical
          rareValues:
            - Unknown
            - Negligible
            - Informational
          description: The vendor's own rating of a vulnerability.
        crowdstrike_user:
          type: string
          description: The user or API client that submitted the image.
        detection_count:
          type: integer
          description: The number of detections in the image.
        include_base_image_vuln:
          type: boolean
          description: Whether vulnerabilities that come from the base image count.
        layer_digest:
          type: string
          shape:
            name: digest
            pattern: ^[0-9a-f]{64}$
            text: a whole SHA-256 of 64 lower-case hex digits
          description: The digest of one of the image's layers.
        package_name_version:
          type: string
          shape:
            name: package
            pattern: ^\S[\s\S]* \S+$
            text: a name, a space and a version, or for every version a pattern such as `libaurora *`
          description: A package's name and version.
        vulnerability_count:
          type: integer
          description: The number of vulnerabilities.
    AssessedImageFilter:
      name: filter
      in: query
      description: 'An FQL expression that selects what to include. Write `field:''text''`, `field:!''text''`, `field:>=5`, `field:[''a'',''b'']`, `field:~''part''` or `field:*''prefix*''`. A date is `''2030-01-31T18:00:00Z''`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `''` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `ai_related` (boolean), `architecture` (string), `container_id` (string), `container_running_status` (boolean), `cve_id` (string: an ID such as `CVE-2099-1001`), `detection_name` (string), `detection_severity` (string, such as `Low`, `Medium`, `High`, `Critical`), `first_seen` (date), `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `index_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `multi_arch` (boolean), `registry` (string), `repository` (string), `tag` (string), `vulnerability_severity` (string, such as `Low`, `Medium`, `High`, `Critical`). Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding''s own row in the expanded export.'
      schema:
        type: string
      example: vulnerability_severity:'Critical'+container_running_status:true
      x-fql-fields:
        image_digest:
          type: string
          shape:
            name: digest
            pattern: ^[0-9a-f]{64}$
            text: a whole SHA-256 of 64 lower-case hex digits
          description: The image's digest, without `sha256:`.
        image_id:
          type: string
          shape:
            name: digest
            pattern: ^[0-9a-f]{64}$
            text: a whole SHA-256 of 64 lower-case hex digits
          description: The image's ID.
        registry:
          type: string
          description: The image's registry.
        repository:
          type: string
          description: The image's repository.
        tag:
          type: string
          description: The image's tag.
        index_digest:
          type: string
          shape:
            name: digest
            pattern: ^[0-9a-f]{64}$
            text: a whole SHA-256 of 64 lower-case hex digits
          x-evidence: sdk
          description: The digest of the multi-architecture index that lists the image.
        multi_arch:
          type: boolean
          x-evidence: sdk
          description: Whether the image belongs to a multi-architecture index.
        ai_related:
          type: boolean
          description: Whether AI or machine-learning packages are involved.
        architecture:
          type: string
          x-evidence: sdk
          description: The image's processor architecture.
        container_id:
          type: string
          description: The ID of a related container.
        container_running_status:
          type: boolean
          description: Whether the image has a running container.
        cve_id:
          type: string
          shape:
            name: cve
            pattern: ^CVE-[0-9]{4}-[0-9]+$
            text: an ID such as `CVE-2099-1001`
          description: The CVE identifier of a vulnerability.
          advice: Two conditions on findings may match two different findings of one image, and `!` may mean that the image has no such finding, so check each finding's own row in the expanded export.
        detection_name:
          type: string
          description: The name of a detection in the image.
        detection_severity:
          type: string
          suggestions:
            - Low
            - Medium
            - High
            - Critical
          rareValues:
            - Unknown
            - Negligible
            - Informational
          description: The severity of a detection in the image.
        first_seen:
          type: date
          description: When the image was first seen.
        vulnerability_severity:
          type: string
          suggestions:
            - Low
            - Medium
            - High
            - Critical
          rareValues:
            - Unknown
            - Negligible
            - Informational
          description: The severity of a vulnerability.
    Limit:
      name: limit
      in: query
      description: The most records to return.
      schema:
        type: integer
        minimum: 0
      example: 10
      x-service-maximum:
        value: 100
        x-evidence: sdk
    SummaryRegistry:
      name: registry
      in: query
      description: The image's registry. Never send a blank, which may count as not given.
      x-not-blank: true
      schema:
        type: string
        x-identifies: registry
        description: The registry that holds the image. Docker Hub is `registry-1.docker.io`, and an image that a pipeline scanned has `cicd`, with the host inside `repository`. A record can have a bare host, or a URL and a name, as in `https://registry-1.docker.io (name)`, though a bare host has worked in a filter (`observed`).
        example: registry.example.com
    SummaryRepository:
      name: repository
      in: query
      description: The image's repository.
      schema:
        type: string
        x-identifies: repository
        description: The image's repository within its registry.
        example: shop/checkout
    SummaryTag:
      name: tag
      in: query
      description: The image's tag.
      schema:
        type: string
        x-identifies: tag
        description: The image's tag.
        example: 1.4.2
    SummaryDigest:
      name: image_digest
      in: query
      description: The image's digest, for a tag that has named several images. Give `cid`, `registry`, `repository` and `tag` with it, since one digest can be under several tags, or belong to a child customer. Never send a blank, which may count as not given.
      x-not-blank: true
      schema:
        type: string
        x-format: digest
        description: The SHA-256 digest of an image's manifest, as 64 lower-case hex digits.
        example: c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042
    IncludeBaseImageVuln:
      name: include_base_image_vuln
      in: query
      description: Whether to count vulnerabilities that come from the base image.
      schema:
        type: boolean
    BaseImageFilter:
      name: filter
      in: query
      description: 'An FQL expression that selects what to include. Write `field:''text''`, `field:!''text''`, `field:>=5`, `field:[''a'',''b'']`, `field:~''part''` or `field:*''prefix*''`. A date is `''2030-01-31T18:00:00Z''`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `''` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `image_digest` (string: a whole SHA-256 of 64 lower-case hex digits), `image_id` (string: a whole SHA-256 of 64 lower-case hex digits), `registry` (string), `repository` (string), `tag` (string).'
      schema:
        type: string
      example: registry:'registry.example.com'
      x-fql-fields:
        image_digest:
          type: string
          shape:
            name: digest
            pattern: ^[0-9a-f]{64}$
            text: a whole SHA-256 of 64 lower-case hex digits
          description: The image's digest, without `sha256:`.
        image_id:
          type: string
          shape:
            name: digest
            pattern: ^[0-9a-f]{64}$
            text: a whole SHA-256 of 64 lower-case hex digits
          description: The image's ID.
        registry:
          type: string
          description: The image's registry.
        repository:
          type: string
          description: The image's repository.
        tag:
          type: string
          description: The image's tag.
    AlertSeverityFilter:
      name: filter
      in: query
      description: 'An FQL expression that selects what to include. Write `field:''text''`, `field:!''text''`, `field:>=5`, `field:[''a'',''b'']`, `field:~''part''` or `field:*''prefix*''`. A date is `''2030-01-31T18:00:00Z''`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `''` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `last_seen` (date).'
      schema:
        type: string
      example: last_seen:>='2020-01-01T00:00:00Z'
      x-fql-fields:
        cid:
          type: string
          shape:
            name: cid
            pattern: ^[0-9a-f]{32}$
            text: a CID of 32 lower-case hex digits
          description: The customer that owns the record.
        container_id:
          type: string
          description: The ID of a related container.
        last_seen:
          type: date
          description: When the alert was last seen.
    AlertCountFilter:
      name: filter
      in: query
      description: 'An FQL expression that selects what to include. Write `field:''text''`, `field:!''text''`, `field:>=5`, `field:[''a'',''b'']`, `field:~''part''` or `field:*''prefix*''`. A date is `''2030-01-31T18:00:00Z''`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `''` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `last_seen` (date).'
      schema:
        type: string
      example: last_seen:>='2020-01-01T00:00:00Z'
      x-fql-fields:
        cid:
          type: string
          shape:
            name: cid
            pattern: ^[0-9a-f]{32}$
            text: a CID of 32 lower-case hex digits
          description: The customer that owns the record.
        container_id:
          type: string
          description: The ID of a related container.
          x-evidence: sdk
        last_seen:
          type: date
          description: When the alert was last seen.
    AlertFilter:
      name: filter
      in: query
      description: 'An FQL expression that selects what to include. Write `field:''text''`, `field:!''text''`, `field:>=5`, `field:[''a'',''b'']`, `field:~''part''` or `field:*''prefix*''`. A date is `''2030-01-31T18:00:00Z''`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `''` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits), `container_id` (string), `last_seen` (date), `name` (string), `severity` (string, such as `Low`, `Medium`, `High`, `Critical`).'
      schema:
        type: string
      example: severity:['Critical','High']+last_seen:>='2020-01-01T00:00:00Z'
      x-fql-fields:
        cid:
          type: string
          shape:
            name: cid
            pattern: ^[0-9a-f]{32}$
            text: a CID of 32 lower-case hex digits
          description: The customer that owns the record.
        container_id:
          type: string
          description: The ID of a related container.
        last_seen:
          type: date
          description: When the alert was last seen.
        name:
          type: string
          description: The alert's name.
        severity:
          type: string
          suggestions:
            - Low
            - Medium
            - High
            - Critical
          rareValues:
            - Unknown
            - Negligible
            - Informational
          description: The alert's severity.
    AlertLimit:
      name: limit
      in: query
      description: The most alerts to return.
      schema:
        type: integer
        minimum: 0
        default: 100
      example: 10
      x-service-maximum:
        value: 100
        x-evidence: sdk
    ChildFilter:
      name: filter
      in: query
      description: 'An FQL expression that selects what to include. Write `field:''text''`, `field:!''text''`, `field:>=5`, `field:[''a'',''b'']`, `field:~''part''` or `field:*''prefix*''`. A date is `''2030-01-31T18:00:00Z''`, and `field:null` finds what is not set. `+` is AND and binds tighter than `,`, which is OR. Brackets group. In text, escape `''` and `\` with a backslash. An unknown field may find nothing, with no error. Fields: `cid` (string: a CID of 32 lower-case hex digits).'
      schema:
        type: string
      example: cid:'1123456789abcdef0123456789abcdef'
      x-fql-fields:
        cid:
          type: string
          shape:
            name: cid
            pattern: ^[0-9a-f]{32}$
            text: a CID of 32 lower-case hex digits
          description: The child's CID.
