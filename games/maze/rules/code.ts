import { type Challenge, encodeChallenge } from '../../core/challenge-code';
import type { Setup } from '../../core/game';
import { Problem } from '../../core/problem';
import { mazeRules, mazeSetup } from './rules';
import { ALGORITHMS, isSide, readSettings } from './settings';

/** The code that Copy gives: size, algorithm, fog and key. */
export function mazeCode({ rulesVersion, settings, key }: Setup): string {
  const { width, height, algorithm, fog } = readSettings(settings);
  const parameters = [width, height, ALGORITHMS.indexOf(algorithm), Number(fog)];
  return encodeChallenge({ game: 'maze', rulesVersion, parameters, key });
}

/** Whoever enters a code has chosen its key. */
export function challengeSetup({ game, rulesVersion, parameters, key }: Challenge): Setup {
  if (game !== 'maze') throw new Problem('code-for-another-game');
  if (rulesVersion !== mazeRules.version) throw new Problem('newer-rules', { version: rulesVersion });
  const [width, height, place, fog] = parameters;
  const algorithm = ALGORITHMS[place ?? -1];
  const complete = parameters.length === 4 && key !== '';
  if (!complete || !isSide(width) || !isSide(height) || !algorithm || (fog !== 0 && fog !== 1)) {
    throw new Problem('not-a-code');
  }
  return mazeSetup({ width, height, algorithm, fog: fog === 1 }, key, true);
}
