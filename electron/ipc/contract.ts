import * as z from 'zod/mini';
import type { ProblemData } from '../../games/core/problem';
import type { Run } from '../../games/core/run';
import { ALGORITHMS, MAX_SIDE, MIN_SIDE } from '../../games/maze/rules/settings';
import { BOTS } from '../../games/maze/tools/bots';
import { MAX_ROUNDS, type TournamentResult } from '../../games/maze/tools/tournament';
import type { Solution } from '../../games/so_long/tools/solver/solve';
import type * as Replies from './replies';
import * as schema from './schemas';

interface Definition<Schema extends z.ZodMiniType, Reply> {
  readonly request: Schema;
  /** Carries the type only. */
  readonly reply?: Reply;
}

function replies<Reply>(): <Schema extends z.ZodMiniType>(request: Schema) => Definition<Schema, Reply> {
  return (request) => ({ request });
}

const { bytes, game, level, playerName, recording, text, ticket, title, whole } = schema;
const nothing = z.undefined();
const fields = z.strictObject;
const mapId = text(64);
const mazeSize = { width: whole(MIN_SIDE, MAX_SIDE), height: whole(MIN_SIDE, MAX_SIDE) };

/** Every request that the window can make. The bridge's and the handlers' types derive from this. */
export const contract = {
  'app.boot': replies<Replies.Boot>()(nothing),
  /** Hands over, once, what the command line asked for. */
  'app.openings': replies<Replies.Opening[]>()(nothing),
  /** Answers once a gamepad may be plugged in, which can be never. */
  'app.signOfPad': replies<void>()(nothing),
  'app.quit': replies<void>()(nothing),
  'app.copy': replies<void>()(fields({ text: text(2 << 20) })),
  'app.setFullScreen': replies<void>()(fields({ on: z.boolean() })),
  'app.setSettings': replies<void>()(schema.appSettings),
  'app.reportFault': replies<void>()(fields({ message: text(8000) })),
  /** Only the preload can ask this: it turns dropped files into their paths. */
  'app.openDropped': replies<Replies.Opening[]>()(fields({ paths: z.array(text(4096)).check(z.maxLength(5000)) })),

  'players.pick': replies<Replies.Roster>()(fields({ name: playerName })),
  'players.add': replies<Replies.Roster>()(fields({ name: playerName })),
  'players.rename': replies<Replies.Roster>()(fields({ name: playerName, to: playerName })),
  'players.countRuns': replies<number>()(fields({ name: playerName })),
  'players.remove': replies<Replies.Roster>()(fields({ name: playerName })),
  'players.setPreferences': replies<void>()(schema.preferences),

  'runs.save': replies<Replies.SavedRun>()(fields({ player: playerName, recording, title })),
  'runs.best': replies<Run | null>()(fields({ setup: schema.setup })),
  'runs.find': replies<Run | null>()(fields({ id: schema.runId })),
  'runs.suspend': replies<void>()(
    fields({ player: playerName, recording, title, opponent: z.optional(schema.opponent) }),
  ),
  'runs.suspended': replies<Replies.SuspendedRun | null>()(fields({ game })),
  /** Moves a suspended run to the history, with what it had earned. */
  'runs.discard': replies<void>()(fields({ game })),
  /** Drops a suspended run that was restarted before it earned anything. */
  'runs.abandon': replies<void>()(fields({ id: schema.runId })),

  /** A stored run, or one that could not be stored. Replies with the file's name, or null if it was cancelled. */
  'runs.export': replies<string | null>()(
    z.union([fields({ id: schema.runId }), fields({ player: playerName, recording, title })]),
  ),
  'runs.open': replies<Replies.Opening[]>()(nothing),
  /** Newest first: the current player's own runs, or those opened from other people's files. */
  'runs.history': replies<Replies.HistoryPage>()(fields({ origin: z.enum(['own', 'imported']), page: whole(0, 1e6) })),

  'data.export': replies<string | null>()(nothing),
  'data.exportCsv': replies<string | null>()(nothing),
  'data.import': replies<Replies.Opening[]>()(nothing),

  'scores.profile': replies<Replies.Profile>()(nothing),
  /** The current player's last 100 ranked scores on a board, oldest first. */
  'scores.progress': replies<number[]>()(fields({ id: text(64) })),
  'scores.daily': replies<Replies.Daily>()(fields({ today: z.iso.date() })),
  'scores.headlines': replies<Replies.Headline[]>()(nothing),
  'scores.boards': replies<Replies.BoardInfo[]>()(fields({ game })),
  /** The top ten, then the current player's row if it is lower. */
  'scores.board': replies<Replies.ScoreRow[]>()(fields({ id: text(64) })),

  'maps.list': replies<Replies.LibraryMap[]>()(nothing),
  /** Opens the file dialog. No verdicts means that it was cancelled. */
  'maps.import': replies<Replies.ImportVerdict[]>()(nothing),
  'maps.importEnemiesAsFloor': replies<Replies.ImportVerdict>()(fields({ ticket })),
  'maps.reload': replies<Replies.ImportVerdict>()(fields({ id: mapId })),
  'maps.rename': replies<void>()(fields({ id: mapId, name: text(1000) })),
  'maps.remove': replies<void>()(fields({ id: mapId })),

  'editor.draft': replies<schema.Draft | null>()(nothing),
  'editor.keepDraft': replies<void>()(fields({ draft: z.nullable(schema.draft) })),
  'editor.save': replies<{ status: 'added' | 'known'; map: Replies.LibraryMap }>()(fields({ name: text(1000), level })),
  /** Replies with the file's name, or null if the dialog was cancelled. */
  'editor.export': replies<string | null>()(fields({ name: text(1000), level })),

  'maze.tournament': replies<TournamentResult>()(
    fields({
      ticket,
      ...mazeSize,
      algorithm: z.enum(ALGORITHMS),
      key: text(64),
      bots: z.readonly(z.array(z.enum(BOTS)).check(z.minLength(2), z.maxLength(BOTS.length))),
      rounds: whole(1, MAX_ROUNDS),
    }),
  ),
  'maze.export': replies<string | null>()(
    fields({ name: title, kind: z.enum(['txt', 'png']), bytes: bytes(32 << 20) }),
  ),

  'jobs.cancel': replies<void>()(fields({ ticket })),
  'par.known': replies<Solution | null>()(fields({ level })),
  'par.solve': replies<Solution>()(fields({ ticket, level, budgetMs: whole(1, 600_000), keep: z.boolean() })),
  /** The first move after which a winning run could no longer make par. */
  'par.review': replies<number | null>()(fields({ ticket, recording, par: whole(1) })),
  /** The best route onward from the middle of a run. */
  'par.hint': replies<string>()(fields({ ticket, level, tile: whole(0), taken: bytes(1000 * 1000) })),

  /** The window states facts; the main process words them for the log and standard output. */
  'report.playing': replies<void>()(nothing),
  'report.moves': replies<void>()(fields({ moves: whole(0), won: z.boolean() })),
  'report.mazeGenerated': replies<void>()(fields(mazeSize)),
  'report.variables': replies<void>()(fields({ lines: z.array(text(2000)).check(z.maxLength(500)) })),
};

export type Channel = keyof typeof contract;
export type RequestOf<Name extends Channel> = z.infer<(typeof contract)[Name]['request']>;
export type ReplyOf<Name extends Channel> =
  (typeof contract)[Name] extends Definition<z.ZodMiniType, infer Reply> ? Reply : never;
export type Answer<Value> = { readonly value: Value } | { readonly problem: ProblemData };

/** What the main process tells the window unasked. */
export interface Notices {
  blur: undefined;
  fullScreen: boolean;
  menu: 'launcher' | 'scores' | 'profile' | 'settings' | 'help' | 'about' | 'importMaps' | 'openReplay';
  progress: { ticket: string; progress: unknown };
  /** There is something new for `app.openings`. */
  openings: undefined;
  /** One more for `Boot.warnings`, which arose while the window was open. */
  warning: ProblemData;
}

export type WindowChannel = Exclude<Channel, 'app.openDropped'>;

/** The preload's whole API, at `window.arcade`. */
export interface Bridge<DroppedFile> {
  ask<Name extends WindowChannel>(channel: Name, request: RequestOf<Name>): Promise<Answer<ReplyOf<Name>>>;
  openDropped(files: DroppedFile[]): Promise<Answer<ReplyOf<'app.openDropped'>>>;
  /** Returns how to stop listening. */
  listen<Name extends keyof Notices>(notice: Name, listener: (detail: Notices[Name]) => void): () => void;
}
