import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { Setup } from '../../../../games/core/game';
import { Problem } from '../../../../games/core/problem';
import { contestSetup } from '../../../../games/maze/escape/rules/revisions';
import { micromouseSetup } from '../../../../games/maze/escape/rules/setups';
import { GENERATED_MAZES } from '../../../../games/maze/lab/limits';
import type { Robot } from '../../../../games/maze/lab/robot';
import type { JobRunner } from '../../../services/jobs/runner';
import type { Queries } from '../../../storage/queries/queries';
import { allContestMazes } from '../library/queries';
import type { BotSpec } from './bot-run';
import { type MazeSet, type SuiteProgress, type SuiteRow, suiteRow } from './channels';
import { type NamedResult, playMaze, type SuiteMaze } from './suite-job';

const GENERATED_KEYS = Array.from({ length: GENERATED_MAZES }, (_, index) => `practice-${index + 1}`);

export function mazesOf(queries: Queries, set: MazeSet): SuiteMaze[] {
  if (set.kind === 'generated') return GENERATED_KEYS.map((id) => ({ id, name: id, setup: micromouseSetup(id, true) }));
  const ids = new Set(set.kind === 'folder' ? set.ids : []);
  return allContestMazes(queries)
    .filter(({ id, name }) =>
      set.kind === 'folder' ? ids.has(id) : name.toLowerCase().includes(set.search.trim().toLowerCase()),
    )
    .map(({ id, name, level }) => ({ id, name, setup: contestSetup(level, false) }));
}

export function setupOf({ levels }: Queries, id: string): Setup | null {
  if (GENERATED_KEYS.includes(id)) return micromouseSetup(id, true);
  const level = levels.find(id);
  return level ? contestSetup(level.text, false) : null;
}

interface SuiteOptions {
  readonly jobs: JobRunner;
  readonly ticket: string;
  readonly robot: Robot;
  readonly signal: AbortSignal;
  readonly onProgress: (progress: SuiteProgress) => void;
}

/** Runs a bot through each maze, one for each core at a time. If it cannot be started, it returns why. */
export async function runSuite(
  spec: BotSpec,
  mazes: readonly SuiteMaze[],
  { jobs, ticket, robot, signal, onProgress }: SuiteOptions,
): Promise<SuiteRow[] | string> {
  const cores = Math.min(availableParallelism(), mazes.length);
  const rows: SuiteRow[] = [];
  let error: string | undefined;
  const keep = (result: unknown): void => {
    error ??= (result as NamedResult).error;
    onProgress({ done: rows.push(suiteRow.parse(result)), all: mazes.length });
  };
  onProgress({ done: 0, all: mazes.length });
  if ('builtIn' in spec) {
    const shares = Array.from({ length: cores }, (_, core) => mazes.filter((_maze, index) => index % cores === core));
    await Promise.all(
      shares.map((share) => jobs.run('maze.suite', { spec, mazes: share, robot }, { ticket, onProgress: keep })),
    );
  } else {
    await pLimit(cores).map(mazes, async (maze) => {
      if (!signal.aborted && error === undefined) keep(await playMaze(spec, maze, robot, signal));
    });
  }
  if (signal.aborted) throw new Problem('cancelled');
  return error ?? rows.sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }));
}
