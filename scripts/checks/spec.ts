import { redocly } from "../lib/run.js";

await redocly("lint");
console.log("The source spec, the two published specs and the workflows pass the lint rules.");
await redocly("lint", "openapi/sandbox.yaml", "--config", "openapi/sandbox-lint.yaml");
console.log("So does the spec of the sandbox's control routes.");
