import type { Setup } from '../../../games/core/game';
import { cleanKey, generateKey, MAX_KEY_LENGTH } from '../../../games/core/key';
import { mazeSetup } from '../../../games/maze/rules/v1/rules';
import { type Algorithm, MAX_SIDE, MIN_SIDE, parseSide, readSettings } from '../../../games/maze/rules/v1/settings';
import { t } from '../../../games/text/translate';
import { readCode } from '../../input/read-code';

export const MODES = ['solo', 'key', 'race', 'versus', 'tournament'] as const;
export type Mode = (typeof MODES)[number];

export type BotMode = Exclude<Mode, 'solo' | 'key'>;

export function hasBots(mode: Mode): mode is BotMode {
  return mode !== 'solo' && mode !== 'key';
}

/** The size screen's fields, as they were typed. */
export interface Draft {
  readonly width: string;
  readonly height: string;
  readonly algorithm: Algorithm;
  readonly fog: boolean;
  /** A plain key, or a code. */
  readonly key: string;
}

export type Refusals = Partial<Record<'width' | 'height' | 'key', string>>;

/** The fields never contradict a code: entering one fills them in, and changing one leaves only the code's key. */
export function editDraft(draft: Draft, change: Partial<Draft>): Draft {
  const edited = { ...draft, ...change };
  const setup = readCode(edited.key, 'maze').coded?.setup;
  if (!setup) return edited;
  if (change.key === undefined) return { ...edited, key: setup.key };
  const { width, height, algorithm, fog } = readSettings(setup.settings);
  return { width: String(width), height: String(height), algorithm, fog, key: edited.key };
}

/** Solo never takes a key, and Enter key needs one. With bots it may be left empty. */
function usesKey(draft: Draft, mode: Mode): boolean {
  return mode === 'key' || (mode !== 'solo' && draft.key.trim() !== '');
}

export function refusalsOf(draft: Draft, mode: Mode): Refusals {
  const refusals: Refusals = {};
  for (const side of ['width', 'height'] as const) {
    if (parseSide(draft[side]) === null) refusals[side] = t('maze.form.badSide', { least: MIN_SIDE, most: MAX_SIDE });
  }
  if (!usesKey(draft, mode)) return refusals;
  const { coded, refusal } = readCode(draft.key, 'maze');
  if (refusal) refusals.key = refusal;
  else if (!coded && cleanKey(draft.key) === null) refusals.key = t('maze.form.badKey', { most: MAX_KEY_LENGTH });
  return refusals;
}

/** For a draft with no refusals. */
export function setupOf(draft: Draft, mode: Mode): Setup {
  // Bots see no further in clear air, so fog is what makes a race against one fair.
  const fog = mode === 'versus' || (draft.fog && !hasBots(mode));
  const settings = { ...draft, width: parseSide(draft.width)!, height: parseSide(draft.height)!, fog };
  if (!usesKey(draft, mode)) return mazeSetup(settings, generateKey(Math.random), false);
  return mazeSetup(settings, readCode(draft.key, 'maze').coded?.setup.key ?? cleanKey(draft.key)!, true);
}
