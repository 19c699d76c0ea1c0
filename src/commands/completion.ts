// Tab completion. Each shell's script asks the hidden subcommand __complete, so it never goes out of date.
import { UsageError } from "./shell/errors.js";
import { flagName, flagsOf, GATE_FLAGS } from "./shell/flags.js";
import { COMMAND_NAMES, fieldsOfRecord, type Operation, operationNamed } from "./catalogue.js";

const SCRIPTS: Record<string, string> = {
  bash: `_container_security() {
  local IFS=$'\\n'
  COMPREPLY=($(container-security __complete "\${COMP_WORDS[@]:1:COMP_CWORD}"))
  if [[ \${COMPREPLY[0]} == *[=:] ]]; then compopt -o nospace 2>/dev/null || true; fi
}
complete -F _container_security container-security`,

  zsh: `#compdef container-security
_container_security() {
  local -a found=(\${(f)"$(container-security __complete "\${(@)words[2,CURRENT]}")"})
  compadd -U -S '' -- \${(M)found:#*[=:]}
  compadd -U -- \${found:#*[=:]}
}
compdef _container_security container-security`,
};

export function completionScript([shell = "", ...others]: string[]): string {
  const script = Object.hasOwn(SCRIPTS, shell) && others.length === 0 ? SCRIPTS[shell] : undefined;
  if (script) return script;
  throw new UsageError("Name bash or zsh. To turn it on, run: source <(container-security completion bash)");
}

/** What can follow a flag that names fields. `typed` is the part of its value so far. */
function valuesOf(flag: string, typed: string, operation: Operation): string[] {
  const fields = Object.entries(operation.filterFields ?? {});
  if (flag === "filter") return fields.map(([name]) => `${name}:`);
  if (flag === "fields") return fieldsOfRecord(operation).map((name) => typed.replace(/[^,]*$/, "") + name);
  if (flag !== "where") return [];
  if (!typed.includes("=")) return fields.map(([name]) => `${name}=`);
  return fields.flatMap(([name, { type, enum: allowed, suggestions }]) =>
    (allowed ?? suggestions ?? (type === "boolean" ? [true, false] : [])).map((value) => `${name}=${value}`),
  );
}

function candidates([name = "", ...before]: string[], typed: string): string[] {
  if (name === "completion") return Object.keys(SCRIPTS);
  const operation = operationNamed(name);
  const flags = operation ? flagsOf(operation) : name === "gate" ? GATE_FLAGS : [];
  const flag = flags.find((each) => each.type !== "boolean" && `--${each.name}` === flagName(before.at(-1) ?? ""));
  if (!flag) return [...flags.map((each) => `--${each.name}`), "--help"];
  return flag.choices ? [...flag.choices] : operation ? valuesOf(flag.name, typed, operation) : [];
}

/** The ways to finish the last of the words. */
export function complete(words: string[]): string[] {
  // Bash cuts `field=value` into three words, and replaces only what follows the "=".
  const equals = words.slice(-2).indexOf("=");
  const typedWords = equals < 0 ? 1 : 3 - equals;
  const typed = words.slice(-typedWords).join("").replace(/^['"]/, "");
  const before = words.slice(0, -typedWords);
  return (before.length === 0 ? COMMAND_NAMES : candidates(before, typed))
    .filter((candidate) => candidate.toLowerCase().startsWith(typed.toLowerCase()))
    .map((candidate) => (equals < 0 ? candidate : candidate.slice(candidate.indexOf("=") + 1)));
}
