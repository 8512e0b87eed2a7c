import { seconds, TICKS_PER_SECOND } from '../../../core/game';
import { clamp } from '../../../core/numbers';
import { PICK_UPS, type PickUpKind } from './catalogue';
import { blastNear } from './damage';
import { MOST, PADDLE_HEIGHT, PADDLE_TOP } from './field';
import { gainLife, paddleWidth } from './stats';
import { addBall } from './spawning';
import type { ExpeditionState, PickUp, Tick } from './state';
import type { Body } from '../../shared/rules/sizes';

export const PICK_UP_SPEED = 0.36;
/** Half the side of a pick-up, and of a hazard. */
export const PICK_UP_RADIUS = 0.022;
export const HAZARD_RADIUS = 0.014;
export const STUN_TICKS = seconds(0.8);

function meetsPaddle(state: ExpeditionState, { x, y }: Body, radius: number): boolean {
  const isLevel = y + radius > PADDLE_TOP && y - radius < PADDLE_TOP + PADDLE_HEIGHT;
  return isLevel && Math.abs(x - state.paddle.x) < paddleWidth(state) / 2 + radius;
}

/** The whole time of a pick-up that is caught now. */
export function effectTicks({ stacks }: ExpeditionState, kind: PickUpKind): number {
  const { ticks, harmful } = PICK_UPS[kind];
  return harmful ? ticks : Math.round(ticks * (1 + 0.2 * stacks['lucky-charm']));
}

function collect(tick: Tick, { kind, x, y }: PickUp): void {
  const { state, events } = tick;
  events.push({ type: 'picked', kind, x, y });
  state.effects[kind] = effectTicks(state, kind);
  if (kind === 'life') gainLife(tick);
  if (state.stacks.jackpot > 0) for (const aside of [-0.3, 0, 0.3]) blastNear(state, x + aside, y);
  if (kind !== 'split') return;
  for (const ball of state.balls.slice(0, MOST.balls)) {
    for (const side of [-1, 1]) addBall(tick, ball.x, ball.y, ball.dx / 2 + side * 0.45, -1);
  }
}

export function movePickUps(tick: Tick): void {
  const { state } = tick;
  if (state.pickUps.length === 0) return;
  state.pickUps = state.pickUps.filter((pickUp) => {
    const pull = (0.14 * state.stacks.lodestone) / TICKS_PER_SECOND;
    const gap = state.paddle.x - pickUp.x;
    const drift = PICK_UPS[pickUp.kind].harmful
      ? Math.abs(gap) < 0.2
        ? gap > 0
          ? -pull
          : pull
        : 0
      : clamp(gap, -pull, pull);
    pickUp.x = clamp(pickUp.x + drift, state.field.left + PICK_UP_RADIUS, state.field.right - PICK_UP_RADIUS);
    pickUp.y += PICK_UP_SPEED / TICKS_PER_SECOND;
    if (!meetsPaddle(state, pickUp, PICK_UP_RADIUS)) return pickUp.y < 1;
    collect(tick, pickUp);
    return false;
  });
}

function stunTicks({ stacks, hardships }: ExpeditionState): number {
  const factor = (1 + 0.2 * stacks['high-voltage']) * (hardships.longStuns ? 1.4 : 1) * (1 - stacks['hard-hat'] / 2);
  return Math.round(STUN_TICKS * factor);
}

export function moveHazards(tick: Tick): void {
  const { state, events } = tick;
  const { left, right } = state.field;
  if (state.hazards.length === 0) return;
  state.hazards = state.hazards.filter((hazard) => {
    hazard.x += hazard.speedX / TICKS_PER_SECOND;
    hazard.y += hazard.speedY / TICKS_PER_SECOND;
    if (!meetsPaddle(state, hazard, HAZARD_RADIUS)) return hazard.y < 1 && hazard.x > left && hazard.x < right;
    if (state.stacks['hard-hat'] > 0) blastNear(state, hazard.x, hazard.y);
    state.paddle.stunned = stunTicks(state);
    if (state.paddle.stunned === 0) return false;
    state.combo = 0;
    events.push({ type: 'stunned', x: hazard.x, y: hazard.y });
    return false;
  });
}
