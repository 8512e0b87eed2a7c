import { Problem } from '../../../../games/core/problem';
import type { FloorPlan } from '../../../../games/maze/escape/rules/floor-plan';
import { arenaOf } from '../../../../games/maze/lab/arena';
import { limitsFor, STANDSTILL_QUESTIONS } from '../../../../games/maze/lab/limits';
import { Mouse } from '../../../../games/maze/lab/mouse';
import { type OutsideWalk, RouteRecorder } from '../../../../games/maze/lab/route';
import { type BotSpec, BotRun } from './bot-run';

/** Runs a bot at full speed, up to its first arrival. Throws `cancelled` if the signal stops it. */
export async function runOwnBot(spec: BotSpec, plan: FloorPlan, signal: AbortSignal): Promise<OutsideWalk> {
  const mouse = new Mouse(arenaOf(plan));
  const recorder = new RouteRecorder(mouse.arena);
  mouse.watcher = recorder;
  const limits = limitsFor(mouse.arena, { questions: STANDSTILL_QUESTIONS });
  const botRun = new BotRun(mouse, spec, { limits, signal, isOver: () => recorder.isOver });
  const { ended, error, status } = await botRun.finished;
  if (signal.aborted) throw new Problem('cancelled');
  if (ended === 'failed') return { route: [], arrived: false, ended, error };
  const { route, arrived } = recorder;
  if (arrived) return { route, arrived, ended: 'arrived' };
  return { route, arrived, ended: status ? 'crashed' : ended === 'exit' || ended === 'silent' ? ended : 'limit' };
}
