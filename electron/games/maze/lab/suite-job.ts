import type { Setup } from '../../../../games/core/game';
import { planOf } from '../../../../games/maze/escape/rules/setups';
import { arenaOf } from '../../../../games/maze/lab/arena';
import { limitsFor, STANDSTILL_QUESTIONS } from '../../../../games/maze/lab/limits';
import { Mouse } from '../../../../games/maze/lab/mouse';
import { parOf } from '../../../../games/maze/lab/par';
import { type MazeResult, resultOf } from '../../../../games/maze/lab/results';
import type { Robot } from '../../../../games/maze/lab/robot';
import { BotRun, type BotSpec } from './bot-run';

export interface SuiteMaze {
  readonly id: string;
  readonly name: string;
  readonly setup: Setup;
}

export type NamedResult = MazeResult & Pick<SuiteMaze, 'id' | 'name'>;

export async function playMaze(
  spec: BotSpec,
  { id, name, setup }: SuiteMaze,
  robot: Robot,
  signal?: AbortSignal,
): Promise<NamedResult> {
  const mouse = new Mouse(arenaOf(planOf(setup)), robot);
  // Nobody presses Reset here, so a bot that only stands and asks need not be waited for.
  const limits = limitsFor(mouse.arena, { questions: STANDSTILL_QUESTIONS });
  const end = await new BotRun(mouse, 'builtIn' in spec ? { ...spec, key: setup.key } : spec, { limits, signal })
    .finished;
  return { id, name, ...resultOf(mouse, end, parOf(mouse.arena, robot)) };
}

interface ShareRequest {
  readonly spec: BotSpec;
  readonly mazes: readonly SuiteMaze[];
  readonly robot: Robot;
}

/** A built-in bot has no process of its own, so each core's share of its mazes is a job. It reports every result. */
export async function playShare(
  { spec, mazes, robot }: ShareRequest,
  report: (result: NamedResult) => void,
): Promise<void> {
  for (const maze of mazes) report(await playMaze(spec, maze, robot));
}
