/** A request that the sandbox turns down. It becomes a reply in the envelope. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

export function badRequest(message: string): never {
  throw new Refusal(400, message);
}

/** Quotes the caller's text in a message, cut short if it is long. */
export const quoted = (text: string): string => JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}...` : text);
