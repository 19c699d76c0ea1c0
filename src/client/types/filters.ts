import type { AllFilterFields, FieldsByOperation, TwoTypedField } from "../../../generated/filter-fields.js";

// The two keys exist only in the types. They are strings, since two copies of the package would not share a symbol.

/** What `Filter` stands for when its fields are not known. */
export interface AnyFilter {
  readonly "~filter": true;
  /** The FQL text. */
  toString(): string;
}

/** What `Filter<Field>` stands for. */
export interface FilterOn<Field> extends AnyFilter {
  readonly "~fields"?: Field;
}

/**
 * An immutable FQL expression. `Field` is the fields that it uses, which the compiler checks against an operation's own.
 * A plain `Filter` fits every operation, and its fields are checked when the call is made.
 */
export type Filter<Field extends string = string> = string extends Field ? AnyFilter : FilterOn<Field>;

/** A Filter that an operation takes, such as `FilterFor<"GetCombinedImages">`. */
export type FilterFor<Id extends keyof FieldsByOperation> = Filter<Uses<FieldsByOperation[Id]>>;

/** The builder that an operation's filter callback gets. */
export type FilterBuilderFor<Id extends keyof FieldsByOperation> = FilterBuilder<FieldsByOperation[Id]>;

/** A field's name, marked as numeric where other operations read the same field as text. */
type Use<Field, Value> = Field extends TwoTypedField
  ? Value extends number
    ? `numeric ${Field}`
    : Field
  : Field & string;

type Uses<Fields> = { [Field in keyof Fields]: Use<Field, Fields[Field]> }[keyof Fields] & string;

type UsedBy<Part> = Part extends FilterOn<infer Field> ? (unknown extends Field ? never : Field & string) : never;

type OrderedField<Fields> = {
  [Field in keyof Fields]: [Extract<Fields[Field], number | Date>] extends [never] ? never : Field;
}[keyof Fields];

type TextField<Fields> = {
  [Field in keyof Fields]: Date extends Fields[Field] ? never : string extends Fields[Field] ? Field : never;
}[keyof Fields];

/** The values that have an order: a date field's dates and strings, or any number. */
type Bound<Value> = Date extends Value ? Value : number;

/** @inline */
type Equality<Fields> = <Field extends keyof Fields, Value extends Fields[Field]>(
  field: Field,
  value: Value,
) => Filter<Use<Field, Value>>;

/** @inline */
type Presence<Fields> = <Field extends keyof Fields>(field: Field) => Filter<Exclude<Field & string, TwoTypedField>>;

/** @inline */
type Comparison<Fields> = <Field extends OrderedField<Fields>>(
  field: Field,
  value: Bound<Fields[Field]>,
) => Filter<Use<Field, number>>;

/** @inline */
type Membership<Fields> = <Field extends keyof Fields, Value extends Fields[Field]>(
  field: Field,
  values: readonly Value[],
) => Filter<Use<Field, Value>>;

/** @inline */
type TextMatch<Fields> = <Field extends TextField<Fields>>(field: Field, text: string) => Filter<Use<Field, string>>;

/** @inline */
type Junction<Fields> = <Parts extends readonly (Filter<Uses<Fields>> | false | undefined)[]>(
  ...parts: Parts
) => Filter<UsedBy<Parts[number]>>;

/**
 * Builds filters over `Fields`. Every value becomes exactly one literal, whatever characters it holds. A `field` is a
 * key of `Fields`, and a `value` has that field's type. The comparisons take only numbers and dates, and the text
 * operators only text. A date with no time, such as `2030-01-31`, stands for that whole day in UTC.
 */
export interface FilterBuilder<Fields = AllFilterFields> {
  /** Equal to the value. It refuses a `*`: use `like` for a pattern, or `in` for that very text. */
  readonly eq: Equality<Fields>;
  /** Not equal to the value. */
  readonly ne: Equality<Fields>;
  /** Has a value. */
  readonly isSet: Presence<Fields>;
  /** Has no value. */
  readonly isUnset: Presence<Fields>;
  /** Greater or later than the value. */
  readonly gt: Comparison<Fields>;
  /** At least the value. */
  readonly gte: Comparison<Fields>;
  /** Less or earlier than the value. */
  readonly lt: Comparison<Fields>;
  /** At most the value. */
  readonly lte: Comparison<Fields>;
  /** Exactly one of the values. Blank ones are dropped, and with none left it throws. */
  readonly in: Membership<Fields>;
  /** None of the values. Blank ones are dropped, and with none left it throws. */
  readonly notIn: Membership<Fields>;
  /** Holds the text, in any case. Some endpoints match whole tokens only. */
  readonly contains: TextMatch<Fields>;
  /** Does not hold the text, in any case. */
  readonly notContains: TextMatch<Fields>;
  /** Fits a pattern in which `*` is any text. */
  readonly like: TextMatch<Fields>;
  /** All of the parts, skipping `false` and `undefined`. With none left, it is no filter. */
  readonly and: Junction<Fields>;
  /** Any of the parts, skipping `false` and `undefined`. With none left, it throws. */
  readonly or: Junction<Fields>;
  /** FQL as written, for fields and operators that the spec lacks. Never pass it text from your own users. */
  readonly raw: (fql: string) => Filter<never>;
}

/** FQL text, a Filter, or a callback that builds one from the operation's own fields. */
export type FilterInput<Fields> =
  string | Filter<Uses<Fields>> | ((builder: FilterBuilder<Fields>) => Filter<Uses<Fields>>);
