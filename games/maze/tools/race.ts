import type { Setup } from '../../core/game';
import { Playthrough } from '../../core/playthrough';
import { WALK_TICKS } from '../rules/v1/movement';
import { mazeRules } from '../rules/v1/rules';
import type { MazeEvent, MazeLevel, MazeState } from '../rules/v1/state';
import type { BotName } from './bots';
import { winnerOf } from './tournament';
import { botSource, stepLimit } from './walk';

export interface Lane {
  readonly name: BotName;
  readonly steps: number;
  readonly status: 'walking' | 'out' | 'gave-up';
}

/** Bots on one maze, each in a playthrough of its own. On one clock they take one step each per turn. */
export class Race {
  readonly level: MazeLevel;
  readonly playthroughs: Playthrough<MazeLevel, MazeState, MazeEvent>[];

  constructor(
    setup: Setup,
    private readonly bots: readonly BotName[],
  ) {
    const level = (this.level = mazeRules.load(setup));
    this.playthroughs = bots.map((name) => {
      const playthrough = new Playthrough(mazeRules, setup, botSource(name, level, setup.key), level);
      playthrough.lastTick = stepLimit(level) * WALK_TICKS;
      return playthrough;
    });
  }

  lanes(): Lane[] {
    return this.playthroughs.map(({ state, tick, lastTick }, place) => ({
      name: this.bots[place]!,
      steps: state.steps,
      status: state.escaped ? 'out' : tick >= lastTick ? 'gave-up' : 'walking',
    }));
  }

  isOver(): boolean {
    return this.lanes().every(({ status }) => status !== 'walking');
  }

  /** The winner's lane, known as soon as it is out. Null until the race is decided. */
  verdict(): Lane | 'draw' | null {
    const done = this.lanes().filter(({ status }) => status !== 'walking');
    if (done.length === 0) return null;
    const winner = winnerOf(done);
    return winner === null ? 'draw' : done[winner]!;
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
