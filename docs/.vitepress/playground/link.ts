// A link to the playground carries its program in the URL's fragment, which the browser never sends to a server.

/** The length of the encoded program follows this, so that a link which was cut short shows. */
const PREFIX = "program-";
/** A link with this prefix has no length. */
const PLAIN_PREFIX = "code-";

export type Link = { kind: "none" | "damaged" } | { kind: "whole"; program: string };

/** It must import the sandbox, and nothing that only Node has. */
export function runsInPlayground(code: string): boolean {
  const modules = [...code.matchAll(/\bfrom "(.+)";$/gm)].map(([, name = ""]) => name);
  const isOurs = modules.every((name) => name.startsWith("container-security-client"));
  return isOurs && modules.includes("container-security-client/sandbox") && !code.includes("process.");
}

export function encodeProgram(code: string): string {
  const binary = Array.from(new TextEncoder().encode(code), (byte) => String.fromCharCode(byte)).join("");
  const encoded = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${PREFIX}${encoded.length}-${encoded}`;
}

function decode(encoded: string): Link {
  try {
    const binary = atob(encoded.replaceAll("-", "+").replaceAll("_", "/"));
    return {
      kind: "whole",
      program: new TextDecoder().decode(Uint8Array.from(binary, (character) => character.charCodeAt(0))),
    };
  } catch {
    return { kind: "damaged" };
  }
}

export function readLink(fragment: string): Link {
  if (fragment.startsWith(`#${PLAIN_PREFIX}`)) return decode(fragment.slice(PLAIN_PREFIX.length + 1));
  if (!fragment.startsWith(`#${PREFIX}`)) return { kind: "none" };
  const [, length, encoded = ""] = /^(\d+)-(.*)$/.exec(fragment.slice(PREFIX.length + 1)) ?? [];
  return Number(length) === encoded.length ? decode(encoded) : { kind: "damaged" };
}
