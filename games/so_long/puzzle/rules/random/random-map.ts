import type { Setup } from '../../../../core/game';
import { pick, seedRandom } from '../../../../core/random';
import { dealGems } from './gem-deal';
import { type GardenPlan, plantGarden } from './hedges';
import { rowsOf } from './plot';
import { soLongSetup } from '../revisions';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const PLANS: Readonly<Record<Difficulty, GardenPlan & { readonly gemCounts: readonly number[] }>> = {
  easy: { width: 13, height: 9, clearings: 0, longestHedge: 4, gemCounts: [4, 5] },
  medium: { width: 19, height: 11, clearings: 1, longestHedge: 6, gemCounts: [9, 10, 11] },
  hard: { width: 27, height: 15, clearings: 2, longestHedge: 7, gemCounts: [18, 19, 20, 21, 22] },
};

/**
 * The rows of a map that can be won. A challenge code holds only the key and the difficulty,
 * so any change to the maps that come out needs a new revision.
 */
export function randomMap(key: string, difficulty: Difficulty): string[] {
  const plan = PLANS[difficulty];
  const random = seedRandom(key, `so_long ${difficulty}`);
  const garden = plantGarden(random, plan);
  const { start, exit, gems } = dealGems(random, garden, pick(random, plan.gemCounts));
  const cells = Array.from(garden.walls, (wall): string => (wall ? '1' : '0'));
  for (const gem of gems) cells[gem] = 'C';
  cells[start] = 'P';
  cells[exit] = 'E';
  return rowsOf(cells, plan.width);
}

export function randomSetup(key: string, difficulty: Difficulty, keyChosen: boolean): Setup {
  return { ...soLongSetup(randomMap(key, difficulty)), settings: { difficulty }, key, keyChosen };
}

/** Undefined for a map that is not a random one. */
export function difficultyOf({ settings }: Setup): Difficulty | undefined {
  return DIFFICULTIES.find((difficulty) => difficulty === settings.difficulty);
}
