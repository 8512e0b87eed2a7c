import { HINT } from '../../../../games/core/input';
import { type AnyEvent, type AnyLevel, type AnyState, isBonusState } from '../../../../games/so_long/puzzle/rules/play';
import { soLongRules } from '../../../../games/so_long/puzzle/rules/ordinary-rules';
import { bonusRules } from '../../../../games/so_long/puzzle/rules/rules';
import { matchBot } from '../../../../games/so_long/puzzle/bots/match-bot';
import { movesAhead } from '../../../../games/so_long/puzzle/bots/lead';
import { createSoLongView, type SoLongView } from '../../../../games/so_long/puzzle/view/view';
import { formatNumber, formatTime } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { ask, runJob } from '../../../platform/ipc';
import type { GameModule, KeyHint } from '../../../play/mode/game-module';
import { leadOf } from '../../../play/mode/leads';
import { SoLongController } from './controller';
import { Help } from './help';
import { worldOf } from '../shared/map-title';
import { TUNES } from './music';
import { Overlay } from './overlay';
import { ResultActions } from './result-actions';
import { ResultDetails } from './result-details';
import { SideOverlay } from './side-overlay';
import { skinFor } from '../skins/bitmaps';
import { tension } from './tension';

type SoLongModule = GameModule<AnyLevel, AnyState, AnyEvent, SoLongView, SoLongController>;

const shared: Omit<SoLongModule, 'rules' | 'keyHints'> = {
  starts: 'on-move',
  escape: 'leave',
  restartsRun: true,
  hiddenWhenPaused: false,
  drawsGhosts: true,

  match: {
    createBot: async (_level, setup, strength) => matchBot(await ask('par.botRoute', { setup, strength }), strength),
    lead: ({ level, state }, other) =>
      leadOf(movesAhead(level.gems.length, state, other.state), level.width + level.height, (count, number) =>
        t('units.moves', { count, number }),
      ),
    hudItems: ['moves', 'gems', 'keys'],
    SideOverlay,
  },

  createView: async (level, services, launch) =>
    createSoLongView(level, services, worldOf(launch.title ?? ''), await skinFor(launch)),

  createController({ playthrough, view, launch, seat }) {
    const controller = new SoLongController(playthrough, {
      toggleZoom: () => view.toggleZoom(),
      markAssisted: () => playthrough.flagNextInput(HINT),
      findHint: (after, signal) => runJob((ticket) => ask('par.hint', { ticket, setup: launch.setup, after }), signal),
      reportMoves: (moves, won) => {
        if (!seat) void ask('so_long.moved', { moves, won });
      },
    });
    view.hint = controller.hints.legs;
    return controller;
  },

  again: (launch) => launch,

  hud({ level, state, tick }, best) {
    const gems = { part: formatNumber(level.gems.length - state.gemsLeft), whole: formatNumber(level.gems.length) };
    return [
      { id: 'moves', label: t('so_long.hud.moves'), value: formatNumber(state.trail.length) },
      { id: 'gems', label: t('so_long.hud.gems'), value: t('so_long.hud.share', gems) },
      ...(isBonusState(state) && state.keys > 0
        ? [{ id: 'keys', label: t('so_long.hud.keys'), value: formatNumber(state.keys) }]
        : []),
      { id: 'time', label: t('so_long.hud.time'), value: formatTime(tick) },
      ...(best ? [{ id: 'best', label: t('so_long.hud.best'), value: formatNumber(best.score) }] : []),
    ];
  },

  versus: (_runner, rival) => formatNumber(rival.state.trail.length),

  tune: ({ title = '' }) => TUNES[worldOf(title)],
  tension,
  Overlay,
  ResultDetails,
  ResultActions,
  Help,
};

function keyHints(): KeyHint[] {
  return [
    { actions: ['up', 'left', 'down', 'right'], label: t('so_long.keys.move') },
    { actions: ['undo'], label: t('so_long.keys.undo') },
    { actions: ['restart'], label: t('so_long.keys.restart') },
    { actions: ['hint'], label: t('so_long.keys.hint') },
    { actions: ['overview'], label: t('so_long.keys.zoom') },
    { actions: ['pause'], label: t('so_long.keys.pause') },
  ];
}

export const ordinaryModule: SoLongModule = { ...shared, rules: soLongRules, keyHints };

export const bonusModule: SoLongModule = {
  ...shared,
  rules: bonusRules,
  keyHints: () => keyHints().toSpliced(1, 0, { actions: ['wait'], label: t('so_long.keys.wait') }),
};
