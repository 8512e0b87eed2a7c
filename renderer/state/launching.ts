import type { GameId } from '../../games/core/game';
import type { Run } from '../../games/core/run';
import { t } from '../../texts/translate';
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

/** Whoever plays a level that they have seen played has chosen its key. */
export function onSameLevel({ setup, title }: Launch): Launch {
  return { setup: { ...setup, keyChosen: setup.key !== '' }, title };
}

export function watch(run: Run): void {
  const { setup, title, inputs, origin, player } = run;
  const caption = t(origin === 'own' ? 'replay.runBy' : 'replay.sharedBy', { name: player });
  goTo({ screen: 'replay', launch: { setup, title }, inputs, caption, run });
}

export function race(run: Run): void {
  play({ ...onSameLevel(run), opponent: { kind: 'ghost', runId: run.id } });
}

export async function playDaily(game: GameId, day: string): Promise<void> {
  const { dailyChallenge } = await import('../../games/challenges');
  play(dailyChallenge(game, day));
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
