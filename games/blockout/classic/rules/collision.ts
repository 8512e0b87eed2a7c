import {
  BRICK_HEIGHT,
  BRICK_WIDTH,
  cellLeft,
  cellTop,
  COLUMNS,
  PADDLE_WIDTH,
  ROWS,
  WALL_BOTTOM,
  WALL_LEFT,
  WALL_TOP,
} from './field';
import { BALL_RADIUS, PADDLE_HEIGHT, PADDLE_TOP } from '../../shared/rules/sizes';
import type { Ball, ClassicState } from './state';

/** Distances closer than this are the same distance: rounding must not decide which of two bricks is hit. */
const TOLERANCE = 1e-9;
/** Well beyond any rounding. */
const FAR = 1e-6;

/** What the ball can touch besides a brick, which goes by its cell. */
export const EDGE = -1;
export const PADDLE = -2;

/** The kinds of face that it can touch, as bits. A bare corner is neither. */
export const SIDE = 1;
export const FLAT = 2;
const CORNER = 0;

/** Everything that the ball touches first. One is reused for every sweep, so that a tick allocates nothing. */
export class Contact {
  distance = 0;
  faces = CORNER;
  count = 0;
  readonly things = new Int8Array(8);

  /** Keeps only the nearest things. A corner counts only while no face is as near. */
  offer(thing: number, distance: number, face: number): void {
    if (distance > this.distance + TOLERANCE) return;
    if (this.count === 0 || distance < this.distance - TOLERANCE) {
      this.distance = Math.max(0, distance);
      this.faces = CORNER;
      this.count = 0;
    }
    if (face === CORNER && this.faces !== CORNER) return;
    if (face !== CORNER && this.faces === CORNER) this.count = 0;
    this.faces |= face;
    this.things[this.count++] = thing;
  }
}

/** How far the ball flies until, along one axis, it comes between `low` and `high`. */
function entryDistance(position: number, heading: number, low: number, high: number): number {
  if (heading === 0) return position > low && position < high ? -Infinity : Infinity;
  return ((heading > 0 ? low : high) - position) / heading;
}

function exitDistance(position: number, heading: number, low: number, high: number): number {
  return heading === 0 ? Infinity : ((heading > 0 ? high : low) - position) / heading;
}

/** Sweeps the ball's centre against a rectangle grown by the ball's size. */
function sweepBox(contact: Contact, ball: Ball, thing: number, x: number, y: number, width: number, height: number) {
  const left = x - BALL_RADIUS;
  const right = x + width + BALL_RADIUS;
  const top = y - BALL_RADIUS;
  const bottom = y + height + BALL_RADIUS;
  const entryX = entryDistance(ball.x, ball.dx, left, right);
  const entryY = entryDistance(ball.y, ball.dy, top, bottom);
  const entry = Math.max(entryX, entryY);
  const exit = Math.min(exitDistance(ball.x, ball.dx, left, right), exitDistance(ball.y, ball.dy, top, bottom));
  if (entry < -TOLERANCE || entry >= exit - TOLERANCE) return;
  if (Math.abs(entryX - entryY) <= TOLERANCE) contact.offer(thing, entry, CORNER);
  else contact.offer(thing, entry, entryX > entryY ? SIDE : FLAT);
}

function sweepBricks(contact: Contact, { ball, bricks }: ClassicState, distance: number): void {
  const margin = BALL_RADIUS + distance + TOLERANCE;
  const firstRow = Math.max(0, Math.floor((ball.y - margin - WALL_TOP) / BRICK_HEIGHT));
  const lastRow = Math.min(ROWS - 1, Math.floor((ball.y + margin - WALL_TOP) / BRICK_HEIGHT));
  const firstColumn = Math.max(0, Math.floor((ball.x - margin - WALL_LEFT) / BRICK_WIDTH));
  const lastColumn = Math.min(COLUMNS - 1, Math.floor((ball.x + margin - WALL_LEFT) / BRICK_WIDTH));
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      const cell = row * COLUMNS + column;
      if (bricks[cell] !== null)
        sweepBox(contact, ball, cell, cellLeft(cell), cellTop(cell), BRICK_WIDTH, BRICK_HEIGHT);
    }
  }
}

/** Fills `contact` with what the ball touches first within `distance`. If that is nothing, its count is 0. */
export function sweep(contact: Contact, state: ClassicState, distance: number): void {
  const { ball, paddle } = state;
  contact.distance = distance;
  contact.count = 0;
  // Most of the time most things are out of reach, and checking a whole run is the quicker for knowing it.
  const reach = BALL_RADIUS + distance + FAR;
  if (ball.dx !== 0 && Math.abs(ball.x - 0.5) > 0.5 - reach)
    contact.offer(EDGE, exitDistance(ball.x, ball.dx, BALL_RADIUS, 1 - BALL_RADIUS), SIDE);
  if (ball.dy < 0 && ball.y < reach) contact.offer(EDGE, (BALL_RADIUS - ball.y) / ball.dy, FLAT);
  if (ball.y > PADDLE_TOP - reach)
    sweepBox(contact, ball, PADDLE, paddle.x - PADDLE_WIDTH / 2, PADDLE_TOP, PADDLE_WIDTH, PADDLE_HEIGHT);
  if (ball.y < WALL_BOTTOM + reach && ball.y > WALL_TOP - reach) sweepBricks(contact, state, distance);
}
