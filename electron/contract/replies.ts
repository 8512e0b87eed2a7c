import type { Claim } from '../../games/core/challenges/claim';
import type { TitledSetup } from '../../games/core/mode';
import type { Board, GameId, Outcome, RevisionId } from '../../games/core/game';
import type { ProblemData } from '../../games/core/problem';
import type { Recording, Run } from '../../games/core/run';
import type { AppSettings, Opponent, Preferences } from './schemas';

/** An emblem and a colour that a player chose, by name. */
export interface ChosenLook {
  readonly name: string;
  readonly emblem: string;
  readonly colour: string;
}

export interface Roster {
  readonly players: readonly string[];
  readonly player: string | null;
  readonly preferences: Preferences;
  readonly looks: readonly ChosenLook[];
}

export interface Boot extends Roster {
  readonly version: string;
  readonly dataFolder: string;
  readonly renderer: 'auto' | 'webgl' | 'canvas';
  readonly settings: AppSettings;
  readonly fullScreen: boolean;
  /** What the player must be told at the start: a restored database, one that cannot be written, a crash. */
  readonly warnings: readonly ProblemData[];
  /** Whether a file or a game waits to be opened, so that the first screen may not be the launcher. */
  readonly opensSomething: boolean;
}

export interface BoardInfo extends Board, RevisionId {
  readonly id: string;
  /** The name of its level, where that has one. */
  readonly title: string;
  /** Its level is an earlier version of a map that was reloaded. */
  readonly superseded: boolean;
}

export interface ListedBoard extends BoardInfo {
  /** The run whose level is drawn as the board's picture: its best run, or else a guest's. */
  readonly runId: string;
  /** Null where only guests have a score. */
  readonly champion: string | null;
}

export interface ScoreRow {
  readonly runId: string;
  readonly rank: number;
  readonly player: string;
  readonly outcome: Outcome;
  readonly playedAt: number;
}

type Place = { readonly rank: number; readonly total: number };

export interface SavedRun {
  readonly run: Run;
  readonly boardId: string;
  /** Where the player stands on the board, by their best. Null if this run is not ranked. */
  readonly place: Place | null;
  /** Where it stands among the player's own ranked runs there. */
  readonly ownPlace: Place | null;
  readonly isBest: boolean;
  /** The player's best on the board, this run included. */
  readonly best: Outcome | null;
}

export interface SuspendedRun {
  readonly recording: Recording;
  readonly title: string;
  readonly opponent?: Opponent;
  readonly beganAt?: number;
}

/** A suspended run, as a list shows it. */
export interface WaitingRun {
  readonly id: string;
  readonly board: Omit<BoardInfo, 'superseded'>;
  readonly key: string;
  readonly ticks: number;
}

/** What a game's card on the launcher says. */
export interface Headline {
  readonly game: GameId;
  readonly best: { readonly score: number; readonly board: BoardInfo } | null;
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

export interface TrophyStanding {
  /** Null for a trophy that belongs to no single game. */
  readonly game: GameId | null;
  readonly id: string;
  readonly goal: number;
  readonly inPercent: boolean;
  readonly reached: number;
  /** The run that earned it, and the match that this run won, if any. */
  readonly earned: { readonly runId: string; readonly matchId: string | null; readonly playedAt: number } | null;
}

/** A score means nothing without its rule set, which gives its unit. */
export interface Score extends RevisionId {
  readonly score: number;
}

export interface Daily {
  /** The player's best ranked score in each of today's challenges. */
  readonly scores: Readonly<Record<GameId, Score | null>>;
  /** Days in a row, up to today or yesterday, on which they earned a score in that day's challenge of any game. */
  readonly streak: number;
}

/** A ranked score on a level: a local player's, a guest's checked run, or an unchecked claim. */
export interface LevelScore extends Omit<Claim, 'title' | 'setup'> {
  readonly kind: 'player' | 'guest' | 'claim';
}

/** A pasted challenge or reply, once it has been checked. */
export interface Received extends TitledSetup {
  readonly sender: LevelScore;
  /** Null for a claim. */
  readonly run: Run | null;
  /** In a reply: what its sender had to beat. */
  readonly answered: LevelScore | null;
}

/** Matches on one screen, and levels that both have played apart. */
export interface Rivalry {
  readonly rival: string;
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
}

/** What has come from other computers, and can be removed. */
export interface GuestBook {
  readonly guests: readonly { readonly name: string; readonly runs: number }[];
  readonly claims: readonly (Omit<Claim, 'title' | 'setup'> & { readonly board: Omit<BoardInfo, 'superseded'> })[];
}

/** What an archive added. */
export interface Merged {
  readonly players: number;
  readonly runs: number;
  readonly maps: number;
  /** The items that were left out, and why the first was. */
  readonly refused: number;
  readonly firstCause: ProblemData | null;
  /** Items that differ between the archive and this computer. This computer's version was kept. */
  readonly kept: readonly ProblemData[];
  /** The archive's settings, if this computer had none and took them. */
  readonly settings?: AppSettings;
}

/** Something that the user asked for from outside the window: an argument, or dropped files. */
export type OpenResult =
  /** An import that was stopped, and changed nothing. */
  | { readonly kind: 'cancelled' }
  | { readonly kind: 'game'; readonly game: GameId }
  | { readonly kind: 'replay'; readonly run: Run; readonly startAtOnce: boolean }
  | { readonly kind: 'merged'; readonly merged: Merged; readonly roster: Roster }
  | { readonly kind: 'player'; readonly roster: Roster }
  /** `subjects` is what would have been opened for one player. */
  | { readonly kind: 'versus'; readonly rival: string; readonly subjects: readonly OpenResult[] }
  | { readonly kind: 'refusal'; readonly fileName: string; readonly problem: ProblemData }
  /** Files that a game took. `report` is for that game's part of the window. */
  | { readonly kind: 'game-files'; readonly game: GameId; readonly report: unknown; readonly startAtOnce: boolean };

export interface TransferProgress {
  readonly step: 'writing' | 'reading' | 'checking' | 'storing' | 'finishing' | 'replaying';
  readonly percent: number;
}

/** An import, an export or the check of a replay that is under way. */
export interface Transfer extends TransferProgress {
  readonly ticket: string;
  readonly direction: 'import' | 'export' | 'check';
  readonly fileName: string;
}
