import * as z from 'zod/mini';
import { nameProblem } from '../../games/core/player-name';
import { Problem } from '../../games/core/problem';
import { checkRecording } from '../../games/core/registry';
import { type Run, RUN_FORMAT } from '../../games/core/run';
import * as schema from '../contract/schemas';
import { type Envelope, readSealed, seal } from './envelope';

export const REPLAY: Envelope = { magic: 'TRIO-REPLAY', version: RUN_FORMAT, limit: 24 };

/** The last moment that a Date can hold. */
const END_OF_TIME = 8.64e15;

export const packedRun = z.object({
  id: schema.runId,
  player: schema.playerName.check(z.refine((name) => nameProblem(name) === null)),
  playedAt: schema.whole(0, END_OF_TIME),
  title: schema.title,
  setup: schema.setup,
  inputs: z.string(),
  outcome: z.object({ score: z.number(), ticks: z.number(), finished: z.boolean(), assisted: z.boolean() }),
});

export type PackedRun = z.infer<typeof packedRun>;

export function packRun({ id, player, playedAt, title, setup, inputs, outcome }: Run): PackedRun {
  const { score, ticks, finished, assisted } = outcome;
  const base64 = Buffer.from(inputs).toString('base64');
  return { id, player, playedAt, title, setup, inputs: base64, outcome: { score, ticks, finished, assisted } };
}

/** Plays the run again, and refuses it if that does not give the outcome that it claims. */
export function unpackRun(packed: PackedRun, origin: Run['origin'], spend?: (work: number) => void): Run {
  const { id, player, playedAt, title, setup, outcome: claim } = packed;
  const recording = { id, setup, inputs: new Uint8Array(Buffer.from(packed.inputs, 'base64')) };
  const outcome = checkRecording(recording, spend);
  const agrees = (['score', 'ticks', 'finished', 'assisted'] as const).every((name) => outcome[name] === claim[name]);
  if (!agrees) throw new Problem('replay-mismatch');
  return { ...recording, origin, player, playedAt, title, outcome };
}

export function encodeReplay(run: Run): Buffer {
  return seal(REPLAY, packRun(run));
}

export function readReplay(path: string): Run {
  const parsed = packedRun.safeParse(readSealed(REPLAY, path));
  if (!parsed.success) throw new Problem('file-altered');
  return unpackRun(parsed.data, 'imported');
}
