// What the site holds, and where it is built.

export const PAGES_DIRECTORY = ".cache/site-pages";
export const SITE_DIRECTORY = "docs/site";
export const BASE_PLACEHOLDER = "/__site_root__/";

/** The pages under docs/, by their part of the sidebar, in the order of what people come to do. */
export const GUIDES = {
  Start: ["getting-started", "command", "authentication", "doctor", "glossary"],
  "Secure your images": ["findings", "ci-gate", "compliance", "export-inventory", "poll-alerts"],
  "Manage access": ["users", "access-review", "sync-users", "customers"],
  "Write a program": [
    "choose-an-operation",
    "filters",
    "pagination",
    "errors",
    "rate-limits",
    "apps",
    "observability",
    "sandbox",
    "from-other-sdks",
  ],
  "Use the spec": ["other-languages", "spec-tools"],
  Background: ["filter-fields", "extensions", "evidence", "sandbox-model", "performance", "contributing"],
};

export const CLIENT_PAGES = [
  { name: "options", title: "Client and options", guide: "getting-started" },
  { name: "errors", title: "Error classes", guide: "errors" },
  { name: "paginators", title: "Paginators", guide: "pagination" },
  { name: "filters", title: "Filter builder", guide: "filters" },
  { name: "jobs", title: "Jobs", guide: "findings" },
  { name: "sandbox", title: "Sandbox API", guide: "sandbox" },
];

/** As GitHub makes them, so that one link works both there and here. */
export const slugify = (heading: string): string =>
  heading
    .trim()
    .toLowerCase()
    .replace(/[^\w\s-]/g, "")
    .replace(/\s/g, "-");
