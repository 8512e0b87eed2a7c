import { Problem, toProblemData } from '../../games/core/problem';
import { describeProblem } from '../../texts/translate';
import { showToast } from './toasts';

/** Tells the player of an error that nobody handled. One that is not an expected Problem is logged too. */
export function reportFault(error: unknown): void {
  if (error === null || error === undefined) return;
  const problem = toProblemData(error);
  if (problem.code === 'cancelled') return;
  showToast(describeProblem(problem), 'error');
  if (error instanceof Problem) return;
  const message = (error instanceof Error && error.stack) || describeProblem(problem);
  void window.arcade.ask('app.reportFault', { message: message.slice(0, 8000) });
}
