import type { Rules, Setup } from '../../../core/game';
import { cleanKey } from '../../../core/key';
import { Problem } from '../../../core/problem';
import { BACKED_OUT, ON_TRAIL } from './marks';
import { canStep } from './movement';
import { mazeRules } from './rules';
import { type MazeEvent, type MazeState, RETURN_TO_START } from './state';
import { generateLevel, isPlayable, type LoopedLevel, surveyPlan } from './level';
import { parsePlan } from './level-text';
import { type DesignSettings, readContestSettings, readDesign } from './design';

export interface LoopedState extends MazeState {
  /** From the start to the runner. */
  readonly trail: number[];
}

/** A step onto the trail backs out of all that followed, which may be a whole loop. */
function extendTrail({ trail, tile, from, marks }: LoopedState): void {
  if (marks[from]! & ON_TRAIL) trail.push(tile);
  else
    for (const left of trail.splice(trail.lastIndexOf(tile) + 1)) marks[left] = (marks[left]! & ~ON_TRAIL) | BACKED_OUT;
}

/** The walk of version 1, in a maze that may have loops and several goals. */
export const loopedRules: Rules<LoopedLevel, LoopedState, MazeEvent> = {
  game: 'maze',
  version: 3,

  load({ settings, level, key, keyChosen }) {
    if (level === null) {
      if (cleanKey(key) !== key) throw new Problem('invalid-setup');
      const { fog, ...design } = readDesign(settings);
      return generateLevel(design, key, fog);
    }
    const contest = surveyPlan(parsePlan(level), readContestSettings(settings).fog);
    if (key !== '' || keyChosen || !isPlayable(contest)) throw new Problem('invalid-setup');
    return contest;
  },

  board({ settings, level, key, keyChosen }) {
    if (level !== null) return { settings: readContestSettings(settings), key: null };
    return { settings: readDesign(settings), key: keyChosen ? key : null };
  },

  start: (level) => ({ ...mazeRules.start(level), trail: [level.start] }),

  step(level, state, input, events) {
    const { steps } = state;
    if (input & RETURN_TO_START) state.trail.length = 1;
    mazeRules.step(level, state, input, events);
    if (state.steps > steps) extendTrail(state);
    if (!state.escaped && level.distances[state.tile] === 0 && canStep(state)) {
      state.escaped = true;
      events.push('escape');
    }
  },

  isOver: (state) => state.escaped,
  standing: (level, state, ticks) => mazeRules.standing(level, state, ticks),
};

export function loopedSetup(
  { width, height, algorithm, loops, fog }: DesignSettings,
  key: string,
  keyChosen: boolean,
): Setup {
  const settings = { width, height, algorithm, loops, fog };
  return { game: 'maze', rulesVersion: loopedRules.version, settings, level: null, key, keyChosen };
}

export function contestSetup(level: string, fog: boolean): Setup {
  return { game: 'maze', rulesVersion: loopedRules.version, settings: { fog }, level, key: '', keyChosen: false };
}
