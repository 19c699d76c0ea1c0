// Tab completion. Each shell's script asks the hidden subcommand __complete, so it never goes out of date.
import type { Command } from "./shell/command.js";
import { UsageError } from "./shell/errors.js";
import { flagName } from "./shell/flags.js";

const SCRIPTS: Record<string, string> = {
  bash: `_container_security() {
  local IFS=$'\\n'
  COMPREPLY=($(container-security __complete "\${COMP_WORDS[@]:1:COMP_CWORD}"))
  if [[ \${COMPREPLY[0]} == *[=:] ]]; then compopt -o nospace 2>/dev/null || true; fi
}
complete -o default -F _container_security container-security`,

  zsh: `#compdef container-security
(( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i }
_container_security() {
  local -a found=(\${(f)"$(container-security __complete "\${(@)words[2,CURRENT]}")"})
  (( $#found )) || { _files; return }
  compadd -Q -U -S '' -- \${(M)found:#*[=:]}
  compadd -Q -U -- \${found:#*[=:]}
}
compdef _container_security container-security`,
};

export function completionScript([shell = "", ...others]: string[]): string {
  if (Object.hasOwn(SCRIPTS, shell) && others.length === 0) return `${SCRIPTS[shell]}\n`;
  throw new UsageError("Name bash or zsh. To turn it on, run: source <(container-security completion bash)");
}

function candidates({ flags, operands }: Command, previous: string, typed: string): string[] {
  const [joined = "", name = previous] = /^(--[\w-]+)=/.exec(typed) ?? [];
  const flag = flags.find((each) => each.type !== "boolean" && `--${each.name}` === flagName(name));
  if (flag) return (flag.choices ?? flag.complete?.(typed.slice(joined.length)) ?? []).map((value) => joined + value);
  // With no candidates, the shell offers files.
  return operands && !typed.startsWith("-") ? [] : [...flags.map((each) => `--${each.name}`), "--help"];
}

/** The ways to finish the last of the words. */
export async function complete(
  words: string[],
  names: string[],
  load: (name: string) => Promise<Command | undefined>,
): Promise<string[]> {
  // Bash cuts `field=value` into three words, and replaces only what follows the last "=".
  const [name = "", ...before] = words.join("\0").replaceAll("\0=\0", "=").replace(/\0=$/, "=").split("\0");
  const typed = (before.pop() ?? name).replace(/^['"]/, "");
  const kept = words.slice(-2).includes("=") ? typed.lastIndexOf("=") + 1 : 0;
  const command = await load(name);
  const others = name === "completion" ? Object.keys(SCRIPTS) : name === "help" ? names : [];
  return (words.length === 1 ? names : command ? candidates(command, before.at(-1) ?? "", typed) : others)
    .filter((candidate) => candidate.toLowerCase().startsWith(typed.toLowerCase()))
    .map((candidate) => candidate.slice(kept));
}
