import controlDocument from "../../generated/sandbox-openapi.json" with { type: "json" };
import document from "../../generated/openapi.json" with { type: "json" };
import { type Endpoint, listEndpoints, type Spec } from "./model.js";

// The compiler widens the literals of a JSON file, and `npm run lint:spec` has checked this one.
export const spec = document as unknown as Spec;

export const endpoints: readonly Endpoint[] = listEndpoints(spec);

/** The sandbox's control routes. */
export const controlSpec = controlDocument;
