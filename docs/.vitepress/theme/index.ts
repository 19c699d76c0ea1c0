import { inBrowser, type Theme } from "vitepress";
import DefaultTheme from "vitepress/theme-without-fonts";
import { InstallCommand } from "./install-command.js";
import { rememberLanguage } from "./language-tabs.js";
import { keepPlace } from "./place.js";
import { Playground } from "./playground-loader.js";
import { landOnSearchHits } from "./search-landing.js";
import { keepSidebarItemInView } from "./sidebar.js";
import "./playground.css";
import "./site.css";

/** The built pages link to each other by relative paths. The sidebar outlives its first page, so its links must not. */
function anchorLinks(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[href^="."]')) {
    link.setAttribute("href", link.pathname + link.hash);
  }
}

/** VitePress stops a query at 64 characters, which is shorter than some paths. */
function allowLongQueries(): void {
  addEventListener("focusin", () => document.getElementById("localsearch-input")?.removeAttribute("maxlength"));
}

export default {
  extends: DefaultTheme,
  setup() {
    keepSidebarItemInView();
    if (!inBrowser) return;
    rememberLanguage();
    keepPlace();
  },
  enhanceApp({ app }) {
    app.component("InstallCommand", InstallCommand);
    app.component("Playground", Playground);
    if (!inBrowser) return;
    anchorLinks();
    allowLongQueries();
    landOnSearchHits();
  },
} satisfies Theme;
