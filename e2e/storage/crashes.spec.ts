import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as after } from 'node:timers/promises';
import { recordDemo } from '../../electron/cli/demo';
import { nextInt, seedRandom } from '../../games/core/random';
import { soLongDemo } from '../../games/so_long/puzzle/bots/demo';
import { type Arcade, expect, test } from '../support/arcade';

const MAP = '111111\n1PC0E1\n111111\n';
const { setup, inputs } = recordDemo(soLongDemo('kill'));

/** Saves runs, two at a time, until the app dies. Each confirmed one is added to `confirmed`. */
async function keepSaving({ page }: Arcade, confirmed: string[]) {
  page.on('console', (message) => message.text().startsWith('saved ') && confirmed.push(message.text().slice(6)));
  await page.evaluate(
    (run) => {
      const lane = async () => {
        for (;;) {
          const recording = { id: crypto.randomUUID(), setup: run.setup, inputs: Uint8Array.from(run.inputs) };
          const answer = await window.arcade.ask('runs.save', { player: 'ana', title: 'kill', recording });
          if (answer.value) console.info(`saved ${recording.id}`);
          else console.error(JSON.stringify(answer));
        }
      };
      void Promise.all([lane(), lane()]);
    },
    { setup, inputs: [...inputs] },
  );
}

/** A transaction is too short for a timer to hit, so this has the app kill itself after some more SQL statements. */
function killAfterStatements({ app }: Arcade, count: number) {
  return app.evaluate((electron, left) => {
    const Sqlite = process.getBuiltinModule('module').createRequire(`${electron.app.getAppPath()}/`)('better-sqlite3');
    const statement = Object.getPrototypeOf(new Sqlite(':memory:').prepare('SELECT 1'));
    const { run } = statement;
    statement.run = function (...values) {
      const result = run.apply(this, values);
      if (--left < 0) process.kill(process.pid, 'SIGKILL');
      return result;
    };
  }, count);
}

test('six kills at random moments around a save lose no confirmed score', async ({ arcade }) => {
  test.setTimeout(120_000);
  const random = seedRandom('kills');
  const confirmed: string[] = [];
  const expectAllThere = async () => {
    expect((await arcade.ask('app.boot')).value.warnings).toEqual([]);
    await expect(arcade.page.getByRole('alert')).toHaveCount(0);
    for (const id of confirmed) expect((await arcade.ask('runs.find', { id })).value?.id).toBe(id);
  };

  await arcade.start('--player', 'ana');
  for (let round = 0; round < 6; round++) {
    const before = confirmed.length;
    await keepSaving(arcade, confirmed);
    await expect.poll(() => confirmed.length, { intervals: [20] }).toBeGreaterThan(before);
    await arcade.kill(async (pid) => {
      // The reply may be lost with the process.
      if (round % 2 === 0) return killAfterStatements(arcade, nextInt(random, 16)).catch(() => undefined);
      await after(nextInt(random, 200));
      return process.kill(pid, 'SIGKILL');
    });
    await arcade.start();
    await expectAllThere();
  }
  await expect(await arcade.scores('So Long')).toHaveText([/ana/]);
});

test('a result that is on the screen survives a kill, and the loss of the write-ahead log and the backup', async ({
  arcade,
}) => {
  await arcade.start(arcade.file('short.ber', MAP), '--player', 'ana');
  await expect(await arcade.win('RRR')).toContainText('New personal best!');
  await arcade.kill();
  for (const name of readdirSync(arcade.dataFolder))
    if (/-wal$|backup/.test(name)) rmSync(join(arcade.dataFolder, name));
  await arcade.start();
  await expect(await arcade.scores('So Long')).toHaveText([/ana.*3 moves/]);
});

test('a kill in mid-run costs at most five seconds, and the run continues paused', async ({ arcade }) => {
  const seconds = async () => Number((await arcade.hud('time').innerText()).split(':')[1]);
  await arcade.start('maps/map.ber', '--player', 'ana');
  await arcade.phase('waiting');
  await arcade.walk('RR');
  await expect.poll(seconds).toBeGreaterThanOrEqual(8);
  const reached = await seconds();
  await arcade.kill();
  await arcade.start();
  await arcade.button('Continue So Long').click();
  await arcade.phase('paused');
  await expect(arcade.hud('moves')).toHaveText('2');
  expect(reached - (await seconds())).toBeLessThanOrEqual(5);
});

test('closing the window in mid-run keeps the run', async ({ arcade }) => {
  await arcade.start('maps/map.ber', '--player', 'ana');
  await arcade.phase('waiting');
  await arcade.walk('RR');
  await expect(arcade.hud('moves')).toHaveText('2');
  await arcade.kill(() => arcade.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close()));
  await arcade.start();
  await arcade.button('Continue So Long').click();
  await expect(arcade.hud('moves')).toHaveText('2');
});

test('a crashed renderer is logged, and the window returns to the launcher', async ({ arcade }) => {
  await arcade.start('maps/map.ber', '--player', 'ana');
  await arcade.phase('waiting');
  // Playwright gives a crashed page up for good, so the main process looks instead.
  await arcade.app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await new Promise((loaded) => webContents.once('did-finish-load', loaded));
  });
  const launcherText = () =>
    arcade.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(`document.body?.innerText ?? ''`),
    );
  await expect.poll(launcherText).toContain('The window crashed and was opened again.');
  expect(arcade.log()).toContain('[ERROR] The window crashed: killed');
});
