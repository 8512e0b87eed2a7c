import type { Bounds } from '../search/bounds';
import { findGroups } from './groups';
import { emptyProgram, groupRow, type Network, visitRow } from './network';
import { findParityCuts } from './parity-cuts';
import { type Program, type Row, slackOf } from './program';
import { NONE } from '../search/puzzle';
import { Simplex } from './simplex';

const CUTS_PER_ROUND = 30;
/** A row that was slack for this many rounds makes way for a new one. */
const IDLE_ROUNDS = 3;
const WORK = { groupRow: 900, stopInGroup: 120 };

/** A network's program with fractions allowed, and the cuts that bring it closer to real routes. */
export class Relaxation {
  readonly program: Program;
  readonly simplex: Simplex;
  /** Counts the branches that bound each variable. The row of such a slack has to stay. */
  readonly pins: Int32Array;
  private readonly network: Network;
  private readonly bounds: Bounds;
  private readonly idle: Int32Array;

  constructor(network: Network, bounds: Bounds) {
    this.network = network;
    this.bounds = bounds;
    this.program = emptyProgram(network, bounds.budget);
    this.simplex = new Simplex(this.program, bounds.budget);
    this.pins = new Int32Array(this.program.costs.length);
    this.idle = new Int32Array(this.program.capacity);
    for (let stop = 0; stop < network.linksAt.length; stop++) {
      this.simplex.setRow(stop, visitRow(network, stop));
      this.program.upper[this.program.columns + stop] = 0;
      this.pins[this.program.columns + stop] = 1;
    }
  }

  solve(): number {
    const { program, simplex, idle } = this;
    const bound = simplex.solve(this.bounds.cutoff);
    for (let row = 0; row < program.rows.length; row++) {
      idle[row] = simplex.placeOf[program.columns + row] === NONE ? 0 : idle[row]! + 1;
    }
    return bound;
  }

  /** Rows that every route obeys and the current values do not. The list is empty only if the values are connected. */
  findCuts({ parity }: { parity: boolean }): { cuts: Row[]; connected: boolean } {
    const { network, program } = this;
    const { values } = this.simplex;
    const { budget } = this.bounds;
    const { loose, tight } = findGroups(network, values, budget);
    const rowOf = (group: number[]): Row => {
      budget.spend(WORK.groupRow + WORK.stopInGroup * group.length);
      return groupRow(network, program, group);
    };
    if (loose.length > 0) return { cuts: loose.map(rowOf), connected: false };
    if (!parity) return { cuts: [], connected: true };
    const pairs = network.links.filter((_, link) => values[link]! > 0.3).map(({ a, b }) => [a, b]);
    const teeth = [...pairs, ...tight.filter((group) => group.length > 2)].map(rowOf);
    const visits = program.rows.slice(0, network.linksAt.length);
    const known = [...visits, ...teeth, ...program.rows.slice(visits.length)];
    const cuts = findParityCuts(program, values, known, CUTS_PER_ROUND, budget);
    return { cuts: cuts.filter((cut) => slackOf(cut, values) < -0.01), connected: true };
  }

  /** Whether there was room for any of them. */
  add(cuts: readonly Row[]): boolean {
    const { program, simplex, idle, pins } = this;
    let added = false;
    for (const cut of cuts) {
      let index = program.rows.length;
      let longest = index < program.capacity ? IDLE_ROUNDS - 1 : 0;
      for (let row = 0; row < program.rows.length; row++) {
        const slack = program.columns + row;
        if (idle[row]! <= longest || pins[slack] || simplex.placeOf[slack] === NONE) continue;
        index = row;
        longest = idle[row]!;
      }
      if (index === program.capacity || this.bounds.budget.isSpent) break;
      simplex.setRow(index, cut);
      idle[index] = 0;
      added = true;
    }
    return added;
  }
}
