import { type Finding, megabytes, ms, runWorker } from "./measure.js";

type JobResult = Record<"allowed" | "refused" | "elapsedMs", number>;
type QueueResult = Record<"elapsedMs" | "heapBytes", number>;

const runJob = (job: string, algorithm: string, limit: number, windowMs: number): Promise<JobResult> =>
  runWorker("busy-job.js", job, algorithm, String(limit), String(windowMs));

const JOBS = { calls: "2,000 calls", customers: "50 customers with 40 calls each" };
const ALGORITHMS = { window: "fixed windows", bucket: "refilling bucket", sliding: "sliding window" };

async function manyCalls(job: keyof typeof JOBS, algorithm: keyof typeof ALGORITHMS): Promise<Finding[]> {
  const [limit, windowMs] = [100, 3000];
  const { allowed, refused, elapsedMs } = await runJob(job, algorithm, limit, windowMs);
  // The first `limit` calls need no wait.
  const shortestMs = ((allowed - limit) / limit) * windowMs;
  const subject = `${JOBS[job]} at 100 per 3 s, ${ALGORITHMS[algorithm]}`;
  return [
    {
      subject,
      detail: `${ms(elapsedMs)}, and ${ms(shortestMs)} at best`,
      value: (100 * shortestMs) / elapsedMs,
      unit: "% of the allowed rate",
      // The retry time is rounded up to a second. A sliding window never makes that up, so each 3 s can take 4.
      target: { atLeast: algorithm === "sliding" ? 70 : 90 },
    },
    {
      subject,
      detail: `${refused} of ${allowed + refused} requests`,
      value: (100 * refused) / (allowed + refused),
      unit: "% refused",
      target: { atMost: 5 },
    },
  ];
}

async function fivePaginators(): Promise<Finding[]> {
  const { allowed, refused, elapsedMs } = await runJob("paginators", "window", 5, 1000);
  const windows = Math.ceil(elapsedMs / 1000);
  return [
    {
      subject: "Five paginators at 5 requests a second",
      detail: `${refused} refused and ${allowed} allowed in ${windows} windows`,
      value: refused / windows,
      unit: "refusals per window",
      target: { atMost: 1.5 },
    },
  ];
}

/** The jobs mostly wait, so they can run side by side. */
export async function rateLimit(): Promise<Finding[]> {
  const jobs = (["window", "bucket", "sliding"] as const).flatMap((algorithm) => [
    manyCalls("calls", algorithm),
    manyCalls("customers", algorithm),
  ]);
  return (await Promise.all([...jobs, fivePaginators()])).flat();
}

export async function queue(): Promise<Finding[]> {
  const small = await runWorker<QueueResult>("long-queue.js", "10000");
  const large = await runWorker<QueueResult>("long-queue.js", "100000");
  const growth = (subject: string, key: keyof QueueResult, show: (value: number) => string): Finding => ({
    subject: `${subject}, 100,000 queued calls against 10,000`,
    detail: `${show(large[key])} against ${show(small[key])}`,
    value: large[key] / small[key],
    unit: "times",
    target: { atMost: 12 },
  });
  return [growth("Time", "elapsedMs", ms), growth("Heap", "heapBytes", megabytes)];
}
