// Keeps the reader's place in the entry of the tab's history, which is where VitePress looks after Back or Forward.
import { onMounted } from "vue";

export function keepPlace(): void {
  const { scrollPosition } = (history.state ?? {}) as { scrollPosition?: number };
  // As it starts after a reload, VitePress scrolls to the top or to the heading in the first frame.
  onMounted(() =>
    requestAnimationFrame(() =>
      requestAnimationFrame(() => {
        if (scrollPosition) scrollTo(0, scrollPosition);
        addEventListener("scrollend", () => history.replaceState({ scrollPosition: scrollY }, ""));
      }),
    ),
  );
}
