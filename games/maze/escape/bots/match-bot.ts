import { directionInput, DIRECTIONS, neighbour } from '../../../core/direction';
import type { InputSource } from '../../../core/input';
import type { Strength } from '../../../core/match';
import { nextInt, type Random, seedRandom } from '../../../core/random';
import { SEEN, STOOD_ON } from '../rules/marks';
import { canGo } from '../rules/maze';
import { canStep, WALK_TICKS } from '../rules/movement';
import type { MazeLevel, MazeState } from '../rules/state';
import { distancesTo, downhill } from '../rules/distances';
import { goalsOf } from '../rules/floor-plan';

interface Skill {
  /** How many tiles round itself it takes in, where there is no fog. */
  readonly sight: number;
  /** In ticks: the first look at the maze, a step, and the most that it lingers at a new junction. */
  readonly look: number;
  readonly step: number;
  readonly junction: number;
}

const SKILLS: Readonly<Record<Strength, Skill>> = {
  weak: { sight: 2, look: 240, step: 24, junction: 130 },
  average: { sight: 5, look: 180, step: 16, junction: 80 },
  strong: { sight: 10, look: 120, step: WALK_TICKS, junction: 40 },
};

/** Heads for the exit by the shortest way that could still be open. In fog it knows only what the screen has shown, the exit included. */
export class EscapeBot implements InputSource<MazeLevel, MazeState> {
  private readonly skill: Skill;
  private readonly random: Random;
  private readonly known: Uint8Array;
  /** An unknown tile counts as open, if it could be a passage. */
  private readonly hoped: Uint8Array;
  /** The tiles to come, the next one last. */
  private plan: number[] = [];
  private due: number;

  constructor(
    private readonly level: MazeLevel,
    strength: Strength,
    key: string,
  ) {
    const { width, height } = level;
    this.skill = SKILLS[strength];
    this.random = seedRandom(key, `match bot ${strength}`);
    this.due = this.skill.look;
    this.known = new Uint8Array(width * height);
    this.hoped = this.known.map((_, tile) => {
      const [x, y] = [tile % width, Math.floor(tile / width)];
      return Number(x > 0 && y > 0 && x < width - 1 && (x % 2 === 1 || (y % 2 === 1 && y < height - 1)));
    });
  }

  next(level: MazeLevel, state: MazeState, tick: number): number {
    if (tick < this.due || !canStep(state)) return 0;
    this.lookAround(state);
    if (this.plan.length === 0 || this.plan.some((tile) => !this.hoped[tile])) this.plan = this.wayFrom(state.tile);
    const next = this.plan.pop();
    const way = DIRECTIONS.find((direction) => neighbour(state.tile, direction, level.width) === next);
    if (next === undefined || way === undefined) return 0;
    const isNewJunction =
      !(state.marks[next]! & STOOD_ON) && DIRECTIONS.filter((onward) => canGo(level, next, onward)).length > 2;
    this.due = tick + this.skill.step + (isNewJunction ? nextInt(this.random, this.skill.junction) : 0);
    return directionInput(way);
  }

  private lookAround({ tile: here, marks }: MazeState): void {
    const { width, open, fog } = this.level;
    const { sight } = this.skill;
    const [x, y] = [here % width, Math.floor(here / width)];
    const isNear = (tile: number): boolean =>
      Math.abs((tile % width) - x) <= sight && Math.abs(Math.floor(tile / width) - y) <= sight;
    for (let tile = 0; tile < open.length; tile++) {
      if (this.known[tile] || !(marks[tile]! & SEEN || (!fog && isNear(tile)))) continue;
      this.known[tile] = 1;
      this.hoped[tile] = open[tile]!;
    }
  }

  private wayFrom(here: number): number[] {
    const { width } = this.level;
    const distances = distancesTo({ width, open: this.hoped }, goalsOf(this.level));
    return downhill(distances, width, here).slice(1).reverse();
  }
}
