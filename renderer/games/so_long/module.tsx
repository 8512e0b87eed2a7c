import type { Level } from '../../../games/so_long/rules/level';
import { type Event, soLongRules, type State } from '../../../games/so_long/rules/rules';
import { createSoLongView, type SoLongView } from '../../../games/so_long/view/view';
import { formatNumber, formatTime } from '../../../texts/format';
import { t } from '../../../texts/translate';
import { ask } from '../../state/ipc';
import type { GameModule } from '../game-module';
import { SoLongController } from './controller';
import { Help } from './help';
import { mapTitle } from './map-title';
import { ResultDetails } from './result-details';

const soLong: GameModule<Level, State, Event, SoLongView, SoLongController> = {
  rules: soLongRules,
  starts: 'on-move',
  escape: 'leave',
  restartsRun: true,
  hiddenWhenPaused: false,

  createView: (level, services) => createSoLongView(level, services),

  createController: ({ playthrough, view }) =>
    new SoLongController(playthrough, {
      toggleZoom: () => view.toggleZoom(),
      reportMoves: (moves, won) => void ask('report.moves', { moves, won }),
    }),

  again: (launch) => launch,

  hud({ level, state, tick }, best) {
    const gems = { part: formatNumber(level.gems.length - state.gemsLeft), whole: formatNumber(level.gems.length) };
    return [
      { id: 'moves', label: t('so_long.hud.moves'), value: formatNumber(state.trail.length) },
      { id: 'gems', label: t('so_long.hud.gems'), value: t('so_long.hud.share', gems) },
      { id: 'time', label: t('so_long.hud.time'), value: formatTime(tick) },
      ...(best ? [{ id: 'best', label: t('so_long.hud.best'), value: formatNumber(best.score) }] : []),
    ];
  },

  keyHints: () => [
    { actions: ['up', 'left', 'down', 'right'], label: t('so_long.keys.move') },
    { actions: ['undo'], label: t('so_long.keys.undo') },
    { actions: ['restart'], label: t('so_long.keys.restart') },
    { actions: ['overview'], label: t('so_long.keys.zoom') },
    { actions: ['pause'], label: t('so_long.keys.pause') },
  ],

  boardName: (_board, title) => mapTitle(title) || t('games.so_long.name'),
  ResultDetails,
  Help,
};

export default soLong;
