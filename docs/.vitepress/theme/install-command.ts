import { withBase } from "vitepress";
import { defineComponent, h, onMounted, ref } from "vue";

/** The command that installs the site's own copy of the package. Only the browser knows where the site is served. */
export const InstallCommand = defineComponent(
  ({ file }: { file: string }) => {
    const address = ref(`./${file}`);
    onMounted(() => (address.value = new URL(withBase(`/${file}`), location.href).href));
    // This is the markup of VitePress's own code blocks, so that its copy button works.
    return () => [
      h("div", { class: "language-sh install" }, [
        h("button", { class: "copy", title: "Copy Code" }),
        h("span", { class: "lang" }, "sh"),
        h("pre", { tabindex: 0 }, h("code", `npm install "${address.value}"`)),
      ]),
      h("p", [
        "If npm cannot reach this site, ",
        h("a", { href: address.value, download: "" }, "download the tarball"),
        " and install that file.",
      ]),
    ];
  },
  { props: ["file"] },
);
