// As it starts, VitePress scrolls to the top or to the heading, which can undo the browser's return to the reader's place.
import { onMounted } from "vue";
import { ifStorageWorks } from "../storage.js";

const STORAGE_KEY = "place-before-reload";

export function keepPlaceOnReload(): void {
  addEventListener("pagehide", () => ifStorageWorks(() => sessionStorage.setItem(STORAGE_KEY, String(scrollY))));
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const place = ifStorageWorks(() => sessionStorage.getItem(STORAGE_KEY));
  if (navigation?.type !== "reload" || !place) return;
  // VitePress scrolls in the first frame, so this waits for the second.
  onMounted(() => requestAnimationFrame(() => requestAnimationFrame(() => scrollTo(0, Number(place)))));
}
