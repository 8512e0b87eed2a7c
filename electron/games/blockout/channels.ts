import * as z from 'zod/mini';
import { type Find, FINDS } from '../../../games/blockout/expedition/rules/finds';
import { replies } from '../../contract/channel';
import * as schema from '../../contract/schemas';

const { fields, nothing, playerName, text } = schema;

export const findList = z.array(z.enum(FINDS)).check(z.maxLength(FINDS.length));

export const blockoutChannels = {
  /** For the log and standard output. */
  'blockout.variables': replies<void>()(fields({ lines: z.array(text(2000)).check(z.maxLength(500)) })),
  /** The current player's. */
  'blockout.collection': replies<Find[]>()(nothing),
  /** For the current player, unless it names another. */
  'blockout.collect': replies<void>()(fields({ finds: findList, player: z.optional(playerName) })),
};

type Channels = typeof blockoutChannels;
declare module '../../contract/contract' {
  interface GameChannels extends Channels {}
}
