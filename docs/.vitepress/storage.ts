/** A browser can have storage turned off, and then any use of it throws. The site works on without it. */
export function ifStorageWorks<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
