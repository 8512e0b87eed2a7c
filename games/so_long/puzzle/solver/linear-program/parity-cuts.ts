import type { Budget } from '../search/budget';
import { type Program, type Row, slackOf } from './program';
import { NONE } from '../search/puzzle';

const TOLERANCE = 1e-6;
/** A sum whose slack is 1 or more cuts nothing off, and one near that is not worth a row. */
const MAX_SLACK = 0.9;
const MAX_FACTOR = 20;
const WORK = { knownTerm: 20, bit: 3.5, word: 3, rowInSum: 20, column: 5, summedTerm: 4 };

/** Whether a column is measured from its ceiling, because it is nearer to that than to its floor. */
function isHigh(program: Program, values: Float64Array, column: number): boolean {
  return 2 * values[column]! > program.floors[column]! + program.ceilings[column]!;
}

function forEachBit(bits: Int32Array, visit: (bit: number) => void): void {
  for (let word = 0; word < bits.length; word++) {
    for (let rest = bits[word]!; rest !== 0; rest &= rest - 1) visit(32 * word + 31 - Math.clz32(rest & -rest));
  }
}

/** Half the sum of the rows, rounded down. A column's bound is added where its factor is odd. */
function halve(program: Program, values: Float64Array, rows: readonly Row[], sums: Int32Array): Row {
  let limit = 0;
  sums.fill(0);
  for (const row of rows) {
    for (let term = 0; term < row.columns.length; term++) sums[row.columns[term]!]! += row.factors[term]!;
    limit += row.limit;
  }
  const columns: number[] = [];
  const factors: number[] = [];
  for (let column = 0; column < sums.length; column++) {
    let sum = sums[column]!;
    if (sum === 0 || program.ceilings[column] === 0) continue;
    if (sum & 1) {
      const high = isHigh(program, values, column);
      sum += high ? 1 : -1;
      limit += high ? program.ceilings[column]! : -program.floors[column]!;
    }
    if (sum >> 1 === 0) continue;
    columns.push(column);
    factors.push(sum >> 1);
  }
  return { columns, factors, limit: limit >> 1 };
}

/**
 * Zero-half cuts, which include blossoms and combs. If some rows add up to even factors and an odd limit, whole values
 * must stay 1 below that limit. Elimination modulo 2 finds such sums, getting rid of the largest slacks first.
 */
export function findParityCuts(
  program: Program,
  values: Float64Array,
  known: readonly Row[],
  most: number,
  budget: Budget,
): Row[] {
  const { columns, floors, ceilings } = program;
  const rows = known.filter((row) => slackOf(row, values) < MAX_SLACK);

  for (const row of known) budget.spend(WORK.knownTerm * row.columns.length);

  // A bit for each row, one for an odd limit, and one for each column that is off its bounds.
  const oddBit = rows.length;
  const slacks = [...rows.map((row) => slackOf(row, values)), 0];
  const bitOf = new Int32Array(columns);
  for (let column = 0; column < columns; column++) {
    const slack = Math.min(values[column]! - floors[column]!, ceilings[column]! - values[column]!);
    if (slack > TOLERANCE) bitOf[column] = slacks.push(slack) - 1;
  }
  const words = (slacks.length + 31) >> 5;
  const matrix = new Int32Array(rows.length * words);
  rows.forEach((row, index) => {
    const toggle = (bit: number) => (matrix[index * words + (bit >> 5)]! ^= 1 << bit);
    let { limit } = row;
    toggle(index);
    for (let term = 0; term < row.columns.length; term++) {
      const column = row.columns[term]!;
      if ((row.factors[term]! & 1) === 0) continue;
      if (bitOf[column]) toggle(bitOf[column]);
      limit += isHigh(program, values, column) ? ceilings[column]! : floors[column]!;
    }
    if (limit & 1) toggle(oddBit);
  });

  const spent = new Uint8Array(rows.length);
  const holders = new Int32Array(rows.length);
  const lengths = new Float64Array(rows.map((row) => row.columns.length));
  const heavyFirst = [...slacks.keys()].filter((bit) => slacks[bit]! > TOLERANCE);
  for (const bit of heavyFirst.sort((a, b) => slacks[b]! - slacks[a]!)) {
    const word = bit >> 5;
    let count = 0;
    let pivot = NONE;
    for (let index = 0; index < rows.length; index++) {
      if (!(matrix[index * words + word]! & (1 << bit))) continue;
      holders[count++] = index;
      // The shortest pivot keeps the sums, and so the cuts, short.
      if (!spent[index] && (pivot === NONE || lengths[index]! < lengths[pivot]!)) pivot = index;
    }
    budget.spend(WORK.bit * rows.length + WORK.word * count * words);
    if (pivot === NONE) continue;
    spent[pivot] = 1;
    for (let holder = 0; holder < count; holder++) {
      const index = holders[holder]!;
      if (index === pivot) continue;
      lengths[index]! += lengths[pivot]!;
      for (let at = 0; at < words; at++) matrix[index * words + at]! ^= matrix[pivot * words + at]!;
    }
  }

  const sums: { parts: Row[]; size: number }[] = [];
  for (let index = 0; index < rows.length; index++) {
    if (!(matrix[index * words + (oddBit >> 5)]! & (1 << oddBit))) continue;
    const parts: Row[] = [];
    let slack = 0;
    let terms = 0;
    forEachBit(matrix.subarray(index * words, (index + 1) * words), (bit) => {
      slack += slacks[bit]!;
      if (bit >= oddBit) return;
      parts.push(rows[bit]!);
      terms += rows[bit]!.columns.length;
    });
    budget.spend(WORK.rowInSum * parts.length);
    if (slack < MAX_SLACK) sums.push({ parts, size: terms / ((1 - slack) * (1 - slack)) });
  }

  const scratch = new Int32Array(columns);
  const cuts: Row[] = [];
  // Many sums lead to the same cut, or nearly. One that is violated by the same values as another adds little.
  const seen = new Set<number>();
  for (const { parts } of sums.sort((a, b) => a.size - b.size).slice(0, 4 * most)) {
    const cut = halve(program, values, parts, scratch);
    budget.spend(parts.reduce((work, row) => work + WORK.summedTerm * row.columns.length, WORK.column * columns));
    const print = cut.columns.reduce((hash, column) => (bitOf[column] ? (Math.imul(hash, 31) + column) | 0 : hash), 0);
    if (seen.has(print) || cut.factors.some((factor) => Math.abs(factor) > MAX_FACTOR)) continue;
    seen.add(print);
    if (cuts.push(cut) === most) break;
  }
  return cuts;
}
