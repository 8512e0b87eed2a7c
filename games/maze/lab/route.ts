import { type Direction, DIRECTIONS, DOWN, neighbour, turn } from '../../core/direction';
import { type Arena, middleOf } from './arena';
import type { MouseWatcher } from './mouse';

/** As for the game's own bots. */
const STEPS_PER_OPEN_TILE = 100;

export const WALK_ENDINGS = ['arrived', 'exit', 'crashed', 'silent', 'limit'] as const;
/** How a program that could be started came to an end. */
export type WalkEnding = (typeof WALK_ENDINGS)[number];

/** An outside bot's way through a maze, for a race or a tournament. */
export interface OutsideWalk {
  /** One step for each tile, from the plan's start and in the plan's own orientation, up to the first arrival. */
  readonly route: Direction[];
  readonly arrived: boolean;
  readonly ended: WalkEnding | 'failed';
  /** Why it could not be started, in the player's language. */
  readonly error?: string;
}

/** Turns a mouse's motions into steps that a runner can take. */
export class RouteRecorder implements MouseWatcher {
  readonly route: Direction[] = [];
  arrived = false;
  private tile: number;
  private readonly mostSteps: number;
  /** For each tile that was reached, the step back to where it was first reached from. */
  private readonly wayBack = new Map<number, Direction>();

  constructor(private readonly arena: Arena) {
    this.tile = arena.start;
    this.mostSteps = STEPS_PER_OPEN_TILE * arena.open.reduce((count, open) => count + open, 0);
    this.noticeArrival();
  }

  get isOver(): boolean {
    return this.arrived || this.route.length >= this.mostSteps;
  }

  moved(_from: number, heading: number, tiles: number): void {
    const first = (heading >> 1) as Direction;
    const second = turn(first, 1);
    for (let count = 0; count < tiles; count++) {
      // A diagonal passes between a post and a cell, and the runner goes by the cell.
      const ways = heading % 2 === 0 ? [first] : this.isOpen(first) ? [first, second] : [second, first];
      for (const way of ways) this.step(way);
    }
  }

  /** A runner cannot jump, so it walks back over ground that it knows. */
  returned(): void {
    while (this.tile !== this.arena.start && !this.isOver) this.step(this.wayBack.get(this.tile)!);
  }

  private isOpen(way: Direction): boolean {
    return this.arena.open[neighbour(this.tile, way, this.arena.width)] === 1;
  }

  private step(way: Direction): void {
    if (this.isOver) return;
    this.record(way);
    if (!this.wayBack.has(this.tile)) this.wayBack.set(this.tile, turn(way, 2));
    this.noticeArrival();
  }

  private record(way: Direction): void {
    this.tile = neighbour(this.tile, way, this.arena.width);
    this.route.push(this.arena.turned ? turn(way, 1) : way);
  }

  /** A mouse arrives at the edge of a goal cell, and a runner only on the goal itself. */
  private noticeArrival(): void {
    const { arena } = this;
    const middle = middleOf(arena, this.tile);
    if (!arena.goals.includes(middle)) return;
    const inward = DIRECTIONS.find((way) => neighbour(this.tile, way, arena.width) === middle);
    if (inward !== undefined) this.record(inward);
    for (let count = 0; count < arena.stepsOut; count++) this.route.push(DOWN);
    this.arrived = true;
  }
}
