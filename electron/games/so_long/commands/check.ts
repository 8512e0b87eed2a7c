import type { Command } from 'commander';
import { describeFinding } from '../../../../games/so_long/texts/findings';
import { type Finding, type MapReport, passesStrict } from '../../../../games/so_long/ber/report';
import { t } from '../../../../games/text/translate';
import { printLines } from '../../../system/terminal';
import { filesToRead, readAsAsked, type ReadingOptions, withReadingOptions } from './reading';

function describe(finding: Finding) {
  return { code: finding.code, message: describeFinding(finding), line: finding.line, column: finding.column };
}

/** What `check --json` prints for one file. */
export function checkResult(file: string, report: MapReport, { strict = false } = {}) {
  const { width, height, collectibles } = report;
  const valid = strict ? passesStrict(report) : report.valid;
  return {
    file,
    valid,
    errors: report.errors.map(describe),
    notes: report.notes.map(describe),
    width,
    height,
    collectibles,
  };
}

export type CheckResult = ReturnType<typeof checkResult>;

/** The same verdict for a person to read. */
export function formatCheckResult({ file, valid, errors, notes, width, height, collectibles }: CheckResult): string[] {
  const refusal = errors.length > 0 ? 'so_long.check.invalid' : 'so_long.check.failsStrict';
  return [
    valid ? t('so_long.check.valid', { file, width, height, count: collectibles }) : t(refusal, { file }),
    ...errors.map(({ code, message }) => t('so_long.check.error', { code, message })),
    ...notes.map(({ code, message }) => t('so_long.check.note', { code, message })),
  ];
}

export function addCheckCommand(program: Command): void {
  withReadingOptions(program.command('check'))
    .description(t('so_long.check.description'))
    .argument('<file...>', t('so_long.check.files'))
    .option('--strict', t('so_long.check.strict'))
    .option('--json', t('so_long.check.json'))
    .action(async (files: string[], options: ReadingOptions & { strict?: boolean; json?: boolean }) => {
      for (const file of await filesToRead(files, options)) {
        const result = checkResult(file, await readAsAsked(file, options), options);
        printLines(options.json ? [JSON.stringify(result)] : formatCheckResult(result));
        if (!result.valid) process.exitCode = 1;
      }
    });
}
