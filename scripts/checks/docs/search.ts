import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { inTab, type Site, visit } from "./site.js";

/** What people type, and where the first result must lead. */
const BEST_MATCHES = {
  "create a user": "operations/createUserV1.html",
  "delete user": "operations/deleteUserV1.html",
  "reset password": "operations/userActionV1.html",
  "search alerts": "operations/SearchAndReadContainerAlerts.html",
  "count images": "operations/AggregateImageCount.html",
  "grant role": "operations/userRolesActionV1.html",
  "images with a given CVE": "operations/GetCombinedImages.html",
  "forgot password": "users.html#reset-a-password-or-mfa",
  MFA: "users.html#find-users-without-mfa",
  "reset MFA": "users.html#reset-a-password-or-mfa",
  "users without 2FA": "users.html#find-users-without-mfa",
  "stale accounts": "users.html#find-inactive-users",
  addImage: "client/sandbox.html#addimage",
  "assign role": "operations/userRolesActionV1.html",
  "remove user": "operations/deleteUserV1.html",
  "how do I invite someone as a user": "operations/createUserV1.html",
  "change a user's name": "operations/updateUserV1.html",
  "how many alerts": "operations/ReadContainerAlertsCount",
  "unassign permission": "users.html#revoke-a-role",
  "remove role": "users.html#revoke-a-role",
  "search users": "operations/queryUserV1.html",
  "/container-security/combined/packages/v1": "operations/ReadPackagesCombined.html",
  "https://api.eu-1.crowdstrike.com/container-security/combined/packages/v2": "operations/ReadPackagesCombinedV2.html",
  "PATCH /users/entities/users/v1": "operations/UpdateUser.html",
  DeleteUser: "operations/DeleteUser.html",
  outcomeUnknown: "client/errors.html#outcomeunknown",
  lambda: "apps.html",
  pagination: "pagination.html",
  GetCombinedImages: "operations/GetCombinedImages.html",
  maxConcurrency: "client/options.html#maxconcurrency",
  resumeFrom: "client/paginators.html#resumefrom",
  report_url_by_repo_and_tag: "operations/GetCombinedImages.html#reply",
  proxy: "command.html#run-it-behind-a-proxy",
  "rate limit": "rate-limits.html",
  "disable user": "users.html#disable-or-offboard",
  "last login": "users.html#find-inactive-users",
  "who has admin": "users.html#see-who-has-a-role",
  scope: "authentication.html#choose-the-scopes",
  "too many requests": "rate-limits.html",
  "export to Excel": "command.html#export-to-excel",
  "exit code": "command.html#check-the-exit-code",
  "download spec": "other-languages.html#download-the-openapi-spec",
  patch: "findings.html#choose-the-findings",
  "fix available": "findings.html#choose-the-findings",
  waiver: "ci-gate.html#accept-or-ignore",
  suppress: "ci-gate.html#accept-or-ignore",
  firewall: "command.html#run-it-behind-a-proxy",
  "self-signed": "authentication.html#proxies-and-a-private-ca",
  swagger: "other-languages.html#download-the-openapi-spec",
  sso: "users.html#disable-or-offboard",
  "deactivate user": "users.html#disable-or-offboard",
  licence: "getting-started.html#licence",
  license: "getting-started.html#licence",
};

async function searchFor(page: Page, query: string): Promise<string> {
  const input = page.locator("#localsearch-input");
  if (!(await input.isVisible())) await page.getByRole("button", { name: "Search" }).click();
  const first = page.locator(".VPLocalSearchBox .result").first();
  await input.fill("");
  await first.waitFor({ state: "detached" });
  await input.fill(query);
  return (await first.getAttribute("href", { timeout: 10_000 }).catch(() => "")) ?? "";
}

export async function checkSearch(site: Site): Promise<void> {
  await inTab(site, {}, async (page) => {
    await visit(page, site.root);
    const found: Record<string, string> = {};
    for (const [query, expected] of Object.entries(BEST_MATCHES)) {
      const path = (await searchFor(page, query)).slice(new URL(site.root).pathname.length);
      found[query] = path.startsWith(expected) ? expected : path;
    }
    assert.deepEqual(found, BEST_MATCHES);

    await searchFor(page, "IP allowlist");
    await page.keyboard.press("Enter");
    const hit = page.locator("p.search-hit", { hasText: "IP allowlist" });
    const { y = -1 } = (await hit.boundingBox()) ?? {};
    assert.ok(y > 0 && y < 900, "The paragraph with the words is not on the screen");
  });
  console.log(
    `The search has the best match first for ${Object.keys(BEST_MATCHES).length} queries, and lands on a paragraph.`,
  );
}
