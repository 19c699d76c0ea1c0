import { withBase } from "vitepress";
import { defineComponent, h, onMounted, onUnmounted, ref } from "vue";

async function fetchRuntime(): Promise<string> {
  const response = await fetch(withBase("/playground-worker.js"));
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.text();
}

/** Every page has this much. The editor, the client and the sandbox load only when it is shown. */
export const Playground = defineComponent(() => {
  const root = ref<HTMLElement>();
  let close: (() => void) | undefined;

  async function open(): Promise<void> {
    try {
      const [{ openPlayground }, runtime] = await Promise.all([import("../playground/playground.js"), fetchRuntime()]);
      if (root.value) close = openPlayground(root.value, runtime, withBase("/playground-types.js"));
    } catch (error) {
      root.value?.replaceChildren(`The playground could not load (${String(error)}). Reload the page to try again.`);
    }
  }

  onMounted(() => void open());
  onUnmounted(() => close?.());
  return () => h("div", { ref: root, class: "playground" }, "Loading the playground…");
});
