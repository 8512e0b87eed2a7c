import { inputDirection, neighbour } from '../../../core/direction';
import {
  FLASK,
  GLIMPSE_TICKS,
  LOUD_NOISE,
  MOST_LURES,
  MOST_PICKS,
  PRIZE_OIL,
  SPLASH_NOISE,
  SWING_TICKS,
} from './constants';
import { addOil, isWet, setOffAll, touchFeature } from './features';
import { isSealed } from './floors';
import { beginStep, canDig, distancesFrom, FAR, hasArrived, tilesAround } from './grid';
import { wakeGuards } from './hunters';
import { throwLure } from './lure';
import { has, lightReach, mostPanes, paceOf, stepNoise, worthOf } from './relics';
import { alert, makeNoise } from './senses';
import { type DescentEvent, type DescentState, type FindKind, LURE, SHUTTER, SWING } from './state';

/** Light spreads along the corridors, and shows the walls beside them. */
export function lookAround(state: DescentState): void {
  const { floor, player, seen } = state;
  const reach = Math.floor(lightReach(state));
  const distances = distancesFrom(floor, [player.tile], reach);
  for (const tile of tilesAround(floor, player.tile, reach)) {
    if (distances[tile] === FAR) continue;
    for (let row = tile - floor.width; row <= tile + floor.width; row += floor.width) {
      for (let near = row - 1; near <= row + 1; near++) if (near === tile || !floor.open[near]) seen[near] = 1;
    }
  }
}

/** What there is no room for stays where it lies. */
export function hasRoomFor(state: DescentState, kind: FindKind): boolean {
  if (kind === 'pick') return state.picks < MOST_PICKS;
  if (kind === 'lure') return state.lures < MOST_LURES;
  return kind !== 'pane' || state.panes < mostPanes(state);
}

function breakSeal(state: DescentState, guards: number, events: DescentEvent[]): void {
  const { floor } = state;
  wakeGuards(state, guards, events);
  if (floor.setPiece) setOffAll(state, events);
  if (!isSealed(floor)) events.push({ kind: 'unsealed', tile: floor.stairs });
}

function collect(state: DescentState, events: DescentEvent[]): void {
  const { finds } = state.floor;
  const find = finds.find(({ tile }) => tile === state.player.tile);
  if (!find || !hasRoomFor(state, find.kind)) return;
  finds.splice(finds.indexOf(find), 1);
  events.push(find);
  switch (find.kind) {
    case 'oil':
      return addOil(state, FLASK);
    case 'map':
      state.glimpse = GLIMPSE_TICKS;
      return;
    case 'compass':
      state.compass = true;
      return;
    case 'pick':
      state.picks++;
      return;
    case 'lure':
      state.lures++;
      return;
    case 'pane':
      state.panes++;
      return;
    case 'seal':
      return breakSeal(state, 1, events);
    case 'prize':
      state.carried += worthOf(state, find.kind);
      state.compass = true;
      addOil(state, PRIZE_OIL);
      for (const hunter of state.hunters) alert(state, hunter, events);
      return breakSeal(state, Infinity, events);
    case 'coins':
    case 'gem':
    case 'chest':
      state.carried += worthOf(state, find.kind);
      state.treasures++;
      if (find.kind === 'chest') makeNoise(state, LOUD_NOISE, events);
      else if (has(state, 'idol')) makeNoise(state, SPLASH_NOISE, events);
  }
}

function act(state: DescentState, input: number, events: DescentEvent[]): void {
  const { floor, player } = state;
  const asked = inputDirection(input);
  player.facing = asked ?? player.facing;
  const ahead = neighbour(player.tile, player.facing, floor.width);
  if (input & LURE) throwLure(state, asked !== null, events);
  if (input & SWING && state.picks > 0 && canDig(floor, player.tile, player.facing)) {
    state.picks--;
    floor.open[ahead] = 1;
    beginStep(floor, player, player.facing, SWING_TICKS);
    events.push({ kind: 'dig', tile: ahead });
    if (!has(state, 'mattock')) makeNoise(state, LOUD_NOISE, events);
  } else if (asked !== null && floor.open[ahead]) {
    beginStep(floor, player, asked, paceOf(state));
    state.steps++;
    const noise = stepNoise(state, isWet(floor, ahead));
    if (!state.shuttered) events.push({ kind: noise >= SPLASH_NOISE ? 'water' : 'step', tile: ahead });
    makeNoise(state, noise, events);
  }
}

export function moveExplorer(state: DescentState, input: number, events: DescentEvent[]): void {
  const { player, shuttered } = state;
  state.shuttered = (input & SHUTTER) !== 0;
  if (shuttered && !state.shuttered) lookAround(state);
  if (hasArrived(player)) act(state, input, events);
  state.stillTicks = hasArrived(player) ? state.stillTicks + 1 : 0;
  if (hasArrived(player)) return;
  player.stride++;
  if (!hasArrived(player)) return;
  state.tracks.at(-1)!.trodden[player.tile] = 1;
  collect(state, events);
  touchFeature(state, events);
  lookAround(state);
}
