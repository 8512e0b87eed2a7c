import { basename } from 'node:path';
import { toProblemData } from '../../../../games/core/problem';
import { planText } from '../../../../games/maze/escape/rules/level-text';
import type { Database } from '../../../storage/database/database';
import { readContestFile } from '../shared/contest-files';
import type { ContestImport } from './channels';
import { addContestMaze } from './queries';

/** A faulty file does not stop the rest. */
export async function importContestFiles(database: Database, paths: readonly string[]): Promise<ContestImport> {
  const read: { name: string; level: string }[] = [];
  const refusals: ContestImport['refusals'][number][] = [];
  for (const path of paths) {
    const file = basename(path);
    try {
      read.push({ name: file, level: planText(await readContestFile(path)) });
    } catch (error) {
      refusals.push({ file, problem: toProblemData(error) });
    }
  }
  const kept =
    read.length === 0
      ? []
      : database.durably(() => read.map(({ name, level }) => addContestMaze(database.queries, name, level)));
  const added = kept.filter(({ isNew }) => isNew).length;
  return { added, known: kept.length - added, lone: paths.length === 1 ? (kept[0]?.maze ?? null) : null, refusals };
}
