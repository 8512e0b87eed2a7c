import type { Setup } from '../../../games/core/game';
import type { Recording } from '../../../games/core/run';
import { firstLostMove, type Hint, hintAfter } from '../../../games/so_long/tools/advice';
import type { MapReport } from '../../../games/so_long/tools/ber/report';
import { routesOf } from '../../../games/so_long/tools/routes';
import type { SearchResult } from '../../../games/so_long/tools/solver/solve';
import { readMapFile } from './map-file';

interface ReadRequest {
  readonly paths: readonly string[];
  readonly enemiesAsFloor: boolean;
}

const now = (): number => performance.now();

export async function readMaps({ paths, enemiesAsFloor }: ReadRequest): Promise<MapReport[]> {
  const reports: MapReport[] = [];
  for (const path of paths) reports.push(await readMapFile(path, { enemiesAsFloor }));
  return reports;
}

export function solveMap(
  { setup, ...search }: { setup: Setup; budgetMs: number },
  onProgress: (progress: unknown) => void,
): SearchResult {
  return routesOf(setup).solve({ ...search, onProgress, now });
}

export function reviewRun({ recording: { setup, inputs }, par }: { recording: Recording; par: number }): number | null {
  const routes = routesOf(setup);
  return firstLostMove(routes, routes.walked(inputs), par, now);
}

export function walkedRoute({ setup, inputs }: Recording): string {
  return routesOf(setup).walked(inputs);
}

export function findHint({ setup, after }: { setup: Setup; after: string }): Hint {
  return hintAfter(routesOf(setup), after, now);
}
