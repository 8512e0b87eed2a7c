import { type Program, type Row, slackOf } from './program';

const TOLERANCE = 1e-6;
/** A sum whose slack is 1 or more cuts nothing off, and one near that is not worth a row. */
const MAX_SLACK = 0.9;
const MAX_FACTOR = 20;

/** Whether a column is measured from its ceiling, because it is nearer to that than to 0. */
function isHigh(program: Program, values: Float64Array, column: number): boolean {
  return 2 * values[column]! > program.ceilings[column]!;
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
    if (sum & 1 && isHigh(program, values, column)) {
      sum++;
      limit += program.ceilings[column]!;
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
export function findParityCuts(program: Program, values: Float64Array, known: readonly Row[], most: number): Row[] {
  const { columns, ceilings } = program;
  const rows = known.filter((row) => slackOf(row, values) < MAX_SLACK);

  // A bit for each row, one for an odd limit, and one for each column that is off its bounds.
  const oddBit = rows.length;
  const slacks = [...rows.map((row) => slackOf(row, values)), 0];
  const bitOf = new Int32Array(columns);
  for (let column = 0; column < columns; column++) {
    const slack = Math.min(values[column]!, ceilings[column]! - values[column]!);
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
      if (isHigh(program, values, column)) limit += ceilings[column]!;
    }
    if (limit & 1) toggle(oddBit);
  });

  const spent = new Uint8Array(rows.length);
  const heavyFirst = [...slacks.keys()].filter((bit) => slacks[bit]! > TOLERANCE);
  for (const bit of heavyFirst.sort((a, b) => slacks[b]! - slacks[a]!)) {
    const word = bit >> 5;
    let pivot = 0;
    while (pivot < rows.length && (spent[pivot] || !(matrix[pivot * words + word]! & (1 << bit)))) pivot++;
    if (pivot === rows.length) continue;
    spent[pivot] = 1;
    for (let index = 0; index < rows.length; index++) {
      if (index === pivot || !(matrix[index * words + word]! & (1 << bit))) continue;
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
    if (slack < MAX_SLACK) sums.push({ parts, size: terms / (1 - slack) ** 2 });
  }

  const scratch = new Int32Array(columns);
  return sums
    .sort((a, b) => a.size - b.size)
    .slice(0, most)
    .map(({ parts }) => halve(program, values, parts, scratch))
    .filter((cut) => cut.factors.every((factor) => Math.abs(factor) <= MAX_FACTOR));
}
