import assert from "node:assert/strict";
import { run } from "../lib/run.js";
import { type Service, startService, using } from "../lib/service.js";
import { elapsedMs, type Finding, medians, megabytes, ms, workerPath } from "./measure.js";
import { CLI, operationsAskedOf, peakBytesOf, readFrom, REPORT_HEAP, variablesFor } from "./programs.js";

const IMAGES_EACH = 20;

const startParent = (children: number): Promise<Service> =>
  startService(process.execPath, [workerPath("parent-server.js"), String(children), String(IMAGES_EACH)]);

const againstALoop = (): Promise<Finding[]> =>
  using(startParent(50), async (url) => {
    const { lines } = await readFrom(url, [CLI, "GetCombinedImages", "--all-children"]);
    const logins = (await operationsAskedOf(url)).filter((id) => id === "oauth2AccessToken").length;
    const env = { ...variablesFor(url), NODE: process.execPath };
    const script = `for cid in $("$NODE" ${CLI} queryChildren | tr -d '"'); do "$NODE" ${CLI} GetCombinedImages --customer $cid; done`;
    const time = (command: string) => () =>
      elapsedMs(async () => assert.equal((await run("sh", ["-ec", command], { env })).split("\n").length - 1, lines));
    const { loop, once } = await medians(3, {
      loop: time(script),
      once: time(`"$NODE" ${CLI} GetCombinedImages --all-children`),
    });
    const subject = "The images of 50 children at 50 ms a request";
    return [
      {
        subject,
        detail: `${ms(once)}, a shell loop ${ms(loop)}`,
        value: loop / once,
        unit: "times as quick",
        target: { atLeast: 10 },
      },
      {
        subject,
        detail: "one for each child, and the parent's",
        value: logins,
        unit: "logins",
        target: { atMost: 51 },
      },
    ];
  });

async function memory(): Promise<Finding> {
  const peakAt = (children: number): Promise<number> =>
    using(startParent(children), (url) =>
      peakBytesOf(url, ["GetCombinedImages", "--all-children"], children, REPORT_HEAP),
    );
  const [few, many] = [await peakAt(100), await peakAt(1000)];
  return {
    subject: "Retained heap for 1,000 children against 100",
    detail: `${megabytes(many)} against ${megabytes(few)}`,
    value: many / few,
    unit: "times",
    target: { atMost: 1.5 },
  };
}

export const children = async (): Promise<Finding[]> => [...(await againstALoop()), await memory()];
