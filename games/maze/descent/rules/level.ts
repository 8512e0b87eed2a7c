import type { Setup } from '../../../core/game';
import { keyedSetup, loadKeyedLevel } from '../../../core/keyed-level';
import type { CodeFormat } from '../../../core/mode';
import { Problem } from '../../../core/problem';
import { REVISIONS } from './revisions';
import type { DescentLevel } from './state';

export function loadLevel(setup: Setup): DescentLevel {
  const { rank, ...settings } = setup.settings;
  const level = loadKeyedLevel(REVISIONS, { ...setup, settings });
  const { ranks } = level.revision;
  if (ranks.length === 0 && rank === undefined) return { ...level, rank: 1 };
  if (typeof rank !== 'number' || !ranks[rank - 1]) throw new Problem('invalid-setup');
  return { ...level, rank };
}

/** Its one parameter is the rank, in a revision that has ranks. */
export const descentCode: CodeFormat = {
  parameters: ({ settings: { rank } }) => (rank === undefined ? [] : [Number(rank)]),
  setup([rank, ...surplus], key, rulesVersion) {
    const ranks = REVISIONS.find((revision) => revision.rulesVersion === rulesVersion)?.ranks ?? [];
    if (surplus.length > 0 || (rank === undefined ? ranks.length > 0 : !ranks[rank - 1])) return null;
    const setup = keyedSetup('maze', { rulesVersion }, key, true);
    return rank === undefined ? setup : { ...setup, settings: { rank } };
  },
};
