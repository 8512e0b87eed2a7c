import type { RoundLevel } from '../../../core/arena/round';
import { pick, seedRandom, shuffle } from '../../../core/random';
import { GROUND, PIECE_LETTERS } from '../../shared/pieces';
import type { World } from '../../shared/worlds';
import type { RushRevision } from './revisions';

export const WIDTH = 19;
export const HEIGHT = 11;
export const VAULT = (WIDTH * HEIGHT - 1) / 2;

export interface RushLevel extends RoundLevel {
  readonly revision: RushRevision;
  readonly world: World;
  /** Each tile's letter, row by row. */
  readonly letters: string;
  readonly walls: Uint8Array;
  readonly ground: Uint8Array;
  readonly starts: readonly number[];
  /** The plain tiles, where gems may lie. */
  readonly floor: readonly number[];
}

export function tilesOf(letters: string, letter: string): number[] {
  return [...letters].flatMap((each, tile) => (each === letter ? tile : []));
}

/** The tile across the middle of the map. */
export function opposite(tile: number): number {
  return 2 * VAULT - tile;
}

function mirrored<Item>(half: readonly Item[]): Item[] {
  return [...half, ...half.toReversed().slice(1)];
}

export function buildLevel(round: RoundLevel, revision: RushRevision): RushLevel {
  const random = seedRandom(round.key, 'rush');
  const { world, quarter } = pick(random, revision.maps);
  const letters = mirrored(quarter.map((row) => mirrored([...row]).join(''))).join('');
  // Two players start in opposite corners.
  const [first, second] = tilesOf(letters, 'P') as [number, number];
  const corners = [first, opposite(first), second, opposite(second)];
  return {
    ...round,
    revision,
    world,
    letters,
    walls: Uint8Array.from(letters, (letter) => Number(letter === '1')),
    ground: Uint8Array.from(letters, (letter) => (letter === PIECE_LETTERS.ice ? GROUND.ice : GROUND.plain)),
    starts: shuffle(random, corners.slice(0, round.seats)),
    floor: tilesOf(letters, '0').filter((tile) => tile !== VAULT),
  };
}
