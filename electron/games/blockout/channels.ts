import * as z from 'zod/mini';
import { replies } from '../../ipc/contract';
import * as schema from '../../ipc/schemas';

const { fields, text } = schema;

export const blockoutChannels = {
  /** For the log and standard output. */
  'blockout.variables': replies<void>()(fields({ lines: z.array(text(2000)).check(z.maxLength(500)) })),
};

type Channels = typeof blockoutChannels;
declare module '../../ipc/contract' {
  interface GameChannels extends Channels {}
}
