// Makes a subcommand of an operation: its flags and its help come from the spec.
import { exampleCall, shellWord } from "../../spec/examples.js";
import { type Endpoint, meaningOf, type Parameter, resolve, writes } from "../../spec/model.js";
import { count, limits, scope, sortedFields, typeWithValues } from "../../spec/prose.js";
import { spec } from "../../spec/published.js";
import { call } from "./call-operation.js";
import type { Operation } from "./catalogue.js";
import { LIMIT_FLAG, listFlags } from "../formats/print-list.js";
import { fieldsOfRecord } from "../formats/printers.js";
import { whereFlag } from "../readers/where.js";
import { type Command, YES_FLAG } from "../shell/command.js";
import { ANY_CUSTOMERS, ONE_CUSTOMER } from "../shell/customers.js";
import { type Flag, flagName } from "../shell/flags.js";

const TYPES: Record<string, Flag["type"]> = { integer: "number", boolean: "boolean", array: "words" };

const BODY_FLAG: Flag = {
  name: "body",
  type: "text",
  isRequired: true,
  description: "JSON, @file, or - for standard input.",
};

function flagFor({ name, schema, description, required }: Parameter): Flag {
  const type = TYPES[schema.type ?? ""] ?? "text";
  const range = name === "limit" ? LIMIT_FLAG.range : undefined;
  const note = (schema.items ?? schema)["x-identifies"] === "user" ? " An address can stand for an ID." : "";
  return {
    name: flagName(name),
    type,
    description: description + note,
    choices: schema.enum,
    range,
    isRequired: required,
  };
}

function flagsOf({ endpoint, isList, filterFields, record }: Operation): Flag[] {
  const complete = (): string[] => Object.keys(filterFields ?? {}).map((name) => `${name}:`);
  const flags: (Flag[] | false | undefined)[] = [
    filterFields && [
      whereFlag(filterFields),
      { name: "filter", type: "text", description: "FQL as text. It is joined with any --where.", complete },
      { name: "raw-filter", type: "text", description: "FQL that is sent unchecked, in place of --filter." },
    ],
    endpoint.parameters.filter(({ name }) => name !== "filter" && !(isList && name === "limit")).map(flagFor),
    isList && [LIMIT_FLAG],
    endpoint.body && [BODY_FLAG],
    listFlags(record),
    writes(endpoint) ? [YES_FLAG, ...ONE_CUSTOMER] : ANY_CUSTOMERS,
  ];
  return flags.flatMap((some) => some || []);
}

function listLimits({ operation }: Endpoint): string {
  const { window, seek, split } = operation["x-pagination"] ?? {};
  const whole = "It reads the list to its end, or fails.";
  if (!window) return whole;
  const reach = `${count(window)} records`;
  return `${whole} ${(seek ?? split) ? `To go past ${reach}, leave --sort out.` : `It cannot go past ${reach}.`}`;
}

function exampleOf({ name, endpoint, isList }: Operation): string {
  const { query, body } = exampleCall(spec, endpoint);
  const flags = Object.entries(query)
    .filter(([parameter]) => parameter !== "offset" && !(isList && parameter === "sort"))
    .map(([parameter, value]) => `--${flagName(parameter)} ${shellWord(String(value))}`);
  if (body !== undefined) flags.push(`--body ${shellWord(JSON.stringify(body))}`);
  return [`container-security ${name} --sandbox${writes(endpoint) ? " --yes" : ""}`, ...flags].join(" \\\n  ");
}

export function commandFor(operation: Operation): Command {
  const { description, endpoint, isList, record, filterFields = {} } = operation;
  const body = endpoint.body && resolve(spec, endpoint.body.schema);
  return {
    description,
    flags: flagsOf(operation),
    sections: {
      Scope: scope(endpoint),
      Limits: isList ? listLimits(endpoint) : limits(endpoint),
      "Filter fields": sortedFields(filterFields).map(([name, is]) => [
        name,
        `${meaningOf(is)} (${typeWithValues(is)})`,
      ]),
      "Body fields": fieldsOfRecord(resolve(spec, body?.items ?? body ?? {})).join(", "),
      "Output fields": fieldsOfRecord(record).join(", "),
    },
    example: exampleOf(operation),
    run: (given, shell) => call(operation, given, shell),
  };
}
