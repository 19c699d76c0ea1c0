import type { PaginateOptions, Paginator, RequestOptions } from "../generated/calls.js";
import type { Groups, UsersMethods } from "../generated/methods.js";
import { groupAliases, operations } from "../generated/operations.js";
import type { QueryUserV1Parameters, User } from "../generated/types.js";
import { createAuth } from "./auth.js";
import type { Send } from "./http/call.js";
import { createTransport } from "./http/transport.js";
import { readCallOptions } from "./input/call-options.js";
import { type ClientOptions, readSettings } from "./input/client-options.js";
import { readArgument } from "./input/read.js";
import { type BoundOperation, createBinder } from "./invoke.js";
import { cursorBatches } from "./pagination/cursor.js";
import { userBatches } from "./pagination/list-users.js";
import { paginate } from "./pagination/paginator.js";
import { offsetBatches } from "./pagination/window.js";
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

function toMethod(operation: BoundOperation): object {
  const { operationId, invoke, pageSize, cursor } = operation;
  const method = async (parameters: unknown, options: unknown): Promise<unknown> =>
    invoke(readArgument(operationId, operation, parameters), readCallOptions(operationId, options));
  return Object.assign(method, pageSize && { paginate: paginate(operation, cursor ? cursorBatches : offsetBatches) });
}

/**
 * Makes a client. It sends nothing until its first call, and it keeps its secrets where no logger can reach them.
 *
 * @throws ValidationError if the options are missing, unknown or contradictory.
 */
export function createClient(options: ClientOptions): Client {
  const settings = readSettings(options);
  const transport = createTransport(settings);
  const auth = createAuth(settings, transport);
  const send: Send = (call) => transport(call, auth);
  const bind = createBinder(send);

  const bound: Record<string, BoundOperation> = {};
  const groups: Record<string, object | undefined> = {};
  for (const [name, group] of Object.entries(operations)) {
    groups[name] = Object.fromEntries(
      Object.entries(group).map(([id, row]) => [id, toMethod((bound[id] = bind(id, row)))]),
    );
  }
  for (const [alias, name] of Object.entries(groupAliases)) groups[alias] = groups[name];

  const { queryUserV1, retrieveUsersGETV1 } = bound as Record<keyof UsersMethods, BoundOperation>;
  return {
    ...groups,
    users: { ...groups.users, listUsers: paginate(queryUserV1, (run) => userBatches(run, retrieveUsersGETV1)) },
    raw: createRawClient(settings.baseUrl, Object.values(bound), send),
    revokeToken: async (callOptions) => auth.revoke(readCallOptions("revokeToken", callOptions)),
  } as Client;
}
