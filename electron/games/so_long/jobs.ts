import type { Setup } from '../../../games/core/game';
import type { Recording } from '../../../games/core/run';
import type { MapReport } from '../../../games/so_long/tools/ber/ber';
import { routesOf } from '../../../games/so_long/tools/routes';
import type { Solution } from '../../../games/so_long/tools/solver/solve';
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
  { setup, ...search }: { setup: Setup; budgetMs: number; after?: string },
  onProgress: (progress: unknown) => void,
): Solution {
  return routesOf(setup).solve({ ...search, onProgress, now });
}

export function reviewRun({ recording: { setup, inputs }, par }: { recording: Recording; par: number }): number | null {
  const routes = routesOf(setup);
  return routes.firstLostMove(routes.walked(inputs), par, now);
}

export function walkedRoute({ setup, inputs }: Recording): string {
  return routesOf(setup).walked(inputs);
}
