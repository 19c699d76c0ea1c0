// What a Filter is at run time: an immutable tree. It keeps its conditions, so that plain JavaScript gets them checked.

export type Value = string | number | boolean | null;

export interface Condition {
  kind: "condition";
  field: string;
  operator: string;
  values: Value[];
  isList: boolean;
}

export interface Group {
  kind: "and" | "or";
  parts: Node[];
}

export type Node = Condition | Group | { kind: "raw"; text: string };

const SEPARATORS = { and: "+", or: "," };

export const writeValue = (value: Value): string =>
  typeof value === "string" ? `'${value.replace(/['\\]/g, "\\$&")}'` : String(value);

function writeCondition({ field, operator, values, isList }: Condition): string {
  const text = values.map(writeValue).join();
  return `${field}:${operator}${isList ? `[${text}]` : text}`;
}

/** A group's parts, with those of the same kind opened up. It does not recurse, since a fold nests very deep. */
function flatten(group: Group): Node[] {
  const flat: Node[] = [];
  const pending: Node[] = [group];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.kind !== group.kind) flat.push(node);
    else for (const part of node.parts.toReversed()) pending.push(part);
  }
  return flat;
}

function write(node: Node): string {
  if (node.kind === "condition") return writeCondition(node);
  if (node.kind === "raw") return node.text;
  // Sources disagree on whether "+" binds tighter than ",", so nothing relies on it.
  const parts = flatten(node).map((part) => (part.kind === "condition" ? write(part) : `(${write(part)})`));
  return parts.join(SEPARATORS[node.kind]);
}

function conditionsIn(node: Node): Condition[] {
  if (node.kind === "condition") return [node];
  return node.kind === "raw" ? [] : flatten(node).flatMap(conditionsIn);
}

export class Expression {
  constructor(readonly node: Node) {
    Object.freeze(this);
  }

  conditions(): Condition[] {
    return conditionsIn(this.node);
  }

  toString(): string {
    return write(this.node);
  }

  toJSON(): string {
    return this.toString();
  }
}
