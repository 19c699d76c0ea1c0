/** What a running program tells the page. */
export type Message =
  | { kind: "log" | "error"; text: string; isTable?: boolean }
  | { kind: "request"; id: number; line: string; headers: string; body: string }
  | { kind: "reply"; id: number; status: string; headers: string; body: string }
  | { kind: "finished" }
  | { kind: "failed"; text: string; line?: number | undefined };

/** For each run, so that a loop which prints for ever cannot bury the page. Each kind has a limit of its own. */
export const MOST = { log: 1_000, error: 100, request: 1_000 };
export const LONGEST_TEXT = 20_000;
