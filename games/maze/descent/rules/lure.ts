import { LURE_NOISE, LURE_TICKS, THROW } from './constants';
import { distancesFrom, FAR, lineAhead } from './grid';
import { canBeDrawn } from './senses';
import type { DescentEvent, DescentState } from './state';

const RING_TICKS = 60;

/** Someone who is walking leaves it behind. Someone who stands throws it ahead. */
export function throwLure(state: DescentState, isWalking: boolean, events: DescentEvent[]): void {
  const { floor, player } = state;
  if (state.lures === 0 || state.lure) return;
  const tile = lineAhead(floor, player.tile, player.facing, isWalking ? 0 : THROW).at(-1) ?? player.tile;
  state.lures--;
  state.lure = { tile, from: player.tile, ticks: LURE_TICKS };
  events.push({ kind: 'throw', tile });
}

/** It rings and shines, so it draws the blind and the deaf alike. */
export function tickLure(state: DescentState, events: DescentEvent[]): void {
  const { lure, floor, hunters } = state;
  if (!lure) return;
  if (lure.ticks === 0) return void (state.lure = null);
  if (lure.ticks-- % RING_TICKS !== 0) return;
  events.push({ kind: 'ring', tile: lure.tile });
  const distances = distancesFrom(floor, [lure.tile], LURE_NOISE);
  for (const hunter of hunters) {
    if (!canBeDrawn(hunter) || hunter.species === 'warden' || distances[hunter.tile] === FAR) continue;
    hunter.mood = 'lured';
    hunter.goal = lure.tile;
  }
}
