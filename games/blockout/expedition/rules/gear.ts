import { shuffle } from '../../../core/random';
import { harm, harmBoss, isArmoured, lightFuse, strikeFrom, touchesBoss } from './damage';
import { BALL_RADIUS, BRICK_WIDTH, PADDLE_TOP, ROWS, sway } from './field';
import { addBall, fireBolt } from './spawning';
import { activeCells, type ExpeditionState, type Tick } from './state';
import { paddleWidth } from './stats';
import { newBrick } from './walls';
import { seconds } from '../../../core/game';

// The upgrades that act by themselves: on a clock, or as a wall arrives.

export const DRONE_Y = 0.78;
/** Every period below is a multiple of this, so that most ticks have nothing to ask. */
const BEAT_TICKS = seconds(0.1);

export function droneX({ phaseTicks, phase, field }: ExpeditionState, drone: number): number {
  return 0.5 + 0.42 * field.width * sway((phase === 'playing' ? phaseTicks : 0) + drone * seconds(2.3), seconds(8));
}

/** The lowest brick above the paddle's middle. */
export function brickInBeam(state: ExpeditionState): number | null {
  const { columns, wallLeft } = state.field;
  const column = Math.floor((state.paddle.x - wallLeft) / BRICK_WIDTH);
  if (column < 0 || column >= columns) return null;
  for (let row = ROWS - 1; row >= 0; row--)
    if (activeCells(state)[row * columns + column]) return row * columns + column;
  return null;
}

function cut(tick: Tick, force: number): void {
  const { state } = tick;
  const { boss, paddle } = state;
  const cell = brickInBeam(state);
  if (cell !== null) {
    if (!isArmoured(state, cell)) harm(tick, cell, force);
  } else if (boss?.stance === 'open' && touchesBoss(boss, paddle.x, boss.y, 0)) harmBoss(tick, force);
}

export function runGear(tick: Tick): void {
  const { state } = tick;
  const { stacks, paddle, phaseTicks, balls } = state;
  if (phaseTicks % BEAT_TICKS !== 0) return;
  const isDue = (level: number, beats: number): boolean => level > 0 && (phaseTicks / BEAT_TICKS) % beats === 0;
  if (isDue(stacks.sentry, 11 - 2 * stacks.sentry) && paddle.x === paddle.previousX) fireBolt(tick, paddle.x);
  if (isDue(stacks.gunship, 10 - stacks.gunship)) {
    for (const side of [-1, 1]) fireBolt(tick, paddle.x + side * 0.4 * paddleWidth(state));
  }
  if (isDue(stacks.drones, 16)) {
    for (let drone = 0; drone < stacks.drones; drone++) fireBolt(tick, droneX(state, drone), DRONE_Y);
  }
  if (isDue(stacks.carrier, 90)) addBall(tick, droneX(state, 0), DRONE_Y, 0.3, -1);
  if (isDue(stacks['tesla-coil'], 36 - 7 * stacks['tesla-coil']))
    strikeFrom(tick, paddle.x, PADDLE_TOP - BALL_RADIUS, 2);
  if (isDue(stacks.tempest, 18 - stacks.tempest)) for (const { x, y } of balls.slice(0, 3)) strikeFrom(tick, x, y, 2);
  if (isDue(stacks['cutting-beam'], 3) && paddle.stunned === 0) cut(tick, stacks['cutting-beam']);
}

/** Changes the wall that comes forward, and mends the nets. */
export function prepareWall(state: ExpeditionState): void {
  const { stacks, revision, wall } = state;
  const cells = activeCells(state);
  const plain = shuffle(
    state.chance,
    [...cells.keys()].filter((cell) => cells[cell]?.kind === 'clay'),
  );
  for (const cell of plain.splice(0, 3 * stacks['powder-keg'])) cells[cell] = newBrick(revision, 'powder', wall);
  for (const cell of plain.splice(0, 8 * stacks.midas)) cells[cell] = newBrick(revision, 'ore', wall);
  if (wall % revision.netWalls === 0) state.nets = stacks['safety-net'];
  if (stacks['wrecking-ball'] > 0) state.nets = Math.max(1, state.nets);
}

/** What goes off as play on a wall begins. */
export function sabotageWall(state: ExpeditionState): void {
  const { sapper, inferno } = state.stacks;
  if (sapper + inferno === 0) return;
  const cells = activeCells(state);
  const bricks = shuffle(
    state.chance,
    [...cells.keys()].filter((cell) => cells[cell]),
  );
  for (const cell of bricks.splice(0, sapper > 0 ? sapper + 1 : 0)) lightFuse(state, cell);
  for (const cell of bricks.splice(0, inferno > 0 ? 12 + 4 * inferno : 0)) cells[cell]!.burning = true;
}
