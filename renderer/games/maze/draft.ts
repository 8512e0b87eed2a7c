import { decodeChallenge, looksLikeCode } from '../../../games/core/challenge-code';
import type { Setup } from '../../../games/core/game';
import { cleanKey, generateKey, MAX_KEY_LENGTH } from '../../../games/core/key';
import { toProblemData } from '../../../games/core/problem';
import { challengeSetup } from '../../../games/maze/rules/code';
import { mazeSetup } from '../../../games/maze/rules/rules';
import { type Algorithm, MAX_SIDE, MIN_SIDE, parseSide, readSettings } from '../../../games/maze/rules/settings';
import { describeProblem, t } from '../../../texts/translate';

export const MODES = ['solo', 'key'] as const;
export type Mode = (typeof MODES)[number];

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

/** The setup in a code, or the reason for refusing it; neither for a plain key. */
export function readCode(text: string): { readonly setup?: Setup; readonly refusal?: string } {
  if (!looksLikeCode(text)) return {};
  try {
    const challenge = decodeChallenge(text);
    if (challenge.game === 'maze') return { setup: challengeSetup(challenge) };
    return { refusal: t('maze.form.otherGame', { game: t(`games.${challenge.game}.name`) }) };
  } catch (error) {
    return { refusal: describeProblem(toProblemData(error)) };
  }
}

/** The fields never contradict a code: entering one fills them in, and changing one leaves only the code's key. */
export function editDraft(draft: Draft, change: Partial<Draft>): Draft {
  const edited = { ...draft, ...change };
  const { setup } = readCode(edited.key);
  if (!setup) return edited;
  if (change.key === undefined) return { ...edited, key: setup.key };
  const { width, height, algorithm, fog } = readSettings(setup.settings);
  return { width: String(width), height: String(height), algorithm, fog, key: edited.key };
}

export function refusalsOf(draft: Draft, mode: Mode): Refusals {
  const refusals: Refusals = {};
  for (const side of ['width', 'height'] as const) {
    if (parseSide(draft[side]) === null) refusals[side] = t('maze.form.badSide', { least: MIN_SIDE, most: MAX_SIDE });
  }
  if (mode !== 'key') return refusals;
  const { setup, refusal } = readCode(draft.key);
  if (refusal) refusals.key = refusal;
  else if (!setup && cleanKey(draft.key) === null) refusals.key = t('maze.form.badKey', { most: MAX_KEY_LENGTH });
  return refusals;
}

/** For a draft with no refusals. */
export function setupOf(draft: Draft, mode: Mode): Setup {
  const settings = { ...draft, width: parseSide(draft.width)!, height: parseSide(draft.height)! };
  if (mode !== 'key') return mazeSetup(settings, generateKey(Math.random), false);
  return readCode(draft.key).setup ?? mazeSetup(settings, cleanKey(draft.key)!, true);
}
