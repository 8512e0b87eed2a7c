import { FEATURE_TICKS, FLARE, LANTERN_HOLDS, VENT_OIL } from './constants';
import { crowFlies, distancesFrom, FAR, tilesAround } from './grid';
import { alert, creatureOf } from './senses';
import { type DescentEvent, type DescentState, type Floor, FRESH, USED } from './state';

// Each region's rule.

export function isWet({ feature, features }: Floor, tile: number): boolean {
  return feature === 'water' && features[tile] !== 0;
}

export function isActive({ timers }: DescentState, tile: number): boolean {
  return timers.some((timer) => timer.tile === tile);
}

/** No creature steps on a burning brazier. */
export function isBurning(state: DescentState, tile: number): boolean {
  return state.floor.feature === 'brazier' && isActive(state, tile);
}

export function addOil(state: DescentState, ticks: number): void {
  state.oil = Math.max(state.oil, Math.min(LANTERN_HOLDS, state.oil + ticks));
}

function activate(state: DescentState, tile: number, events: DescentEvent[]): void {
  const { floor, player, hunters, seen } = state;
  const { feature } = floor;
  if (feature === null || feature === 'water' || isActive(state, tile)) return;
  if (feature === 'roots') {
    if (player.tile === tile || hunters.some((hunter) => hunter.tile === tile)) return;
    floor.open[tile] = 0;
  }
  if (feature === 'crystal') {
    for (const near of tilesAround(floor, tile, FLARE)) if (crowFlies(floor, near, tile) <= FLARE) seen[near] = 1;
  }
  floor.features[tile] = USED;
  state.timers.push({ tile, ticks: FEATURE_TICKS[feature] });
  events.push({ kind: feature, tile });
}

/** Call when the player has finished a step. */
export function touchFeature(state: DescentState, events: DescentEvent[]): void {
  const { floor, player, hunters } = state;
  const { feature, features } = floor;
  if (feature === 'roots') return features[player.from] ? activate(state, player.from, events) : undefined;
  if (!features[player.tile] || state.shuttered || isActive(state, player.tile)) return;
  if (feature === 'vent' && features[player.tile] === USED) return;
  activate(state, player.tile, events);
  if (feature === 'vent') addOil(state, VENT_OIL);
  for (const hunter of hunters) {
    const seesFlare = creatureOf(state, hunter).sight > 0 && crowFlies(floor, hunter.tile, player.tile) <= FLARE;
    if (feature === 'vent' || (feature === 'crystal' && seesFlare)) alert(state, hunter, events);
  }
}

/** In a set piece, each seal sets off the region's rule all over the floor. */
export function setOffAll(state: DescentState, events: DescentEvent[]): void {
  const { floor } = state;
  const tiles = [...floor.features.keys()].filter((tile) => floor.features[tile]);
  if (floor.feature === 'water') {
    distancesFrom(floor, tiles, 1).forEach((steps, tile) => (floor.features[tile] = Number(steps !== FAR)));
    return;
  }
  for (const tile of tiles) {
    activate(state, tile, events);
    if (floor.feature === 'vent') floor.features[tile] = FRESH;
  }
}

export function tickFeatures(state: DescentState): void {
  let hasEnded = false;
  for (const timer of state.timers) {
    if (--timer.ticks > 0) continue;
    state.floor.open[timer.tile] = 1;
    hasEnded = true;
  }
  if (hasEnded) state.timers = state.timers.filter(({ ticks }) => ticks > 0);
}
