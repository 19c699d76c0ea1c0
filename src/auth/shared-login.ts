// One login for all the calls that need a token at the same time.
//
// In an edge worker, the work that a request began stops when that request ends, and its promises may never settle. So the
// call that starts a login keeps a pulse going, and the others start a new login if the pulse stops.
import { type AbortScope, after, noop, waitAtMost } from "../abort.js";
import { AuthError, ContainerSecurityError } from "../errors.js";

const PULSE_MS = 200;
const LONGEST_SILENCE_MS = 1000;

interface Login<Token> {
  result: Promise<Token>;
  /** The login has a signal of its own, so that one caller's abort cannot fail the others. */
  controller: AbortController;
  waiters: number;
  pulses: number;
  hasLostStarter: boolean;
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
        const token = await (running ? this.#watch(login, wait) : this.#lead(login, wait));
        if (token) return token;
        this.#forget(login);
      } finally {
        login.waiters--;
        if (login.waiters === 0) {
          this.#forget(login);
          login.controller.abort();
        }
      }
    }
  }

  #start(): Login<Token> {
    const controller = new AbortController();
    const result = this.logIn(controller.signal).finally(() => this.#forget(login));
    const login: Login<Token> = { result, controller, waiters: 0, pulses: 0, hasLostStarter: false };
    this.#current = login;
    return login;
  }

  #forget(login: Login<Token>): void {
    if (this.#current === login) this.#current = undefined;
  }

  async #lead(login: Login<Token>, wait: AbortScope): Promise<Token> {
    let stopPulse = noop;
    function pulse(): void {
      login.pulses++;
      stopPulse = after(PULSE_MS, pulse);
    }
    pulse();
    try {
      return await wait.race(login.result);
    } finally {
      stopPulse();
      login.hasLostStarter = wait.signal.aborted;
    }
  }

  /** Returns `undefined` if the login seems to have ended with the call that started it. */
  async #watch(login: Login<Token>, wait: AbortScope): Promise<Token | undefined> {
    try {
      for (;;) {
        const pulsesBefore = login.pulses;
        const token = await waitAtMost(login.result, LONGEST_SILENCE_MS, wait.signal);
        if (token || login.pulses === pulsesBefore) return token;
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
