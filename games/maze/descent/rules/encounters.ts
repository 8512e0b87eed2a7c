import { DAZE_TICKS, STUN_TICKS } from './constants';
import { placeOf } from './grid';
import { has } from './relics';
import { creatureOf, isHungry } from './senses';
import type { DescentEvent, DescentState, Grid, Hunter, Mood, Walker } from './state';

// What happens when a creature meets the player, or another creature.

/** In tiles. */
const JAWS = 0.6;
const THORN_TICKS = 360;

export function setMood(hunter: Hunter, mood: Mood, patience: number, goal = hunter.tile): void {
  hunter.mood = mood;
  hunter.patience = patience;
  hunter.goal = goal;
}

function touches(grid: Grid, one: Walker, other: Walker): boolean {
  // This is asked on every tick, and most pairs are rows or columns apart.
  const gap = Math.abs(one.tile - other.tile);
  if (gap > 2 * grid.width || (gap + 2) % grid.width > 4) return false;
  const [here, there] = [placeOf(grid, one), placeOf(grid, other)];
  return Math.abs(here.x - there.x) + Math.abs(here.y - there.y) < JAWS;
}

function isOutOfReach(state: DescentState, { species }: Hunter): boolean {
  if (species === 'moth') return state.shuttered;
  if (species === 'snapper' && has(state, 'stilts')) return true;
  return species !== 'warden' && state.shuttered && state.stillTicks > 0 && has(state, 'cloak');
}

/** A bite sends them all home, so that two never bite in a row. A moth's sip sends only the moths. */
function bite(state: DescentState, biter: Hunter, events: DescentEvent[]): void {
  const { revision, floor, player } = state;
  const isSip = biter.species === 'moth';
  state.oil = Math.max(0, state.oil - creatureOf(state, biter).drinks);
  state.hunters.forEach((hunter, index) => {
    if (hunter.mood === 'dormant' || (isSip && hunter.species !== 'moth')) return;
    if (hunter.species === 'warden') return setMood(hunter, 'stunned', DAZE_TICKS);
    setMood(hunter, 'sated', revision.satedTicks + (has(state, 'thorns') ? THORN_TICKS : 0), floor.lairs[index]);
  });
  events.push({ kind: isSip ? 'sip' : 'bite', tile: player.tile });
  if (isSip) return;
  state.bites++;
  state.tracks.at(-1)!.bittenAt.push(player.tile);
  if (state.panes > 0) state.panes--;
}

/** The loser drops a gem. */
function clash(state: DescentState, winner: Hunter, loser: Hunter, events: DescentEvent[]): void {
  const { finds, stairs } = state.floor;
  const { tile } = loser;
  setMood(loser, 'stunned', loser.species === 'warden' ? DAZE_TICKS : STUN_TICKS);
  if (winner.species !== 'warden') setMood(winner, 'sated', STUN_TICKS / 2);
  if (tile !== stairs && !finds.some((find) => find.tile === tile)) finds.push({ kind: 'gem', tile });
  events.push({ kind: 'clash', tile });
}

export function meetOthers(state: DescentState, hunter: Hunter, events: DescentEvent[]): void {
  if (!isHungry(hunter)) return;
  const { floor, player, hunters } = state;
  if (touches(floor, player, hunter) && !isOutOfReach(state, hunter)) return bite(state, hunter, events);
  if (hunter.mood === 'prowling') return;
  for (const other of hunters) {
    if (other.species === hunter.species || !isHungry(other) || !touches(floor, hunter, other)) continue;
    if (creatureOf(state, hunter).beats.includes(other.species)) return clash(state, hunter, other, events);
    if (creatureOf(state, other).beats.includes(hunter.species)) return clash(state, other, hunter, events);
  }
}
