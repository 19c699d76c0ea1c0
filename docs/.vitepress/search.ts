// The site's search. VitePress sends the functions under `miniSearch` to the browser as text, so each must stand alone.
import type { DefaultTheme } from "vitepress";

export const search: DefaultTheme.Config["search"] = {
  provider: "local",
  options: {
    detailedView: true,

    _render(source, env, markdown) {
      const html = markdown.render(source, env);
      if (env.frontmatter?.search === false) return "";
      const id = /^operations\/(?!index)(\w+)/.exec(env.relativePath)?.[1];
      // Samples repeat the same few names on every page, and would drown the prose.
      const prose = html.replace(/<pre.*?<\/pre>/gs, "");
      return id ? prose.replace(/(<h1[^>]*>[^<]*?) *</, `$1 (${id}) <`) : prose;
    },

    miniSearch: {
      options: {
        // A name such as maxConcurrency or cve_id is found whole, and also by its parts.
        tokenize: (text) =>
          (text.match(/\w+/g) ?? []).flatMap((word) => {
            const parts = word.split(/_|(?<=[a-z])(?=[A-Z])/);
            return parts.length > 1 ? [word, ...parts] : [word];
          }),
        processTerm(term) {
          const word = term.toLowerCase();
          if (/^(a|an|the|of|to|for|how|do|i|my|is|with|)$/.test(word)) return null;
          return word.replace(/(?<=..)ies$/, "y").replace(/(?<=..[^su])s$/, "");
        },
      },
      searchOptions: {
        tokenize: (text) => text.match(/\w+/g) ?? [],
        fields: ["title", "text"],
        boost: { title: 6, text: 1 },
        combineWith: "AND",
        fuzzy: (term) => (term.length > 5 ? 1 : false),
        boostDocument(id: string, _term, stored) {
          const isWholePage = (stored?.titles as string[]).length === 0;
          const isOlder = String(stored?.title).includes("(older)");
          if (id.includes("/operations/#") || id.includes("filter-fields.html")) return 0.5;
          return isWholePage && !isOlder ? 2 : 1;
        },
      },
    },
  },
};
