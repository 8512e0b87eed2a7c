import landscape from '../../../../assets/art/maze/backdrop.png';
import { mazeRules } from '../../../../games/maze/escape/rules/rules';
import type { MazeEvent, MazeLevel, MazeState } from '../../../../games/maze/escape/rules/state';
import { EscapeBot } from '../../../../games/maze/escape/bots/match-bot';
import { tilesAhead } from '../../../../games/maze/escape/bots/lead';
import { opponentSource, readOpponent } from '../../../../games/maze/races/opponent';
import { MazeView } from '../../../../games/maze/escape/view/maze-view';
import { formatNumber } from '../../../../games/text/format';
import { formatTime } from '../../../../games/core/formatting/score-text';
import { t } from '../../../../games/text/translate';
import type { ModeModule } from '../../../play/mode/mode-module';
import { leadOf } from '../../../play/mode/leads';
import { MazeController } from './controller';
import { Help } from './help';
import { logGeneratedMaze, anotherMaze, opponentName, formatSteps, studied } from '../shared/launch';
import { TUNE } from './music';
import { Overlay } from './overlay';
import { ResultDetails } from './result-details';
import { tension } from './tension';

async function loadLandscape(): Promise<ImageBitmap> {
  const image = Object.assign(new Image(), { src: landscape });
  await image.decode();
  // Its gate, on the right, would be taken for the maze's exit.
  return createImageBitmap(image, 0, 0, Math.floor(0.78 * image.width), image.height);
}

export const escapeModule: ModeModule<MazeLevel, MazeState, MazeEvent, MazeView, MazeController> = {
  rules: mazeRules,
  view: {
    create: async (level, services) => new MazeView(level, services, undefined, await loadLandscape()),
    drawsGhosts: true,
    hiddenWhenPaused: true,
  },
  controls: {
    // Waiting for the first move would give free time to study the maze.
    starts: 'at-once',
    escape: 'pause',
    restartsRun: false,
    create: ({ view }) => new MazeController(() => view.toggleOverview()),
    keyHints: () => [
      { actions: ['up', 'left', 'down', 'right'], label: t('maze.keys.move') },
      { actions: ['run'], label: t('maze.keys.run') },
      { actions: ['overview'], label: t('maze.keys.overview') },
      { actions: ['hint'], label: t('maze.keys.path') },
      { actions: ['restart'], label: t('maze.keys.restart') },
    ],
  },
  hud: {
    items: ({ state, tick }, best) => [
      { id: 'time', label: t('maze.hud.time'), value: formatTime(tick) },
      { id: 'steps', label: t('maze.hud.steps'), value: formatNumber(state.steps) },
      ...(best ? [{ id: 'best', label: t('maze.hud.best'), value: formatTime(best.score, 2) }] : []),
    ],
    // Saying who is nearer to the exit would tell the player whether they are on the path.
    rival: (_runner, { state, tick }) =>
      state.escaped ? t('maze.versus.out', { time: formatTime(tick) }) : formatSteps(state.steps),
    Overlay,
  },
  music: { tune: () => TUNE, tension },
  result: {
    again({ setup, title = '', opponent }) {
      // A ghost or a recorded route can only walk the maze that it was made in.
      const isFixed = setup.level !== null || (opponent && (opponent.kind !== 'bot' || 'route' in opponent.settings));
      return { ...(isFixed ? studied({ setup, title }) : logGeneratedMaze(anotherMaze(setup))), opponent };
    },
    Details: ResultDetails,
  },
  match: {
    createBot: (level, { key }, strength) => Promise.resolve(new EscapeBot(level, strength, key)),
    lead: ({ level, state }, other) =>
      leadOf(tilesAhead(level, state, other.state), (level.width + level.height) / 2, (count, number) =>
        t('maze.match.tiles', { count, number }),
      ),
    hudItems: ['time', 'steps'],
  },
  Help,
  createRival(level, settings, setup) {
    const opponent = readOpponent(settings);
    const name = opponentName(opponent);
    const { ended = 'arrived' } = 'bot' in opponent ? {} : opponent;
    const fault =
      ended === 'arrived' ? undefined : t('maze.versus.noWinner', { name, cause: t(`maze.race.ended.${ended}`) });
    return { name, fault, source: opponentSource(opponent, level, setup.key) };
  },
};
