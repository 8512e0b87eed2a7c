import type { GameId, Outcome } from '../../games/core/game';
import { Problem } from '../../games/core/problem';
import type { Run } from '../../games/core/run';
import { t } from '../../games/text/translate';
import { useArcade } from '../platform/data/arcade';
import { ask } from '../platform/ipc';
import { frontendOf } from './mode/frontend';
import { goTo } from '../platform/navigation/places';
import type { Launch } from './mode/launch';
import type { PlayPlace } from './places';
import { isRound } from '../../games/core/registry';
import { contendersOf } from '../../games/core/arena/round';

/** Asks who is playing first, if nobody has said. */
export function withPlayer(proceed: () => void): void {
  if (useArcade.getState().player === null) goTo({ screen: 'players', afterPick: proceed });
  else proceed();
}

export function play(launch: Launch): void {
  goTo({ screen: 'play', launch });
}

/** A level that the player has already seen counts as a chosen key, not a random one. */
export function onSameLevel({ setup, title }: Launch): Launch {
  return { setup: { ...setup, keyChosen: setup.key !== '' }, title };
}

/** Labels such as "Assisted", which must appear wherever the run's score is shown. */
export function runWarnings({ assisted, finished }: Outcome): string[] {
  return [...(assisted ? [t('play.assisted')] : []), ...(finished ? [] : [t('profile.unfinished')])];
}

export function watch(run: Run): void {
  const { setup, title, inputs, origin, player, outcome } = run;
  if (isRound(setup))
    return goTo({ screen: 'replay', launch: { setup }, inputs, caption: '', contenders: contendersOf(setup) });
  const author = t(origin === 'own' ? 'replay.runBy' : 'replay.sharedBy', { name: player });
  const caption = [author, ...runWarnings(outcome)].join(' · ');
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

/** The screen on which a suspended run continues. */
export async function continuation(id: string): Promise<PlayPlace> {
  const suspended = await ask('runs.suspended', { id });
  if (!suspended) throw new Problem('no-such-run');
  const { recording, title, opponent } = suspended;
  return { screen: 'play', launch: { setup: recording.setup, title, opponent }, resume: recording };
}
