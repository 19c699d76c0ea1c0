// One customer's entry in the user's token store. The store only saves logins, so none of its faults reaches a call.
import type { Router } from "../http/steps/route.js";
import type { TokenEntry, TokenStore } from "../types/options.js";
import { noop, waitAtMost } from "../util/abort.js";
import { hash } from "../util/hash.js";
import { isRecord } from "../util/json.js";
import { type ClientCredentials, tidyToken } from "../validation/client-options.js";
import type { IssuedToken } from "./token-calls.js";

/** How long a `get` or a `set` is waited for. */
export const STORE_WAIT_MS = 1000;

async function tolerate(useStore: () => unknown): Promise<unknown> {
  return waitAtMost(new Promise((resolve) => resolve(useStore())), STORE_WAIT_MS).catch(noop);
}

export class StoredToken {
  readonly #key: string;

  constructor(
    private readonly store: TokenStore,
    { clientId, memberCid }: ClientCredentials,
    private readonly router: Router,
  ) {
    // The ID is hashed because people swap it with the secret.
    const { baseUrl, tokenUrl } = router.address;
    const apiClient = hash(JSON.stringify([baseUrl, tokenUrl || null, clientId]));
    this.#key = `container-security-client.${apiClient}${memberCid ? `.${encodeURIComponent(memberCid)}` : ""}`;
  }

  /** Returns the token, unless it is missing, damaged, expired or another's. The client moves to the region that issued it. */
  async load(): Promise<IssuedToken | undefined> {
    const entry = await tolerate(() => this.store.get(this.#key));
    if (!isRecord(entry) || entry.version !== 1) return undefined;
    // A store may mix up its keys. The earliest entries do not name theirs.
    if ((entry.key ?? this.#key) !== this.#key) return undefined;
    const { accessToken, issuedAt, baseUrl } = entry;
    const value = tidyToken(accessToken);
    const expiresAt = entry.expiresAt === null ? Infinity : entry.expiresAt;
    const isWhole = typeof issuedAt === "number" && typeof expiresAt === "number" && typeof baseUrl === "string";
    if (!value || !isWhole || expiresAt <= Date.now()) return undefined;
    this.router.moveTo(baseUrl);
    return { value, issuedAt, expiresAt };
  }

  async save({ value, issuedAt, expiresAt }: IssuedToken): Promise<void> {
    const entry: TokenEntry = {
      version: 1,
      key: this.#key,
      accessToken: value,
      issuedAt,
      expiresAt: expiresAt === Infinity ? null : expiresAt,
      baseUrl: this.router.baseUrl,
    };
    await tolerate(() => this.store.set(this.#key, entry));
  }

  /** A store cannot delete, so an entry with no token takes the old one's place. */
  erase(): Promise<void> {
    const now = Date.now();
    return this.save({ value: "", issuedAt: now, expiresAt: now });
  }
}
