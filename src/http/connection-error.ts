// Explains why `fetch` failed.
import { ConnectionError } from "../errors.js";
import { isList, propertyOf } from "../json.js";
import type { Subject } from "./call.js";
import { isBrowser } from "./platform.js";
import { asSentence } from "./reply-error.js";
import { holdsSecret } from "./secrets.js";

const DEEPEST_CAUSE = 5;

/** Failures that come before any byte of the request is sent, by their error codes. */
const EARLY_FAILURES = [
  { codes: /^(ENOTFOUND|EAI_AGAIN|EAI_FAIL)$/, sentence: "DNS could not resolve the host's name." },
  { codes: /^(ECONNREFUSED|ConnectionRefused)$/, sentence: "The connection was refused." },
  { codes: /^UND_ERR_CONNECT_TIMEOUT$/, sentence: "The connection could not be opened in time." },
  {
    codes: /CERT|^UNABLE_TO_VERIFY_LEAF_SIGNATURE$/,
    sentence: "The server's certificate is not trusted. For a private CA, set NODE_EXTRA_CA_CERTS.",
  },
];

const PROXY_ADVICE =
  "If you need a proxy, note that Node's fetch ignores HTTPS_PROXY unless told otherwise: " +
  'see "Proxies and a private CA" in the manual, docs/authentication.md.';

/** Node's fetch says only "fetch failed", and keeps the reason further down. */
function causeChain(thrown: unknown): unknown[] {
  const chain = [thrown];
  for (
    let cause = propertyOf(thrown, "cause");
    cause && chain.length < DEEPEST_CAUSE;
    cause = propertyOf(cause, "cause")
  ) {
    chain.push(cause);
  }
  return chain;
}

function earlyFailure(error: unknown): string | undefined {
  // Node tries each of a host's addresses, and then lists what went wrong with them all.
  const tries = propertyOf(error, "errors");
  if (isList(tries) && tries.length > 0) return tries.every(earlyFailure) ? earlyFailure(tries[0]) : undefined;

  const code = String(propertyOf(error, "code"));
  const known = EARLY_FAILURES.find(({ codes }) => codes.test(code))?.sentence;
  return known ?? (propertyOf(error, "syscall") === "connect" ? "The host could not be reached." : undefined);
}

export function connectionError({ operationId, writes, secrets }: Subject, thrown: unknown): ConnectionError {
  const chain = causeChain(thrown);
  const reason = secrets.redact(chain.map(String).join(": "));
  const diagnosis = chain.map(earlyFailure).find(Boolean);
  const sentences = [
    `${operationId} got no complete reply: ${asSentence(reason)}`,
    diagnosis,
    !isBrowser() && PROXY_ADVICE,
  ];
  return new ConnectionError(sentences.filter(Boolean).join(" "), {
    operationId,
    cause: holdsSecret(thrown, secrets) ? new Error(reason) : thrown,
    outcomeUnknown: writes && diagnosis === undefined,
  });
}
