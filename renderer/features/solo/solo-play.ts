import type { InputSource } from '../../../games/core/input';
import { Playthrough } from '../../../games/core/playthrough';
import type { Run } from '../../../games/core/run';
import type { View } from '../../../games/drawing/view';
import { useArcade } from '../../platform/data/arcade';
import { ask } from '../../platform/ipc';
import { RUN_STORAGE } from '../../play/saving/unsaved-runs';
import { loadModule } from '../../play/mode/frontend';
import type { GameModule, LiveRun } from '../../play/mode/game-module';
import { catchUp, catchUpWithLog } from '../../platform/stage/catch-up';
import { Scene } from '../../platform/stage/scene';
import { audibleServices } from '../../platform/stage/services';
import { getStage } from '../../platform/stage/stage';
import { reportFault } from '../../platform/toasts';
import { goBack, type PlayPlace, replaceWith } from '../../platform/navigation/places';
import { guardClosing } from '../../play/saving/closing';
import { judgeRace, type Rival } from '../../play/hud/race';
import { summonRival } from './rival';
import { type FinishedRun, type Person, Session } from '../../play/session/session';

const NO_INPUT: InputSource = { next: () => 0 };

/** A session of one person, and perhaps a rival, joined to the window. */
export interface SoloPlay {
  readonly module: GameModule;
  readonly session: Session;
  readonly scene: Scene;
  readonly run: LiveRun<unknown, unknown, unknown, View>;
  readonly best: Run | null;
  readonly rival: Rival | null;
  destroy(): void;
}

export async function openSoloPlay({ launch, resume }: PlayPlace): Promise<SoloPlay> {
  const { setup } = launch;
  const [module, app, services, best] = await Promise.all([
    loadModule(setup),
    getStage(),
    audibleServices(),
    ask('runs.best', { setup }),
  ]);
  const playthrough = resume
    ? await catchUpWithLog(module.rules, setup, resume.inputs)
    : new Playthrough(module.rules, setup, NO_INPUT);
  const view = await module.createView(playthrough.level, services, launch);
  const rival = await summonRival(module, launch, playthrough, best);
  if (rival) await catchUp(rival.playthrough, playthrough.tick);

  const person: Person = {
    name: useArcade.getState().player ?? '',
    runId: resume?.id ?? crypto.randomUUID(),
    playthrough,
    connect: (controls) => module.createController({ launch, playthrough, view, controls }),
  };
  const players = rival ? [person, rival] : [person];
  const everyone = players.map((player) => player.playthrough);
  const scene = new Scene(app, [{ view, runners: module.drawsGhosts ? everyone : [playthrough] }], everyone);
  const finish = ([own]: readonly FinishedRun[]): void => {
    const race = launch.opponent && rival ? judgeRace(own!.run.outcome, rival) : null;
    replaceWith({ screen: 'result', launch, ...own!, earlierBest: best, race });
  };
  const session = new Session({
    launch,
    style: module,
    players,
    storage: RUN_STORAGE,
    scene,
    exits: { relaunch: (next) => replaceWith({ screen: 'play', launch: next }), leave: goBack, finish },
    onFault: reportFault,
  });
  const stopListening = window.arcade.listen('closing', () => session.pause());
  guardClosing();
  const isFocused = await ask('runs.begin');
  // A clock must not start while the player is in another window.
  if (!resume && (module.starts === 'on-move' || (module.starts === 'at-once' && isFocused))) session.resume();

  const destroy = (): void => {
    stopListening();
    session.close();
    scene.destroy();
  };
  return { module, session, scene, run: { launch, playthrough, view, controls: session }, best, rival, destroy };
}
