import type { Outcome, Rules, Setup } from './game';
import type { InputSource } from './input';
import type { Strength } from './match';
import { Problem } from './problem';
import type { Run } from './run';
import type { Trophy } from './trophy';

/** A setup, and the name of its level where that has one. */
export interface TitledSetup {
  readonly setup: Setup;
  readonly title: string;
}

/** A setup, and a bot that plays it well. */
export interface Demo<Level = unknown, State = unknown> extends TitledSetup {
  readonly bot: InputSource<Level, State>;
  /** What `demo --json` prints beside the score. */
  jsonFields?(state: State, stats: Outcome['stats']): object;
}

/** The flags of the `demo` command that only some modes take. */
export interface DemoOptions {
  /** One strength, or in an arena one for each seat. */
  readonly bots?: readonly Strength[];
  readonly rank?: number;
  /** Ids of what the bot takes when it is offered, the most wanted first. */
  readonly prefer?: readonly string[];
}

export interface ScoreKind {
  /** Time is counted in ticks. */
  readonly unit: 'moves' | 'points' | 'time';
  readonly better: 'lower' | 'higher';
  /** What the second number of a rank counts, where it breaks a tie. */
  readonly tieBreak?: 'time' | 'steps' | 'depth';
}

/** How a challenge code holds a setup, beside its key and its rules version. */
export interface CodeFormat {
  /** Up to 31 numbers from 0 to 255. Null for a setup that its key does not make. */
  parameters(setup: Setup): readonly number[] | null;
  /** Whoever enters a code has chosen its key. Null for parameters that `parameters` never gives. */
  setup(parameters: readonly number[], key: string, rulesVersion: number): Setup | null;
}

/**
 * A table that a mode's engine is given: its content, its numbers, and a flag for each rule that changed.
 * Once released it never changes or leaves, since stored runs and codes depend on it.
 */
export interface Revision {
  /** Its name wherever it is stored. Unique within the game, across its modes. */
  readonly rulesVersion: number;
}

/** Plays one seat of an arena. */
export type SeatBot<Level = unknown, State = unknown> = (
  level: Level,
  seat: number,
  strength: Strength,
) => InputSource<Level, State>;

export interface Arena {
  loadBot(): Promise<SeatBot>;
}

/** A way to play a game. */
export interface Mode {
  /** The name of its folders, and its name on the command line. */
  readonly id: string;
  /** The one engine for all its revisions. `load` picks the table, with `revisionOf`. */
  readonly rules: Rules;
  /** Oldest first. */
  readonly revisions: readonly Revision[];
  /** Set for a mode that two to four seats play together, in Versus alone. */
  readonly arena?: Arena;
  readonly score: ScoreKind;
  readonly code: CodeFormat;
  /** Each is shown this mode's runs, of every revision. */
  readonly trophies: readonly Trophy[];
  daily(key: string): Setup;
  /** Loads its bot only when it is needed. Throws a Problem for an option whose value does not suit the mode. */
  demo(key: string, options?: DemoOptions): Promise<Demo>;
  /** Those that `demo` takes. */
  readonly demoOptions?: readonly (keyof DemoOptions)[];
  /** What the log says of a run that was saved, if anything. */
  logLine(run: Run): string | undefined;
  /** The title of a level that a key made. Left out where such levels have no name. */
  titleOf?(setup: Setup): string;
  /** For a mode that the menus offer under several names: which of them a run was played under. */
  variantOf?(run: Pick<Setup, 'rulesVersion'>): string;
}

export function revisionOf<Table extends Revision>(revisions: readonly Table[], { rulesVersion }: Revision): Table {
  const revision = revisions.find((table) => table.rulesVersion === rulesVersion);
  if (!revision) throw new Problem('invalid-setup');
  return revision;
}
