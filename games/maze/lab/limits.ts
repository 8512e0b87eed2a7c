import type { Arena } from './arena';

/** What stops a bot that never ends. Zero is no limit. */
export interface Limits {
  /** Completed runs. */
  readonly runs: number;
  /** Moves and turns. */
  readonly moves: number;
  /** Questions in a row, with no move or turn among them. */
  readonly questions: number;
  /** These two are in seconds, and only guard against a hang. */
  readonly silence: number;
  readonly seconds: number;
}

export const DEFAULT_LIMITS = { runs: 10, questions: 0, silence: 10, seconds: 60 } as const;
export const MOVES_PER_CELL = 200;
/** After so many questions from one spot, a mouse has nothing left to learn there. */
export const STANDSTILL_QUESTIONS = 2000;

/** How many mazes the generated suite has. */
export const GENERATED_MAZES = 24;

export function limitsFor({ columns, rows }: Arena, chosen: Partial<Limits> = {}): Limits {
  return { ...DEFAULT_LIMITS, ...chosen, moves: chosen.moves ?? MOVES_PER_CELL * columns * rows };
}
