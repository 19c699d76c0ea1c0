// The last guard before a deletion. It looks at the file's text, so it holds however the rows were read.
import type { Change } from "./plan.js";
import type { Roster } from "./read-roster.js";

/** Without the quotes and invisible characters that could hide an address. */
const plain = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/["\0\p{Cf}]/gu, "");

/** Throws if the file has, anywhere, the address of a user who would be deleted. */
export function checkDeletions({ text, entries }: Roster, changes: Change[]): void {
  // joann@example.com is no mention of ann@example.com, but 'ann@example.com is.
  const listed = new Set(entries.map(({ username }) => plain(username)).filter((address) => /^[a-z\d]/.test(address)));
  const strays = text.split(/\r\n?|\n/).flatMap((line, index) =>
    plain(line)
      .split(/[\s,;|<>]+/)
      .filter((word) => word.includes("@") && !listed.has(word))
      .map((word) => ({ word, line: index + 1 })),
  );

  for (const { username } of changes.filter(({ kind }) => kind === "delete")) {
    const address = plain(username);
    const stray = strays.find(({ word }) => word.includes(address));
    if (!stray) continue;
    throw new Error(
      `Line ${stray.line} names ${username}, but not in the email column of a row below the header. Give them such a row to keep them, or remove their address to delete them.`,
    );
  }
}
