import { Problem } from '../../games/core/problem';

/** Writes an error to the log, unless it is an expected Problem. The player is told nothing. */
export function logFault(error: unknown): void {
  if (error instanceof Problem) return;
  const message = (error instanceof Error && error.stack) || String(error);
  void window.arcade.ask('app.reportFault', { message: message.slice(0, 8000) });
}

/** For optional work such as sound and decoration: an error is logged, and the result is undefined. */
export function optionally<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    logFault(error);
    return undefined;
  }
}
