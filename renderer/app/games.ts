import { blockoutFrontend } from '../games/blockout/frontend';
import type { GameFrontend } from '../play/mode/frontend';
import { liftoffFrontend } from '../games/liftoff/frontend';
import { mazeFrontend } from '../games/maze/frontend';
import { soLongFrontend } from '../games/so_long/frontend';

export const FRONTENDS: readonly GameFrontend[] = [
  soLongFrontend,
  blockoutFrontend,
  mazeFrontend,
  ...(WITH_TEST_GAME ? [liftoffFrontend] : []),
];
