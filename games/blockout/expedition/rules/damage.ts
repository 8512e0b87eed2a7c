import { nextFloat } from '../../../core/random';
import { BRICKS } from './catalogue';
import { BRICK_HEIGHT, BRICK_WIDTH, cellsAround, cellX, cellY, ROWS, WALL_TOP } from './field';
import { gainLife, pointsFactor } from './stats';
import { addBall, dropHazard, dropPickUp, ignite } from './spawning';
import { activeCells, type Boss, type Brick, type ExpeditionState, type Tick } from './state';
import { seconds } from '../../../core/game';

const FUSE_TICKS = 9;
const REGROW_TICKS = seconds(7);
const BOSS_BURN_TICKS = seconds(2);
export const BOSS_STAGES = 3;
export const ROAR_TICKS = seconds(1.2);
const LONGEST_PAYING_COMBO = 40;

/** What a brick of the active wall leaves behind. */
function spill(tick: Tick, cell: number, { kind, regrown, burning }: Brick): void {
  const { state } = tick;
  const { stacks, chance, field, revision } = state;
  const [x, y] = [cellX(field, cell), cellY(field, cell)];
  if (kind === 'powder') lightFuse(state, cell);
  if (kind === 'moss' && !regrown) state.roots.push({ cell, ticks: REGROW_TICKS });
  if (kind === 'magma') dropHazard(state, 'ember', x, y, 0, 0.4);
  const hatches = stacks.hatchery > 0 && state.broken % (26 - 6 * stacks.hatchery) === 0;
  if (kind === 'prism' || hatches) addBall(tick, x, y, nextFloat(chance) - 0.5, -1);
  if (hatches && stacks.fireflies > 0) ignite(state, cell, Infinity, 2);
  if (burning && stacks.wildfire > 0 && nextFloat(chance) < 0.5) ignite(state, cell, stacks.wildfire);
  if (burning && stacks.firestorm > 0 && nextFloat(chance) < 0.15) lightFuse(state, cell);
  if (stacks.volcano > 0 && state.broken % (12 - stacks.volcano) === 0) {
    lightFuse(state, cell);
    if (nextFloat(chance) < 0.3) dropHazard(state, 'ember', x, y, 0, 0.4);
  }
  const luck = 1 + 0.3 * stacks['lucky-charm'] - 0.15 * stacks.drones;
  if (nextFloat(chance) < revision.pickUpChance * luck) dropPickUp(state, x, y);
}

export function breakBrick(tick: Tick, cell: number, depth = 0): void {
  const { state, events } = tick;
  const { cells } = state.walls[depth]!;
  const brick = cells[cell]!;
  const { prospector } = state.stacks;
  const worth =
    BRICKS[brick.kind].value * (brick.kind === 'ore' ? 1 + prospector : 1) * (state.phase === 'collapsing' ? 3 : 1);
  const points = Math.round(worth * (1 + 0.1 * Math.min(state.combo, LONGEST_PAYING_COMBO)) * pointsFactor(state));
  events.push({ type: 'broken', cell, depth, kind: brick.kind, points, combo: state.combo });
  cells[cell] = null;
  state.points += points;
  state.broken++;
  state.bestCombo = Math.max(state.bestCombo, ++state.combo);
  if (brick.kind === 'ore') {
    state.purse += 1 + prospector;
    if (prospector > 0 && ++state.ore % (state.revision.oreForALife / prospector) === 0) gainLife(tick);
  }
  if (depth > 0) return;
  state.bricksLeft--;
  if (state.phase === 'playing') spill(tick, cell, brick);
}

/** Returns whether the cell is empty afterwards. */
export function harm(tick: Tick, cell: number, force: number, depth = 0): boolean {
  const brick = tick.state.walls[depth]?.cells[cell];
  if (!brick) return true;
  tick.state.drought = 0;
  brick.hits -= force;
  if (brick.hits <= 0) breakBrick(tick, cell, depth);
  else tick.events.push({ type: 'hit', cell, depth });
  return brick.hits <= 0;
}

/** Whether something that comes from below bounces off this cell's brick harmlessly. */
export function isArmoured(state: ExpeditionState, cell: number): boolean {
  return activeCells(state)[cell]?.kind === 'armour' && state.stacks['can-opener'] === 0;
}

export function lightFuse({ fuses }: ExpeditionState, cell: number): void {
  if (!fuses.some((fuse) => fuse.cell === cell)) fuses.push({ cell, ticks: FUSE_TICKS });
}

/** A blast is a cone: it is one step narrower in each wall further back. */
function blast(tick: Tick, centre: number): void {
  const { state } = tick;
  const { stacks, boss, field } = state;
  const reach = 1 + stacks['big-bang'];
  const force = 2 + stacks['hot-powder'] + stacks.volcano;
  const [x, y] = [cellX(field, centre), cellY(field, centre)];
  const bricksBefore = state.bricksLeft;
  tick.events.push({ type: 'blast', cell: centre, reach });
  for (let depth = 0; depth <= 1 + stacks['depth-charge']; depth++) {
    for (const cell of cellsAround(field, centre, Math.max(0, reach - depth))) harm(tick, cell, force, depth);
  }
  if (boss && touchesBoss(boss, x, y, reach * BRICK_HEIGHT)) harmBoss(tick, force, stacks.scorch > 0);
  if (stacks.scorch > 0) ignite(state, centre, 2 * stacks.scorch, reach + 1);
  if (stacks.thunderclap > 0) strikeFrom(tick, x, y, 2);
  const chain = state.bricksLeft < bricksBefore ? stacks['chain-reaction'] : 0;
  if (chain > 0 && nextFloat(state.chance) < 0.14 * chain) blastNear(state, x, y);
}

/** Lights a fuse at the brick that is nearest to a place. */
export function blastNear(state: ExpeditionState, x: number, y: number): void {
  const cell = nearestBrick(state, x, y);
  if (cell !== null) lightFuse(state, cell);
}

export function burnFuses(tick: Tick): void {
  const { state } = tick;
  if (state.fuses.length === 0) return;
  const due = state.fuses.filter((fuse) => --fuse.ticks === 0);
  state.fuses = state.fuses.filter(({ ticks }) => ticks > 0);
  for (const { cell } of due) blast(tick, cell);
}

/** Of two that are as near, it gives the first. Most searches come from below, so it starts there and skips far rows. */
export function nearestBrick(state: ExpeditionState, x: number, y: number): number | null {
  const cells = activeCells(state);
  const { columns, wallLeft } = state.field;
  let nearest: number | null = null;
  let least = Infinity;
  for (let row = ROWS - 1; row >= 0; row--) {
    const down = WALL_TOP + (row + 0.5) * BRICK_HEIGHT - y;
    if (down * down > least) continue;
    for (let column = columns - 1; column >= 0; column--) {
      if (!cells[row * columns + column]) continue;
      const across = wallLeft + (column + 0.5) * BRICK_WIDTH - x;
      const distance = across * across + down * down;
      if (distance > least) continue;
      nearest = row * columns + column;
      least = distance;
    }
  }
  return nearest;
}

function lightningForce({ stacks }: ExpeditionState): number {
  return 2 + stacks['high-voltage'] + Math.floor(stacks.tempest / 2);
}

/** Lightning that leaps from a brick to others. */
export function sendLightning(tick: Tick, origin: number, jumps: number): void {
  const { state, events } = tick;
  let from = origin;
  for (let jump = 0; jump < jumps + state.stacks.conductor; jump++) {
    const to = nearestBrick(state, cellX(state.field, from), cellY(state.field, from));
    if (to === null) return;
    events.push({ type: 'lightning', from, to });
    harm(tick, to, lightningForce(state));
    from = to;
  }
}

/** Lightning from anywhere. It goes for a boss, or else for the nearest brick, and leaps on from there. */
export function strikeFrom(tick: Tick, x: number, y: number, jumps: number): void {
  const { state, events } = tick;
  const { boss, field } = state;
  if (boss?.stance === 'open') {
    events.push({ type: 'arc', x, y, target: { x: boss.x, y: boss.y } });
    return harmBoss(tick, lightningForce(state) + state.stacks.conductor);
  }
  const cell = nearestBrick(state, x, y);
  if (cell === null) return;
  events.push({ type: 'arc', x, y, target: { x: cellX(field, cell), y: cellY(field, cell) } });
  harm(tick, cell, lightningForce(state));
  sendLightning(tick, cell, jumps - 1);
}

export function touchesBoss(boss: Boss, x: number, y: number, radius: number): boolean {
  return (
    boss.stance !== 'hidden' &&
    Math.abs(x - boss.x) < boss.width / 2 + radius &&
    Math.abs(y - boss.y) < boss.height / 2 + radius
  );
}

export function harmBoss({ state, events }: Tick, force: number, ignites = false): void {
  const boss = state.boss!;
  if (boss.roar > 0) return;
  if (ignites) boss.ablaze = BOSS_BURN_TICKS;
  const before = boss.hits;
  boss.hits = Math.max(0, before - force - state.stacks['can-opener']);
  state.drought = 0;
  state.points += Math.round(30 * (before - boss.hits) * pointsFactor(state));
  events.push({ type: 'boss-hit', x: boss.x, y: boss.y });
  // The boss drops a pick-up for each eighth of its health that it loses.
  const eighth = (hits: number): number => Math.ceil((8 * hits) / boss.fullHits);
  if (eighth(boss.hits) < eighth(before)) dropPickUp(state, boss.x, boss.y);
  const isStageOver = boss.hits > 0 && BOSS_STAGES * boss.hits <= (BOSS_STAGES - 1 - boss.stage) * boss.fullHits;
  if (!isStageOver || !state.revision.hasScenes) return;
  boss.stage++;
  boss.roar = ROAR_TICKS;
  events.push({ type: 'boss-roar', kind: boss.kind, x: boss.x, y: boss.y });
}
