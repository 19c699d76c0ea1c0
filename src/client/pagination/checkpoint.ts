// A checkpoint is a bookmark as text. Users store it, so every version must always open.
//
// It has seven parts, joined by dots:
//
//   1      The version. offset/checkpoint-v1.ts says how version 1 differs.
//   2      A hash of the operation, its parameters and the child customer
//   3      The bookmark without its lists, and `apiClient` if that is known, as JSON in base64url
//   4-6    The lists `behind`, `ahead` and `skip`, each as hashes with nothing between them
//   7      A checksum of the rest
import { toBase64, toText } from "../http/replies/body.js";
import { hash, HASH_LENGTH } from "../util/hash.js";
import { type Fields, isRecord, parseJson } from "../util/json.js";
import { ArgumentPath } from "../validation/values.js";
import { hashValue } from "./record-identity.js";

const VERSION = 2;

/** Where a loop stands. The names are those of the stored form. */
export interface Bookmark {
  /** The version of the checkpoint that it was read from. */
  version?: number;
  /** The position in the current query, and that query's total at the time. */
  offset?: number | undefined;
  total?: number | undefined;
  /** The rows before the position in their order, and the sort key of the last. */
  behind?: string[];
  lastKey?: string | number | undefined;
  /** The other rows that the current query has given. They lie past the position, or have been deleted. */
  ahead?: string[];
  /** Rows that an earlier query yielded, and that the current one may give again. */
  skip?: string[];
  /** Which reading of the query this is, and the signs that it needs another. */
  pass?: number;
  hasTotalVaried?: boolean;
  mayHaveMissedRows?: boolean;
  /** The bounds that the current query adds to the caller's filter. */
  from?: string | number | undefined;
  to?: number | undefined;
  /** Set if the service refused the sort that we chose. */
  isUnsorted?: boolean | undefined;
  /** For a cursor: where the current page begins. `offset` counts within the page. */
  after?: string | undefined;
  /** Whether the query was last seen to have no more rows. */
  isFinished?: boolean | undefined;
}

/** What must be the same for a checkpoint to fit. */
interface Listing {
  name: string;
  parameters: Fields;
  memberCid: string | undefined;
  apiClient: string | undefined;
}

const digestOf = ({ name, parameters, memberCid }: Listing): string => hashValue([name, parameters, memberCid ?? ""]);

const encode = (text: string): string => toBase64(text).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

function decode(text: string): string {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return toText(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
}

const splitHashes = (text = ""): string[] => text.match(new RegExp(`.{${HASH_LENGTH}}`, "g")) ?? [];

export function checkpointWriter(listing: Listing): (bookmark: Bookmark) => string {
  const digest = digestOf(listing);
  return ({ behind = [], ahead = [], skip = [], ...position }) => {
    const lists = [behind, ahead, skip].map((hashes) => hashes.join(""));
    const fields = JSON.stringify({ ...position, apiClient: listing.apiClient });
    const body = [VERSION, digest, encode(fields), ...lists].join(".");
    return `${body}.${hash(body)}`;
  };
}

export function readCheckpoint(checkpoint: string, listing: Listing): Bookmark {
  const path = new ArgumentPath(listing.name, "resumeFrom");
  const [version = "", digest, position = "", behind, ahead, skip] = checkpoint.split(".");
  if (Number(version) > VERSION) {
    throw path.error("resumeFrom is damaged, or was made by a later release of this package.");
  }
  const body = checkpoint.slice(0, -HASH_LENGTH - 1);
  const fields = checkpoint === `${body}.${hash(body)}` ? parseJson(decode(position)) : undefined;
  if (!isRecord(fields))
    throw path.error("resumeFrom is damaged. It must be a page's checkpoint, whole and unchanged.");
  if (digest !== digestOf(listing)) {
    throw path.error(
      "resumeFrom was made for another operation, other parameters or another memberCid. Only limit may differ.",
    );
  }
  if (fields.apiClient && listing.apiClient && fields.apiClient !== listing.apiClient) {
    throw path.error("resumeFrom was made by another API client, whose list may be another. Start again without it.");
  }
  const lists = { behind: splitHashes(behind), ahead: splitHashes(ahead), skip: splitHashes(skip) };
  return { ...fields, ...lists, version: Number(version) };
}
