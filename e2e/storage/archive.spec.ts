import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { recordDemo } from '../../electron/cli/demo';
import { type ArchiveEntry, writeArchive } from '../../electron/formats/archive';
import { writeAtomically } from '../../electron/system/write-atomically';
import { MAX_TICKS } from '../../games/core/game';
import { InputLog } from '../../games/core/input-log';
import { mazeDemo } from '../../games/maze/escape/bots/walk';
import { mapSetup } from '../../games/so_long/puzzle/rules/revisions';
import { type Arcade, expect, test } from '../support/arcade';
import { plugIn } from '../support/pad';

const MAPS = 5000;

function* library(): Generator<ArchiveEntry> {
  yield ['players', { name: 'bo', preferences: null }];
  for (let place = 0; place < MAPS; place++) {
    const [name, wall] = [`${place}.ber`, '1'.repeat(18)];
    const text = [wall, `1PCE${place.toString(2).padStart(13, '0')}1`, wall].join('\n');
    yield ['levels', { place, text, title: name, superseded: false }];
    yield ['so_long.maps', { id: randomUUID(), name, level: place }];
  }
}

/** The page itself waits for the step, since a test's round trip could miss it. */
function saveRunWhileStoring({ page }: Arcade, thenCancel: boolean) {
  const { setup, inputs } = recordDemo(mazeDemo('meanwhile'), 1);
  return page.evaluate(
    async (given) => {
      await new Promise((resolve) =>
        window.arcade.listen('transfer', (now) => now?.step === 'storing' && resolve(now)),
      );
      // A write at once, which the import must make way for.
      await window.arcade.ask('players.setPreferences', { bindings: { undo: [crypto.randomUUID().slice(0, 8)] } });
      const recording = { id: crypto.randomUUID(), setup: given.setup, inputs: Uint8Array.from(given.inputs) };
      const saving = window.arcade.ask('runs.save', { player: 'ana', title: '', recording });
      if (given.thenCancel)
        [...document.querySelectorAll<HTMLElement>('[role=dialog] button')]
          .find((button) => button.innerText.trim() === 'Cancel')!
          .click();
      return 'value' in (await saving);
    },
    { setup, inputs: [...inputs], thenCancel },
  );
}

test('an import shows its progress, changes nothing if cancelled, and loses no run saved meanwhile', async ({
  arcade,
}) => {
  const path = join(arcade.folder, 'large.arcade');
  await writeAtomically(path, (file) => writeArchive(file, library()));
  const page = await arcade.start(path, '--player', 'ana');
  const dialog = page.getByRole('dialog', { name: 'Importing' });
  await expect(arcade.button('Cancel')).toBeFocused();
  await (await plugIn(page)).tap('B');
  await expect(page.getByText('The import was cancelled')).toBeVisible();

  const cancelled = saveRunWhileStoring(arcade, true);
  await arcade.drop(path);
  await expect(dialog).toContainText('large.arcade');
  expect(await cancelled).toBe(true);
  await expect(dialog).toBeHidden();
  expect((await arcade.ask('app.boot')).value.players).toEqual(['ana']);

  await arcade.button('Settings').click();
  await arcade.answerOpenDialog(path);
  const completed = saveRunWhileStoring(arcade, false);
  await arcade.button('Import an archive').click();
  await expect(dialog.getByRole('progressbar')).toHaveAttribute('aria-valuenow', /^[1-9]/);
  expect(await completed).toBe(true);
  await expect(page.getByText(`New players: 1; runs: 0; maps: ${MAPS}`)).toBeVisible({ timeout: 60_000 });
  expect((await arcade.ask('players.countRuns', { name: 'ana' })).value).toBe(2);
});

test('an import is cancelled in the middle of one long run, and the app goes on', async ({ arcade }) => {
  const log = new InputLog();
  for (let tick = 0; tick < MAX_TICKS; tick++) log.push(16);
  const wall = '1'.repeat(102);
  const text = [wall, '1PCE'.padEnd(102, '1'), wall, ...Array(100).fill(`1${'W'.repeat(100)}1`), wall].join('\n');
  const [setup, inputs] = [{ ...mapSetup(text), level: 0 }, Buffer.from(log.toBytes()).toString('base64')];
  const entries: ArchiveEntry[] = [
    ['levels', { place: 0, text, title: 'crowd', superseded: false }],
    ['suspended', { id: randomUUID(), player: 'bo', title: 'crowd', setup, inputs }],
  ];
  const path = join(arcade.folder, 'slow.arcade');
  await writeAtomically(path, (file) => writeArchive(file, entries));
  const page = await arcade.start('--player', 'ana');
  await page.evaluate(() => {
    window.arcade.listen('transfer', (now) => {
      if (now?.step === 'checking') void window.arcade.ask('jobs.cancel', { ticket: now.ticket });
    });
  });
  await arcade.drop(path);
  await expect(page.getByText('The import was cancelled')).toBeVisible();
  expect((await arcade.saveRun('ana', recordDemo(mazeDemo('after'), 1))).value.run.player).toBe('ana');
});
