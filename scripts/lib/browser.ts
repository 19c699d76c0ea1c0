import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

function findChromium(): string {
  const candidates = (process.env.PATH ?? "").split(delimiter).map((directory) => join(directory, "chromium"));
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error("Put chromium on PATH, or set CHROMIUM to a Chrome or Chromium program.");
  return found;
}

export async function inBrowser(work: (browser: Browser) => Promise<void>): Promise<void> {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
  });
  try {
    await work(browser);
  } finally {
    await browser.close();
  }
}
