import { blockoutRules } from '../../../../games/blockout/classic/rules/rules';
import type { BlockoutEvent, BlockoutLevel, BlockoutState } from '../../../../games/blockout/classic/rules/state';
import { en } from '../../../../games/blockout/texts/en';
import { Autopilot, SKILLS } from '../../../../games/blockout/classic/bots/autopilot';
import type { BlockoutTexts } from '../../../../games/blockout/classic/view/playfield';
import { BlockoutView } from '../../../../games/blockout/classic/view/view';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import type { GameModule } from '../../../play/mode/game-module';
import { leadInPoints } from '../../../play/mode/leads';
import { BOTH_MODES, hudOf, keyHints } from '../shared/both-modes';
import { BlockoutController } from '../shared/controller';
import { TUNE } from './music';
import { Overlay } from '../shared/overlay';
import { ResultDetails } from '../shared/result-details';
import { SideOverlay } from '../shared/side-overlay';
import { tension } from '../shared/tension';
import { listVariables } from '../shared/variables';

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
