import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadIntoMemory } from '../../storage/database/memory-database';
import { openTestDatabase, ownRun, scratchFolder } from '../../storage/database/test-data';
import { exportData } from './export';
import { importArchive } from './import';
import { Cancellation } from './cancellation';
import { exportFile, importFile } from './test-archives';

const run = ownRun('ana');

function withRuns() {
  const { database } = openTestDatabase();
  for (const player of ['ana', 'bo']) database.queries.runs.add({ ...run, player, id: crypto.randomUUID() });
  return database;
}

/** Cancels at the first report, then at the second, and so on until it comes too late. Returns the steps it stopped. */
async function cancelAtEachReport(job, request, expectUntouched) {
  const stopped = new Set();
  for (let moment = 0; ; moment++) {
    const [cancellation, steps] = [new Cancellation(), []];
    const report = ({ step }) => steps.push(step) > moment && cancellation.cancel();
    const outcome = await job({ ...request, cancellation: cancellation.shared }, report).catch((error) => error);
    if (steps[moment] === 'finishing') return { stopped: [...stopped], outcome };
    expect(outcome).toMatchObject({ code: 'cancelled' });
    expectUntouched();
    stopped.add(steps[moment]);
  }
}

test('an import that is cancelled changes nothing, and one that could not be is whole', async () => {
  const { path } = await exportFile(withRuns());
  const { folder, queries } = openTestDatabase().database;
  const before = queries.sql.connection.serialize();
  const expectUntouched = () => expect(queries.sql.connection.serialize().equals(before)).toBe(true);
  expect(await cancelAtEachReport(importArchive, { path, folder }, expectUntouched)).toMatchObject({
    stopped: ['reading', 'checking', 'storing'],
    outcome: { players: 2, runs: 2 },
  });
});

test('an export that is cancelled leaves only the file that it would have replaced', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'all.arcade');
  writeFileSync(path, 'earlier');
  const expectUntouched = () =>
    expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['all.arcade'], 'earlier']);
  const request = { source: withRuns().source(), path, format: 'arcade' };
  expect(await cancelAtEachReport(exportData, request, expectUntouched)).toEqual({ stopped: ['writing'], outcome: [] });
});

test('the database in memory can be exported', async () => {
  const home = withRuns();
  const source = () => loadIntoMemory(home.folder, home.queries.sql.connection).serialize();
  const { path } = await exportFile({ source });
  expect(await importFile(openTestDatabase().database, path)).toMatchObject({ runs: 2 });
});
