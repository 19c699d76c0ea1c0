import { redocly } from "../lib/run.js";

await redocly("lint");
console.log("The source spec and the published spec pass the lint rules.");
