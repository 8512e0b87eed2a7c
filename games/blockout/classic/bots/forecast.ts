import { WALL_BOTTOM } from '../rules/field';
import { BALL_RADIUS, PADDLE_TOP } from '../../shared/rules/sizes';
import { fly } from '../rules/flight';
import { returnBall } from '../rules/paddle';
import type { Ball, ClassicEvent, ClassicState } from '../rules/state';

const LANDING_Y = PADDLE_TOP - BALL_RADIUS;
/** The distance that the ball's centre travels from edge to edge. */
const SPAN = 1 - 2 * BALL_RADIUS;
const STRIDE = 0.05;

function sketch(state: ClassicState): ClassicState {
  const { ball, paddle, bricks, destroyed } = state;
  return { ...state, ball: { ...ball }, paddle: { ...paddle }, bricks: [...bricks], destroyed: { ...destroyed } };
}

/** Moves the ball to the height `y` as if only the field's sides were in its way. */
function glide(ball: Ball, y: number): void {
  const unfolded = ball.x - BALL_RADIUS + (ball.dx * (y - ball.y)) / ball.dy;
  const crossings = Math.floor(unfolded / SPAN);
  const rest = unfolded - crossings * SPAN;
  const mirrored = crossings % 2 !== 0;
  ball.x = BALL_RADIUS + (mirrored ? SPAN - rest : rest);
  ball.y = y;
  if (mirrored) ball.dx = -ball.dx;
}

/** Flies a rising ball until a brick or the ceiling turns it back. */
function climb(state: ClassicState): ClassicEvent[] {
  const events: ClassicEvent[] = [];
  const { ball } = state;
  if (ball.dy < 0 && ball.y > WALL_BOTTOM + BALL_RADIUS) glide(ball, WALL_BOTTOM + BALL_RADIUS);
  while (ball.dy < 0) fly(state, STRIDE, events);
  return events;
}

/** The game as the ball reaches the paddle's line. Like a player, this does not see past the ball's next turn downwards. */
export function foreseeLanding(state: ClassicState): ClassicState {
  const future = sketch(state);
  climb(future);
  glide(future.ball, LANDING_Y);
  return future;
}

export interface Flight {
  readonly findsBrick: boolean;
  /** How far the paddle has to go to meet the ball again. */
  readonly chase: number;
}

/** What becomes of a landing ball that is taken `offset` to the right of the paddle's centre. */
export function foreseeReturn(landing: ClassicState, offset: number): Flight {
  const future = sketch(landing);
  const { ball, paddle } = future;
  paddle.x = ball.x - offset;
  returnBall(future, []);
  const findsBrick = climb(future).some(({ type }) => type === 'cracked' || type === 'destroyed');
  glide(ball, LANDING_Y);
  return { findsBrick, chase: Math.abs(ball.x - paddle.x) };
}
