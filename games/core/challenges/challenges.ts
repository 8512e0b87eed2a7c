import { decodeChallenge, encodeChallenge } from './challenge-code';
import type { TitledSetup } from '../mode';
import type { GameId, Setup } from '../game';
import { Problem } from '../problem';
import { allGames, definitionOf, modeOf } from '../registry';

/** The key of every game's challenge on a day, which is written `YYYY-MM-DD`. */
export function dailyKey(day: string): string {
  return `daily-${day}`;
}

function titled(setup: Setup): TitledSetup {
  return { setup, title: modeOf(setup).titleOf?.(setup) ?? '' };
}

/** Null for a setup that its key does not make. */
export function codeOf(setup: Setup): string | null {
  const { game, rulesVersion, key } = setup;
  const parameters = key === '' ? null : modeOf(setup).code.parameters(setup);
  return parameters && encodeChallenge({ gameNumber: definitionOf(game).codeNumber, rulesVersion, parameters, key });
}

/** A code is read by the mode that wrote it. */
export function openCode(code: string): TitledSetup {
  const { gameNumber, rulesVersion, parameters, key } = decodeChallenge(code);
  const game = allGames().find(({ codeNumber }) => codeNumber === gameNumber);
  if (!game) throw new Problem('not-a-code');
  const format = modeOf({ game: game.id, rulesVersion }).code;
  const setup = key === '' ? null : format.setup(parameters, key, rulesVersion);
  if (!setup) throw new Problem('code-typo');
  return titled(setup);
}

/** The same for everyone on that day, with no server. */
export function dailyChallenge(game: GameId, day: string): TitledSetup {
  return titled(definitionOf(game).modes[0].daily(dailyKey(day)));
}
