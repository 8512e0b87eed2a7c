import * as z from 'zod/mini';
import * as schema from '../ipc/schemas';
import { type Envelope, seal } from './envelope';
import { packedRun } from './replay';

export const ARCHIVE: Envelope = { magic: 'TRIO-ARCADE', version: 1, limit: 256 };

/** A place in the archive's `levels`. */
const levelIndex = schema.whole(0);
const setup = z.extend(schema.setup, { level: z.nullable(levelIndex) });
const { id, player, title, inputs } = packedRun.shape;

export const archiveSchema = z.object({
  levels: z.array(z.object({ text: schema.level, title, superseded: z.boolean() })),
  players: z.array(z.object({ name: player, preferences: z.nullable(schema.preferences) })),
  runs: z.array(z.extend(packedRun, { setup, origin: z.enum(['own', 'imported']) })),
  suspended: z.array(z.object({ id, player, title, setup, inputs, opponent: z.optional(schema.opponent) })),
  maps: z.array(z.object({ name: title.check(z.minLength(1)), level: levelIndex })),
  pars: z.array(z.object({ level: levelIndex, route: z.string() })),
  draft: z.nullable(schema.draft),
});

export type Archive = z.infer<typeof archiveSchema>;

export function encodeArchive(archive: Archive): Uint8Array {
  return seal(ARCHIVE, archive);
}
