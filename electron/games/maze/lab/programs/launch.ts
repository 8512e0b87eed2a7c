import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, statSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { causeOf, codeOf } from '../../../../../games/core/problem';
import { splitCommand } from '../../../../../games/maze/lab/command-words';
import { t } from '../../../../../games/text/translate';
import { openPipes } from './pipes';
import { IS_WINDOWS, superviseTree } from './process-tree';

/** An app that is opened from the Finder gets a PATH without the places where Homebrew and installers put programs. */
const MAC_PROGRAM_FOLDERS = ['/opt/homebrew/bin', '/usr/local/bin'];

export interface Launch {
  readonly command: string;
  readonly folder: string;
}

export interface Started {
  readonly child: ChildProcess;
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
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

/** They go before the system's own folder, whose `python3` and `java` are stubs that only offer an installation. */
export function macPath(path = '/usr/bin:/bin'): string {
  const folders = path.split(':');
  const missing = MAC_PROGRAM_FOLDERS.filter((folder) => !folders.includes(folder));
  const system = folders.indexOf('/usr/bin');
  return folders.toSpliced(system < 0 ? folders.length : system, 0, ...missing).join(':');
}

function environment(): NodeJS.ProcessEnv {
  return process.platform === 'darwin' ? { ...process.env, PATH: macPath(process.env.PATH) } : process.env;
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
export async function launch({ command, folder }: Launch): Promise<Started> {
  const [program, ...args] = wordsOf(command);
  const pipes = await openPipes().catch((error: unknown) => {
    throw new CannotStart(t('maze.lab.errors.noPipes', { cause: codeOf(error) || causeOf(error) }));
  });
  try {
    // Detached, it leads a process group that can be ended as one. On Windows it would get a console instead.
    const options = { cwd: folder, env: environment(), detached: !IS_WINDOWS, windowsHide: true };
    const child = spawn(program, args, { ...options, stdio: pipes?.theirs ?? 'pipe' });
    if (child.pid === undefined) throw (await once(child, 'error'))[0];
    superviseTree(child, pipes?.ours ?? []);
    const [stdin, stdout, stderr] = pipes?.streams ?? [child.stdin!, child.stdout!, child.stderr!];
    // A program may close its pipes whenever it likes.
    for (const source of [child, stdin, stdout, stderr]) source.on('error', () => undefined);
    return { child, stdin, stdout: stdout.setEncoding('utf8'), stderr: stderr.setEncoding('utf8') };
  } catch (error) {
    pipes?.streams.forEach((stream) => stream.destroy());
    throw new CannotStart(explain(error, program, folder));
  } finally {
    pipes?.theirs.forEach((end) => closeSync(end));
  }
}
