// generated/schema.ts: openapi-typescript's types, which `client.raw` uses as they are.
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";
import type { Spec } from "../../src/spec/model.js";

const { factory } = ts;

const isQuery = (node: ts.Node): boolean =>
  ts.isPropertySignature(node) && ts.isIdentifier(node.name) && node.name.text === "query";

/** Under `exactOptionalPropertyTypes`, `limit?: number` would refuse a variable that may be undefined. */
function allowUndefined(node: ts.Node): ts.Node {
  if (!ts.isPropertySignature(node)) return ts.visitEachChild(node, allowUndefined, undefined);
  if (!node.questionToken || !node.type) return node;
  const type = factory.createUnionTypeNode([node.type, factory.createKeywordTypeNode(ts.SyntaxKind.UndefinedKeyword)]);
  return factory.updatePropertySignature(node, node.modifiers, node.name, node.questionToken, type);
}

const loosenQueries = (node: ts.Node): ts.Node =>
  ts.visitEachChild(node, isQuery(node) ? allowUndefined : loosenQueries, undefined);

export async function emitSchema(spec: Spec): Promise<string> {
  const nodes = await openapiTS(JSON.stringify(spec), { defaultNonNullable: false });
  return astToString(nodes.map(loosenQueries));
}
