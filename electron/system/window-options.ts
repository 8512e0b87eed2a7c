import type { GameId } from '../../games/core/game';

/** What the command line asks of the window. */
export interface WindowOptions {
  readonly files: readonly string[];
  readonly game?: GameId;
  readonly player?: string;
  readonly versus?: string;
  readonly dataDir?: string;
  readonly renderer: 'auto' | 'webgl' | 'canvas';
}
