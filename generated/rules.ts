// Written by `npm run generate`. Do not edit: change openapi/ or scripts/generate/.

/** How one input is checked and tidied before it is sent. */
export type Rule =
  | StringRule
  | { type: "integer"; minimum?: number; maximum?: number }
  | { type: "boolean" }
  | { type: "ids"; commas?: true }
  | FilterRule
  | { type: "sort"; fields: string[]; separator: string }
  | ArrayRule
  | ObjectRule;

export interface StringRule {
  type: "string";
  format?: "cid" | "id" | "digits";
  enum?: string[];
  minLength?: number;
  /** A second key that gets the same value, unless the caller set it. */
  copyTo?: string;
}

export interface FilterRule {
  type: "filter";
  fields: string[];
  /** The values of the fields that have a closed set. */
  closed?: Record<string, (string | number)[]>;
}

export interface ArrayRule {
  type: "array";
  items: Rule;
  minItems?: number;
  maxNested?: { property: string; count: number };
}

export interface ObjectRule {
  type: "object";
  properties: Record<string, Rule>;
  required?: string[];
  /** The property that each value of `type` makes necessary. */
  requiredByType?: Record<string, string>;
  minProperties?: number;
}

export interface Paging {
  style: "offset" | "cursor";
  pageSize: number;
  /** The most that offset + limit may be. */
  window?: number;
  /** The field whose bound can move past the window, and the fields that tell one row from another. */
  seek?: { field: string; identity: string[] };
}

export interface Operation {
  method: string;
  path: string;
  /** Completes the sentence "It needs the scope ...". */
  scope: string;
  /** Set when repeating the call could change something twice. */
  writes?: true;
  input: ObjectRule;
  paging?: Paging;
  batchSize?: number;
  /** Set when `resources` is an object with a list under `results`. */
  wrapsResults?: true;
}
