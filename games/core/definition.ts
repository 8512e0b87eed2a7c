import type { Catalogues, GameTexts } from '../text/catalogue';
import type { GameId, Outcome, Rules, Setup } from './game';
import type { InputSource } from './input';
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
  figures?(state: State, stats: Outcome['stats']): object;
}

export interface ScoreKind {
  /** Time is counted in ticks. */
  readonly unit: 'moves' | 'points' | 'time';
  readonly better: 'lower' | 'higher';
  /** What the second number of a rank counts, where it breaks a tie. */
  readonly tieBreak?: 'time' | 'steps' | 'depth';
}

/** How a challenge code holds a setup, beside its key. */
export interface CodeFormat {
  /** Up to 31 numbers from 0 to 255. Null for a setup that its key does not make. */
  parameters(setup: Setup): readonly number[] | null;
  /** Whoever enters a code has chosen its key. Null for parameters that `parameters` never gives. */
  setup(parameters: readonly number[], key: string): Setup | null;
}

/** One mode of a game, in one version. Once released it never changes or leaves: stored runs and codes depend on it. */
export interface RuleSet {
  readonly mode: string;
  /** Their version is unique within the game, across its modes, so that it names the rule set wherever it is stored. */
  readonly rules: Rules;
  readonly score: ScoreKind;
  readonly code: CodeFormat;
}

/** All that the shell and the main process know of a game. */
export interface GameDefinition {
  /** The name of its folders, and its name in files and on the command line. */
  readonly id: GameId;
  /** Stands for the game in challenge codes: one digit, never given to another. */
  readonly codeNumber: number;
  readonly ruleSets: readonly RuleSet[];
  readonly texts: Catalogues<GameTexts>;
  /** The title of a level that a key made. Left out where such levels have no name. */
  titleOf?(setup: Setup): string;
  daily(key: string): Setup;
  /** By mode; the first is the default. Each loads its bot only when it is needed. */
  readonly demos: Readonly<Record<string, (key: string) => Promise<Demo>>>;
  /** Each is shown only this game's runs. */
  readonly trophies?: readonly Trophy[];
  /** What the log says of a run that was saved, if anything. */
  logLine(run: Run): string | undefined;
}
