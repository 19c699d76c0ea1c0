// The reference of the client's own API, made by TypeDoc from the doc comments. Each file in client-api/ is one page.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Application, type TypeDocOptions } from "typedoc";
import type { PluginOptions } from "typedoc-plugin-markdown";
import { CLIENT_PAGES } from "../../docs/.vitepress/contents.js";
import { inTemporaryDirectory, ROOT } from "../lib/run.js";

const OPTIONS: TypeDocOptions & PluginOptions = {
  entryPoints: CLIENT_PAGES.map(({ name }) => join(import.meta.dirname, `client-api/${name}.ts`)),
  tsconfig: join(ROOT, "tsconfig.json"),
  plugin: ["typedoc-plugin-markdown"],
  router: "module",
  readme: "none",
  logLevel: "Error",
  skipErrorChecking: true,
  validation: { notExported: false },
  disableSources: true,
  excludeExternals: true,
  sort: [],
  groupOrder: ["Functions", "Variables", "*"],
  hidePageHeader: true,
  hideBreadcrumbs: true,
  hidePageTitle: true,
  hideGroupHeadings: true,
  useCodeBlocks: true,
  expandObjects: true,
  expandParameters: true,
  sanitizeComments: true,
  parametersFormat: "table",
  typeDeclarationFormat: "table",
  typeDeclarationVisibility: "compact",
};

/** Leaves a heading for each export and each member, since every heading is also a search result. */
function simplify(page: string): string {
  return page
    .replace(/^#+ Extends\n\n- `Groups`\n/m, "")
    .replaceAll("`ReplyError`", "`ContainerSecurityError`")
    .replace(/^#+ (Inherited from|Overrides)\n\n(```.*?```|[^\n]+)\n/gms, "")
    .replace(/^### Constructors\n.*?(?=^### )/gms, "")
    .replace(/^(#+ (Methods|Properties)|\*\*\*)\n/gm, "")
    .replace(/^#+ (Parameters|Returns|Throws|Type Parameters|Type Declaration|Extends|Extended by)$/gm, "**$1**")
    .replace(/^#{5,} (?!listUsers).*?(?=^#{1,4} |$(?![^]))/gms, "")
    .replace(/^#{4,} /gm, "### ");
}

/** Every error has the members of ContainerSecurityError, and listing them under each would bury its own. */
function withoutInherited(page: string): string {
  const classes = page.split(/^(?=## )/m).map((section) => section.split(/^(?=### )/m));
  const headingOf = (part: string): string => part.slice(0, part.indexOf("\n"));
  const base = classes.find(([start]) => start?.startsWith("## ContainerSecurityError\n"));
  const inherited = new Set(base?.slice(1).map(headingOf));
  return classes.flatMap((parts) => parts.filter((part) => parts === base || !inherited.has(headingOf(part)))).join("");
}

/** TypeDoc loses the constraints of an inlined type, and its tables would only repeat an operator's signature. */
const withoutOperatorTables = (page: string): string =>
  page.replace(/^## FilterBuilder\n.*?(?=^## )/ms, (builder) =>
    builder.replace(/^\*\*(Type Parameters|Parameters|Returns)\*\*\n\n(.+\n)+/gm, ""),
  );

export function clientPages(): Promise<Map<string, string>> {
  return inTemporaryDirectory(async (out) => {
    const typedoc = await Application.bootstrapWithPlugins({ ...OPTIONS, out });
    const project = await typedoc.convert();
    if (!project) throw new Error("TypeDoc could not read the client's API.");
    await typedoc.generateOutputs(project);

    const pages = new Map<string, string>();
    for (const { name, title, guide } of CLIENT_PAGES) {
      const body = withoutOperatorTables(withoutInherited(simplify(await readFile(join(out, `${name}.md`), "utf8"))));
      pages.set(`client/${name}.md`, `# ${title}\n\nFor an introduction, read [the guide](../${guide}.md).\n\n${body}`);
    }
    return pages;
  });
}
