import type { Setup } from '../../../../core/game';
import { revisionOf } from '../../../../core/mode';
import { REVISIONS } from '../revisions';
import { randomBonusSetup } from './random-bonus-map';
import { DIFFICULTIES, type Difficulty, difficultyOf, randomSetup } from './random-map';
import { randomPuzzleSetup } from './random-puzzle';

/** The kinds that come in three difficulties. */
export const RANDOM_KINDS = ['ordinary', 'bonus'] as const;
export type RandomKind = (typeof RANDOM_KINDS)[number];

/** Which generator makes a map. */
export type Recipe =
  | { readonly kind: RandomKind; readonly difficulty: Difficulty }
  | { readonly kind: 'puzzle'; readonly difficulty?: undefined };

export const RECIPES: readonly Recipe[] = [
  ...RANDOM_KINDS.flatMap((kind) => DIFFICULTIES.map((difficulty) => ({ kind, difficulty }))),
  { kind: 'puzzle' },
];

/** All that it takes to make a random map again. */
export type RandomMap = Recipe & { readonly key: string };

export function randomMapSetup({ kind, difficulty, key }: RandomMap, keyChosen: boolean): Setup {
  if (kind === 'puzzle') return randomPuzzleSetup(key, keyChosen);
  return (kind === 'bonus' ? randomBonusSetup : randomSetup)(key, difficulty, keyChosen);
}

/** The random map that a setup says it is. */
export function claimedRandomMap(setup: Setup): RandomMap | undefined {
  const { settings, key } = setup;
  const [{ kind }, difficulty] = [revisionOf(REVISIONS, setup), difficultyOf(setup)];
  if (difficulty) return { kind, difficulty, key };
  return kind === 'bonus' && settings.puzzle === true ? { kind: 'puzzle', key } : undefined;
}

export function randomMapTitle({ kind, difficulty, key }: RandomMap): string {
  return ['random', ...(kind === 'ordinary' ? [] : [kind]), ...(difficulty ? [difficulty] : []), key].join('/');
}

export function randomMapOf(title: string): RandomMap | undefined {
  for (const recipe of RECIPES) {
    const folder = randomMapTitle({ ...recipe, key: '' });
    if (title.startsWith(folder)) return { ...recipe, key: title.slice(folder.length) };
  }
  return undefined;
}

/** The text of the random map that a title names. */
export function randomLevelOf(title: string): string | undefined {
  const map = randomMapOf(title);
  return map && (randomMapSetup(map, true).level ?? undefined);
}
