// Written by `npm run generate`. Do not edit: change openapi/ or scripts/generate/.

/**
 * How one input is checked and tidied before it is sent. A word names a kind of value, a list holds an enum's values,
 * and an object is known by its keys. The forms are short because every program that bundles the client carries them.
 */
export type Rule = Kind | string[] | IntegerRule | FilterRule | SortRule | ArrayRule | ObjectRule;

export type Kind = "string" | "boolean" | "trimmed" | "id" | "cid" | "digits" | "ids" | "joined-ids";

export interface IntegerRule {
  min?: number;
  max?: number;
}

export interface FilterRule {
  fields: string[];
  /** The values of the fields that have a closed set, as text. */
  closed?: Record<string, string[]>;
}

export interface SortRule {
  sortFields: string[];
  separator: string;
}

export interface ArrayRule {
  items: Rule;
  minItems?: number;
  maxNested?: [property: string, count: number];
}

export interface ObjectRule<Property = Rule> {
  properties: Record<string, Property>;
  required?: string[];
  /** The property that each value of `type` makes necessary. */
  requiredByType?: Record<string, string>;
  minProperties?: number;
  /** For a key, a second one that gets the same value unless the caller set it. */
  copies?: Record<string, string>;
}

export interface Paging {
  pageSize: number;
  /** Set when pages follow a cursor, and `resources` is an object with the list under `results`. */
  cursor?: true;
  /** The most that offset + limit may be. */
  window?: number;
  /** The field whose bound can move past the window, and the fields that tell one row from another. */
  seek?: [field: string, identity: string[]];
}

/** An operation is also the rule for its method's first argument. */
export interface Operation extends ObjectRule, Partial<Paging> {
  method: string;
  path: string;
  /** Completes the sentence "It needs the scope ...". */
  scope: string;
  /** Set when repeating the call could change something twice. */
  writes?: true;
  batchSize?: number;
}
