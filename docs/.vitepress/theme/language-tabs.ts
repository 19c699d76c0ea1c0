// The language that a reader picks for one sample is shown on every later page.
import { onContentUpdated } from "vitepress";
import { ifStorageWorks } from "../storage.js";

const STORAGE_KEY = "sample-language";

const languageOf = (tab: Element): string => tab.nextElementSibling?.textContent ?? "";

function select(language: string | null): void {
  for (const group of document.querySelectorAll(".vp-code-group")) {
    const tabs = [...group.querySelectorAll("input")];
    const chosen = tabs.find((tab) => languageOf(tab) === language);
    if (!chosen) continue;
    // A click would also scroll the page to the tab.
    chosen.checked = true;
    for (const [index, block] of group.querySelectorAll(".blocks > div").entries()) {
      block.classList.toggle("active", tabs[index] === chosen);
    }
  }
}

export function rememberLanguage(): void {
  onContentUpdated(() => ifStorageWorks(() => select(localStorage.getItem(STORAGE_KEY))));
  addEventListener("change", ({ target }) => {
    if (target instanceof Element && target.matches(".vp-code-group input")) {
      ifStorageWorks(() => localStorage.setItem(STORAGE_KEY, languageOf(target)));
    }
  });
}
