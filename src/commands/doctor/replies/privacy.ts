// The name of a new field is the only text from the service that the report shows. A key can be data, so it is vetted.
import { isList, isRecord } from "../../../client/util/json.js";
import { spec } from "../../../spec/published.js";

export const WITHHELD = "(name withheld)";

/** An ID, an email address or a label such as `team.owner` does not fit this, and nor does a control code. */
const FIELD_NAME = /^(?=.{1,48}$)[a-z][a-zA-Z_]*(\d{1,3}[a-zA-Z_]*)?$/;

const SPEC_NAMES = new Set(
  Object.values(spec.components.schemas).flatMap(({ properties = {} }) => Object.keys(properties)),
);

/** Knows the words in the tenant's data, so that a key which repeats one is not shown. */
export class Privacy {
  readonly #words = new Set<string>();

  constructor(private readonly listSecrets: () => string[]) {}

  remember(body: unknown): void {
    const pending = [body];
    while (pending.length > 0) {
      const value = pending.pop();
      if (typeof value === "string") this.#rememberWords(value);
      else if (isList(value)) for (const item of value) pending.push(item);
      else if (isRecord(value)) for (const item of Object.values(value)) pending.push(item);
    }
  }

  readonly show = (name: string): string => {
    if (SPEC_NAMES.has(name)) return name;
    const lowerCase = name.toLowerCase();
    const isData =
      this.#words.has(lowerCase) || this.listSecrets().some((secret) => lowerCase.includes(secret.toLowerCase()));
    return FIELD_NAME.test(name) && !isData ? name : WITHHELD;
  };

  #rememberWords(text: string): void {
    for (const word of text.toLowerCase().match(/\w+/g) ?? []) this.#words.add(word);
  }
}
