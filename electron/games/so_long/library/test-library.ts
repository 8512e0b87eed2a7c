import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Database } from '../../../storage/database/database';
import type { JobRunner } from '../../../services/jobs/runner';
import { openTestDatabase, scratchFolder } from '../../../storage/database/test-data';
import { soLongBackend } from '../backend';
import { MapImporter } from './importer';
import { ParKeeper } from './par-keeper';
import { soLongQueries, type SoLongQueries } from '../queries/queries';

interface TestLibrary {
  readonly database: Database;
  readonly queries: SoLongQueries;
  readonly importer: MapImporter;
  readonly keeper: ParKeeper;
  /** Where `write` puts its files. */
  readonly root: string;
  readonly write: (name: string, text: string) => string;
}

/** A library whose jobs run on the test's own thread. */
export function openTestLibrary(): TestLibrary {
  const { database } = openTestDatabase();
  const queries = soLongQueries(database.queries);
  const run = async (name: string, request: never): Promise<unknown> =>
    (await soLongBackend.jobs![name]!())(request, () => undefined);
  const root = scratchFolder();
  const write = (name: string, text: string): string => {
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  };
  return {
    database,
    queries,
    root,
    write,
    importer: new MapImporter(queries, { run: run as JobRunner['run'] }, database),
    keeper: new ParKeeper(queries, { run: run as JobRunner['run'] }),
  };
}
