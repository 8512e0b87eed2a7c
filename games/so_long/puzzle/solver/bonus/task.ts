import type { Level } from '../../rules/level';
import { moveOf } from '../../rules/route';
import { playTurn, type Situation } from '../../rules/turn';
import { type Budget, WORK_PER_MS } from '../search/budget';
import { beamSearch } from './beam';
import { BestFirst } from './best-first';
import type { Progress } from './progress';
import { type Estimator, States } from './states/states';

/** The methods take turns, which grow from this one. */
export const FIRST_TURN = 10 * WORK_PER_MS;
const WIDEST_BEAM = 1 << 20;

/** One call of the solver, and the steps that its strategies are made of. */
export class Task {
  constructor(
    readonly level: Level,
    readonly from: Situation,
    readonly budget: Budget,
    readonly progress: Progress,
  ) {}

  get isOver(): boolean {
    return this.progress.isDone || this.budget.isSpent;
  }

  /** Ever wider beams, for as long as the task lasts. The last width makes an endless budget end too. */
  *beamWidths(factor: number): Generator<number> {
    for (let width = 4; width <= WIDEST_BEAM && !this.isOver; width *= factor) yield width;
  }

  /** Returns a function that does so much more work on the proof. */
  startProof(bound: Estimator): (work: number) => void {
    const { level, from, budget, progress } = this;
    const proof = new BestFirst(new States(level, from, budget), bound, budget);
    return (work) => {
      if (progress.isDone) return;
      proof.advance(work, progress.moves);
      progress.offer(proof.route, proof.bound);
    };
  }

  runBeam(estimator: Estimator, width: number): void {
    if (this.isOver) return;
    const { level, from, budget, progress } = this;
    progress.offer(
      beamSearch(new States(level, from, budget), { width, estimator, shorterThan: progress.moves }, budget),
    );
  }

  /** Offers a route that may not win, since it was found without the enemies. */
  tryRoute(route: string): void {
    const situation = { ...this.from, things: this.from.things.slice() };
    let moves = 0;
    while (moves < route.length && playTurn(this.level, situation, moveOf(route[moves]!))) moves++;
    if (situation.fate === 'won') this.progress.offer(route.slice(0, moves));
  }
}
