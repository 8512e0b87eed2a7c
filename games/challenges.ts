import { blockoutRules, blockoutSetup } from './blockout/rules/rules';
import { type Challenge, decodeChallenge, encodeChallenge } from './core/challenge-code';
import { dailyKey } from './core/daily';
import type { GameId, Setup } from './core/game';
import { Problem } from './core/problem';
import { challengeSetup, mazeCode } from './maze/rules/code';
import { mazeSetup } from './maze/rules/rules';
import { soLongChallengeSetup, soLongCode } from './so_long/rules/code';
import { difficultyOf, randomSetup } from './so_long/rules/random-map';
import { randomMapTitle } from './so_long/rules/titles';

interface ChallengeKind {
  /** Null for a setup that its key does not make. */
  encode(setup: Setup): string | null;
  decode(challenge: Challenge): Setup;
  daily(key: string): Setup;
}

const KINDS: Readonly<Record<GameId, ChallengeKind>> = {
  so_long: { encode: soLongCode, decode: soLongChallengeSetup, daily: (key) => randomSetup(key, 'medium', true) },
  blockout: {
    encode: ({ game, rulesVersion, key }) => encodeChallenge({ game, rulesVersion, parameters: [], key }),
    decode({ rulesVersion, parameters, key }) {
      if (rulesVersion !== blockoutRules.version) throw new Problem('newer-rules', { version: rulesVersion });
      if (parameters.length > 0 || key === '') throw new Problem('code-typo');
      return blockoutSetup(key, true);
    },
    daily: (key) => blockoutSetup(key, true),
  },
  maze: {
    encode: mazeCode,
    decode: challengeSetup,
    daily: (key) => mazeSetup({ width: 41, height: 27, algorithm: 'wilson', fog: false }, key, true),
  },
};

export interface TitledSetup {
  readonly setup: Setup;
  readonly title: string;
}

function titled(setup: Setup): TitledSetup {
  const difficulty = difficultyOf(setup);
  return { setup, title: difficulty ? randomMapTitle(difficulty, setup.key) : '' };
}

export function codeOf(setup: Setup): string | null {
  return KINDS[setup.game].encode(setup);
}

export function openCode(code: string): TitledSetup {
  const challenge = decodeChallenge(code);
  return titled(KINDS[challenge.game].decode(challenge));
}

/** The same for everyone on that day, with no server. */
export function dailyChallenge(game: GameId, day: string): TitledSetup {
  return titled(KINDS[game].daily(dailyKey(day)));
}
