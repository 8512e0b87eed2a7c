import { blockoutRules } from '../../../games/blockout/rules/v1/rules';
import type { BlockoutEvent, BlockoutLevel, BlockoutState } from '../../../games/blockout/rules/v1/state';
import { en } from '../../../games/blockout/texts/en';
import type { BlockoutTexts } from '../../../games/blockout/view/playfield';
import { BlockoutView } from '../../../games/blockout/view/view';
import { formatLead, formatNumber } from '../../../games/text/format';
import { t } from '../../../games/text/translate';
import type { GameModule } from '../game-module';
import './blockout.css';
import { BlockoutController } from './controller';
import { Help } from './help';
import { randomLaunch } from './launch';
import { TUNE } from './music';
import { Overlay } from './overlay';
import { ResultDetails } from './result-details';

function viewTexts(): BlockoutTexts {
  const names = Object.keys(en.congratulations) as (keyof typeof en.congratulations)[];
  return {
    congratulations: names.map((name) => t(`blockout.congratulations.${name}`)),
    extraLife: t('blockout.extraLife'),
  };
}

export const classicModule: GameModule<BlockoutLevel, BlockoutState, BlockoutEvent, BlockoutView, BlockoutController> =
  {
    rules: blockoutRules,
    starts: 'paused',
    escape: 'pause',
    restartsRun: true,
    hiddenWhenPaused: false,
    drawsGhosts: false,
    createView: (_level, services) => Promise.resolve(new BlockoutView(services, viewTexts())),
    createController: (run) => new BlockoutController(run),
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
    tune: () => TUNE,
    Overlay,
    ResultDetails,
    Help,
  };
