import { type Command, InvalidArgumentError } from 'commander';
import { buildLevel } from '../../games/so_long/rules/level';
import { solve } from '../../games/so_long/tools/solver/solve';
import { t } from '../../texts/translate';
import { readMapFile } from '../maps/map-file';
import { checkResult, formatCheckResult } from './check';

const DEFAULT_BUDGET_MS = 2000;

function parseBudget(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError(t('solver.badBudget'));
  return Number(text);
}

async function solveFile(file: string, budget: number) {
  const now = () => performance.now();
  const began = now();
  const report = await readMapFile(file);
  if (!report.valid) return checkResult(file, report);
  const level = buildLevel(report.rows);
  return { file, ...solve(level, { budgetMs: budget - (now() - began), now }), ms: Math.round(now() - began) };
}

function formatResult(result: Awaited<ReturnType<typeof solveFile>>): string {
  if ('errors' in result) return formatCheckResult(result);
  const { route, optimal, ...figures } = result;
  return `${t(optimal ? 'solver.par' : 'solver.bestKnown', figures)}\n  ${route}`;
}

export function addSolveCommand(program: Command): void {
  program
    .command('solve')
    .description(t('solver.description'))
    .argument('<file...>', t('solver.files'))
    .option('--budget <ms>', t('solver.budget'), parseBudget, DEFAULT_BUDGET_MS)
    .option('--json', t('solver.json'))
    .action(async (files: string[], options: { budget: number; json?: boolean }) => {
      for (const file of files) {
        const result = await solveFile(file, options.budget);
        process.stdout.write(`${options.json ? JSON.stringify(result) : formatResult(result)}\n`);
        if ('errors' in result) process.exitCode = 1;
      }
    });
}
