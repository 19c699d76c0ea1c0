// Keeps what has been typed. The address follows the editor, so a reload, Back and a copied address all have it.
import { encodeProgram, type Link, readLink } from "./link.js";

const STORAGE_KEY = "playground-draft";
/** Browsers limit how often a page may change its address. In between, the tab's storage has the latest text. */
const ADDRESS_DELAY_MS = 400;

interface Stored {
  program: string;
  /** The address that this text is an edit of. */
  fragment: string;
}

function load(): Stored | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null") as Stored | null) ?? undefined;
  } catch {
    return undefined;
  }
}

function store(program: string | undefined): void {
  try {
    if (program === undefined) sessionStorage.removeItem(STORAGE_KEY);
    else sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ program, fragment: location.hash } satisfies Stored));
  } catch {
    // Storage can be turned off. The address still keeps the program.
  }
}

export class Draft {
  #timer: number | undefined;

  /** The program of the current address, with any edits that the address has not caught up with. */
  open(): Link {
    this.close();
    const [link, stored] = [readLink(location.hash), load()];
    const isResumed = stored && (link.kind === "none" || stored.fragment === location.hash);
    return isResumed ? { kind: "whole", program: stored.program } : link;
  }

  save(program: string): void {
    store(program);
    this.close();
    this.#timer = window.setTimeout(() => this.saveNow(program), ADDRESS_DELAY_MS);
  }

  saveNow(program: string): void {
    this.close();
    history.replaceState(history.state, "", `#${encodeProgram(program)}`);
    store(program);
  }

  close(): void {
    clearTimeout(this.#timer);
  }
}
