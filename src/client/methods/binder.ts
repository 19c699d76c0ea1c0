// Makes the generated client's calls into methods, which check their arguments and can paginate.
import { queryUserV1, retrieveUsersGETV1 } from "../../../generated/operations.js";
import type { User } from "../../../generated/types.js";
import { forCaller } from "../errors.js";
import { readEnvelope, withCursorPage } from "../http/replies/envelope.js";
import { Redactor } from "../http/secrets/redactor.js";
import { checkUncapped } from "../pagination/end.js";
import { userSource } from "../pagination/list-users.js";
import { paginate, type Source } from "../pagination/paginator.js";
import type { SendInput } from "../pagination/run.js";
import type { Binder, FetchCall, Method, OperationId, PagedMethod, Paginate, WireInput } from "../types/binder.js";
import type { Paginator } from "../types/calls.js";
import type { Operation, PagedOperation } from "../types/rules.js";
import { readCallOptions } from "../validation/call-options.js";
import { readParameters } from "../validation/parameters.js";
import { callPath, type Connection, invoke } from "./dispatch.js";

// The casts in this file are the wire's edge: the spec gives the types, validation holds the input to them, and
// the service is trusted with the rest.
export class MethodBinder implements Binder {
  constructor(private readonly connection: Connection) {}

  method<Id extends OperationId, Path extends string, Result>(
    operation: Operation<Id, Path>,
    call: FetchCall<Id, Path>,
  ): Method<Result> {
    const send = this.#sender(operation, call);
    return (parameters, options) =>
      forCaller(this.connection.memberCid, () =>
        send(readParameters(operation, parameters), readCallOptions(operation.id, options)),
      ) as Promise<Result>;
  }

  pagedMethod<Id extends OperationId, Path extends string, Result, Item>(
    operation: PagedOperation<Id, Path>,
    call: FetchCall<Id, Path>,
  ): PagedMethod<Result, Item> {
    const paginate = this.#paginator<Item>(operation, this.#sender(operation, call));
    return Object.assign(this.method<Id, Path, Result>(operation, call), { paginate });
  }

  listUsers(): Paginate<User> {
    return this.#paginator(queryUserV1, this.#sender(queryUserV1), userSource(this.#sender(retrieveUsersGETV1)));
  }

  /** Calls an operation with input that has been checked already. */
  #sender<Id extends OperationId, Path extends string>(
    operation: Operation<Id, Path>,
    call?: FetchCall<Id, Path>,
  ): SendInput {
    const { id: operationId, method, path, writes, scope, input, paging } = operation;
    return async ({ body, ...query }, options) => {
      const subject = { operationId, writes, scope, secrets: new Redactor() };
      const reply = await invoke(
        this.connection,
        { subject, method, hasBody: "body" in input.properties, options, expects: "json" },
        call
          ? (init) => call({ path, ...({ query, body } as WireInput<Id>) }, init)
          : callPath(this.connection, operation, { query, body }),
      );
      const envelope = readEnvelope(subject, reply);
      checkUncapped(operation, envelope);
      return paging?.kind === "cursor" ? withCursorPage(envelope) : envelope;
    };
  }

  #paginator<Item>(operation: PagedOperation, send: SendInput, source?: Source): Paginate<Item> {
    const { memberCid, apiClient } = this.connection;
    const list = { operation, send, memberCid, apiClient };
    return (parameters, options) => paginate(list, parameters, options, source) as Paginator<Item>;
  }
}
