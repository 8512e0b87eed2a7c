import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readBer } from '../../games/so_long/ber/ber';
import { buildOrdinaryLevel, type OrdinaryLevel } from '../../games/so_long/puzzle/rules/ordinary-level';
import { solve } from '../../games/so_long/puzzle/solver/ordinary/solve';
import { scatteredLevel } from '../../games/so_long/puzzle/solver/ordinary/test-maps';
import { Budget } from '../../games/so_long/puzzle/solver/search/budget';
import { type Bench, median, sum } from './measure';

const GEM_COUNTS = [15, 30, 50, 70, 90, 110];
const MAPS_PER_COUNT = 10;
const BUDGET_MS = 60_000;
const PYTHON = process.env.TRIO_PYTHON ?? 'python3';

function ours(level: OrdinaryLevel) {
  const began = performance.now();
  const solution = solve(level, Budget.of({ budgetMs: BUDGET_MS }));
  return { ...solution, ms: performance.now() - began };
}

function peer(levels: OrdinaryLevel[]) {
  const input = JSON.stringify(
    levels.map((level) => ({ ...level, walls: [...level.walls], gems: [...level.gems], gemAt: 0 })),
  );
  const { status, stdout, stderr } = spawnSync(PYTHON, ['e2e/bench/cp_sat.py', `${BUDGET_MS}`], {
    input,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

function realLevels(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ber'))
    .map((name) => readBer(readFileSync(join(folder, name))))
    .filter(({ valid }) => valid)
    .map(({ rows }) => buildOrdinaryLevel(rows));
}

export function solver({ quick, maps, report }: Bench) {
  const hasPeer = spawnSync(PYTHON, ['-c', 'import ortools']).status === 0;
  if (!hasPeer) console.error('To time OR-Tools too, set TRIO_PYTHON to a Python that has it.');

  /** Returns the seconds that we and the peer took in all. */
  const race = (name: string, levels: OrdinaryLevel[]) => {
    const [mine, theirs] = [levels.map(ours), hasPeer ? peer(levels) : []];
    theirs.forEach(({ optimal, moves }, index) => {
      const { lowerBound, moves: best } = mine[index];
      if (optimal && (moves < lowerBound || moves > best)) throw new Error(`The two solvers disagree in ${name}`);
    });
    for (const [prefix, results] of hasPeer
      ? [
          [name, mine],
          [`${name}-peer`, theirs],
        ]
      : [[name, mine]]) {
      const times = results.map(({ ms }) => ms);
      report(`${prefix}-median-ms`, median(times));
      report(`${prefix}-slowest-ms`, Math.max(...times));
      report(`${prefix}-total-ms`, sum(times));
      report(`${prefix}-unproven`, results.filter(({ optimal }) => !optimal).length);
    }
    return [mine, theirs].map((results) => sum(results.map(({ ms }) => ms)));
  };
  const reportSpeedup = (name: string, totals: number[][]) =>
    hasPeer && report(name, sum(totals.map(([, theirs]) => theirs)) / sum(totals.map(([mine]) => mine)));

  const randomLevels = (gems: number) =>
    Array.from({ length: quick ? 1 : MAPS_PER_COUNT }, (_, index) =>
      scatteredLevel({ key: `bench ${gems} ${index}`, width: 34, height: 20, walls: 0.2, gems }),
    );
  const counts = quick ? GEM_COUNTS.slice(0, 1) : GEM_COUNTS;
  reportSpeedup(
    'solver-speedup',
    counts.map((gems) => race(`solver-${gems}`, randomLevels(gems))),
  );
  if (maps) {
    const levels = realLevels(maps);
    report('solver-real-maps', levels.length);
    reportSpeedup('solver-real-speedup', [race('solver-real', levels)]);
  }
}
