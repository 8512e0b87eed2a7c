import { HINT } from '../../../../games/core/input';
import { type Event, soLongRules, type State } from '../../../../games/so_long/puzzle/rules/rules';
import type { Level } from '../../../../games/so_long/puzzle/rules/level';
import { matchBot } from '../../../../games/so_long/puzzle/bots/match-bot';
import { movesAhead } from '../../../../games/so_long/puzzle/bots/lead';
import { createSoLongView, type SoLongView } from '../../../../games/so_long/puzzle/view/view';
import { formatNumber } from '../../../../games/text/format';
import { formatTime } from '../../../../games/core/formatting/score-text';
import { t } from '../../../../games/text/translate';
import { ask, runJob } from '../../../platform/ipc';
import type { ModeModule } from '../../../play/mode/mode-module';
import { leadOf } from '../../../play/mode/leads';
import { SoLongController } from './controller';
import { againAsEdited } from './edited-map';
import { Help } from './help';
import { insightOn } from './insight';
import { endingAfter, whyLocked } from '../campaign/around-a-run';
import { useArcade } from '../../../platform/data/arcade';
import { worldOf } from '../shared/map-title';
import { TUNES } from './music';
import { Overlay } from './overlay';
import { ResultActions } from './result-actions';
import { ResultDetails } from './result-details';
import { SideOverlay } from './side-overlay';
import { skinFor } from '../skins/bitmaps';
import { tension } from './tension';
import { REVISIONS } from '../../../../games/so_long/puzzle/rules/revisions';
import type { RevisionId } from '../../../../games/core/game';
import type { KeyHint } from '../../../play/mode/controls';
import { revisionOf } from '../../../../games/core/mode';
import { campaignMapOf } from '../../../../games/so_long/shared/campaign';
import { tutorialStepsOn } from './tutorial';

function keyHints(revision: RevisionId): KeyHint[] {
  const canWait = revisionOf(REVISIONS, revision).kind === 'bonus';
  return [
    { actions: ['up', 'left', 'down', 'right'], label: t('so_long.keys.move') },
    ...(canWait ? [{ actions: ['wait'], label: t('so_long.keys.wait') } as const] : []),
    { actions: ['undo'], label: t('so_long.keys.undo') },
    { actions: ['restart'], label: t('so_long.keys.restart') },
    { actions: ['hint'], label: t('so_long.keys.hint') },
    { actions: ['overview'], label: t('so_long.keys.zoom') },
    { actions: ['pause'], label: t('so_long.keys.pause') },
  ];
}

export const puzzleModule: ModeModule<Level, State, Event, SoLongView, SoLongController> = {
  rules: soLongRules,
  view: {
    create: async (level, services, launch) =>
      createSoLongView(level, services, worldOf(launch.title ?? ''), await skinFor(launch)),
    drawsGhosts: true,
    hiddenWhenPaused: false,
  },
  controls: {
    starts: 'on-move',
    escape: 'leave',
    restartsRun: true,
    create({ playthrough, view, launch, seat }) {
      const controller = new SoLongController(
        playthrough,
        {
          toggleZoom: () => view.toggleZoom(),
          markAssisted: () => playthrough.flagNextInput(HINT),
          findHint: (after, signal) =>
            runJob((ticket) => ask('par.hint', { ticket, setup: launch.setup, after }), signal),
          reportMoves: (moves, won) => {
            if (!seat) void ask('so_long.moved', { moves, won });
          },
        },
        tutorialStepsOn(campaignMapOf(launch.title ?? '')?.id),
        insightOn(launch.title ?? '', useArcade.getState().player),
      );
      view.hint = controller.hints.legs;
      return controller;
    },
    keyHints,
  },
  hud: {
    items({ level, state, tick }, best) {
      const gems = { part: formatNumber(level.gems.length - state.gemsLeft), whole: formatNumber(level.gems.length) };
      return [
        { id: 'moves', label: t('so_long.hud.moves'), value: formatNumber(state.trail.length) },
        { id: 'gems', label: t('so_long.hud.gems'), value: t('so_long.hud.share', gems) },
        ...(state.keys > 0 ? [{ id: 'keys', label: t('so_long.hud.keys'), value: formatNumber(state.keys) }] : []),
        { id: 'time', label: t('so_long.hud.time'), value: formatTime(tick) },
        ...(best ? [{ id: 'best', label: t('so_long.hud.best'), value: formatNumber(best.score) }] : []),
      ];
    },
    rival: (_runner, rival) => formatNumber(rival.state.trail.length),
    Overlay,
  },
  music: { tune: ({ title = '' }) => TUNES[worldOf(title)], tension },
  result: {
    again: againAsEdited,
    heading: (_outcome, title) => campaignMapOf(title) && t(`so_long.road.cleared.${worldOf(title)}`),
    backdrop: ({ title }) => worldOf(title),
    prelude: endingAfter,
    Details: ResultDetails,
    Actions: ResultActions,
  },
  match: {
    createBot: async (_level, setup, strength) => matchBot(await ask('par.botRoute', { setup, strength }), strength),
    lead: ({ level, state }, other) =>
      leadOf(movesAhead(level.gems.length, state, other.state), level.width + level.height, (count, number) =>
        t('units.moves', { count, number }),
      ),
    hudItems: ['moves', 'gems', 'keys'],
    SideOverlay,
  },
  Help,
  whyLocked,
};
