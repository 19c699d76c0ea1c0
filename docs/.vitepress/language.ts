export const LANGUAGE_KEY = "sample-language";

/** Opens each sample's tab for the stored language. Every page also has this function as text, so it must stand alone. */
export function showLanguage(key: string): void {
  let language: string | null;
  try {
    language = localStorage.getItem(key);
  } catch {
    return; // The browser has storage turned off.
  }
  for (const group of document.querySelectorAll(".vp-code-group")) {
    const tabs = [...group.querySelectorAll("input")];
    const chosen = tabs.find((tab) => tab.nextElementSibling?.textContent === language);
    if (!chosen) continue;
    // A click would also scroll the page to the tab.
    chosen.checked = true;
    for (const [index, block] of group.querySelectorAll(".blocks > div").entries()) {
      block.classList.toggle("active", tabs[index] === chosen);
    }
  }
}
