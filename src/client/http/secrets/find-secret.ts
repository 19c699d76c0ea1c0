// Finds a secret in text, also where JSON, a URL, a form or HTML has escaped it.
//
// Escaping leaves letters and digits alone. So both sides are reduced to an outline, in which every other character
// is a blank, however it was written. A plain search of that takes linear time, and has no limit on a secret's length.

export interface Span {
  start: number;
  end: number;
}

/** A shorter secret would be found within ordinary words. */
export const SHORT_SECRET_LENGTH = 8;

const WORDS_TO_TRY = 8;

const JSON_ESCAPE = String.raw`\\ud[89ab]..\\u....|\\u[\da-f]{4}|\\[^u]`;
const URL_ESCAPE = String.raw`%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f])+`;
const HTML_ESCAPE = String.raw`&#?\w{1,10};`;

/** No escape of one character is longer. */
export const LONGEST_ESCAPE = 12;

/** The ways to cut text into characters. The escapes are tried apart too, since a secret may itself look like one. */
const READINGS = [[], [JSON_ESCAPE], [URL_ESCAPE], [HTML_ESCAPE], [JSON_ESCAPE, URL_ESCAPE, HTML_ESCAPE]].map(
  (escapes) => ({
    character: new RegExp([...escapes, "."].join("|"), "gisu"),
    symbol: new RegExp([...escapes, String.raw`[^a-z\d]`].join("|"), "gisu"),
  }),
);

const outlineOf = (text: string, symbol = /[^a-z\d]/giu): string => text.replace(symbol, " ").toLowerCase();

/** Any escape may stand for a symbol, and a form writes a space as a plus. */
function canStandFor(written: string, symbol: string): boolean {
  const isEscape = [...written].length > 1;
  return isEscape || written.toLowerCase() === symbol.toLowerCase() || (written === "+" && symbol === " ");
}

function findInReading(secret: string, text: string, { character, symbol }: (typeof READINGS)[number]): Span[] {
  const outline = outlineOf(text, symbol);
  const wanted = outlineOf(secret);
  if (!outline.includes(wanted)) return [];

  const places = new Uint32Array(outline.length);
  let count = 0;
  for (const { index } of text.matchAll(character)) places[count++] = index;
  const placeOf = (index: number): number => places[index] ?? text.length;
  const writtenAt = (index: number): string => text.slice(placeOf(index), placeOf(index + 1));
  const isBlank = (index: number): boolean => (outline[index] ?? " ") === " ";
  const symbols = [...[...secret].entries()].filter(([offset]) => wanted[offset] === " ");

  const spans: Span[] = [];
  for (let index = outline.indexOf(wanted); index >= 0; index = outline.indexOf(wanted, index + 1)) {
    const end = index + wanted.length;
    const isWithinWord = wanted.length < SHORT_SECRET_LENGTH && !(isBlank(index - 1) && isBlank(end));
    const hasSymbols = symbols.every(([offset, wantedSymbol]) => canStandFor(writtenAt(index + offset), wantedSymbol));
    if (hasSymbols && !isWithinWord) spans.push({ start: placeOf(index), end: placeOf(end) });
  }
  return spans;
}

export function findSecret(secret: string, text: string): Span[] {
  // Most text holds no secret, and this shows it cheaply.
  if (text.length < secret.length) return [];
  const lowerText = text.toLowerCase();
  const words = secret.match(/[a-z\d]+/gi) ?? [];
  if (!words.slice(0, WORDS_TO_TRY).every((word) => lowerText.includes(word.toLowerCase()))) return [];
  return READINGS.flatMap((reading) => findInReading(secret, text, reading));
}
