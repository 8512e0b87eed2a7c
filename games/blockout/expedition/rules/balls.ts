import { TICKS_PER_SECOND } from '../../../core/game';
import { clamp } from '../../../core/numbers';
import { nextFloat } from '../../../core/random';
import { harm, harmBoss, isArmoured, lightFuse, nearestBrick, sendLightning, touchesBoss } from './damage';
import {
  BALL_RADIUS,
  BRICK_HEIGHT,
  BRICK_WIDTH,
  cellsUnder,
  cellX,
  cellY,
  NET_Y,
  PADDLE_HEIGHT,
  PADDLE_TOP,
  ROWS,
  seconds,
  WALL_TOP,
} from './field';
import { ballForce, ballSpeed, drillDepth, paddleWidth } from './stats';
import { addBall, fireBolt, setHeading } from './spawning';
import { activeCells, type Ball, type Boss, type ExpeditionState, type Tick } from './state';

export const BALL_LINE = PADDLE_TOP - BALL_RADIUS;
const SERVE_TICKS = seconds(0.7);
const CATCH_TICKS = seconds(1);
const BOSS_REST_TICKS = seconds(0.15);
/** Each ball that has harmed nothing for this long is drawn toward something, however many others are busy. */
export const IDLE_TICKS = seconds(3);
/** How much the sideways part of a heading may change for each field flown. */
const PULL = 4;

export function serve(tick: Tick): void {
  const { state } = tick;
  const count = 2 + state.stacks.twins;
  for (let place = 0; place < count; place++) {
    const offset = (place - (count - 1) / 2) * 0.03 + (nextFloat(state.chance) - 0.5) * 0.04;
    Object.assign(addBall(tick, state.paddle.x, BALL_LINE, 0, -1)!, { held: SERVE_TICKS, offset });
  }
}

/** Where a ball meets the paddle decides where it goes. */
export function leavePaddle(state: ExpeditionState, ball: Ball, offset: number): void {
  setHeading(ball, 0.25 * ball.dx + (0.8 * offset) / (paddleWidth(state) / 2 + BALL_RADIUS), -1);
}

function returnBall(tick: Tick, ball: Ball): void {
  const { state, events } = tick;
  const { stacks, effects, paddle } = state;
  const isLit = stacks.fuse > 0 && ++state.counts.returns % (7 - 2 * stacks.fuse + state.balls.length) === 0;
  ball.offset = ball.x - paddle.x;
  ball.charged ||= effects.dynamite > 0 || isLit;
  ball.pierce = 1 + stacks.momentum;
  leavePaddle(state, ball, ball.offset);
  if (effects.catch > 0) ball.held = CATCH_TICKS;
  state.combo = Math.floor(state.combo / 2);
  events.push({ type: 'paddle', x: ball.x, y: ball.y });
  for (let bolt = 0; bolt < stacks.recoil; bolt++)
    fireBolt(tick, paddle.x + (bolt - (stacks.recoil - 1) / 2) * BRICK_WIDTH);
}

/** Strikes the bricks that the ball would overlap at a place. Returns whether it may go there. */
function strike(tick: Tick, ball: Ball, x: number, y: number, fromBelow: boolean): boolean {
  const { state, events } = tick;
  if (y > WALL_TOP + ROWS * BRICK_HEIGHT + BALL_RADIUS) return true;
  const cells = cellsUnder(x, y, BALL_RADIUS).filter((cell) => activeCells(state)[cell]);
  if (cells.length === 0) return true;
  const force = ballForce(state);
  let isClear = true;
  for (const cell of cells) {
    if (fromBelow && isArmoured(state, cell)) {
      events.push({ type: 'clang', x, y });
      isClear = false;
      continue;
    }
    ball.idle = 0;
    const broke = harm(tick, cell, force);
    isClear &&= broke;
    for (let depth = 1; depth <= drillDepth(state); depth++) harm(tick, cell, Math.ceil(force / 2), depth);
    if (broke && state.stacks.storm > 0 && state.combo % 4 === 0) sendLightning(tick, cell, 1 + state.stacks.storm);
  }
  if (ball.charged) lightFuse(state, cells[0]!);
  ball.charged = false;
  return isClear && (state.effects.fire > 0 || ball.pierce-- > 0);
}

/** One axis at a time, so that a ball never stands inside a brick. */
function fly(tick: Tick, ball: Ball, distance: number): void {
  const x = ball.x + ball.dx * distance;
  const isInside = x >= BALL_RADIUS && x <= 1 - BALL_RADIUS;
  if (!isInside) tick.events.push({ type: 'edge', x: ball.x, y: ball.y });
  if (isInside && strike(tick, ball, x, ball.y, false)) ball.x = x;
  else ball.dx = -ball.dx;

  const y = ball.y + ball.dy * distance;
  if (y < BALL_RADIUS) tick.events.push({ type: 'edge', x: ball.x, y: ball.y });
  if (y >= BALL_RADIUS && strike(tick, ball, ball.x, y, ball.dy < 0)) ball.y = y;
  else ball.dy = -ball.dy;
}

function meetBoss(tick: Tick, ball: Ball, boss: Boss): void {
  if (ball.rest > 0 || !touchesBoss(boss, ball.x, ball.y, BALL_RADIUS)) return;
  const isBelow = ball.y > boss.y;
  ball.rest = BOSS_REST_TICKS;
  setHeading(ball, 0.4 * ball.dx + (1.2 * (ball.x - boss.x)) / boss.width, isBelow ? 1 : -1);
  if (boss.stance === 'shielded' && isBelow) return void tick.events.push({ type: 'clang', x: ball.x, y: ball.y });
  harmBoss(tick, ballForce(tick.state) + (ball.charged ? 2 + tick.state.stacks['hot-powder'] : 0));
  ball.charged = false;
  ball.idle = 0;
}

function bendToward(ball: Ball, x: number, y: number, most: number): void {
  const across = x - ball.x;
  const down = y - ball.y;
  if (down * ball.dy <= 0) return;
  const turn = across / Math.sqrt(across * across + down * down) - ball.dx;
  ball.dx = clamp(ball.dx + clamp(turn, -most, most), -0.86, 0.86);
  ball.dy = Math.sign(ball.dy) * Math.sqrt(1 - ball.dx * ball.dx);
}

function steer(state: ExpeditionState, ball: Ball, distance: number): void {
  const { boss, stacks, balls, paddle } = state;
  if (ball.dy > 0 && ball.y > 0.55) {
    if (stacks.shepherd > 0 && balls.length > 1)
      bendToward(ball, paddle.x, PADDLE_TOP, 0.7 * stacks.shepherd * distance);
  } else if (ball.idle >= IDLE_TICKS) {
    const cell = boss ? null : nearestBrick(state, ball.x, ball.y);
    const target = cell === null ? boss : { x: cellX(cell), y: cellY(cell) };
    if (target) bendToward(ball, target.x, target.y, PULL * distance);
  }
}

/** Whether something turns back a ball that has passed the paddle. */
function isSaved(state: ExpeditionState, ballsLeft: number): boolean {
  if (ballsLeft > 1) return nextFloat(state.chance) < 0.2 * state.stacks.rebound;
  // A net waits for the last ball.
  if (state.effects.net > 0) state.effects.net = 0;
  else if (state.nets > 0) state.nets--;
  else return false;
  return true;
}

/** Returns whether the ball is still in play. */
function moveBall(tick: Tick, ball: Ball, launches: boolean, ballsLeft: number): boolean {
  const { state, events } = tick;
  const { paddle, boss } = state;
  const reach = paddleWidth(state) / 2 + BALL_RADIUS;
  if (ball.held > 0) {
    ball.x = clamp(paddle.x + clamp(ball.offset, -reach, reach), BALL_RADIUS, 1 - BALL_RADIUS);
    ball.y = BALL_LINE;
    ball.held = launches ? 0 : ball.held - 1;
    if (ball.held > 0) return true;
    leavePaddle(state, ball, ball.offset);
    events.push({ type: 'served' });
    return true;
  }
  const distance = ballSpeed(state) / TICKS_PER_SECOND;
  const wasAboveNet = ball.y < NET_Y;
  ball.idle++;
  if (ball.rest > 0) ball.rest--;
  steer(state, ball, distance);
  fly(tick, ball, distance);
  if (boss) meetBoss(tick, ball, boss);
  if (ball.dy < 0 || ball.y < BALL_LINE) return true;
  if (ball.y < PADDLE_TOP + PADDLE_HEIGHT && Math.abs(ball.x - paddle.x) <= reach) returnBall(tick, ball);
  if (ball.y < NET_Y || !wasAboveNet) return ball.y < 1 - BALL_RADIUS;
  if (isSaved(state, ballsLeft)) {
    ball.dy = -ball.dy;
    events.push({ type: 'net', x: ball.x, y: ball.y });
  }
  return ball.dy < 0 || ball.y < 1 - BALL_RADIUS;
}

export function moveBalls(tick: Tick, launches: boolean): void {
  const { balls } = tick.state;
  // A ball that a hit lets out joins the list, and moves in this tick too.
  for (let index = 0; index < balls.length; index++) {
    const ball = balls[index]!;
    const ballsLeft =
      ball.y < BALL_LINE ? balls.length : balls.filter((other) => other === ball || other.y < NET_Y).length;
    if (moveBall(tick, ball, launches, ballsLeft)) continue;
    balls.splice(index--, 1);
    tick.events.push({ type: 'ball-gone', x: ball.x, y: ball.y });
  }
}
