import type { MiddlewareCallbackParams } from "openapi-fetch";

/** What each hook is given: all that openapi-fetch passes, and the call's names as its events have them. */
export interface MiddlewareContext extends MiddlewareCallbackParams {
  /** The operation, or `request` or `raw` for a path that the spec lacks. */
  readonly operationId: string;
  readonly callId: number;
}

/** What a hook may return. Nothing means that the call goes on as it was. */
export type HookResult<Replacement> = void | Replacement | undefined | Promise<void | Replacement | undefined>;

/** Runs once around each call and its retries, and never sees a token. Any openapi-fetch middleware fits. */
export interface Middleware {
  /** Can change or replace the request, or answer it with a Response. */
  onRequest?: ((context: MiddlewareContext) => HookResult<Request | Response>) | undefined;
  /** Can replace the response, whatever its status. */
  onResponse?: ((context: MiddlewareContext & { response: Response }) => HookResult<Response>) | undefined;
  /** Is called if no response came. It can replace the error, or recover with a Response. */
  onError?: ((context: MiddlewareContext & { error: unknown }) => HookResult<Response | Error>) | undefined;
}
