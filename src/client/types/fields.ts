import type { FieldsByOperation, SortFieldsByOperation } from "../../../generated/filter-fields.js";

/** One field that an operation can be filtered by. */
export interface FilterField {
  type: "string" | "integer" | "boolean" | "date" | "boolean-or-integer";
  description: string;
  /** The values that it is known to take. Most fields have none. */
  values: (string | number)[];
  /** True if it takes no others. */
  isClosed: boolean;
}

/** The fields that an operation can be filtered and sorted by. Either part is empty if it has no such parameter. */
export interface OperationFields<Field extends PropertyKey = string, SortField = string> {
  filter: Record<Field, FilterField>;
  sort: SortField[];
}

/** What `fieldsOf` gives for an operation, such as `FieldsOf<"GetCombinedImages">`. */
export type FieldsOf<Id> = Id extends unknown
  ? OperationFields<
      Id extends keyof FieldsByOperation ? keyof FieldsByOperation[Id] : never,
      Id extends keyof SortFieldsByOperation ? SortFieldsByOperation[Id] : never
    >
  : never;
