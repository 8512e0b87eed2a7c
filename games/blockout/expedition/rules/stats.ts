import { clamp } from '../../../core/numbers';
import { WALLS_TO_ENDING } from './catalogue';
import { MOST } from './field';
import type { ExpeditionState, Tick } from './state';
import { seconds } from '../../../core/game';

// What the upgrades and pick-ups add up to.

/** In fields a second. A ball must not cross more than its own width in a tick. */
const [SLOWEST, FASTEST] = [0.4, 2];
/** How much faster the balls are on the wall after a skipped offer. */
export const HURRY = 0.15;
const ORE_FOR_GILDING = 20;
/** More heat than this adds force, but no speed. */
const FASTEST_HEAT = 15;

/** Balls heat up against a wall that holds out, so that no build has to grind. */
export function heat({ revision, phase, phaseTicks }: ExpeditionState): number {
  const { coldTicks, stepTicks } = revision.heat;
  return phase === 'playing' ? Math.max(0, Math.floor((phaseTicks - coldTicks) / stepTicks) + 1) : 0;
}

export function ballSpeed(state: ExpeditionState): number {
  const { revision, wall, stacks, effects, hardships } = state;
  const costs = 0.03 * stacks.bellows + (stacks.tempest > 0 ? 0.05 : 0) + (stacks.puppeteer > 0 ? 0.1 : 0);
  const upgrades = (1 + 0.04 * stacks['iron-ball'] + 0.07 * stacks.greed + costs) / (1 + 0.05 * stacks.brakes);
  const pickUps = (effects.slow > 0 ? 0.72 : 1) * (effects.rush > 0 ? 1.3 : 1);
  const rising = hardships.risingSpeed ? 0.015 * Math.min(20, state.phaseTicks / seconds(1)) : 0;
  const hot = revision.heat.speedUp * Math.min(FASTEST_HEAT, heat(state));
  const pressure = 1 + hot + (state.hurried ? HURRY : 0) + (hardships.fastBalls ? 0.07 : 0) + rising;
  const depth = wall / WALLS_TO_ENDING;
  const base = revision.firstSpeed + revision.speedGained * depth * (0.3 + 0.7 * depth);
  return clamp(base * upgrades * pickUps * pressure, SLOWEST, FASTEST);
}

function secondWind({ lives, stacks }: ExpeditionState): number {
  return lives <= 2 ? stacks['second-wind'] : 0;
}

export function paddleWidth(state: ExpeditionState): number {
  const { revision, stacks, effects, model, hardships } = state;
  const costs = 0.015 * stacks['glass-cannon'] + 0.006 * (stacks.mitosis + stacks['tesla-coil']);
  const own = revision.paddle.width + 0.02 * stacks['broad-paddle'] + 0.012 * secondWind(state) - costs;
  const factor = model.width * (hardships.narrowPaddle ? 0.85 : 1) * (stacks.hive > 0 ? 0.88 : 1);
  return own * (effects.wide > 0 ? 1.4 : 1) * (effects.narrow > 0 ? 0.65 : 1) * factor;
}

export function paddleSpeed({ revision, stacks, paddle, model }: ExpeditionState): number {
  const own = revision.paddle.speed + 0.25 * stacks['greased-rails'] - 0.07 * stacks['broad-paddle'];
  return own * (paddle.stunned > 0 ? 0.3 : 1) * model.speed * (stacks['cutting-beam'] > 0 ? 0.88 : 1);
}

/** What upgrades add to a ball's hit just now. */
export function addedForce(state: ExpeditionState): number {
  const { stacks, balls } = state;
  return (
    stacks['iron-ball'] +
    stacks.puppeteer +
    2 * (stacks['glass-cannon'] + secondWind(state)) +
    (balls.length >= 3 ? stacks['pack-hunt'] : 0) +
    (balls.length === 1 ? 2 * stacks['lone-wolf'] : 0) +
    Math.min(2 * stacks.gilding, Math.ceil(state.purse / ORE_FOR_GILDING))
  );
}

export function ballForce(state: ExpeditionState): number {
  return 1 + heat(state) + addedForce(state) + (state.effects.fire > 0 ? 2 : 0);
}

export function mostBalls({ stacks }: ExpeditionState): number {
  return stacks['wrecking-ball'] > 0 ? 1 : MOST.balls;
}

export function mostLives({ revision, model, hardships }: ExpeditionState): number {
  return revision.mostLives + model.lives - Number(hardships.fewerLives);
}

export function drillDepth({ stacks, effects }: ExpeditionState): number {
  return stacks.auger + (effects.drill > 0 ? 2 : 0);
}

export function pointsFactor({ stacks, wall }: ExpeditionState): number {
  return ((1 + 0.1 * wall) * (1 + 0.3 * stacks.greed)) / (1 + 0.12 * stacks.brakes);
}

/** With no more bricks left than this, a wall caves in. */
export function collapseAt(state: ExpeditionState): number {
  const { walls, stacks, revision } = state;
  const share = Math.min(0.4, 0.2 + 0.05 * stacks.undermine) + revision.heat.crumbling * heat(state);
  return Math.max(6, Math.round(walls[0]!.size * share));
}

export function gainLife({ state, events }: Tick): void {
  if (state.lives >= mostLives(state)) return;
  state.lives++;
  events.push({ type: 'life' });
}
