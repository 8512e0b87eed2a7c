import { inputDirection, neighbour } from '../../../core/direction';
import {
  CREEP_TICKS,
  FLASK,
  GLIMPSE_TICKS,
  LANTERN_HOLDS,
  lightReach,
  LOUD_NOISE,
  MOST_PICKS,
  STEP_NOISE,
  SWING_TICKS,
  WALK_TICKS,
} from './constants';
import { beginStep, canDig, distancesFrom, FAR, hasArrived } from './grid';
import { makeNoise } from './hunters';
import { type DescentEvent, type DescentState, SHUTTER, SWING } from './state';

/** Light spreads along the corridors, and shows the walls beside them. */
export function lookAround({ floor, player, seen, oil, shuttered }: DescentState): void {
  distancesFrom(floor, [player.tile], Math.floor(lightReach(oil, shuttered))).forEach((distance, tile) => {
    if (distance === FAR) return;
    for (const row of [tile - floor.width, tile, tile + floor.width]) {
      for (let near = row - 1; near <= row + 1; near++) if (near === tile || !floor.open[near]) seen[near] = 1;
    }
  });
}

function collect(state: DescentState, events: DescentEvent[]): void {
  const { finds, depth } = state.floor;
  const find = finds.find(({ tile }) => tile === state.player.tile);
  if (!find || (find.kind === 'pick' && state.picks === MOST_PICKS)) return;
  finds.splice(finds.indexOf(find), 1);
  events.push(find);
  switch (find.kind) {
    case 'oil':
      state.oil = Math.max(state.oil, Math.min(LANTERN_HOLDS, state.oil + FLASK));
      return;
    case 'map':
      state.glimpse = GLIMPSE_TICKS;
      return;
    case 'compass':
      state.compass = true;
      return;
    case 'pick':
      state.picks++;
      return;
    case 'coins':
    case 'gem':
    case 'chest':
      state.carried += state.revision.worth[find.kind] * depth;
      state.treasures++;
      if (find.kind === 'chest') makeNoise(state, LOUD_NOISE, events);
  }
}

function act(state: DescentState, input: number, events: DescentEvent[]): void {
  const { floor, player } = state;
  const asked = inputDirection(input);
  player.facing = asked ?? player.facing;
  const ahead = neighbour(player.tile, player.facing, floor.width);
  if (input & SWING && state.picks > 0 && canDig(floor, player.tile, player.facing)) {
    state.picks--;
    floor.open[ahead] = 1;
    beginStep(floor, player, player.facing, SWING_TICKS);
    events.push({ kind: 'dig', tile: ahead });
    makeNoise(state, LOUD_NOISE, events);
  } else if (asked !== null && floor.open[ahead]) {
    beginStep(floor, player, asked, state.shuttered ? CREEP_TICKS : WALK_TICKS);
    state.steps++;
    if (state.shuttered) return;
    events.push({ kind: 'step', tile: ahead });
    makeNoise(state, STEP_NOISE, events);
  }
}

export function moveExplorer(state: DescentState, input: number, events: DescentEvent[]): void {
  const { player, shuttered } = state;
  state.shuttered = (input & SHUTTER) !== 0;
  if (shuttered && !state.shuttered) lookAround(state);
  if (hasArrived(player)) act(state, input, events);
  if (hasArrived(player)) return;
  player.stride++;
  if (!hasArrived(player)) return;
  collect(state, events);
  lookAround(state);
}
