import { playLog } from '../../games/core/playthrough';
import { Problem, type ProblemData } from '../../games/core/problem';
import type { Recording } from '../../games/core/run';
import { runTournament } from '../../games/maze/tools/tournament';
import type { MapReport } from '../../games/so_long/rules/ber';
import { soLongRules, soLongSetup, walkedRoute } from '../../games/so_long/rules/rules';
import { firstLostMove } from '../../games/so_long/tools/review';
import { type Solution, solve } from '../../games/so_long/tools/solver/solve';
import type { Archive } from '../formats/archive';
import { checkRecording, readReplay } from '../formats/replay';
import { readMapFile } from '../maps/map-file';

interface SolveRequest {
  readonly level: string;
  readonly budgetMs: number;
  readonly from?: { readonly tile: number; readonly taken: Uint8Array };
}

type Report = (progress: unknown) => void;

const now = (): number => performance.now();

/** Work that is too long for the main thread. A job takes a request, and a function to report its progress with. */
export const jobs = {
  check: checkRecording,
  tournament: runTournament,
  readReplay,

  // These load on demand, so that the check of a run, which a player waits for, starts quickly.
  readArchive: async (path: string) => (await import('../archive/check')).readArchive(path),
  encodeArchive: async (archive: Archive) => (await import('../formats/archive')).encodeArchive(archive),
  encodeCsv: async (archive: Archive) => (await import('../formats/csv')).encodeCsv(archive),
  backUp: async (folder: string) => (await import('../storage/backup')).backUp(folder),

  async readMaps({ paths, enemiesAsFloor }: { paths: readonly string[]; enemiesAsFloor: boolean }): Promise<MapReport[]> {
    const reports: MapReport[] = [];
    for (const path of paths) reports.push(await readMapFile(path, { enemiesAsFloor }));
    return reports;
  },

  solve({ level: text, budgetMs, from }: SolveRequest, onProgress: Report): Solution {
    const level = soLongRules.load(soLongSetup(text.split('\n')));
    if (from && (level.walls[from.tile] !== 0 || from.taken.length !== level.gems.length)) {
      throw new Problem('invalid-setup');
    }
    return solve(level, { budgetMs, from, onProgress, now });
  },

  review({ recording: { setup, inputs }, par }: { recording: Recording; par: number }): number | null {
    const { level, state } = playLog(soLongRules, setup, inputs);
    return firstLostMove(level, walkedRoute(level, state), par, now);
  },
};

export type JobName = keyof typeof jobs;
export type JobRequest<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
export type JobMessage =
  { readonly progress: unknown } | { readonly result: unknown } | { readonly problem: ProblemData };
