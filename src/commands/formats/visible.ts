/** Control codes, and the marks that reorder or break a line. */
const COMMANDS_A_TERMINAL = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
/** GitHub's runner obeys a line that begins with `::`. It and others obey `##[` or `##vso[` anywhere in a line. */
const COMMANDS_A_RUNNER = /:(?=:)(?<=^\s*:)|#(?=#\w{0,12}\[)/g;

const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Writes what could command a terminal or a CI system as an escape. In JSON, the value stays the same. */
export const visible = (text: string): string =>
  text.replace(COMMANDS_A_TERMINAL, escape).replace(COMMANDS_A_RUNNER, escape);
