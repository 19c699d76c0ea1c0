// The shape of the generated operation table: what the client knows of the spec at run time.

/** How one input is checked and tidied before it is sent. */
export type Rule =
  | { kind: "boolean" | "number" | "text" | "id-list" | "cid" | "digest" }
  /** An ID without the whitespace around it. */
  | { kind: "id" }
  /** A Date, or text with a zone. */
  | { kind: "time" }
  /** A Date, or any of the service's text forms for the end of a span. */
  | { kind: "time-bound" }
  /** A count that travels as a string. */
  | { kind: "digits" }
  | { kind: "enum"; values: string[] }
  | IntegerRule
  | FilterRule
  | SortRule
  | ArrayRule
  /** Filters under names that the caller chooses. */
  | { kind: "filter-map"; values: FilterRule }
  | ObjectRule;

export interface IntegerRule {
  kind: "integer";
  min?: number;
  max?: number;
}

export interface FilterRule {
  kind: "filter";
  fields: string[];
  /** The values of the fields that have a closed set, as text. */
  allowedValues?: Record<string, string[]>;
  /** The values of the fields, such as severities, that take one of a few words in any letter case. */
  words?: Record<string, string[]>;
}

/** The form in which the service knows a field's values, as a regular expression and in words. */
export type FilterShape =
  { name: "time" } | { name: "cid" | "cve" | "digest" | "package"; pattern: RegExp; text: string };

export interface SortRule {
  kind: "sort";
  fields: string[];
  separator: string;
}

export interface ArrayRule {
  kind: "array";
  items: Rule;
  minItems?: number;
  /** How many items may lie under this property, at all depths together. */
  maxNested?: { property: string; count: number };
}

export interface ObjectRule {
  kind: "object";
  properties: Record<string, Rule>;
  required?: string[];
  /** The property that each value of `type` makes necessary. */
  requiredByType?: Record<string, string>;
  minProperties?: number;
  /** The properties that must not be blank if they are given. */
  notBlank?: string[];
  /** Sets of properties, of which one must be given whole. */
  namedBy?: string[][];
  /** For a key, a second one that gets the same value unless the caller set it. */
  copies?: Record<string, string>;
}

export type Paging = OffsetPaging | CursorPaging;

export interface OffsetPaging {
  kind: "offset";
  pageSize: number;
  /** The most that offset + limit may be. */
  window?: number;
  /** A total of exactly this may mean that the service stopped counting. */
  totalCap?: number;
  /** The fields that make a record distinct. Without them, the whole record counts. */
  identity?: string[];
  /** Where a record can be expanded into several rows: the fields that they share, and the parameters that do it. */
  group?: { fields: string[]; expandedBy: string[] };
  /** To pass the window, sort by this field and put a bound on it. */
  seek?: Seek;
  /** To pass the window, cut the query into spans of this time. */
  split?: { field: string };
}

export interface Seek {
  field: string;
  type: "time" | "text";
}

/** Pages follow a cursor, and `resources` is an object with the list under `results`. */
export interface CursorPaging {
  kind: "cursor";
  pageSize: number;
}

export interface Operation<Id extends string = string, Path extends string = string> {
  id: Id;
  method: string;
  path: Path;
  /** The scope that it needs, as a 403 names it. */
  scope: string;
  /** Whether repeating the call could change something twice. */
  writes: boolean;
  /** The rule for its method's first argument. */
  input: ObjectRule;
  paging?: Paging;
  /** The most records in the reply of a list that cannot page. */
  maxRecords?: number;
}

export interface PagedOperation<Id extends string = string, Path extends string = string> extends Operation<Id, Path> {
  paging: Paging;
}
