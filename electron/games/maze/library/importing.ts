import { basename } from 'node:path';
import { toProblemData } from '../../../../games/core/problem';
import { planText } from '../../../../games/maze/escape/rules/level-text';
import type { Database } from '../../../storage/database/database';
import { contestFilesAt, readContestFile } from '../shared/contest-files';
import type { ContestImport } from './channels';
import { addContestMaze } from './queries';

/** Takes files and folders. A faulty file does not stop the rest. */
export async function importContestFiles(database: Database, paths: readonly string[]): Promise<ContestImport> {
  const read: { name: string; level: string }[] = [];
  const refusals: ContestImport['refusals'][number][] = [];
  const refuse = (path: string, error: unknown): [] => {
    refusals.push({ file: basename(path), problem: toProblemData(error) });
    return [];
  };
  for (const path of paths) {
    for (const file of await contestFilesAt(path).catch((error: unknown) => refuse(path, error))) {
      try {
        read.push({ name: basename(file), level: planText(await readContestFile(file)) });
      } catch (error) {
        refuse(file, error);
      }
    }
  }
  const kept =
    read.length === 0
      ? []
      : database.durably(() => read.map(({ name, level }) => addContestMaze(database.queries, name, level)));
  const added = kept.filter(({ isNew }) => isNew).length;
  const lone = kept.length === 1 && refusals.length === 0 ? kept[0]!.maze : null;
  return { added, known: kept.length - added, lone, ids: [...new Set(kept.map(({ maze }) => maze.id))], refusals };
}
