import createFetchClient from "openapi-fetch";
import { createGroups, type Groups, type UsersMethods } from "../generated/client.js";
import { operations } from "../generated/operations.js";
import type { paths } from "../generated/schema.js";
import type { QueryUserV1Parameters, User } from "../generated/types.js";
import { createAuthorizer } from "./auth/authorize.js";
import { clientCredentials } from "./auth/client-credentials.js";
import { suppliedToken } from "./auth/supplied-token.js";
import { MethodBinder } from "./binder.js";
import { createAttempt } from "./http/attempt.js";
import { createPipeline } from "./http/pipeline.js";
import { createRouter } from "./http/route.js";
import { createScheduler } from "./http/scheduler/scheduler.js";
import { callStarter } from "./http/start-call.js";
import { userSource } from "./pagination/list-users.js";
import { createRawClient, type RawClient } from "./raw.js";
import type { PaginateOptions, Paginator, RequestOptions } from "./types/calls.js";
import type { ClientOptions } from "./types/options.js";
import { readCallOptions } from "./validation/call-options.js";
import { readSettings } from "./validation/client-options.js";

export interface Client extends Groups {
  readonly users: UsersMethods & {
    /** Iterates over whole user records, in the order that queryUserV1 gives their IDs. */
    listUsers(parameters?: QueryUserV1Parameters, options?: PaginateOptions): Paginator<User>;
  };
  /** The openapi-fetch client, with auth and retries. It checks no input, and it returns HTTP failures. */
  readonly raw: RawClient;
  /** Revokes the current token, if there is one. The next call logs in again. */
  revokeToken(options?: RequestOptions): Promise<void>;
}

/**
 * Makes a client. It sends nothing until its first call, and it keeps its secrets where no logger can reach them.
 *
 * @throws ValidationError if the options are missing, unknown or contradictory.
 */
export function createClient(options: ClientOptions): Client {
  const { address, identity, callDefaults, transport, maxConcurrency, middleware } = readSettings(options);
  const { baseUrl } = address;

  const parts = {
    startCall: callStarter(callDefaults),
    route: createRouter(address),
    attempt: createAttempt(transport),
  };
  // Token calls have a rate limit of their own, and must not wait behind the calls that need them.
  const sendTokenCall = createPipeline({ ...parts, schedule: createScheduler(`${baseUrl} tokens`, Infinity) });
  const tokens = identity.kind === "token" ? suppliedToken(identity) : clientCredentials(identity, sendTokenCall);
  const send = createPipeline({
    ...parts,
    schedule: createScheduler(baseUrl, maxConcurrency),
    authorize: createAuthorizer(tokens),
  });

  // The methods and the raw client get one each, so that `raw.use()` affects `raw` alone.
  function createHttp(): RawClient {
    const http = createFetchClient<paths>({ baseUrl });
    http.use(...middleware);
    return http;
  }

  const connection = { baseUrl, send, hasMiddleware: middleware.length > 0 };
  const binder = new MethodBinder(connection, identity.kind === "credentials" ? identity.memberCid : undefined);
  const groups = createGroups(createHttp(), binder);
  const listUsers = binder.paginator<User>(
    operations.queryUserV1,
    userSource(binder.senderOf(operations.retrieveUsersGETV1)),
  );

  return {
    ...groups,
    users: { ...groups.users, listUsers },
    raw: createRawClient(createHttp(), connection),
    revokeToken: async (callOptions) => tokens.revoke(readCallOptions("revokeToken", callOptions)),
  };
}
