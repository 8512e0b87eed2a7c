import type { GameId } from '../../games/core/game';
import type { Launch } from '../games/game-module';
import { GAME_MENUS, loadGame } from '../games/registry';
import { useArcade } from './arcade';
import { ask } from './ipc';
import { goTo } from './navigation';

/** Asks who is playing first, if nobody has said. */
export function withPlayer(proceed: () => void): void {
  if (useArcade.getState().player === null) goTo({ screen: 'players', afterPick: proceed });
  else proceed();
}

export function play(launch: Launch): void {
  withPlayer(() => goTo({ screen: 'play', launch }));
}

export function openGame(game: GameId): void {
  if (GAME_MENUS[game]) withPlayer(() => goTo({ screen: 'menu', game }));
  else void loadGame(game).then((module) => module.quickLaunch && play(module.quickLaunch()));
}

export async function continueRun(game: GameId): Promise<void> {
  const suspended = await ask('runs.suspended', { game });
  if (!suspended) return;
  const { recording, title, opponent } = suspended;
  goTo({ screen: 'play', launch: { setup: recording.setup, title, opponent }, resume: recording });
}
