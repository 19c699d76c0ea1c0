// One login for all the calls that need a token at the same time. It is held as a lease for as long as it runs.
import { AuthError, ContainerSecurityError } from "../errors.js";
import { type AbortScope, noop } from "../util/abort.js";
import { Lease, watch } from "../util/lease.js";

interface Login<Token> {
  result: Promise<Token>;
  lease: Lease;
  waiters: number;
  hasLostStarter: boolean;
  cancel: () => void;
}

export class SharedLogin<Token extends object> {
  #current: Login<Token> | undefined;

  constructor(private readonly logIn: (signal: AbortSignal) => Promise<Token>) {}

  get isRunning(): boolean {
    return this.#current !== undefined;
  }

  /** Waits for the login in flight, or starts one. A login that nobody waits for is cancelled. */
  async join(wait: AbortScope): Promise<Token> {
    for (;;) {
      wait.signal.throwIfAborted();
      const running = this.#current;
      const login = running ?? this.#start();
      login.waiters++;
      try {
        const token = await (running ? this.#follow(login, wait) : this.#lead(login, wait));
        if (token) return token;
        this.#forget(login);
      } finally {
        login.waiters--;
        if (login.waiters === 0) {
          this.#forget(login);
          login.cancel();
        }
      }
    }
  }

  #start(): Login<Token> {
    // It has a signal of its own, so that one caller's abort cannot fail the others.
    const controller = new AbortController();
    const lease = new Lease();
    // It outlives the call that starts it, unless the host ends that call's request and its timers with it.
    lease.hold();
    const result = this.logIn(controller.signal).finally(() => {
      lease.release();
      this.#forget(login);
    });
    const login: Login<Token> = { result, lease, waiters: 0, hasLostStarter: false, cancel: noop };
    // The last waiter may belong to another request, which must not touch this controller.
    void new Promise<void>((resolve) => (login.cancel = resolve)).then(() => {
      lease.release();
      controller.abort();
    });
    this.#current = login;
    return login;
  }

  #forget(login: Login<Token>): void {
    if (this.#current === login) this.#current = undefined;
  }

  async #lead(login: Login<Token>, wait: AbortScope): Promise<Token> {
    try {
      return await wait.race(login.result);
    } finally {
      login.hasLostStarter = wait.signal.aborted;
    }
  }

  /** Returns `undefined` if the login seems to have ended with the call that started it. */
  async #follow(login: Login<Token>, wait: AbortScope): Promise<Token | undefined> {
    try {
      for (;;) {
        const outcome = await watch(login.result, wait.signal);
        if (outcome.kind === "done") return outcome.value;
        if (outcome.hasLapsed(login.lease)) return undefined;
      }
    } catch (error) {
      wait.signal.throwIfAborted();
      // The runtime may also reject the promise, or cut the connection, when it ends the starter's request.
      const isOwnFailure =
        error instanceof AuthError || (error instanceof ContainerSecurityError && !login.hasLostStarter);
      if (isOwnFailure) throw error;
      return undefined;
    }
  }
}
