import type { Command } from 'commander';
import type { GameId } from '../../games/core/game';
import { toProblemData } from '../../games/core/problem';
import { formatScore, formatTime } from '../../texts/format';
import { describeProblem, t } from '../../texts/translate';
import { readReplay } from '../formats/replay';

type Verdict = { readonly file: string; readonly ms: number } & (
  | { readonly valid: true; readonly game: GameId; readonly score: number; readonly ticks: number }
  | { readonly valid: false; game: null; score: null; ticks: null; error: { code: string; message: string } }
);

function verify(file: string): Verdict {
  const began = performance.now();
  const elapsed = (): number => Math.round((performance.now() - began) * 10) / 10;
  try {
    const { setup, outcome } = readReplay(file);
    return { file, valid: true, game: setup.game, score: outcome.score, ticks: outcome.ticks, ms: elapsed() };
  } catch (cause) {
    const problem = toProblemData(cause);
    const error = { code: problem.code, message: describeProblem(problem) };
    return { file, valid: false, game: null, score: null, ticks: null, ms: elapsed(), error };
  }
}

function describe(verdict: Verdict): string {
  if (!verdict.valid) return t('cli.verify.invalid', { file: verdict.file, cause: verdict.error.message });
  const { file, game, score, ticks } = verdict;
  const facts = { game: t(`games.${game}.name`), score: formatScore(game, score), time: formatTime(ticks) };
  return t('cli.verify.valid', { file, ...facts });
}

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description(t('cli.verify.description'))
    .argument('<file...>', t('cli.verify.files'))
    .option('--json', t('cli.json'))
    .action((files: string[], { json }: { json?: boolean }) => {
      for (const file of files) {
        const verdict = verify(file);
        process.stdout.write(`${json ? JSON.stringify(verdict) : describe(verdict)}\n`);
        if (!verdict.valid) process.exitCode = 1;
      }
    });
}
