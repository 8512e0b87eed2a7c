import { BACKED_OUT, ON_TRAIL, SEEN, TOUCHED } from '../rules/marks';
import type { MazeLevel, MazeState } from '../rules/state';
import { downhill } from '../rules/distances';
import type { LoopedLevel } from '../rules/level';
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
  /** For each tile, the flags that show the way out. */
  private readonly guide: Uint8Array;
  private guidedFrom = -1;
  private state!: MazeState;
  private entering = -1;

  constructor(
    private readonly level: MazeLevel,
    private readonly reveal: Reveal = revealToPlayer,
  ) {
    this.guide = new Uint8Array(level.open.length);
    for (const tile of level.path) this.guide[tile] = PATH;
  }

  /** The painted trail stops at `trailEnd`, which may be a tile behind the runner. The result is overwritten by the next call. */
  in(state: MazeState, trailEnd = state.tile): (tile: number) => number {
    this.state = state;
    if (state.pathShown && state.tile !== this.guidedFrom) this.plotWayOut(state);
    this.entering = trailEnd === state.tile ? -1 : state.tile;
    return this.styleOf;
  }

  /** Among loops, going back along the trail may be a long way round, so the way out is worked out from each tile. */
  private plotWayOut({ tile, marks }: MazeState): void {
    const { distances, width }: Partial<LoopedLevel> & MazeLevel = this.level;
    if (!distances) return;
    this.guidedFrom = tile;
    this.guide.fill(0);
    const way = downhill(distances, width, tile);
    way.forEach((step, index) => {
      const leavesTrail = [way[index - 1], step, way[index + 1]].some(
        (near) => near !== undefined && !(marks[near]! & ON_TRAIL),
      );
      this.guide[step] = leavesTrail ? GUIDED | PATH : GUIDED;
    });
  }

  private readonly styleOf = (tile: number): number => {
    const { level, state } = this;
    const marks = state.marks[tile]!;
    let style = state.pathShown ? this.guide[tile]! : 0;
    if (this.reveal(level, state, tile)) style |= level.open[tile] ? REVEALED | PASSAGE : REVEALED;
    if (marks & BACKED_OUT) style |= ABANDONED;
    if (marks & ON_TRAIL && tile !== this.entering)
      style |= state.pathShown && this.guidedFrom < 0 ? TRAIL | GUIDED : TRAIL;
    return style;
  };
}
