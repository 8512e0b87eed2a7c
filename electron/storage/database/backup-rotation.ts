import { existsSync, statSync } from 'node:fs';
import { backupPath } from './files';
import { renamePatientlySync } from '../../system/rename';

const GENERATIONS = [0, 1, 2, 3];
const DAY_MS = 86_400_000;

/** The backups that there are, newest first. */
export function backupsIn(folder: string): string[] {
  return GENERATIONS.map((generation) => backupPath(folder, generation)).filter((path) => existsSync(path));
}

/** Rotates the backups. The two oldest are kept a day or more apart, so that one busy hour cannot replace them all. */
export function rotateBackups(folder: string): void {
  const timeOf = (generation: number): number | undefined =>
    statSync(backupPath(folder, generation), { throwIfNoEntry: false })?.mtimeMs;
  if (timeOf(0) === undefined) return;
  const isDue = (timeOf(1) ?? -Infinity) - (timeOf(2) ?? -Infinity) >= DAY_MS;
  for (const generation of isDue ? [2, 1, 0] : [0]) {
    if (timeOf(generation) !== undefined)
      renamePatientlySync(backupPath(folder, generation), backupPath(folder, generation + 1));
  }
}
