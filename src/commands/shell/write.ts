import { ApiError, ContainerSecurityError } from "../../index.js";
import { UsageError } from "./errors.js";
import type { Shell } from "./shell.js";

export const unconfirmed = (): UsageError => new UsageError("Nothing was sent. To make this change, add --yes.");

/** Makes a write, so that whatever ends the command from now on also says what became of it. */
export async function write<Result>(shell: Shell, send: () => Promise<Result>): Promise<Result> {
  shell.caveat = "The write may have run. Check before you repeat it.";
  try {
    const result = await send();
    shell.caveat = "The write was applied.";
    return result;
  } catch (error) {
    // The client's own errors say whether the outcome is unknown.
    const isPartly = error instanceof ApiError && (error.status < 300 || error.resources.length > 0);
    if (error instanceof ContainerSecurityError || error instanceof UsageError) {
      shell.caveat = isPartly ? "Part of the write may have run." : undefined;
    }
    throw error;
  }
}
