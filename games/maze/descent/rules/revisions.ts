import type { Setup } from '../../../core/game';
import { keyedSetup } from '../../../core/keyed-level';
import type { Revision } from '../../../core/mode';
import type { Algorithm } from '../../shared/settings';

export interface DescentRevision extends Revision {
  /** Floors take these in turn. */
  readonly carvers: readonly Algorithm[];
  /** Floors grow down to this one. */
  readonly largestFloor: number;
  /** On each of these floors one more hunter joins. */
  readonly hunterFloors: readonly number[];
  readonly firstPicks: number;
  /** Points, each multiplied by the depth. */
  readonly worth: Readonly<Record<'coins' | 'gem' | 'chest' | 'stairs', number>>;
}

const FIRST: DescentRevision = {
  rulesVersion: 2,
  carvers: ['classic', 'prim', 'kruskal', 'backtracker', 'wilson'],
  largestFloor: 20,
  hunterFloors: [3, 7],
  firstPicks: 1,
  worth: { coins: 10, gem: 30, chest: 100, stairs: 50 },
};

export const REVISIONS: readonly DescentRevision[] = [FIRST];
export const NEWEST = REVISIONS.at(-1)!;

export function descentSetup(key: string, keyChosen: boolean): Setup {
  return keyedSetup('maze', NEWEST, key, keyChosen);
}
