import { type Command, InvalidArgumentError } from 'commander';
import { mapSetup } from '../../../../games/so_long/puzzle/rules/revisions';
import { routesOf } from '../../../../games/so_long/puzzle/solver/routes';
import { DEFAULT_BUDGET_MS } from '../../../../games/so_long/puzzle/solver/search/budget';
import { t } from '../../../../games/text/translate';
import { printLines } from '../../../system/terminal';
import { checkResult, formatCheckResult } from './check';
import { filesToRead, readAsAsked, type ReadingOptions, withReadingOptions } from './reading';

type SolveCall = ReadingOptions & { readonly budget: number; readonly json?: boolean };

function parseBudget(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError(t('so_long.solver.badBudget'));
  return Number(text);
}

async function solveFile(file: string, options: SolveCall) {
  const now = () => performance.now();
  const began = now();
  const report = await readAsAsked(file, options);
  if (!report.valid) return checkResult(file, report);
  const routes = routesOf(mapSetup(report.rows.join('\n')));
  // No medal goes by this answer, and scripts count on the time limit, so here the clock ends the search too.
  const { winnable, ...found } = routes.solve({ budgetMs: options.budget - (now() - began), now });
  return { file, ...found, winnable: report.bonus && winnable, ms: Math.round(now() - began) };
}

function formatResult(result: Awaited<ReturnType<typeof solveFile>>): string[] {
  if ('errors' in result) return formatCheckResult(result);
  const { file, ms, route, optimal, moves, lowerBound, winnable } = result;
  if (route === null)
    return [t(winnable === false ? 'so_long.solver.unwinnable' : 'so_long.solver.undecided', { file, ms })];
  const values = { file, ms, moves: moves!, lowerBound: lowerBound! };
  return [t(optimal ? 'so_long.solver.par' : 'so_long.solver.bestKnown', values), `  ${route}`];
}

export function addSolveCommand(program: Command): void {
  withReadingOptions(program.command('solve'))
    .description(t('so_long.solver.description'))
    .argument('<file...>', t('so_long.solver.files'))
    .option('--budget <ms>', t('so_long.solver.budget'), parseBudget, DEFAULT_BUDGET_MS)
    .option('--json', t('so_long.solver.json'))
    .action(async (files: string[], options: SolveCall) => {
      for (const file of await filesToRead(files, options)) {
        const result = await solveFile(file, options);
        printLines(options.json ? [JSON.stringify(result)] : formatResult(result));
        if ('errors' in result || result.route === null) process.exitCode = 1;
      }
    });
}
