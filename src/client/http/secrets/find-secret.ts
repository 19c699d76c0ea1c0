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

const JSON_ESCAPE = String.raw`\\ud[89ab]..\\u....|\\u[\da-f]{4}|\\[^u]`;
const URL_ESCAPE = String.raw`%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f])+`;
const HTML_ESCAPE = String.raw`&#?\w{1,10};`;

/** Each matches one character at a time. They are tried apart too, since a secret may itself look like an escape. */
const READINGS = [[], [JSON_ESCAPE], [URL_ESCAPE], [HTML_ESCAPE], [JSON_ESCAPE, URL_ESCAPE, HTML_ESCAPE]].map(
  (escapes) => new RegExp([...escapes, "."].join("|"), "gisu"),
);

const outlineOf = (characters: string[]): string =>
  characters.map((character) => (/^[a-z\d]$/i.test(character) ? character.toLowerCase() : " ")).join("");

/** Any escape may stand for a symbol, and a form writes a space as a plus. */
function canStandFor(written: string, symbol: string): boolean {
  const isEscape = [...written].length > 1;
  return isEscape || written.toLowerCase() === symbol.toLowerCase() || (written === "+" && symbol === " ");
}

function findInReading(secret: string[], text: string, reading: RegExp): Span[] {
  const characters = [...text.matchAll(reading)];
  const outline = outlineOf(characters.map(([character]) => character));
  const wanted = outlineOf(secret);
  const symbols = [...secret.entries()].filter(([offset]) => wanted[offset] === " ");
  const isBlank = (index: number): boolean => (outline[index] ?? " ") === " ";
  const placeOf = (index: number): number => characters[index]?.index ?? text.length;

  const spans: Span[] = [];
  for (let index = outline.indexOf(wanted); index >= 0; index = outline.indexOf(wanted, index + 1)) {
    const end = index + wanted.length;
    const isWithinWord = wanted.length < SHORT_SECRET_LENGTH && !(isBlank(index - 1) && isBlank(end));
    const hasSymbols = symbols.every(([offset, symbol]) => canStandFor(characters[index + offset]?.[0] ?? "", symbol));
    if (hasSymbols && !isWithinWord) spans.push({ start: placeOf(index), end: placeOf(end) });
  }
  return spans;
}

export function findSecret(secret: string, text: string): Span[] {
  // Most text holds no secret, and this shows it cheaply.
  const firstWord = /[a-z\d]+/i.exec(secret)?.[0] ?? "";
  if (text.length < secret.length || !text.toLowerCase().includes(firstWord.toLowerCase())) return [];
  return READINGS.flatMap((reading) => findInReading([...secret], text, reading));
}
