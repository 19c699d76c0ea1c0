import type { Client as FetchClient } from "openapi-fetch";
import type { paths } from "../../../generated/schema.js";
import type { Middleware } from "./middleware.js";

/** The openapi-fetch client, with auth and retries. It checks no input, and it returns HTTP failures. */
export interface RawClient extends FetchClient<paths> {
  /** Adds middleware for `raw` alone. */
  use(...middleware: Middleware[]): void;
  eject(...middleware: Middleware[]): void;
}
