import { inflateSync } from 'node:zlib';
import * as z from 'zod/mini';
import * as schema from '../contract/schemas';
import type { OpenRequest } from '../services/context/open-requests';

const handover = z.object({
  files: z.array(z.string()),
  game: z.optional(schema.game),
  player: z.optional(schema.playerName),
  versus: z.optional(schema.playerName),
});

const piece = z.object({ request: z.string(), sender: z.number(), more: z.boolean() });
export type Piece = z.infer<typeof piece>;

/** Returns a handler for the messages that later launches send from `claimFolder`. It joins each launch's pieces. */
export function receiveHandovers(listener: (request: OpenRequest) => void): (data: unknown) => void {
  const begun = new Map<number, string>();
  return (data) => {
    const { sender, request, more } = piece.parse(data);
    const text = (begun.get(sender) ?? '') + request;
    if (more) return void begun.set(sender, text);
    begun.delete(sender);
    listener({ ...handover.parse(JSON.parse(inflateSync(Buffer.from(text, 'base64')).toString())), startAtOnce: true });
  };
}
