import * as z from 'zod/mini';
import { BOTS } from '../../../../games/maze/escape/bots/bots';
import { type Frame, MOST_PANES, PRESSES } from '../../../../games/maze/lab/frame';
import type { OutsideWalk } from '../../../../games/maze/lab/route';
import { replies } from '../../../contract/channel';
import { fields, nothing, setup, text, ticket } from '../../../contract/schemas';

export interface OutsideBot {
  readonly id: string;
  readonly name: string;
  readonly command: string;
  readonly folder: string;
}

export interface Refusal {
  readonly field: 'name' | 'command' | 'folder';
  /** In the player's language. */
  readonly reason: string;
}

export type SaveResult = { readonly id: string } | Refusal | 'declined';

const botId = z.uuid();

/** No request that starts a bot holds a command, and none at all holds a path. */
export const labChannels = {
  'lab.bots': replies<OutsideBot[]>()(nothing),
  /** The main process keeps the folder for `lab.save`. The reply is only for result. */
  'lab.pickFolder': replies<string | null>()(nothing),
  /** Adds a bot if `id` is null. A new command or folder is kept only if the player agrees in a system dialog. */
  'lab.save': replies<SaveResult>()(
    fields({ id: z.nullable(botId), name: text(1000), command: text(10_000), takesPickedFolder: z.boolean() }),
  ),
  'lab.remove': replies<void>()(fields({ id: botId })),
  'lab.walk': replies<OutsideWalk>()(fields({ ticket, id: botId, setup })),
  /** Starts bots in the lab's panes, in place of any that were running. They stop with `jobs.cancel`. */
  'lab.start': replies<void>()(
    fields({
      ticket,
      setup,
      bots: z.readonly(z.array(z.union([botId, z.enum(BOTS)])).check(z.minLength(1), z.maxLength(MOST_PANES))),
    }),
  ),
  /** Advances the running bots, and returns a frame for each pane. */
  'lab.advance': replies<Frame[]>()(
    fields({ ticket, beats: z.number().check(z.gte(0), z.lte(1e6)), press: z.nullable(z.enum(PRESSES)) }),
  ),
};

type Channels = typeof labChannels;
declare module '../../../contract/contract' {
  interface GameChannels extends Channels {}
}
