import type { Rules } from '../../../core/game';
import { keyedBoard, loadKeyedLevel } from '../../../core/keyed-level';
import { seedRandom } from '../../../core/random';
import { lookAround, moveExplorer } from './explorer';
import { LANTERN_HOLDS, PHASE_TICKS } from './constants';
import { generateFloor } from './floors';
import { hasArrived, standingAt } from './grid';
import { moveHunters, sleepingAt } from './hunters';
import { type DescentRevision, REVISIONS } from './revisions';
import type { DescentEvent, DescentLevel, DescentState, Phase } from './state';

type Belongings = Pick<DescentState, 'oil' | 'picks' | 'banked' | 'score' | 'steps' | 'treasures' | 'bites'>;

function firstBelongings({ firstPicks }: DescentRevision): Belongings {
  return { oil: 0, picks: firstPicks, banked: 0, score: 0, steps: 0, treasures: 0, bites: 0 };
}

/** The state at the top of a floor. */
export function arrival(
  level: DescentLevel,
  depth: number,
  belongings = firstBelongings(level.revision),
): DescentState {
  const { key, revision } = level;
  const floor = generateFloor(level, depth);
  const state: DescentState = {
    ...belongings,
    oil: Math.max(floor.gift, Math.min(LANTERN_HOLDS, belongings.oil + floor.gift)),
    revision,
    phase: 'arriving',
    phaseTicks: 0,
    floor,
    seen: new Uint8Array(floor.open.length),
    player: standingAt(floor.start),
    hunters: floor.lairs.map(sleepingAt),
    random: seedRandom(key, `descent hunters ${depth}`),
    shuttered: false,
    glimpse: 0,
    compass: false,
    carried: 0,
  };
  lookAround(state);
  return state;
}

function enter(state: DescentState, phase: Phase): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

function explore(state: DescentState, input: number, events: DescentEvent[]): void {
  const { floor, player } = state;
  state.oil--;
  if (state.glimpse > 0) state.glimpse--;
  moveExplorer(state, input, events);
  if (player.tile === floor.stairs && hasArrived(player)) {
    state.banked = state.carried + state.revision.worth.stairs * floor.depth;
    state.score += state.banked;
    state.carried = 0;
    events.push({ kind: 'stairs', tile: player.tile });
    return enter(state, 'leaving');
  }
  moveHunters(state, events);
  if (state.oil > 0) return;
  events.push({ kind: 'dark', tile: player.tile });
  enter(state, 'fading');
}

function step(level: DescentLevel, state: DescentState, input: number, events: DescentEvent[]): void {
  const { phase } = state;
  if (phase === 'over') return;
  state.phaseTicks++;
  if (phase === 'exploring') return explore(state, input, events);
  if (state.phaseTicks < PHASE_TICKS[phase]) return;
  if (phase !== 'leaving') return enter(state, phase === 'arriving' ? 'exploring' : 'over');
  Object.assign(state, arrival(level, state.floor.depth + 1, state));
  events.push({ kind: 'arrive', tile: state.player.tile });
}

export const descentRules: Rules<DescentLevel, DescentState, DescentEvent> = {
  load: (setup) => loadKeyedLevel(REVISIONS, setup),
  board: keyedBoard,
  start: (level) => arrival(level, 1),
  step,
  isOver: ({ phase }) => phase === 'over',
  standing: (_level, { phase, score, floor, treasures, bites, steps, carried }) => ({
    score,
    // Subtracting keeps a score of 0 from turning into -0.
    rank: phase === 'over' || score > 0 ? [0 - score, 0 - floor.depth] : null,
    stats: { depth: floor.depth, treasures, bites, steps, lost: carried },
  }),
};
