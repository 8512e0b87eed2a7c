import { expect, test } from '../support/arcade';

test('an error takes room of its own, and stays behind when the player goes on', async ({ arcade }) => {
  const page = await arcade.start('--player', 'ana');
  await arcade.resize(800, 500);
  await arcade.drop(arcade.file('empty.replay', ''));
  const error = page.getByRole('alert').filter({ hasText: 'empty.replay' });
  const top = (await error.boundingBox()).y;
  for (const button of await page.getByRole('button', { name: /^(?!Dismiss)/ }).all()) {
    const { y, height } = await button.boundingBox();
    expect(y + height).toBeLessThanOrEqual(top + 8);
  }
  await arcade.button('Settings').click();
  await expect(error).toHaveCount(0);
});

test('a fault in the sound or in one frame is logged, and the run goes on', async ({ arcade }) => {
  const page = await arcade.start(arcade.file('short.ber', '111111\n1P0CE1\n111111'), '--player', 'ana');
  await arcade.phase('waiting');
  await arcade.walk('R');
  await expect(arcade.hud('moves')).toHaveText('1');
  await page.evaluate(() => {
    AudioBufferSourceNode.prototype.start = OscillatorNode.prototype.start = () => {
      throw new Error('no sound');
    };
    // One frame fails, whatever draws it.
    const methods = [
      [CanvasRenderingContext2D.prototype, 'drawImage'],
      [OffscreenCanvasRenderingContext2D.prototype, 'drawImage'],
      [WebGL2RenderingContext.prototype, 'drawElements'],
    ].map(([owner, name]) => ({ owner, name, original: owner[name] }));
    for (const { owner, name } of methods) {
      owner[name] = () => {
        for (const method of methods) method.owner[method.name] = method.original;
        throw new Error('no picture');
      };
    }
  });
  await arcade.walk('RR');
  await expect(await arcade.result()).toContainText('3 moves');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(arcade.log()).toContain('no sound');
  expect(arcade.log()).toContain('no picture');
});
