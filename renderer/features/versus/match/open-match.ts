import type { InputSource } from '../../../../games/core/input';
import { otherSide, type Pair, type Side, SIDES } from '../../../../games/core/match';
import { Playthrough } from '../../../../games/core/playthrough';
import type { View, ViewServices } from '../../../../games/drawing/view';
import { ask } from '../../../platform/ipc';
import { RUN_STORAGE } from '../../../play/saving/unsaved-runs';
import { loadModule } from '../../../play/mode/frontend';
import type { GameModule } from '../../../play/mode/game-module';
import type { SeatControls } from '../../../play/mode/match-play';
import { catchUp, catchUpWithLog } from '../../../platform/stage/catch-up';
import { Scene } from '../../../platform/stage/scene';
import { audibleServices } from '../../../platform/stage/services';
import { getStage } from '../../../platform/stage/stage';
import { reportFault } from '../../../platform/toasts';
import { goBack, type MatchPlace, replaceWith } from '../../../platform/navigation/places';
import { guardClosing } from '../../../play/saving/closing';
import type { Player } from '../../../play/session/session';
import type { SeatInput } from '../../../play/session/use-game-input';
import { type FinishedSide, Match } from './match';
import { bindingsOf, isPerson, nameOf } from '../seats/seating';

const NO_INPUT: InputSource = { next: () => 0 };

export interface MatchSide {
  readonly name: string;
  readonly playthrough: Playthrough;
  readonly view: View;
  readonly player: Player;
  /** Neither is there for a bot. */
  readonly seat?: SeatControls;
  readonly input?: SeatInput;
}

/** A match joined to the window. */
export interface OpenMatch {
  readonly place: MatchPlace;
  readonly module: GameModule;
  readonly match: Match;
  readonly scene: Scene;
  readonly services: ViewServices;
  readonly sides: Pair<MatchSide>;
  readonly inputs: readonly SeatInput[];
  destroy(): void;
}

async function openSide(place: MatchPlace, module: GameModule, services: ViewServices, side: Side): Promise<MatchSide> {
  const { launch, seats, resume } = place;
  const { rules } = module;
  const [seating, log, terms] = [seats[side], resume?.inputs[side], resume?.terms.seats[side]];
  const playthrough = log
    ? await catchUpWithLog(rules, launch.setup, log)
    : new Playthrough(rules, launch.setup, NO_INPUT);
  const view = await module.createView(playthrough.level, services, launch);
  const name = nameOf(seating);
  if (!isPerson(seating)) {
    playthrough.source = await module.match.createBot(playthrough.level, launch.setup, seating.bot);
    return { name, playthrough, view, player: { name, playthrough } };
  }
  const isAlone = !isPerson(seats[otherSide(side)]);
  const bindings = bindingsOf(seats, side);
  const hasMouse = (module.match.takesMouse ?? false) && (seating.mouse ?? false);
  const seat = { name, bindings, hasPad: seating.pad !== undefined, hasMouse };
  const player: Player = {
    name,
    playthrough,
    runId: terms && 'runId' in terms ? terms.runId : crypto.randomUUID(),
    connect: (controls) => module.createController({ launch, playthrough, view, controls, seat }),
  };
  const input: SeatInput = { bindings: () => bindings, holdsPad: (pad) => isAlone || pad === seating.pad };
  return { name, playthrough, view, player, seat, input };
}

/** A match whose runs could not be saved goes on waiting, and its result screen says why. */
async function storeEnd(id: string, sides: Pair<FinishedSide>): Promise<void> {
  if (sides.some(({ runId, saved }) => runId !== null && !saved)) return;
  await ask('matches.end', { id, botInputs: sides.find(({ runId }) => runId === null)?.inputs }).catch(reportFault);
}

export async function openMatch(place: MatchPlace): Promise<OpenMatch> {
  const { id, launch, seats, limitTicks, resume } = place;
  const [module, app, services] = await Promise.all([loadModule(launch.setup), getStage(), audibleServices()]);
  const sides = await Promise.all([openSide(place, module, services, 0), openSide(place, module, services, 1)]);
  const reached = Math.max(...sides.map(({ playthrough }) => playthrough.tick));
  for (const { seat, playthrough } of sides) if (!seat) await catchUp(playthrough, reached);

  const scene = new Scene(
    app,
    sides.map(({ view, playthrough }) => ({ view, runners: [playthrough] })),
  );
  let closed = false;
  const match = new Match({
    launch,
    seats,
    players: [sides[0].player, sides[1].player],
    limitTicks,
    conceded: resume?.terms.conceded,
    storage: RUN_STORAGE,
    scene,
    onFault: reportFault,
    // Where this fails the runs' checkpoints do too, and those tell the players.
    keep: (terms) => void ask('matches.keep', { id, terms }).catch(() => undefined),
    leave: goBack,
    finish: (finished, conceded) =>
      void storeEnd(id, finished).then(
        () => closed || replaceWith({ screen: 'match-result', match: place, sides: finished, conceded }),
      ),
  });
  const { session } = match;
  for (const side of SIDES) if (resume?.outcomes[side]) session.stop(match.seatOf(side));
  const stopListening = window.arcade.listen('closing', () => session.pause());
  guardClosing();
  // A clock must not start while the players are in another window.
  if ((await ask('runs.begin')) && !resume) session.resume();

  const destroy = (): void => {
    closed = true;
    stopListening();
    match.close();
    scene.destroy();
  };
  return { place, module, match, scene, services, sides, inputs: sides.flatMap(({ input }) => input ?? []), destroy };
}
