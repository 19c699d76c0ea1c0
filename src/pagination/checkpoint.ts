// A checkpoint is a bookmark as text. Users store it, so version 1 must always open: see docs/pagination.md.
import { toBytes, toText } from "../http/body.js";
import { type Fields, isRecord, parseJson } from "../json.js";
import { Place } from "../validation/values.js";
import { hash, HASH_LENGTH, hashValue } from "./hash.js";

const VERSION = "1";

/** Where a loop stands. The names are those of the stored form. */
export interface Bookmark {
  /** The position in the current query, and that query's total at the time. */
  offset?: number | undefined;
  total?: number | undefined;
  /** The latest rows before the position, and whether they are all the rows before it. */
  behind?: string[];
  isWhole?: boolean | undefined;
  /** The first row of the query. While it is there, not all the rows before the position have been deleted. */
  firstRow?: string | undefined;
  /** Rows that were yielded, and that have since moved past the position. */
  ahead?: string[];
  /** How many at the end of those have probably been deleted instead. */
  deletedCount?: number | undefined;
  /** Set once rows have been seen to change places. */
  isShuffled?: boolean | undefined;
  /** Rows that an earlier query yielded, and that the current one is expected to give again. */
  skip?: string[];
  /** The latest sort key among those. */
  skipUntil?: string | number | undefined;
  /** The bounds that the current query adds to the caller's filter. */
  from?: string | number | undefined;
  to?: number | undefined;
  /** The sort key of the last row. */
  lastKey?: string | number | undefined;
  /** The latest sort key seen, if that is another. Rows in `ahead` can have keys up to it. */
  furthestKey?: string | number | undefined;
  /** Set if the service refused the sort that we chose. */
  isUnsorted?: boolean | undefined;
  /** For a cursor: where the current page begins, or that there is none left. `offset` counts within the page. */
  after?: string | undefined;
  isFinished?: boolean | undefined;
}

/** What must be the same for a checkpoint to fit. */
export interface Listing {
  name: string;
  parameters: Fields;
  memberCid: string | undefined;
}

const digestOf = ({ name, parameters, memberCid }: Listing): string => hashValue([name, parameters, memberCid ?? ""]);

function encode(text: string): string {
  const binary = Array.from(toBytes(text), (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function decode(text: string): string {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return toText(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
}

const splitHashes = (text = ""): string[] => text.match(new RegExp(`.{${HASH_LENGTH}}`, "g")) ?? [];

export function checkpointWriter(listing: Listing): (bookmark: Bookmark) => string {
  const digest = digestOf(listing);
  return ({ behind = [], ahead = [], skip = [], ...place }) => {
    const body = [VERSION, digest, encode(JSON.stringify(place)), behind.join(""), ahead.join(""), skip.join("")].join(
      ".",
    );
    return `${body}.${hash(body)}`;
  };
}

export function readCheckpoint(checkpoint: string, listing: Listing): Bookmark {
  const place = new Place(listing.name);
  const [version = "", digest, position = "", behind, ahead, skip] = checkpoint.split(".");
  if (/^\d+$/.test(version) && version !== VERSION) {
    throw place.error("resumeFrom is damaged, or was made by a later release of this package.");
  }
  const body = checkpoint.slice(0, -HASH_LENGTH - 1);
  const fields = checkpoint === `${body}.${hash(body)}` ? parseJson(decode(position)) : undefined;
  if (!isRecord(fields))
    throw place.error("resumeFrom is damaged. It must be a page's checkpoint, whole and unchanged.");
  if (digest !== digestOf(listing)) {
    throw place.error(
      "resumeFrom was made for another operation, other parameters or another memberCid. Only limit may differ.",
    );
  }
  return { ...fields, behind: splitHashes(behind), ahead: splitHashes(ahead), skip: splitHashes(skip) };
}
