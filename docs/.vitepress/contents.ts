// What the site holds, and where it is built.

export const PAGES_DIRECTORY = ".cache/site-pages";
export const SITE_DIRECTORY = "docs/site";
export const BASE_PLACEHOLDER = "/__site_root__/";

/** The pages under docs/, by their part of the sidebar. */
export const GUIDES = {
  Guides: [
    "getting-started",
    "command",
    "ci-gate",
    "authentication",
    "doctor",
    "choose-an-operation",
    "users",
    "filters",
    "pagination",
    "errors",
    "rate-limits",
    "customers",
    "apps",
    "observability",
    "sandbox",
    "from-other-sdks",
    "other-languages",
    "spec-tools",
  ],
  Recipes: [
    "index",
    "export-inventory",
    "access-review",
    "sync-users",
    "poll-alerts",
    "find-affected",
    "export-python",
  ].map((name) => `recipes/${name}`),
  Background: ["filter-fields", "extensions", "evidence", "sandbox-model", "performance", "contributing"],
};

export const CLIENT_PAGES = [
  { name: "options", title: "Client and options", guide: "getting-started" },
  { name: "errors", title: "Error classes", guide: "errors" },
  { name: "paginators", title: "Paginators", guide: "pagination" },
  { name: "filters", title: "Filter builder", guide: "filters" },
  { name: "sandbox", title: "Sandbox API", guide: "sandbox" },
];

/** As GitHub makes them, so that one link works both there and here. */
export const slugify = (heading: string): string =>
  heading
    .trim()
    .toLowerCase()
    .replace(/[^\w\s-]/g, "")
    .replace(/\s/g, "-");
