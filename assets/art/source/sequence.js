/** @typedef {(low: number, high: number) => number} Dice Rolls a whole number, both ends included. */

/**
 * Seeded dice (a linear congruential generator), so that every build draws the same pixels.
 * @param {number} seed
 * @returns {Dice}
 */
export function dice(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + Math.floor((state / 2 ** 32) * (high - low + 1));
  };
}

/** @param {number} count */
export function range(count) {
  return Array.from({ length: count }, (_, index) => index);
}

/**
 * The item at `index` of a list that repeats for ever.
 * @template T
 * @param {readonly T[]} items
 * @param {number} index
 */
export function cycle(items, index) {
  const item = items[index % items.length];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}`);
  return item;
}
