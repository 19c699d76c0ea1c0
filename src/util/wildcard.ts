/** Compiles a pattern in which `*` is any text. It never backtracks: each piece takes its earliest place. */
export function wildcard(pattern: string): (text: string) => boolean {
  const [head = "", ...middle] = pattern.split("*");
  const tail = middle.pop();
  if (tail === undefined) return (text) => text === head;

  const pieces = middle.filter(Boolean);
  return (text) => {
    if (!text.startsWith(head) || !text.endsWith(tail)) return false;
    let position = head.length;
    for (const piece of pieces) {
      const found = text.indexOf(piece, position);
      if (found < 0) return false;
      position = found + piece.length;
    }
    return position <= text.length - tail.length;
  };
}

export function wildcardInAnyCase(pattern: string): (text: string) => boolean {
  const fits = wildcard(pattern.toLowerCase());
  return (text) => fits(text.toLowerCase());
}
