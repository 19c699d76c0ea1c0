// Checkpoints and the keys of stored tokens hold this hash, so it must never change.

export const HASH_LENGTH = 8;

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

function toDigits(state: number): string {
  const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  const bits = mixed ^ (mixed >>> 13);
  return [26, 20, 14, 8].map((shift) => DIGITS[(bits >>> shift) & 63]).join("");
}

/** 48 bits, from two lanes. It tells rows apart and shows damage. It is no defence against forgery. */
export function hash(text: string): string {
  let first = 0x811c9dc5;
  let second = 0x2545f491;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    first = Math.imul(first ^ (first >>> 15) ^ code, 0x9e3779b1);
    second = Math.imul(second ^ (second >>> 13) ^ code, 0xc2b2ae35);
  }
  return toDigits(first) + toDigits(second);
}
