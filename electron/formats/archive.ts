import * as z from 'zod/mini';
import * as schema from '../ipc/schemas';
import { type Envelope, seal } from './envelope';
import { ARCHIVE_MIGRATIONS } from './migrations';
import { packedRun } from './replay';

export const ARCHIVE: Envelope = { magic: 'TRIO-ARCADE', version: 2, limit: 256, migrations: ARCHIVE_MIGRATIONS };

/** A place in the archive's `levels`. */
export const levelIndex = schema.whole(0);
const setup = z.extend(schema.setup, { level: z.nullable(levelIndex) });
const { id, player, title, inputs } = packedRun.shape;

export const archiveSchema = z.object({
  levels: z.array(z.object({ text: schema.level, title, superseded: z.boolean() })),
  players: z.array(z.object({ name: player, preferences: z.nullable(schema.preferences) })),
  runs: z.array(z.extend(packedRun, { setup, origin: z.enum(['own', 'imported']) })),
  suspended: z.array(z.object({ id, player, title, setup, inputs, opponent: z.optional(schema.opponent) })),
  /** What each game keeps beside its runs, in a form that the game checks. */
  games: z.record(schema.game, z.unknown()),
});

export type Archive = z.infer<typeof archiveSchema>;

export function encodeArchive(archive: Archive): Uint8Array {
  return seal(ARCHIVE, archive);
}
