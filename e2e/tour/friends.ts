import { mapSetup } from '../../games/so_long/puzzle/rules/revisions';
import { routeWalker } from '../../games/so_long/puzzle/rules/route';
import { t } from '../../games/text/translate';
import { challengeFrom, paste } from '../support/friend-steps';
import { expect } from '../support/arcade';
import { type Guide } from './guide';

const FRIEND = 'Александра-Вильгельмина_Nogueira';
const MAP = { setup: mapSetup('1111111\n1PC00E1\n1000001\n1111111'), title: 'corridor' };

/** From the launcher back to it. */
export async function friends({ arcade, role, click, see, back, home }: Guide) {
  await paste(arcade, challengeFrom('bo', { ...MAP, bot: routeWalker('DURRRR') }, true));
  await see('challenge', role('dialog'));
  await back(arcade.launcher());
  await paste(arcade, challengeFrom(FRIEND, { ...MAP, bot: routeWalker('DUDURRRR') }, false));
  await see('challenge claimed', role('dialog'));
  await click(t('replay.race'));
  await arcade.win('RRRR');
  await see('challenge result', role('list', t('friends.levelScores')));
  await click(t('friends.copyReply'));
  await expect.poll(() => arcade.clipboard()).toContain(FRIEND);
  await click(t('scores.title'));
  await see('scores with a guest', arcade.rows().filter({ hasText: t('friends.guest') }));
  await home();
  await paste(arcade, await arcade.clipboard());
  await see('challenge reply', role('dialog').getByRole('list'));
  await back(arcade.launcher());
  await click(t('profile.title'));
  await click(t('friends.guests.title'));
  await see('guests and claims', role('dialog').getByRole('listitem'));
  await click(t('common.close'));
  await back(arcade.launcher());
}
