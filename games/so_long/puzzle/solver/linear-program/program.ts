import type { Budget } from '../search/budget';

const WORK_PER_TERM = 3;

/** The sum of each factor times its column's value is at most `limit`. All of these are whole numbers. */
export interface Row {
  readonly columns: readonly number[];
  readonly factors: readonly number[];
  readonly limit: number;
}

export interface Column {
  readonly cost: number;
  readonly floor: number;
  readonly ceiling: number;
}

/**
 * A linear program: the least total cost, with every variable between two finite bounds.
 * The variables are the columns, followed by one slack for each row, which makes that row an equation.
 */
export class Program {
  readonly columns: number;
  readonly rows: Row[] = [];
  readonly capacity: number;
  readonly costs: Float64Array;
  /** The bounds in the current branch. */
  readonly lower: Float64Array;
  readonly upper: Float64Array;
  /** The bounds of each column in all branches. */
  readonly floors: Float64Array;
  readonly ceilings: Float64Array;
  /** What a unit of each variable adds to the latest `bound`. */
  readonly margins: Float64Array;
  private readonly byColumn: Int8Array;
  private readonly budget: Budget;

  constructor(columns: readonly Column[], capacity: number, budget: Budget) {
    const variables = columns.length + capacity;
    this.columns = columns.length;
    this.capacity = capacity;
    this.budget = budget;
    this.costs = new Float64Array(variables);
    this.costs.set(columns.map(({ cost }) => cost));
    this.floors = Float64Array.from(columns.map(({ floor }) => floor));
    this.ceilings = Float64Array.from(columns.map(({ ceiling }) => ceiling));
    this.lower = new Float64Array(variables);
    this.lower.set(this.floors);
    this.upper = new Float64Array(variables);
    this.upper.set(this.ceilings);
    this.margins = new Float64Array(variables);
    this.byColumn = new Int8Array(columns.length * capacity);
  }

  get variables(): number {
    return this.columns + this.rows.length;
  }

  setRow(index: number, row: Row): void {
    const { byColumn, capacity } = this;
    for (const column of this.rows[index]?.columns ?? []) byColumn[column * capacity + index] = 0;
    let mostSlack = row.limit;
    for (let term = 0; term < row.columns.length; term++) {
      byColumn[row.columns[term]! * capacity + index] = row.factors[term]!;
      mostSlack -= Math.min(row.factors[term]!, 0) * this.ceilings[row.columns[term]!]!;
    }
    this.rows[index] = row;
    this.lower[this.columns + index] = 0;
    this.upper[this.columns + index] = Math.max(mostSlack, 0);
  }

  /** Writes a variable's factor in each row. */
  readColumn(variable: number, into: Float64Array): Float64Array {
    const first = variable * this.capacity;
    if (variable < this.columns) into.set(this.byColumn.subarray(first, first + this.rows.length));
    else into.fill(0)[variable - this.columns] = 1;
    return into;
  }

  addColumn(variable: number, times: number, to: Float64Array): void {
    const { byColumn, columns, rows } = this;
    const first = variable * this.capacity;
    if (variable >= columns) to[variable - columns]! += times;
    else for (let row = 0; row < rows.length; row++) to[row]! += times * byColumn[first + row]!;
  }

  /** Writes each variable's factor in a weighted sum of the rows, and returns that sum's limit. */
  combineRows(weights: Float64Array, into: Float64Array): number {
    let total = 0;
    into.fill(0, 0, this.variables);
    for (let index = 0; index < this.rows.length; index++) {
      const weight = weights[index]!;
      if (weight === 0) continue;
      const { columns, factors, limit } = this.rows[index]!;
      for (let term = 0; term < columns.length; term++) into[columns[term]!]! += weight * factors[term]!;
      this.budget.spend(WORK_PER_TERM * columns.length);
      into[this.columns + index] = weight;
      total += weight * limit;
    }
    return total;
  }

  /** A lower bound that holds for any prices of the rows, so that no error in finding them can make it false. */
  bound(prices: Float64Array): number {
    const { margins, costs, lower, upper } = this;
    let total = this.combineRows(prices, margins);
    for (let variable = this.variables - 1; variable >= 0; variable--) {
      const margin = (margins[variable] = costs[variable]! - margins[variable]!);
      total += margin * (margin > 0 ? lower[variable]! : upper[variable]!);
    }
    return total;
  }
}

export function slackOf({ columns, factors, limit }: Row, values: Float64Array): number {
  let slack = limit;
  for (let term = 0; term < columns.length; term++) slack -= factors[term]! * values[columns[term]!]!;
  return slack;
}
