import { clamp } from '../../../core/numbers';
import { WALLS_TO_ENDING } from './catalogue';
import { seconds } from './field';
import type { ExpeditionState, Tick } from './state';

// What the upgrades and pick-ups add up to.

/** In fields a second. A ball must not cross more than its own width in a tick. */
const SPEED_LIMITS = [0.4, 2] as const;
const COLD_TICKS = seconds(25);
const HEAT_STEP_TICKS = seconds(8);

export function ballSpeed({ revision, wall, stacks, effects }: ExpeditionState): number {
  const upgrades = (1 + 0.04 * stacks['iron-ball'] + 0.07 * stacks.greed) / (1 + 0.05 * stacks.brakes);
  const pickUps = (effects.slow > 0 ? 0.72 : 1) * (effects.rush > 0 ? 1.3 : 1);
  const depth = wall / WALLS_TO_ENDING;
  return clamp(
    (revision.firstSpeed + revision.speedGained * depth * (0.3 + 0.7 * depth)) * upgrades * pickUps,
    ...SPEED_LIMITS,
  );
}

export function paddleWidth({ stacks, effects }: ExpeditionState): number {
  return (0.25 + 0.02 * stacks['broad-paddle']) * (effects.wide > 0 ? 1.4 : 1) * (effects.narrow > 0 ? 0.65 : 1);
}

export function paddleSpeed({ stacks, paddle }: ExpeditionState): number {
  return (1.15 + 0.25 * stacks['greased-rails'] - 0.07 * stacks['broad-paddle']) * (paddle.stunned > 0 ? 0.3 : 1);
}

/** Balls heat up against a wall that holds out, so that no build has to grind. */
export function heat({ phase, phaseTicks }: ExpeditionState): number {
  return phase === 'playing' ? Math.max(0, Math.floor((phaseTicks - COLD_TICKS) / HEAT_STEP_TICKS) + 1) : 0;
}

export function ballForce(state: ExpeditionState): number {
  const { stacks, effects, balls } = state;
  return (
    1 + heat(state) + stacks['iron-ball'] + (balls.length >= 3 ? stacks['pack-hunt'] : 0) + (effects.fire > 0 ? 2 : 0)
  );
}

export function drillDepth({ stacks, effects }: ExpeditionState): number {
  return stacks.auger + (effects.drill > 0 ? 2 : 0);
}

export function pointsFactor({ stacks, wall }: ExpeditionState): number {
  return ((1 + 0.1 * wall) * (1 + 0.3 * stacks.greed)) / (1 + 0.12 * stacks.brakes);
}

/** With no more bricks left than this, a wall caves in. */
export function collapseAt({ walls, stacks }: ExpeditionState): number {
  return Math.max(6, Math.round(walls[0]!.size * Math.min(0.4, 0.2 + 0.05 * stacks.undermine)));
}

export function gainLife({ state, events }: Tick): void {
  if (state.lives >= state.revision.mostLives) return;
  state.lives++;
  events.push({ type: 'life' });
}
