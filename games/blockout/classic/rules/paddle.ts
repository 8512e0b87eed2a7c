import { TICKS_PER_SECOND } from '../../../core/game';
import { clamp } from '../../../core/numbers';
import { LEAST_SIDEWAYS, setHeading } from './ball';
import { PADDLE_WIDTH } from './field';
import { BALL_RADIUS, PADDLE_HEIGHT, PADDLE_TOP } from '../../shared/rules/sizes';
import type { ClassicEvent, ClassicState, Paddle } from './state';

const TOP_SPEED = 0.85;
const PURPLE_SLOWDOWN = 4;
/** What a hit on the paddle's very end adds to the sideways part of the ball's heading. */
const DEFLECTION = 0.9;
/** The distance between the centres of a ball and a paddle that touch side by side. */
export const PADDLE_REACH = PADDLE_WIDTH / 2 + BALL_RADIUS;

export function paddleSpeed(paddle: Paddle): number {
  return paddle.purple ? TOP_SPEED / PURPLE_SLOWDOWN : TOP_SPEED;
}

/** `share` is of the top speed, from -1 to 1. A ball beside the paddle stops it, so that the two never overlap. */
export function movePaddle(state: ClassicState, share: number, events: ClassicEvent[]): void {
  const { paddle, ball } = state;
  const side = ball.x < paddle.x ? -1 : 1;
  const wanted = paddle.x + (share * paddleSpeed(paddle)) / TICKS_PER_SECOND;
  paddle.x = clamp(wanted, PADDLE_WIDTH / 2, 1 - PADDLE_WIDTH / 2);

  const level = ball.y > PADDLE_TOP - BALL_RADIUS && ball.y < PADDLE_TOP + PADDLE_HEIGHT + BALL_RADIUS;
  if (!level || share * side <= 0 || Math.abs(ball.x - paddle.x) >= PADDLE_REACH) return;
  paddle.x = ball.x - side * PADDLE_REACH;
  if (ball.dy > 0) returnBall(state, events);
}

/** Sends a falling ball back up, from the paddle's top or from one of its ends. */
export function returnBall(state: ClassicState, events: ClassicEvent[]): void {
  const { paddle, ball } = state;
  const offset = clamp((ball.x - paddle.x) / PADDLE_REACH, -1, 1);
  const sideways = ball.dx + offset * DEFLECTION;
  // Never straight up, or the ball would come back to the same spot for ever.
  setHeading(ball, (sideways < 0 ? -1 : 1) * Math.max(Math.abs(sideways), LEAST_SIDEWAYS), -1);

  paddle.purple = ball.purple;
  ball.purple = false;
  ball.red = false;
  ball.serving = false;
  state.combo = 0;
  events.push({ type: 'paddle', x: ball.x, infected: paddle.purple });
}
