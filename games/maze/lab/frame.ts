import type { Drawn } from './markings';
import type { Pose } from './pacer';
import type { Stats } from './score';
import type { Ending } from './command-source';

export const MOST_PANES = 2;

/** The buttons of the bench that reach the mice. */
export const PRESSES = ['step', 'reset'] as const;
export type Press = (typeof PRESSES)[number];

/** What a pane of the bench shows. */
export interface Frame {
  readonly pose: Pose;
  readonly stats: Stats;
  readonly reached: boolean;
  readonly crashes: number;
  /** Reset was pressed, and the bot has not taken notice. */
  readonly wasReset: boolean;
  readonly ended: Ending | null;
  /** Why it could not be started. */
  readonly error?: string;
  /** The exit status of a program that ended by itself. */
  readonly status?: number | string;
  /** These two come only when they have changed. */
  readonly drawn?: Drawn;
  readonly log?: string;
}

/** The panes whose mice have the lowest score: none if no mouse arrived, and several in a draw. */
export function leaders(frames: readonly Pick<Frame, 'stats' | 'reached'>[]): number[] {
  const best = Math.min(...frames.filter(({ reached }) => reached).map(({ stats }) => stats.score));
  return frames.flatMap(({ reached, stats }, pane) => (reached && stats.score === best ? [pane] : []));
}
