// The site's search. VitePress sends the functions under `miniSearch` to the browser as text, so each one that the
// browser calls must stand alone.
import type { DefaultTheme } from "vitepress";
import { glossaryWordsFor, operationTerms } from "./keywords.js";

interface Section {
  id: string;
  title: string;
  titles: string[];
  text: string;
}

/** Only the build calls this. */
function extractField(section: Section, field: string): unknown {
  const isWholePage = section.titles.length === 0;
  if (field === "glossary") return glossaryWordsFor(section.id, isWholePage);
  if (field === "method" || field === "path" || field === "fields")
    return isWholePage ? operationTerms(section.id, section.title)[field] : "";
  return section[field as keyof Section];
}

/** What stands on many pages in the same words, and would drown the one page that is about it. */
const BOILERPLATE = [
  /<pre.*?<\/pre>/gs,
  /<br><code[^>]*>[A-Z]+ \/.*?<\/code>/g,
  /<li><strong>(Scope|Paging|Retries|Evidence):.*?<\/li>/gs,
  /<li><strong>Limits:<\/strong> None published.*?<\/li>/gs,
  /<h2 id="(example|failures)".*?(?=<h2|$)/gs,
  /<p>(For an introduction|The commands above are for a clone|A successful call has).*?<\/p>/gs,
  /<thead>.*?<\/thead>/gs,
];

const indexOptions = { fields: ["title", "glossary", "method", "path", "fields", "text"], extractField };

export const search: DefaultTheme.Config["search"] = {
  provider: "local",
  options: {
    detailedView: true,

    _render(source, env, markdown) {
      const html = markdown.render(source, env);
      if (env.frontmatter?.search === false) return "";
      // The glossary's words lead to the pages that it links to.
      if (env.relativePath === "glossary.md") return html.replace(/<h2.*/s, "");
      const id = /^operations\/(?!index|overview)(\w+)/.exec(env.relativePath)?.[1];
      const prose = BOILERPLATE.reduce((rest, pattern) => rest.replace(pattern, ""), html);
      return id ? prose.replace(/(<h1[^>]*>[^<]*?) *</, `$1 (${id}) <`) : prose;
    },

    miniSearch: {
      options: {
        ...(indexOptions as object),
        // A name such as maxConcurrency or cve_id is found whole, and also by its parts. A path is found only whole.
        tokenize: (text) =>
          (text.match(/(?<![\w/])(\/[\w-]+){2,}|\w+/g) ?? []).flatMap((word) => {
            const parts = word.startsWith("/") ? [] : word.split(/_|(?<=[a-z])(?=[A-Z])/);
            return parts.length > 1 ? [word, ...parts] : [word];
          }),
        processTerm(term) {
          const word = term.toLowerCase();
          const fillers =
            "a an the of to for in on by from with and or how what which who do does can i my me is are that has have given some s there";
          if (word === "" || fillers.split(" ").includes(word)) return null;
          return word.replace(/(?<=..)ies$/, "y").replace(/(?<=..[^su])s$/, "");
        },
      },
      searchOptions: {
        tokenize: (text) => text.replace(/https?:\/\/[^/]+/, "").match(/(?<![\w/])(\/[\w-]+){2,}|\w+/g) ?? [],
        // A method only tells apart the operations of one path, and must not outrank the word "patch" or "post".
        boost: { path: 6, method: 0.1, title: 2, glossary: 2, fields: 2, text: 1 },
        // A long section that has the words should not lose to a short one that has fewer of them.
        bm25: { k: 1.2, b: 0.4, d: 1.5 },
        // A word that no page has must not empty the list. Sections with more of the words still come first.
        combineWith: "OR",
        prefix: (_term, index, terms) => index === terms.length - 1,
        // A rare name that merely begins with a word must not outweigh the word itself.
        weights: { prefix: 0.1, fuzzy: 0.2 },
        fuzzy: (term) => (term.length > 5 && !term.startsWith("/") ? 1 : false),
        boostDocument(id: string, term, stored) {
          const titles = [...(stored?.titles as string[]), String(stored?.title)];
          const isWholePage = titles.length === 1;
          if (term.startsWith("/")) return 10;
          // An older operation comes after its newer twin, unless it is asked for by name.
          const isNamed = id
            .toLowerCase()
            .replace(/s\.html/, ".html")
            .includes(`/${term}.html`);
          if (titles[0]?.includes("(older)") && !isNamed) return isWholePage ? 0.5 : 0.25;
          // The client's reference has a member for nearly every word, and people who want one type its whole name.
          if (id.includes("/client/"))
            return /[a-z][A-Z]/.test(titles.at(-1) ?? "") && id.endsWith(`#${term}`) ? 2 : 0.2;
          return isWholePage ? 1.3 : 1;
        },
      },
    },
  },
};
