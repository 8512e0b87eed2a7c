import { seconds, TICKS_PER_SECOND } from '../../../core/game';
import { clamp } from '../../../core/numbers';
import { nextFloat } from '../../../core/random';
import {
  blastNear,
  harm,
  harmBoss,
  isArmoured,
  lightFuse,
  nearestBrick,
  sendLightning,
  strikeFrom,
  touchesBoss,
} from './damage';
import {
  BALL_RADIUS,
  cellsAround,
  BRICK_WIDTH,
  cellsUnder,
  cellX,
  cellY,
  NET_Y,
  PADDLE_HEIGHT,
  PADDLE_TOP,
  rowOf,
  WALL_BOTTOM,
} from './field';
import { ballForce, ballSpeed, drillDepth, mostBalls, paddleWidth } from './stats';
import { addBall, fireBolt, ignite, setHeading } from './spawning';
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
  const { twins, hive, gunship } = state.stacks;
  const count = Math.min(mostBalls(state), state.revision.ballsServed + twins + hive - Math.sign(gunship));
  for (let place = 0; place < count; place++) {
    const offset = (place - (count - 1) / 2) * 0.03 + (nextFloat(state.chance) - 0.5) * 0.04;
    Object.assign(addBall(tick, state.paddle.x, BALL_LINE, 0, -1)!, { held: SERVE_TICKS, offset });
  }
}

function paddleReach(state: ExpeditionState): number {
  return paddleWidth(state) / 2 + BALL_RADIUS;
}

/** Where a ball meets the paddle decides where it goes. */
export function leavePaddle(state: ExpeditionState, ball: Ball, offset: number): void {
  setHeading(ball, 0.25 * ball.dx + (0.8 * offset) / paddleReach(state), -1);
}

function returnBall(tick: Tick, ball: Ball): void {
  const { state, events } = tick;
  const { stacks, effects, paddle } = state;
  const isLit = stacks.fuse > 0 && ++state.counts.returns % (7 - 2 * stacks.fuse + state.balls.length) === 0;
  ball.offset = ball.x - paddle.x;
  ball.charged ||= effects.dynamite > 0 || isLit || stacks.meteor > 0;
  ball.pierce = 1 + stacks.momentum;
  leavePaddle(state, ball, ball.offset);
  if (effects.catch > 0) ball.held = CATCH_TICKS;
  state.combo = Math.floor(state.combo / 2);
  events.push({ type: 'paddle', x: ball.x, y: ball.y });
  for (let bolt = 0; bolt < stacks.recoil; bolt++)
    fireBolt(tick, paddle.x + (bolt - (stacks.recoil - 1) / 2) * BRICK_WIDTH);
  if (stacks.mitosis > 0 && nextFloat(state.chance) < 0.08 * stacks.mitosis)
    addBall(tick, ball.x, ball.y, -ball.dx, -1);
}

/** What upgrades add to a ball's hit on a brick, beside its force. */
function spreadHit(tick: Tick, ball: Ball, cell: number, force: number): void {
  const { state } = tick;
  const { stacks, field } = state;
  if (stacks.kindling > 0) ignite(state, cell, stacks.kindling);
  discharge(tick, ball);
  if (stacks.splinters + stacks['wrecking-ball'] === 0) return;
  for (const other of cellsAround(field, cell, 1)) {
    const splinters = rowOf(field, other) === rowOf(field, cell) ? Math.ceil((force * stacks.splinters) / 3) : 0;
    const shock = stacks['wrecking-ball'] > 0 ? force + stacks['wrecking-ball'] : 0;
    if (other !== cell && splinters + shock > 0) harm(tick, other, splinters + shock);
  }
}

function discharge(tick: Tick, { x, y }: Ball): void {
  const { stacks, counts } = tick.state;
  if (stacks.static > 0 && ++counts.strikes % (5 - stacks.static) === 0) strikeFrom(tick, x, y, 2);
}

function hitForce(state: ExpeditionState, fromAbove: boolean): number {
  return ballForce(state) * (fromAbove ? 1 + state.stacks['drop-hammer'] : 1);
}

function touchEdge(tick: Tick, { x, y }: Ball): void {
  const jumps = tick.state.stacks['live-wire'];
  tick.events.push({ type: 'edge', x, y });
  if (jumps > 0) strikeFrom(tick, x, y, jumps);
}

/** Strikes the bricks that the ball would overlap at a place. Returns whether it may go there. */
function strike(tick: Tick, ball: Ball, x: number, y: number, fromBelow: boolean): boolean {
  const { state } = tick;
  if (y > WALL_BOTTOM + BALL_RADIUS) return true;
  const cells = cellsUnder(state.field, x, y, BALL_RADIUS, activeCells(state));
  return cells.length === 0 || hitBricks(tick, ball, cells, x, y, fromBelow);
}

function hitBricks(
  tick: Tick,
  ball: Ball,
  cells: readonly number[],
  x: number,
  y: number,
  fromBelow: boolean,
): boolean {
  const { state, events } = tick;
  const force = hitForce(state, ball.dy > 0);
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
    spreadHit(tick, ball, cell, force);
  }
  if (ball.charged) lightFuse(state, cells[0]!);
  ball.charged = false;
  return isClear && (state.effects.fire > 0 || ball.pierce-- > 0);
}

/** One axis at a time, so that a ball never stands inside a brick. */
function fly(tick: Tick, ball: Ball, distance: number): void {
  const x = ball.x + ball.dx * distance;
  const { left, right } = tick.state.field;
  const isInside = x >= left + BALL_RADIUS && x <= right - BALL_RADIUS;
  if (!isInside) touchEdge(tick, ball);
  if (isInside && strike(tick, ball, x, ball.y, false)) ball.x = x;
  else ball.dx = -ball.dx;

  const y = ball.y + ball.dy * distance;
  if (y < BALL_RADIUS) touchEdge(tick, ball);
  if (y >= BALL_RADIUS && strike(tick, ball, ball.x, y, ball.dy < 0)) ball.y = y;
  else ball.dy = -ball.dy;
}

function meetBoss(tick: Tick, ball: Ball, boss: Boss): void {
  if (ball.rest > 0 || !touchesBoss(boss, ball.x, ball.y, BALL_RADIUS)) return;
  const isBelow = ball.y > boss.y;
  ball.rest = BOSS_REST_TICKS;
  setHeading(ball, 0.4 * ball.dx + (1.2 * (ball.x - boss.x)) / boss.width, isBelow ? 1 : -1);
  if (boss.stance === 'shielded' && isBelow) return void tick.events.push({ type: 'clang', x: ball.x, y: ball.y });
  const { stacks } = tick.state;
  const added = (ball.charged ? 2 + stacks['hot-powder'] : 0) + 3 * stacks['wrecking-ball'] + 2 * stacks.volcano;
  harmBoss(tick, hitForce(tick.state, !isBelow) + added, stacks.kindling + stacks.inferno > 0);
  discharge(tick, ball);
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
  const { boss, stacks, balls, paddle, field, revision } = state;
  if (ball.dy > 0 && ball.y > 0.55) {
    if (stacks.shepherd > 0 && balls.length > 1)
      bendToward(ball, paddle.x, PADDLE_TOP, revision.shepherd * stacks.shepherd * distance);
  } else if (ball.idle >= IDLE_TICKS) {
    const cell = boss ? null : nearestBrick(state, ball.x, ball.y);
    const target = cell === null ? boss : { x: cellX(field, cell), y: cellY(field, cell) };
    if (target) bendToward(ball, target.x, target.y, PULL * distance);
  } else if (stacks.puppeteer > 0 && ball.dy < 0) bendToward(ball, paddle.x, ball.y - 0.3, PULL * distance);
}

/** Whether something turns back a ball that has passed the paddle. */
function isSaved(state: ExpeditionState, ballsLeft: number): boolean {
  if (ballsLeft > 1) return nextFloat(state.chance) < state.revision.rebound * state.stacks.rebound;
  // A net waits for the last ball.
  if (state.effects.net > 0) state.effects.net = 0;
  else if (state.nets > 0) state.nets--;
  else return false;
  return true;
}

/** Returns whether the ball is still in play. */
function moveBall(tick: Tick, ball: Ball, launches: boolean, ballsLeft: number, distance: number): boolean {
  const { state, events } = tick;
  const { paddle, boss, field } = state;
  if (ball.held > 0) {
    const reach = paddleReach(state);
    ball.x = clamp(paddle.x + clamp(ball.offset, -reach, reach), field.left + BALL_RADIUS, field.right - BALL_RADIUS);
    ball.y = BALL_LINE;
    ball.held = launches ? 0 : ball.held - 1;
    if (ball.held > 0) return true;
    leavePaddle(state, ball, ball.offset);
    events.push({ type: 'served' });
    return true;
  }
  const wasAboveNet = ball.y < NET_Y;
  ball.idle++;
  if (ball.rest > 0) ball.rest--;
  steer(state, ball, distance);
  fly(tick, ball, distance);
  if (boss) meetBoss(tick, ball, boss);
  if (ball.dy < 0 || ball.y < BALL_LINE) return true;
  if (ball.y < PADDLE_TOP + PADDLE_HEIGHT && Math.abs(ball.x - paddle.x) <= paddleReach(state)) returnBall(tick, ball);
  if (ball.y < NET_Y || !wasAboveNet) return ball.y < 1 - BALL_RADIUS;
  if (isSaved(state, ballsLeft)) {
    ball.dy = -ball.dy;
    events.push({ type: 'net', x: ball.x, y: ball.y });
  }
  return ball.dy < 0 || ball.y < 1 - BALL_RADIUS;
}

/** Counts the ball itself, and the others that have not passed the net. */
function ballsLeftBeside(ball: Ball, balls: readonly Ball[]): number {
  let count = 0;
  for (const other of balls) if (other === ball || other.y < NET_Y) count++;
  return count;
}

export function moveBalls(tick: Tick, launches: boolean): void {
  const { balls, stacks } = tick.state;
  const distance = ballSpeed(tick.state) / TICKS_PER_SECOND;
  // A ball that a hit lets out joins the list, and moves in this tick too.
  for (let index = 0; index < balls.length; index++) {
    const ball = balls[index]!;
    const ballsLeft = ball.y < BALL_LINE ? balls.length : ballsLeftBeside(ball, balls);
    if (moveBall(tick, ball, launches, ballsLeft, distance)) continue;
    balls.splice(index--, 1);
    tick.events.push({ type: 'ball-gone', x: ball.x, y: ball.y });
    for (let word = 0; word < stacks['last-word']; word++) blastNear(tick.state, ball.x + 0.2 * word * ball.dx, ball.y);
    if (stacks.fence > 0) strikeFrom(tick, ball.x, ball.y, 8);
  }
}
