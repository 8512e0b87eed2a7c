import { neighbour } from '../../../core/direction';
import { nextInt, pick } from '../../../core/random';
import {
  BITE,
  chaseTicks,
  EARSHOT,
  HUNTER_SIGHT,
  PROWL_TICKS,
  SATED_TICKS,
  SEARCH_TICKS,
  SLEEP_TICKS,
} from './constants';
import { beginStep, crowFlies, distancesFrom, FAR, hasArrived, placeOf, standingAt, wayDown, waysOut } from './grid';
import type { DescentEvent, DescentState, Hunter } from './state';

/** In tiles. */
const JAWS = 0.6;
const SCENT = 12;

export function sleepingAt(lair: number): Hunter {
  return { ...standingAt(lair), mood: 'asleep', patience: SLEEP_TICKS, goal: lair };
}

export function isHungry({ mood }: Hunter): boolean {
  return mood !== 'asleep' && mood !== 'sated';
}

export function isHeard({ floor, player }: DescentState, hunter: Hunter): boolean {
  return crowFlies(floor, hunter.tile, player.tile) <= EARSHOT;
}

function alert(state: DescentState, hunter: Hunter, events: DescentEvent[]): void {
  if (hunter.mood === 'prowling') events.push({ kind: 'roar', tile: hunter.tile });
  hunter.mood = 'hunting';
  hunter.goal = state.player.tile;
}

/** Draws each hunter within `reach` steps to where the player is now. */
export function makeNoise(state: DescentState, reach: number, events: DescentEvent[]): void {
  if (state.hunters.length === 0) return;
  const distances = distancesFrom(state.floor, [state.player.tile], reach);
  for (const hunter of state.hunters) {
    if (isHungry(hunter) && distances[hunter.tile] !== FAR) alert(state, hunter, events);
  }
}

function seesLantern({ floor, player, shuttered }: DescentState, hunter: Hunter): boolean {
  if (shuttered) return false;
  return waysOut(floor, hunter.tile).some((direction) => {
    let tile = hunter.tile;
    for (let steps = 0; steps < HUNTER_SIGHT && floor.open[tile] && tile !== player.tile; steps++) {
      tile = neighbour(tile, direction, floor.width);
    }
    return tile === player.tile;
  });
}

/** It walks from junction to junction, so it enters a dead end only after someone. Half its walks end near the player. */
function prowl({ floor, player, random }: DescentState, hunter: Hunter): void {
  const { junctions } = floor;
  const near = junctions.filter((tile) => crowFlies(floor, tile, player.tile) <= SCENT);
  hunter.mood = 'prowling';
  hunter.goal = pick(random, near.length > 0 && nextInt(random, 2) === 0 ? near : junctions);
}

function decide(state: DescentState, hunter: Hunter, events: DescentEvent[]): void {
  const { floor } = state;
  if (isHungry(hunter) && seesLantern(state, hunter)) alert(state, hunter, events);
  const isThere = hunter.tile === hunter.goal;
  if (hunter.mood === 'hunting') {
    if (isThere) Object.assign(hunter, { mood: 'searching', patience: SEARCH_TICKS });
  } else if (hunter.mood === 'prowling' ? isThere : hunter.patience === 0) {
    prowl(state, hunter);
  }
  if (hunter.tile === hunter.goal) return;
  const way = wayDown(floor, distancesFrom(floor, [hunter.goal]), hunter.tile)!;
  beginStep(floor, hunter, way, hunter.mood === 'prowling' ? PROWL_TICKS : chaseTicks(floor.depth));
  if (isHeard(state, hunter)) events.push({ kind: 'tread', tile: hunter.tile });
}

function hasCaught({ floor, player }: DescentState, hunter: Hunter): boolean {
  const [prey, jaws] = [placeOf(floor, player), placeOf(floor, hunter)];
  return isHungry(hunter) && Math.abs(prey.x - jaws.x) + Math.abs(prey.y - jaws.y) < JAWS;
}

/** One bite sends them all home, so that two hunters never bite in a row. */
function bite(state: DescentState, events: DescentEvent[]): void {
  state.oil = Math.max(0, state.oil - BITE);
  state.bites++;
  state.hunters.forEach((hunter, index) => {
    Object.assign(hunter, { mood: 'sated', patience: SATED_TICKS, goal: state.floor.lairs[index]! });
  });
  events.push({ kind: 'bite', tile: state.player.tile });
}

export function moveHunters(state: DescentState, events: DescentEvent[]): void {
  for (const hunter of state.hunters) {
    if (hunter.patience > 0) hunter.patience--;
    if (hasArrived(hunter)) decide(state, hunter, events);
    if (!hasArrived(hunter)) hunter.stride++;
    if (hasCaught(state, hunter)) bite(state, events);
  }
}
