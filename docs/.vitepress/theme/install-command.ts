import { withBase } from "vitepress";
import { defineComponent, h, onMounted, ref } from "vue";

/**
 * The commands that download the site's copy of the package and install that file, so that package.json does not point
 * at the site. Only the browser knows where the site is served.
 */
export const InstallCommand = defineComponent(
  ({ file, commands }: { file: string; commands: string[] }) => {
    const address = ref(`./${file}`);
    onMounted(() => (address.value = new URL(withBase(`/${file}`), location.href).href));
    // This is the markup of VitePress's own code blocks, so that its copy button works.
    return () => [
      h("div", { class: "language-sh install" }, [
        h("button", { class: "copy", title: "Copy Code" }),
        h("span", { class: "lang" }, "sh"),
        h("pre", { tabindex: 0 }, h("code", [`curl -fLO "${address.value}"`, ...commands].join("\n"))),
      ]),
      h("p", ["Without curl, ", h("a", { href: address.value, download: "" }, "download the tarball"), " first."]),
    ];
  },
  { props: ["file", "commands"] },
);
