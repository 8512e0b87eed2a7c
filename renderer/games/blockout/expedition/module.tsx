import {
  BOSSES,
  isBossWall,
  PICK_UPS,
  type PickUpKind,
  WALLS_TO_ENDING,
  zoneOf,
  ZONES,
} from '../../../../games/blockout/expedition/rules/catalogue';
import { expeditionRules } from '../../../../games/blockout/expedition/rules/rules';
import type { ExpeditionEvent, ExpeditionLevel, ExpeditionState } from '../../../../games/blockout/expedition/rules/state';
import { SKILLS } from '../../../../games/blockout/classic/bots/autopilot';
import { ExpeditionPilot } from '../../../../games/blockout/expedition/bots/pilot';
import { type ExpeditionTexts, ExpeditionView } from '../../../../games/blockout/expedition/view/view';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import type { GameModule } from '../../../play/mode/game-module';
import { leadInPoints } from '../../../play/mode/leads';
import { BOTH_MODES, hudOf, keyHints } from '../shared/both-modes';
import { CollectionButton } from './collection';
import { ExpeditionController } from './controller';
import { BOSS_TUNE, ZONE_TUNES } from './music';
import { Overlay, ReplayOverlay } from './overlay';
import { endingHeading, ResultDetails } from './result-details';
import { SideOverlay } from './side-overlay';
import { tension } from './tension';

function named<Id extends string>(ids: readonly Id[], nameOf: (id: Id) => string): Record<Id, string> {
  return Object.fromEntries(ids.map((id) => [id, nameOf(id)])) as Record<Id, string>;
}

function viewTexts(): ExpeditionTexts {
  return {
    zones: named(
      ZONES.map(({ id }) => id),
      (id) => t(`blockout.expedition.zones.${id}`),
    ),
    bosses: named(BOSSES, (kind) => t(`blockout.expedition.bosses.${kind}.name`)),
    pickUps: named(Object.keys(PICK_UPS) as PickUpKind[], (kind) => t(`blockout.expedition.pickUps.${kind}.name`)),
    extraLife: t('blockout.extraLife'),
    caveIn: t('blockout.expedition.caveIn'),
    combo: t('blockout.hud.combo'),
  };
}

function progress({ wall }: ExpeditionState): string {
  return wall < WALLS_TO_ENDING ? `${wall + 1}/${WALLS_TO_ENDING}` : formatNumber(wall + 1);
}

export const expeditionModule: GameModule<
  ExpeditionLevel,
  ExpeditionState,
  ExpeditionEvent,
  ExpeditionView,
  ExpeditionController
> = {
  ...BOTH_MODES,
  rules: expeditionRules,
  match: {
    takesMouse: true,
    createBot: ({ key }, _setup, strength) => Promise.resolve(new ExpeditionPilot(SKILLS[strength], key)),
    lead: ({ state }, other) => leadInPoints(state.points, other.state.points, 1000),
    hudItems: ['score', 'wall', 'lives'],
    SideOverlay,
  },
  createView: (_level, services) => Promise.resolve(new ExpeditionView(services, viewTexts())),
  createController: (run) => new ExpeditionController(run),
  // Scores here are long, and the field shows the combo itself.
  hud: ({ state }, best) => hudOf(state, progress(state), best).filter(({ id }) => id !== 'combo'),
  keyHints: () => keyHints().toSpliced(1, 0, { actions: ['up'], label: t('blockout.expedition.launch') }),
  tune: (_launch, { wall }) => (isBossWall(wall) ? BOSS_TUNE : ZONE_TUNES[zoneOf(wall).id]),
  tension,
  resultHeading: endingHeading,
  Overlay,
  ReplayOverlay,
  ResultDetails,
  ResultActions: CollectionButton,
};
