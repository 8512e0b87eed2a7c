import * as z from 'zod/mini';
import type { Setup } from '../../../../games/core/game';
import { BOTS } from '../../../../games/maze/escape/bots/bots';
import { ENDINGS } from '../../../../games/maze/lab/command-source';
import { BENCH_ACTIONS, type BenchFrame, RUN_BEFORE } from '../../../../games/maze/lab/debugger/frame';
import type { Commands } from '../../../../games/maze/lab/proposal';
import { ROBOT_RANGE } from '../../../../games/maze/lab/robot';
import type { OutsideWalk } from '../../../../games/maze/lab/route';
import { replies } from '../../../contract/channel';
import { fields, nothing, setup, text, ticket, title, whole } from '../../../contract/schemas';

export interface OutsideBot extends Commands {
  readonly id: string;
  readonly name: string;
  readonly folder: string;
}

export interface PickedFolder {
  readonly folder: string;
  readonly name: string;
  readonly proposed: Commands | undefined;
}

export interface Refusal {
  readonly field: 'name' | 'build' | 'command' | 'folder';
  /** In the player's language. */
  readonly reason: string;
}

export type SaveResult = { readonly id: string } | Refusal | 'declined';

const botId = z.uuid();
const anyBot = z.union([botId, z.enum(BOTS)]);
const rival = z.nullable(z.union([anyBot, z.literal(RUN_BEFORE)]));
const figure = z.number().check(z.gte(ROBOT_RANGE.least), z.lte(ROBOT_RANGE.most));
const robot = fields({ topSpeed: figure, acceleration: figure, cornerSpeed: figure, turnSeconds: figure });
const pane = whole(0, 1);
const action = z.union([z.enum(BENCH_ACTIONS), fields({ position: whole(0) }), fields({ move: whole(0) })]);

/** The mazes of a suite. Those of a folder are in the library too, and are named by their ids there. */
const mazeSet = z.union([
  fields({ kind: z.literal('generated') }),
  fields({ kind: z.literal('library'), search: title }),
  fields({ kind: z.literal('folder'), name: title, ids: z.readonly(z.array(text(64)).check(z.maxLength(50_000))) }),
]);

/** The lab as it was left. */
export const labChoices = fields({
  maze: fields({ setup, title }),
  first: anyBot,
  second: rival,
  robot,
  runsOnSave: z.boolean(),
  mazes: mazeSet,
});

export const suiteRow = z.object({
  /** A generated maze's key, or a contest maze's id. */
  id: z.string(),
  name: z.string(),
  reached: z.boolean(),
  score: z.number(),
  crashes: z.number(),
  ended: z.enum(ENDINGS),
  status: z.optional(z.union([z.number(), z.string()])),
  par: z.nullable(z.number()),
  seconds: z.nullable(z.number()),
  parSeconds: z.nullable(z.number()),
  'best-run-turns': z.number(),
  'best-run-effective-distance': z.number(),
});
export const suiteResult = z.object({ at: whole(0, 8e15), rows: z.array(suiteRow) });

export type LabChoices = z.infer<typeof labChoices>;
export type MazeSet = z.infer<typeof mazeSet>;
export type SuiteRow = z.infer<typeof suiteRow>;
export type SuiteResult = z.infer<typeof suiteResult>;

/** Why a suite did not run. */
export interface SuiteRefusal {
  readonly error: string;
  readonly buildOutput: string;
}

export interface SuiteProgress {
  readonly done: number;
  readonly all: number;
}

/** No request that starts a bot holds a command, and none at all holds a path. */
export const labChannels = {
  'lab.bots': replies<OutsideBot[]>()(nothing),
  /** The main process keeps the folder for `lab.save`. The reply is only for showing. */
  'lab.pickFolder': replies<PickedFolder | null>()(fields({ id: z.nullable(botId) })),
  /** Adds a bot if `id` is null. A new command or folder is kept only if the player agrees in a system dialog. */
  'lab.save': replies<SaveResult>()(
    fields({
      id: z.nullable(botId),
      name: text(1000),
      build: text(100_000),
      command: text(10_000),
      takesPickedFolder: z.boolean(),
    }),
  ),
  'lab.remove': replies<void>()(fields({ id: botId })),
  /** A hash that changes when a source file of the bot does. */
  'lab.sources': replies<string>()(fields({ id: botId })),
  'lab.choices': replies<LabChoices | null>()(nothing),
  'lab.remember': replies<void>()(labChoices),
  'lab.walk': replies<OutsideWalk>()(fields({ ticket, id: botId, setup })),
  /** Builds and starts bots on the bench, in place of any that were there. They stop with `jobs.cancel`. */
  'lab.start': replies<void>()(fields({ ticket, setup, first: anyBot, second: rival, robot })),
  /** Carries out the actions, lets time pass on the bench, and returns what it then shows. */
  'lab.advance': replies<BenchFrame>()(
    fields({
      ticket,
      beats: z.number().check(z.gte(0), z.lte(1e6)),
      actions: z.readonly(z.array(action).check(z.maxLength(100))),
      inspection: fields({ pane, withDrawing: z.boolean(), search: title, cell: z.nullable(whole(0)) }),
    }),
  ),
  'lab.saveLog': replies<string | null>()(fields({ ticket, pane, name: title })),
  /** Runs a bot through a set of mazes, and keeps the result. Null if it did. */
  'lab.runSuite': replies<SuiteRefusal | null>()(fields({ ticket, bot: anyBot, mazes: mazeSet, robot })),
  /** The newest first. */
  'lab.suites': replies<SuiteResult[]>()(fields({ bot: anyBot })),
  /** Null if the maze is no longer stored. */
  'lab.suiteMaze': replies<Setup | null>()(fields({ id: text(64) })),
};

type Channels = typeof labChannels;
declare module '../../../contract/contract' {
  interface GameChannels extends Channels {}
}
