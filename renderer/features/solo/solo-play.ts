import type { Run } from '../../../games/core/run';
import type { View } from '../../../games/drawing/view';
import { useArcade } from '../../platform/data/arcade';
import { logFault } from '../../platform/faults';
import { ask } from '../../platform/ipc';
import type { ModeModule } from '../../play/mode/mode-module';
import { catchUp } from '../../platform/stage/catch-up';
import { Scene } from '../../platform/stage/scene';
import { goBack, goTo, replaceWith, useNavigation } from '../../platform/navigation/places';
import { judgeRace, type Rival } from '../../play/hud/race';
import { createRival } from './rival';
import { Session } from '../../play/session/session';
import { beginSession, SESSION_SERVICES, openPlayfield, openMode, personOn } from '../../play/open-play';
import { soloPolicy } from '../../play/session/policy';
import type { LiveRun } from '../../play/mode/controls';
import type { PlayPlace } from '../../play/places';
import type { FinishedRun } from '../../play/saving/run-saver';

/** A solo session, with an optional rival, connected to its scene and input. */
export interface SoloPlay {
  readonly module: ModeModule;
  readonly session: Session;
  readonly scene: Scene;
  readonly run: LiveRun<unknown, unknown, unknown, View>;
  readonly best: Run | null;
  readonly rival: Rival | null;
  destroy(): void;
}

const currentVisitId = (): number => useNavigation.getState().visits.at(-1)!.id;

export async function openSoloPlay({ launch, resume }: PlayPlace): Promise<SoloPlay> {
  const [open, best] = await Promise.all([openMode(launch), ask('runs.best', { setup: launch.setup })]);
  const { module, app } = open;
  const playfield = await openPlayfield(open, resume?.inputs);
  const { playthrough, view } = playfield;
  const rival = await createRival(module, launch, playthrough, best);
  if (rival) await catchUp(rival.playthrough, playthrough.tick);

  const person = personOn(open, playfield, { name: useArcade.getState().player ?? '', runId: resume?.id });
  const players = rival ? [person, rival] : [person];
  const everyone = players.map((player) => player.playthrough);
  const scene = new Scene(app, [{ view, runners: module.view.drawsGhosts ? everyone : [playthrough] }], everyone);
  const finish = async ([own]: readonly FinishedRun[]): Promise<void> => {
    const race = launch.opponent && rival ? judgeRace(own!.run.outcome, rival) : null;
    const visit = currentVisitId();
    const prelude = await module.result.prelude?.(own!.run).catch(logFault);
    if (currentVisitId() !== visit) return;
    replaceWith({ screen: 'result', launch, ...own!, earlierBest: best, race });
    if (prelude) goTo(prelude);
  };
  const session = new Session({
    launch,
    policy: soloPolicy(module),
    players,
    ...SESSION_SERVICES,
    scene,
    exits: {
      relaunch: (next) => replaceWith({ screen: 'play', launch: next }),
      leave: goBack,
      finish: (runs) => void finish(runs),
    },
  });
  const destroy = await beginSession(session, scene, resume ? 'paused' : module.controls.starts);
  return { module, session, scene, run: { launch, playthrough, view, controls: session }, best, rival, destroy };
}
