import { type Command, InvalidArgumentError } from 'commander';
import { mapSetup } from '../../../../games/so_long/definition';
import { routesOf } from '../../../../games/so_long/tools/routes';
import { t } from '../../../../games/text/translate';
import { readMapFile } from '../map-file';
import { checkResult, formatCheckResult } from './check';

const DEFAULT_BUDGET_MS = 2000;

function parseBudget(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError(t('so_long.solver.badBudget'));
  return Number(text);
}

async function solveFile(file: string, budget: number) {
  const now = () => performance.now();
  const began = now();
  const report = await readMapFile(file);
  if (!report.valid) return checkResult(file, report);
  const routes = routesOf(mapSetup(report.rows.join('\n')));
  return { file, ...routes.solve({ budgetMs: budget - (now() - began), now }), ms: Math.round(now() - began) };
}

function formatResult(result: Awaited<ReturnType<typeof solveFile>>): string {
  if ('errors' in result) return formatCheckResult(result);
  const { route, optimal, ...figures } = result;
  return `${t(optimal ? 'so_long.solver.par' : 'so_long.solver.bestKnown', figures)}\n  ${route}`;
}

export function addSolveCommand(program: Command): void {
  program
    .command('solve')
    .description(t('so_long.solver.description'))
    .argument('<file...>', t('so_long.solver.files'))
    .option('--budget <ms>', t('so_long.solver.budget'), parseBudget, DEFAULT_BUDGET_MS)
    .option('--json', t('so_long.solver.json'))
    .action(async (files: string[], options: { budget: number; json?: boolean }) => {
      for (const file of files) {
        const result = await solveFile(file, options.budget);
        process.stdout.write(`${options.json ? JSON.stringify(result) : formatResult(result)}\n`);
        if ('errors' in result) process.exitCode = 1;
      }
    });
}
