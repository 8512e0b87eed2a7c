import type { Setup } from '../../core/game';
import { Playthrough } from '../../core/playthrough';
import { WALK_TICKS } from '../escape/rules/movement';
import type { MazeEvent, MazeLevel, MazeState } from '../escape/rules/state';
import { mazeRules } from '../escape/rules/rules';
import type { WalkEnding } from '../lab/route';
import { winnerOf } from './tournament';
import { routeSource, type Walk } from '../escape/bots/walk';

export interface Racer extends Pick<Walk, 'route'> {
  readonly name: string;
  /** Which built-in bot it is, if any. */
  readonly id?: string;
  /** How its program ended, if it is one. */
  readonly ended?: WalkEnding;
}

export interface Lane {
  readonly name: string;
  readonly steps: number;
  readonly status: 'walking' | 'out' | 'gave-up';
}

/** Bots on one maze, each in a playthrough of its own. On one clock they take one step each per turn. */
export class Race {
  readonly level: MazeLevel;
  readonly playthroughs: Playthrough<MazeLevel, MazeState, MazeEvent>[];

  constructor(
    setup: Setup,
    private readonly racers: readonly Racer[],
  ) {
    const rules = mazeRules;
    const level = (this.level = rules.load(setup));
    this.playthroughs = racers.map(({ route }) => {
      const playthrough = new Playthrough(rules, setup, routeSource(route), level);
      playthrough.lastTick = route.length * WALK_TICKS;
      return playthrough;
    });
  }

  lanes(): Lane[] {
    return this.playthroughs.map(({ state, tick, lastTick }, place) => ({
      name: this.racers[place]!.name,
      steps: state.steps,
      status: state.escaped ? 'out' : tick >= lastTick ? 'gave-up' : 'walking',
    }));
  }

  isOver(): boolean {
    return this.lanes().every(({ status }) => status !== 'walking');
  }

  /** The winner's lane, known as soon as it is out. Null until the race is decided. */
  verdict(): Lane | 'draw' | 'nobody' | null {
    const lanes = this.lanes();
    if (!lanes.some(({ status }) => status === 'out')) return this.isOver() ? 'nobody' : null;
    const winner = winnerOf(lanes.map(({ steps, status }) => ({ steps, arrived: status === 'out' })));
    return winner === null ? 'draw' : lanes[winner]!;
  }

  /** Plays to the end of the turn after the one under way, so that each bot's count goes up by one. */
  playTurn(): void {
    const turns = Math.max(...this.playthroughs.map(({ state }) => state.steps));
    for (const playthrough of this.playthroughs) playthrough.skipTo((turns + 1) * WALK_TICKS);
  }

  playToEnd(): void {
    for (const playthrough of this.playthroughs) playthrough.skipTo(playthrough.lastTick);
  }
}
