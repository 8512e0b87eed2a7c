import type { GameModule, Launch } from '../games/game-module';

/** A run goes by the name of its board. */
export function launchName(module: GameModule, { setup, title = '' }: Launch): string {
  return module.boardName(module.rules.board(setup), title);
}
