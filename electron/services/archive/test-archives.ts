import { join } from 'node:path';
import type { Database } from '../../storage/database/database';
import { type ArchiveEntry, readArchive, writeArchive } from '../../formats/archive';
import type { Merged } from '../../contract/replies';
import { scratchFolder } from '../../storage/database/test-data';
import { writeAtomically } from '../../system/write-atomically';
import { exportData } from './export';
import { importArchive } from './import';
import { Cancellation } from './cancellation';

type Lists = Record<string, unknown[]>;
const ignore = (): void => undefined;

export async function exportFile(database: Database): Promise<{ path: string; lost: string[] }> {
  const path = join(scratchFolder(), 'all.arcade');
  const request = {
    source: database.source(),
    path,
    format: 'arcade',
    cancellation: new Cancellation().shared,
  } as const;
  return { path, lost: await exportData(request, ignore) };
}

export function importFile({ folder }: Database, path: string): Promise<Merged> {
  return importArchive({ path, folder, cancellation: new Cancellation().shared }, ignore);
}

/** What an export holds, list by list, for a test to look at or to spoil. */
export async function exported(database: Database): Promise<Lists> {
  const lists: Lists = {};
  await readArchive((await exportFile(database)).path, {
    onItem: (list, json) => void (lists[list!] ??= []).push(JSON.parse(json)),
    onProgress: ignore,
  });
  return lists;
}

export async function imported(database: Database, lists: Lists): Promise<Merged> {
  const path = join(scratchFolder(), 'made.arcade');
  const entries = Object.entries(lists).flatMap(([list, items]) => items.map((item): ArchiveEntry => [list, item]));
  await writeAtomically(path, (file) => writeArchive(file, entries));
  return importFile(database, path);
}
