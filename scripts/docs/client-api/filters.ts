export {
  fieldsOf,
  type Filter,
  type FilterBuilder,
  type FilterBuilderFor,
  type FilterField,
  type FilterFor,
  fql,
  type OperationFields,
  type Severity,
  type SortFor,
} from "container-security-client";
