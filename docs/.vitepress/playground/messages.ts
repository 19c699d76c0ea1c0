/** What a running program tells the page. */
export type Message =
  | { kind: "log" | "error"; text: string }
  | { kind: "request"; summary: string; text: string }
  | { kind: "finished" | "failed" };

/** For each run, so that a loop which prints for ever cannot bury the page. */
export const MOST_MESSAGES = 1_000;
export const LONGEST_TEXT = 20_000;
