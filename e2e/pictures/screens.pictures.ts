import { setLanguage } from '../../games/text/translate';
import { test } from '../support/arcade';
import { tour } from '../support/tour';

const SETS = [
  ['en', 800, 500, 1],
  ['pt-BR', 800, 500, 1],
  ['ru', 800, 500, 1],
  ['en', 1280, 800, 1],
  ['ru', 1280, 800, 1],
  ['en', 1920, 1080, 1],
  ['ru', 1920, 1080, 1],
  ['en', 940, 500, 2],
] as const;

for (const [language, width, height, scale] of SETS) {
  const name = `${language}-${width}x${height}@${scale * 100}`;
  test(name, async ({ arcade }) => {
    await setLanguage(language);
    const page = await arcade.start(`--lang=${language}`, `--force-device-scale-factor=${scale}`);
    await arcade.resize(width, height);
    await tour(arcade, async (screen) => {
      await page.evaluate(async () => {
        for (let frame = 0; frame < 12; frame++) await new Promise(requestAnimationFrame);
      });
      await page.screenshot({ path: `test-results/screens/${name}/${screen}.png`, animations: 'disabled' });
    });
  });
}
