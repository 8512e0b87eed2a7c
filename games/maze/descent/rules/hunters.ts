import { neighbour } from '../../../core/direction';
import { nextInt, pick } from '../../../core/random';
import type { Species } from './catalogue';
import { DAZE_TICKS, SEARCH_TICKS, SLEEP_TICKS, WIND_UP_TICKS } from './constants';
import { meetOthers, setMood } from './encounters';
import { isBurning, isWet } from './features';
import { beginStep, canDig, crowFlies, distancesFrom, FAR, hasArrived, standingAt, wayDown } from './grid';
import { alert, creatureOf, isCharging, isHeard, isHungry, lineOfSight, seesLantern, sightOf } from './senses';
import type { DescentEvent, DescentState, Hunter } from './state';

/** In tiles. */
const SCENT = 12;
/** A creature that stands still thinks this often. */
const IDLE_TICKS = 6;
/** How long a snapper stays open once the light has gone. */
const GAPE_TICKS = 40;

export function sleepingAt(lair: number, species: Species = 'hunter', isGuard = false): Hunter {
  return { ...standingAt(lair), species, mood: isGuard ? 'dormant' : 'asleep', patience: SLEEP_TICKS, goal: lair };
}

/** Wakes up to `most` guards. They take a moment to rise. */
export function wakeGuards({ hunters }: DescentState, most: number, events: DescentEvent[]): void {
  for (const guard of hunters.filter(({ mood }) => mood === 'dormant').slice(0, most)) {
    setMood(guard, 'asleep', SEARCH_TICKS);
    events.push({ kind: 'roar', tile: guard.tile });
  }
}

/** It walks from junction to junction, so it enters a dead end only after someone. Half its walks end near the player. */
function prowl({ floor, player, random }: DescentState, hunter: Hunter): void {
  const { junctions } = floor;
  const near = junctions.filter((tile) => crowFlies(floor, tile, player.tile) <= SCENT);
  hunter.mood = 'prowling';
  hunter.goal = pick(random, near.length > 0 && nextInt(random, 2) === 0 ? near : junctions);
}

function paceFor(state: DescentState, hunter: Hunter, next: number): number {
  const { floor, revision, rank } = state;
  const { prowlTicks, chaseTicks, quickening, swimTicks } = creatureOf(state, hunter);
  const haste = revision.ranks[rank - 1]?.haste ?? 0;
  if (hunter.mood === 'prowling' || (hunter.species === 'ram' && !isCharging(hunter))) return prowlTicks - haste;
  if (swimTicks && isWet(floor, next)) return swimTicks;
  if (hunter.species === 'ram') return chaseTicks;
  return Math.max(revision.walkTicks + 1, chaseTicks - haste - Math.floor((quickening ?? 0) * floor.depth));
}

/** It never moves. Light opens it, a lure's too. */
function gape(state: DescentState, snapper: Hunter): void {
  if (snapper.patience > 0 && !isHungry(snapper)) return;
  const { floor, lure } = state;
  const isLit = seesLantern(state, snapper) || (lure !== null && crowFlies(floor, lure.tile, snapper.tile) <= 3);
  if (isLit) setMood(snapper, 'searching', GAPE_TICKS);
  else if (snapper.patience === 0) snapper.mood = 'asleep';
}

/** It runs until it hits a wall, and breaks that if there is a passage behind. */
function charge(state: DescentState, ram: Hunter, events: DescentEvent[]): void {
  const { floor } = state;
  if (ram.patience > 0) return;
  const ahead = neighbour(ram.tile, ram.facing, floor.width);
  if (floor.open[ahead]) return beginStep(floor, ram, ram.facing, paceFor(state, ram, ahead));
  if (canDig(floor, ram.tile, ram.facing)) floor.open[ahead] = 1;
  setMood(ram, 'stunned', DAZE_TICKS);
  events.push({ kind: 'crash', tile: ahead });
}

function lowersHead(state: DescentState, ram: Hunter, events: DescentEvent[]): boolean {
  const { lure, player } = state;
  const atLure = lure ? lineOfSight(state, ram, lure.tile, creatureOf(state, ram).sight) : undefined;
  const way = atLure ?? lineOfSight(state, ram, player.tile, sightOf(state, ram));
  if (way === undefined) return false;
  ram.facing = way;
  setMood(ram, 'hunting', WIND_UP_TICKS);
  events.push({ kind: 'roar', tile: ram.tile });
  return true;
}

function chooseGoal(state: DescentState, hunter: Hunter, events: DescentEvent[]): void {
  if (hunter.species === 'warden' ? isHungry(hunter) : isHungry(hunter) && seesLantern(state, hunter)) {
    alert(state, hunter, events);
  }
  const isThere = hunter.tile === hunter.goal;
  if (hunter.mood === 'hunting' || hunter.mood === 'lured') {
    if (hunter.mood === 'lured' ? !state.lure : isThere) setMood(hunter, 'searching', SEARCH_TICKS);
  } else if (hunter.mood === 'prowling' ? isThere : hunter.patience === 0) {
    prowl(state, hunter);
  }
}

function decide(state: DescentState, hunter: Hunter, events: DescentEvent[]): void {
  const { floor } = state;
  if (hunter.species === 'snapper') return state.phaseTicks % IDLE_TICKS === 0 ? gape(state, hunter) : undefined;
  if (isCharging(hunter)) return charge(state, hunter, events);
  if (hunter.species === 'ram' && isHungry(hunter) && lowersHead(state, hunter, events)) return;
  chooseGoal(state, hunter, events);
  if (hunter.tile === hunter.goal) return;
  const way = wayDown(floor, distancesFrom(floor, [hunter.goal], FAR, hunter.tile), hunter.tile);
  const next = way === undefined ? hunter.tile : neighbour(hunter.tile, way, floor.width);
  if (way === undefined || !floor.open[next] || isBurning(state, next)) {
    // Fire or roots bar its way, so it gives that goal up.
    return isHungry(hunter) ? setMood(hunter, 'searching', SEARCH_TICKS) : void (hunter.goal = hunter.tile);
  }
  beginStep(floor, hunter, way, paceFor(state, hunter, next));
  if (hunter.species !== 'moth' && isHeard(state, hunter)) events.push({ kind: 'tread', tile: hunter.tile });
}

export function moveHunters(state: DescentState, events: DescentEvent[]): void {
  for (const hunter of state.hunters) {
    if (hunter.mood === 'dormant') continue;
    if (hunter.patience > 0) hunter.patience--;
    if (hasArrived(hunter)) decide(state, hunter, events);
    if (!hasArrived(hunter)) hunter.stride++;
    meetOthers(state, hunter, events);
    const isNew = state.phaseTicks % IDLE_TICKS === 0 && !state.met.includes(hunter.species);
    if (isNew && isHeard(state, hunter)) state.met.push(hunter.species);
  }
}
