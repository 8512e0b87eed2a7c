import { nextInt, pick, type Random, seedRandom, shuffle } from '../../../core/random';
import { Lattice } from '../../shared/lattice';
import { distancesTo, downhill } from './distances';
import type { FloorPlan } from './floor-plan';

/** Sixteen cells a side, in tiles. */
export const MICROMOUSE_SIDE = 33;

const SIDE = MICROMOUSE_SIDE;
const MIDDLE = (SIDE * SIDE - 1) / 2;
const START = (SIDE - 2) * SIDE + 1;
const GOALS = [MIDDLE - SIDE - 1, MIDDLE - SIDE + 1, MIDDLE + SIDE - 1, MIDDLE + SIDE + 1];
const AROUND = [-SIDE, 1, SIDE, -1];
/** Walls opened for a choice of routes, beside the one that cuts the goal loose. */
const SHORT_CUTS = 12;

/** Rings of tiles round the middle post: 1 is the goal's room, 2 its wall, and 16 the border. */
const ringOf = (tile: number): number => Math.max(Math.abs((tile % SIDE) - 16), Math.abs(Math.floor(tile / SIDE) - 16));

class Site {
  readonly open = new Uint8Array(SIDE * SIDE);
  readonly carving: number[] = [];
  private readonly lattice = new Lattice(SIDE, SIDE);

  constructor(private readonly random: Random) {}

  /** A tree of every cell but the goal's, with the long straights that reward a fast run. */
  carveCorridors(): void {
    this.carve(START, START - SIDE, START - 2 * SIDE);
    const stack = [START - 2 * SIDE];
    while (stack.length > 0) {
      const cell = stack.at(-1)!;
      const choices = this.lattice.neighbours(cell).filter((next) => !this.open[next] && ringOf(next) > 2);
      if (choices.length === 0) {
        stack.pop();
        continue;
      }
      const ahead = 2 * cell - (stack.at(-2) ?? START);
      const next = choices.includes(ahead) && nextInt(this.random, 5) < 2 ? ahead : pick(this.random, choices);
      this.carve((cell + next) / 2, next);
      stack.push(next);
    }
  }

  /** One line of walls joins the goal's to the border. Once it is cut, a hand on the wall never gets there. */
  cutGoalLoose(): void {
    const walls = { width: SIDE, open: this.open.map((open) => 1 - open) };
    const line = downhill(distancesTo(walls, [MIDDLE]), SIDE, 0);
    this.carve(
      pick(
        this.random,
        line.filter((tile) => this.mayOpen(tile)),
      ),
    );
  }

  openShortCuts(): void {
    let left = SHORT_CUTS;
    for (const tile of shuffle(this.random, [...this.open.keys()])) {
      if (left === 0 || !this.mayOpen(tile)) continue;
      this.carve(tile);
      left--;
    }
  }

  /** The room has one door, on the side that is furthest to walk to. */
  openGoal(): void {
    const distances = distancesTo({ width: SIDE, open: this.open }, [START]);
    const doors = GOALS.flatMap((goal) => AROUND.map((step) => ({ door: goal + step, outside: goal + 2 * step })))
      .filter(({ door }) => ringOf(door) === 2)
      .sort((one, other) => distances[other.outside]! - distances[one.outside]!);
    this.carve(doors[0]!.door, ...GOALS, ...AROUND.map((step) => MIDDLE + step));
  }

  /** By the contests' rules the start has three walls, and every post but the middle one touches a wall. */
  private mayOpen(tile: number): boolean {
    const isBetweenCells = tile % 2 === 1 && ringOf(tile) > 2 && ringOf(tile) < 16;
    if (!isBetweenCells || this.open[tile] || tile === START + 1) return false;
    const along = (tile % SIDE) % 2 === 1 ? 1 : SIDE;
    return [tile - along, tile + along].every((post) => AROUND.filter((step) => !this.open[post + step]).length > 1);
  }

  private carve(...tiles: number[]): void {
    for (const tile of tiles) this.open[tile] = 1;
    this.carving.push(...tiles);
  }
}

/** A contest maze, with its start at the bottom left and its goal in the middle. */
export function generateMicromouse(key: string): FloorPlan & { readonly carving: readonly number[] } {
  const site = new Site(seedRandom(key, 'micromouse'));
  site.carveCorridors();
  site.cutGoalLoose();
  site.openShortCuts();
  site.openGoal();
  return { width: SIDE, height: SIDE, open: site.open, start: START, goals: GOALS, carving: site.carving };
}
