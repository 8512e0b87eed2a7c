import { inflateSync } from 'node:zlib';
import * as z from 'zod/mini';
import * as schema from '../ipc/schemas';
import type { Errand } from './inbox';

const handover = z.object({
  files: z.array(z.string()),
  game: z.optional(schema.game),
  player: z.optional(schema.playerName),
});

/** Reads what a later launch sent with `claimFolder`. */
export function readHandover(data: unknown): Errand {
  const { errand } = z.object({ errand: z.string() }).parse(data);
  return { ...handover.parse(JSON.parse(inflateSync(Buffer.from(errand, 'base64')).toString())), startAtOnce: true };
}
