import type { Command } from 'commander';
import { formatScore, formatTime } from '../../games/core/formatting/score-text';
import { gameText, t } from '../../games/text/translate';
import { describeProblem } from '../../games/core/formatting/problem-text';
import { readReplay } from '../formats/replay';
import { commandProblem, print } from '../system/terminal';
import { roundResult } from '../../games/core/arena/round';
import { isRound } from '../../games/core/registry';

/** What `--json` prints, and the same for a person to read. */
interface Verdict {
  readonly json: { readonly valid: boolean } & Readonly<Record<string, unknown>>;
  readonly text: string;
}

function verify(file: string): Verdict {
  const began = performance.now();
  const elapsed = (): number => Math.round((performance.now() - began) * 10) / 10;
  try {
    const { setup, outcome } = readReplay(file);
    const { score, ticks } = outcome;
    const round = isRound(setup) && roundResult(outcome);
    const json = { file, valid: true, game: setup.game, score, ticks, ...round, ms: elapsed() };
    const facts = { game: gameText(setup.game, 'name'), score: formatScore(setup, score), time: formatTime(ticks) };
    return { json, text: t('cli.verify.valid', { file, ...facts }) };
  } catch (cause) {
    const problem = commandProblem(cause);
    const error = { code: problem.code, message: describeProblem(problem) };
    const json = { file, valid: false, game: null, score: null, ticks: null, ms: elapsed(), error };
    return { json, text: t('cli.verify.invalid', { file, cause: error.message }) };
  }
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
        print(json ? JSON.stringify(verdict.json) : verdict.text);
        if (!verdict.json.valid) process.exitCode = 1;
      }
    });
}
