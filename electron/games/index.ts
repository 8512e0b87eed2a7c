import type { GameBackend } from '../services/backend';
import { blockoutBackend } from './blockout/backend';
import { liftoffBackend } from './liftoff/backend';
import { mazeBackend } from './maze/backend';
import { soLongBackend } from './so_long/backend';

export const BACKENDS: readonly GameBackend[] = [
  soLongBackend,
  blockoutBackend,
  mazeBackend,
  ...(WITH_TEST_GAME ? [liftoffBackend] : []),
];
