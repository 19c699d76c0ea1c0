import { DEMO_CREDENTIALS } from "../../src/sandbox/gateway/tokens.js";
import { run } from "../lib/run.js";
import { using } from "../lib/service.js";
import { logIn } from "../lib/tour.js";
import { elapsedMs, type Finding, median, medians, megabytes, ms, runWorker, startSandbox } from "./measure.js";
import { peakBytesIn, REPORT_MEMORY } from "./programs.js";

type Figures = Record<"startMs" | "wallMs" | "cpuMs" | "heapBytes" | "peakBytes", number>;

/** From the start of the process to the first page of images. */
async function timeToAnswer(): Promise<number> {
  const start = performance.now();
  return using(startSandbox(), async (baseUrl) => {
    const headers = { authorization: `Bearer ${await logIn({ ...DEMO_CREDENTIALS, baseUrl, fetch })}` };
    const response = await fetch(`${baseUrl}/container-security/combined/image-assessment/images/v1`, { headers });
    if (!response.ok) throw new Error(await response.text());
    await response.json();
    return performance.now() - start;
  });
}

export async function startup(): Promise<Finding[]> {
  const { empty, sandbox } = await medians(21, {
    empty: () => elapsedMs(() => run(process.execPath, ["--eval", "0"])),
    sandbox: timeToAnswer,
  });
  const detail = `${ms(sandbox)}, empty Node ${ms(empty)}`;
  return [
    {
      subject: "Sandbox: start to first page",
      detail,
      value: sandbox / empty,
      unit: "times an empty start",
      target: { atMost: 4 },
    },
  ];
}

async function exportAll(images: number): Promise<Figures> {
  const start = performance.now();
  const { url, stop } = await startSandbox(["--images", String(images)], REPORT_MEMORY);
  const startMs = performance.now() - start;
  const { wallMs, cpuMs } = await runWorker<Figures>("stream.js", url, String(images), "time");
  const { heapBytes } = await runWorker<Figures>("stream.js", url, String(images), "heap");
  return { startMs, wallMs, cpuMs, heapBytes, peakBytes: peakBytesIn(await stop()) };
}

export async function scale(): Promise<Finding[]> {
  const small: Figures[] = [];
  const large: Figures[] = [];
  for (let round = 0; round < 3; round++) {
    small.push(await exportAll(25_000));
    large.push(await exportAll(250_000));
  }
  const middle = (runs: Figures[], key: keyof Figures): number => median(runs.map((figures) => figures[key]));
  const growth = (subject: string, key: keyof Figures, show: (value: number) => string, atMost: number): Finding => ({
    subject: `${subject}, 250,000 images against 25,000`,
    detail: `${show(middle(large, key))} against ${show(middle(small, key))}`,
    value: middle(large, key) / middle(small, key),
    unit: "times",
    target: { atMost },
  });
  return [
    growth("Client CPU time", "cpuMs", ms, 12),
    {
      subject: "Client retained heap, 250,000 images",
      detail: `${megabytes(middle(small, "heapBytes"))} for 25,000`,
      value: middle(large, "heapBytes") / 1e6,
      unit: "MB",
      target: { atMost: 30 },
    },
    growth("Sandbox: start-up", "startMs", ms, 12),
    growth("Sandbox: full export", "wallMs", ms, 12),
    {
      subject: "Sandbox: peak memory, 250,000 images",
      detail: "resident, through two full exports",
      value: middle(large, "peakBytes") / 1e6,
      unit: "MB",
      target: { atMost: 1000 },
    },
  ];
}
