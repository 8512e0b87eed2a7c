import type { Budget } from '../search/budget';
import type { Estimator, States, Visitor } from './states/states';
import { FAR } from './states/tiles';

const WORK_PER_CANDIDATE = 150;
/** A candidate is its estimate times this, plus its state, so that sorting numbers ranks them. */
const STATE_RANGE = 0x1_0000_0000;

interface BeamOptions {
  readonly width: number;
  readonly estimator: Estimator;
  /** Only a shorter route is of use. */
  readonly shorterThan: number;
}

/** A beam that has gone this many times as far as it expected to, and a little more, is lost. */
const PATIENCE = { times: 4, moves: 300 };

/** Goes move by move, keeping only the most promising states. Returns a route if it finds one. */
export function beamSearch(
  states: States,
  { width, estimator, shorterThan }: BeamOptions,
  budget: Budget,
): string | undefined {
  const estimate = estimator(states);
  const limit = Math.min(shorterThan, PATIENCE.times * estimate(0, 0) + PATIENCE.moves);
  const candidates: number[] = [];
  let [parent, depth] = [0, 1];
  const visitor: Visitor = {
    visit(state, layout, move) {
      if (!states.store.reach(state, parent, move)) return;
      const left = estimate(layout, depth);
      if (left < FAR) candidates.push(left * STATE_RANGE + state);
    },
  };
  for (let beam = [0]; depth < limit && beam.length > 0; depth++) {
    for (parent of beam) {
      if (states.isFull || budget.isSpent) return undefined;
      const route = states.expand(parent, visitor);
      if (route !== undefined) return route;
    }
    budget.spend(WORK_PER_CANDIDATE * candidates.length);
    beam = [];
    for (const candidate of Float64Array.from(candidates.splice(0)).sort()) {
      if (beam.length < width) beam.push(candidate % STATE_RANGE);
      else states.store.forget(candidate % STATE_RANGE);
    }
  }
  return undefined;
}
