import { blockoutRules } from '../../../games/blockout/rules/v1/rules';
import type { BlockoutEvent, BlockoutLevel, BlockoutState } from '../../../games/blockout/rules/v1/state';
import { en } from '../../../games/blockout/texts/en';
import { Autopilot, SKILLS } from '../../../games/blockout/tools/autopilot';
import type { BlockoutTexts } from '../../../games/blockout/view/playfield';
import { BlockoutView } from '../../../games/blockout/view/view';
import { formatNumber } from '../../../games/text/format';
import { t } from '../../../games/text/translate';
import type { GameModule } from '../game-module';
import { leadInPoints } from '../leads';
import { BOTH_MODES, hudOf, keyHints } from './both-modes';
import { BlockoutController } from './controller';
import { TUNE } from './music';
import { Overlay } from './overlay';
import { ResultDetails } from './result-details';
import { SideOverlay } from './side-overlay';
import { tension } from './tension';
import { listVariables } from './variables';

function viewTexts(): BlockoutTexts {
  const names = Object.keys(en.congratulations) as (keyof typeof en.congratulations)[];
  return {
    congratulations: names.map((name) => t(`blockout.congratulations.${name}`)),
    extraLife: t('blockout.extraLife'),
  };
}

export const classicModule: GameModule<BlockoutLevel, BlockoutState, BlockoutEvent, BlockoutView, BlockoutController> =
  {
    ...BOTH_MODES,
    rules: blockoutRules,
    match: {
      takesMouse: true,
      createBot: ({ key }, _setup, strength) => Promise.resolve(new Autopilot(SKILLS[strength], key)),
      lead: ({ state }, other) => leadInPoints(state.points, other.state.points, 300),
      hudItems: ['score', 'wall', 'lives'],
      SideOverlay,
    },
    createView: (_level, services) => Promise.resolve(new BlockoutView(services, viewTexts())),
    createController: (run) => new BlockoutController(run, listVariables),
    hud: ({ state }, best) => hudOf(state, formatNumber(state.wall + 1), best),
    keyHints,
    tune: () => TUNE,
    tension,
    Overlay,
    ResultDetails,
  };
