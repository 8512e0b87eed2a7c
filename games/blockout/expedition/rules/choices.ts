import { pick, seedRandom, shuffle } from '../../../core/random';
import { isBossWall, type Route, ROUTES, WALLS_PER_ZONE } from './catalogue';
import type { ExpeditionLevel, ExpeditionState, Question, Tick } from './state';
import {
  fusionOf,
  hasEffect,
  heldIn,
  isKeystone,
  keystoneIn,
  shutsOut,
  type UpgradeId,
  UPGRADES,
  withParts,
  worksWith,
} from './upgrades';
import { routedWall } from './walls';

// What the player is asked between walls, and what each answer does.

export type Answer =
  | { readonly type: 'take' | 'drop'; readonly id: UpgradeId }
  | { readonly type: 'route'; readonly id: Route }
  | { readonly type: 'reroll' | 'skip' | 'back' | 'home' | 'on' };

const OFFER_SIZE = 3;
/** The places in a zone of the walls that end at a fork. */
const FORKS = [1, 3];
/** A fork decides the wall this far ahead, so that it is seen behind the next one. */
export const ROUTE_DISTANCE = 2;
/** Both parts of a fusion must have this level, or their highest. */
export const FUSING_LEVEL = 2;

export function rerollPrice({ rerolls }: ExpeditionState): number {
  return 15 * (rerolls + 1);
}

export function slotCount({ revision, model }: ExpeditionState): number {
  return revision.slots === null ? Infinity : revision.slots + model.slots;
}

function slotted({ stacks }: ExpeditionState): UpgradeId[] {
  return heldIn(stacks).filter((id) => !isKeystone(id));
}

/** Whether something must be given up for it. */
export function needsSwap(state: ExpeditionState, id: UpgradeId): boolean {
  const takesSlot = state.stacks[id] === 0 && !isKeystone(id) && !UPGRADES[id].parts;
  return takesSlot && slotted(state).length >= slotCount(state);
}

/** The level that a card would have. A keystone goes on from the one before it, and a swap from one below the dropped. */
export function levelAfter(
  { stacks, revision, questions }: ExpeditionState,
  id: UpgradeId,
  dropped?: UpgradeId,
): number {
  const keystone = keystoneIn(stacks);
  const gained = stacks[isKeystone(id) && keystone ? keystone : id] + (questions[0] === 'prize' ? 2 : 1);
  return Math.min(revision.upgrades[id]!, Math.max(gained, dropped ? stacks[dropped] - 1 : 0));
}

/** What a keystone would cost the build. */
export function lostTo({ stacks }: ExpeditionState, keystone: UpgradeId): UpgradeId[] {
  return heldIn(stacks).filter((id) => shutsOut(keystone, id));
}

/** The upgrades that could be taken now, and would do something. */
function openUpgrades({ revision, stacks }: ExpeditionState, keystones: boolean): UpgradeId[] {
  const held = heldIn(stacks);
  const keystone = keystoneIn(stacks);
  return (Object.keys(revision.upgrades) as UpgradeId[]).filter((id) => {
    if (isKeystone(id) !== keystones || stacks[id] >= revision.upgrades[id]!) return false;
    const isReady =
      UPGRADES[id].parts?.every((part) => stacks[part] >= Math.min(FUSING_LEVEL, revision.upgrades[part]!)) ?? true;
    return isReady && hasEffect(id, held) && !(keystone && shutsOut(keystone, id));
  });
}

/** With no limit on a build, an offer only leans toward the families that it has begun. */
function dealFreely(
  { key }: ExpeditionLevel,
  { revision: { upgrades }, wall, stacks, taken }: ExpeditionState,
): UpgradeId[] {
  const random = seedRandom(key, `offer ${wall}`);
  const open = shuffle(random, Object.keys(upgrades) as UpgradeId[]).filter((id) => stacks[id] < upgrades[id]!);
  const begun = taken.length > 0 ? UPGRADES[pick(random, taken)].family : undefined;
  const kindred = open.find((id) => UPGRADES[id].family === begun) ?? open[0]!;
  return shuffle(random, [kindred, ...open.filter((id) => id !== kindred)].slice(0, OFFER_SIZE));
}

/** One card fuses or deepens what is held, one works with it, and one is anything. A reroll brings three others. */
function deal({ key }: ExpeditionLevel, state: ExpeditionState): UpgradeId[] {
  const { wall, stacks, questions, rerolls, offer } = state;
  const random = seedRandom(key, `offer ${wall} ${questions[0]} ${rerolls}`);
  const held = heldIn(stacks);
  const open = shuffle(random, openUpgrades(state, questions[0] === 'keystone')).filter(
    (id) => rerolls === 0 || !offer.includes(id),
  );
  const deeper = open.find((id) => UPGRADES[id].parts) ?? open.find((id) => stacks[id] > 0);
  const isPartner = (id: UpgradeId): boolean =>
    held.some((own) => worksWith(id, own) || (fusionOf(id) !== undefined && fusionOf(id) === fusionOf(own)));
  const cards = new Set([deeper, open.find((id) => id !== deeper && isPartner(id)), ...open]);
  return shuffle(random, [...cards].filter((id) => id !== undefined).slice(0, OFFER_SIZE));
}

/** An offer follows from the key and the choices made, and from nothing that happened in play. */
function pose(level: ExpeditionLevel, state: ExpeditionState): void {
  if (state.questions.length === 0 || state.questions[0] === 'route') return;
  state.offer = state.revision.slots === null ? dealFreely(level, state) : deal(level, state);
  state.chosen = null;
}

/** Call when a wall is cleared. */
export function askQuestions(level: ExpeditionLevel, state: ExpeditionState): void {
  const { revision, wall, walls } = state;
  const isFork = revision.hasRoutes && FORKS.includes(wall % WALLS_PER_ZONE);
  const usual: Question = isFork ? 'route' : isBossWall(wall) && revision.slots !== null ? 'keystone' : 'upgrade';
  state.questions = walls[0]!.route === 'bedrock' ? ['prize', usual] : [usual];
  pose(level, state);
}

/** All that can be answered now. An input names an answer by its place here. */
export function answersOf(state: ExpeditionState): Answer[] {
  const { phase, wanted, questions, offer, revision, hardships, wall, stacks } = state;
  if (phase === 'ending') return [{ type: 'home' }, { type: 'on' }];
  if (wanted) {
    const rest = (id: UpgradeId): UpgradeId[] => heldIn(stacks).filter((other) => other !== id);
    const spare = slotted(state).filter((id) => hasEffect(wanted, rest(id)));
    return [...spare.map((id) => ({ type: 'drop', id }) as const), { type: 'back' }];
  }
  if (questions[0] === 'route') {
    const hasRest = !hardships.fewerRests || wall % WALLS_PER_ZONE === FORKS.at(-1);
    return ROUTES.filter((id) => hasRest || id !== 'rest').map((id) => ({ type: 'route', id }));
  }
  const answers: Answer[] = offer.map((id) => ({ type: 'take', id }));
  if (revision.slots === null) return answers;
  if (state.purse >= rerollPrice(state)) answers.push({ type: 'reroll' });
  return [...answers, { type: 'skip' }];
}

function take({ state, events }: Tick, id: UpgradeId, dropped?: UpgradeId): void {
  const { stacks, revision } = state;
  const [level, nets] = [levelAfter(state, id, dropped), stacks['safety-net']];
  const lost = isKeystone(id) ? [keystoneIn(stacks), ...lostTo(state, id)] : [dropped];
  for (const gone of lost.filter((each) => each !== undefined).flatMap(withParts)) stacks[gone] = 0;
  for (const part of UPGRADES[id].parts ?? []) stacks[part] = revision.upgrades[part]!;
  stacks[id] = level;
  state.nets = Math.max(0, state.nets + stacks['safety-net'] - nets);
  state.taken.push(id);
  state.chosen = id;
  events.push({ type: 'upgraded', upgrade: id });
}

/** Acts on one of `answersOf`. The question stays in `questions` until it is settled. */
export function answer(level: ExpeditionLevel, tick: Tick, given: Answer): void {
  const { state } = tick;
  const { wanted, walls } = state;
  state.wanted = given.type === 'take' && needsSwap(state, given.id) ? given.id : null;
  if (state.wanted || given.type === 'back') return;
  if (given.type === 'reroll') {
    state.purse -= rerollPrice(state);
    state.rerolls++;
    return pose(level, state);
  }
  if (given.type === 'take') take(tick, given.id);
  if (given.type === 'drop') take(tick, wanted!, given.id);
  if (given.type === 'skip') state.hurried = state.hardships.costlySkips;
  if (given.type === 'route')
    walls[ROUTE_DISTANCE] = routedWall(state.revision, walls[ROUTE_DISTANCE]!, state.wall + ROUTE_DISTANCE, given.id);
  state.questions.shift();
  state.rerolls = 0;
  pose(level, state);
}
