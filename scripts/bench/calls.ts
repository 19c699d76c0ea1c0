import { startService, using } from "../lib/service.js";
import { type Finding, median, ms, runWorker, startSandbox, workerPath } from "./measure.js";

type Times<Name extends string> = Record<Name, number[]>;

export async function paging(): Promise<Finding[]> {
  const times = await using(startSandbox(["--images", "10000", "--latency", "50"]), (url) =>
    runWorker<Times<"ours" | "vendor">>("paging.js", url, "10000", "5"),
  );
  const [ours, vendor] = [median(times.ours), median(times.vendor)];
  const detail = `${ms(ours)}, vendor's page loop ${ms(vendor)}`;
  return [
    {
      subject: "10,000 images at 50 ms a request",
      detail,
      value: vendor / ours,
      unit: "times as fast",
      target: { atLeast: 5.5 },
    },
  ];
}

/** The most requests for 100 rows, on a list that stands still and on one that changes. */
const BUDGETS = {
  GetCombinedImages: { still: 1.2, live: 1.3 },
  ReadPackagesCombined: { still: 1.2, live: 1.3 },
  CombinedImageDetail: { still: 1.35, live: 3.3 },
  SearchAndReadContainerAlerts: { still: 1.35, live: 3.3 },
};

export async function requests(): Promise<Finding[]> {
  const rows = 25_000;
  const counts = {
    still: await runWorker<Record<string, number>>("count-requests.js", String(rows)),
    live: await runWorker<Record<string, number>>("count-live-requests.js", String(rows), ...Object.keys(BUDGETS)),
  };
  return (["still", "live"] as const).flatMap((tenant) =>
    Object.entries(BUDGETS).map(([id, budget]) => ({
      subject: `${id}, 25,000 rows, ${tenant}`,
      detail: `${counts[tenant][id]} requests`,
      value: (100 * (counts[tenant][id] ?? NaN)) / rows,
      unit: "requests per 100 rows",
      target: { atMost: budget[tenant] },
    })),
  );
}

type CallTimes = Record<"bare" | "ours" | "vendor" | "ratio", number>;

async function timeOneCall(): Promise<CallTimes> {
  const { bare, ours, vendor } = await using(startService(process.execPath, [workerPath("replay-server.js")]), (url) =>
    runWorker<Times<"bare" | "ours" | "vendor">>("one-call.js", url),
  );
  // The two calls of a round meet the same load, however that changes from one round to the next.
  const ratio = median(ours.map((time, round) => time / (vendor[round] ?? NaN)));
  return { bare: median(bare), ours: median(ours), vendor: median(vendor), ratio };
}

/** Each process compiles the code in its own way, so one process is too few to decide on. */
export async function call(): Promise<Finding[]> {
  const runs: CallTimes[] = [];
  while (runs.length < 5) runs.push(await timeOneCall());
  const middle = (name: keyof CallTimes): number => median(runs.map((run) => run[name]));
  const ratios = runs.map(({ ratio }) => ratio.toFixed(2)).sort();
  return [
    {
      subject: "One 100-row call",
      detail: `${ms(middle("ours"))}, vendor ${ms(middle("vendor"))}, bare fetch ${ms(middle("bare"))}; ratios ${ratios.join(", ")}`,
      value: middle("ratio"),
      unit: "times the vendor's",
      target: { atMost: 1.15 },
    },
  ];
}
