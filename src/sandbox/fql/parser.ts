// Reads FQL. It shares no code with the client's builder, so that each can test the other.
import { badRequest } from "../refusal.js";

export const LONGEST_FILTER = 32_768;
const DEEPEST_NESTING = 128;

// Longest first, so that "!~" is not read as "!".
const OPERATORS = ["~*!", "~*", "!~", "!*", ">=", "<=", "!", ">", "<", "~", "*", ""] as const;

export type Operator = (typeof OPERATORS)[number];
export type Literal = string | number | boolean | null;

export interface Condition {
  kind: "condition";
  field: string;
  operator: Operator;
  values: Literal[];
}

export type FilterTree = Condition | { kind: "and" | "or"; parts: FilterTree[] };

const SPACE = /\s*/y;
const FIELD = /[a-zA-Z][\w.]*/y;
const BARE_LITERAL = /(?:-?\d+(?:\.\d+)?|true|false|null)(?![\w.])/y;
const WORDS: Record<string, Literal> = { true: true, false: false, null: null };

class Parser {
  readonly #text: string;
  #position = 0;

  constructor(text: string) {
    this.#text = text;
  }

  whole(): FilterTree {
    const tree = this.#alternatives(0);
    if (this.#position < this.#text.length) this.#fail('"+", "," or the end');
    return tree;
  }

  #alternatives(depth: number): FilterTree {
    return this.#series("or", ",", () => this.#series("and", "+", () => this.#atom(depth)));
  }

  #series(kind: "and" | "or", separator: string, part: () => FilterTree): FilterTree {
    const first = part();
    const parts = [first];
    while (this.#take(separator)) parts.push(part());
    return parts.length === 1 ? first : { kind, parts };
  }

  #atom(depth: number): FilterTree {
    if (!this.#take("(")) return this.#condition();
    if (depth === DEEPEST_NESTING) badRequest(`the filter nests brackets more than ${DEEPEST_NESTING} deep`);
    const tree = this.#alternatives(depth + 1);
    return this.#take(")") ? tree : this.#fail('")"');
  }

  #condition(): Condition {
    const field = this.#match(FIELD) ?? this.#fail("a field name");
    if (!this.#take(":")) this.#fail('":"');
    const operator = OPERATORS.find((candidate) => this.#take(candidate)) ?? "";
    const isList = this.#take("[");
    const values = [this.#literal()];
    while (isList && this.#take(",")) values.push(this.#literal());
    if (isList && !this.#take("]")) this.#fail('"," or "]"');
    return { kind: "condition", field, operator, values };
  }

  #literal(): Literal {
    const quote = ["'", '"'].find((mark) => this.#take(mark));
    if (quote) return this.#restOfText(quote);
    const bare = this.#match(BARE_LITERAL) ?? this.#fail("quoted text, a number, true, false or null");
    return bare in WORDS ? (WORDS[bare] as Literal) : Number(bare);
  }

  #restOfText(quote: string): string {
    let text = "";
    while (this.#position < this.#text.length) {
      const character = this.#text.charAt(this.#position++);
      if (character === quote) return text;
      const next = this.#text.charAt(this.#position);
      // A backslash escapes only the quote and itself. Before anything else it is an ordinary character.
      const isEscape = character === "\\" && (next === quote || next === "\\");
      if (isEscape) this.#position++;
      text += isEscape ? next : character;
    }
    return this.#fail(`a closing ${quote}`);
  }

  #take(token: string): boolean {
    this.#match(SPACE);
    const isNext = this.#text.startsWith(token, this.#position);
    if (isNext) this.#position += token.length;
    return isNext;
  }

  #match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#position;
    const found = pattern.exec(this.#text)?.[0];
    this.#position += found?.length ?? 0;
    return found;
  }

  #fail(expected: string): never {
    return badRequest(`cannot parse the filter: expected ${expected} at position ${this.#position + 1}`);
  }
}

export function parseFilter(text: string): FilterTree {
  if (text.length > LONGEST_FILTER) badRequest(`the filter is longer than ${LONGEST_FILTER} characters`);
  return new Parser(text).whole();
}
