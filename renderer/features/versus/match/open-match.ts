import { type Pair, type Side, SIDES } from '../../../../games/core/match';
import { Playthrough } from '../../../../games/core/playthrough';
import type { View, ViewServices } from '../../../../games/drawing/view';
import { ask } from '../../../platform/ipc';
import type { ModeModule } from '../../../play/mode/mode-module';
import { catchUp } from '../../../platform/stage/catch-up';
import { Scene } from '../../../platform/stage/scene';
import { reportFault } from '../../../platform/navigation/toasts';
import { goBack, replaceWith } from '../../../platform/navigation/places';
import type { SeatInput } from '../../../play/session/use-game-input';
import { Match } from './match';
import { isPerson, peopleIn } from '../seats/seating';
import type { FinishedSide, MatchPlace } from '../seats/places';
import {
  beginSession,
  SESSION_SERVICES,
  openPlayfield,
  type OpenMode,
  openMode,
  personOn,
} from '../../../play/open-play';
import type { SeatControls } from '../../../play/mode/controls';
import type { Player } from '../../../play/session/players';
import { inputsOf, padOf } from '../devices/holders';
import { seatsShown, type ShownSeat } from '../seats/looks';
import { TICKS_PER_SECOND } from '../../../../games/core/game';
import { modeOf } from '../../../../games/core/registry';

/** A mode that is played for points goes on for as long as its player lasts, so a race in it has a clock. */
const POINTS_RACE_TICKS = 3 * 60 * TICKS_PER_SECOND;

export interface MatchSide extends ShownSeat {
  readonly playthrough: Playthrough;
  readonly view: View;
  readonly player: Player;
  /** Both are absent for a bot. */
  readonly seat?: SeatControls;
  readonly input?: SeatInput;
}

/** A match connected to its scene and input. */
export interface OpenMatch {
  readonly place: MatchPlace;
  readonly module: ModeModule;
  readonly match: Match;
  readonly limitTicks: number | undefined;
  readonly scene: Scene;
  readonly services: ViewServices;
  readonly sides: Pair<MatchSide>;
  readonly inputs: readonly SeatInput[];
  destroy(): void;
}

async function openSide(place: MatchPlace, open: OpenMode, side: Side): Promise<MatchSide> {
  const { launch, seats, resume } = place;
  const { module } = open;
  const [seating, log, terms] = [seats[side], resume?.inputs[side], resume?.terms.seats[side]];
  const shown = seatsShown(seats)[side]!;
  const playfield = await openPlayfield({ ...open, services: { ...open.services, looks: [shown.look] } }, log);
  const { playthrough, view } = playfield;
  const { name } = shown;
  if (!isPerson(seating)) {
    playthrough.source = await module.match.createBot(playthrough.level, launch.setup, seating.bot);
    return { ...shown, playthrough, view, player: { name, playthrough } };
  }
  const names = peopleIn(seats);
  const input = inputsOf(names)[names.indexOf(name)]!;
  const hasMouse = (module.match.takesMouse ?? false) && (seating.mouse ?? false);
  const seat = { name, bindings: input.bindings(), hasPad: padOf(name) !== undefined, hasMouse };
  const player = personOn(open, playfield, { name, seat, runId: terms && 'runId' in terms ? terms.runId : undefined });
  return { ...shown, playthrough, view, player, seat, input };
}

/** A match whose runs could not be saved stays suspended, and its result screen says why. */
async function storeEnd(id: string, sides: Pair<FinishedSide>): Promise<void> {
  if (sides.some(({ runId, saved }) => runId !== null && !saved)) return;
  await ask('matches.end', { id, botInputs: sides.find(({ runId }) => runId === null)?.inputs }).catch(reportFault);
}

export async function openMatch(place: MatchPlace): Promise<OpenMatch> {
  const { id, launch, seats, resume } = place;
  const isForPoints = modeOf(launch.setup).score.unit === 'points';
  const limitTicks = resume ? resume.terms.limitTicks : isForPoints ? POINTS_RACE_TICKS : undefined;
  const open = await openMode(launch);
  const { module, app, services } = open;
  const sides = await Promise.all([openSide(place, open, 0), openSide(place, open, 1)]);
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
    ...SESSION_SERVICES,
    scene,
    // Ignoring a failure is safe: the runs' checkpoints fail too, and report it.
    keep: (terms) => void ask('matches.keep', { id, terms }).catch(() => undefined),
    leave: goBack,
    finish: (finished, conceded) =>
      void storeEnd(id, finished).then(
        () => closed || replaceWith({ screen: 'match-result', match: place, sides: finished, conceded }),
      ),
  });
  const { session } = match;
  for (const side of SIDES) if (resume?.outcomes[side]) session.stop(match.seatOf(side));
  const endSession = await beginSession(session, scene, resume ? 'paused' : 'at-once');
  const destroy = (): void => {
    closed = true;
    match.countdown.close();
    endSession();
  };
  return {
    place,
    module,
    match,
    limitTicks,
    scene,
    services,
    sides,
    inputs: sides.flatMap(({ input }) => input ?? []),
    destroy,
  };
}
