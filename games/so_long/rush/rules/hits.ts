import { takePoints } from '../../../core/arena/round';
import { gapBetween, type Walker } from '../../../core/arena/walker';
import { shuffle } from '../../../core/random';
import { WIDTH } from './level';
import { type Cause, holdsKey, type Tick } from './state';

/** In tiles. */
export const TOUCH = 0.6;
const SCATTER = { least: 2, most: 5 };

/** A hero who is hit drops gems round about, and loses the key. Returns false if they were shielded. */
export function hit({ level, state, events }: Tick, seat: number, cause: Cause, by: number | null): boolean {
  const hero = state.heroes[seat]!;
  if (hero.shield > 0) return false;
  const { loss, knock, vault } = level.revision;
  const caughtLoss = Math.min(loss.caughtMost, Math.ceil(loss.caughtShare * state.scores[seat]!));
  const stepsTo = (tile: number): number =>
    Math.abs((tile % WIDTH) - (hero.tile % WIDTH)) + Math.abs(Math.floor(tile / WIDTH) - Math.floor(hero.tile / WIDTH));
  const free = level.floor.filter(
    (tile) => stepsTo(tile) >= SCATTER.least && stepsTo(tile) <= SCATTER.most && !state.gems.includes(tile),
  );
  const wanted = by === null ? caughtLoss : cause === 'shove' ? loss.shove : loss.hit;
  const dropped = shuffle(state.random, free).slice(0, takePoints(state, seat, null, Math.min(free.length, wanted)));
  state.gems.push(...dropped);
  if (holdsKey(state, seat)) state.key = by === null ? { due: state.tick + vault.keyTicks } : { seat: by };
  // A shove leaves them open to whatever they are shoved into.
  if (cause !== 'shove') Object.assign(hero, { stun: knock.stun, shield: knock.shield, shoved: 0 });
  events.push({ type: 'hit', seat, cause, dropped });
  return true;
}

/** Hits every hero but `by` within `reach` of something. */
export function hitAround(tick: Tick, centre: Walker, reach: number, cause: Cause, by: number | null): void {
  tick.state.heroes.forEach((hero, seat) => {
    if (seat !== by && gapBetween(hero, centre, WIDTH) <= reach) hit(tick, seat, cause, by);
  });
}

export function dazeAround({ level, state, events }: Tick, centre: Walker, reach: number, seat: number): void {
  for (const enemy of state.enemies) {
    if (enemy.daze > 0 || gapBetween(enemy, centre, WIDTH) > reach) continue;
    enemy.daze = level.revision.dazeTicks;
    events.push({ type: 'daze', seat, tile: enemy.tile });
  }
}
