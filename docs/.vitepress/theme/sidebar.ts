import { useRoute } from "vitepress";
import { onMounted, watch } from "vue";

/** The current item's group opens a moment after the page changes. */
const SETTLE_MS = 100;

function showCurrentItem(): void {
  const sidebar = document.querySelector(".VPSidebar");
  const item = sidebar?.querySelector(".is-active");
  if (!sidebar || !item) return;
  // scrollIntoView would move the page too.
  const { top } = item.getBoundingClientRect();
  if (top < innerHeight * 0.15 || top > innerHeight * 0.9) sidebar.scrollTop += top - innerHeight / 2;
}

export function keepSidebarItemInView(): void {
  const route = useRoute();
  onMounted(() =>
    watch(
      () => route.path,
      () => setTimeout(showCurrentItem, SETTLE_MS),
      { immediate: true },
    ),
  );
}
