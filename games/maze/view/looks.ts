import { BACKED_OUT, ON_TRAIL } from '../rules/marks';
import type { MazeLevel, MazeState } from '../rules/state';
import { ABANDONED, GUIDED, PASSAGE, PATH, REVEALED, TRAIL } from './picture';
import { type Reveal, revealToPlayer } from './reveal';

/** Works out how each tile looks from a runner's state alone. */
export class Looks {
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
    return this.lookOf;
  }

  private readonly lookOf = (tile: number): number => {
    const { level, state } = this;
    const marks = state.marks[tile]!;
    let look = state.pathShown && this.onPath[tile] ? PATH : 0;
    if (this.reveal(level, state, tile)) look |= level.open[tile] ? REVEALED | PASSAGE : REVEALED;
    if (marks & BACKED_OUT) look |= ABANDONED;
    if (marks & ON_TRAIL && tile !== this.entering) look |= state.pathShown ? TRAIL | GUIDED : TRAIL;
    return look;
  };
}
