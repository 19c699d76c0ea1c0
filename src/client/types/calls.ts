import type { SortFieldsByOperation } from "../../../generated/filter-fields.js";
import type { components } from "../../../generated/schema.js";

/** IDs as an array, or as one string with commas or line ends between them. */
export type IdList = string | readonly string[];

/** A sort field, alone or with a direction. Either separator will do. */
export type Sort<Field extends string> = Field | `${Field}${"." | "|"}${"asc" | "desc"}`;

/** A sort that an operation takes, such as `SortFor<"queryUserV1">`. */
export type SortFor<Id extends keyof SortFieldsByOperation> = Sort<SortFieldsByOperation[Id]>;

/** The service's envelope. */
export interface Result<Resources> {
  meta: components["schemas"]["Meta"];
  /** The records. A null or missing list comes as an empty one. */
  resources: Resources;
  /** Never has an entry: a reply with errors throws an ApiError. */
  errors?: components["schemas"]["ErrorDetail"][] | null;
}

/** Settings for one call. Each overrides the client's. */
export interface RequestOptions {
  /** Stops the call, and any wait within it. The call then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** The time allowed for one attempt, including the reply's body. */
  timeoutMs?: number | undefined;
  /** How many times a failed attempt may be repeated, where that is safe. */
  maxRetries?: number | undefined;
  /** Headers to add to the client's. */
  headers?: Record<string, string> | Headers | undefined;
}

export interface PaginateOptions extends RequestOptions {
  /** Stops after this many records. */
  maxItems?: number | undefined;
  /** How many pages to fetch ahead once the total is known. The default is 8. */
  concurrency?: number | undefined;
  /** Called for each page, before its records are yielded. The loop waits for a promise, and ends if that rejects. */
  onProgress?: ((progress: Progress) => unknown) | undefined;
  /** A page's `checkpoint`. The loop goes on right after that page. Only `limit` may differ from the first run's parameters. */
  resumeFrom?: string | undefined;
}

/** How far a paginator has come. */
export interface Progress {
  /** The records received in this run, which begins at the resume if there is one. */
  received: number;
  /** How many records match, if the service says and the records received do not disprove it. */
  total: number | undefined;
}

/** One page of a list, as `pages()` yields it. */
export interface Page<Item> {
  resources: Item[];
  meta: components["schemas"]["Meta"];
  /** On a cursor operation, the `after` that continues behind this page. The last page has none. */
  after?: string | undefined;
  /** Pass this as `resumeFrom` to go on after this page. It can be 100 kB. */
  readonly checkpoint: string;
}

/** A lazy list of records. Each loop over it starts again from the beginning. */
export interface Paginator<Item> extends AsyncIterable<Item> {
  /** The same records, a page at a time. */
  pages(): AsyncIterable<Page<Item>>;
  /** All the records at once. If a page fails, it throws, and a loop is the way to keep the earlier ones. */
  toArray(): Promise<Item[]>;
}
