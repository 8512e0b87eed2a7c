import type { Opponent } from '../../../electron/contract/schemas';
import type { Setup } from '../../../games/core/game';

/** What to play, as a game's menu hands it to the shell. */
export interface Launch {
  readonly setup: Setup;
  /** The name of the level, where it has one. */
  readonly title?: string;
  readonly opponent?: Opponent;
  /** A test of a level that is being edited: nothing is stored, and its end leads back. */
  readonly testPlay?: boolean;
}
