import { cycle, dice } from '../../source/sequence.js';

/** @typedef {readonly [x: number, y: number]} Cell */

const STEPS = /** @type {const} */ ([
  [1, 0],
  [0, -1],
  [-1, 0],
  [0, 1],
]);

/**
 * Carves a maze depth first.
 * @param {number} columns @param {number} rows @param {number} seed @param {Cell} start @param {Cell} exit
 * @returns {{ passages: [Cell, Cell][], route: Cell[] }}
 */
export function carve(columns, rows, seed, start = [0, 0], exit = start) {
  const roll = dice(seed);
  const seen = new Set([String(start)]);
  /** @type {[Cell, Cell][]} */
  const passages = [];
  const trail = [start];
  let route = [start];
  for (let cell = trail.at(-1); cell; cell = trail.at(-1)) {
    if (String(cell) === String(exit)) route = [...trail];
    const [x, y] = cell;
    const choices = STEPS.map(([dx, dy]) => /** @type {Cell} */ ([x + dx, y + dy])).filter(
      (next) => next[0] >= 0 && next[0] < columns && next[1] >= 0 && next[1] < rows && !seen.has(String(next)),
    );
    if (choices.length === 0) {
      trail.pop();
      continue;
    }
    const next = cycle(choices, roll(0, 11));
    seen.add(String(next));
    passages.push([cell, next]);
    trail.push(next);
  }
  return { passages, route };
}
