import { roundSource } from '../../../../games/core/arena/arena-mode';
import type { Playthrough } from '../../../../games/core/playthrough';
import type { ViewServices } from '../../../../games/drawing/view';
import { goBack, replaceWith } from '../../../platform/navigation/places';
import { Scene } from '../../../platform/stage/scene';
import { audibleServices } from '../../../platform/stage/services';
import { getStage } from '../../../platform/stage/stage';
import type { Controller } from '../../../play/mode/controls';
import { type ArenaFrontend, arenaFrontendOf } from '../../../play/mode/frontend';
import type { ArenaModule } from '../../../play/mode/mode-module';
import { beginSession, openPlayfield, SESSION_SERVICES } from '../../../play/open-play';
import { MATCH_POLICY } from '../../../play/session/policy';
import { Session } from '../../../play/session/session';
import type { SeatInput } from '../../../play/session/use-game-input';
import { Countdown } from '../clock/countdown';
import { inputsOf } from '../devices/holders';
import { seatsShown, type ShownSeat } from '../seats/looks';
import type { RoundPlace } from '../seats/places';
import { isPerson, peopleIn } from '../seats/seating';
import { SeatKeys } from './seat-keys';

/** Long enough to read the arena's sentence, and to find oneself. */
const FIRST_COUNT = 6;

/** A round connected to its scene and input. */
export interface OpenRound {
  readonly place: RoundPlace;
  readonly arena: ArenaFrontend;
  readonly module: ArenaModule;
  readonly playthrough: Playthrough;
  readonly session: Session;
  readonly countdown: Countdown;
  readonly scene: Scene;
  readonly services: ViewServices;
  readonly seats: readonly ShownSeat[];
  readonly inputs: readonly SeatInput[];
  destroy(): void;
}

export async function openRound(place: RoundPlace): Promise<OpenRound> {
  const { id, setup, contenders, resume } = place;
  const [arena, seats, names, launch] = [
    arenaFrontendOf(setup),
    seatsShown(contenders),
    peopleIn(contenders),
    { setup },
  ];
  const [module, app, audible] = await Promise.all([arena.load(), getStage(), audibleServices()]);
  const services = { ...audible, looks: seats.map(({ look }) => look) };
  const { playthrough, view } = await openPlayfield({ launch, module, services }, resume);
  const keys = contenders.map((seat) => (isPerson(seat) ? new SeatKeys() : null));
  const source = await roundSource(arena.mode.arena!, setup, playthrough.level, (seat) => keys[seat]!.next());
  const nothing = (): void => undefined;
  const people = keys.filter((each) => each !== null);
  const controller: Controller = { ...source, people, press: nothing, release: nothing, releaseAll: nothing };
  const scene = new Scene(app, [{ view, runners: [playthrough] }]);
  const session = new Session({
    launch,
    scene,
    policy: MATCH_POLICY,
    players: [{ name: names[0]!, runId: id, playthrough, connect: () => controller }],
    ...SESSION_SERVICES,
    exits: {
      relaunch: nothing,
      leave: goBack,
      finish: ([finished]) => {
        const { inputs, outcome } = finished!.run;
        replaceWith({ screen: 'round-result', round: place, inputs, outcome });
      },
    },
  });
  const countdown = new Countdown(session, nothing, resume ? undefined : FIRST_COUNT);
  const endSession = await beginSession(session, scene, resume ? 'paused' : 'at-once');
  const destroy = (): void => {
    countdown.close();
    endSession();
  };
  return {
    place,
    arena,
    module,
    playthrough,
    session,
    countdown,
    scene,
    services,
    seats,
    inputs: inputsOf(names),
    destroy,
  };
}
