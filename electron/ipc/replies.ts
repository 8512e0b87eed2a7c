import type { Board, GameId, Outcome } from '../../games/core/game';
import type { ProblemData } from '../../games/core/problem';
import type { Recording, Run } from '../../games/core/run';
import type { Finding, MapReport } from '../../games/so_long/rules/ber';
import type { Medal } from '../../games/so_long/rules/medal';
import type { AppSettings, Opponent, Preferences } from './schemas';

export interface Roster {
  readonly players: readonly string[];
  readonly player: string | null;
  readonly preferences: Preferences;
}

export interface Boot extends Roster {
  readonly version: string;
  readonly dataFolder: string;
  readonly renderer: 'auto' | 'webgl' | 'canvas';
  readonly settings: AppSettings;
  readonly fullScreen: boolean;
  /** What the player must be told at the start: a restored database, one that cannot be written, a crash. */
  readonly warnings: readonly ProblemData[];
}

export interface BoardInfo extends Board {
  readonly id: string;
  readonly game: GameId;
  /** The name of its level, where that has one. */
  readonly title: string;
  /** Its level is an earlier version of a map that was reloaded. */
  readonly superseded: boolean;
}

export interface ScoreRow {
  readonly runId: string;
  readonly rank: number;
  readonly player: string;
  readonly outcome: Outcome;
  readonly playedAt: number;
}

export interface SavedRun {
  readonly run: Run;
  readonly boardId: string;
  /** Where this run stands among the board's bests, or null if it is not ranked. */
  readonly place: { readonly rank: number; readonly total: number } | null;
  readonly isBest: boolean;
  /** The player's best on the board, this run included. */
  readonly best: Outcome | null;
}

export interface SuspendedRun {
  readonly recording: Recording;
  readonly title: string;
  readonly opponent?: Opponent;
}

/** What a game's card on the launcher says. */
export interface Headline {
  readonly game: GameId;
  readonly best: { readonly score: number; readonly board: BoardInfo } | null;
  readonly hasSuspendedRun: boolean;
}

export interface HistoryRow {
  readonly runId: string;
  readonly player: string;
  readonly board: BoardInfo;
  readonly outcome: Outcome;
  readonly playedAt: number;
  readonly isBest: boolean;
}

export interface HistoryPage {
  readonly rows: readonly HistoryRow[];
  readonly total: number;
  readonly pageSize: number;
}

export interface Profile {
  readonly games: Readonly<Record<GameId, { readonly runs: number; readonly ticks: number }>>;
  /** The boards on which the player has a ranked run, the most played first. */
  readonly boards: readonly BoardInfo[];
}

export interface Daily {
  /** The player's best ranked score in each of today's challenges. */
  readonly scores: Readonly<Record<GameId, number | null>>;
  /** Days in a row, up to today or yesterday, on which they earned a score in that day's challenge of any game. */
  readonly streak: number;
}

/** What an archive added. */
export interface Merged {
  readonly players: number;
  readonly runs: number;
  readonly maps: number;
}

export interface LibraryMap {
  readonly id: string;
  /** A file name at first. It is the title of the map's runs. */
  readonly name: string;
  readonly origin: 'bundled' | 'imported';
  readonly rows: readonly string[];
  /** The file that Reload reads, for showing only. */
  readonly source: string | null;
  readonly notes: readonly Finding[];
  /** The current player's best. */
  readonly best: Outcome | null;
  readonly medal: Medal | null;
  /** Null until the map has been played. */
  readonly par: { readonly moves: number; readonly lowerBound: number } | null;
  /** Everyone's runs on it. They are kept when the map is removed or reloaded. */
  readonly runCount: number;
}

export interface ImportVerdict {
  /** Stands for the file in later requests, since the renderer never names a path. */
  readonly ticket: string;
  readonly fileName: string;
  readonly report: MapReport;
  readonly status: 'added' | 'known' | 'replaced' | 'refused';
  readonly map: LibraryMap | null;
}

/** Something that the user asked for from outside the window: an argument, or dropped files. */
export type Opening =
  | { readonly kind: 'game'; readonly game: GameId }
  | { readonly kind: 'replay'; readonly run: Run; readonly startAtOnce: boolean }
  | { readonly kind: 'merged'; readonly merged: Merged; readonly roster: Roster }
  | { readonly kind: 'player'; readonly roster: Roster }
  | { readonly kind: 'refusal'; readonly fileName: string; readonly problem: ProblemData }
  | { readonly kind: 'maps'; readonly verdicts: readonly ImportVerdict[]; readonly startAtOnce: boolean };
