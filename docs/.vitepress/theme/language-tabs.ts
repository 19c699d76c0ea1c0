// The language that a reader picks for one sample is shown on every later page.
import { onContentUpdated } from "vitepress";
import { LANGUAGE_KEY, showLanguage } from "../language.js";
import { ifStorageWorks } from "../storage.js";

export function rememberLanguage(): void {
  onContentUpdated(() => showLanguage(LANGUAGE_KEY));
  addEventListener("change", ({ target }) => {
    if (target instanceof Element && target.matches(".vp-code-group input")) {
      ifStorageWorks(() => localStorage.setItem(LANGUAGE_KEY, target.nextElementSibling?.textContent ?? ""));
    }
  });
}
