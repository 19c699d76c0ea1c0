// Finds the changes to the generated types that could break a program. Additions pass, so a new operation needs no update.
import ts from "typescript";

/** A type as a flat list of what it has, such as `QueryUserV1Parameters.limit: number`. */
type Facts = Set<string>;

const REQUIRED = " is required";
const OPTIONAL = " is optional";
/** The paths at which a program gives a value, as opposed to getting one. */
const INPUT =
  /\(argument \d+\)|\.parameters\b|\.requestBody\b|^\w+Parameters\b|^(?:components\.schemas\.)?(?:\w+Request|AggregateQuery)\b/;
/** A new entry among the spec's components asks nothing of a program. */
const COMPONENT = /^components\.\w+\.\w+ /;

const isGenerated = (symbol: ts.Symbol | undefined): boolean =>
  symbol?.declarations?.some((node) => /\/generated\/(?!calls|filters)[^/]+$/.test(node.getSourceFile().fileName)) ??
  false;

function listFacts(entryPoint: string): Facts {
  const program = ts.createProgram([entryPoint], {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    lib: ["lib.es2023.d.ts"],
    types: [],
  });
  const checker = program.getTypeChecker();
  const facts: Facts = new Set();

  function visitMembers(type: ts.Type, path: string, outer: ts.Type[]): void {
    for (const property of type.getProperties()) {
      const propertyPath = `${path}.${property.name}`;
      facts.add(propertyPath + (property.flags & ts.SymbolFlags.Optional ? OPTIONAL : REQUIRED));
      visit(checker.getTypeOfSymbol(property), propertyPath, outer);
    }
    for (const signature of type.getCallSignatures()) {
      signature.parameters.forEach((parameter, index) =>
        visit(checker.getTypeOfSymbol(parameter), `${path}(argument ${index})`, outer),
      );
      visit(signature.getReturnType(), `${path}()`, outer);
    }
    const values = type.getStringIndexType();
    if (values) visit(values, `${path}[key]`, outer);
  }

  function visit(type: ts.Type, path: string, outer: ts.Type[]): void {
    if (outer.includes(type)) return;
    const within = [...outer, type];
    const symbol = type.aliasSymbol ?? type.getSymbol();
    if (symbol?.name === "FilterInput" || symbol?.name === "Result") {
      visitArguments(type, symbol, path, within);
    } else if (type.isUnionOrIntersection()) {
      for (const member of type.types) visit(member, path, within);
    } else if (!symbol) {
      facts.add(`${path}: ${checker.typeToString(type)}`);
    } else if (isGenerated(symbol) || symbol.name === "Omit" || symbol.name === "Client") {
      visitMembers(type, path, within);
    } else {
      visitArguments(type, symbol, path, within);
    }
  }

  /** A hand-written or built-in type counts by its name and its type arguments. The API report covers the rest. */
  function visitArguments(type: ts.Type, { name }: ts.Symbol, path: string, outer: ts.Type[]): void {
    // A Filter on known fields resolves to this interface.
    facts.add(`${path}: ${name === "FilterOn" ? "Filter" : name}`);
    const typeArguments = type.aliasTypeArguments ?? (type as ts.TypeReference).typeArguments ?? [];
    typeArguments.forEach((argument, index) => visit(argument, `${path}<${index}>`, outer));
  }

  const source = program.getSourceFile(entryPoint);
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${entryPoint} is not a module.`);
  for (const exported of checker.getExportsOfModule(module)) {
    facts.add(`${exported.name} is exported`);
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    if (symbol.name === "Client") {
      const groups = checker
        .getDeclaredTypeOfSymbol(symbol)
        .getProperties()
        .filter(({ name }) => name !== "raw");
      for (const group of groups) visit(checker.getTypeOfSymbol(group), `Client.${group.name}`, []);
    } else if (isGenerated(symbol)) {
      visit(checker.getDeclaredTypeOfSymbol(symbol), exported.name, []);
    }
  }
  return facts;
}

export function findBreaks(releasedEntryPoint: string, currentEntryPoint: string): string[] {
  const before = listFacts(releasedEntryPoint);
  const after = listFacts(currentEntryPoint);
  const existed = (path: string): boolean =>
    before.has(path + REQUIRED) || before.has(path + OPTIONAL) || before.has(`${path} is exported`);
  const hadValues = new Set([...before].map((fact) => fact.split(": ")[0]));

  // Lost: a name, a value that could be given, or the promise that a field is there.
  const lost = [...before].filter(
    (fact) => !after.has(fact) && !(INPUT.test(fact) && after.has(fact.replace(REQUIRED, OPTIONAL))),
  );
  const gained = [...after].filter((fact) => !before.has(fact) && !COMPONENT.test(fact));
  const demanded = gained.filter(
    (fact) => INPUT.test(fact) && fact.endsWith(REQUIRED) && existed(fact.slice(0, fact.lastIndexOf("."))),
  );
  const widened = gained.filter(
    (fact) => !INPUT.test(fact) && fact.includes(": ") && hadValues.has(fact.split(": ")[0]),
  );
  return [
    ...lost.map((fact) => `No longer true: ${fact}`),
    ...demanded.map((fact) => `A new demand: ${fact}`),
    ...widened.map((fact) => `A new kind of result: ${fact}`),
  ];
}
