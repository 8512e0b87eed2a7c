import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { Setup } from '../../../../games/core/game';
import { Problem } from '../../../../games/core/problem';
import { contestSetup } from '../../../../games/maze/escape/rules/revisions';
import { micromouseSetup, planOf } from '../../../../games/maze/escape/rules/setups';
import { arenaOf } from '../../../../games/maze/lab/arena';
import { GENERATED_MAZES, limitsFor, STANDSTILL_QUESTIONS } from '../../../../games/maze/lab/limits';
import { Mouse } from '../../../../games/maze/lab/mouse';
import { parOf } from '../../../../games/maze/lab/par';
import { resultOf } from '../../../../games/maze/lab/results';
import type { Robot } from '../../../../games/maze/lab/robot';
import type { Queries } from '../../../storage/queries/queries';
import { allContestMazes } from '../library/queries';
import { BotRun, type BotSpec } from './bot-run';
import { type MazeSet, type SuiteProgress, type SuiteRow, suiteRow } from './channels';

const GENERATED_KEYS = Array.from({ length: GENERATED_MAZES }, (_, index) => `practice-${index + 1}`);

export interface SuiteMaze {
  readonly id: string;
  readonly name: string;
  readonly setup: Setup;
}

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
  readonly robot: Robot;
  readonly signal: AbortSignal;
  readonly onProgress: (progress: SuiteProgress) => void;
}

/** Runs a bot through each maze, one for each core at a time. If it cannot be started, it returns why. */
export async function runSuite(
  spec: BotSpec,
  mazes: readonly SuiteMaze[],
  { robot, signal, onProgress }: SuiteOptions,
): Promise<SuiteRow[] | string> {
  const limit = pLimit(availableParallelism());
  const rows: SuiteRow[] = [];
  let error: string | undefined;
  const play = async ({ id, name, setup }: SuiteMaze): Promise<void> => {
    // A built-in bot never waits for anything, and would keep the window from being answered.
    await new Promise(setImmediate);
    if (signal.aborted || error !== undefined) return;
    const mouse = new Mouse(arenaOf(planOf(setup)), robot);
    // Nobody presses Reset here, so a bot that only stands and asks need not be waited for.
    const limits = limitsFor(mouse.arena, { questions: STANDSTILL_QUESTIONS });
    const end = await new BotRun(mouse, 'builtIn' in spec ? { ...spec, key: setup.key } : spec, { limits, signal })
      .finished;
    error ??= end.error;
    rows.push(suiteRow.parse({ id, name, ...resultOf(mouse, end, parOf(mouse.arena, robot)) }));
    onProgress({ done: rows.length, all: mazes.length });
  };
  onProgress({ done: 0, all: mazes.length });
  await Promise.all(mazes.map((maze) => limit(play, maze)));
  if (signal.aborted) throw new Problem('cancelled');
  return error ?? rows.sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }));
}
