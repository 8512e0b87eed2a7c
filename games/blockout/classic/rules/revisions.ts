import type { Setup } from '../../../core/game';
import { keyedSetup } from '../../../core/keyed-level';
import type { Revision } from '../../../core/mode';
import type { Colour } from '../../shared/rules/colours';

export interface ClassicRevision extends Revision {
  readonly firstLives: number;
  /** In percent of all bricks. */
  readonly brickShares: Readonly<Record<Colour, number>>;
}

const FIRST: ClassicRevision = {
  rulesVersion: 1,
  firstLives: 3,
  brickShares: { yellow: 44, brown: 20, red: 13, blue: 10, purple: 10, green: 3 },
};

export const REVISIONS: readonly ClassicRevision[] = [FIRST];
export const NEWEST = REVISIONS.at(-1)!;

export function classicSetup(key: string, keyChosen: boolean): Setup {
  return keyedSetup('blockout', NEWEST, key, keyChosen);
}
