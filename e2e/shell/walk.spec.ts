import { seedRandom } from '../../games/core/random';
import { expect, test } from '../support/arcade';
import { Walker } from '../support/walker';
import { t } from '../../games/text/translate';

const SECONDS = Number(process.env.TRIO_WALK_SECONDS || 30);
const SEED = process.env.TRIO_WALK_SEED || 'walk';
const STEPS_SHOWN = 60;

test('a walk that follows no script meets no error and no raw message', async ({ arcade }) => {
  test.setTimeout((SECONDS + 180) * 1000);
  await arcade.start('--player', 'walker');
  const walker = new Walker(arcade, seedRandom(SEED));
  const allowQuitting = await walker.prepare();
  try {
    for (const end = Date.now() + SECONDS * 1000; Date.now() < end;) await walker.step();
    // Whatever the last press led to, the window still answers.
    await expect(
      arcade.page
        .getByRole('main', { includeHidden: true })
        .or(arcade.page.getByText(t('common.loading')))
        .first(),
    ).toBeAttached();
    walker.expectNoFault();
  } catch (error) {
    console.log(`The last steps with the seed "${SEED}":\n${walker.trail.slice(-STEPS_SHOWN).join('\n')}`);
    throw error;
  } finally {
    await allowQuitting();
  }
  console.log(`${walker.trail.length} steps through: ${[...walker.screens].toSorted().join(', ')}`);
});
