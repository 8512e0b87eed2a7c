import { directionInput, DIRECTIONS, neighbour } from '../../../core/direction';
import type { InputSource } from '../../../core/input';
import type { Strength } from '../../../core/match';
import type { Demo, DemoOptions } from '../../../core/mode';
import { Problem } from '../../../core/problem';
import { nextFloat, nextInt, pick, type Random, seedRandom } from '../../../core/random';
import { RELICS } from '../rules/catalogue';
import { QUESTION_TICKS } from '../rules/constants';
import { isSealed } from '../rules/floors';
import { canDig, distancesFrom, FAR, hasArrived, wayDown, waysOut } from '../rules/grid';
import { priceOf } from '../rules/relics';
import { descentSetup, NEWEST } from '../rules/revisions';
import { ENDINGS, isEscaping } from '../rules/rules';
import { answerInput, type DescentLevel, type DescentState, SHUTTER, SWING } from '../rules/state';
import { Errands } from './errands';
import { evade, inputFor, shouldHide } from './evasion';
import { heardHunters, picturedFloor } from './knowledge';
import { type Skill, SKILLS } from './skills';

/** It reads a question for this long, so that someone who watches can too. */
const READING_TICKS = 300;
const WAIT_TICKS = 12;
const RUSH_TICKS = 600;
/** It thinks again about where to go, and about whether to mind the creatures, after so many moves. */
const MOVES_TO_A_PLAN = 4;
/** After this many dodges on one errand, it gives the errand up. */
const NERVE = 30;

/** Plays from what the screen shows: the lit and remembered tiles, the glints, the stairs' glow, and what it hears. */
export class DescentPilot implements InputSource<DescentLevel, DescentState> {
  private readonly random: Random;
  private errands: Errands;
  private depth = 0;
  private hasReadMap = false;
  private pondered = -1;
  private wait = 0;
  private shutter = 0;
  private moves = 0;
  private dodges = 0;
  private isWary = true;

  constructor(
    private readonly skill: Skill,
    key: string,
    /** The relics that it wants, the most wanted first. Failing those it buys any. */
    private readonly prefer: readonly string[] = [],
  ) {
    this.random = seedRandom(key, 'descent pilot');
    this.errands = new Errands(skill);
  }

  next(_level: DescentLevel, state: DescentState): number {
    const { phase, player } = state;
    if (phase === 'camp' || phase === 'dawn') {
      if (state.phaseTicks < QUESTION_TICKS[phase] + READING_TICKS) return 0;
      return answerInput(phase === 'dawn' ? ENDINGS.indexOf('home') : this.shop(state));
    }
    if (phase !== 'exploring') return 0;
    if (state.floor.depth !== this.depth) this.arrive(state.floor.depth);
    if (!hasArrived(player) || this.wait-- > 0) return this.shutter;
    if (player.tile !== this.pondered && this.hasTimeToPonder(state)) {
      this.pondered = player.tile;
      this.wait = nextInt(this.random, this.skill.hesitation);
      return this.shutter;
    }
    const input = this.move(state);
    this.shutter = input & SHUTTER;
    if (input === this.shutter) this.wait = WAIT_TICKS;
    return input;
  }

  private hasTimeToPonder(state: DescentState): boolean {
    const { floor, player } = state;
    if (waysOut(floor, player.tile).length === 2 || floor.hall.includes(player.tile)) return false;
    return heardHunters(state).length === 0;
  }

  private shop(state: DescentState): number {
    const affordable = state.offer.filter((relic) => priceOf(state, relic) <= state.score);
    if (affordable.length === 0) return state.offer.length;
    const wanted = this.prefer.flatMap((id) => affordable.filter((relic) => relic === id))[0];
    return state.offer.indexOf(wanted ?? pick(this.random, affordable));
  }

  private arrive(depth: number): void {
    this.depth = depth;
    this.hasReadMap = false;
    this.moves = this.dodges = this.shutter = 0;
    this.errands = new Errands(this.skill);
  }

  private move(state: DescentState): number {
    const { floor, player, timers } = state;
    this.hasReadMap ||= this.skill.readsMaps && state.glimpse > 0;
    const pictured = picturedFloor(state, this.hasReadMap);
    // Closed roots open again, so plans lead through them.
    const closed = floor.feature === 'roots' ? timers : [];
    const setRoots = (open: number): void => closed.forEach(({ tile }) => (pictured.open[tile] = open));
    setRoots(1);
    const isDue = this.moves++ % MOVES_TO_A_PLAN === 0;
    if (isDue) this.isWary = nextFloat(this.random) < this.skill.wariness;
    const goal = (isDue ? undefined : this.errands.current(state)) ?? this.errands.choose(state, pictured);
    // A way to a find must not cross open stairs, which would end the floor.
    if (goal !== floor.stairs && !isSealed(floor)) pictured.open[floor.stairs] = 0;
    if (state.compass && goal === floor.stairs) pictured.open.set(floor.open);
    setRoots(1);
    const toGoal = distancesFrom(pictured, [goal]);
    if (toGoal[player.tile] === FAR) this.errands.giveUp();
    setRoots(0);

    // With the light running out, a bite is the lesser risk.
    const isRushed = state.panes !== 1 && state.oil < RUSH_TICKS + 2 * state.revision.walkTicks * toGoal[player.tile]!;
    const isWary = this.isWary && !isRushed;
    const heard = isWary ? heardHunters(state) : [];
    const evasion = heard.length > 0 ? evade(state, pictured, heard, goal, toGoal) : null;
    if (evasion !== null) {
      if (++this.dodges % NERVE === 0) this.errands.giveUp();
      return evasion;
    }
    const shutter = isWary && !isEscaping(state) && shouldHide(state, pictured) ? SHUTTER : 0;
    const way = wayDown(pictured, toGoal, player.tile);
    const isOpen = way !== undefined && floor.open[neighbour(player.tile, way, floor.width)] === 1;
    return (heard.length === 0 && this.dig(state, toGoal)) || inputFor(isOpen ? way : undefined) | shutter;
  }

  private dig({ floor, player, picks }: DescentState, toGoal: Uint16Array): number {
    if (picks === 0) return 0;
    const way = DIRECTIONS.find((direction) => {
      const behind = neighbour(neighbour(player.tile, direction, floor.width), direction, floor.width);
      const saving = toGoal[player.tile]! - (toGoal[behind] ?? FAR);
      return saving >= this.skill.shortcut && canDig(floor, player.tile, direction);
    });
    return way === undefined ? 0 : directionInput(way) | SWING;
  }
}

export function descentPilot(strength: Strength, key: string): InputSource<DescentLevel, DescentState> {
  return new DescentPilot(SKILLS[strength], key);
}

export function descentDemo(key: string, options: DemoOptions = {}): Demo<DescentLevel, DescentState> {
  const { bots: [strength = 'strong', ...others] = [], rank = 1, prefer = [] } = options;
  const unknown = prefer.find((id) => !RELICS.some((relic) => relic === id));
  if (others.length > 0) throw new Problem('one-bot-only');
  if (rank > NEWEST.ranks.length) throw new Problem('no-such-rank', { most: NEWEST.ranks.length });
  if (unknown !== undefined) throw new Problem('no-such-relic', { name: unknown, relics: RELICS.join(', ') });
  return {
    setup: descentSetup(key, true, rank),
    title: '',
    bot: new DescentPilot(SKILLS[strength], key, prefer),
    jsonFields: ({ won, relics, met }, { depth, treasures, bites }) => ({
      depth,
      treasures,
      bites,
      won,
      relics,
      creatures: met,
    }),
  };
}
