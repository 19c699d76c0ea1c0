// Small helpers for writing TypeScript. Prettier lays the result out.
import { type Endpoint, listEndpoints, type Spec } from "../../src/spec/model.js";

export const pascalCase = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

export const union = (values: readonly unknown[]): string => values.map((value) => JSON.stringify(value)).join(" | ");

/** A union that an editor completes, but which takes any string. */
export const openUnion = (values: readonly string[]): string => `${union(values)} | (string & {})`;

export function docComment(text: string | undefined): string {
  if (!text) return "";
  const lines = text.replaceAll("*/", "*\\/").split("\n");
  return lines.length === 1
    ? `/** ${lines[0]} */\n`
    : `/**\n${lines.map((line) => ` * ${line}`.trimEnd()).join("\n")}\n */\n`;
}

export const importTypes = (names: Iterable<string>, module: string): string =>
  `import type { ${[...names].join(", ")} } from "${module}";`;

/** The operations that become methods: all but the token calls, which the client makes by itself. */
export const listMethods = (spec: Spec): Endpoint[] => listEndpoints(spec).filter((endpoint) => endpoint.takesToken);

export function listGroups(spec: Spec): (Spec["tags"][number] & { methods: Endpoint[] })[] {
  const methods = listMethods(spec);
  return spec.tags
    .map((tag) => ({ ...tag, methods: methods.filter((method) => method.group === tag.name) }))
    .filter((group) => group.methods.length > 0);
}
