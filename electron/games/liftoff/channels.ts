import { replies } from '../../ipc/channel';
import * as schema from '../../ipc/schemas';

export const liftoffChannels = {
  /** For standard output. */
  'liftoff.pressed': replies<void>()(schema.nothing),
};

type Channels = typeof liftoffChannels;
declare module '../../ipc/contract' {
  interface GameChannels extends Channels {}
}
