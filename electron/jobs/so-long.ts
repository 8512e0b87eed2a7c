import { playLog } from '../../games/core/playthrough';
import { Problem } from '../../games/core/problem';
import type { Recording } from '../../games/core/run';
import type { MapReport } from '../../games/so_long/rules/ber';
import { soLongRules, soLongSetup, walkedRoute } from '../../games/so_long/rules/rules';
import { firstLostMove } from '../../games/so_long/tools/review';
import { type Solution, solve } from '../../games/so_long/tools/solver/solve';
import { readMapFile } from '../maps/map-file';

interface ReadRequest {
  readonly paths: readonly string[];
  readonly enemiesAsFloor: boolean;
}

interface SolveRequest {
  readonly level: string;
  readonly budgetMs: number;
  readonly from?: { readonly tile: number; readonly taken: Uint8Array };
}

const now = (): number => performance.now();

export async function readMaps({ paths, enemiesAsFloor }: ReadRequest): Promise<MapReport[]> {
  const reports: MapReport[] = [];
  for (const path of paths) reports.push(await readMapFile(path, { enemiesAsFloor }));
  return reports;
}

export function solveMap(
  { level: text, budgetMs, from }: SolveRequest,
  onProgress: (progress: unknown) => void,
): Solution {
  const level = soLongRules.load(soLongSetup(text.split('\n')));
  if (from && (level.walls[from.tile] !== 0 || from.taken.length !== level.gems.length)) {
    throw new Problem('invalid-setup');
  }
  return solve(level, { budgetMs, from, onProgress, now });
}

export function reviewRun({ recording: { setup, inputs }, par }: { recording: Recording; par: number }): number | null {
  const { level, state } = playLog(soLongRules, setup, inputs);
  return firstLostMove(level, walkedRoute(level, state), par, now);
}
