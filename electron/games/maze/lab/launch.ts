import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { delimiter } from 'node:path';
import { causeOf, codeOf } from '../../../../games/core/problem';
import { splitCommand } from '../../../../games/maze/lab/command-words';
import { t } from '../../../../games/text/translate';
import { IS_WINDOWS, superviseTree } from './process-tree';

/** An app that is opened from the Finder gets a PATH without the places where Homebrew and installers put programs. */
const MAC_PROGRAM_FOLDERS = ['/opt/homebrew/bin', '/usr/local/bin'];

export interface Launch {
  readonly command: string;
  readonly folder: string;
}

/** Its message is for the player. */
export class CannotStart extends Error {}

export function wordsOf(command: string): [program: string, ...args: string[]] {
  const words = splitCommand(command, IS_WINDOWS);
  if (!words) throw new CannotStart(t('maze.lab.errors.openQuote'));
  const [program, ...args] = words;
  if (!program) throw new CannotStart(t('maze.lab.errors.noCommand'));
  return [program, ...args];
}

function environment(): NodeJS.ProcessEnv {
  if (process.platform !== 'darwin') return process.env;
  return { ...process.env, PATH: [process.env.PATH ?? '/usr/bin:/bin', ...MAC_PROGRAM_FOLDERS].join(delimiter) };
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function explain(error: unknown, program: string, folder: string): string {
  // The system reports a missing folder as it does a missing program.
  if (!isFolder(folder)) return t('maze.lab.errors.noFolder', { folder });
  if (IS_WINDOWS && /\.(bat|cmd)$/i.test(program)) return t('maze.lab.errors.batchFile', { program });
  const cause = causeOf(error);
  if (cause === 'missing') return t('maze.lab.errors.noProgram', { program });
  if (cause === 'forbidden' || ['ENOEXEC', 'EFTYPE', 'UNKNOWN'].includes(codeOf(error))) {
    return t('maze.lab.errors.notAProgram', { program });
  }
  return t('maze.lab.errors.other', { program, cause: codeOf(error) || cause });
}

/** The one place where the app starts a program of the player's. No shell reads the command. */
export async function launch({ command, folder }: Launch): Promise<ChildProcessWithoutNullStreams> {
  const [program, ...args] = wordsOf(command);
  try {
    // Detached, it leads a process group that can be ended as one. On Windows it would get a console instead.
    const child = spawn(program, args, { cwd: folder, env: environment(), detached: !IS_WINDOWS, windowsHide: true });
    if (child.pid === undefined) throw (await once(child, 'error'))[0];
    superviseTree(child);
    return child;
  } catch (error) {
    throw new CannotStart(explain(error, program, folder));
  }
}
