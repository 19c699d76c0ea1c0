// The command's flags.
import { parseArgs } from "node:util";
import { checkInteger, DEFAULTS, MAXIMA, type SandboxOptions } from "../../sandbox/options.js";
import { readOrigins } from "../../sandbox/server/cors.js";

const DEFAULT_PORT = 4010;
const DEFAULT_HOST = "127.0.0.1";

export const HELP = `Usage: container-security-sandbox [options]

Serves a local model of the Container Security and User Management API. Its data lives in memory.

  --port <number>        The port, or 0 for any free one (default ${DEFAULT_PORT})
  --host <address>       The address to listen on (default ${DEFAULT_HOST})
  --cors <origin>        Let web pages of this origin use it. Repeat the flag for more.
  --seed <number>        The seed of the data (default ${DEFAULTS.seed})
  --images <number>      How many images to make (default ${DEFAULTS.images})
  --users <number>       How many users to make (default ${DEFAULTS.users})
  --packages <number>    How many package rows to make
  --alerts <number>      How many alerts to make
  --latency <ms>         How long every reply takes (default ${DEFAULTS.latencyMs})
  --rate-limit <number>  How many calls to allow in each window
  --rate-window <ms>     How long that window is (default 60000)
  --capped-total         Stop each list's total at 10,000
  --unstable-ties        Shuffle rows with equal sort values on each request
  --strict-window        Require offset + limit to be below 10,000
  --help                 Show this text`;

export interface Flags {
  help: boolean;
  address: { host: string; port: number; cors: string[] };
  options: SandboxOptions;
}

const text = { type: "string" } as const;
const toggle = { type: "boolean" } as const;
const NUMBERS = {
  port: text,
  seed: text,
  images: text,
  users: text,
  packages: text,
  alerts: text,
  latency: text,
  "rate-limit": text,
  "rate-window": text,
};

export function readFlags(): Flags {
  const { values } = parseArgs({
    options: {
      ...NUMBERS,
      host: text,
      cors: { type: "string", multiple: true },
      "capped-total": toggle,
      "unstable-ties": toggle,
      "strict-window": toggle,
      help: { type: "boolean", short: "h" },
    },
  });
  function number(name: keyof typeof NUMBERS, max?: number, min = 0): number | undefined {
    const given = values[name];
    return given === undefined
      ? undefined
      : checkInteger(`--${name}`, /^\d+$/.test(given) ? Number(given) : NaN, min, max);
  }

  // An empty host would mean every interface.
  if (values.host === "") throw new RangeError("--host must not be empty");
  const limit = number("rate-limit");
  const windowMs = number("rate-window", undefined, 1);
  if (limit === undefined && windowMs !== undefined) throw new RangeError("--rate-window needs --rate-limit");
  return {
    help: values.help ?? false,
    address: {
      host: values.host ?? DEFAULT_HOST,
      port: number("port", 65_535) ?? DEFAULT_PORT,
      cors: readOrigins(values.cors),
    },
    options: {
      seed: number("seed", MAXIMA.seed),
      images: number("images", MAXIMA.images),
      users: number("users", MAXIMA.users),
      packages: number("packages", MAXIMA.packages),
      alerts: number("alerts", MAXIMA.alerts),
      latencyMs: number("latency", MAXIMA.latencyMs),
      rateLimit: limit === undefined ? undefined : { limit, windowMs },
      quirks: {
        cappedTotal: values["capped-total"],
        unstableTies: values["unstable-ties"],
        strictWindow: values["strict-window"],
      },
    },
  };
}
