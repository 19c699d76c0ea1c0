// Progress that is kept on disk between runs.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, existsSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { basename, dirname, format, join, parse } from "node:path";

/** A child's own file, which has its CID before the extension. */
export function fileFor(path: string, cid: string | undefined): string {
  const { dir, name, ext } = parse(path);
  return cid ? format({ dir, name: `${name}.${cid}`, ext }) : path;
}

/** Keeps other runs off a file while `work` runs. The lock is a local socket, which ends even with a killed process. */
export async function withLock(path: string, work: () => Promise<void>): Promise<void> {
  const realPath = join(realpathSync(dirname(path)), basename(path));
  // Earlier releases use this name too, so an old run and a new one keep each other off.
  const name = `recipe-${createHash("sha256").update(realPath).digest("hex").slice(0, 24)}`;
  const addresses: Record<string, string> = { linux: `\0${name}`, win32: `//./pipe/${name}` };
  const address = addresses[process.platform] ?? join(tmpdir(), name);
  // Where the socket is a file, that stays behind, but nothing answers on it.
  if (existsSync(address)) await once(connect(address).end(), "connect").catch(() => rmSync(address));

  const lock = createServer((socket) => socket.destroy()).listen(address);
  await once(lock, "listening").catch((cause: NodeJS.ErrnoException) => {
    throw cause.code === "EADDRINUSE" ? new Error(`Another run is using ${path}.`) : cause;
  });
  await work().finally(() => lock.close());
}

export class StateFile<State extends object> {
  constructor(
    private readonly path: string,
    private readonly fingerprint: string,
  ) {}

  load(): State | undefined {
    if (!existsSync(this.path)) return undefined;
    let saved: { fingerprint?: string; state?: State } | null;
    try {
      saved = JSON.parse(readFileSync(this.path, "utf8")) as typeof saved;
    } catch (cause) {
      throw new Error(`${this.path} cannot be read. Delete it to start again.`, { cause });
    }
    if (saved?.fingerprint === this.fingerprint) return saved.state;
    throw new Error(`${this.path} was saved with other credentials. Use another file, or delete it to start again.`);
  }

  /** A rename happens whole or not at all, so a kill leaves either the old state or the new one. */
  save(state: State): void {
    writeFileSync(`${this.path}.new`, JSON.stringify({ fingerprint: this.fingerprint, state }), { flush: true });
    renameSync(`${this.path}.new`, this.path);
  }

  remove(): void {
    rmSync(this.path, { force: true });
  }
}

/** Lines that are added between two saves of a state, at a cost that does not grow with the state. */
export class Journal {
  constructor(private readonly path: string) {}

  read(): string[] {
    return existsSync(this.path) ? readFileSync(this.path, "utf8").split("\n").filter(Boolean) : [];
  }

  /** The line break comes first, so that a line which a kill cut short does not spoil the next. */
  append(line: string): void {
    appendFileSync(this.path, `\n${line}`);
  }

  clear(): void {
    rmSync(this.path, { force: true });
  }
}
