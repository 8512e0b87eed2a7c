import type { Board, GameId, Setup } from './game';
import { cleanKey } from './key';
import { type CodeFormat, type Revision, revisionOf } from './mode';
import { Problem } from './problem';

// For modes whose level follows from a key alone, with no settings.

export interface KeyedLevel<Table extends Revision = Revision> {
  readonly key: string;
  readonly revision: Table;
}

export function loadKeyedLevel<Table extends Revision>(revisions: readonly Table[], setup: Setup): KeyedLevel<Table> {
  const { key, level, settings } = setup;
  if (cleanKey(key) !== key || level !== null || Object.keys(settings).length > 0) throw new Problem('invalid-setup');
  return { key, revision: revisionOf(revisions, setup) };
}

export function keyedBoard({ key, keyChosen }: Setup): Board {
  return { settings: {}, key: keyChosen ? key : null };
}

export function keyedSetup(game: GameId, { rulesVersion }: Revision, key: string, keyChosen: boolean): Setup {
  return { game, rulesVersion, settings: {}, level: null, key, keyChosen };
}

export function keyedCode(game: GameId): CodeFormat {
  return {
    parameters: () => [],
    setup: (parameters, key, rulesVersion) =>
      parameters.length === 0 ? keyedSetup(game, { rulesVersion }, key, true) : null,
  };
}
