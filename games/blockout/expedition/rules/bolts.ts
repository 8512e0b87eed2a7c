import { seconds, TICKS_PER_SECOND } from '../../../core/game';
import { clamp } from '../../../core/numbers';
import { harm, harmBoss, isArmoured, lightFuse, nearestBrick, touchesBoss } from './damage';
import { BRICK_HEIGHT, cellsUnder, cellX, cellY, WALL_BOTTOM } from './field';
import { paddleWidth } from './stats';
import { fireBolt, ignite } from './spawning';
import { activeCells, type Bolt, type Tick } from './state';

const BOLT_SPEED = 1.8;
const BOLT_RADIUS = 0.003;
const LASER_TICKS = seconds(0.45);

/** Returns whether the bolt flies on. */
function moveBolt(tick: Tick, bolt: Bolt): boolean {
  const { state, events } = tick;
  const { stacks, boss, field } = state;
  const force = 1 + stacks.lance + Math.floor(stacks.gunship / 2);
  bolt.y -= BOLT_SPEED / TICKS_PER_SECOND;
  if (stacks.tracers > 0) {
    const cell = boss ? null : nearestBrick(state, bolt.x, bolt.y);
    const wanted = cell === null ? (boss?.x ?? bolt.x) : cellX(field, cell);
    bolt.x += clamp(wanted - bolt.x, -0.005, 0.005);
    if (state.hazards.length > 0)
      state.hazards = state.hazards.filter(({ x, y }) => Math.abs(x - bolt.x) + Math.abs(y - bolt.y) > 0.05);
  }
  if (boss && touchesBoss(boss, bolt.x, bolt.y, BOLT_RADIUS)) {
    if (boss.stance === 'shielded') events.push({ type: 'clang', x: bolt.x, y: bolt.y });
    else harmBoss(tick, Math.ceil(force / 2) + Number(bolt.blasts), stacks.incendiary > 0);
    return false;
  }
  if (bolt.y > WALL_BOTTOM + 2 * BOLT_RADIUS) return true;
  const cell = cellsUnder(field, bolt.x, bolt.y, BOLT_RADIUS, activeCells(state))[0];
  if (cell === undefined) return bolt.y > 0;
  if (bolt.blasts) lightFuse(state, cell);
  if (stacks.incendiary > 0) ignite(state, cell, stacks.incendiary);
  if (stacks.railgun > 0) {
    // It strikes each brick once, and comes out above it.
    bolt.y = cellY(field, cell) - BRICK_HEIGHT / 2 - BOLT_RADIUS;
    harm(tick, cell, force);
    return true;
  }
  if (!isArmoured(state, cell)) return harm(tick, cell, force) && !bolt.blasts && bolt.pierce-- > 0;
  events.push({ type: 'clang', x: bolt.x, y: bolt.y });
  return false;
}

export function moveBolts(tick: Tick): void {
  const { state } = tick;
  const { paddle, effects, stacks, phaseTicks } = state;
  if (effects.laser > 0 && effects.laser % LASER_TICKS === 0) {
    for (const side of [-1, 1]) fireBolt(tick, paddle.x + side * 0.4 * paddleWidth(state));
  }
  if (stacks.turret > 0 && phaseTicks % seconds(2 / stacks.turret) === 0) fireBolt(tick, paddle.x);
  if (state.bolts.length > 0) state.bolts = state.bolts.filter((bolt) => moveBolt(tick, bolt));
}
