import type { InputSource } from '../../../core/input';
import type { Strength } from '../../../core/match';
import { nextInt, seedRandom } from '../../../core/random';
import type { State } from '../rules/rules';
import { routeWalker } from '../rules/route';
import type { Level } from '../rules/level';

/** In ticks: the first look at the map, a step, and the most that it lingers before a turn. */
const PACES: Readonly<Record<Strength, { readonly look: number; readonly step: number; readonly turn: number }>> = {
  weak: { look: 360, step: 32, turn: 90 },
  average: { look: 300, step: 26, turn: 70 },
  strong: { look: 240, step: 20, turn: 50 },
};

/** Walks a route at a person's pace. */
export function matchBot(route: string, strength: Strength): InputSource<Level, State> {
  const { look, step, turn } = PACES[strength];
  const random = seedRandom(route, 'match pace');
  let clock = look;
  const due = Array.from(route, (letter, move) => {
    if (move > 0) clock += step + (letter === route[move - 1] ? 0 : nextInt(random, turn));
    return clock;
  });
  const walker = routeWalker(route);
  return {
    next: (level, state, tick) => (tick >= (due[state.trail.length] ?? Infinity) ? walker.next(level, state, tick) : 0),
  };
}
