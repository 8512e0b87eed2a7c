import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BACKENDS } from '../../electron/games';
import { soLongQueries } from '../../electron/games/so_long/queries/queries';
import { Cancellation } from '../../electron/services/archive/cancellation';
import { exportData } from '../../electron/services/archive/export';
import { registerRecords } from '../../electron/services/archive/game-records';
import { importArchive } from '../../electron/services/archive/import';
import { Database } from '../../electron/storage/database/database';
import { databasePath } from '../../electron/storage/database/files';
import type { Bench } from './measure';
import { meadow } from './scenes';

const ignore = () => undefined;

function makeLibrary(folder: string, count: number) {
  const { queries } = new Database(folder, ignore);
  const rows = meadow(1000).split('\n');
  for (let index = 0; index < count; index++) {
    // A gem of its own, in a row with no hedge, makes each map another level.
    const [y, x] = [2 + 3 * (index % 300), 2 + Math.floor(index / 300)];
    const text = rows.with(y, '1'.padEnd(x, '0').concat('C').padEnd(999, '0').concat('1')).join('\n');
    soLongQueries(queries).maps.add(`huge-${index}.ber`, { text, source: null, notes: [] });
  }
  queries.close();
}

async function seconds(job: () => Promise<unknown>) {
  const began = process.cpuUsage();
  await job();
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1e6;
}

/** The processor time of the two jobs, run in this process. */
export async function archive({ quick, report }: Bench) {
  const count = quick ? 2 : 1000;
  const folder = mkdtempSync(join(tmpdir(), 'trio-bench-'));
  const [full, empty, path] = ['full', 'empty', 'all.arcade'].map((name) => join(folder, name));
  try {
    registerRecords(BACKENDS);
    makeLibrary(full, count);
    makeLibrary(empty, 0);
    const cancellation = () => new Cancellation().shared;
    const exporting = await seconds(() =>
      exportData({ source: databasePath(full), path, format: 'arcade', cancellation: cancellation() }, ignore),
    );
    const importing = await seconds(async () => {
      const { maps } = await importArchive({ path, folder: empty, cancellation: cancellation() }, ignore);
      if (maps !== count) throw new Error(`${maps} of ${count} maps were imported`);
    });
    report('archive', importing / exporting);
    report('archive-import-s', importing);
    report('archive-export-s', exporting);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
