// The manual's Markdown pages, joined into one text for the site.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../lib/run.js";

const read = (path: string): string => readFileSync(join(ROOT, path), "utf8").replace(/^<!--.*-->\n+/, "");
const slug = (heading: string): string => heading.toLowerCase().replace(/[^a-z0-9]+/g, "-");
const titleOf = (page: string): string => /^# (.+)/.exec(read(`docs/${page}`))?.[1] ?? page;

/** The pages that the README's table lists, in its order. */
export const listGuides = (): string[] =>
  [...read("README.md").matchAll(/^\| \[.+?\]\(docs\/(.+?\.md)\)/gm)].map((match) => match[1] ?? "");

function forSite(page: string): string {
  return (
    read(`docs/${page}`)
      // The site has no files beside it, so an example's link becomes its code.
      .replace(
        /^Source: \[.+\]\((examples\/.+)\)$/gm,
        (_, path: string) => `\`\`\`typescript\n${read(`docs/${path}`)}\`\`\``,
      )
      .replace(
        /\]\(([\w-]+\.md)?(?:#([\w-]+))?\)/g,
        (_, target: string = page, anchor?: string) =>
          `](#/section/${slug(titleOf(target))}${anchor ? `/${anchor}` : ""})`,
      )
      .replace(/^```ts$/gm, "```typescript")
      .replace(/^```sh$/gm, "```bash")
  );
}

export const joinGuides = (): string => listGuides().map(forSite).join("\n");
