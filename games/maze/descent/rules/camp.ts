import { seedRandom, shuffle } from '../../../core/random';
import { RELICS } from './catalogue';
import { has, mostPanes, priceOf } from './relics';
import type { DescentEvent, DescentLevel, DescentState } from './state';

const OFFERED = 3;

/** Mends the lantern and lays out relics. A key deals them in one order, so everyone on it sees the same ones. */
export function makeCamp({ key, revision, rank }: DescentLevel, state: DescentState): void {
  state.panes = Math.min(mostPanes(state), state.panes + revision.ranks[rank - 1]!.mends);
  const stock = RELICS.filter((relic) => relic in revision.relics);
  state.offer = shuffle(seedRandom(key, `descent camp ${state.floor.depth}`), stock)
    .filter((relic) => !has(state, relic))
    .slice(0, OFFERED);
}

/** The answer after the last relic buys nothing. Returns whether the answer was one that could be given. */
export function answerCamp(state: DescentState, place: number, events: DescentEvent[]): boolean {
  const relic = state.offer[place];
  if (!relic) return place === state.offer.length;
  const price = priceOf(state, relic);
  if (price > state.score) return false;
  state.score -= price;
  state.spent += price;
  state.relics.push(relic);
  if (relic === 'cage') state.panes++;
  events.push({ kind: 'relic', tile: state.player.tile });
  return true;
}
