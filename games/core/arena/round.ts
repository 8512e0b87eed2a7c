import { type GameId, type Outcome, type Rules, seconds, type Setup } from '../game';
import { cleanKey } from '../key';
import { type Contender, STRENGTHS } from '../match';
import { type Revision, revisionOf } from '../mode';
import { nameProblem } from '../player-name';
import { Problem } from '../problem';
import { seedRandom, shuffle } from '../random';

// A round is one run of an arena, shared by all its seats. Each seat has three bits of the run's input.

export const SEATS = { least: 2, most: 4 } as const;
/** A seat's input is 0, a direction as `directionInput` gives it, or this. */
export const ACTION = 5;
const SEAT_BITS = 3;

export const ROUND_TICKS = seconds(75);
export const FINALE_TICKS = seconds(10);
/** A tie for the lead is played out for at most this long. */
const OVERTIME_TICKS = seconds(15);

export function seatInput(input: number, seat: number): number {
  return (input >> (SEAT_BITS * seat)) & 7;
}

export function packInputs(inputs: readonly number[]): number {
  return inputs.reduce((packed, input, seat) => packed | (input << (SEAT_BITS * seat)), 0);
}

/** The setup names everyone, so that a replay can. A name has no space in it, and so is never taken for a bot. */
export function roundSetup(
  game: GameId,
  { rulesVersion }: Revision,
  key: string,
  contenders: readonly Contender[],
): Setup {
  const settings = contenders.map((one, seat) => [`seat${seat}`, 'bot' in one ? `${one.bot} bot` : one.name] as const);
  return { game, rulesVersion, settings: Object.fromEntries(settings), level: null, key, keyChosen: false };
}

export function contendersOf({ settings }: Pick<Setup, 'settings'>): Contender[] {
  const count = Object.keys(settings).length;
  if (count < SEATS.least || count > SEATS.most) throw new Problem('invalid-setup');
  return Array.from({ length: count }, (_, seat) => {
    const name = settings[`seat${seat}`];
    const bot = STRENGTHS.find((strength) => name === `${strength} bot`);
    if (bot) return { bot };
    if (typeof name !== 'string' || nameProblem(name)) throw new Problem('invalid-setup');
    return { name };
  });
}

export interface RoundLevel {
  readonly key: string;
  readonly seats: number;
}

export interface RoundState {
  tick: number;
  readonly scores: number[];
  /** The seats, shuffled. */
  readonly order: readonly number[];
}

export function startRound({ key, seats }: RoundLevel): RoundState {
  const scores = Array.from({ length: seats }, () => 0);
  return { tick: 0, scores, order: shuffle(seedRandom(key, 'seat order'), [...scores.keys()]) };
}

/** Null while the lead is shared. */
export function leaderOf(scores: readonly number[]): number | null {
  const best = Math.max(...scores);
  return scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : null;
}

export function isFinale({ tick }: RoundState): boolean {
  return tick >= ROUND_TICKS - FINALE_TICKS;
}

export function isRoundOver({ tick, scores }: RoundState): boolean {
  return tick >= ROUND_TICKS && (leaderOf(scores) !== null || tick >= ROUND_TICKS + OVERTIME_TICKS);
}

/** The seats in the order in which they act on this tick. It turns, so that no seat is favoured. */
export function turnOrder({ tick, order }: RoundState): number[] {
  return order.map((_, place) => order[(tick + place) % order.length]!);
}

/** Moves up to `points` from one seat to another, or to nobody. Returns how many that was. */
export function takePoints({ scores }: RoundState, from: number, to: number | null, points: number): number {
  const taken = Math.min(scores[from]!, Math.max(0, Math.floor(points)));
  scores[from]! -= taken;
  if (to !== null) scores[to]! += taken;
  return taken;
}

export interface RoundResult {
  readonly scores: readonly number[];
  /** A seat. Null for a draw, and for a round that was not played to its end. */
  readonly winner: number | null;
}

export function roundResult({ stats, finished }: Outcome): RoundResult {
  const scores = Object.values(stats);
  return { scores, winner: finished ? leaderOf(scores) : null };
}

export interface ArenaEngine<Table extends Revision, Level, State, Event> {
  readonly revisions: readonly Table[];
  build(round: RoundLevel, revision: Table): Level;
  start(level: Level): State;
  play(level: Level, state: State, input: number, events: Event[]): void;
}

/** An arena's rules: its own play, inside the clock and the result that all arenas share. No round is on a board. */
export function arenaRules<Table extends Revision, Level extends RoundLevel, State extends RoundState, Event>(
  engine: ArenaEngine<Table, Level, State, Event>,
): Rules<Level, State, Event> {
  return {
    load(setup) {
      const { key, level } = setup;
      if (level !== null || cleanKey(key) !== key) throw new Problem('invalid-setup');
      return engine.build({ key, seats: contendersOf(setup).length }, revisionOf(engine.revisions, setup));
    },
    board: () => ({ settings: {}, key: null }),
    start: (level) => engine.start(level),
    step(level, state, input, events) {
      engine.play(level, state, input, events);
      state.tick++;
    },
    isOver: isRoundOver,
    standing: (_level, { scores }) => ({
      score: Math.max(...scores),
      rank: null,
      stats: Object.fromEntries(scores.map((score, seat) => [`seat${seat}`, score])),
    }),
  };
}
