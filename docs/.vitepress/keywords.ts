// The words by which a section can be found, besides its own. This runs only while the index is built.
import { findParameter } from "../../src/spec/model.js";
import { endpoints } from "../../src/spec/published.js";

/** A section whose title has a line's first word can be found by the rest. Those can have further meanings. */
const SYNONYMS = [
  "create add new invite onboard provision register",
  "delete remove offboard deprovision unregister",
  "disable deactivate suspend lock block freeze leaver",
  "inactive dormant stale unused idle",
  "revoke remove unassign withdraw",
  "grant assign give add",
  "rename update change edit modify",
  "search list find get show query lookup",
  "count many number total",
  "rank top most worst",
  "reset forgot forgotten lost recover",
  "factor mfa 2fa totp otp authenticator",
  "mfa 2fa factor",
  "user account people person",
  "role permission privilege",
  "admin administrator privileged superuser",
  "temporary expire expiry expiring jit time",
  "scope permission key",
  "403 forbidden denied unauthorized",
  "region cloud host url govcloud",
  "format csv json excel spreadsheet output",
  "ci gate pipeline build block deploy jenkins",
  "shell cli command terminal bash",
  "retried retry backoff",
  "finding fix patch remediation",
  "username email",
  "vulnerability cve vuln vulnerable",
  "package library dependency sbom",
  "customer tenant child cid mssp",
  "rule compliance cis benchmark",
  "renewed expired expiry refresh",
  "changelog upgrade migrate release",
  "trace logging debug telemetry",
  "secret leaked credential",
  "log login signin authenticate authentication credential",
  "whole paginate pagination paging page",
  "rate throttle 429",
  "sandbox mock fake stub",
  "serverless lambda",
].map((line) => line.split(" "));

const singular = (word: string): string => word.replace(/ies$/, "y").replace(/(?<=[^su])s$/, "");

export function synonymsOf(text: string): string {
  const words = new Set(text.toLowerCase().match(/\w+/g)?.map(singular));
  const found = SYNONYMS.filter(([first = ""]) => words.has(first)).flat();
  return [...new Set(found)].filter((word) => !words.has(word)).join(" ");
}

/** The method and path of the operation whose page begins with this section, and for a list, what it filters by. */
export function operationTerms(sectionId: string, title: string): { route: string; fields: string } {
  const endpoint = endpoints.find(({ id }) => sectionId.includes(`/operations/${id}.html#`));
  const fields = Object.keys(
    (endpoint?.operation["x-pagination"] && findParameter(endpoint, "filter")?.["x-fql-fields"]) ?? {},
  );
  // A word of the title would otherwise count twice.
  const words = new Set(
    fields.flatMap((name) => name.split(/[._]/)).filter((word) => !title.toLowerCase().includes(word)),
  );
  return { route: endpoint ? `${endpoint.method} ${endpoint.path}` : "", fields: [...words].join(" ") };
}
