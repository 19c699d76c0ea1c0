// Makes the generated client's calls into methods, which check their arguments and can paginate.
import { type Connection, invoke } from "./invoke.js";
import { paginate, type Source } from "./pagination/paginator.js";
import type { SendInput } from "./pagination/run.js";
import type { Binder, FetchCall, Method, OperationId, PagedMethod, WireInput } from "./types/binder.js";
import type { Paginator } from "./types/calls.js";
import type { Operation, PagedOperation } from "./types/rules.js";
import { readCallOptions } from "./validation/call-options.js";
import { readParameters } from "./validation/parameters.js";

// The casts in this file are the wire's edge: the spec gives the types, validation holds the input to them, and
// the service is trusted with the rest.
export class MethodBinder implements Binder {
  readonly #senders = new Map<Operation, SendInput>();

  constructor(
    private readonly connection: Connection,
    private readonly memberCid: string | undefined,
  ) {}

  method<Id extends OperationId, Result>(operation: Operation<Id>, call: FetchCall<Id>): Method<Result> {
    const send: SendInput = ({ body, ...query }, options) =>
      invoke(this.connection, operation, options, (init) => call({ query, body } as WireInput<Id>, init));
    this.#senders.set(operation, send);

    return async (parameters, options) =>
      (await send(readParameters(operation, parameters), readCallOptions(operation.id, options))) as Result;
  }

  pagedMethod<Id extends OperationId, Result, Item>(
    operation: PagedOperation<Id>,
    call: FetchCall<Id>,
  ): PagedMethod<Result, Item> {
    const method = this.method<Id, Result>(operation, call);
    return Object.assign(method, { paginate: this.paginator<Item>(operation) });
  }

  /** Makes a `paginate` function. A source of its own can make other records of the operation's. */
  paginator<Item>(operation: PagedOperation, source?: Source): PagedMethod<unknown, Item>["paginate"] {
    const list = { operation, send: this.senderOf(operation), memberCid: this.memberCid };
    return (parameters, options) => paginate(list, parameters, options, source) as Paginator<Item>;
  }

  /** Calls an operation with input that has been checked already. */
  senderOf(operation: Operation): SendInput {
    const send = this.#senders.get(operation);
    if (!send) throw new Error(`${operation.id} has no method yet.`);
    return send;
  }
}
