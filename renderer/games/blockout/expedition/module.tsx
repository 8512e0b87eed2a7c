import {
  BOSSES,
  isBossWall,
  PICK_UPS,
  type PickUpKind,
  ROUTES,
  WALLS_TO_ENDING,
  zoneOf,
  ZONES,
} from '../../../../games/blockout/expedition/rules/catalogue';
import { expeditionRules } from '../../../../games/blockout/expedition/rules/rules';
import type {
  ExpeditionEvent,
  ExpeditionLevel,
  ExpeditionState,
} from '../../../../games/blockout/expedition/rules/state';
import { SKILLS } from '../../../../games/blockout/shared/bots/skill';
import { ExpeditionPilot } from '../../../../games/blockout/expedition/bots/pilot';
import { type ExpeditionTexts, ExpeditionView } from '../../../../games/blockout/expedition/view/view';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import type { Outcome } from '../../../../games/core/game';
import type { HudItem } from '../../../play/mode/hud';
import type { ModeModule } from '../../../play/mode/mode-module';
import { leadInPoints } from '../../../play/mode/leads';
import { CONTROLS, hudOf, keyHints, leadOver, PICTURE } from '../shared/module-parts';
import { again } from './launch';
import { CollectionButton } from './collection';
import { ExpeditionController } from './controller';
import { BOSS_TUNE, ZONE_TUNES } from './music';
import { Overlay } from './overlay';
import { ReplayOverlay } from './racks';
import { endingHeading, ResultDetails } from './result-details';
import { SideOverlay } from './side-overlay';
import { tension } from './tension';
import { ExpeditionHelp } from './help';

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
    beaten: named(BOSSES, (kind) =>
      t('blockout.expedition.beaten', { boss: t(`blockout.expedition.bosses.${kind}.name`) }),
    ),
    routes: named(ROUTES, (route) => t(`blockout.expedition.routes.${route}.name`)),
    daylight: t('blockout.expedition.daylight'),
  };
}

function progress({ wall }: ExpeditionState): string {
  return wall < WALLS_TO_ENDING ? `${wall + 1}/${WALLS_TO_ENDING}` : formatNumber(wall + 1);
}

function hudItems({ state }: { readonly state: ExpeditionState }, best: Outcome | null): HudItem[] {
  const items = hudOf(state, progress(state), best);
  const ore = { id: 'ore', label: t('blockout.expedition.ore'), value: formatNumber(state.purse) };
  return state.revision.slots === null ? items : items.toSpliced(-1, 0, ore);
}

export const expeditionModule: ModeModule<
  ExpeditionLevel,
  ExpeditionState,
  ExpeditionEvent,
  ExpeditionView,
  ExpeditionController
> = {
  rules: expeditionRules,
  view: {
    ...PICTURE,
    create: ({ revision }, services) => Promise.resolve(new ExpeditionView(services, revision.field, viewTexts())),
  },
  controls: {
    ...CONTROLS,
    create: (run) => new ExpeditionController(run),
    keyHints: () => keyHints().toSpliced(1, 0, { actions: ['up'], label: t('blockout.expedition.launch') }),
  },
  hud: {
    items: hudItems,
    rival: leadOver,
    Overlay,
    ReplayOverlay,
  },
  music: { tune: (_launch, { wall }) => (isBossWall(wall) ? BOSS_TUNE : ZONE_TUNES[zoneOf(wall).id]), tension },
  result: { again, heading: endingHeading, Details: ResultDetails, Actions: CollectionButton },
  match: {
    takesMouse: true,
    createBot: ({ key }, _setup, strength) => Promise.resolve(new ExpeditionPilot(SKILLS[strength], key)),
    lead: ({ state }, other) => leadInPoints(state.points, other.state.points, 1000),
    hudItems: ['score', 'wall', 'lives'],
    SideOverlay,
  },
  Help: ExpeditionHelp,
};
