import type { Budget } from '../search/budget';
import { nextFloat, seedRandom } from '../../../../core/random';
import { BasisInverse } from './basis-inverse';
import { type Program, type Row, slackOf } from './program';
import { NONE } from '../search/puzzle';

const FEASIBLE = 1e-7;
const HARMLESS_MARGIN = 1e-9;
const LEAST_PIVOT = 1e-6;
/** Grids are full of ties, on which the simplex method stalls. A little noise in the costs breaks them. */
const NOISE = 2e-5;
const PIVOTS_PER_REBUILD = 2000;
/** How far to follow prices that prove a program infeasible: far enough to pass any route's length. */
const RAY_LENGTH = 1e9;
/** For each variable. */
const WORK = { solve: 30, pivot: 12 };

/** The dual simplex method. Every variable has two bounds, so it can go on from any basis after any change. */
export class Simplex {
  readonly values: Float64Array;
  /** Each variable's place in the basis, or `NONE`. */
  readonly placeOf: Int32Array;
  pivots = 0;
  private readonly program: Program;
  private readonly budget: Budget;
  private readonly inverse: BasisInverse;
  private readonly basis: Int32Array;
  private readonly costs: Float64Array;
  private readonly margins: Float64Array;
  private readonly pivotRow: Float64Array;
  private readonly candidates: Int32Array;
  private readonly scratch: Float64Array;
  private rebuildAt = PIVOTS_PER_REBUILD;

  constructor(program: Program, budget: Budget) {
    const random = seedRandom('ties');
    const { capacity, costs, columns } = program;
    this.program = program;
    this.budget = budget;
    this.basis = new Int32Array(capacity);
    this.scratch = new Float64Array(capacity);
    this.costs = costs.map((cost, variable) => (variable < columns ? cost + NOISE * nextFloat(random) : 0));
    this.margins = this.costs.slice();
    this.values = new Float64Array(costs.length);
    this.pivotRow = new Float64Array(costs.length);
    this.candidates = new Int32Array(costs.length);
    this.placeOf = new Int32Array(costs.length).fill(NONE);
    this.inverse = new BasisInverse(this.placeOf.subarray(columns), budget);
  }

  /** Appends a row, or replaces one whose slack is basic. */
  setRow(index: number, row: Row): void {
    const { program, placeOf, scratch } = this;
    const slack = program.columns + index;
    if (index === program.rows.length) {
      this.inverse.grow();
      this.basis[(placeOf[slack] = index)] = slack;
    }
    program.setRow(index, row);
    this.values[slack] = slackOf(row, this.values);
    this.margins[slack] = 0;
    scratch.fill(0);
    row.columns.forEach((column, term) => {
      if (placeOf[column] !== NONE) scratch[placeOf[column]!] = row.factors[term]!;
    });
    this.inverse.replaceRow(index, placeOf[slack]!, scratch);
  }

  /** Gives a true lower bound. It is the optimum unless it is over `cutoff`, or the pivots or the budget ran out. */
  solve(cutoff: number, maxPivots = Infinity): number {
    const { program, inverse, values, basis } = this;
    const lastPivot = this.pivots + maxPivots;
    let cost = this.placeVariables();
    this.budget.spend(WORK.solve * program.variables);
    while (this.pivots < lastPivot && !this.budget.isSpent) {
      if (this.pivots >= this.rebuildAt) cost = this.rebuild();
      if (cost > cutoff + NOISE * program.columns) break;
      this.budget.spend(WORK.pivot * program.variables);
      const place = this.chooseLeaving();
      if (place === NONE) break;
      const leaving = basis[place]!;
      const target = values[leaving]! < program.lower[leaving]! ? program.lower[leaving]! : program.upper[leaving]!;
      const excess = values[leaving]! - target;
      program.combineRows(inverse.readLine(place), this.pivotRow);
      const entering = this.chooseEntering(Math.sign(excess));
      if (entering === NONE) return program.bound(inverse.line.map((price) => price * RAY_LENGTH * Math.sign(excess)));
      cost += this.exchange(place, entering, excess);
    }
    for (let row = 0; row < inverse.size; row++) this.scratch[row] = -this.margins[program.columns + row]!;
    return program.bound(this.scratch);
  }

  /** Moves each variable outside the basis to its cheaper bound, and the others to match. Gives the cost. */
  private placeVariables(): number {
    const { program, values, margins, placeOf, scratch, basis } = this;
    const { lower, upper, rows, columns, variables } = program;
    scratch.fill(0);
    for (let variable = 0; variable < variables; variable++) {
      if (placeOf[variable] !== NONE) continue;
      const margin = margins[variable]!;
      const high = Math.abs(margin) > FEASIBLE ? margin < 0 : values[variable]! >= upper[variable]!;
      const value = high ? upper[variable]! : lower[variable]!;
      if (value !== values[variable]) program.addColumn(variable, value - values[variable]!, scratch);
      values[variable] = value;
    }
    const shifts = this.inverse.solveColumn(scratch);
    for (let place = 0; place < rows.length; place++) values[basis[place]!]! -= shifts[place]!;
    let cost = 0;
    for (let column = 0; column < columns; column++) cost += this.costs[column]! * values[column]!;
    return cost;
  }

  private chooseLeaving(): number {
    const { basis, values } = this;
    const { lower, upper } = this.program;
    const { size, weights } = this.inverse;
    let best = NONE;
    let steepest = 0;
    for (let place = 0; place < size; place++) {
      const variable = basis[place]!;
      const excess = Math.max(lower[variable]! - values[variable]!, values[variable]! - upper[variable]!);
      if (excess < FEASIBLE) continue;
      const slope = (excess * excess) / Math.max(weights[place]!, LEAST_PIVOT);
      if (slope <= steepest) continue;
      steepest = slope;
      best = place;
    }
    return best;
  }

  /** Harris's ratio test: of the variables whose margins run out first, or nearly, the one with the largest pivot. */
  private chooseEntering(sign: number): number {
    const { pivotRow, margins, values, placeOf, candidates } = this;
    const { lower, upper, variables } = this.program;
    let count = 0;
    let reach = Infinity;
    for (let variable = 0; variable < variables; variable++) {
      if (pivotRow[variable] === 0 || placeOf[variable] !== NONE || lower[variable] === upper[variable]) continue;
      const way = values[variable] === lower[variable] ? 1 : -1;
      const pivot = pivotRow[variable]! * sign * way;
      if (pivot < LEAST_PIVOT) continue;
      candidates[count++] = variable;
      reach = Math.min(reach, (Math.max(margins[variable]! * way, 0) + HARMLESS_MARGIN) / pivot);
    }
    let best = NONE;
    let largest = 0;
    for (let index = 0; index < count; index++) {
      const variable = candidates[index]!;
      const pivot = pivotRow[variable]! * sign;
      if (margins[variable]! / pivot > reach || Math.abs(pivot) <= largest) continue;
      largest = Math.abs(pivot);
      best = variable;
    }
    return best;
  }

  /** Swaps `entering` into the basis, and gives the rise in cost. */
  private exchange(place: number, entering: number, excess: number): number {
    const { program, inverse, values, margins, pivotRow, basis } = this;
    const leaving = basis[place]!;
    const column = inverse.solveColumn(program.readColumn(entering, this.scratch));
    if (Math.abs(column[place]! - pivotRow[entering]!) > FEASIBLE) this.rebuildAt = 0;
    const step = excess / column[place]!;
    for (let other = 0; other < inverse.size; other++) values[basis[other]!]! -= step * column[other]!;
    values[entering]! += step;
    values[leaving] = excess < 0 ? program.lower[leaving]! : program.upper[leaving]!;

    const ratio = margins[entering]! / pivotRow[entering]!;
    for (let variable = program.variables - 1; variable >= 0; variable--) {
      margins[variable]! -= ratio * pivotRow[variable]!;
    }
    this.swap(place, entering);
    this.pivots++;
    return ratio * excess;
  }

  /** Inverts the basis afresh, to shed rounding errors. */
  private rebuild(): number {
    const { program, inverse, basis, placeOf, margins, values, scratch } = this;
    const { columns, variables, rows } = program;
    const former = placeOf.slice();
    inverse.reset();
    placeOf.fill(NONE);
    values.fill(0);
    rows.forEach(({ limit }, row) => {
      basis[(placeOf[columns + row] = row)] = columns + row;
      values[columns + row] = limit;
    });
    for (let variable = 0; variable < columns && !this.budget.isSpent; variable++) {
      if (former[variable] === NONE) continue;
      const column = inverse.solveColumn(program.readColumn(variable, scratch));
      let best = NONE;
      let largest = LEAST_PIVOT;
      for (let place = 0; place < inverse.size; place++) {
        if (Math.abs(column[place]!) <= largest || former[basis[place]!] !== NONE) continue;
        largest = Math.abs(column[place]!);
        best = place;
      }
      if (best !== NONE) this.swap(best, variable);
    }
    for (let place = 0; place < inverse.size; place++) scratch[place] = this.costs[basis[place]!]!;
    program.combineRows(inverse.solveLine(scratch), margins);
    for (let variable = 0; variable < variables; variable++) {
      margins[variable] = this.costs[variable]! - margins[variable]!;
    }
    this.rebuildAt = this.pivots + PIVOTS_PER_REBUILD;
    return this.placeVariables();
  }

  private swap(place: number, entering: number): void {
    this.inverse.pivot(place);
    this.placeOf[this.basis[place]!] = NONE;
    this.basis[(this.placeOf[entering] = place)] = entering;
  }
}
