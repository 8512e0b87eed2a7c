import { BACKED_OUT, ON_TRAIL, SEEN, TOUCHED } from '../rules/v1/marks';
import type { MazeLevel, MazeState } from '../rules/v1/state';
import { ABANDONED, GUIDED, PASSAGE, PATH, REVEALED, TRAIL } from './picture';

/** Decides which tiles a view draws. The others lie in fog. */
export type Reveal = (level: MazeLevel, state: MazeState, tile: number) => boolean;

/** All of the maze; under fog, what has been in sight, until the runner is out. */
export const revealToPlayer: Reveal = (level, state, tile) =>
  !level.fog || state.escaped || (state.marks[tile]! & SEEN) !== 0;

/** What a bot knows: the tiles that it has stood on, and those beside them. */
export const revealToBot: Reveal = (_level, state, tile) => (state.marks[tile]! & TOUCHED) !== 0;

/** Works out how each tile looks from a runner's state alone. */
export class TileStyles {
  private readonly onPath: Uint8Array;
  private state!: MazeState;
  private entering = -1;

  constructor(
    private readonly level: MazeLevel,
    private readonly reveal: Reveal = revealToPlayer,
  ) {
    this.onPath = new Uint8Array(level.open.length);
    for (const tile of level.path) this.onPath[tile] = 1;
  }

  /** The painted trail stops at `trailEnd`, which may be a tile behind the runner. Good until the next call. */
  in(state: MazeState, trailEnd = state.tile): (tile: number) => number {
    this.state = state;
    this.entering = trailEnd === state.tile ? -1 : state.tile;
    return this.styleOf;
  }

  private readonly styleOf = (tile: number): number => {
    const { level, state } = this;
    const marks = state.marks[tile]!;
    let style = state.pathShown && this.onPath[tile] ? PATH : 0;
    if (this.reveal(level, state, tile)) style |= level.open[tile] ? REVEALED | PASSAGE : REVEALED;
    if (marks & BACKED_OUT) style |= ABANDONED;
    if (marks & ON_TRAIL && tile !== this.entering) style |= state.pathShown ? TRAIL | GUIDED : TRAIL;
    return style;
  };
}
