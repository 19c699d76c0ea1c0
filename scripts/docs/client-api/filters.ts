export {
  type Filter,
  type FilterBuilder,
  type FilterBuilderFor,
  type FilterFor,
  fql,
  type SortFor,
} from "container-security-client";
