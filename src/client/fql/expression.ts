// What a Filter is at run time: an immutable tree. It keeps its conditions, so that plain JavaScript gets them checked.
// Another copy of this package may read the tree, so its shape must not change.
import { propertyOf } from "../util/json.js";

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

export const joinNodes = (kind: Group["kind"], parts: Node[]): Node =>
  (parts.length === 1 && parts[0]) || { kind, parts };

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

/** The conditions and the text between them, in order. It does not recurse either, so any depth works. */
function* piecesOf(root: Node): Generator<Condition | string> {
  const pending: (Node | string)[] = [root];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (typeof next === "string" || next.kind === "condition") yield next;
    else if (next.kind === "raw") yield next.text;
    else {
      const separator = SEPARATORS[next.kind];
      // Sources disagree on whether "+" binds tighter than ",", so nothing relies on it.
      const pieces = flatten(next).flatMap<Node | string>((part) =>
        part.kind === "condition" ? [separator, part] : [separator, "(", part, ")"],
      );
      for (const piece of pieces.slice(1).reverse()) pending.push(piece);
    }
  }
}

const BRAND = Symbol.for("container-security-client.Filter");

/** Not `instanceof`, since a program can hold two copies of this package. */
export const isExpression = (value: unknown): value is Expression => propertyOf(value, BRAND) === true;

export class Expression {
  constructor(readonly node: Node) {
    Object.freeze(this);
  }

  get [BRAND](): boolean {
    return true;
  }

  conditions(): Condition[] {
    return [...piecesOf(this.node)].filter((piece) => typeof piece !== "string");
  }

  toString(): string {
    const pieces = [...piecesOf(this.node)];
    return pieces.map((piece) => (typeof piece === "string" ? piece : writeCondition(piece))).join("");
  }

  /** An `and()` of nothing is `null`, which means no filter. A blank would be refused. */
  toJSON(): string | null {
    return this.toString() || null;
  }
}
