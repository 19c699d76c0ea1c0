/** Whether one character was added, left out, changed, or swapped with its neighbour. */
export function isOneTypoApart(a: string, b: string): boolean {
  if (a === b) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const restsAgree = (skipA: number, skipB: number): boolean => a.slice(same + skipA) === b.slice(same + skipB);
  const isSwap = a[same] === b[same + 1] && a[same + 1] === b[same] && restsAgree(2, 2);
  return isSwap || restsAgree(1, 0) || restsAgree(0, 1) || restsAgree(1, 1);
}
