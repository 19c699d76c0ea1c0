// Reads a query string as the spec's parameters describe it.
import type { Endpoint, Parameter } from "../../spec/model.js";
import { badRequest, quoted } from "../refusal.js";

function readInteger({ name, schema, "x-service-maximum": serviceMaximum }: Parameter, text: string): number {
  const { minimum = 0, maximum = serviceMaximum?.value ?? Number.MAX_SAFE_INTEGER } = schema;
  const value = /^-?\d+$/.test(text) ? Number(text) : NaN;
  if (value >= minimum && value <= maximum) return value;
  return badRequest(`${name} must be an integer from ${minimum} to ${maximum}, not ${quoted(text)}`);
}

function readValue(parameter: Parameter, texts: string[]): unknown {
  const { name, schema } = parameter;
  if (schema.type === "array") {
    const items = texts.flatMap((text) => text.split(",")).filter(Boolean);
    return items.length > 0 ? items : undefined;
  }
  const [text, second] = texts;
  if (second !== undefined) badRequest(`${name} must be given only once`);
  if (!text) return undefined;
  if (schema.type === "integer") return readInteger(parameter, text);
  if (schema.type === "boolean") {
    // Python writes True and False.
    return /^(true|false)$/i.test(text) ? text.toLowerCase() === "true" : badRequest(`${name} must be true or false`);
  }
  if (schema.pattern && !new RegExp(schema.pattern).test(text)) badRequest(`${name} must match ${schema.pattern}`);
  return text;
}

export function readQuery({ parameters }: Endpoint, search: URLSearchParams): Record<string, unknown> {
  const names = parameters.map((parameter) => parameter.name);
  for (const name of search.keys()) {
    if (!names.includes(name))
      badRequest(`${quoted(name)} is not a parameter here. Allowed: ${names.join(", ") || "none"}`);
  }
  const entries = parameters.map((parameter): [string, unknown] => {
    const value = readValue(parameter, search.getAll(parameter.name));
    if (value === undefined && parameter.required) badRequest(`${parameter.name} is required`);
    return [parameter.name, value];
  });
  return Object.fromEntries(entries);
}
