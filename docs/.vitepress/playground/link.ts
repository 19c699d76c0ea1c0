// A link to the playground carries its program in the URL's fragment, which the browser never sends to a server.

const PREFIX = "code-";

/** It must import the sandbox, and nothing that only Node has. */
export function runsInPlayground(code: string): boolean {
  const modules = [...code.matchAll(/\bfrom "(.+)";$/gm)].map(([, name = ""]) => name);
  const isOurs = modules.every((name) => name.startsWith("container-security-client"));
  return isOurs && modules.includes("container-security-client/sandbox") && !code.includes("process.");
}

export function encodeProgram(code: string): string {
  const binary = Array.from(new TextEncoder().encode(code), (byte) => String.fromCharCode(byte)).join("");
  return PREFIX + btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Returns `undefined` if the fragment has no program, and throws if it has a damaged one. */
export function decodeProgram(fragment: string): string | undefined {
  if (!fragment.startsWith(`#${PREFIX}`)) return undefined;
  const binary = atob(
    fragment
      .slice(PREFIX.length + 1)
      .replaceAll("-", "+")
      .replaceAll("_", "/"),
  );
  return new TextDecoder().decode(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
}
