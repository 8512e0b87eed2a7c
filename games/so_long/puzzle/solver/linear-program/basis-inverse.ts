import type { Budget } from '../search/budget';
import { NONE } from '../search/puzzle';

const TINY = 1e-10;
/** For an entry that is read along its array, and for one that is read across the arrays. */
const WORK = { along: 4, across: 16 };

/**
 * The inverse of a simplex basis, in full. It is mostly zeros, and each update skips them.
 * A `place` is a position in the basis, and a `row` is one of the program's constraints.
 */
export class BasisInverse {
  size = 0;
  /** For each place, the squared length of its line of the inverse: the weight for steepest-edge pricing. */
  readonly weights: Float64Array;
  /** The latest results of `solveColumn`, by place, and of `readLine`, by row. */
  readonly column: Float64Array;
  readonly line: Float64Array;
  private readonly byRow: Float64Array[] = [];
  /** For each row, the place of its slack if that is basic. Such a row has only a 1 there, and needs no arithmetic. */
  private readonly slackPlaces: Int32Array;
  private readonly touched: Int32Array;
  private readonly overlaps: Float64Array;
  private readonly budget: Budget;

  constructor(slackPlaces: Int32Array, budget: Budget) {
    const capacity = slackPlaces.length;
    this.slackPlaces = slackPlaces;
    this.budget = budget;
    this.weights = new Float64Array(capacity);
    this.column = new Float64Array(capacity);
    this.line = new Float64Array(capacity);
    this.overlaps = new Float64Array(capacity);
    this.touched = new Int32Array(capacity);
  }

  /** Adds an empty row, with its slack at the new place. */
  grow(): void {
    const entries = new Float64Array(this.weights.length);
    entries[this.size] = this.weights[this.size] = 1;
    this.size = this.byRow.push(entries);
  }

  reset(): void {
    this.byRow.forEach((entries, row) => (entries.fill(0)[row] = 1));
    this.weights.fill(1);
  }

  /** Multiplies the inverse by a vector over the rows. */
  solveColumn(vector: Float64Array): Float64Array {
    const { size, column, slackPlaces } = this;
    column.fill(0, 0, size);
    for (let row = 0; row < size; row++) {
      const factor = vector[row]!;
      if (factor === 0) continue;
      const entries = this.byRow[row]!;
      if (slackPlaces[row] !== NONE) column[slackPlaces[row]!]! += factor;
      else {
        this.budget.spend(WORK.along * size);
        for (let place = 0; place < size; place++) column[place]! += factor * entries[place]!;
      }
    }
    return column;
  }

  /** Multiplies a vector over the places by the inverse. */
  solveLine(vector: Float64Array): Float64Array {
    const { size, line, touched, slackPlaces } = this;
    const count = this.listNonzeros(vector);
    this.budget.spend(size * (2 * WORK.across + WORK.along * count));
    for (let row = 0; row < size; row++) {
      const entries = this.byRow[row]!;
      let sum = 0;
      if (slackPlaces[row] !== NONE) sum = vector[slackPlaces[row]!]!;
      else for (let index = 0; index < count; index++) sum += vector[touched[index]!]! * entries[touched[index]!]!;
      line[row] = Math.abs(sum) < TINY ? 0 : sum;
    }
    return line;
  }

  readLine(place: number): Float64Array {
    for (let row = 0; row < this.size; row++) {
      const entry = this.byRow[row]![place]!;
      this.line[row] = Math.abs(entry) < TINY ? 0 : entry;
    }
    return this.line;
  }

  /** Replaces `row`, whose slack is basic at `place`. `factors` are its factors on the other basic variables. */
  replaceRow(row: number, place: number, factors: Float64Array): void {
    const line = this.solveLine(factors);
    line[row] = -1;
    this.weights[place] = 0;
    for (let other = 0; other < this.size; other++) {
      this.byRow[other]![place] = -line[other]!;
      this.weights[place]! += line[other]! * line[other]!;
    }
  }

  /** Puts the variable of the latest `solveColumn` at `place`, and uses up that column. */
  pivot(place: number): void {
    const { size, column, touched, weights, overlaps } = this;
    const pivot = column[place]!;
    column[place] = pivot - 1;
    const count = this.listNonzeros(column);
    for (let index = 0; index < count; index++) column[index] = column[touched[index]!]!;
    overlaps.fill(0, 0, count);
    let squares = 0;
    this.budget.spend(3 * WORK.across * size);
    for (let row = 0; row < size; row++) {
      const entries = this.byRow[row]!;
      if (Math.abs(entries[place]!) < TINY) continue;
      const factor = entries[place]! / pivot;
      squares += factor * factor;
      this.budget.spend(WORK.along * count);
      // The solver spends most of its time in this loop.
      for (let index = 0; index < count; index++) {
        const other = touched[index]!;
        const before = entries[other]!;
        overlaps[index]! += factor * before;
        entries[other] = before - factor * column[index]!;
      }
    }
    for (let index = 0; index < count; index++) {
      weights[touched[index]!]! += column[index]! * (column[index]! * squares - 2 * overlaps[index]!);
    }
    weights[place] = squares;
  }

  private listNonzeros(vector: Float64Array): number {
    let count = 0;
    for (let place = 0; place < this.size; place++) if (Math.abs(vector[place]!) > TINY) this.touched[count++] = place;
    return count;
  }
}
