import * as z from 'zod/mini';
import * as schema from '../ipc/schemas';
import { packedClaim } from './claim';
import { type Envelope, seal } from './envelope';
import { ARCHIVE_MIGRATIONS } from './migrations';
import { packedRun } from './replay';

export const ARCHIVE: Envelope = { magic: 'TRIO-ARCADE', version: 3, limit: 256, migrations: ARCHIVE_MIGRATIONS };

/** A place in the archive's `levels`. */
export const levelIndex = schema.whole(0);
const setup = z.extend(schema.setup, { level: z.nullable(levelIndex) });
const { id, player, title, inputs } = packedRun.shape;

const beganAt = z.optional(packedRun.shape.playedAt);

/** Its items are checked one by one, so that a bad one costs only itself. */
export const archiveItems = {
  levels: z.object({ text: schema.level, title, superseded: z.boolean() }),
  claims: packedClaim,
  players: z.object({ name: player, preferences: z.nullable(schema.preferences) }),
  runs: z.extend(packedRun, { setup, beganAt, origin: z.enum(['own', 'imported']) }),
  suspended: z.object({ id, player, title, setup, inputs, beganAt, opponent: z.optional(schema.opponent) }),
  matches: z.object({
    id,
    beganAt: packedRun.shape.playedAt,
    terms: schema.matchTerms,
    ended: z.boolean(),
    botInputs: z.nullable(inputs),
  }),
};

export const itemList = z.array(z.unknown());
/** What each game keeps beside its runs, in a form that the game checks. */
const games = z.record(schema.game, z.unknown());
export const archiveOutline = z.object({
  levels: itemList,
  claims: z._default(itemList, []),
  players: itemList,
  runs: itemList,
  suspended: itemList,
  matches: itemList,
  games,
});

export type Archive = { [List in keyof typeof archiveItems]: z.infer<(typeof archiveItems)[List]>[] } & {
  games: z.infer<typeof games>;
};

export function encodeArchive(archive: Archive): Uint8Array {
  return seal(ARCHIVE, archive);
}
