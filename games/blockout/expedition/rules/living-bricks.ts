import { harm, harmBoss } from './damage';
import { rowOf } from './field';
import { growBrick, isFree } from './spawning';
import { activeCells, type ExpeditionState, type Tick } from './state';
import { seconds } from '../../../core/game';

export const HOP_TICKS = seconds(0.5);
const BURN_TICKS = seconds(0.75);

/** A cart hops a whole cell at a time, so that bricks always fill cells, and never onto a ball. */
function moveCarts(state: ExpeditionState): void {
  const cells = activeCells(state);
  const carts: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell]?.kind === 'cart') carts.push(cell);
  for (const cell of carts) {
    const cart = cells[cell]!;
    const next = cell + cart.heading!;
    if (rowOf(state.field, next) !== rowOf(state.field, cell) || !isFree(state, next)) {
      cart.heading = cart.heading === 1 ? -1 : 1;
      cart.hoppedAt = undefined;
      continue;
    }
    [cells[cell], cells[next]] = [null, cart];
    cart.hoppedAt = state.phaseTicks;
  }
}

/** A brick burns until it breaks, and a boss for a while. */
function burn(tick: Tick): void {
  const { stacks, boss } = tick.state;
  const force = 1 + stacks.bellows + Math.floor(stacks.inferno / 2);
  const burning: number[] = [];
  activeCells(tick.state).forEach((brick, cell) => brick?.burning && burning.push(cell));
  for (const cell of burning) harm(tick, cell, force);
  if (boss && boss.ablaze > 0) harmBoss(tick, force + stacks.wildfire);
}

export function stirBricks(tick: Tick): void {
  const { state } = tick;
  if (state.phaseTicks % HOP_TICKS === 0) moveCarts(state);
  if (state.phaseTicks % BURN_TICKS === 0) burn(tick);
  if (state.roots.length === 0) return;
  state.roots = state.roots.filter((root) => {
    if (--root.ticks > 0 || !isFree(state, root.cell)) return true;
    growBrick(tick, root.cell);
    return false;
  });
}
