import type { Rules } from '../../../core/game';
import { keyedBoard } from '../../../core/keyed-level';
import { seedRandom } from '../../../core/random';
import { answerCamp, makeCamp } from './camp';
import { GLIMPSE_TICKS, LANTERN_HOLDS, MOST_LURES, MOST_PICKS, PHASE_TICKS, QUESTION_TICKS } from './constants';
import { lookAround, moveExplorer } from './explorer';
import { tickFeatures } from './features';
import { generateFloor, isSealed } from './floors';
import { hasArrived, standingAt } from './grid';
import { moveHunters, sleepingAt } from './hunters';
import { loadLevel } from './level';
import { tickLure } from './lure';
import { has } from './relics';
import { type DescentRevision, lastFloor } from './revisions';
import { type DescentEvent, type DescentLevel, type DescentState, inputAnswer, type Phase } from './state';

/** The answers at the way out, in order. */
export const ENDINGS = ['home', 'on'] as const;

type Counts = 'oil' | 'panes' | 'picks' | 'lures' | 'banked' | 'score' | 'spent' | 'steps' | 'treasures' | 'bites';
type Belongings = Pick<DescentState, Counts | 'relics' | 'met' | 'tracks' | 'won'>;

function firstBelongings({ panes, firstPicks, firstLures }: DescentRevision): Belongings {
  const counts = { oil: 0, banked: 0, score: 0, spent: 0, steps: 0, treasures: 0, bites: 0 };
  return { ...counts, panes, picks: firstPicks, lures: firstLures, relics: [], met: [], tracks: [], won: false };
}

/** The state at the top of a floor. */
export function arrival(
  level: DescentLevel,
  depth: number,
  belongings = firstBelongings(level.revision),
): DescentState {
  const { key, revision, rank } = level;
  const floor = generateFloor(level, depth);
  // Every field is named, since a state that is spread together is much slower to step.
  const { panes, banked, score, spent, steps, treasures, bites, relics, met, won } = belongings;
  const state: DescentState = {
    panes,
    banked,
    score,
    spent,
    steps,
    treasures,
    bites,
    relics,
    met,
    won,
    oil: Math.max(floor.gift, Math.min(LANTERN_HOLDS, belongings.oil + floor.gift)),
    picks: Math.min(MOST_PICKS, belongings.picks + Number(has(belongings, 'mattock'))),
    lures: Math.min(MOST_LURES, belongings.lures + Number(has(belongings, 'pouch'))),
    tracks: [...belongings.tracks, { trodden: new Uint8Array(floor.open.length), bittenAt: [] }],
    revision,
    rank,
    phase: 'arriving',
    phaseTicks: 0,
    floor,
    seen: new Uint8Array(floor.open.length),
    player: standingAt(floor.start),
    hunters: floor.residents.map(({ species, isGuard }, index) => sleepingAt(floor.lairs[index]!, species, isGuard)),
    random: seedRandom(key, `descent hunters ${depth}`),
    shuttered: false,
    stillTicks: 0,
    lure: null,
    timers: [],
    offer: [],
    glimpse: has(belongings, 'chart') ? GLIMPSE_TICKS : 0,
    compass: has(belongings, 'lodestone'),
    carried: 0,
  };
  lookAround(state);
  return state;
}

/** Whether the run ended in daylight. A win also stands for one who went on, and ended in the dark. */
export function wentHome({ phase, won, floor, revision }: DescentState): boolean {
  return phase === 'over' && won && floor.depth === lastFloor(revision);
}

/** From the taking of the prize until the way out. */
export function isEscaping({ floor, revision }: DescentState): boolean {
  return floor.depth === lastFloor(revision) && !isSealed(floor);
}

function enter(state: DescentState, phase: Phase): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

function explore(state: DescentState, input: number, events: DescentEvent[]): void {
  const { floor, player, revision } = state;
  if (!(state.shuttered && state.phaseTicks % 2 === 0 && has(state, 'wick'))) state.oil--;
  if (state.glimpse > 0) state.glimpse--;
  tickFeatures(state);
  moveExplorer(state, input, events);
  if (player.tile === floor.stairs && hasArrived(player) && !isSealed(floor)) {
    state.banked = state.carried + revision.worth.stairs * floor.depth;
    state.score += state.banked;
    state.carried = 0;
    state.won ||= floor.depth === lastFloor(revision);
    events.push({ kind: 'stairs', tile: player.tile });
    return enter(state, 'leaving');
  }
  tickLure(state, events);
  moveHunters(state, events);
  if (state.oil > 0 && (state.panes > 0 || revision.panes === 0)) return;
  events.push({ kind: 'dark', tile: player.tile });
  enter(state, 'fading');
}

function descend(level: DescentLevel, state: DescentState, events: DescentEvent[]): void {
  Object.assign(state, arrival(level, state.floor.depth + 1, state));
  events.push({ kind: 'arrive', tile: state.player.tile });
}

function leave(level: DescentLevel, state: DescentState, events: DescentEvent[]): void {
  const { floor, player } = state;
  if (!floor.setPiece) return descend(level, state, events);
  makeCamp(level, state);
  if (floor.depth !== lastFloor(level.revision)) return enter(state, 'camp');
  events.push({ kind: 'dawn', tile: player.tile });
  enter(state, 'dawn');
}

function step(level: DescentLevel, state: DescentState, input: number, events: DescentEvent[]): void {
  const { phase } = state;
  if (phase === 'over') return;
  state.phaseTicks++;
  if (phase === 'exploring') return explore(state, input, events);
  if (phase === 'camp' || phase === 'dawn') {
    const place = inputAnswer(input);
    if (place < 0 || state.phaseTicks < QUESTION_TICKS[phase]) return;
    if (phase === 'dawn' && ENDINGS[place]) enter(state, ENDINGS[place] === 'home' ? 'over' : 'camp');
    if (phase === 'camp' && answerCamp(state, place, events)) descend(level, state, events);
    return;
  }
  if (state.phaseTicks < PHASE_TICKS[phase]) return;
  if (phase === 'leaving') return leave(level, state, events);
  enter(state, phase === 'arriving' ? 'exploring' : 'over');
}

export const descentRules: Rules<DescentLevel, DescentState, DescentEvent> = {
  load: loadLevel,
  board: (setup) => ({ ...keyedBoard(setup), settings: setup.settings }),
  start: (level) => arrival(level, 1),
  step,
  isOver: ({ phase }) => phase === 'over',
  standing: ({ revision }, { phase, score, floor, treasures, bites, steps, carried, won, spent, panes }) => ({
    score,
    // Subtracting keeps a score of 0 from turning into -0.
    rank: phase === 'over' || score > 0 || spent > 0 ? [0 - score, 0 - floor.depth] : null,
    stats: {
      depth: floor.depth,
      treasures,
      bites,
      steps,
      lost: carried,
      ...(revision.growth ? {} : { won: Number(won), spent, panes }),
    },
  }),
};
