// What makes it unsure that a file means "these people, and for good". Each doubt stops the sync.
// A directory's export can hold passwords, so no message here repeats a cell, apart from a word of status.

/** Under these headings, only a plain yes is safe, and under the next ones only a plain no. */
const ASKS_IF_ACTIVE = /^(user|account|employee|employment|new|is)?(status|active|enabled)$/;
const ASKS_IF_ENDING =
  /^(?!.*password).*(expir|suspend|disabl|inactiv|deactivat|archived|delet|block|locked|terminat|temporary|leave|until|validto|enddate|ends|lastday)/;
const YES = /^(active|enabled|true|yes|y|1|)$/i;
const NO = /^(false|no|n|0|never|none|n\/a|-|)$/i;
const SAYS_NOT_ACTIVE =
  /^(inactive|not active|deactivated|deprovisioned|suspended|disabled|terminated|archived|deleted|expired|locked.?out|leaver|on leave)$/i;

export function checkActive(line: number, heading: string, value: string): void {
  const isDoubtful = ASKS_IF_ACTIVE.test(heading) ? !YES.test(value) : ASKS_IF_ENDING.test(heading) && !NO.test(value);
  if (!isDoubtful && !SAYS_NOT_ACTIVE.test(value)) return;
  const shown = [YES, NO, SAYS_NOT_ACTIVE].some((words) => words.test(value)) ? `"${value}"` : "a value";
  throw new Error(
    `Line ${line} has ${shown} under "${heading}", but a row gives lasting access. Remove the row, or that column.`,
  );
}

export const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

/** Without the quotes and invisible characters that could hide an address. */
export const plain = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/["\p{Cf}]/gu, "")
    .trim();

/**
 * Nobody is deleted while the file names them, even as a manager or in a note. It looks at the file's text, so it holds
 * however the rows were read.
 */
export function checkNoneIsNamed(text: string, entries: { email: string }[], deleted: string[]): void {
  const listed = new Set(entries.map(({ email }) => plain(email)));
  const leavers = new Map(deleted.map((email) => [plain(email), email]));
  for (const [index, line] of linesOf(text).entries()) {
    const words = plain(line)
      .split(/[^\p{L}\p{N}@._+'-]+/u)
      // An apostrophe can be a part of an address, or a quote beside one.
      .flatMap((word) => (listed.has(word) ? word : [word, ...word.split("'")]));
    const named = words.map((word) => leavers.get(word.replace(/^[.'-]|[.'-]{1,3}$/g, ""))).find(Boolean);
    if (!named) continue;
    throw new Error(
      `Line ${index + 1} names ${named}, who has no row below the header and so would be deleted. ` +
        "Pass --add-only, give them a row, or remove the address.",
    );
  }
}
