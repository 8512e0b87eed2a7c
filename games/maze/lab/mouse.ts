import { type Arena, middleOf, stridesOf } from './arena';
import { Markings } from './markings';
import { DEFAULT_ROBOT, type Robot } from './robot';
import { Scorecard } from './score';

/** Hears of each motion once it is made. */
export interface MouseWatcher {
  /** A crash on the spot is a move of no tiles. */
  moved(from: number, heading: number, tiles: number): void;
  turned?(eighths: number): void;
  returned(): void;
}

/** A mouse in its maze, with its score and what it has drawn. */
export class Mouse {
  readonly card: Scorecard;
  readonly markings: Markings;
  tile: number;
  heading = 0;
  crashes = 0;
  /** The moves and turns that were asked for. */
  moves = 0;
  /** From a press of Reset until the bot acknowledges it. */
  wasReset = false;
  watcher: MouseWatcher | undefined;
  private readonly strides: readonly number[];

  constructor(
    readonly arena: Arena,
    readonly robot: Robot = DEFAULT_ROBOT,
  ) {
    this.card = new Scorecard(robot);
    this.tile = arena.start;
    this.markings = new Markings(arena);
    this.strides = stridesOf(arena);
  }

  /** Nobody watches the copy. */
  copy(): Mouse {
    const { tile, heading, crashes, moves } = this;
    const copy = Object.assign(new Mouse(this.arena, this.robot), { tile, heading, crashes, moves });
    copy.card.copyFrom(this.card);
    copy.markings.copyFrom(this.markings);
    return copy;
  }

  seesWall(eighths: number, tiles: number): boolean {
    return this.room((this.heading + eighths) & 7, tiles) < tiles;
  }

  turn(eighths: number): void {
    this.heading = (this.heading + eighths) & 7;
    this.moves++;
    this.card.countTurn(eighths);
    this.watcher?.turned?.(eighths);
  }

  /** Goes as far as it can, and returns whether that was all the way. */
  move(tiles: number): boolean {
    const { arena, card, heading, tile: from } = this;
    const moved = this.room(heading, tiles);
    this.moves++;
    if (moved > 0) {
      if (middleOf(arena, from) === arena.start) card.beginRun();
      card.countMove(tiles, moved, heading % 2 === 1);
      this.tile += moved * this.strides[heading]!;
      const cell = middleOf(arena, this.tile);
      if (arena.goals.includes(cell)) card.completeRun();
      else if (cell === arena.start) card.dropRun();
    }
    const hasCrashed = moved < Math.max(tiles, 1);
    if (hasCrashed) this.crashes++;
    this.watcher?.moved(from, heading, moved);
    return !hasCrashed;
  }

  returnToStart(): void {
    this.tile = this.arena.start;
    this.heading = 0;
    this.wasReset = false;
    this.card.reset();
    this.watcher?.returned();
  }

  /** The open tiles in a row that way, up to `most`. */
  private room(heading: number, most: number): number {
    const stride = this.strides[heading]!;
    let tiles = 0;
    while (tiles < most && this.arena.open[this.tile + (tiles + 1) * stride] === 1) tiles++;
    return tiles;
  }
}
