import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readAsAsked } from '../../electron/games/so_long/commands/reading';
import { BUNDLED_MAPS } from '../../electron/games/so_long/shared/bundled-maps';
import { readBer } from '../../games/so_long/ber/ber';
import type { Setup } from '../../games/core/game';
import { buildLevel } from '../../games/so_long/puzzle/rules/level';
import { buildOrdinaryLevel, type OrdinaryLevel } from '../../games/so_long/puzzle/rules/ordinary-level';
import { randomMapSetup, RECIPES } from '../../games/so_long/puzzle/rules/random/random-maps';
import { mapSetup } from '../../games/so_long/puzzle/rules/revisions';
import { plainSearch } from '../../games/so_long/puzzle/solver/bonus/plain-search';
import { solveBonus } from '../../games/so_long/puzzle/solver/bonus/solve-bonus';
import { solve } from '../../games/so_long/puzzle/solver/ordinary/solve';
import { scatteredLevel } from '../../games/so_long/puzzle/solver/ordinary/test-maps';
import { routesOf } from '../../games/so_long/puzzle/solver/routes';
import { Budget, DEFAULT_BUDGET_MS, WORK_PER_MS } from '../../games/so_long/puzzle/solver/search/budget';
import { campaignMapOf } from '../../games/so_long/shared/campaign';
import { isBonusLevel } from '../../games/so_long/shared/pieces';
import { type Bench, median, sum, timed } from './measure';

const GEM_COUNTS = [15, 30, 50, 70, 90, 110];
const MAPS_PER_COUNT = 10;
const BUDGET_MS = 60_000;
const KEYS = 300;
/** The hard maps take a millisecond or less, so both searches are timed many times, once they are compiled. */
const ROUNDS = { warming: 20, timed: 15 };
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

function mapFiles(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ber'))
    .map((name) => join(folder, name));
}

function realLevels(folder: string) {
  return mapFiles(folder)
    .map((file) => readBer(readFileSync(file)))
    .filter(({ valid }) => valid)
    .map(({ rows }) => buildOrdinaryLevel(rows));
}

/** Ordinary maps, beside OR-Tools. */
function ordinaryMaps({ quick, maps, report }: Bench) {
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

/** How many maps the default budget leaves open, and how much of it the worst one takes. */
function reportProofs({ report }: Bench, name: string, setups: readonly Setup[]) {
  const results = setups.map((setup) => {
    const [routes, pool, began] = [routesOf(setup), Budget.of({}), performance.now()];
    const { optimal, winnable } = routes.solve({ pool });
    return { isProven: optimal || winnable === false, work: pool.spent / WORK_PER_MS, ms: performance.now() - began };
  });
  report(`${name}-maps`, results.length);
  report(`${name}-unproven`, results.filter(({ isProven }) => !isProven).length);
  report(`${name}-budget-share`, Math.max(...results.map(({ work }) => work)) / DEFAULT_BUDGET_MS);
  report(`${name}-slowest-ms`, Math.max(...results.map(({ ms }) => ms)));
}

/** The campaign's hard maps, beside a breadth-first search. */
function hardMaps({ quick, report }: Bench) {
  const hard = BUNDLED_MAPS.filter(({ name }) => 'hard' in (campaignMapOf(name) ?? {}));
  const levels = hard.slice(0, quick ? 2 : undefined).map(({ text }) => buildLevel(text.split('\n')));
  if (levels.some((level) => solveBonus(level).moves !== plainSearch(level)))
    throw new Error('The two searches disagree');
  const [mine, plain] = [solveBonus, plainSearch].map((search) => {
    const round = () => levels.map((level) => timed(() => search(level)));
    const rounds = Array.from({ length: quick ? 1 : ROUNDS.warming + ROUNDS.timed }, round).slice(-ROUNDS.timed);
    return levels.map((_, index) => median(rounds.map((times) => times[index])));
  });
  const speedups = mine.map((ms, index) => plain[index] / ms);
  report('solver-hard-total-ms', sum(mine));
  report('solver-hard-plain-total-ms', sum(plain));
  report('solver-hard-speedup', sum(plain) / sum(mine));
  report('solver-hard-median-speedup', median(speedups));
  report('solver-hard-least-speedup', Math.min(...speedups));
}

export async function solver(bench: Bench) {
  const { quick, maps } = bench;
  ordinaryMaps(bench);
  hardMaps(bench);
  reportProofs(
    bench,
    'solver-bundled',
    BUNDLED_MAPS.slice(0, quick ? 5 : undefined).map(({ text }) => mapSetup(text)),
  );
  const keys = Array.from({ length: quick ? 1 : KEYS }, (_, index) => `bench ${index}`);
  reportProofs(
    bench,
    'solver-random',
    RECIPES.flatMap((recipe) => keys.map((key) => randomMapSetup({ ...recipe, key }, true))),
  );
  if (!maps) return;
  const levels: string[] = [];
  for (const file of mapFiles(maps)) {
    const { valid, rows } = await readAsAsked(file, { bonus: true });
    if (valid) levels.push(rows.join('\n'));
  }
  const bonus = levels.filter(isBonusLevel);
  if (bonus.length > 0) reportProofs(bench, 'solver-real-bonus', bonus.map(mapSetup));
}
