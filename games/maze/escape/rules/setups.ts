import type { Rules, RuleSetId, Settings, Setup } from '../../../core/game';
import { Problem } from '../../../core/problem';
import { mazeRules, mazeSetup } from './rules';
import { readSettings } from '../../shared/settings';
import type { MazeEvent, MazeLevel, MazeState } from './state';
import { goalsOf, type FloorPlan } from './floor-plan';
import { surveyPlan } from './level';
import { parsePlan } from './level-text';
import { loopedRules, loopedSetup } from './looped-rules';
import { type DesignSettings, MICROMOUSE, readDesign } from './design';

// Escaping a maze has two rule sets: version 1 for perfect mazes, and version 3 for all others.

export function escapeRules({ game, rulesVersion }: RuleSetId): Rules<MazeLevel, MazeState, MazeEvent> {
  const rules = [mazeRules, loopedRules].find(({ version }) => version === rulesVersion);
  if (!rules || game !== rules.game) throw new Problem('invalid-setup');
  return rules;
}

export function designSetup(design: DesignSettings, key: string, keyChosen: boolean): Setup {
  const { algorithm, loops, fog } = design;
  if (algorithm === 'micromouse') return loopedSetup({ ...MICROMOUSE, fog }, key, keyChosen);
  return loops === 0 ? mazeSetup({ ...design, algorithm }, key, keyChosen) : loopedSetup(design, key, keyChosen);
}

export function micromouseSetup(key: string, keyChosen: boolean): Setup {
  return designSetup({ ...MICROMOUSE, fog: false }, key, keyChosen);
}

/** Of a generated maze, under either version. */
export function designOf(settings: Settings): DesignSettings {
  return 'loops' in settings ? readDesign(settings) : { ...readSettings(settings), loops: 0 };
}

/** Also of a contest maze that cannot be played, which may still be shown. */
export function levelOf(setup: Setup): MazeLevel {
  return setup.level === null ? escapeRules(setup).load(setup) : surveyPlan(parsePlan(setup.level), false);
}

export function planOf(setup: Setup): FloorPlan {
  const level = levelOf(setup);
  const { width, height, open, start } = level;
  return { width, height, open, start, goals: goalsOf(level) };
}
