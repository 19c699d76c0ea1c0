import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type DefaultTheme, defineConfig } from "vitepress";
import { endpoints, spec } from "../../src/spec/published.js";
import { BASE_PLACEHOLDER, CLIENT_PAGES, GUIDES, PAGES_DIRECTORY, SITE_DIRECTORY, slugify } from "./contents.js";
import { LANGUAGE_KEY, showLanguage } from "./language.js";
import { addPlaygroundLinks, labelTableCells, linkNames } from "./markdown.js";
import { search } from "./search.js";

const ROOT = join(import.meta.dirname, "../..");
const read = (page: string): string => readFileSync(join(ROOT, PAGES_DIRECTORY, `${page}.md`), "utf8");

const itemFor = (page: string): DefaultTheme.SidebarItem => ({
  text: /^# (.+)/m.exec(read(page))?.[1],
  link: `/${page.replace(/index$/, "")}`,
});

const { Background: background, ...tasks } = GUIDES;

const operationGroups = spec.tags.map((tag) => ({
  text: tag["x-displayName"],
  collapsed: true,
  items: endpoints.filter(({ group }) => group === tag.name).map(({ id }) => itemFor(`operations/${id}`)),
}));

/** The page of each operation, and the section of each name that the client exports. */
const linkTargets = new Map([
  ...endpoints.map(({ id }) => [id, `operations/${id}.md`] as const),
  ...CLIENT_PAGES.flatMap(({ name: page }) =>
    [...read(`client/${page}`).matchAll(/^## (\w+)/gm)].map(
      ([, name = ""]) => [name, `client/${page}.md#${slugify(name)}`] as const,
    ),
  ),
]);

export default defineConfig({
  title: "container-security-client",
  description: "A typed client, an OpenAPI spec and a local sandbox for the Container Security and User Management API",
  lang: "en-GB",
  base: BASE_PLACEHOLDER,
  srcDir: join(ROOT, PAGES_DIRECTORY),
  outDir: join(ROOT, SITE_DIRECTORY),
  cacheDir: join(ROOT, ".cache/vitepress"),
  metaChunk: true,
  head: [["link", { rel: "icon", href: "data:," }]],
  vite: { build: { chunkSizeWarningLimit: 1000 } },
  // Before the first paint, so that the page has its final height when the browser scrolls to a heading.
  transformHtml: (html) => html.replace("</body>", `<script>(${String(showLanguage)})("${LANGUAGE_KEY}")</script>$&`),
  markdown: {
    theme: { light: "github-light-high-contrast", dark: "github-dark-high-contrast" },
    anchor: { slugify },
    attrs: { disable: true },
    config(markdown) {
      linkNames(markdown, linkTargets);
      labelTableCells(markdown);
      addPlaygroundLinks(markdown);
    },
  },
  themeConfig: {
    search,
    nav: [
      { text: "Guides", link: "/getting-started" },
      { text: "Operations", link: "/operations/" },
      { text: "Playground", link: "/playground" },
    ],
    sidebar: [
      ...Object.entries(tasks).map(([text, pages]) => ({ text, items: pages.map(itemFor) })),
      {
        text: "API reference",
        items: [itemFor("operations/index"), itemFor("operations/overview"), ...operationGroups],
      },
      { text: "Client reference", collapsed: true, items: CLIENT_PAGES.map(({ name }) => itemFor(`client/${name}`)) },
      { text: "Background", collapsed: true, items: [...background, "changelog"].map(itemFor) },
    ],
    notFound: { quote: "These docs have no page at this address. Try the search.", linkText: "Go to the home page" },
    footer: { message: `Version ${spec.info.version}. This project is unofficial, and CrowdStrike has no part in it.` },
  },
});
