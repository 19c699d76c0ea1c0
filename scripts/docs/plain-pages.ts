// Each page as plain Markdown, and llms.txt, which lists them for a language model.
import { CLIENT_PAGES, GUIDES } from "../../docs/.vitepress/contents.js";
import manifest from "../../package.json" with { type: "json" };

/** Without what only VitePress understands. */
function plain(page: string): string {
  const text = page
    .replace(/^---\n.*?^---\n+/ms, "")
    .replace(/^::: details (.+)$/gm, "$1:\n")
    .replace(/^:::.*\n/gm, "")
    .replace(/^(```\w+) \[(.+)\]$/gm, "\n**$2**\n\n$1")
    .replace(/\n{3,}(?=\*\*|## )/g, "\n\n");
  return text.startsWith("# ") ? text : `# ${manifest.name}\n\n${text}`;
}

function indexOf(pages: Map<string, string>): string {
  const { Background: background, ...tasks } = GUIDES;
  const sections = {
    ...Object.fromEntries(Object.entries(tasks).map(([title, names]) => [title, names.map((name) => `${name}.md`)])),
    Operations: [...pages.keys()].filter((name) => name.startsWith("operations/")),
    "Client reference": CLIENT_PAGES.map(({ name }) => `client/${name}.md`),
    Optional: [...background, "changelog"].map((name) => `${name}.md`),
  };
  const linkTo = (name: string): string => `- [${/^# (.+)/.exec(pages.get(name) ?? "")?.[1]}](${name})`;
  return [
    `# ${manifest.name}`,
    `> ${manifest.description}`,
    "It is unofficial, and has never been run against the live service. The spec is [openapi.json](openapi.json).",
    ...Object.entries(sections).map(([title, names]) => `## ${title}\n\n${names.map(linkTo).join("\n")}`),
  ].join("\n\n");
}

export function plainPages(pages: Map<string, string>): Map<string, string> {
  // The playground is a program, and has no text to read.
  const texts = new Map([...pages].flatMap(([name, page]) => (name === "playground.md" ? [] : [[name, plain(page)]])));
  return new Map([...texts, ["llms.txt", `${indexOf(texts)}\n`]]);
}
