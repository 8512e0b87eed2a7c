import { classicRules } from '../../../../games/blockout/classic/rules/rules';
import type { ClassicEvent, ClassicLevel, ClassicState } from '../../../../games/blockout/classic/rules/state';
import { en } from '../../../../games/blockout/texts/en';
import { Autopilot } from '../../../../games/blockout/classic/bots/autopilot';
import { SKILLS } from '../../../../games/blockout/shared/bots/skill';
import type { BlockoutTexts } from '../../../../games/blockout/classic/view/playfield';
import { BlockoutView } from '../../../../games/blockout/classic/view/view';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import type { ModeModule } from '../../../play/mode/mode-module';
import { leadInPoints } from '../../../play/mode/leads';
import { again, CONTROLS, hudOf, keyHints, leadOver, PICTURE } from '../shared/module-parts';
import { BlockoutController } from '../shared/controller';
import { TUNE } from './music';
import { SideOverlay } from '../shared/side-overlay';
import { tension } from '../shared/tension';
import { STEER_STEP } from '../shared/tutorial';
import { listVariables } from './variables';
import { Help } from './help';
import { ResultDetails } from './result-details';
import { Overlay } from './overlay';

function viewTexts(): BlockoutTexts {
  const names = Object.keys(en.congratulations) as (keyof typeof en.congratulations)[];
  return {
    congratulations: names.map((name) => t(`blockout.congratulations.${name}`)),
    extraLife: t('blockout.extraLife'),
  };
}

export const classicModule: ModeModule<ClassicLevel, ClassicState, ClassicEvent, BlockoutView, BlockoutController> = {
  rules: classicRules,
  view: { ...PICTURE, create: (_level, services) => Promise.resolve(new BlockoutView(services, viewTexts())) },
  controls: {
    ...CONTROLS,
    create: (run) =>
      new BlockoutController(run, (...rest) => listVariables(run.playthrough.level, ...rest), [STEER_STEP]),
    keyHints,
  },
  hud: { items: ({ state }, best) => hudOf(state, formatNumber(state.wall + 1), best), rival: leadOver, Overlay },
  music: { tune: () => TUNE, tension },
  result: { again, Details: ResultDetails },
  match: {
    takesMouse: true,
    createBot: ({ key }, _setup, strength) => Promise.resolve(new Autopilot(SKILLS[strength], key)),
    lead: ({ state }, other) => leadInPoints(state.points, other.state.points, 300),
    hudItems: ['score', 'wall', 'lives'],
    SideOverlay,
  },
  Help,
};
