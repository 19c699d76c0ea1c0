// One run of the doctor: log in, survey the replies, test the assumptions, revoke the token.
import { createClient } from "../../index.js";
import { spec } from "../../spec/published.js";
import type { Target } from "../shell/connect.js";
import { summariseAccess } from "./access.js";
import { checkAssumptions, PLANNED_TRIALS } from "./assumptions/index.js";
import { explainFailedLogin, observe, WEB_PAGE_ADVICE } from "./connection.js";
import { Guard } from "./guard.js";
import { Privacy } from "./replies/privacy.js";
import { READS, survey } from "./replies/survey.js";
import { outcomeOf, type Report } from "./report.js";
import { Inconclusive, Tenant } from "./tenant.js";

interface RunOptions {
  /** Ends the checks. What has not been done is reported as such, and the token is still revoked. */
  signal: AbortSignal;
  onProgress?: (stage: string, done: number, total: number) => void;
}

/** One retry rides out a transient failure without spending the requests on a lasting one. */
const PACE = { maxRetries: 1, timeoutMs: 20_000, maxConcurrency: 8 };
const REVOKE = { maxRetries: 1, timeoutMs: 4_000 };

type Findings = Pick<Report, "access" | "replies" | "assumptions">;

async function examine(tenant: Tenant, privacy: Privacy, { onProgress }: RunOptions): Promise<Findings> {
  function counter(stage: string, total: number): () => void {
    let done = 0;
    onProgress?.(stage, done, total);
    return () => onProgress?.(stage, ++done, total);
  }
  const visits = await survey(tenant, privacy, counter("Reading replies", READS.length));
  const assumptions = await checkAssumptions(tenant, visits, counter("Testing assumptions", PLANNED_TRIALS.length));
  return { access: summariseAccess(visits), replies: visits.map((visit) => visit.toCheck(privacy)), assumptions };
}

/** The client logs in on its first call, so this makes a small one. It returns what went wrong, if no token came. */
async function logIn(tenant: Tenant, guard: Guard, signal: AbortSignal): Promise<string | undefined> {
  const [smallest] = READS.filter(({ id }) => id === "queryUserV1");
  try {
    if (smallest) await tenant.ask(smallest, { query: { limit: 1 } });
    return undefined;
  } catch (error) {
    if (!(error instanceof Inconclusive)) throw error;
    if (guard.tokens.size > 0) return undefined;
    return signal.aborted ? "The run ended before the login did. Try again." : explainFailedLogin(error.cause);
  }
}

export async function runDoctor(target: Target, options: RunOptions): Promise<Report> {
  const { baseUrl, clientId = "", clientSecret = "", memberCid = "" } = target;
  const guard = new Guard(target.fetch ?? fetch, baseUrl ? new URL(baseUrl).pathname.replace(/\/+$/, "") : "");
  const client = createClient({ ...target, ...PACE, fetch: guard.fetch });
  const tenant = new Tenant(client, guard, options.signal);
  const privacy = new Privacy(() => [clientId, clientSecret, memberCid, ...guard.tokens].filter(Boolean));

  const loginProblem = await logIn(tenant, guard, options.signal);
  let findings: Findings = { access: [], replies: [], assumptions: [] };
  let tokenRevoked = false;
  try {
    if (!loginProblem) findings = await examine(tenant, privacy, options);
  } finally {
    if (!loginProblem)
      tokenRevoked = await client.revokeToken({ ...REVOKE, signal: AbortSignal.timeout(5_000) }).then(
        () => true,
        () => false,
      );
  }

  const { problems, ...observed } = observe(guard.exchanges);
  if (loginProblem) problems.unshift(loginProblem);
  else if (!tokenRevoked)
    problems.push("The token could not be revoked. It expires by itself, normally within 30 minutes.");
  if (tenant.gotWebPage) problems.push(WEB_PAGE_ADVICE);
  if (!loginProblem && options.signal.aborted)
    problems.push("The run was cut short, so some checks were not made. Run it again.");
  return {
    specVersion: spec.info.version,
    outcome: outcomeOf(findings.replies, findings.assumptions),
    requests: guard.requests,
    connection: { login: loginProblem ? "failed" : "succeeded", ...observed, tokenRevoked, problems },
    ...findings,
  };
}
