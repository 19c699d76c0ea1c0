import type { PaginateOptions, Paginator, RequestOptions } from "../generated/calls.js";
import type { Groups, UsersMethods } from "../generated/methods.js";
import { groupAliases, operations } from "../generated/operations.js";
import type { Operation } from "../generated/rules.js";
import type { QueryUserV1Parameters, User } from "../generated/types.js";
import { createAuth } from "./auth.js";
import type { Dispatch } from "./http/call.js";
import { createTransport } from "./http/transport.js";
import { readCallOptions } from "./input/call-options.js";
import { type ClientOptions, readSettings } from "./input/client-options.js";
import { readParameters } from "./input/parameters.js";
import { createInvoke, type Invoke } from "./invoke.js";
import { listUsers } from "./pagination/list-users.js";
import { paginate } from "./pagination/paginate.js";
import { createRawClient, type RawClient } from "./raw.js";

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

function bind(invoke: Invoke, id: string, operation: Operation): object {
  const method = async (parameters: unknown, options: unknown): Promise<unknown> =>
    invoke(id, operation, readParameters(id, operation.input, parameters), readCallOptions(id, options));
  return operation.paging ? Object.assign(method, { paginate: paginate.bind(null, invoke, id, operation) }) : method;
}

/**
 * Makes a client. It sends nothing until its first call, and it keeps its secrets where no logger can reach them.
 *
 * @throws ValidationError if the options are missing, unknown or contradictory.
 */
export function createClient(options: ClientOptions): Client {
  const settings = readSettings(options);
  const send = createTransport(settings);
  const auth = createAuth(settings, send);
  const dispatch: Dispatch = (call) => send({ ...call, secrets: [...auth.secrets] }, auth);
  const invoke = createInvoke(dispatch);

  const groups: Record<string, object | undefined> = {};
  for (const [name, group] of Object.entries(operations)) {
    groups[name] = Object.fromEntries(
      Object.entries(group).map(([id, operation]) => [id, bind(invoke, id, operation)]),
    );
  }
  for (const [alias, name] of Object.entries(groupAliases)) groups[alias] = groups[name];

  return {
    ...groups,
    users: { ...groups.users, listUsers: listUsers.bind(null, invoke) },
    raw: createRawClient(settings.baseUrl, dispatch),
    revokeToken: async (callOptions) => auth.revoke(readCallOptions("revokeToken", callOptions)),
  } as Client;
}
