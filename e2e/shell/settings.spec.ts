import { ru } from '../../assets/texts/ru';
import { expect, test } from '../support/arcade';

const menuLabels = ({ Menu }) => Menu.getApplicationMenu()?.items.map((item) => item.label);

test('the language, the sound and the motion apply at once and are remembered', async ({ arcade }) => {
  let page = await arcade.start();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.locator('html')).toHaveClass(/reduced-motion/);
  await arcade.button('Settings').click();
  await arcade.choose('Full');
  await expect(page.locator('html')).not.toHaveClass(/reduced-motion/);
  await page.getByRole('slider', { name: 'Music' }).press('Home');
  await page.getByText('Mute everything').click();
  await arcade.choose('Русский');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(ru.settings.title);
  await expect.poll(() => arcade.app.evaluate(menuLabels)).toContain(ru.menu.file);

  page = await arcade.restart();
  await arcade.button(ru.settings.title).click();
  await expect(page.getByRole('slider', { name: ru.settings.music })).toHaveValue('0');
  await expect(page.getByRole('switch', { name: ru.settings.muted })).toBeChecked();
  await expect(page.getByRole('radio', { name: ru.settings.motions.full })).toBeChecked();
});

test('a key is rebound, a conflict is caught, and the game and its hints follow', async ({ arcade }) => {
  let page = await arcade.start('--player', 'ana');
  await arcade.button('Settings').click();
  await arcade.button('Right: change D').click();
  await page.keyboard.press('KeyZ');
  await expect(page.getByRole('alert')).toHaveText('Z is already used for “Undo”.');
  await arcade.button('Swap them').click();
  await expect(arcade.button('Undo: change D')).toBeVisible();

  page = await arcade.restart('maps/map.ber');
  await arcade.phase('waiting');
  await expect(page.getByRole('contentinfo').getByRole('listitem').filter({ hasText: 'Undo' })).toContainText('D');
  for (const key of ['KeyZ', 'KeyZ', 'KeyZ', 'KeyD']) await page.keyboard.press(key);
  await expect.poll(() => arcade.stdout.match(/\d+/g)?.join()).toBe('1,2,3,2');
});

test('the native menu opens pages', async ({ arcade }) => {
  const page = await arcade.start();
  await expect.poll(() => arcade.app.evaluate(menuLabels)).toContain('View');
  await arcade.app.evaluate(({ Menu }) => {
    const items = Menu.getApplicationMenu().items.flatMap((menu) => menu.submenu.items);
    items.find((item) => item.label === 'High scores').click();
  });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('High scores');
});

test('music sounds in play, and a pause puts the audio device to sleep', async ({ arcade }) => {
  const page = await arcade.start('--player', 'ana');
  await page.evaluate(() => {
    const { connect } = AudioNode.prototype as Record<string, Function>;
    AudioNode.prototype.connect = function (target) {
      if (target instanceof AudioDestinationNode) connect.call(this, (window.meter ??= new AnalyserNode(this.context)));
      return connect.call(this, target);
    };
  });
  const heard = () =>
    page.evaluate(() => {
      if (window.meter?.context.state !== 'running') return 'asleep';
      const samples = new Float32Array(window.meter.fftSize);
      window.meter.getFloatTimeDomainData(samples);
      return Math.max(...samples) > 0.01 ? 'music' : 'silence';
    });
  // Nothing in a maze makes a sound, or ends or pauses the run, by itself.
  await arcade.startDaily('Maze');
  await expect.poll(heard).toBe('music');
  await page.keyboard.press('Space');
  await expect.poll(heard).toBe('asleep');
  await page.keyboard.press('Space');
  await expect.poll(heard).toBe('music');
});
