import { createRequire } from "node:module";
import { type Endpoint, listEndpoints, type Spec } from "./openapi.js";

/** The package's own export, which has the same name from src/ and from dist/. */
export const spec = createRequire(import.meta.url)("container-security-client/openapi.json") as Spec;

export const endpoints: readonly Endpoint[] = listEndpoints(spec);
