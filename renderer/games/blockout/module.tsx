import { blockoutRules } from '../../../games/blockout/rules/rules';
import type { BlockoutEvent, BlockoutLevel, BlockoutState } from '../../../games/blockout/rules/state';
import type { BlockoutTexts } from '../../../games/blockout/view/scene';
import { BlockoutView } from '../../../games/blockout/view/view';
import { blockout } from '../../../texts/en/blockout';
import { formatLead, formatNumber } from '../../../texts/format';
import { t } from '../../../texts/translate';
import type { GameModule } from '../game-module';
import './blockout.css';
import { BlockoutController } from './controller';
import { Help } from './help';
import { randomLaunch } from './launch';
import { Overlay } from './overlay';
import { ResultDetails } from './result-details';

function viewTexts(): BlockoutTexts {
  const names = Object.keys(blockout.congratulations) as (keyof typeof blockout.congratulations)[];
  return {
    congratulations: names.map((name) => t(`blockout.congratulations.${name}`)),
    extraLife: t('blockout.extraLife'),
  };
}

const module: GameModule<BlockoutLevel, BlockoutState, BlockoutEvent, BlockoutView, BlockoutController> = {
  rules: blockoutRules,
  starts: 'paused',
  escape: 'pause',
  restartsRun: true,
  hiddenWhenPaused: false,
  drawsGhosts: false,
  createView: (_level, services) => Promise.resolve(new BlockoutView(services, viewTexts())),
  createController: (run) => new BlockoutController(run),
  quickLaunch: randomLaunch,
  again: (launch) => (launch.setup.keyChosen ? launch : randomLaunch()),
  hud: ({ state }, best) => [
    { id: 'score', label: t('blockout.hud.score'), value: formatNumber(state.points) },
    { id: 'combo', label: t('blockout.hud.combo'), value: formatNumber(state.combo) },
    { id: 'wall', label: t('blockout.hud.wall'), value: formatNumber(state.wall + 1) },
    { id: 'lives', label: t('blockout.hud.lives'), value: formatNumber(state.lives) },
    { id: 'best', label: t('blockout.hud.best'), value: best ? formatNumber(best.score) : t('blockout.hud.none') },
  ],
  versus: ({ state }, rival) => formatLead(state.points - rival.state.points),
  keyHints: () => [
    { actions: ['left', 'right'], label: t('blockout.keys.move') },
    { actions: ['pause'], label: t('blockout.keys.pause') },
    { actions: ['restart'], label: t('blockout.keys.restart') },
    { actions: ['quit'], label: t('blockout.keys.quit') },
  ],
  boardName: ({ key }) => (key === null ? t('blockout.boards.random') : t('blockout.boards.key', { key })),
  Overlay,
  ResultDetails,
  Help,
};

export default module;
