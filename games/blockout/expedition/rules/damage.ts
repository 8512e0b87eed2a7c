import { nextFloat } from '../../../core/random';
import { BRICKS } from './catalogue';
import { BRICK_HEIGHT, CELLS, cellsAround, cellX, cellY, seconds } from './field';
import { gainLife, pointsFactor } from './stats';
import { addBall, dropHazard, dropPickUp } from './spawning';
import { activeCells, type Boss, type Brick, type ExpeditionState, type Tick } from './state';

const FUSE_TICKS = 9;
const REGROW_TICKS = seconds(7);
const PICK_UP_CHANCE = 0.09;
const ORE_FOR_A_LIFE = 60;
const LONGEST_PAYING_COMBO = 40;

/** What a brick of the active wall leaves behind. */
function spill(tick: Tick, cell: number, { kind, regrown }: Brick): void {
  const { state } = tick;
  const { stacks, chance } = state;
  const [x, y] = [cellX(cell), cellY(cell)];
  if (kind === 'powder') lightFuse(state, cell);
  if (kind === 'moss' && !regrown) state.roots.push({ cell, ticks: REGROW_TICKS });
  if (kind === 'magma') dropHazard(state, 'ember', x, y, 0, 0.4);
  const hatches = stacks.hatchery > 0 && state.broken % (26 - 6 * stacks.hatchery) === 0;
  if (kind === 'prism' || hatches) addBall(tick, x, y, nextFloat(chance) - 0.5, -1);
  if (nextFloat(chance) < PICK_UP_CHANCE * (1 + 0.3 * stacks['lucky-charm'])) dropPickUp(state, x, y);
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
  if (brick.kind === 'ore' && prospector > 0 && ++state.ore % (ORE_FOR_A_LIFE / prospector) === 0) gainLife(tick);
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
  const { stacks, boss } = tick.state;
  const reach = 1 + stacks['big-bang'];
  const force = 2 + stacks['hot-powder'];
  tick.events.push({ type: 'blast', cell: centre, reach });
  for (let depth = 0; depth <= 1 + stacks['depth-charge']; depth++) {
    for (const cell of cellsAround(centre, Math.max(0, reach - depth))) harm(tick, cell, force, depth);
  }
  if (boss && touchesBoss(boss, cellX(centre), cellY(centre), reach * BRICK_HEIGHT)) harmBoss(tick, force);
}

export function burnFuses(tick: Tick): void {
  const { state } = tick;
  if (state.fuses.length === 0) return;
  const due = state.fuses.filter((fuse) => --fuse.ticks === 0);
  state.fuses = state.fuses.filter(({ ticks }) => ticks > 0);
  for (const { cell } of due) blast(tick, cell);
}

export function nearestBrick(state: ExpeditionState, x: number, y: number): number | null {
  const cells = activeCells(state);
  let nearest: number | null = null;
  let least = Infinity;
  for (let cell = 0; cell < CELLS; cell++) {
    if (!cells[cell]) continue;
    const distance = (cellX(cell) - x) * (cellX(cell) - x) + (cellY(cell) - y) * (cellY(cell) - y);
    if (distance >= least) continue;
    nearest = cell;
    least = distance;
  }
  return nearest;
}

export function sendLightning(tick: Tick, origin: number, jumps: number): void {
  let from = origin;
  for (let jump = 0; jump < jumps; jump++) {
    const to = nearestBrick(tick.state, cellX(from), cellY(from));
    if (to === null) return;
    tick.events.push({ type: 'lightning', from, to });
    harm(tick, to, 2);
    from = to;
  }
}

export function touchesBoss(boss: Boss, x: number, y: number, radius: number): boolean {
  return (
    boss.stance !== 'hidden' &&
    Math.abs(x - boss.x) < boss.width / 2 + radius &&
    Math.abs(y - boss.y) < boss.height / 2 + radius
  );
}

export function harmBoss({ state, events }: Tick, force: number): void {
  const boss = state.boss!;
  const before = boss.hits;
  boss.hits = Math.max(0, before - force - state.stacks['can-opener']);
  state.drought = 0;
  state.points += Math.round(30 * (before - boss.hits) * pointsFactor(state));
  events.push({ type: 'boss-hit', x: boss.x, y: boss.y });
  // The boss drops a pick-up for each eighth of its health that it loses.
  const eighth = (hits: number): number => Math.ceil((8 * hits) / boss.fullHits);
  if (eighth(boss.hits) < eighth(before)) dropPickUp(state, boss.x, boss.y);
}
