import { DOWN } from '../../../core/direction';
import type { Rules, Setup } from '../../../core/game';
import { cleanKey } from '../../../core/key';
import { Problem } from '../../../core/problem';
import { markStart } from './marks';
import { generateMaze } from './maze';
import { move, returnToStart, WALK_TICKS } from './movement';
import { searchPath } from './search';
import { type MazeSettings, readSettings } from '../../shared/settings';
import { type MazeEvent, type MazeLevel, type MazeState, RETURN_TO_START, TOGGLE_PATH } from './state';

export const mazeRules: Rules<MazeLevel, MazeState, MazeEvent> = {
  game: 'maze',
  version: 1,

  load(setup) {
    const settings = readSettings(setup.settings);
    if (setup.level !== null || cleanKey(setup.key) !== setup.key) throw new Problem('invalid-setup');
    const maze = generateMaze(settings, setup.key);
    return { ...maze, fog: settings.fog, path: searchPath(maze).path };
  },

  board(setup) {
    return { settings: readSettings(setup.settings), key: setup.keyChosen ? setup.key : null };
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

export function mazeSetup({ width, height, algorithm, fog }: MazeSettings, key: string, keyChosen: boolean): Setup {
  const settings = { width, height, algorithm, fog };
  return { game: 'maze', rulesVersion: mazeRules.version, settings, level: null, key, keyChosen };
}
