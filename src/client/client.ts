import createFetchClient from "openapi-fetch";
import { createGroups } from "../../generated/client.js";
import type { paths } from "../../generated/schema.js";
import { createAuthorizer } from "./auth/authorize.js";
import { clientCredentials } from "./auth/client-credentials.js";
import { StoredToken } from "./auth/stored-token.js";
import { suppliedToken } from "./auth/supplied-token.js";
import type { TokenSource } from "./auth/token-source.js";
import { forCaller } from "./errors.js";
import { callStarter } from "./http/call.js";
import { createPipeline } from "./http/pipeline.js";
import { Pool } from "./http/scheduler/pool.js";
import { createScheduler } from "./http/scheduler/scheduler.js";
import { createAttempt } from "./http/steps/attempt.js";
import { Router } from "./http/steps/route.js";
import { MethodBinder } from "./methods/binder.js";
import type { Connection } from "./methods/dispatch.js";
import { createRawClient } from "./methods/raw.js";
import { sendCustom } from "./methods/request.js";
import type { Client } from "./types/client.js";
import type { ClientOptions } from "./types/options.js";
import { untilAborted } from "./util/abort.js";
import { hash } from "./util/hash.js";
import { readCallOptions } from "./validation/call-options.js";
import { type Identity, readChild, readSettings, type Settings } from "./validation/client-options.js";
import { readCustomRequest } from "./validation/custom-request.js";

interface Session {
  connection: Connection;
  tokens: TokenSource;
}

/** Builds what a parent and its children share. The result gives each of them a token and a lane of its own on top of that. */
function sessionOpener(settings: Settings): (identity: Identity) => Session {
  const { address, callDefaults, middleware, tokenStore } = settings;
  const { baseUrl } = address;
  const http = createFetchClient<paths>({ baseUrl });
  const router = new Router(address);
  const attempt = createAttempt(settings.transport);
  const pool = new Pool(baseUrl, settings.maxConcurrency);
  // Token calls have a rate limit of their own, and must not wait behind the calls that need them.
  const tokenPool = new Pool(`${baseUrl} tokens`, Infinity);

  return (identity) => {
    const { memberCid, clientId } = identity.kind === "credentials" ? identity : {};
    const parts = { startCall: callStarter(callDefaults, memberCid), route: router.route, attempt };
    const tokens =
      identity.kind === "token"
        ? suppliedToken(identity)
        : clientCredentials(
            identity,
            createPipeline({ ...parts, schedule: createScheduler(tokenPool) }),
            tokenStore && new StoredToken(tokenStore, identity, router),
          );
    const send = createPipeline({ ...parts, schedule: createScheduler(pool), authorize: createAuthorizer(tokens) });
    return {
      connection: { baseUrl, http, send, middleware, memberCid, apiClient: clientId && hash(clientId) },
      tokens,
    };
  };
}

function assemble({ connection, tokens }: Session, forCustomer: Client["forCustomer"]): Client {
  const { http, memberCid } = connection;
  const binder = new MethodBinder(connection);
  const groups = createGroups(http, binder);
  return {
    ...groups,
    users: { ...groups.users, listUsers: binder.listUsers() },
    raw: createRawClient(connection),
    forCustomer,
    request: ((method: unknown, path: unknown, input?: unknown, options?: unknown) =>
      forCaller(memberCid, () =>
        sendCustom(connection, readCustomRequest(method, path, input), readCallOptions("request", options)),
      )) as Client["request"],
    revokeToken: (given) =>
      forCaller(memberCid, () => {
        const options = readCallOptions("revokeToken", given);
        return untilAborted(tokens.revoke(options), options.signal);
      }),
  };
}

/**
 * Makes a client. It sends nothing until its first call, and it keeps its secrets where no logger can reach them.
 *
 * @throws ValidationError if the options are missing, unknown or contradictory.
 */
export function createClient(options: ClientOptions): Client {
  const settings = readSettings(options);
  const openSession = sessionOpener(settings);
  const clientsByCid = new Map<string | undefined, Client>();

  function add(identity: Identity): Client {
    const session = openSession(identity);
    const client = assemble(session, forCustomer);
    clientsByCid.set(session.connection.memberCid, client);
    return client;
  }

  function forCustomer(cid: unknown): Client {
    const child = readChild(settings.identity, cid);
    return clientsByCid.get(child.memberCid) ?? add(child);
  }

  return add(settings.identity);
}
