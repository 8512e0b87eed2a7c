import { type Challenge, encodeChallenge } from '../../core/challenge-code';
import type { Setup } from '../../core/game';
import { Problem } from '../../core/problem';
import { DIFFICULTIES } from './difficulty';
import { difficultyOf, randomMap, randomSetup } from './random-map';
import { soLongRules } from './rules';

/** The code that Copy gives: difficulty and key. Null unless those two make the setup's map. */
export function soLongCode(setup: Setup): string | null {
  const { rulesVersion, level, key } = setup;
  const difficulty = difficultyOf(setup);
  if (!difficulty || key === '' || level !== randomMap(key, difficulty).join('\n')) return null;
  return encodeChallenge({ game: 'so_long', rulesVersion, parameters: [DIFFICULTIES.indexOf(difficulty)], key });
}

/** Whoever enters a code has chosen its key. */
export function soLongChallengeSetup({ game, rulesVersion, parameters, key }: Challenge): Setup {
  if (game !== 'so_long') throw new Problem('code-for-another-game');
  if (rulesVersion !== soLongRules.version) throw new Problem('newer-rules', { version: rulesVersion });
  const difficulty = DIFFICULTIES[parameters[0] ?? -1];
  if (!difficulty || parameters.length !== 1 || key === '') throw new Problem('code-typo');
  return randomSetup(key, difficulty, true);
}
