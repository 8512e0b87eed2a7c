import { type Arcade, expect, test } from '../support/arcade';
import { suspendExpedition } from '../support/blockout-steps';
import { matchResult, walkBoth } from '../support/versus-steps';
import { setLanguage, t } from '../../games/text/translate';

const NAMES = ['Wolfgang_Amadeus_Mozart_Junior_I', 'Wilhelmina_Margarethe_von_Bayern'];

test.afterEach(() => setLanguage('en'));

async function expectNoScrolling({ page }: Arcade) {
  await expect(page.getByRole('list', { name: t('trophies.title') }).first()).toBeVisible();
  await expect.poll(() => page.getByRole('main').evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);
}

for (const language of ['en', 'pt-BR', 'ru']) {
  const suffix = `(${language})${language === 'ru' ? '' : ' @thorough'}`;

  test(`a match’s result with trophies fits 800×500 ${suffix}`, async ({ arcade }) => {
    await setLanguage(language);
    const map = arcade.file('duel.ber', '1111111\n1P0C0E1\n1000001\n1111111\n');
    await arcade.start(`--lang=${language}`, map, '--player', NAMES[0], '--versus', NAMES[1]);
    await arcade.resize(800, 500);
    await arcade.phase('playing');
    await walkBoth(arcade, 'RRRR', 'DURRRR');
    await matchResult(arcade);
    await expectNoScrolling(arcade);
  });

  test(`the result of a whole Expedition fits 800×500 ${suffix}`, async ({ arcade }) => {
    await setLanguage(language);
    const page = await arcade.start(`--lang=${language}`, '--player', NAMES[0]);
    await arcade.resize(800, 500);
    await suspendExpedition(arcade, NAMES[0], ({ phase }) => phase === 'ending');
    await page
      .getByRole('button', { name: t('launcher.continueGame', { game: t('blockout.modes.expedition.name') }) })
      .click();
    await page.locator('[data-ready=true] [data-answer=home]').click();
    await arcade.result();
    await expectNoScrolling(arcade);
  });
}
