import { PNG } from 'pngjs';
import { type Arcade, expect, test } from '../support/arcade';

const frames = ({ page }: Arcade, count: number) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

const stagePixels = async (arcade: Arcade) => PNG.sync.read(await arcade.stage().screenshot());

test('a key that was down when the window lost the focus is not held afterwards', async ({ arcade }) => {
  const corridor = ['1'.repeat(200), `1P${'0'.repeat(195)}CE1`, '1'.repeat(200)].join('\n');
  const page = await arcade.start(arcade.file('long.ber', corridor), '--player', 'ana');
  await arcade.phase('waiting');
  await page.keyboard.down('KeyD');
  await expect(arcade.hud('moves')).toHaveText(/^([3-9]|\d\d+)$/);
  await arcade.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].emit('blur'));
  await arcade.phase('paused');
  const moves = await arcade.hud('moves').innerText();
  await arcade.button('Resume').click();
  await arcade.phase('playing');
  await frames(arcade, 45);
  await expect(arcade.hud('moves')).toHaveText(moves);
});

test('WASD works on a Russian layout', async ({ arcade }) => {
  const page = await arcade.start('maps/map.ber', '--player', 'ana');
  await arcade.phase('waiting');
  const session = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp'] as const) {
    await session.send('Input.dispatchKeyEvent', { type, code: 'KeyD', key: 'в' });
  }
  await expect(arcade.hud('moves')).toHaveText('1');
});

test('the six bricks can be told apart without their colours', async ({ arcade }) => {
  const page = await arcade.start('--game', 'blockout', '--player', 'ana');
  const bricks = page.getByRole('listitem').locator('canvas');
  await expect(bricks).toHaveCount(6);
  // Keeps only the near-white pixels in the middle of each brick: its symbol.
  const shapes = await bricks.evaluateAll((canvases: HTMLCanvasElement[]) =>
    canvases.map((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(canvas.width / 2 - 24, canvas.height / 2 - 20, 48, 40);
      return Array.from({ length: 48 * 40 }, (_, pixel) => Math.min(...data.subarray(pixel * 4, pixel * 4 + 3)) > 200);
    }),
  );
  for (const [index, shape] of shapes.entries()) {
    for (const other of shapes.slice(0, index)) {
      expect(shape.filter((lit, pixel) => lit !== other[pixel]).length).toBeGreaterThan(150);
    }
  }
});

test('pixel art stays crisp at 150% display scale', async ({ arcade }) => {
  await arcade.start('maps/map.ber', '--player', 'ana', '--force-device-scale-factor=1.5');
  await arcade.resize(1002, 702);
  await arcade.phase('waiting');
  await frames(arcade, 3);
  const { data, width, height } = await stagePixels(arcade);
  // Blurring leaves lone pixels between the art's blocks; crisp blocks are at least three pixels on a side here.
  const at = (x: number, y: number) => data.readUInt32LE((y * width + x) * 4);
  let [edges, lone] = [0, 0];
  for (let y = height >> 2; y < height * 0.75; y++) {
    for (let x = width >> 2; x < width * 0.75; x++) {
      edges += Number(at(x, y) !== at(x + 1, y));
      lone += Number(at(x, y) !== at(x + 1, y) && at(x, y) !== at(x - 1, y));
      lone += Number(at(x, y) !== at(x, y + 1) && at(x, y) !== at(x, y - 1));
    }
  }
  expect(edges).toBeGreaterThan(10_000);
  expect(lone).toBe(0);
});

test('starting games again and again leaves no canvas or picture behind @thorough', async ({ arcade }) => {
  const page = await arcade.start('--player', 'ana');
  await page.evaluate(() => {
    window.surfaces = [];
    window.OffscreenCanvas = class extends OffscreenCanvas {
      constructor(width: number, height: number) {
        super(width, height);
        window.surfaces.push(new WeakRef(this));
      }
    };
  });
  const session = await page.context().newCDPSession(page);
  const launchAll = async (rounds: number) => {
    for (let round = 0; round < rounds; round++) {
      for (const game of ['So Long', 'Blockout', 'Maze']) {
        await arcade.startDaily(game);
        await frames(arcade, 2);
        await page.keyboard.press('KeyQ');
      }
    }
    await expect(arcade.launcher()).toBeVisible();
    await session.send('HeapProfiler.collectGarbage');
    return page.evaluate(() => window.surfaces.filter((surface) => surface.deref()?.width > 0).length);
  };
  const kept = await launchAll(1);
  await page.evaluate(() => window.arcade.freeCaches());
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  expect(await launchAll(3)).toBeLessThanOrEqual(kept);
  expect(fetched.filter((url) => /card-.*png$/.test(url))).toEqual([]);
});

test('a dialog that is closed while it still slides in leaves nothing behind', async ({ arcade }) => {
  const page = await arcade.start('--player', 'ana');
  const session = await page.context().newCDPSession(page);
  await page.evaluate(() => {
    document.adoptedStyleSheets[0].insertRule(':has(> [role=dialog]) { animation-duration: 1000s !important }');
    window.dialogs = [];
  });
  for (let round = 0; round < 6; round++) {
    await arcade.button('Enter a code').press('Enter');
    await expect(page.getByRole('textbox')).toBeFocused();
    await page.evaluate(() => window.dialogs.push(new WeakRef(document.querySelector('[role=dialog]'))));
    await page.keyboard.press('Escape');
    await expect(arcade.button('Enter a code')).toBeFocused();
  }
  const kept = async () => {
    await session.send('HeapProfiler.collectGarbage');
    return page.evaluate(() => window.dialogs.filter((dialog) => dialog.deref()).length);
  };
  // React and the focus's keepers may remember the latest ones.
  await expect.poll(kept).toBeLessThanOrEqual(2);
});
