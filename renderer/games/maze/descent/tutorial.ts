import { TICKS_PER_SECOND } from '../../../../games/core/game';
import { FEATURES, SPECIES, type Species } from '../../../../games/maze/descent/rules/catalogue';
import { LOW_OIL } from '../../../../games/maze/descent/rules/constants';
import { isSealed } from '../../../../games/maze/descent/rules/floors';
import { canDig, crowFlies, hasArrived, tilesAround } from '../../../../games/maze/descent/rules/grid';
import { isHunted } from '../../../../games/maze/descent/rules/relics';
import { FLOORS_TO_A_REGION, lastFloor, regionAt } from '../../../../games/maze/descent/rules/revisions';
import { isEscaping } from '../../../../games/maze/descent/rules/rules';
import { isHeard, isHungry } from '../../../../games/maze/descent/rules/senses';
import type { DescentState } from '../../../../games/maze/descent/rules/state';
import { t } from '../../../../games/text/translate';
import type { TutorialStep } from '../../../play/tutorial/tutorial';

type StepId = 'flee' | 'lure' | 'low' | 'fragile' | 'sealed' | 'move' | 'dig' | 'carry';
type Step = TutorialStep<DescentState>;
type Condition = (state: DescentState) => boolean;

const READING_TICKS = 5 * TICKS_PER_SECOND;

function lesson(id: string, text: () => string, matters: Condition, details?: Partial<Step>): Step {
  return { id, text, isDue: (state) => state.phase === 'exploring' && matters(state), ...details };
}

function step(id: StepId, matters: Condition, details?: Partial<Step>): Step {
  return lesson(id, () => t(`maze.descent.tutorial.${id}`), matters, details);
}

/** The controls and the hunter are taught on the upper floors only. */
function isLearning({ floor }: DescentState): boolean {
  return floor.depth <= 4;
}

function opensRegion({ floor, revision }: DescentState): boolean {
  return floor.depth % FLOORS_TO_A_REGION === 1 && floor.depth < lastFloor(revision);
}

function meets(state: DescentState, species: Species): boolean {
  const { floor, revision, hunters, player, seen } = state;
  if (species === 'warden') return isEscaping(state);
  const isNew =
    species === 'hunter'
      ? isLearning(state)
      : opensRegion(state) && regionAt(revision, floor.depth)?.native === species;
  return (
    isNew &&
    hunters.some((hunter) => {
      if (hunter.species !== species) return false;
      if (species === 'snapper') return seen[hunter.tile] === 1 && crowFlies(floor, hunter.tile, player.tile) <= 6;
      return isHungry(hunter) && isHeard(state, hunter);
    })
  );
}

function isByFeature({ floor, player, seen }: DescentState): boolean {
  return tilesAround(floor, player.tile, 2).some((tile) => floor.features[tile] && seen[tile]);
}

function needsSeals({ floor, player, phaseTicks, revision }: DescentState): boolean {
  if (!isSealed(floor) || floor.depth === lastFloor(revision)) return false;
  return (
    (floor.depth <= FLOORS_TO_A_REGION && phaseTicks < READING_TICKS) || crowFlies(floor, player.tile, floor.stairs) < 2
  );
}

function facesDiggableWall({ picks, player, floor }: DescentState): boolean {
  return picks > 0 && hasArrived(player) && canDig(floor, player.tile, player.facing);
}

function ruleLessons(id: string, matters: Condition): Step[] {
  return FEATURES.map((feature) =>
    lesson(
      `${feature} ${id}`,
      () => t(`maze.descent.features.${feature}.effect`),
      (state) => state.floor.feature === feature && opensRegion(state) && matters(state),
    ),
  );
}

const CREATURE_LESSONS = SPECIES.map((species) =>
  lesson(
    species,
    () => t(`maze.descent.creatures.${species}.effect`),
    (state) => meets(state, species),
    species === 'warden' ? { isUrgent: true } : { actions: ['run'] },
  ),
);

/** Most urgent first. None is ever completed: each shows whenever it matters. */
export const TUTORIAL_STEPS: readonly Step[] = [
  step('lure', (state) => isLearning(state) && isHunted(state) && state.lures > 0, {
    actions: ['undo'],
    isUrgent: true,
  }),
  step('flee', (state) => isLearning(state) && isHunted(state), { isUrgent: true }),
  step('move', ({ floor, steps }) => floor.depth === 1 && steps < 8, { actions: ['up', 'left', 'down', 'right'] }),
  ...ruleLessons('on arrival', ({ phaseTicks }) => phaseTicks < READING_TICKS),
  step('sealed', needsSeals),
  ...CREATURE_LESSONS,
  step('low', ({ oil }) => oil < LOW_OIL, { isUrgent: true }),
  step('dig', (state) => isLearning(state) && facesDiggableWall(state), { actions: ['wait'] }),
  ...ruleLessons('nearby', isByFeature),
  step('fragile', ({ panes, hunters }) => panes === 1 && hunters.some(({ mood }) => mood === 'sated'), {
    isUrgent: true,
  }),
  step('carry', ({ floor, carried }) => floor.depth === 1 && carried > 0),
];
