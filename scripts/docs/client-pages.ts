// The reference of the client's own API, made by TypeDoc from the doc comments. Each file in client-api/ is one page.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import {
  Application,
  Converter,
  type ProjectReflection,
  ReflectionKind,
  type SomeType,
  type TypeDocOptions,
  UnknownType,
} from "typedoc";
import type { PluginOptions } from "typedoc-plugin-markdown";
import { CLIENT_PAGES, slugify } from "../../docs/.vitepress/contents.js";
import { spec } from "../../src/spec/published.js";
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
    .replace(/^(#+ (Methods|Properties|Accessors|(Call|Get) Signature)|\*\*\*)\n/gm, "")
    .replace(
      /^#+ (Parameters|Returns|Throws|Example|Type Parameters|Type Declaration|Extends|Extended by)$/gm,
      "**$1**",
    )
    .replace(/^#{5,} (?!listUsers).*?(?=^#{1,4} |$(?![^]))/gms, "")
    .replace(/^\*\*Type Declaration\*\*\n+(?=#)/gm, "")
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

/** A group's type is generated, and has no section here. Its methods are the operations, which have pages. */
function withOperationLinks(page: string): string {
  return page.replace(/^readonly \w+: (\w+)Methods\b.*?^```\n\n.+?(?=\n\n)/gms, (member, type: string) => {
    const title = spec.tags.find(({ name }) => name === type.toLowerCase())?.["x-displayName"];
    if (!title) throw new Error(`The spec has no group for ${type}Methods.`);
    return `${member} Its methods are listed under [${title}](../operations/index.md#${slugify(title)}).`;
  });
}

/** TypeDoc would spell out every field of a record that a function takes or returns, with the generator's own tags. */
function nameRecords({ converter }: Application): void {
  function name(holder: { type?: SomeType }, text = ""): void {
    const written = text.replace(/components\["schemas"\]\["(\w+)"\]/, "$1");
    const isRecord = written.match(/\w+/g)?.some((word) => word in spec.components.schemas);
    if (isRecord && holder.type?.toString().includes("{")) holder.type = new UnknownType(written);
  }
  converter.on(Converter.EVENT_CREATE_SIGNATURE, (_context, signature, declaration) => {
    name(signature, declaration?.type?.getText());
    for (const [index, parameter] of (signature.parameters ?? []).entries()) {
      const written = declaration?.parameters[index];
      if (written && "type" in written) name(parameter, written.type?.getText());
    }
  });
}

/** A job's record can extend another, whose fields are listed where "Extends" points. */
function dropInheritedFields(project: ProjectReflection): void {
  for (const field of project.getReflectionsByKind(ReflectionKind.Property)) {
    const extendsARecord = ["AcceptedFinding", "JudgedImage", "FindingChange"].includes(field.parent?.name ?? "");
    if (extendsARecord && field.flags.isInherited) project.removeReflection(field);
  }
}

export function clientPages(): Promise<Map<string, string>> {
  return inTemporaryDirectory(async (out) => {
    const typedoc = await Application.bootstrapWithPlugins({ ...OPTIONS, out });
    nameRecords(typedoc);
    typedoc.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => dropInheritedFields(project));
    const project = await typedoc.convert();
    if (!project) throw new Error("TypeDoc could not read the client's API.");
    await typedoc.generateOutputs(project);

    const pages = new Map<string, string>();
    for (const { name, title, guide } of CLIENT_PAGES) {
      const page = simplify(await readFile(join(out, `${name}.md`), "utf8"));
      const body = withOperationLinks(withoutOperatorTables(withoutInherited(page)));
      pages.set(`client/${name}.md`, `# ${title}\n\nFor an introduction, read [the guide](../${guide}.md).\n\n${body}`);
    }
    return pages;
  });
}
