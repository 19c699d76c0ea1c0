// The manual's Markdown pages, as the site shows them.
import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { GUIDES } from "../../docs/.vitepress/contents.js";
import { ROOT } from "../lib/run.js";

const read = (path: string): string => readFileSync(join(ROOT, "docs", path), "utf8");

/** In the repository a guide links to its program. The site shows the code in the link's place. */
const withSources = (text: string): string =>
  text.replace(/^Source: \[(.+)\]\((.+)\)$/gm, (_line, name: string, path: string) => {
    return `::: code-group\n\`\`\`${extname(path).slice(1)} [${name}]\n${read(path)}\`\`\`\n:::`;
  });

/** In the repository a guide links to the spec's files. The site has a page for one, and offers the others. */
const withSiteLinks = (text: string): string =>
  text
    .replaceAll("../CHANGELOG.md", "changelog.md")
    .replaceAll("../openapi/description.md", "operations/overview.md")
    .replace(/\[([^\]]+)\]\(\.\.\/generated\/([\w.-]+)\)/g, '<a href="./$2" download>$1</a>');

export const withInstallCommand = (text: string): string =>
  text.replace(/^```sh\n((?:npm install .*\.\/([\w.-]+\.tgz)\n)+)```$/m, (_block, lines: string, file: string) => {
    return `<InstallCommand file="${file}" :commands='${JSON.stringify(lines.trim().split("\n"))}' />`;
  });

export function guidePages(): Map<string, string> {
  const guides = Object.values(GUIDES)
    .flat()
    .map((name) => [`${name}.md`, withSiteLinks(withSources(read(`${name}.md`)))] as const);
  const siteOnly = ["index.md", "playground.md"].map((name) => [name, read(`.vitepress/pages/${name}`)] as const);
  const changelog = ["changelog.md", read("../CHANGELOG.md").replaceAll("](docs/", "](")] as const;
  return new Map([...guides, ...siteOnly, changelog]);
}
