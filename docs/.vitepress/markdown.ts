// What the site adds to the Markdown.
import { posix } from "node:path";
import type { MarkdownEnv, MarkdownRenderer } from "vitepress";
import { encodeProgram, runsInPlayground } from "./playground/link.js";

const LONG_WORD = /[\w./=]{28,}/g;
/** Between words, and anywhere in a digest. */
const BREAKS = /(?<=[_./=])(?=\w)|(?<=[a-z])(?=[A-Z])|(?<=[\da-f]{16})(?=[\da-f])/g;

const pageOf = (env: unknown): string => (env as MarkdownEnv).relativePath ?? "";

function linkFrom(env: unknown, target: string): string {
  const path = posix.relative(posix.dirname(pageOf(env)), target).replace(".md", ".html");
  return path.startsWith("../") ? path : `./${path}`;
}

/** Makes a link of each piece of inline code that names an operation or something that the client exports. */
export function linkNames(markdown: MarkdownRenderer, targets: Map<string, string>): void {
  markdown.renderer.rules.code_inline = (tokens, index, _options, env) => {
    const text = tokens[index]?.content ?? "";
    // A long name may break between its words, or it would push a table off the page.
    const html = markdown.utils.escapeHtml(text).replace(LONG_WORD, (word) => word.replace(BREAKS, "<wbr>"));
    // v-pre keeps Vue from reading braces in the code as a template.
    const code = `<code v-pre>${html}</code>`;
    const target = targets.get(/^(?:\w+\.)?(\w+)(?:\(\))?$/.exec(text)?.[1] ?? "");
    const isInLink = tokens.slice(0, index).findLast(({ type }) => type.startsWith("link_"))?.type === "link_open";
    return target && !isInLink && target !== pageOf(env) ? `<a href="${linkFrom(env, target)}">${code}</a>` : code;
  };
}

/** On a phone each row is shown as a card, so each cell needs its column's heading. */
export function labelTableCells(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push("label_table_cells", ({ tokens }) => {
    let headings: string[] = [];
    let column = 0;
    for (const [index, token] of tokens.entries()) {
      if (token.type === "table_open") headings = [];
      if (token.type === "tr_open") column = 0;
      if (token.type === "th_open") headings.push(tokens[index + 1]?.content.replaceAll("`", "") ?? "");
      if (token.type === "td_open") token.attrSet("data-label", headings[column++] ?? "");
    }
  });
}

export function addPlaygroundLinks(markdown: MarkdownRenderer): void {
  const { fence } = markdown.renderer.rules;
  markdown.renderer.rules.fence = (tokens, index, options, env, renderer) => {
    const { info = "", content = "" } = tokens[index] ?? {};
    const html = fence?.(tokens, index, options, env, renderer) ?? "";
    if (!/^ts\b/.test(info) || !runsInPlayground(content)) return html;
    const link = `<a class="try-it" href="${linkFrom(env, "playground.md")}#${encodeProgram(content)}">Run in the playground</a>`;
    return html.replace(/<\/div>\s*$/, `${link}</div>`);
  };
}
