// Rewrites the constructs that trip other languages' generators. The TypeScript client is made from the spec before this.
import { listEndpoints, listRegions, type Schema, type Spec } from "../../src/spec/model.js";
import { namedSchemasWithin } from "./types.js";

/** Generators turn `firstName` and `first_name` into one name, so a second spelling moves into an extension. */
function setAliasesApart(schema: Schema): void {
  const targetOf = (property: Schema): string | undefined => property["x-copy-to"] ?? property["x-alias-of"];
  const properties = Object.entries(schema.properties ?? {});
  const aliases = properties.filter(([, property]) => targetOf(property));
  if (aliases.length === 0) return;

  schema.properties = Object.fromEntries(properties.filter(([, property]) => !targetOf(property)));
  schema["x-aliases"] = Object.fromEntries(aliases);
  const spellings = aliases.map(([name, alias]) => `\`${targetOf(alias)}\` is also spelled \`${name}\`.`);
  schema.description = [schema.description, ...spellings].join(" ");
  // A request that has the second spelling must stay valid.
  delete schema.additionalProperties;
}

/** Without a format, Java and C# get 32 bits, too few for an image's size. */
function widenIntegers(schema: Schema): void {
  if (schema.type === "integer") schema.format ??= "int64";
  for (const part of [schema.items, ...Object.values(schema.properties ?? {})]) if (part) widenIntegers(part);
}

/** Few tools fill in a server's variables, so each region also gets a plain server. */
const plainServers = (spec: Spec): Spec["servers"] =>
  listRegions(spec).map(({ name, host }) => ({ url: `https://${host}`, description: name }));

export function makePortable(published: Spec): Spec {
  const spec = structuredClone(published);
  spec.servers = [...plainServers(spec), ...spec.servers];
  for (const schema of Object.values(spec.components.schemas)) setAliasesApart(schema);
  const replies = listEndpoints(spec).map(({ reply }) => reply.schema);
  for (const schema of namedSchemasWithin(spec, replies).values()) widenIntegers(schema);
  return spec;
}
