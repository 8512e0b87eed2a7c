import type { GameId } from '../../games/core/game';
import type { Run } from '../../games/core/run';
import { t } from '../../games/text/translate';
import { useArcade } from '../data/arcade';
import { ask } from '../data/ipc';
import { frontendOf } from '../games/frontend';
import type { Launch } from '../games/game-module';
import { goTo } from './places';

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

export function openGame(game: GameId): void {
  const { start } = frontendOf(game);
  if (typeof start === 'string') withPlayer(() => goTo({ screen: 'game', game, page: start }));
  else play(start());
}

export async function continueRun(game: GameId): Promise<void> {
  const suspended = await ask('runs.suspended', { game });
  if (!suspended) return;
  const { recording, title, opponent } = suspended;
  goTo({ screen: 'play', launch: { setup: recording.setup, title, opponent }, resume: recording });
}
