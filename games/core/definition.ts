import type { Catalogues, GameTexts } from '../text/catalogue';
import type { GameId } from './game';
import type { Mode } from './mode';

/** All that the shell and the main process know of a game. */
export interface GameDefinition {
  /** The name of its folders, and its name in files and on the command line. */
  readonly id: GameId;
  /** Stands for the game in challenge codes: one digit, never given to another. */
  readonly codeNumber: number;
  /** The first gives the launcher its daily challenge and its demo. */
  readonly modes: readonly [Mode, ...Mode[]];
  readonly texts: Catalogues<GameTexts>;
}
