import { DOWN } from '../../../core/direction';
import type { Rules } from '../../../core/game';
import { cleanKey } from '../../../core/key';
import { revisionOf } from '../../../core/mode';
import { Problem } from '../../../core/problem';
import { readContestSettings, readDesign } from './design';
import { generateLevel, isPlayable, levelFromPlan } from './level';
import { parsePlan } from './level-text';
import { markStart } from './marks';
import { generateMaze } from './maze';
import { move, returnToStart, WALK_TICKS } from './movement';
import { REVISIONS } from './revisions';
import { searchPath } from './search';
import { readSettings } from '../../shared/settings';
import { type MazeEvent, type MazeLevel, type MazeState, RETURN_TO_START, TOGGLE_PATH } from './state';

export const mazeRules: Rules<MazeLevel, MazeState, MazeEvent> = {
  load(setup) {
    const { settings, level, key, keyChosen } = setup;
    const { loops } = revisionOf(REVISIONS, setup);
    if (loops && level !== null) {
      const contest = levelFromPlan(parsePlan(level), readContestSettings(settings).fog);
      if (key !== '' || keyChosen || !isPlayable(contest)) throw new Problem('invalid-setup');
      return contest;
    }
    if (level !== null || cleanKey(key) !== key) throw new Problem('invalid-setup');
    if (loops) return generateLevel(readDesign(settings), key, settings.fog === true);
    const maze = generateMaze(readSettings(settings), key);
    return { ...maze, fog: settings.fog === true, path: searchPath(maze).path };
  },

  board(setup) {
    const { settings, level, key, keyChosen } = setup;
    if (level !== null) return { settings: readContestSettings(settings), key: null };
    const read = revisionOf(REVISIONS, setup).loops ? readDesign : readSettings;
    return { settings: read(settings), key: keyChosen ? key : null };
  },

  start(level) {
    const marks = new Uint8Array(level.open.length);
    markStart(level, marks);
    return {
      tile: level.start,
      from: level.start,
      facing: DOWN,
      pace: WALK_TICKS,
      stride: WALK_TICKS + 1,
      running: false,
      steps: 0,
      pathShown: false,
      escaped: false,
      marks,
      trail: [level.start],
    };
  },

  step(level, state, input, events) {
    if ((input & TOGGLE_PATH) === TOGGLE_PATH) {
      state.pathShown = !state.pathShown;
      events.push(state.pathShown ? 'show-path' : 'hide-path');
    }
    if (input & RETURN_TO_START && state.tile !== level.start) {
      returnToStart(level, state);
      events.push('return');
    }
    move(level, state, input, events);
  },

  isOver: (state) => state.escaped,

  standing(level, { escaped, steps }, ticks) {
    return { score: ticks, rank: escaped ? [ticks, steps] : null, stats: { steps, shortest: level.path.length - 1 } };
  },
};
