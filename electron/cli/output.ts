import { appendFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import { causeOf, codeOf } from '../../games/core/problem';
import { t } from '../../games/text/translate';
import { describeProblem } from '../../games/core/formatting/problem-text';
import { printError } from '../system/terminal';

/** On Windows, Electron's standard output begins with a blank line. `trio-arcade-cli.cmd` names a file to use instead. */
export function divertOutput(program: Pick<NodeJS.Process, 'env' | 'stdout'>): void {
  const file = program.env.TRIO_OUTPUT_FILE;
  if (!file) return;
  delete program.env.TRIO_OUTPUT_FILE;
  const write = (chunk: Buffer, _encoding: string, done: (error?: Error) => void): void => {
    try {
      appendFileSync(file, chunk);
    } catch (error) {
      return done(error as Error);
    }
    done();
  };
  Object.defineProperty(program, 'stdout', { value: new Writable({ write }) });
}

/** Ends a command whose output cannot be written. Returns a function that stops watching. */
export function watchOutput(exit: (status: number) => void): () => void {
  const onError = (error: Error): void => {
    // A reader such as `head` may leave early, which is no fault.
    if (codeOf(error) === 'EPIPE') return exit(Number(process.exitCode ?? 0));
    const values = { file: t('cli.output'), cause: causeOf(error) };
    printError(`error: ${describeProblem({ code: 'cannot-write', values })}`);
    exit(1);
  };
  process.stdout.once('error', onError);
  // There is nowhere left to report these.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  // With no listener, this signal ends the process when a write passes the limit on file size.
  process.on('SIGXFSZ', () => undefined);
  return () => process.stdout.off('error', onError);
}
