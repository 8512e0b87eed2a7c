import { TICKS_PER_SECOND } from '../../../core/game';
import { Playthrough } from '../../../core/playthrough';
import { classicRules } from '../rules/rules';
import { classicSetup } from '../rules/revisions';
import { wallsCleared } from '../rules/state';
import { Autopilot } from './autopilot';
import { type Skill, SKILLS } from '../../shared/bots/skill';

const TIME_LIMIT = 3600 * TICKS_PER_SECOND;

/** One run of an autopilot, to Game Over or for an hour. */
export interface Sample {
  readonly finished: boolean;
  readonly minutes: number;
  readonly walls: number;
  /** The whole run, over the walls that fell. Infinite where none did. */
  readonly secondsPerWall: number;
  readonly score: number;
  readonly logBytesPerSecond: number;
}

type Measure = Exclude<keyof Sample, 'finished'>;

function playSample(skill: Skill, key: string): Sample {
  const run = new Playthrough(classicRules, classicSetup(key, true), new Autopilot(skill, key));
  run.skipTo(TIME_LIMIT);
  const seconds = run.tick / TICKS_PER_SECOND;
  const walls = wallsCleared(run.state);
  return {
    finished: run.over,
    minutes: seconds / 60,
    walls,
    secondsPerWall: seconds / walls,
    score: run.state.points,
    logBytesPerSecond: run.log.toBytes().length / seconds,
  };
}

/** Plays the keys `key 0`, `key 1` and so on. */
export function playSamples(skill: Skill, keys: number): Sample[] {
  return Array.from({ length: keys }, (_, index) => playSample(skill, `key ${index}`));
}

/** A `share` of 0 gives the least value, 0.5 the median and 1 the greatest. */
export function quantile(samples: readonly Sample[], measure: Measure, share: number): number {
  const values = samples.map((sample) => sample[measure]).toSorted((one, other) => one - other);
  return values[Math.round(share * (values.length - 1))] ?? NaN;
}

function spread(samples: readonly Sample[], measure: Measure, digits: number): string {
  const at = (share: number): string => quantile(samples, measure, share).toFixed(digits);
  return `${at(0.5)} (${at(0)} to ${at(1)})`;
}

/** The table in docs/blockout.md, a row for each skill. */
export function classicTable(keys: number): Record<string, string | number>[] {
  return Object.entries(SKILLS).map(([name, skill]) => {
    const samples = playSamples(skill, keys);
    const withWalls = samples.filter(({ walls }) => walls > 0);
    return {
      skill: name,
      minutes: spread(samples, 'minutes', 1),
      'middle 80%': [0.1, 0.9].map((share) => quantile(samples, 'minutes', share).toFixed(1)).join(' to '),
      walls: spread(samples, 'walls', 0),
      'seconds a wall': spread(withWalls, 'secondsPerWall', 0),
      'over 90 s a wall': samples.filter(({ secondsPerWall }) => secondsPerWall > 90).length,
      score: quantile(samples, 'score', 0.5),
      unfinished: samples.filter(({ finished }) => !finished).length,
    };
  });
}
