import * as z from 'zod/mini';
import type { TitledSetup } from '../../games/core/mode';
import type { GameId } from '../../games/core/game';
import type { ProblemData } from '../../games/core/problem';
import type { Run } from '../../games/core/run';
import { type ChannelSpec, replies } from './channel';
import { matchChannels } from './match-channels';
import type * as Replies from './replies';
import * as schema from './schemas';

const { fields, game, nothing, playerName, recording, text, ticket, title, whole } = schema;

/** The shell's requests. The bridge's and the handlers' types derive from these and from the games'. */
export const shellChannels = {
  /** Returns what the command line asked for. Each request is returned only once. */
  'app.openRequested': replies<Replies.OpenResult[]>()(nothing),
  /** Resolves when a gamepad may have been plugged in, which may be never. */
  'app.signOfPad': replies<void>()(nothing),
  /** A pad was used. The system does not count that as activity, and would start its screen saver. */
  'app.stayAwake': replies<void>()(nothing),
  'app.quit': replies<void>()(nothing),
  /** The answer to a `closing` notice. */
  'app.close': replies<void>()(fields({ agreed: z.boolean() })),
  'app.copy': replies<void>()(fields({ text: text(2 << 20) })),
  'app.setFullScreen': replies<void>()(fields({ on: z.boolean() })),
  'app.setSettings': replies<void>()(schema.appSettings),
  'app.reportFault': replies<void>()(fields({ message: text(8000) })),
  /** Only the preload can ask this: it turns dropped files into their paths. */
  'app.openDropped': replies<Replies.OpenResult[]>()(fields({ paths: z.array(text(4096)) })),

  'players.pick': replies<Replies.Roster>()(fields({ name: playerName })),
  'players.add': replies<Replies.Roster>()(fields({ name: playerName })),
  'players.rename': replies<Replies.Roster>()(fields({ name: playerName, to: playerName })),
  'players.countRuns': replies<number>()(fields({ name: playerName })),
  'players.remove': replies<Replies.Roster>()(fields({ name: playerName })),
  'players.setLook': replies<Replies.Roster>()(fields({ name: playerName, emblem: text(32), colour: text(32) })),
  'players.setPreferences': replies<void>()(schema.preferences),

  /** From here on the window is asked before it closes. Replies whether it has the focus. */
  'runs.begin': replies<boolean>()(nothing),
  'runs.save': replies<Replies.SavedRun>()(fields({ player: playerName, recording, title })),
  'runs.best': replies<Run | null>()(fields({ setup: schema.setup })),
  'runs.find': replies<Run | null>()(fields({ id: schema.runId })),
  'runs.suspend': replies<void>()(
    fields({ player: playerName, recording, title, opponent: z.optional(schema.opponent) }),
  ),
  /** The current player's suspended runs, the last begun first. */
  'runs.waiting': replies<Replies.WaitingRun[]>()(fields({ game })),
  /** The current player's suspended run on a setup's level. */
  'runs.waitingOn': replies<Replies.WaitingRun | null>()(fields({ setup: schema.setup })),
  'runs.suspended': replies<Replies.SuspendedRun | null>()(fields({ id: schema.runId })),
  /** Moves a suspended run to the history, with what it had earned. */
  'runs.discard': replies<void>()(fields({ id: schema.runId })),
  /** Drops a suspended run that was restarted before it earned anything. */
  'runs.abandon': replies<void>()(fields({ id: schema.runId })),

  /** A stored run, or one that could not be stored. Replies with the file's name, or null if it was cancelled. */
  'runs.export': replies<string | null>()(
    z.union([fields({ id: schema.runId }), fields({ player: playerName, recording, title })]),
  ),
  'runs.open': replies<Replies.OpenResult[]>()(nothing),
  /** Newest first: the current player's own runs, or those opened from other people's files. */
  'runs.history': replies<Replies.HistoryPage>()(fields({ origin: z.enum(['own', 'imported']), page: whole(0, 1e6) })),

  'data.export': replies<string | null>()(nothing),
  'data.exportCsv': replies<string | null>()(nothing),
  'data.import': replies<Replies.OpenResult[]>()(nothing),

  'scores.profile': replies<Replies.Profile>()(nothing),
  /** The current player's last 100 ranked scores on a board, oldest first. */
  'scores.progress': replies<number[]>()(fields({ id: text(64) })),
  /** The highest rank at which the current player has won in a revision, or 0. */
  'scores.bestWin': replies<number>()(fields({ game, rulesVersion: whole(1, 255) })),
  'scores.daily': replies<Replies.Daily>()(fields({ today: z.iso.date() })),
  'scores.headlines': replies<Replies.Headline[]>()(nothing),
  /** The last played first. `guests` adds the boards that only guests have a score on. */
  'scores.boards': replies<Replies.ListedBoard[]>()(
    fields({ game, guests: z.boolean(), offset: whole(0, 1e9), limit: whole(1, 500) }),
  ),
  'scores.allBoards': replies<Replies.BoardInfo[]>()(fields({ game, guests: z.boolean() })),
  'scores.findBoard': replies<Replies.ListedBoard | null>()(fields({ id: text(64) })),
  /** The top ten, then the current player's row if it is lower. */
  'scores.board': replies<Replies.ScoreRow[]>()(fields({ id: text(64) })),
  /** The ten best guests, each with the rank that they would have. */
  'scores.guests': replies<Replies.ScoreRow[]>()(fields({ id: text(64) })),

  /** Every trophy, and how far the current player has come with it. */
  'trophies.list': replies<Replies.TrophyStanding[]>()(nothing),
  /** The trophies that a run earned for its player, or a round for its winner. */
  'trophies.earnedBy': replies<Replies.TrophyStanding[]>()(fields({ id: schema.runId })),

  /** A challenge message, or with `answers` a reply. `whole` tells whether the run fitted, or only its score. */
  'friends.write': replies<{ text: string; whole: boolean }>()(
    fields({ id: schema.runId, answers: z.nullable(schema.runId), line: text(400) }),
  ),
  /** With null, the main process reads the clipboard, and the window never sees its text. A bare code gives only a level. */
  'friends.read': replies<Replies.Received | TitledSetup>()(fields({ ticket, text: z.nullable(text(2 << 20)) })),
  /** Each person's best on a level, and the runs of `ids`, the best first. */
  'friends.scores': replies<Replies.LevelScore[]>()(
    fields({ setup: schema.setup, ids: z.array(schema.runId).check(z.maxLength(2)) }),
  ),
  'friends.rivals': replies<Replies.Rivalry[]>()(nothing),
  'friends.guests': replies<Replies.GuestBook>()(nothing),
  /** Removes every run and claim that came under that name. */
  'friends.removeGuest': replies<void>()(fields({ name: playerName })),
  'friends.removeClaim': replies<void>()(fields({ id: schema.runId })),
  /** For each day, the games whose daily challenge the current player took on it. */
  'friends.calendar': replies<GameId[][]>()(fields({ days: z.array(z.iso.date()).check(z.maxLength(31)) })),

  'jobs.cancel': replies<void>()(fields({ ticket })),
};

/** Each game's `channels.ts` adds its own here. */
export interface GameChannels {}

/** It has no schema to build, so that it can be answered before the others are loaded. */
type BootChannel = { 'app.boot': ChannelSpec<typeof nothing, Replies.Boot> };

type Contract = BootChannel & typeof shellChannels & typeof matchChannels & GameChannels;
export type Channel = keyof Contract;
export type RequestOf<Name extends Channel> = z.infer<Contract[Name]['request']>;
export type ReplyOf<Name extends Channel> =
  Contract[Name] extends ChannelSpec<z.ZodMiniType, infer Reply> ? Reply : never;

/** `tables` are those that the value was read from: it holds until a `changed` notice names one of them. */
export type Answer<Value> =
  { readonly value: Value; readonly tables: readonly string[] } | { readonly problem: ProblemData };

/** Events that the main process sends to the window. */
export interface Notices {
  blur: undefined;
  focus: undefined;
  /** The player wants to close the window, which waits for `app.close`. */
  closing: undefined;
  fullScreen: boolean;
  changed: readonly string[] | 'everything';
  menu:
    | 'launcher'
    | 'scores'
    | 'profile'
    | 'settings'
    | 'help'
    | 'about'
    | 'openReplay'
    | { game: GameId; command: string };
  progress: { ticket: string; progress: unknown };
  /** How far an import or an export has come, or null once it has ended. `jobs.cancel` takes its ticket. */
  transfer: Replies.Transfer | null;
  /** There is something new for `app.openRequested`. */
  openRequested: undefined;
  /** One more for `Boot.warnings`, which arose while the window was open. */
  warning: ProblemData;
}

export type WindowChannel = Exclude<Channel, 'app.openDropped'>;

/** The preload's whole API, at `window.arcade`. */
export interface Bridge<DroppedFile> {
  ask<Name extends WindowChannel>(channel: Name, request: RequestOf<Name>): Promise<Answer<ReplyOf<Name>>>;
  /** Makes Chromium free its decoded pictures and glyphs. */
  freeCaches(): void;
  openDropped(files: DroppedFile[]): Promise<Answer<ReplyOf<'app.openDropped'>>>;
  /** Returns how to stop listening. */
  listen<Name extends keyof Notices>(notice: Name, listener: (detail: Notices[Name]) => void): () => void;
}
