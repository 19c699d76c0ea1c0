import { setTimeout as sleep } from "node:timers/promises";
import { type Client, type ContainerAlert, ContainerSecurityError } from "../../index.js";
import { pollAlerts, type PollState } from "../../jobs/index.js";
import { jsonLines } from "../formats/printers.js";
import type { Command } from "../shell/command.js";
import { ANY_CUSTOMERS, inEachCustomer } from "../shell/customers.js";
import { UsageError } from "../shell/errors.js";
import { fileFor, Journal, StateFile, withLock } from "../shell/state-file.js";

const DAY_MS = 86_400_000;

type Deliver = (alert: ContainerAlert) => Promise<void>;

/** The journal notes each alert as it goes out, so that a poll which is killed does not repeat it. */
async function pollWithFiles(client: Client, path: string, fingerprint: string, deliver: Deliver): Promise<void> {
  const [file, journal] = [new StateFile<PollState>(path, fingerprint), new Journal(`${path}.journal`)];
  let last = file.load();
  if (!last) {
    // This is saved before the first page, so that a first poll which fails still fixes where to begin.
    last = { polledAt: Date.now(), keys: [] };
    journal.clear();
    file.save(last);
  }
  const state = { ...last, keys: [...last.keys, ...journal.read()] };
  file.save(
    await pollAlerts(client, { state, onAlert: (alert, key) => deliver(alert).then(() => journal.append(key)) }),
  );
  journal.clear();
}

export const command: Command = {
  operands: "[state file]",
  description:
    "Prints each new alert as a line of JSON, and remembers in a file, alerts.state by default, which ones it has " +
    "printed. The first run prints those of the last 24 hours.",
  flags: [
    { name: "every", type: "seconds", description: "Keep polling, with this long between polls." },
    ...ANY_CUSTOMERS,
  ],
  example: "container-security poll-alerts alerts.state --sandbox",

  async run(given, shell) {
    const [path = "alerts.state"] = given.operands;
    const pauseMs = given.number("every");
    if (pauseMs === 0 || (pauseMs ?? 0) > DAY_MS) throw new UsageError("--every must be more than 0, and at most 1d.");
    const session = await shell.connect(given);
    // A full disk may have torn the last line of the file that this run adds to.
    let lineBreak = shell.host.mayEndMidLine?.() ? "\n" : "";

    async function pollOne(client: Client, cid?: string): Promise<void> {
      function deliver(alert: ContainerAlert): Promise<void> {
        const text = lineBreak + jsonLines(undefined).page([cid ? { cid, ...alert } : alert]);
        lineBreak = "";
        return shell.print(text);
      }
      await pollWithFiles(client, fileFor(path, cid), session.fingerprint(cid), deliver).catch((error: unknown) => {
        if (!pauseMs || !(error instanceof ContainerSecurityError)) throw error;
        shell.tell(`This poll${cid ? ` of ${cid}` : ""} failed, and the next one will cover it. ${error.message}`);
      });
    }
    await withLock(path, async () => {
      do await inEachCustomer(session, shell, pollOne);
      while (pauseMs && (await sleep(pauseMs, true)));
    });
  },
};
