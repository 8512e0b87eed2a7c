import { ACTION } from '../../../core/arena/round';
import { FAR, gapBetween, hasArrived, stepsFrom } from '../../../core/arena/walker';
import { type Direction, directionInput, DIRECTIONS, neighbour, turn } from '../../../core/direction';
import type { Strength } from '../../../core/match';
import type { SeatBot } from '../../../core/mode';
import { nextFloat, pick, seedRandom } from '../../../core/random';
import { type TagLevel, WIDTH } from '../rules/level';
import type { TagState } from '../rules/rules';

interface Skill {
  /** The chance, at each tile, that it takes a way without thinking, and that it stops for a moment. */
  readonly stray: number;
  readonly hesitate: number;
  /** The chance, on each tick that suits it, that it dashes or flares. */
  readonly alertness: number;
}

const SKILLS: Readonly<Record<Strength, Skill>> = {
  weak: { stray: 0.25, hesitate: 0.14, alertness: 0.01 },
  average: { stray: 0.1, hesitate: 0.05, alertness: 0.04 },
  strong: { stray: 0.01, hesitate: 0, alertness: 0.3 },
};
const HESITATION_TICKS = 24;
/** In tiles. */
const DASH_FROM = 4;
const FLARE_AT = 1.9;

export const tagBot: SeatBot<TagLevel, TagState> = ({ key, open, centre }, seat, strength) => {
  const skill = SKILLS[strength];
  const random = seedRandom(key, `tag bot ${seat}`);
  const tables: Uint16Array[] = [];
  const from = (tile: number): Uint16Array =>
    (tables[tile] ??= stepsFrom(tile, WIDTH, open.length, (each) => open[each] === 1));
  let restUntil = 0;

  /** Of the tiles that it reaches before any hunter, the one farthest from them. */
  function refuge({ runners }: TagState): number {
    const own = from(runners[seat]!.tile);
    const theirs = runners.filter((_, other) => other !== seat).map(({ tile }) => from(tile));
    let [best, mostRoom] = [runners[seat]!.tile, -Infinity];
    own.forEach((steps, tile) => {
      if (steps === FAR || steps === 0) return;
      const nearest = Math.min(...theirs.map((table) => table[tile]!));
      const room = nearest > steps ? nearest : nearest - 2 * steps;
      if (room > mostRoom) [best, mostRoom] = [tile, room];
    });
    return best;
  }

  function wantsAction({ runners, carrier, shield }: TagState): boolean {
    const own = runners[seat]!;
    if (own.recharge > 0 || carrier === null || shield > 0) return false;
    if (carrier !== seat) return from(own.tile)[runners[carrier]!.tile]! <= DASH_FROM;
    return runners.some((other) => other !== own && other.stun === 0 && gapBetween(own, other, WIDTH) <= FLARE_AT);
  }

  function choose(state: TagState): Direction {
    const { tile, facing } = state.runners[seat]!;
    const ways = DIRECTIONS.filter((way) => open[neighbour(tile, way, WIDTH)]);
    if (nextFloat(random) < skill.stray)
      return pick(
        random,
        ways.filter((way) => way !== turn(facing, 2)),
      );
    const goal =
      state.carrier === null ? centre : state.carrier === seat ? refuge(state) : state.runners[state.carrier]!.tile;
    const stepsLeft = (way: Direction): number => from(goal)[neighbour(tile, way, WIDTH)]!;
    const least = Math.min(...ways.map(stepsLeft));
    return pick(
      random,
      ways.filter((way) => stepsLeft(way) === least),
    );
  }

  return {
    next(_level, state, tick) {
      const own = state.runners[seat]!;
      if (own.stun > 0 || tick < restUntil) return 0;
      if (wantsAction(state) && nextFloat(random) < skill.alertness) return ACTION;
      if (!hasArrived(own)) return directionInput(own.facing);
      if (nextFloat(random) >= skill.hesitate) return directionInput(choose(state));
      restUntil = tick + HESITATION_TICKS;
      return 0;
    },
  };
};
