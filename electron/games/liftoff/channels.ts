import { replies } from '../../contract/channel';
import * as schema from '../../contract/schemas';

export const liftoffChannels = {
  /** For standard output. */
  'liftoff.pressed': replies<void>()(schema.nothing),
};

type Channels = typeof liftoffChannels;
declare module '../../contract/contract' {
  interface GameChannels extends Channels {}
}
