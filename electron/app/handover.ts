import { inflateSync } from 'node:zlib';
import * as z from 'zod/mini';
import * as schema from '../ipc/schemas';
import type { OpenRequest } from './open-requests';

const handover = z.object({
  files: z.array(z.string()),
  game: z.optional(schema.game),
  player: z.optional(schema.playerName),
});

/** Reads what a later launch sent with `claimFolder`. */
export function readHandover(data: unknown): OpenRequest {
  const { request } = z.object({ request: z.string() }).parse(data);
  return { ...handover.parse(JSON.parse(inflateSync(Buffer.from(request, 'base64')).toString())), startAtOnce: true };
}
