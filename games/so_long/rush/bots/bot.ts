import { ACTION } from '../../../core/arena/round';
import { gapBetween, hasArrived } from '../../../core/arena/walker';
import { type Direction, directionInput, DIRECTIONS, neighbour } from '../../../core/direction';
import type { Strength } from '../../../core/match';
import type { SeatBot } from '../../../core/mode';
import { nextFloat, pick, seedRandom, shuffle } from '../../../core/random';
import { GROUND, PIECE_LETTERS } from '../../shared/pieces';
import { canEnter } from '../rules/heroes';
import { opposite, type RushLevel, VAULT, WIDTH } from '../rules/level';
import { boxAt, holdsKey, type RushState } from '../rules/state';

interface Skill {
  /** The chance, at each tile, that it stops for a moment, and that it minds the enemies. */
  readonly hesitate: number;
  readonly wariness: number;
  /** The chance, on each tick that suits it, that it shoves. */
  readonly alertness: number;
}

const SKILLS: Readonly<Record<Strength, Skill>> = {
  weak: { hesitate: 0.42, wariness: 0.3, alertness: 0.002 },
  average: { hesitate: 0.16, wariness: 0.75, alertness: 0.015 },
  strong: { hesitate: 0.01, wariness: 1, alertness: 0.12 },
};
const HESITATION_TICKS = 26;

/** Where a step ends, after any slide or portal. Null where it cannot be taken, or passes a tile to `avoid`. */
function endOfStep(
  level: RushLevel,
  state: RushState,
  seat: number,
  from: number,
  way: Direction,
  avoid: ReadonlySet<number>,
): number | null {
  const canGoOn = (tile: number): boolean => canEnter(level, state, seat, tile, neighbour(tile, way, WIDTH));
  if (!canGoOn(from)) return null;
  for (let tile = neighbour(from, way, WIDTH); ; tile = neighbour(tile, way, WIDTH)) {
    if (avoid.has(tile) || level.letters[tile] === PIECE_LETTERS.trap) return null;
    if (level.letters[tile] === PIECE_LETTERS.portal) return opposite(tile);
    if (level.ground[tile] !== GROUND.ice || !canGoOn(tile) || boxAt(state, neighbour(tile, way, WIDTH))) return tile;
  }
}

export const rushBot: SeatBot<RushLevel, RushState> = (level, seat, strength) => {
  const skill = SKILLS[strength];
  const random = seedRandom(level.key, `rush bot ${seat}`);
  let restUntil = 0;

  function dangers({ enemies, heroes }: RushState): Set<number> {
    if (heroes[seat]!.shield > 0 || nextFloat(random) >= skill.wariness) return new Set();
    const awake = enemies.filter(({ daze }) => daze === 0);
    return new Set(awake.flatMap(({ tile, from, facing }) => [tile, from, neighbour(tile, facing, WIDTH)]));
  }

  /** The first step of the shortest way to something worth having. */
  function choose(state: RushState): Direction {
    const { key, gems, heroes } = state;
    const wanted = holdsKey(state, seat) ? [VAULT] : 'tile' in key ? [...gems, key.tile] : gems;
    const [start, avoid, ways] = [heroes[seat]!.tile, dangers(state), shuffle(random, [...DIRECTIONS])];
    const firstSteps = new Map<number, Direction | null>([[start, null]]);
    for (const [tile, first] of firstSteps) {
      if (first !== null && wanted.includes(tile)) return first;
      for (const way of ways) {
        const end = endOfStep(level, state, seat, tile, way, avoid);
        if (end !== null && !firstSteps.has(end)) firstSteps.set(end, first ?? way);
      }
    }
    return [...firstSteps.values()].at(-1) ?? pick(random, ways);
  }

  function wantsToShove({ heroes, enemies, scores }: RushState): boolean {
    const own = heroes[seat]!;
    const prey = heroes.filter((hero, other) => other !== seat && hero.shield === 0 && scores[other]! > 0);
    const near = [...prey, ...enemies.filter(({ daze }) => daze === 0)];
    return own.recharge === 0 && near.some((other) => gapBetween(own, other, WIDTH) <= level.revision.shove.reach);
  }

  return {
    next(_level, state, tick) {
      const own = state.heroes[seat]!;
      if (own.stun > 0 || tick < restUntil) return 0;
      if (wantsToShove(state) && nextFloat(random) < skill.alertness) return ACTION;
      if (!hasArrived(own)) return 0;
      if (nextFloat(random) >= skill.hesitate) return directionInput(choose(state));
      restUntil = tick + HESITATION_TICKS;
      return 0;
    },
  };
};
