import type { Setup } from '../../../games/core/game';
import type { Recording } from '../../../games/core/run';
import { firstLostMove, type Hint, hintAfter } from '../../../games/so_long/puzzle/solver/advice';
import { routesOf } from '../../../games/so_long/puzzle/solver/routes';
import type { SearchResult } from '../../../games/so_long/puzzle/solver/ordinary/solve';

export function solveMap(
  { setup, ...search }: { setup: Setup; budgetMs: number },
  onProgress: (progress: unknown) => void,
): SearchResult {
  return routesOf(setup).solve({ ...search, onProgress });
}

export function reviewRun({ recording: { setup, inputs }, par }: { recording: Recording; par: number }): number | null {
  const routes = routesOf(setup);
  return firstLostMove(routes, routes.walked(inputs), par);
}

export function walkedRoute({ setup, inputs }: Recording): string {
  return routesOf(setup).walked(inputs);
}

export function findHint({ setup, after, best }: { setup: Setup; after: string; best?: string }): Hint {
  return hintAfter(routesOf(setup), after, best);
}
