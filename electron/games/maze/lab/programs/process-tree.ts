import { type ChildProcess, execFile, execFileSync, spawn, type StdioOptions } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { win32 } from 'node:path';

export const IS_WINDOWS = process.platform === 'win32';

const living = new Set<ChildProcess>();

function taskkill(pid: number): [file: string, args: string[]] {
  const file = win32.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
  return [file, ['/pid', String(pid), '/t', '/f']];
}

function childrenOf(pid: number): number[] {
  try {
    const lists =
      process.platform === 'linux'
        ? readdirSync(`/proc/${pid}/task`).map((task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8'))
        : [execFileSync('/usr/bin/pgrep', ['-P', String(pid)], { encoding: 'utf8' })];
    return lists.flatMap((list) => list.match(/\d+/g) ?? []).map(Number);
  } catch {
    // It has none, or has ended meanwhile.
    return [];
  }
}

function kill(target: number): void {
  try {
    process.kill(target, 'SIGKILL');
  } catch {
    // Nothing is left of it.
  }
}

function hasExited(child: ChildProcess): boolean {
  return child.exitCode !== null || child.signalCode !== null;
}

/** The program leads a process group. A descendant that has left the group is found by its parent. */
function killGroups(child: ChildProcess): void {
  const family = new Set([child.pid!]);
  if (!hasExited(child)) for (const pid of family) for (const next of childrenOf(pid)) family.add(next);
  for (const pid of family) {
    kill(-pid);
    if (pid !== child.pid) kill(pid);
  }
}

/** For when this process exits, and cannot wait for anything. */
export function endAllTrees(): void {
  for (const child of living) {
    try {
      if (IS_WINDOWS) execFileSync(...taskkill(child.pid!), { stdio: 'ignore', windowsHide: true });
      else killGroups(child);
    } catch {
      child.kill();
    }
  }
}

/** Waits for the end of its input. Then it ends a process and its descendants, each frozen first so that none escapes. */
const WATCHDOG = `
end() {
  kill -s STOP "$1"
  for child in $(cat /proc/"$1"/task/*/children || pgrep -P "$1"); do end "$child"; done
  kill -s KILL -- "-$1" "$1"
}
read -r line
end "$0"`;

/**
 * A killed app cannot end its bots. Its pipes close, though, so this small watchdog waits for that and ends them. It holds
 * the bot's pipes open meanwhile, or the bot would exit and leave its children with no parent to find them by. On Windows,
 * Node's job object does the same for the program itself.
 */
function watchdogFor(pid: number, pipes: readonly number[]): ChildProcess {
  const stdio: StdioOptions = ['pipe', 'ignore', 'ignore', ...pipes];
  return spawn('/bin/sh', ['-c', WATCHDOG, String(pid)], { stdio, detached: true }).on('error', () => undefined);
}

/** Makes sure that a program ends with this process, and that the program's children end with it. */
export function superviseTree(child: ChildProcess, pipes: readonly number[]): void {
  if (living.size === 0) process.once('exit', endAllTrees);
  living.add(child);
  const watchdog = IS_WINDOWS ? undefined : watchdogFor(child.pid!, pipes);
  child.once('exit', () => {
    if (!IS_WINDOWS) killGroups(child);
    watchdog?.kill('SIGKILL');
    living.delete(child);
    if (living.size === 0) process.off('exit', endAllTrees);
  });
}

export async function endTree(child: ChildProcess): Promise<void> {
  // The id of a process that has ended may be another's by now.
  if (!living.has(child)) return;
  const exit = new Promise((resolve) => child.once('exit', resolve));
  if (IS_WINDOWS) execFile(...taskkill(child.pid!), { windowsHide: true }, () => child.kill());
  else killGroups(child);
  // A process that this user may not kill must not hold up the app.
  await Promise.race([exit, new Promise((resolve) => setTimeout(resolve, 2000).unref())]);
}
