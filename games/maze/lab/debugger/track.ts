import { type Arena, middleOf, stridesOf } from '../arena';
import { effectiveDistance } from '../score';
import { countWhile, NumberList } from './number-list';

/** In tiles from the arena's top left corner, and in eighths of a turn, which count on past a whole turn. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly heading: number;
}

/** One half step of the mouse. */
export interface Step {
  readonly tile: number;
  /** The move that made it. */
  readonly move: number;
}

/**
 * A run's moves, turns and resets, which are all called moves here and numbered from 1. Entry 0 is the start.
 * A move takes as many beats as it adds to the score, so of two mice on one clock the one that looks faster is the better.
 */
export class Track {
  private readonly positions = new NumberList();
  private readonly tiles = new NumberList();
  private readonly headings = new NumberList();
  private readonly halfSteps = new NumberList();
  private readonly halfBeats = new NumberList();
  /** By tile and heading under 4: the first move that went between that tile and the next one that way. */
  private readonly firstWalked: Int32Array;
  private readonly strides: readonly number[];

  constructor(readonly arena: Arena) {
    this.firstWalked = new Int32Array(4 * arena.open.length);
    this.strides = stridesOf(arena);
    for (const list of [this.positions, this.headings, this.halfSteps, this.halfBeats]) list.push(0);
    this.tiles.push(arena.start);
  }

  get moves(): number {
    return this.tiles.length - 1;
  }

  get bytes(): number {
    return 5 * this.tiles.bytes;
  }

  /** The commands that had been carried out once that move was. */
  positionOf(move: number): number {
    return this.positions.at(move);
  }

  tileOf(move: number): number {
    return this.tiles.at(move);
  }

  headingOf(move: number): number {
    return this.headings.at(move) & 7;
  }

  /** When that move ends. */
  beatsOf(move: number): number {
    return this.halfBeats.at(move) / 2;
  }

  /** The last move that was made by a position. */
  moveAt(position: number): number {
    return countWhile(this.moves, (index) => this.positions.at(index + 1) <= position);
  }

  /** The last move that had begun by a time. */
  moveDuring(beats: number): number {
    return countWhile(this.moves, (index) => this.beatsOf(index) < beats);
  }

  addMove(position: number, halfSteps: number): void {
    const [from, heading] = [this.tileOf(this.moves), this.headingOf(this.moves)];
    const stride = this.strides[heading]!;
    this.add(position, from + halfSteps * stride, 0, halfSteps);
    for (let step = 0; step < halfSteps; step++) {
      const tile = from + (heading < 4 ? step : step + 1) * stride;
      this.firstWalked[4 * tile + (heading & 3)] ||= this.moves;
    }
  }

  addTurn(position: number, eighths: number): void {
    this.add(position, this.tileOf(this.moves), eighths, 0);
  }

  addReset(position: number): void {
    this.add(position, this.arena.start, -this.headingOf(this.moves), 0);
  }

  /** Where the mouse is at a time within a move. */
  pose(move: number, beats: number): Pose {
    const { width } = this.arena;
    const before = move === 0 || this.isJump(move) ? move : move - 1;
    const left = before === move ? 0 : (this.beatsOf(move) - beats) / (this.beatsOf(move) - this.beatsOf(before));
    const between = (part: (move: number) => number): number =>
      part(move) + (part(before) - part(move)) * Math.max(0, left);
    return {
      x: between((at) => this.tileOf(at) % width),
      y: between((at) => Math.floor(this.tileOf(at) / width)),
      heading: between((at) => this.headings.at(at)),
    };
  }

  /** By tile: bit H is set if the mouse has gone between it and the next tile on heading H, by the end of a move. */
  walked(move: number): Uint8Array {
    const walked = new Uint8Array(this.arena.open.length);
    this.firstWalked.forEach((first, index) => {
      if (first > 0 && first <= move) walked[index >> 2]! |= 1 << (index & 3);
    });
    return walked;
  }

  /** The tiles where a stretch of moves began and ended, since the last reset among them. */
  corners(first: number, last: number): number[] {
    const corners = [this.tileOf(last)];
    for (let move = last; move > first && !this.isJump(move); move--) {
      if (this.halfSteps.at(move) > 0) corners.push(this.tileOf(move - 1));
    }
    return corners.reverse();
  }

  *steps(first = 1): Generator<Step, undefined> {
    for (let move = first; move <= this.moves; move++) {
      const [end, stride] = [this.tileOf(move), this.strides[this.headingOf(move)]!];
      if (this.isJump(move)) yield { tile: end, move };
      for (let left = this.halfSteps.at(move) - 1; left >= 0; left--) yield { tile: end - left * stride, move };
    }
  }

  /** The moves that brought the mouse into the cell whose middle is that tile. */
  visits(cell: number): number[] {
    let inside = cell === this.arena.start;
    const visits = inside ? [0] : [];
    for (const { tile, move } of this.steps()) {
      const wasInside = inside;
      inside = middleOf(this.arena, tile) === cell;
      if (inside && !wasInside) visits.push(move);
    }
    return visits;
  }

  private isJump(move: number): boolean {
    return this.halfSteps.at(move) === 0 && this.tileOf(move) !== this.tileOf(move - 1);
  }

  private add(position: number, tile: number, eighths: number, halfSteps: number): void {
    const last = this.moves;
    this.positions.push(position);
    this.tiles.push(tile);
    this.headings.push(this.headings.at(last) + eighths);
    this.halfSteps.push(halfSteps);
    this.halfBeats.push(this.halfBeats.at(last) + 2 * (effectiveDistance(halfSteps) || 1));
  }
}
