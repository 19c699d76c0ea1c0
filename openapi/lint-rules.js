// Redocly rules that keep our extensions complete, since generation trusts them.
const GRADES = ["documented", "observed", "sdk", "assumed"];
const FIELD_TYPES = ["string", "integer", "boolean", "date", "boolean-or-integer"];
const PAGING_PARAMETERS = { offset: ["limit", "offset"], cursor: ["limit", "after"] };

/** Makes a rule from generators that yield a message for each fault in a node of their type. */
const rule = (checks) => () =>
  Object.fromEntries(
    Object.entries(checks).map(([type, check]) => [
      type,
      (node, { report, resolve }) => {
        for (const message of check(node, (value) => value && resolve(value).node)) report({ message });
      },
    ]),
  );

function* checkGrade(grade, subject) {
  if (!GRADES.includes(grade)) yield `${subject} needs an x-evidence of ${GRADES.join(", ")}.`;
}

function* checkOptionalGrade(node) {
  if ("x-evidence" in node) yield* checkGrade(node["x-evidence"], "An addition");
}

const evidence = rule({
  *Operation(operation) {
    yield* checkGrade(operation["x-evidence"]?.method, "The method");
    yield* checkGrade(operation["x-evidence"]?.reply, "The reply");
  },
  Header: (header) => checkGrade(header["x-evidence"], "A header"),
  Parameter: checkOptionalGrade,
  Response: checkOptionalGrade,
  Schema: checkOptionalGrade,
});

const descriptions = rule({
  *Schema(schema, resolve) {
    for (const [name, property] of Object.entries(schema.properties ?? {})) {
      if (!resolve(property).description) yield `The field ${name} needs a description.`;
    }
  },
});

const columns = rule({
  *Schema(schema) {
    for (const name of schema["x-columns"] ?? [])
      if (!schema.properties?.[name]) yield `The column ${name} is no field.`;
  },
});

const examples = rule({
  *MediaType(media) {
    if (media.example === undefined) yield "Every request and reply needs an example.";
  },
});

const filters = rule({
  *Parameter(parameter) {
    if (parameter.name !== "filter") return;
    const fields = Object.entries(parameter["x-fql-fields"] ?? {});
    if (fields.length === 0) yield "A filter needs x-fql-fields.";
    for (const [name, field] of fields) {
      if (!FIELD_TYPES.includes(field.type)) yield `The filter field ${name} needs a type: ${FIELD_TYPES.join(", ")}.`;
      if (!field.description) yield `The filter field ${name} needs a description.`;
      yield* checkOptionalGrade(field);
    }
  },
});

const sorting = rule({
  *Parameter(parameter) {
    if (parameter.name !== "sort") return;
    if (![".", "|"].includes(parameter["x-sort-separator"])) yield 'A sort needs an x-sort-separator of "." or "|".';
    if (parameter["x-sort-fields"]?.length === 0) yield "Leave x-sort-fields out where the fields are not known.";
    for (const [field, grade] of Object.entries(parameter["x-sort-evidence"] ?? {})) {
      if (!parameter["x-sort-fields"]?.includes(field))
        yield `x-sort-evidence grades ${field}, which is no sort field.`;
      yield* checkGrade(grade, `The sort field ${field}`);
    }
  },
});

const paging = rule({
  *Operation(operation, resolve) {
    const parameters = new Map((operation.parameters ?? []).map(resolve).map((entry) => [entry.name, entry]));
    const pagination = resolve(operation["x-pagination"]);
    if (!pagination) {
      const position = parameters.get("offset") ?? parameters.get("after");
      if (position && !position["x-no-effect"]) yield `An operation with ${position.name} needs x-pagination.`;
      return;
    }
    yield* checkGrade(pagination["x-evidence"], "x-pagination");
    if (!PAGING_PARAMETERS[pagination.style]?.every((name) => parameters.has(name))) {
      yield "x-pagination needs the style offset or cursor, and that style's parameters.";
    }
    const maximum = resolve(parameters.get("limit")?.schema)?.maximum ?? Infinity;
    if (!(pagination.pageSize >= 1 && pagination.pageSize <= maximum)) yield "pageSize must be a valid limit.";
    if (pagination.group?.fields.some((name) => !pagination.identity?.includes(name))) {
      yield "The fields of a group must be part of the identity.";
    }
    const field = pagination.seek?.field;
    const canSeek =
      parameters.get("filter")?.["x-fql-fields"]?.[field] && parameters.get("sort")?.["x-sort-fields"]?.includes(field);
    if (field && !canSeek) yield `To seek by ${field}, an operation must filter and sort on it.`;
    const time = pagination.split?.field;
    if (time && parameters.get("filter")?.["x-fql-fields"]?.[time]?.type !== "date") {
      yield `To split by ${time}, an operation must filter on it as a date.`;
    }
  },
});

const scopes = rule({
  *Operation(operation) {
    const names = operation.security?.[0]?.oauth2 ?? [];
    if (names.length > 0 && !operation["x-console-scope"]) yield "An operation with a scope needs x-console-scope.";
  },
});

const regions = rule({
  *Server(server) {
    if (server.variables && Object.values(server["x-regions"] ?? {}).join() !== server.variables?.host?.enum?.join()) {
      yield "x-regions must name each host of the server variable, in order.";
    }
  },
});

export default () => ({
  id: "complete",
  rules: { oas3: { columns, descriptions, evidence, examples, filters, paging, regions, scopes, sorting } },
});
