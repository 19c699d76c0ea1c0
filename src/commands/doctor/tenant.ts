// Reads from the service and returns what it said, with nothing checked or tidied.
import { isList, parseJson, propertyOf } from "../../client/util/json.js";
import { ApiError, AuthError, type Client, ContainerSecurityError, TimeoutError } from "../../index.js";
import type { Endpoint } from "../../spec/model.js";
import { type Guard, MOST_REQUESTS } from "./guard.js";

export interface Input {
  query?: Record<string, unknown>;
  body?: unknown;
}

export interface Reply {
  status: number;
  /** Undefined if it was not JSON. */
  body: unknown;
}

/** The tenant cannot show what a check needs. The message is ours, and fit for the report. */
export class Inconclusive extends Error {}

type RawRequest = (
  method: string,
  path: string,
  init: object,
) => Promise<{ data?: string; error?: unknown; response: Response }>;

export class Tenant {
  /** Whether a success was a web page, which the service never sends. */
  gotWebPage = false;

  constructor(
    private readonly client: Client,
    private readonly guard: Guard,
    private readonly signal: AbortSignal,
  ) {}

  /** Throws Inconclusive if no reply comes from the service. Its cause is the client's error, if there was one. */
  async ask({ method, path }: Endpoint, { query, body }: Input = {}): Promise<Reply> {
    const request = this.client.raw.request as RawRequest;
    if (this.guard.isSpent) throw new Inconclusive(this.#explain(undefined));
    try {
      const init = { params: { query }, body, parseAs: "text", signal: this.signal };
      const { data, error, response } = await request(method, path, init);
      if (data?.trimStart().startsWith("<")) {
        this.gotWebPage = true;
        throw new Inconclusive(`A web page answered with HTTP ${response.status}, in place of the service.`);
      }
      return { status: response.status, body: response.ok ? parseJson(data ?? "") : error };
    } catch (error) {
      if (!(error instanceof ContainerSecurityError) && !this.signal.aborted) throw error;
      throw new Inconclusive(this.#explain(error), { cause: error });
    }
  }

  #explain(error: unknown): string {
    if (this.signal.aborted) return "The run ended before this was done.";
    if (this.guard.isSpent) return `The limit of ${MOST_REQUESTS} requests was reached.`;
    if (error instanceof AuthError) return "A new login was refused.";
    if (error instanceof ApiError) return `The call failed with HTTP ${error.status}.`;
    return error instanceof TimeoutError ? "No reply came in time." : "The connection failed.";
  }
}

export const isSuccess = ({ status }: Reply): boolean => status >= 200 && status < 300;

export const listIn = (value: unknown): unknown[] => (isList(value) ? value : []);

export const errorsIn = ({ body }: Reply): unknown[] => listIn(propertyOf(body, "errors"));

export const resourcesIn = ({ body }: Reply): unknown => propertyOf(body, "resources") ?? propertyOf(body, "Resources");

/** The service's own 404, which can mean "no records". A proxy's 404 has no envelope. */
export const isNotFound = (reply: Reply): boolean => reply.status === 404 && errorsIn(reply).length > 0;

/** Whether the service objects to the request itself, and not to the credentials, the pace or its own state. */
export const isRejection = ({ status }: Reply): boolean =>
  status >= 400 && status < 500 && ![401, 403, 408, 429].includes(status);

export const explainStatus = ({ status }: Reply): string =>
  status === 403 ? "The credentials lack the scope." : `The service answered with HTTP ${status}.`;
