/** A string's length in code points, without copying it. */
export function codePoints(text: string): number {
  if (!/[\u{10000}-\u{10ffff}]/u.test(text)) return text.length;
  let count = 0;
  for (let index = 0; index < text.length; index += text.codePointAt(index)! > 0xffff ? 2 : 1) count++;
  return count;
}

/** The values that occur most often, in the order in which they first appear. */
export function commonest(values: readonly number[]): number[] {
  const counts = new Map<number, number>();
  let most = 0;
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    most = Math.max(most, count);
  }
  return [...counts.keys()].filter((value) => counts.get(value) === most);
}
