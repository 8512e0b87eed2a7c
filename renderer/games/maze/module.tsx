import { generateKey } from '../../../games/core/key';
import { mazeRules, mazeSetup } from '../../../games/maze/rules/rules';
import { readSettings } from '../../../games/maze/rules/settings';
import type { MazeEvent, MazeLevel, MazeState } from '../../../games/maze/rules/state';
import { MazeView } from '../../../games/maze/view/maze-view';
import { formatNumber, formatTime } from '../../../texts/format';
import { t } from '../../../texts/translate';
import type { GameModule } from '../game-module';
import { MazeController } from './controller';
import { Help } from './help';
import { KeyButton } from './key-button';
import { announceMaze, boardName } from './launch';
import { ResultDetails } from './result-details';

const mazeModule: GameModule<MazeLevel, MazeState, MazeEvent, MazeView, MazeController> = {
  rules: mazeRules,
  // Waiting for the first move would give free time to study the maze.
  starts: 'at-once',
  escape: 'pause',
  restartsRun: false,
  hiddenWhenPaused: true,

  createView: (level, services) => Promise.resolve(new MazeView(level, services)),
  createController: ({ view }) => new MazeController(() => view.toggleOverview()),
  again: ({ setup }) => announceMaze(mazeSetup(readSettings(setup.settings), generateKey(Math.random), false)),

  hud: ({ state, tick }, best) => [
    { id: 'time', label: t('maze.hud.time'), value: formatTime(tick) },
    { id: 'steps', label: t('maze.hud.steps'), value: formatNumber(state.steps) },
    ...(best ? [{ id: 'best', label: t('maze.hud.best'), value: formatTime(best.score, 2) }] : []),
  ],

  keyHints: () => [
    { actions: ['up', 'left', 'down', 'right'], label: t('maze.keys.move') },
    { actions: ['run'], label: t('maze.keys.run') },
    { actions: ['overview'], label: t('maze.keys.overview') },
    { actions: ['hint'], label: t('maze.keys.path') },
    { actions: ['restart'], label: t('maze.keys.restart') },
  ],

  boardName,
  Overlay: ({ run }) => (
    <div className="maze-key-bar">
      <KeyButton setup={run.launch.setup} />
    </div>
  ),
  ResultDetails,
  Help,
};

export default mazeModule;
