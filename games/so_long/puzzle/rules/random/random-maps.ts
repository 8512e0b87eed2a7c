import type { Setup } from '../../../../core/game';
import { DIFFICULTIES, type Difficulty, randomSetup } from './random-map';
import { randomBonusSetup } from './random-bonus-map';

export const RANDOM_KINDS = ['ordinary', 'bonus'] as const;
export type RandomKind = (typeof RANDOM_KINDS)[number];

/** All that it takes to make a random map again. */
export interface RandomMap {
  readonly kind: RandomKind;
  readonly difficulty: Difficulty;
  readonly key: string;
}

export function randomMapSetup({ kind, difficulty, key }: RandomMap, keyChosen: boolean): Setup {
  return (kind === 'bonus' ? randomBonusSetup : randomSetup)(key, difficulty, keyChosen);
}

export function randomMapTitle({ kind, difficulty, key }: RandomMap): string {
  return `random/${kind === 'bonus' ? 'bonus/' : ''}${difficulty}/${key}`;
}

export function randomMapOf(title: string): RandomMap | undefined {
  for (const kind of RANDOM_KINDS) {
    for (const difficulty of DIFFICULTIES) {
      const folder = randomMapTitle({ kind, difficulty, key: '' });
      if (title.startsWith(folder)) return { kind, difficulty, key: title.slice(folder.length) };
    }
  }
  return undefined;
}

/** The text of the random map that a title names. */
export function randomLevelOf(title: string): string | undefined {
  const map = randomMapOf(title);
  return map && (randomMapSetup(map, true).level ?? undefined);
}
