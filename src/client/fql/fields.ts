import { fieldTable } from "../../../generated/field-table.js";
import type { operations } from "../../../generated/schema.js";
import { ValidationError } from "../errors.js";
import type { FieldsOf } from "../types/fields.js";

/**
 * An operation's filter fields, with their types and known values, and its sort fields. The result is yours to change.
 *
 * @example fieldsOf("GetCombinedImages").filter.vulnerability_severity.values
 * @throws ValidationError if no method has that name.
 */
export function fieldsOf<Id extends keyof operations>(operationId: Id): FieldsOf<Id> {
  if (Object.hasOwn(fieldTable, operationId))
    return JSON.parse(JSON.stringify(fieldTable[operationId])) as FieldsOf<Id>;
  throw new ValidationError('fieldsOf: operationId must be the name of a method, such as "GetCombinedImages".', {
    parameter: "operationId",
  });
}
