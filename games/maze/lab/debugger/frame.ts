import type { RunEnd } from '../command-source';
import type { Drawn } from '../markings';
import type { Stats } from '../score';
import type { LogLine } from './bot-log';
import type { Finding, Parting } from './findings';
import type { Playhead } from './playhead';
import type { Exchange, Recording } from './recording';
import type { Pose } from './track';

/** In place of a second bot: the first one's run before this, in the same maze. */
export const RUN_BEFORE = 'run-before';
export const MOST_LOG_LINES = 300;
const RECENT_MOVES = 30;

/** A recording at one position. */
export interface Moment {
  readonly position: number;
  readonly move: number;
  readonly stats: Stats;
  readonly reached: boolean;
  readonly crashes: number;
  readonly seconds: number | null;
  readonly drawn: Drawn;
  /** Up to the move before, as `Track.walked` gives it. */
  readonly walked: Uint8Array;
  /** The corners of the last moves before this one. */
  readonly recent: readonly number[];
}

export function momentOf(recording: Recording, { position, move }: Playhead): Moment {
  const { card, crashes, markings } = recording.mouseAt(position);
  const { walls, colours, texts } = markings;
  const before = Math.max(0, move - 1);
  return {
    position,
    move,
    stats: card.stats(),
    reached: card.reached,
    crashes,
    seconds: card.seconds,
    drawn: { walls, colours, texts },
    walked: recording.track.walked(before),
    recent: recording.track.corners(Math.max(0, before - RECENT_MOVES), before),
  };
}

/** What a pane of the bench shows. */
export interface PaneFrame {
  readonly moment: Moment;
  readonly pose: Pose;
  readonly isAtEnd: boolean;
  /** Of the whole recording so far. */
  readonly length: number;
  readonly moves: number;
  /** The moves that completed a run. */
  readonly arrivals: readonly number[];
  readonly findings: readonly Finding[];
  /** `waiting` is for a program that has been silent for a while, and `reset` for one that has not noticed Reset. */
  readonly state: 'building' | 'running' | 'waiting' | 'reset' | 'over';
  readonly end: RunEnd | null;
  readonly buildOutput: string;
}

/** What is being read beside the mazes. */
export interface Inspection {
  readonly pane: number;
  readonly withDrawing: boolean;
  readonly search: string;
  /** The middle of the cell whose visits are wanted. */
  readonly cell: number | null;
}

export interface Inspected {
  readonly commands: readonly (Exchange & { readonly position: number })[];
  /** Its last lines at this moment, or with a search the first matches in the whole run. */
  readonly log: readonly LogLine[];
  /** How often the mouse came to the cell, by this moment and in all. */
  readonly visits: readonly [soFar: number, all: number];
}

export interface BenchFrame {
  readonly panes: readonly PaneFrame[];
  readonly inspected: Inspected;
  readonly parting: Parting | undefined;
}

export const BENCH_ACTIONS = [
  'pause',
  'nextMove',
  'previousMove',
  'nextCommand',
  'previousCommand',
  'nextVisit',
  'previousVisit',
  'parting',
  'skip',
  'reset',
] as const;
/** The objects are places to seek in the inspected pane. */
export type BenchAction = (typeof BENCH_ACTIONS)[number] | { readonly position: number } | { readonly move: number };

/** The panes whose mice have the lowest score: none if no mouse arrived, and several in a draw. */
export function leaders(moments: readonly Pick<Moment, 'stats' | 'reached'>[]): number[] {
  const best = Math.min(...moments.filter(({ reached }) => reached).map(({ stats }) => stats.score));
  return moments.flatMap(({ reached, stats }, pane) => (reached && stats.score === best ? [pane] : []));
}
