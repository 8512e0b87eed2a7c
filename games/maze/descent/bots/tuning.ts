import { type Outcome, TICKS_PER_SECOND } from '../../../core/game';
import { Playthrough } from '../../../core/playthrough';
import { descentRules } from '../rules/rules';
import { descentSetup, NEWEST } from '../rules/revisions';
import { DescentPilot, type Skill } from './pilot';

export interface TuningResult {
  /** The tenth, fiftieth and ninetieth percentile. */
  readonly minutes: readonly number[];
  /** Medians. */
  readonly depth: number;
  readonly score: number;
  readonly bitesPerHuntedFloor: number;
}

/** Plays whole runs on the keys `trial-0`, `trial-1` and so on. */
export function tryPilot(skill: Skill, runs: number): TuningResult {
  const outcomes = Array.from({ length: runs }, (_, run) => {
    const key = `trial-${run}`;
    const playthrough = new Playthrough(descentRules, descentSetup(key, true), new DescentPilot(skill, key));
    playthrough.skipTo(Infinity);
    return playthrough.outcome();
  });
  const percentile = (read: (outcome: Outcome) => number, share = 0.5): number =>
    outcomes.map(read).toSorted((one, other) => one - other)[Math.floor(share * runs)]!;
  const total = (read: (outcome: Outcome) => number): number => outcomes.reduce((sum, one) => sum + read(one), 0);
  return {
    minutes: [0.1, 0.5, 0.9].map((share) => percentile(({ ticks }) => ticks / TICKS_PER_SECOND / 60, share)),
    depth: percentile(({ stats }) => stats.depth!),
    score: percentile(({ score }) => score),
    bitesPerHuntedFloor:
      total(({ stats }) => stats.bites!) /
      total(({ stats }) => Math.max(0, stats.depth! - NEWEST.hunterFloors[0]! + 1)),
  };
}
