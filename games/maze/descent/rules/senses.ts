import { type Direction, DIRECTIONS } from '../../../core/direction';
import { crowFlies, distancesFrom, lineAhead, rowOf } from './grid';
import { earshot, glare } from './relics';
import type { Creature } from './revisions';
import type { DescentEvent, DescentState, Hunter } from './state';

// What creatures notice of the player, and the player of them.

export function creatureOf({ revision }: DescentState, { species }: Hunter): Creature {
  return revision.creatures[species]!;
}

export function isHungry({ mood }: Hunter): boolean {
  return mood === 'prowling' || mood === 'hunting' || mood === 'searching' || mood === 'lured';
}

export function isHeard(state: DescentState, hunter: Hunter): boolean {
  return crowFlies(state.floor, hunter.tile, state.player.tile) <= earshot(state);
}

/** A ram that has lowered its head minds nothing until it has hit a wall. */
export function isCharging({ species, mood }: Hunter): boolean {
  return species === 'ram' && mood === 'hunting';
}

export function canBeDrawn(hunter: Hunter): boolean {
  return isHungry(hunter) && hunter.species !== 'snapper' && !isCharging(hunter);
}

/** Sends a creature to where the player is now, unless a lure holds it. A ram only walks there, and charges on sight. */
export function alert(state: DescentState, hunter: Hunter, events: DescentEvent[]): void {
  if (!canBeDrawn(hunter) || hunter.mood === 'lured') return;
  hunter.goal = state.player.tile;
  if (hunter.species === 'ram') return void (hunter.mood = 'prowling');
  if (hunter.mood === 'prowling' && hunter.species !== 'moth') events.push({ kind: 'roar', tile: hunter.tile });
  hunter.mood = 'hunting';
}

function isWithin({ floor, player }: DescentState, { tile }: Hunter, steps: number): boolean {
  return (
    crowFlies(floor, tile, player.tile) <= steps && distancesFrom(floor, [player.tile], steps, tile)[tile]! <= steps
  );
}

/** Alerts each creature that hears a noise which carries `reach` steps. */
export function makeNoise(state: DescentState, reach: number, events: DescentEvent[]): void {
  for (const hunter of state.hunters) {
    const steps = reach * creatureOf(state, hunter).hearing;
    if (steps > 0 && canBeDrawn(hunter) && isWithin(state, hunter, steps)) alert(state, hunter, events);
  }
}

/** The way in which a creature sees a tile along a corridor, if it does. */
export function lineOfSight(
  { floor }: DescentState,
  { tile }: Hunter,
  target: number,
  sight: number,
): Direction | undefined {
  if (tile % floor.width !== target % floor.width && rowOf(floor, tile) !== rowOf(floor, target)) return undefined;
  return DIRECTIONS.find((direction) => lineAhead(floor, tile, direction, sight).includes(target));
}

export function sightOf(state: DescentState, hunter: Hunter): number {
  return state.shuttered ? 0 : Math.ceil(creatureOf(state, hunter).sight * glare(state));
}

export function seesLantern(state: DescentState, hunter: Hunter): boolean {
  const sight = sightOf(state, hunter);
  if (sight === 0) return false;
  if (creatureOf(state, hunter).seesRoundCorners) return isWithin(state, hunter, sight);
  return hunter.tile === state.player.tile || lineOfSight(state, hunter, state.player.tile, sight) !== undefined;
}
