import { TICKS_PER_SECOND } from '../../../core/game';
import { clamp } from '../../../core/numbers';
import { nextFloat, nextInt, type Random } from '../../../core/random';
import type { Ball, ClassicState } from './state';

/** Speeds are in fields a second. */
const FIRST_SPEED = 0.47;
const SPEED_PER_WALL = 0.045;
/** Reached at the 25th wall. It is high enough that a strong player loses lives faster than green bricks give them. */
const TOP_SPEED = 1.55;
const SERVE_SPEED = 0.36;
export const SERVE_WAIT = 0.5 * TICKS_PER_SECOND;

/** The bounds of a heading's sideways part. The upper one keeps half of the ball's speed vertical. */
export const LEAST_SIDEWAYS = 0.06;
export const MOST_SIDEWAYS = 0.86;
/** Every serve lands on a paddle that has not moved, and off its centre. */
const MOST_SERVE_SIDEWAYS = 0.13;

export function ballSpeed({ ball, wall }: ClassicState): number {
  const speed = ball.serving ? SERVE_SPEED : Math.min(TOP_SPEED, FIRST_SPEED + wall * SPEED_PER_WALL);
  return ball.red ? 2 * speed : speed;
}

/** `vertical` is -1 for up and 1 for down. */
export function setHeading(ball: Ball, sideways: number, vertical: number): void {
  ball.dx = clamp(sideways, -MOST_SIDEWAYS, MOST_SIDEWAYS);
  ball.dy = vertical * Math.sqrt(1 - ball.dx * ball.dx);
}

export function newBall(serves: Random): Ball {
  const ball: Ball = {
    x: 0.5,
    y: 0.5,
    previousX: 0.5,
    previousY: 0.5,
    dx: 0,
    dy: 1,
    red: false,
    purple: false,
    serving: true,
    wait: SERVE_WAIT,
  };
  const sideways = LEAST_SIDEWAYS + nextFloat(serves) * (MOST_SERVE_SIDEWAYS - LEAST_SIDEWAYS);
  setHeading(ball, nextInt(serves, 2) === 0 ? -sideways : sideways, 1);
  return ball;
}
