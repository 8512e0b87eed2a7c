import { clamp } from '../../../core/numbers';
import { type PickUpKind } from './catalogue';
import { BALL_RADIUS, cellsAround, cellsUnder, MOST, PADDLE_TOP } from './field';
import { mostBalls } from './stats';
import { activeCells, type Ball, type ExpeditionState, type Hazard, type Tick } from './state';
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
  if (state.balls.length >= mostBalls(state)) return undefined;
  const ball: Ball = {
    x,
    y,
    previousX: x,
    previousY: y,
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

export function fireBolt({ state, events }: Tick, x: number, y = PADDLE_TOP): void {
  const { stacks, counts, bolts, field } = state;
  if (bolts.length >= MOST.bolts) return;
  const blasts = stacks.shells > 0 && ++counts.bolts % (11 - 3 * stacks.shells) === 0;
  const inside = clamp(x, field.left + 0.01, field.right - 0.01);
  bolts.push({ x: inside, y, previousX: inside, previousY: y, pierce: stacks.lance, blasts });
  events.push({ type: 'shot', x, y });
}

export function dropHazard(
  { hazards }: ExpeditionState,
  kind: Hazard['kind'],
  x: number,
  y: number,
  speedX: number,
  speedY: number,
): void {
  if (hazards.length < MOST.hazards) hazards.push({ x, y, previousX: x, previousY: y, kind, speedX, speedY });
}

export function dropPickUp({ pickUps, chance, revision, stacks }: ExpeditionState, x: number, y: number): void {
  if (pickUps.length >= MOST.pickUps || stacks.inferno > 0) return;
  const kind = weighted<PickUpKind>(chance, revision.pickUpShares);
  // A wrecking ball cannot be split.
  pickUps.push({
    x,
    y,
    previousX: x,
    previousY: y,
    kind: kind === 'split' && stacks['wrecking-ball'] > 0 ? 'fire' : kind,
  });
}

/** Sets fire to as many bricks as it can, up to `count`: the one in `centre` first, and then those within `reach`. */
export function ignite(state: ExpeditionState, centre: number, count: number, reach = 1): void {
  const cells = activeCells(state);
  let left = count;
  for (const cell of [centre, ...cellsAround(state.field, centre, reach)]) {
    const brick = cells[cell];
    if (brick && !brick.burning && left-- > 0) brick.burning = true;
  }
}

/** A brick may appear only where no ball is. */
export function isFree(state: ExpeditionState, cell: number): boolean {
  return (
    !activeCells(state)[cell] &&
    !state.balls.some(({ x, y }) => cellsUnder(state.field, x, y, BALL_RADIUS).includes(cell))
  );
}

export function growBrick({ state, events }: Tick, cell: number): void {
  activeCells(state)[cell] = { ...newBrick(state.revision, 'moss', state.wall), regrown: true };
  state.bricksLeft++;
  events.push({ type: 'grown', cell });
}
