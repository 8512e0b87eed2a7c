/** The id of a registered game. */
export type GameId = string;

export const TICKS_PER_SECOND = 120;

/** So many seconds, in whole ticks. */
export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}

/** A run stops at either of these, which bounds the time that checking one takes. */
export const MAX_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND;
/** A day of moves among 100 enemies, or 20 minutes among 10,000. */
export const MAX_WORK = 100_000_000;

export type Settings = Readonly<Record<string, string | number | boolean>>;

/** Names a mode and one of its revisions. */
export interface RevisionId {
  readonly game: GameId;
  readonly rulesVersion: number;
}

/** Everything that fixes a run before its first input. */
export interface Setup extends RevisionId {
  readonly settings: Settings;
  /** The level as text, or null where the key generates it. */
  readonly level: string | null;
  /** Empty where a game has no use for one. */
  readonly key: string;
  readonly keyChosen: boolean;
}

/** What runs must share to be ranked against each other. A null key stands for all random keys. */
export interface Board {
  readonly settings: Settings;
  readonly key: string | null;
}

/** The rules' own account of a run so far. */
export interface Standing {
  /** The headline figure: moves, points or ticks. */
  readonly score: number;
  /** Compared in order, lowest first. Null while the run has not earned a place on a board. */
  readonly rank: readonly [number, number] | null;
  readonly stats: Readonly<Record<string, number>>;
}

export interface Outcome extends Standing {
  readonly ticks: number;
  readonly finished: boolean;
  readonly assisted: boolean;
}

/** A score, and its place in a board's order. */
export interface RankedScore {
  readonly score: number;
  readonly rank: NonNullable<Outcome['rank']>;
}

/**
 * A game is a deterministic function of its setup and one input per tick.
 * `Level` never changes; `State` is plain data that can be cloned, and is stepped in place.
 */
export interface Rules<Level = unknown, State = unknown, Event = unknown> {
  /** Throws an `invalid-setup` Problem for a setup that these rules cannot play. */
  load(setup: Setup): Level;
  board(setup: Setup): Board;
  start(level: Level): State;
  /** Must accept any input from 0 to `MAX_INPUT`. Appends what happened to `events`. */
  step(level: Level, state: State, input: number, events: Event[]): void;
  isOver(state: State): boolean;
  /** For rules whose ticks can be costly: the work done so far. One unit is about one enemy's step. */
  work?(state: State): number;
  /** For a state that grows with the run: a copy that shares what never changes. Otherwise it is cloned. */
  copy?(state: State): State;
  standing(level: Level, state: State, ticks: number): Standing;
}
