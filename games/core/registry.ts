import { addGameTexts } from '../text/translate';
import type { GameDefinition, RuleSet } from './definition';
import type { GameId, Outcome, Rules, RuleSetId } from './game';
import { playLog } from './playthrough';
import { Problem } from './problem';
import type { Recording } from './run';

let definitions: readonly GameDefinition[] = [];

function requireUnique(what: string, values: readonly (string | number)[]): void {
  const twin = values.find((value, index) => values.indexOf(value) !== index);
  if (twin !== undefined) throw new Error(`The ${what} ${twin} is used twice`);
}

/** Each entry point calls this first. Nothing else imports the list, so the shell depends on no game. */
export function registerGames(games: readonly GameDefinition[]): void {
  requireUnique(
    'game id',
    games.map(({ id }) => id),
  );
  requireUnique(
    'code number',
    games.map(({ codeNumber }) => codeNumber),
  );
  for (const { id, ruleSets, texts } of games) {
    requireUnique(
      `${id} version`,
      ruleSets.map(({ rules }) => rules.version),
    );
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

export function ruleSetOf({ game, rulesVersion }: RuleSetId): RuleSet {
  const ruleSet = definitionOf(game).ruleSets.find(({ rules }) => rules.version === rulesVersion);
  if (!ruleSet) throw new Problem('newer-rules', { version: rulesVersion });
  return ruleSet;
}

export function rulesFor(id: RuleSetId): Rules {
  return ruleSetOf(id).rules;
}

/** The outcome that a recording really gives. */
export function checkRecording({ setup, inputs }: Recording, spend?: (work: number) => void): Outcome {
  return playLog(rulesFor(setup), setup, inputs, spend).outcome();
}
