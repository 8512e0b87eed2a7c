import { clamp } from '../../../core/numbers';
import { type PickUpKind } from './catalogue';
import { BALL_RADIUS, cellsUnder, MOST, PADDLE_TOP } from './field';
import { activeCells, type Ball, bodyAt, type ExpeditionState, type Hazard, type Tick } from './state';
import { newBrick, weighted } from './walls';

/** The bounds of a heading's sideways part. The upper one keeps half of a ball's speed vertical. */
const SIDEWAYS = [0.08, 0.86] as const;

/** `vertical` is -1 for up and 1 for down. */
export function setHeading(ball: Ball, sideways: number, vertical: number): void {
  ball.dx = (sideways < 0 ? -1 : 1) * clamp(Math.abs(sideways), ...SIDEWAYS);
  ball.dy = vertical * Math.sqrt(1 - ball.dx * ball.dx);
}

/** The place must be free of bricks. Does nothing while the field is full. */
export function addBall(
  { state, events }: Tick,
  x: number,
  y: number,
  sideways: number,
  vertical: number,
): Ball | undefined {
  if (state.balls.length >= MOST.balls) return undefined;
  const ball: Ball = {
    ...bodyAt(x, y),
    id: state.counts.balls++,
    dx: 0,
    dy: 0,
    held: 0,
    offset: 0,
    charged: false,
    pierce: 0,
    idle: 0,
    rest: 0,
  };
  setHeading(ball, sideways, vertical);
  state.balls.push(ball);
  events.push({ type: 'ball-out', x, y });
  return ball;
}

export function fireBolt({ state, events }: Tick, x: number): void {
  const { stacks, counts, bolts } = state;
  if (bolts.length >= MOST.bolts) return;
  const blasts = stacks.shells > 0 && ++counts.bolts % (11 - 3 * stacks.shells) === 0;
  bolts.push({ ...bodyAt(clamp(x, 0.01, 0.99), PADDLE_TOP), pierce: stacks.lance, blasts });
  events.push({ type: 'shot', x, y: PADDLE_TOP });
}

export function dropHazard(
  { hazards }: ExpeditionState,
  kind: Hazard['kind'],
  x: number,
  y: number,
  speedX: number,
  speedY: number,
): void {
  if (hazards.length < MOST.hazards) hazards.push({ ...bodyAt(x, y), kind, speedX, speedY });
}

export function dropPickUp({ pickUps, chance, revision }: ExpeditionState, x: number, y: number): void {
  if (pickUps.length < MOST.pickUps)
    pickUps.push({ ...bodyAt(x, y), kind: weighted<PickUpKind>(chance, revision.pickUpShares) });
}

/** A brick may appear only where no ball is. */
export function isFree(state: ExpeditionState, cell: number): boolean {
  return !activeCells(state)[cell] && !state.balls.some(({ x, y }) => cellsUnder(x, y, BALL_RADIUS).includes(cell));
}

export function growBrick({ state, events }: Tick, cell: number): void {
  activeCells(state)[cell] = { ...newBrick('moss', state.wall), regrown: true };
  state.bricksLeft++;
  events.push({ type: 'grown', cell });
}
