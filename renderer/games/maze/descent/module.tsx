import { TICKS_PER_SECOND } from '../../../../games/core/game';
import { descentRules } from '../../../../games/maze/descent/rules/rules';
import type { DescentEvent, DescentLevel, DescentState } from '../../../../games/maze/descent/rules/state';
import { descentBot, pointsInHand } from '../../../../games/maze/descent/bots/match-bot';
import { DescentView } from '../../../../games/maze/descent/view/view';
import type { DescentTexts } from '../../../../games/maze/descent/view/hint-texts';
import { formatLead, formatNumber, formatTime } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import type { GameModule } from '../../../play/mode/game-module';
import { leadInPoints } from '../../../play/mode/leads';
import { DescentController } from './controller';
import { Help } from './help';
import { randomDescent } from './launch';
import { DARK_TUNE, HUNTED_TUNE } from './music';
import { Overlay } from './overlay';
import { ResultDetails } from './result-details';
import { tension } from './tension';

const VIEW_TEXTS: DescentTexts = {
  floor: (depth) => t('maze.descent.floor', { depth }),
  place: (algorithm) => t(`maze.descent.places.${algorithm}`),
  tool: (kind) => t(`maze.descent.finds.${kind}.name`),
  banked: (points) => t('maze.descent.banked', { points: formatNumber(points) }),
  light: (seconds) => t('maze.descent.light', { seconds }),
  drunk: (seconds) => t('maze.descent.drunk', { seconds }),
  omen: (hunters) => t(`maze.descent.omens.${hunters}`),
  dark: () => t('maze.descent.dark'),
};

export const descentModule: GameModule<DescentLevel, DescentState, DescentEvent, DescentView, DescentController> = {
  rules: descentRules,
  starts: 'at-once',
  escape: 'pause',
  // R lies beside the pick's key, and a slip must not end a long run.
  restartsRun: false,
  hiddenWhenPaused: true,
  drawsGhosts: true,

  match: {
    createBot: (_level, { key }, strength) => Promise.resolve(descentBot(strength, key)),
    lead: ({ state }, other) => leadInPoints(pointsInHand(state), pointsInHand(other.state), 500),
    hudItems: ['light', 'carried', 'score'],
    SideOverlay: Overlay,
  },

  createView: (_level, services) => Promise.resolve(new DescentView(services, VIEW_TEXTS)),
  createController: ({ playthrough }) => new DescentController(playthrough),
  again: (launch) => (launch.setup.keyChosen ? launch : randomDescent()),
  versus: ({ state }, rival) => formatLead(state.score - rival.state.score),

  hud: ({ state: { floor, oil, score, carried } }) => [
    { id: 'floor', label: t('maze.descent.hud.floor'), value: formatNumber(floor.depth) },
    { id: 'light', label: t('maze.descent.hud.light'), value: formatTime(oil + TICKS_PER_SECOND - 1) },
    { id: 'carried', label: t('maze.descent.hud.carried'), value: formatNumber(carried) },
    { id: 'score', label: t('maze.descent.hud.score'), value: formatNumber(score) },
  ],

  keyHints: () => [
    { actions: ['up', 'left', 'down', 'right'], label: t('maze.keys.move') },
    { actions: ['run'], label: t('maze.descent.keys.shutter') },
    { actions: ['wait'], label: t('maze.descent.keys.pick') },
  ],

  padHelp: () => t('maze.descent.help.pad'),

  tune: (_launch, { hunters }) => (hunters.length > 0 ? HUNTED_TUNE : DARK_TUNE),
  tension,
  resultHeading: ({ stats }) => t('maze.descent.heading', { depth: stats.depth! }),
  Overlay,
  ResultDetails,
  Help,
};
