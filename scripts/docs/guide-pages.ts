// The manual's Markdown pages, as the site shows them.
import { readFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { GUIDES } from "../../docs/.vitepress/contents.js";
import { ROOT } from "../lib/run.js";

const read = (path: string): string => readFileSync(join(ROOT, "docs", path), "utf8");

/** In the repository a recipe links to its code. The site shows the code in the link's place. */
function withSources(page: string): string {
  // The code is wide, so it gets the room of the page's outline.
  const settings = page.startsWith("recipes/") ? "---\naside: false\n---\n\n" : "";
  return (
    settings +
    read(page).replace(/^Source: \[.+\]\((.+)\)$/gm, (_line, path: string) => {
      const fence = `\`\`\`${extname(path).slice(1)} [${path.replace("../examples/", "")}]`;
      return `::: code-group\n${fence}\n${read(join(dirname(page), path))}\`\`\`\n:::`;
    })
  );
}

/** In the repository a guide links to the spec's files. The site has a page for one, and offers the others. */
const withSiteLinks = (text: string): string =>
  text
    .replaceAll("../CHANGELOG.md", "changelog.md")
    .replaceAll("../openapi/description.md", "operations/overview.md")
    .replace(/\[([^\]]+)\]\(\.\.\/generated\/([\w.-]+)\)/g, '<a href="./$2" download>$1</a>');

export const withInstallCommand = (text: string): string =>
  text.replace(/^```sh\nnpm install \.\/([\w.-]+\.tgz)\n```$/m, '<InstallCommand file="$1" />');

export function guidePages(): Map<string, string> {
  const guides = Object.values(GUIDES)
    .flat()
    .map((name) => [`${name}.md`, withSiteLinks(withSources(`${name}.md`))] as const);
  const siteOnly = ["index.md", "playground.md"].map((name) => [name, read(`.vitepress/pages/${name}`)] as const);
  const changelog = ["changelog.md", read("../CHANGELOG.md").replaceAll("](docs/", "](")] as const;
  return new Map([...guides, ...siteOnly, changelog]);
}
