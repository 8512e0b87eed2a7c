import { nextFloat, seedRandom, shuffle } from '../../../../core/random';
import { buildOrdinaryLevel, type OrdinaryLevel, NO_GEM, reachable } from '../../rules/ordinary-level';
import { THING } from '../../../shared/pieces';
import { buildLevel, type Level } from '../../rules/level';
import { moveOf } from '../../rules/route';
import { playTurn, type Situation, startSituation } from '../../rules/turn';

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
export function scatteredLevel({ key, width, height, walls, gems }: Recipe): OrdinaryLevel {
  const random = seedRandom(key);
  for (;;) {
    const cells = Array.from({ length: width * height }, (_, tile): string => {
      const border = tile < width || tile >= width * (height - 1) || (tile + 1) % width < 2;
      return border || nextFloat(random) < walls ? '1' : '0';
    });
    const level = () =>
      buildOrdinaryLevel(Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join('')));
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

/** The level as the game's own rules have it. */
function playable({ width, height, walls, start, exit, gemAt }: OrdinaryLevel): Level {
  const letterAt = (tile: number): string =>
    tile === start ? 'P' : tile === exit ? 'E' : gemAt[tile] === NO_GEM ? String(walls[tile]) : 'C';
  return buildLevel(
    Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => letterAt(y * width + x)).join('')),
  );
}

function afterMove(level: Level, before: Situation, letter: string): Situation {
  const situation = { ...before, things: before.things.slice() };
  playTurn(level, situation, moveOf(letter));
  return situation;
}

/** Bumps are left out, and so is whatever comes after a win. */
export function afterRoute(ordinary: OrdinaryLevel, route: string): Situation {
  const level = playable(ordinary);
  return route.split('').reduce((situation, letter) => afterMove(level, situation, letter), startSituation(level));
}

/** Whether every move of the route can be made, and the last one wins. */
export function winsFrom(ordinary: OrdinaryLevel, from: Situation, route: string): boolean {
  const [level, situation] = [playable(ordinary), { ...from, things: from.things.slice() }];
  return route.split('').every((letter) => playTurn(level, situation, moveOf(letter))) && situation.fate === 'won';
}

/** The fewest further moves that win, by a breadth-first search over the game's own rules. */
export function fewestMoves(ordinary: OrdinaryLevel, from: Situation): number {
  const level = playable(ordinary);
  const queue = [{ situation: from, moves: 0 }];
  const seen = new Set<number>();
  for (const { situation, moves } of queue) {
    if (situation.fate === 'won') return moves;
    for (const letter of 'UDLR') {
      const next = afterMove(level, situation, letter);
      const id = level.gems.reduce((bits, gem) => bits * 2 + Number(next.things[gem] !== THING.gem), next.tile);
      if (!seen.has(id)) queue.push({ situation: next, moves: moves + 1 });
      seen.add(id);
    }
  }
  throw new Error('The level cannot be won.');
}
