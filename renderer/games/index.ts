import { blockoutFrontend } from './blockout/frontend';
import type { GameFrontend } from './frontend';
import { liftoffFrontend } from './liftoff/frontend';
import { mazeFrontend } from './maze/frontend';
import { soLongFrontend } from './so_long/frontend';

export const FRONTENDS: readonly GameFrontend[] = [
  soLongFrontend,
  blockoutFrontend,
  mazeFrontend,
  ...(WITH_TEST_GAME ? [liftoffFrontend] : []),
];
