// Progress that is kept on disk between runs.
import { appendFileSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";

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
    return existsSync(this.path) ? readFileSync(this.path, "utf8").split("\n") : [];
  }

  /** The line break comes first, so that a line which a kill cut short does not spoil the next. */
  append(lines: string[]): void {
    if (lines.length > 0) appendFileSync(this.path, `\n${lines.join("\n")}`, { flush: true });
  }

  clear(): void {
    rmSync(this.path, { force: true });
  }
}
