// VitePress fixes a site's path when it builds. The site is built under a placeholder, which this replaces with a path
// that is worked out in the browser, so that the same files work wherever they are hosted.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import ts from "typescript";
import { BASE_PLACEHOLDER } from "../../docs/.vitepress/contents.js";

function relocateScript(code: string): string {
  const source = ts.createSourceFile("chunk.js", code, ts.ScriptTarget.Latest);
  let result = "";
  let position = 0;
  function visit(node: ts.Node): void {
    if (!ts.isStringLiteralLike(node) && !ts.isTemplateExpression(node)) return ts.forEachChild(node, visit);
    const text = node.getText(source);
    if (!text.includes(BASE_PLACEHOLDER)) return;
    result += `${code.slice(position, node.getStart(source))}${text}.replaceAll("${BASE_PLACEHOLDER}",siteRoot)`;
    position = node.end;
  }
  visit(source);
  return result + code.slice(position);
}

/** Some hosts serve a page with a last slash too many, or a folder with none. Relative paths would break there. */
const MEND_ADDRESS = {
  page: String.raw`location.pathname.replace(/(\.html)?\/+$/,".html")`,
  folder: String.raw`location.pathname.replace(/(\/index(\.html)?)?\/*$/,(end)=>end.endsWith(".html")?end:"/")`,
};

function relocatePage(html: string, toRoot: string, isFolder: boolean): string {
  const script = [
    `var pagePath=${isFolder ? MEND_ADDRESS.folder : MEND_ADDRESS.page}`,
    "if(pagePath!==location.pathname)location.replace(location.origin+pagePath+location.search+location.hash)",
    `var siteRoot=new URL("${toRoot}",location).pathname`,
  ].join(";");
  return html
    .replaceAll(BASE_PLACEHOLDER, toRoot)
    .replace(/<meta charset[^>]*>/, (tag) => `${tag}<script>${script}</script>`);
}

export async function relocate(site: string): Promise<void> {
  for (const name of await readdir(site, { recursive: true })) {
    if (!/\.(html|js)$/.test(name)) continue;
    const path = join(site, name);
    const text = await readFile(path, "utf8");
    if (!text.includes(BASE_PLACEHOLDER)) continue;
    const toRoot = `${relative(dirname(path), site).replaceAll("\\", "/") || "."}/`;
    await writeFile(
      path,
      name.endsWith(".js") ? relocateScript(text) : relocatePage(text, toRoot, basename(name) === "index.html"),
    );
  }
}
