import { TICKS_PER_SECOND } from '../../../../games/core/game';
import { revisionOf } from '../../../../games/core/mode';
import { REVISIONS } from '../../../../games/maze/descent/rules/revisions';
import { descentRules } from '../../../../games/maze/descent/rules/rules';
import type { DescentEvent, DescentLevel, DescentState } from '../../../../games/maze/descent/rules/state';
import { descentPilot } from '../../../../games/maze/descent/bots/pilot';
import { DescentView } from '../../../../games/maze/descent/view/view';
import type { DescentTexts } from '../../../../games/maze/descent/view/messages';
import { formatLead, formatNumber } from '../../../../games/text/format';
import { formatTime } from '../../../../games/core/formatting/score-text';
import { t } from '../../../../games/text/translate';
import type { ModeModule } from '../../../play/mode/mode-module';
import { leadInPoints } from '../../../play/mode/leads';
import { DescentController } from './controller';
import { Help } from './help';
import { randomDescent, rankOf } from './launch';
import { DARK_TUNE, HUNTED_TUNE } from './music';
import { Overlay, ReplayOverlay } from './overlay';
import { ResultDetails, resultHeading } from './result-details';
import { tension } from './tension';

const VIEW_TEXTS: DescentTexts = {
  floor: (depth) => t('maze.descent.floor', { depth }),
  place: (algorithm) => t(`maze.descent.places.${algorithm}`),
  setPiece: (id) => t(`maze.descent.setPieces.${id}.name`),
  rule: (feature) => t(`maze.descent.features.${feature}.effect`),
  tool: (kind) => t(`maze.descent.finds.${kind}.name`),
  banked: (points) => t('maze.descent.banked', { points: formatNumber(points) }),
  light: (seconds) => t('maze.descent.light', { seconds }),
  drunk: (seconds) => t('maze.descent.drunk', { seconds }),
  omen: (id) => t(id === 'one' || id === 'two' ? `maze.descent.omens.${id}` : `maze.descent.setPieces.${id}.omen`),
  news: (id) => t(`maze.descent.news.${id}`),
};

/** What is carried counts until the lantern goes out. */
function pointsInHand({ phase, score, carried }: DescentState): number {
  return phase === 'fading' || phase === 'over' ? score : score + carried;
}

export const descentModule: ModeModule<DescentLevel, DescentState, DescentEvent, DescentView, DescentController> = {
  rules: descentRules,
  view: {
    create: (_level, services) => Promise.resolve(new DescentView(services, VIEW_TEXTS)),
    drawsGhosts: true,
    hiddenWhenPaused: true,
  },
  controls: {
    starts: 'at-once',
    escape: 'pause',
    // R is next to the pick's key, and a mistyped key must not end a long run.
    restartsRun: false,
    create: ({ playthrough }) => new DescentController(playthrough),
    keyHints: (revision) => [
      { actions: ['up', 'left', 'down', 'right'], label: t('maze.keys.move') },
      { actions: ['run'], label: t('maze.descent.keys.shutter') },
      { actions: ['wait'], label: t('maze.descent.keys.pick') },
      ...(revisionOf(REVISIONS, revision).firstLures > 0
        ? [{ actions: ['undo' as const], label: t('maze.descent.keys.lure') }]
        : []),
    ],
    padHelp: () => t('maze.descent.help.pad'),
  },
  hud: {
    items: ({ state: { floor, oil, score, carried } }) => [
      { id: 'floor', label: t('maze.descent.hud.floor'), value: formatNumber(floor.depth) },
      { id: 'light', label: t('maze.descent.hud.light'), value: formatTime(oil + TICKS_PER_SECOND - 1) },
      { id: 'carried', label: t('maze.descent.hud.carried'), value: formatNumber(carried) },
      { id: 'score', label: t('maze.descent.hud.score'), value: formatNumber(score) },
    ],
    rival: ({ state }, rival) => formatLead(state.score - rival.state.score),
    Overlay,
    ReplayOverlay,
  },
  music: {
    tune: (_launch, { hunters, phase }) =>
      hunters.length > 0 && phase !== 'camp' && phase !== 'dawn' ? HUNTED_TUNE : DARK_TUNE,
    tension,
  },
  result: {
    again: (launch) => (launch.setup.keyChosen ? launch : randomDescent(rankOf(launch.setup))),
    heading: resultHeading,
    Details: ResultDetails,
  },
  match: {
    createBot: (_level, { key }, strength) => Promise.resolve(descentPilot(strength, key)),
    lead: ({ state }, other) => leadInPoints(pointsInHand(state), pointsInHand(other.state), 500),
    hudItems: ['light', 'carried', 'score'],
    SideOverlay: Overlay,
  },
  Help,
};
