import type { Demo } from '../../../core/mode';
import { type Direction, directionInput, DIRECTIONS, neighbour } from '../../../core/direction';
import type { InputSource } from '../../../core/input';
import { nextFloat, nextInt, type Random, seedRandom } from '../../../core/random';
import { FLASK, LANTERN_HOLDS, MOST_PICKS, WALK_TICKS } from '../rules/constants';
import { canDig, distancesFrom, FAR, hasArrived, wayDown, waysOut } from '../rules/grid';
import { descentSetup } from '../rules/revisions';
import {
  type DescentLevel,
  type DescentState,
  type Find,
  type FindKind,
  type Grid,
  SHUTTER,
  SWING,
} from '../rules/state';
import { heardHunters, noticedFinds, picturedFloor } from './knowledge';
import type { Strength } from '../../../core/match';

export interface Skill {
  /** The most ticks that it ponders at a junction. */
  readonly hesitation: number;
  /** Multiplies the detour that a treasure is worth. */
  readonly greed: number;
  /** The light that it keeps in reserve, as a multiple of what the way to the stairs takes. */
  readonly reserve: number;
  /** The chance that it minds the hunters, at each step. */
  readonly wariness: number;
  /** Steps that a pick must save. */
  readonly shortcut: number;
  readonly readsMaps: boolean;
}

export const SKILLS: Readonly<Record<Strength, Skill>> = {
  weak: { hesitation: 130, greed: 1, reserve: 2, wariness: 0.3, shortcut: FAR, readsMaps: false },
  average: { hesitation: 70, greed: 1, reserve: 3.5, wariness: 0.9, shortcut: 16, readsMaps: false },
  strong: { hesitation: 16, greed: 1.3, reserve: 3.5, wariness: 1, shortcut: 12, readsMaps: true },
};

/** The detour, in steps, that each find is worth. */
const APPEAL: Readonly<Record<FindKind, number>> = {
  oil: 36,
  coins: 9,
  gem: 20,
  chest: 40,
  map: 12,
  compass: 20,
  pick: 16,
};
/** Within this many steps of a hunter it closes the shutter. */
const DANGER = 7;
/** After dodging for this many steps it runs past, since a bite costs less light than more dodging. */
const NERVE = 45;
const DASH = 15;

/** Plays from what the screen shows: the lit and remembered tiles, the glints, the stairs' glow, and what it hears. */
export class DescentPilot implements InputSource<DescentLevel, DescentState> {
  private readonly random: Random;
  private depth = 0;
  private hasReadMap = false;
  private errand: Find | undefined;
  private givenUp = new Set<number>();
  private pondered = -1;
  private wait = 0;
  private shutter = 0;
  private dodges = 0;

  constructor(
    private readonly skill: Skill,
    key: string,
  ) {
    this.random = seedRandom(key, 'descent pilot');
  }

  next(_level: DescentLevel, state: DescentState): number {
    if (state.phase !== 'exploring') return 0;
    if (state.floor.depth !== this.depth) this.arrive(state.floor.depth);
    if (!hasArrived(state.player) || this.wait-- > 0) return this.shutter;
    const { tile } = state.player;
    if (tile !== this.pondered && waysOut(state.floor, tile).length !== 2 && heardHunters(state).length === 0) {
      this.pondered = tile;
      this.wait = nextInt(this.random, this.skill.hesitation);
      return this.shutter;
    }
    const move = this.move(state);
    if (move === 0) this.wait = WALK_TICKS;
    return move | this.shutter;
  }

  private arrive(depth: number): void {
    this.depth = depth;
    this.hasReadMap = false;
    this.dodges = 0;
    this.errand = undefined;
    this.givenUp = new Set();
  }

  private move(state: DescentState): number {
    const { floor, player } = state;
    this.hasReadMap ||= this.skill.readsMaps && state.glimpse > 0;
    const pictured = picturedFloor(state, this.hasReadMap);
    this.chooseErrand(state, pictured);
    const grid = !this.errand && state.compass ? floor : pictured;
    const goal = this.errand?.tile ?? floor.stairs;
    // A way to a find must not cross the stairs, which would end the floor.
    if (this.errand) pictured.open[floor.stairs] = 0;
    const toGoal = distancesFrom(grid, [goal]);
    this.shutter = 0;
    const way = wayDown(grid, toGoal, player.tile);
    const hunters = nextFloat(this.random) < this.skill.wariness ? heardHunters(state) : [];
    if (hunters.length === 0) return this.dig(state, toGoal) || inputFor(way);

    const toHunter = distancesFrom(
      pictured,
      hunters.map(({ tile }) => tile),
    );
    const gap = toHunter[player.tile]!;
    const isChased = hunters.some(({ mood }) => mood === 'hunting');
    if (gap > DANGER || this.dodges++ % (NERVE + DASH) >= NERVE) return inputFor(way);
    this.shutter = isChased ? 0 : SHUTTER;
    const fromHere = distancesFrom(grid, [player.tile]);
    const safe = { ...grid, open: grid.open.map((open, tile) => (toHunter[tile]! <= 2 ? 0 : open)) };
    const around = wayDown(safe, distancesFrom(safe, [goal]), player.tile);
    const isClear = around !== undefined && (gap > 4 || toHunter[neighbour(player.tile, around, floor.width)]! > gap);
    return inputFor(isClear ? around : retreat(grid, player.tile, fromHere, toHunter));
  }

  private dig({ floor, player, picks }: DescentState, toGoal: Uint16Array): number {
    if (picks === 0) return 0;
    const way = DIRECTIONS.find((direction) => {
      const behind = neighbour(neighbour(player.tile, direction, floor.width), direction, floor.width);
      const saving = toGoal[player.tile]! - (toGoal[behind] ?? FAR);
      return saving >= this.skill.shortcut && canDig(floor, player.tile, direction);
    });
    return way === undefined ? 0 : directionInput(way) | SWING;
  }

  private chooseErrand(state: DescentState, pictured: Grid): void {
    const { floor, player, oil, picks } = state;
    const toStairs = distancesFrom(pictured, [floor.stairs]);
    const fromHere = distancesFrom({ ...pictured, open: pictured.open.with(floor.stairs, 0) }, [player.tile]);
    const profit = ({ kind, tile }: Find): number => {
      const journey = fromHere[tile]! + toStairs[tile]!;
      const detour = journey - toStairs[player.tile]!;
      if (kind === 'pick' && picks === MOST_PICKS) return -1;
      if (kind === 'oil') return oil + FLASK > LANTERN_HOLDS ? -1 : APPEAL.oil - detour - fromHere[tile]! / 2;
      if (journey * WALK_TICKS * this.skill.reserve > oil) return -1;
      return APPEAL[kind] * this.skill.greed - detour - fromHere[tile]! / 2;
    };
    const finds = noticedFinds(state).filter(({ tile }) => !this.givenUp.has(tile));
    const current = floor.finds.find(({ tile }) => tile === this.errand?.tile);
    if (current && profit(current) >= 0 && !finds.some(({ tile }) => fromHere[tile]! <= 2 && tile !== current.tile))
      return;
    if (current && profit(current) < 0) this.givenUp.add(current.tile);
    this.errand = finds
      .filter((find) => profit(find) >= 0)
      .toSorted((one, other) => fromHere[one.tile]! - fromHere[other.tile]!)[0];
  }
}

function inputFor(way: Direction | undefined): number {
  return way === undefined ? 0 : directionInput(way);
}

/** Towards the tile farthest from the hunters, of those that it reaches first. */
function retreat(grid: Grid, tile: number, fromHere: Uint16Array, toHunter: Uint16Array): Direction | undefined {
  let refuge = tile;
  fromHere.forEach((steps, other) => {
    if (steps <= 2 * DANGER && steps < toHunter[other]! && toHunter[other]! > toHunter[refuge]!) refuge = other;
  });
  return wayDown(grid, distancesFrom(grid, [refuge]), tile);
}

export function descentPilot(strength: Strength, key: string): InputSource<DescentLevel, DescentState> {
  return new DescentPilot(SKILLS[strength], key);
}

export function descentDemo(key: string): Demo<DescentLevel, DescentState> {
  return {
    setup: descentSetup(key, true),
    title: '',
    bot: descentPilot('strong', key),
    jsonFields: (_state, { depth, treasures, bites }) => ({ depth, treasures, bites }),
  };
}
