import { readFileSync } from 'node:fs';
import { setTimeout as after } from 'node:timers/promises';
import { processTree } from '../support/processes';
import { sum } from './measure';

const CLOCK_TICKS_PER_SECOND = 100;

/** A helper process that has ended meanwhile counts as nothing. */
function ofTree(pid: number, file: string, read: (text: string) => number) {
  const ofMember = (member: { pid: number }) => {
    try {
      return read(readFileSync(`/proc/${member.pid}/${file}`, 'utf8'));
    } catch (error) {
      if (error.code === 'ENOENT' || error.code === 'ESRCH') return 0;
      throw error;
    }
  };
  return sum(processTree(pid).map(ofMember));
}

/** The proportional set size of a process and its descendants, in MiB. */
export function memoryOf(pid: number) {
  return ofTree(pid, 'smaps_rollup', (text) => Number(/^Pss:\s+(\d+)/m.exec(text)![1])) / 1024;
}

/** The processor time that a process and its descendants have used. */
export function cpuSecondsOf(pid: number) {
  const userAndSystemTicks = (stat: string) => sum(stat.split(') ')[1].split(' ').slice(11, 13).map(Number));
  return ofTree(pid, 'stat', userAndSystemTicks) / CLOCK_TICKS_PER_SECOND;
}

/** The share of one core that they use over the next seconds. */
export async function loadOf(pid: number, seconds: number) {
  const before = cpuSecondsOf(pid);
  await after(seconds * 1000);
  return (cpuSecondsOf(pid) - before) / seconds;
}
