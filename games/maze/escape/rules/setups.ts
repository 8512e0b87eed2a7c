import type { Settings, Setup } from '../../../core/game';
import { mazeRules } from './rules';
import { loopedSetup, mazeSetup } from './revisions';
import { readSettings } from '../../shared/settings';
import type { MazeLevel } from './state';
import { goalsOf, type FloorPlan } from './floor-plan';
import { levelFromPlan } from './level';
import { parsePlan } from './level-text';
import { type DesignSettings, MICROMOUSE, readDesign } from './design';

export function designSetup(design: DesignSettings, key: string, keyChosen: boolean): Setup {
  const { algorithm, loops, fog } = design;
  if (algorithm === 'micromouse') return loopedSetup({ ...MICROMOUSE, fog }, key, keyChosen);
  return loops === 0 ? mazeSetup({ ...design, algorithm }, key, keyChosen) : loopedSetup(design, key, keyChosen);
}

export function micromouseSetup(key: string, keyChosen: boolean): Setup {
  return designSetup({ ...MICROMOUSE, fog: false }, key, keyChosen);
}

/** Of a generated maze, with or without loops. */
export function designOf(settings: Settings): DesignSettings {
  return 'loops' in settings ? readDesign(settings) : { ...readSettings(settings), loops: 0 };
}

/** Also of a contest maze that cannot be played, which may still be shown. */
export function levelOf(setup: Setup): MazeLevel {
  return setup.level === null ? mazeRules.load(setup) : levelFromPlan(parsePlan(setup.level), false);
}

export function planOf(setup: Setup): FloorPlan {
  const level = levelOf(setup);
  const { width, height, open, start } = level;
  return { width, height, open, start, goals: goalsOf(level) };
}
