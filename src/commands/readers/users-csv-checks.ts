// What makes it unsure that a file means "these people, and for good". Each doubt stops the sync.

/** Under these headings, only a plain yes is safe, and under the next ones only a plain no. */
const ASKS_IF_ACTIVE = /^(user|account|employee|employment|new|is)?(status|active|enabled)$/;
const ASKS_IF_ENDING =
  /^(?!.*password).*(expir|suspend|disabl|inactiv|deactivat|archived|delet|block|locked|terminat|temporary|leave|until|validto|enddate|ends|lastday)/;
const YES = /^(active|enabled|true|yes|y|1|)$/i;
const NO = /^(false|no|n|0|never|none|n\/a|-|)$/i;
const SAYS_NOT_ACTIVE =
  /^(inactive|not active|deactivated|deprovisioned|suspended|disabled|terminated|archived|deleted|expired|locked.?out|leaver)$/i;

export function checkActive(line: number, heading: string, value: string): void {
  const isDoubtful = ASKS_IF_ACTIVE.test(heading) ? !YES.test(value) : ASKS_IF_ENDING.test(heading) && !NO.test(value);
  if (!isDoubtful && !SAYS_NOT_ACTIVE.test(value)) return;
  throw new Error(
    `Line ${line} has "${value}" under "${heading}", but a row gives lasting access. Remove the row, or that column.`,
  );
}

/** Without the quotes and invisible characters that could hide an address. */
const plain = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/["\p{Cf}]/gu, "");

/** It looks at the file's text, so it holds however the rows were read, even if a stray quote swallowed some. */
export function checkAddresses(text: string, usernames: string[]): void {
  const listed = new Set(usernames.map(plain));
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const words = plain(line)
      .split(/[\s,;:|<>()[\]]+/)
      .map((word) => word.replace(/\.$/, ""));
    const stray = words.find((word) => /.@./.test(word) && !listed.has(word));
    if (stray)
      throw new Error(
        `Line ${index + 1} names ${stray}, who has no row below the header. Give them one, or remove the address.`,
      );
  }
}
