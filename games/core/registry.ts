import { addGameTexts } from '../text/translate';
import type { GameDefinition } from './definition';
import type { GameId, Outcome, Rules, RevisionId } from './game';
import type { Mode } from './mode';
import { playLog } from './playthrough';
import { Problem } from './problem';
import type { Recording } from './run';

let definitions: readonly GameDefinition[] = [];
/** The one table from a stored `rulesVersion` to its mode. The mode's rules find the revision. */
const modesByVersion = new Map<GameId, Map<number, Mode>>();

function requireUnique(what: string, values: readonly (string | number)[]): void {
  const twin = values.find((value, index) => values.indexOf(value) !== index);
  if (twin !== undefined) throw new Error(`The ${what} ${twin} is used twice`);
}

export function registerGames(games: readonly GameDefinition[]): void {
  requireUnique(
    'game id',
    games.map(({ id }) => id),
  );
  requireUnique(
    'code number',
    games.map(({ codeNumber }) => codeNumber),
  );
  for (const { id, modes, texts } of games) {
    const table = modes.flatMap((mode) => mode.revisions.map(({ rulesVersion }) => [rulesVersion, mode] as const));
    requireUnique(
      `${id} version`,
      table.map(([rulesVersion]) => rulesVersion),
    );
    modesByVersion.set(id, new Map(table));
    addGameTexts(id, texts);
  }
  definitions = games;
}

/** In the launcher's order. */
export function allGames(): readonly GameDefinition[] {
  return definitions;
}

export function gameIds(): GameId[] {
  return definitions.map(({ id }) => id);
}

export function perGame<Value>(valueOf: (game: GameId) => Value): Record<GameId, Value> {
  return Object.fromEntries(gameIds().map((game) => [game, valueOf(game)]));
}

export function definitionOf(game: GameId): GameDefinition {
  const definition = definitions.find(({ id }) => id === game);
  if (!definition) throw new Problem('invalid-setup');
  return definition;
}

export function modeOf({ game, rulesVersion }: RevisionId): Mode {
  const mode = modesByVersion.get(definitionOf(game).id)?.get(rulesVersion);
  if (!mode) throw new Problem('newer-rules', { version: rulesVersion });
  return mode;
}

/** Whether it is a round of an arena, and not one player's run. */
export function isRound(id: RevisionId): boolean {
  return modeOf(id).arena !== undefined;
}

export function rulesFor(id: RevisionId): Rules {
  return modeOf(id).rules;
}

/** The outcome that a recording really gives. */
export function checkRecording({ setup, inputs }: Recording, spend?: (work: number) => void): Outcome {
  return playLog(rulesFor(setup), setup, inputs, spend).outcome();
}
