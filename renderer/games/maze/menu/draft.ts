import type { Setup } from '../../../../games/core/game';
import { cleanKey, generateKey, MAX_KEY_LENGTH } from '../../../../games/core/key';
import { modeOf } from '../../../../games/core/registry';
import { MAX_SIDE, MIN_SIDE, parseSide } from '../../../../games/maze/shared/settings';
import type { Kind } from '../../../../games/maze/escape/rules/design';
import { designOf, designSetup } from '../../../../games/maze/escape/rules/setups';
import { t } from '../../../../games/text/translate';
import { readCode } from '../../../play/read-code';
import { boardName } from '../shared/launch';

export const MODES = ['solo', 'key', 'race', 'versus', 'tournament', 'study'] as const;
export type Mode = (typeof MODES)[number];

export type BotMode = Exclude<Mode, 'solo' | 'key' | 'study'>;

export function hasBots(mode: Mode): mode is BotMode {
  return mode === 'race' || mode === 'versus' || mode === 'tournament';
}

/** The size screen's fields, as they were typed. */
export interface Draft {
  readonly width: string;
  readonly height: string;
  readonly algorithm: Kind;
  readonly loops: string;
  readonly fog: boolean;
  /** A plain key, or a code. */
  readonly key: string;
}

export type Refusals = Partial<Record<'width' | 'height' | 'loops' | 'key', string>>;

/** A code of another mode holds no maze for these fields. */
export function readEscapeCode(text: string): ReturnType<typeof readCode> {
  const read = readCode(text, 'maze');
  return read.coded && modeOf(read.coded.setup).id !== 'escape' ? { refusal: t('maze.form.otherMode') } : read;
}

/** An empty field means none. */
function parseLoops(text: string): number | null {
  const percent = text.replace('%', '').trim();
  return /^\d*$/.test(percent) && Number(percent) <= 100 ? Number(percent) : null;
}

/** The fields never contradict a code: entering one fills them in, and changing one leaves only the code's key. */
export function editDraft(draft: Draft, change: Partial<Draft>): Draft {
  const edited = { ...draft, ...change };
  const setup = readEscapeCode(edited.key).coded?.setup;
  if (!setup) return edited;
  if (change.key === undefined) return { ...edited, key: setup.key };
  const { width, height, algorithm, loops, fog } = designOf(setup.settings);
  return { width: String(width), height: String(height), loops: String(loops), algorithm, fog, key: edited.key };
}

/** Solo never takes a key, and Enter key needs one. With bots it may be left empty. */
function usesKey(draft: Draft, mode: Mode): boolean {
  return mode === 'key' || (mode !== 'solo' && draft.key.trim() !== '');
}

export function refusalsOf(draft: Draft, mode: Mode): Refusals {
  const refusals: Refusals = {};
  if (draft.algorithm !== 'micromouse') {
    for (const side of ['width', 'height'] as const) {
      if (parseSide(draft[side]) === null) refusals[side] = t('maze.form.badSide', { least: MIN_SIDE, most: MAX_SIDE });
    }
    if (parseLoops(draft.loops) === null) refusals.loops = t('maze.form.badSide', { least: 0, most: 100 });
  }
  if (!usesKey(draft, mode)) return refusals;
  const { coded, refusal } = readEscapeCode(draft.key);
  if (refusal) refusals.key = refusal;
  else if (!coded && cleanKey(draft.key) === null) refusals.key = t('maze.form.badKey', { most: MAX_KEY_LENGTH });
  return refusals;
}

/** For a draft with no refusals. */
export function setupOf(draft: Draft, mode: Mode): Setup {
  // Bots see no further in clear air, so fog is what makes a race against one fair.
  const fog = mode === 'versus' || (draft.fog && (mode === 'solo' || mode === 'key'));
  const settings = {
    ...draft,
    width: parseSide(draft.width)!,
    height: parseSide(draft.height)!,
    loops: parseLoops(draft.loops)!,
    fog,
  };
  if (!usesKey(draft, mode)) return designSetup(settings, generateKey(Math.random), false);
  return designSetup(settings, readEscapeCode(draft.key).coded?.setup.key ?? cleanKey(draft.key)!, true);
}

/** The maze that the fields would give, for wherever they are out of sight. Undefined while one is wrong. */
export function describeDraft(draft: Draft, mode: Mode): string | undefined {
  if (Object.keys(refusalsOf(draft, mode)).length > 0) return undefined;
  const { settings, key, keyChosen } = setupOf(draft, mode);
  return boardName({ settings, key: keyChosen ? key : null, title: '' });
}
