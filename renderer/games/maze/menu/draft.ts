import type { Setup } from '../../../../games/core/game';
import { cleanKey, generateKey, MAX_KEY_LENGTH } from '../../../../games/core/key';
import { modeOf } from '../../../../games/core/registry';
import { MAX_SIDE, MIN_SIDE, parseSide } from '../../../../games/maze/shared/settings';
import type { Kind } from '../../../../games/maze/escape/rules/design';
import { designOf, designSetup } from '../../../../games/maze/escape/rules/setups';
import { t } from '../../../../games/text/translate';
import { readCode } from '../../../play/read-code';
import { boardName } from '../shared/launch';

export const ACTIVITIES = ['solo', 'key', 'race', 'versus', 'tournament', 'study'] as const;
export type Activity = (typeof ACTIVITIES)[number];

export type BotActivity = Exclude<Activity, 'solo' | 'key' | 'study'>;

export function hasBots(activity: Activity): activity is BotActivity {
  return activity === 'race' || activity === 'versus' || activity === 'tournament';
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

export type FieldErrors = Partial<Record<'width' | 'height' | 'loops' | 'key', string>>;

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
function usesKey(draft: Draft, activity: Activity): boolean {
  return activity === 'key' || (activity !== 'solo' && draft.key.trim() !== '');
}

export function errorsOf(draft: Draft, activity: Activity): FieldErrors {
  const errors: FieldErrors = {};
  if (draft.algorithm !== 'micromouse') {
    for (const side of ['width', 'height'] as const) {
      if (parseSide(draft[side]) === null) errors[side] = t('maze.form.badSide', { least: MIN_SIDE, most: MAX_SIDE });
    }
    if (parseLoops(draft.loops) === null) errors.loops = t('maze.form.badSide', { least: 0, most: 100 });
  }
  if (!usesKey(draft, activity)) return errors;
  const { coded, refusal } = readEscapeCode(draft.key);
  if (refusal) errors.key = refusal;
  else if (!coded && cleanKey(draft.key) === null) errors.key = t('maze.form.badKey', { most: MAX_KEY_LENGTH });
  return errors;
}

/** The draft must have no field errors. */
export function setupOf(draft: Draft, activity: Activity): Setup {
  // A bot sees only nearby tiles, so a race against one is fair only when the player has fog.
  const fog = activity === 'versus' || (draft.fog && (activity === 'solo' || activity === 'key'));
  const settings = {
    ...draft,
    width: parseSide(draft.width)!,
    height: parseSide(draft.height)!,
    loops: parseLoops(draft.loops)!,
    fog,
  };
  if (!usesKey(draft, activity)) return designSetup(settings, generateKey(Math.random), false);
  return designSetup(settings, readEscapeCode(draft.key).coded?.setup.key ?? cleanKey(draft.key)!, true);
}

/** Names the maze, for screens that do not show the fields. Undefined while a field is invalid. */
export function describeDraft(draft: Draft, activity: Activity): string | undefined {
  if (Object.keys(errorsOf(draft, activity)).length > 0) return undefined;
  const { settings, key, keyChosen } = setupOf(draft, activity);
  return boardName({ settings, key: keyChosen ? key : null, title: '' });
}
