import {
  ACTION,
  arenaRules,
  isFinale,
  type RoundState,
  seatInput,
  startRound,
  takePoints,
  turnOrder,
} from '../../../core/arena/round';
import { beginStep, gapBetween, hasArrived, standingAt, turnBack, type Walker } from '../../../core/arena/walker';
import { type Direction, DOWN, inputDirection, neighbour } from '../../../core/direction';
import { buildLevel, type TagLevel, WIDTH } from './level';
import { REVISIONS } from './revisions';

/** In tiles. */
const TOUCH = 0.7;

/** The timers count ticks down. */
export interface TagRunner extends Walker {
  stun: number;
  dash: number;
  /** Until the next dash, or for the carrier the next flare. */
  recharge: number;
}

export interface TagState extends RoundState {
  readonly runners: TagRunner[];
  /** A seat, or null while the lantern stands in the middle. */
  carrier: number | null;
  /** The ticks for which it has been carried, and those for which its carrier cannot be caught. */
  carried: number;
  shield: number;
}

export type TagEvent =
  | { readonly type: 'take' | 'dash' | 'flare' | 'blinded' | 'point'; readonly seat: number }
  | { readonly type: 'catch'; readonly seat: number; readonly from: number; readonly stolen: number };

function stunAround(state: TagState, seat: number, reach: number, ticks: number): number[] {
  const { runners } = state;
  const near = [...runners.keys()].filter(
    (other) => other !== seat && gapBetween(runners[seat]!, runners[other]!, WIDTH) <= reach,
  );
  for (const other of near) Object.assign(runners[other]!, { stun: Math.max(runners[other]!.stun, ticks), dash: 0 });
  return near;
}

function act({ revision: { dash, flare } }: TagLevel, state: TagState, seat: number, events: TagEvent[]): void {
  const runner = state.runners[seat]!;
  if (seat !== state.carrier) {
    Object.assign(runner, { dash: dash.ticks, recharge: dash.recharge });
    events.push({ type: 'dash', seat });
    return;
  }
  runner.recharge = flare.recharge;
  events.push({ type: 'flare', seat });
  for (const other of stunAround(state, seat, flare.reach, flare.stun)) events.push({ type: 'blinded', seat: other });
}

function move(level: TagLevel, state: TagState, seat: number, input: number, events: TagEvent[]): void {
  const runner = state.runners[seat]!;
  if (runner.recharge > 0) runner.recharge--;
  if (runner.stun > 0) {
    runner.stun--;
    return;
  }
  if (runner.dash > 0) runner.dash--;
  if (input === ACTION && runner.recharge === 0) act(level, state, seat, events);
  const asked = inputDirection(input);
  turnBack(runner, asked);
  if (hasArrived(runner) && (input !== 0 || runner.dash > 0)) {
    // A turn that is asked for early is taken at the next opening.
    const isOpen = (way: Direction | null): boolean =>
      way !== null && level.open[neighbour(runner.tile, way, WIDTH)] === 1;
    const way = isOpen(asked) ? asked! : runner.facing;
    const { carrier, hunter, dash } = level.revision.pace;
    if (isOpen(way)) beginStep(runner, way, seat === state.carrier ? carrier : runner.dash > 0 ? dash : hunter, WIDTH);
  }
  if (!hasArrived(runner)) runner.stride++;
}

function tryToTake(level: TagLevel, state: TagState, seat: number, events: TagEvent[]): void {
  const { runners, carrier: from, scores } = state;
  const { catch: caught, flare, stolenShare } = level.revision;
  const runner = runners[seat]!;
  if (seat === from || runner.stun > 0 || state.shield > 0) return;
  if (gapBetween(runner, from === null ? standingAt(level.centre, DOWN) : runners[from]!, WIDTH) > TOUCH) return;
  Object.assign(state, { carrier: seat, carried: 0, shield: caught.shield });
  Object.assign(runner, { dash: 0, recharge: flare.firstCharge });
  stunAround(state, seat, caught.reach, caught.bystanderStun);
  if (from === null) return void events.push({ type: 'take', seat });
  Object.assign(runners[from]!, { stun: caught.stun, recharge: caught.stun });
  const stolen = takePoints(state, from, seat, stolenShare[level.seats]! * (scores[from]! - scores[seat]!));
  events.push({ type: 'catch', seat, from, stolen });
}

function play(level: TagLevel, state: TagState, input: number, events: TagEvent[]): void {
  const order = turnOrder(state);
  for (const seat of order) move(level, state, seat, seatInput(input, seat), events);
  if (state.shield > 0) state.shield--;
  for (const seat of order) tryToTake(level, state, seat, events);
  if (state.carrier === null || ++state.carried % (level.revision.pointTicks / (isFinale(state) ? 2 : 1)) !== 0) return;
  state.scores[state.carrier]!++;
  events.push({ type: 'point', seat: state.carrier });
}

export const tagRules = arenaRules({
  revisions: REVISIONS,
  build: buildLevel,
  start: (level: TagLevel): TagState => ({
    ...startRound(level),
    runners: level.starts.map((tile) => ({ ...standingAt(tile, DOWN), stun: 0, dash: 0, recharge: 0 })),
    carrier: null,
    carried: 0,
    shield: 0,
  }),
  play,
});
