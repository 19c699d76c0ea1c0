// Explains why `fetch` failed.
import { ConnectionError } from "../../errors.js";
import { isList, propertyOf } from "../../util/json.js";
import type { Call } from "../call.js";
import { isBrowser } from "../platform.js";
import { adviceOnUrlLength, asSentence } from "../replies/reply-error.js";
import { holdsSecret } from "../secrets/redactor.js";

const DEEPEST_CAUSE = 5;

const PROXY_ADVICE = 'If you need a proxy, see "Proxies and a private CA" in the manual, docs/authentication.md.';

interface KnownFailure {
  /** Matches an error's code, system call and message, each on a line. */
  sign: RegExp;
  sentence: string;
  /** Whether a network that allows only its proxy would fail like this. */
  mayNeedProxy?: boolean;
  /** TLS reports the same error in a handshake as after a request has arrived, so it proves nothing about a write. */
  mayComeLate?: boolean;
}

/** A system can also report a refusal when it reads or writes, which is after it has connected. */
const REFUSED = /^(ECONNREFUSED|ConnectionRefused)\n(?!.*\b(read|write)\b)/s;

/** The first that matches counts. */
const KNOWN_FAILURES: KnownFailure[] = [
  { sign: /^Proxy response \(407\)/m, sentence: "The proxy wants a login, or refused the one that it was given." },
  { sign: /^Proxy response \(\d+\)/m, sentence: "The proxy refused to open a connection to the service." },
  { sign: /^(ENOTFOUND|EAI_AGAIN|EAI_FAIL)\n/, sentence: "DNS could not resolve the host's name.", mayNeedProxy: true },
  { sign: REFUSED, sentence: "The connection was refused.", mayNeedProxy: true },
  { sign: /^UND_ERR_CONNECT_TIMEOUT\n/, sentence: "The connection could not be opened in time.", mayNeedProxy: true },
  { sign: /^.*\nconnect\n/, sentence: "The host could not be reached.", mayNeedProxy: true },
  { sign: /before secure TLS connection/, sentence: "The TLS handshake failed, so nothing was sent." },
  { sign: /^ERR_SSL_\w*(CERTIFICATE|_CA)/, sentence: "The server wants a client certificate.", mayComeLate: true },
  { sign: /^ERR_SSL_/, sentence: "The TLS connection failed.", mayComeLate: true },
  {
    sign: /^(\w*CERT\w*|UNABLE_TO_VERIFY_LEAF_SIGNATURE)\n/,
    sentence: "The server's certificate is not trusted. For a private CA, set NODE_EXTRA_CA_CERTS.",
  },
];

/** Node's fetch says only "fetch failed", and keeps the reason further down. */
function causeChain(thrown: unknown, depth = DEEPEST_CAUSE): unknown[] {
  const cause = propertyOf(thrown, "cause");
  return cause && depth > 1 ? [thrown, ...causeChain(cause, depth - 1)] : [thrown];
}

function recognise(error: unknown): KnownFailure | undefined {
  // Node tries each of a host's addresses, and then lists what went wrong with them all.
  const tries = propertyOf(error, "errors");
  if (isList(tries) && tries.length > 0) return tries.every(recognise) ? recognise(tries[0]) : undefined;

  const signs = ["code", "syscall", "message"].map((name) => String(propertyOf(error, name))).join("\n");
  return KNOWN_FAILURES.find(({ sign }) => sign.test(signs));
}

export function connectionError({ plan, url }: Call, thrown: unknown): ConnectionError {
  const { operationId, writes, secrets } = plan.subject;
  const chain = causeChain(thrown);
  const reason = secrets.redact(chain.map(String).join(": "));
  const known = chain.map(recognise).find(Boolean);
  const sentences = [
    `${operationId} got no complete reply: ${asSentence(reason)}`,
    known ? known.sentence : adviceOnUrlLength(url),
    known?.mayNeedProxy && !isBrowser() && PROXY_ADVICE,
  ];
  return new ConnectionError(sentences.filter(Boolean).join(" "), {
    operationId,
    diagnosis: known?.sentence,
    cause: holdsSecret(thrown, secrets) ? new Error(reason) : thrown,
    outcomeUnknown: writes && (!known || known.mayComeLate === true),
  });
}
