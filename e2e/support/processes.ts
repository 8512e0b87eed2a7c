import type { ChildProcess } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

function describe(pid: string) {
  try {
    const status = readFileSync(`/proc/${pid}/status`, 'utf8');
    const field = (name: string) => new RegExp(`^${name}:\\s+(.*)`, 'm').exec(status)![1].split(/\s+/).map(Number);
    return {
      pid: Number(pid),
      parent: field('PPid')[0],
      uid: field('Uid')[1],
      command: readFileSync(`/proc/${pid}/cmdline`, 'utf8'),
      /** Both counts include what the machine itself imposes, so compare them between processes. */
      seccompFilters: field('Seccomp_filters')[0],
      pidNamespaces: field('NSpid').length,
      noNewPrivileges: field('NoNewPrivs')[0] === 1,
    };
  } catch {
    // It ended meanwhile.
    return [];
  }
}

/** What the kernel says of a process, and then of all its descendants. */
export function processTree(pid: number) {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap(describe);
  const tree = all.filter((entry) => entry.pid === pid);
  for (const { pid: parent } of tree) tree.push(...all.filter((entry) => entry.parent === parent));
  return tree;
}

/** Where an app that was started with `--remote-debugging-port=0` listens. */
export function debuggerAddress(child: ChildProcess) {
  return new Promise<string>((resolve, reject) => {
    let printed = '';
    child.stderr!.on('data', (chunk) => {
      const found = /DevTools listening on (\S+)\s/.exec((printed += chunk));
      if (found) resolve(found[1]);
    });
    child.once('error', reject).once('close', () => reject(new Error(`${child.spawnfile} ended:\n${printed}`)));
  });
}

/** Whether a process still runs. One that has ended, and only waits to be collected, does not. */
export function isRunning(pid: number) {
  try {
    if (process.platform !== 'linux') return process.kill(pid, 0);
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
