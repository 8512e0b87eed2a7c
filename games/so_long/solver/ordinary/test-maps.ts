import { DIRECTIONS, directionInput } from '../../../core/direction';
import { nextFloat, seedRandom, shuffle } from '../../../core/random';
import { buildLevel, type Level, reachable } from '../../puzzle/rules/ordinary-level';
import { soLongRules, type State } from '../../puzzle/rules/ordinary-rules';

export interface Recipe {
  readonly key: string;
  readonly width: number;
  readonly height: number;
  /** The share of the inner tiles that are walls. */
  readonly walls: number;
  /** As many as fit. */
  readonly gems: number;
}

/** Scatters walls, then the exit and the gems over what the hero can reach. */
export function scatteredLevel({ key, width, height, walls, gems }: Recipe): Level {
  const random = seedRandom(key);
  for (;;) {
    const cells = Array.from({ length: width * height }, (_, tile): string => {
      const border = tile < width || tile >= width * (height - 1) || (tile + 1) % width < 2;
      return border || nextFloat(random) < walls ? '1' : '0';
    });
    const level = () =>
      buildLevel(Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join('')));
    const [start, ...floor] = shuffle(
      random,
      [...cells.keys()].filter((tile) => cells[tile] === '0'),
    );
    if (start === undefined) continue;
    cells[start] = 'P';
    const reached = reachable(level(), { crossExit: true });
    const [exit, ...free] = floor.filter((tile) => reached[tile]);
    if (exit === undefined || free.length === 0 || free.length < floor.length / 3) continue;
    cells[exit] = 'E';
    for (const tile of free.slice(0, gems)) cells[tile] = 'C';
    return level();
  }
}

/** The state after one move by the game's own rules, once the hero is at rest. */
export function afterMove(level: Level, before: State, letter: string): State {
  const state = { ...before, trail: [...before.trail], taken: before.taken.slice() };
  soLongRules.step(level, state, directionInput(DIRECTIONS['URDL'.indexOf(letter)]!), []);
  while (state.wait > 0) soLongRules.step(level, state, 0, []);
  return state;
}

export function afterRoute(level: Level, from: State, route: string): State {
  return route.split('').reduce((state, letter) => afterMove(level, state, letter), from);
}

/** The fewest further moves that win, by a breadth-first search over the game's states. */
export function fewestMoves(level: Level, from: State): number {
  const queue = [from];
  const seen = new Set<number>();
  for (const state of queue) {
    if (state.won) return state.trail.length - from.trail.length;
    for (const letter of 'UDLR') {
      const next = afterMove(level, state, letter);
      const id = next.taken.reduce((bits, taken) => bits * 2 + taken, next.tile);
      if (!seen.has(id)) queue.push(next);
      seen.add(id);
    }
  }
  throw new Error('The level cannot be won.');
}
