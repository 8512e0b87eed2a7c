import { TICKS_PER_SECOND } from '../../../core/game';
import { clamp } from '../../../core/numbers';
import { setHeading } from './ball';
import { cellCentreX, cellCentreY } from './field';
import { BALL_RADIUS, PADDLE_TOP } from '../../shared/rules/sizes';
import type { ClassicEvent, ClassicState } from './state';

/** How much the sideways part of the ball's heading may change for each field that it flies. */
const PULL = 6;

/** The ticks without a hit on a brick after which help comes: the fewer bricks, the sooner. */
export function patience(bricksLeft: number): number {
  return Math.min(10, 2 + bricksLeft) * TICKS_PER_SECOND;
}

function nearestBrick({ ball, bricks }: ClassicState): number | null {
  let nearest: number | null = null;
  let least = Infinity;
  for (let cell = 0; cell < bricks.length; cell++) {
    const x = cellCentreX(cell) - ball.x;
    const y = cellCentreY(cell) - ball.y;
    if (bricks[cell] === null || x * x + y * y >= least) continue;
    nearest = cell;
    least = x * x + y * y;
  }
  return nearest;
}

/** Only a ball that is nearing the magnet's height is pulled, so its fall to the paddle stays straight. */
export function isPulled({ ball, magnet }: ClassicState): boolean {
  return magnet !== null && ball.dy * (cellCentreY(magnet) - ball.y) > 0 && ball.y < PADDLE_TOP - BALL_RADIUS;
}

/** After a long time with no hit, one brick becomes a magnet until any brick is hit. `distance` is the ball's flight in this tick. */
export function applyMagnet(state: ClassicState, distance: number, events: ClassicEvent[]): void {
  if (state.bricksLeft === 0) return;
  state.drought++;
  if (state.magnet === null) {
    if (state.drought < patience(state.bricksLeft)) return;
    state.magnet = nearestBrick(state);
    events.push({ type: 'magnet' });
  }
  if (state.magnet === null || !isPulled(state)) return;

  const { ball } = state;
  const x = cellCentreX(state.magnet) - ball.x;
  const y = cellCentreY(state.magnet) - ball.y;
  const turn = x / Math.sqrt(x * x + y * y) - ball.dx;
  setHeading(ball, ball.dx + clamp(turn, -PULL * distance, PULL * distance), Math.sign(ball.dy));
}
