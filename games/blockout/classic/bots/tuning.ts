import { TICKS_PER_SECOND } from '../../../core/game';
import { Playthrough } from '../../../core/playthrough';
import { classicRules } from '../rules/rules';
import { classicSetup } from '../rules/revisions';
import { wallsCleared } from '../rules/state';
import { Autopilot } from './autopilot';
import { type Skill, SKILLS } from '../../shared/bots/skill';

const TIME_LIMIT = 3600 * TICKS_PER_SECOND;

/** One run of an autopilot, to Game Over or for an hour. */
export interface Trial {
  readonly finished: boolean;
  readonly minutes: number;
  readonly walls: number;
  /** The whole run, over the walls that fell. Infinite where none did. */
  readonly secondsPerWall: number;
  readonly score: number;
  readonly logBytesPerSecond: number;
}

type Figure = Exclude<keyof Trial, 'finished'>;

function playTrial(skill: Skill, key: string): Trial {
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
export function playTrials(skill: Skill, keys: number): Trial[] {
  return Array.from({ length: keys }, (_, index) => playTrial(skill, `key ${index}`));
}

/** A `share` of 0 gives the least value, 0.5 the median and 1 the greatest. */
export function quantile(trials: readonly Trial[], figure: Figure, share: number): number {
  const values = trials.map((trial) => trial[figure]).toSorted((one, other) => one - other);
  return values[Math.round(share * (values.length - 1))] ?? NaN;
}

function spread(trials: readonly Trial[], figure: Figure, digits: number): string {
  const at = (share: number): string => quantile(trials, figure, share).toFixed(digits);
  return `${at(0.5)} (${at(0)} to ${at(1)})`;
}

/** The table in docs/blockout.md, a row for each skill. */
export function classicTable(keys: number): Record<string, string | number>[] {
  return Object.entries(SKILLS).map(([name, skill]) => {
    const trials = playTrials(skill, keys);
    const withWalls = trials.filter(({ walls }) => walls > 0);
    return {
      skill: name,
      minutes: spread(trials, 'minutes', 1),
      'middle 80%': [0.1, 0.9].map((share) => quantile(trials, 'minutes', share).toFixed(1)).join(' to '),
      walls: spread(trials, 'walls', 0),
      'seconds a wall': spread(withWalls, 'secondsPerWall', 0),
      'over 90 s a wall': trials.filter(({ secondsPerWall }) => secondsPerWall > 90).length,
      score: quantile(trials, 'score', 0.5),
      unfinished: trials.filter(({ finished }) => !finished).length,
    };
  });
}
