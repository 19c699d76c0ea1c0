// A program lives in the address of its entry in the tab's history. An edit changes that entry, and any other program
// gets a new one. So a reload and a copied address have the program, and Back returns to the one before.
import { ifStorageWorks } from "../storage.js";
import { encodeProgram, type Link, readLink } from "./link.js";

/** Browsers limit how often a page may change its address. Until it does, the edit is stored under the old one. */
const DELAY_MS = 400;
const LAST_EDITED = "last-edited";

let timer: number | undefined;

const keyOf = (name: string): string => `playground:${name}`;
const stored = (name: string): string | undefined =>
  ifStorageWorks(() => sessionStorage.getItem(keyOf(name))) ?? undefined;
const store = (name: string, program: string): void =>
  ifStorageWorks(() => sessionStorage.setItem(keyOf(name), program));

export const lastEdited = (): string | undefined => stored(LAST_EDITED);

/** What the reader last made of a program, which a link to that program would otherwise put out of reach. */
export const lastEditOf = (opened: string): string | undefined => stored(`edit-of:${opened}`);

export function readAddress(): Link {
  const program = stored(location.hash);
  return program === undefined ? readLink(location.hash) : { kind: "whole", program };
}

export function writeAddress(program: string): void {
  clearTimeout(timer);
  ifStorageWorks(() => sessionStorage.removeItem(keyOf(location.hash)));
  history.replaceState(history.state, "", `#${encodeProgram(program)}`);
}

export function keepEdit(opened: string, program: string): void {
  const { href, hash } = location;
  store(hash, program);
  store(LAST_EDITED, program);
  store(`edit-of:${opened}`, program);
  clearTimeout(timer);
  // If the reader has moved on by then, the address is another entry's.
  timer = window.setTimeout(() => location.href === href && writeAddress(program), DELAY_MS);
}

export function addEntry(program: string): void {
  history.pushState({}, "", `#${encodeProgram(program)}`);
}
