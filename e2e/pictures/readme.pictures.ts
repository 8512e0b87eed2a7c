import { join } from 'node:path';
import { type Arcade, expect, test } from '../support/arcade';
import { cli, jsonLines } from '../support/cli';
import { Film } from './film';

const shoot = ({ page }: Arcade, name: string) =>
  page.screenshot({ path: `docs/images/${name}.png`, animations: 'disabled' });

test('the README’s pictures', async ({ arcade }) => {
  const film = new Film();
  const page = await arcade.start('--player', 'Ada');
  await arcade.resize(1280, 800);

  await arcade.button(/^So Long/).click();
  await arcade.choose(/^The Old Keep/);
  await arcade.button('62 The Throne Room').click();
  await shoot(arcade, 'campaign');
  await arcade.button('Play The Throne Room').click();
  await arcade.phase('waiting');
  await expect(page.getByText(/^Par/)).toBeVisible();
  await arcade.walk(jsonLines(cli('solve', '--json', 'maps/campaign/throne-room.ber').stdout)[0].route);
  await shoot(arcade, 'so-long');
  await film.take(page, 3);
  await arcade.button('Skip').click();
  await arcade.button('Continue').click();
  await arcade.result();
  await page.keyboard.press('Escape');
  await arcade.button('Back').click();

  const replay = join(arcade.folder, 'bot.replay');
  cli('demo', 'blockout', '--mode', 'expedition', '--key', 'marble', '--out', replay);
  await arcade.answerOpenDialog(replay);
  await arcade.button('Open a replay').click();
  await arcade.button('Watch').click();
  await arcade.seek(540);
  await film.take(page, 5);
  await shoot(arcade, 'blockout');
  await page.keyboard.press('Escape');

  await arcade.button(/^Maze/).click();
  await arcade.button(/^Workshop/).click();
  await arcade.button(/^Bot vs Bot/).click();
  await arcade.button('Choose the maze').click();
  await arcade.button('Options').click();
  await page.getByRole('textbox', { name: /^Key/ }).fill('derby');
  await arcade.button('Generate').click();
  await arcade.choose('4×');
  await film.take(page, 3);
  await shoot(arcade, 'maze');

  cli('demo', 'maze', '--mode', 'descent', '--key', 'moth', '--out', replay);
  await arcade.restart(replay);
  await arcade.seek(200);
  await film.take(arcade.page, 4);
  await shoot(arcade, 'descent');
  film.save('docs/images/arcade.gif');

  cli('demo', 'so_long', '--mode', 'rush', '--bots', 'strong,average,average,weak', '--key', 'oak', '--out', replay);
  await arcade.restart(replay);
  await arcade.seek(40);
  await expect(arcade.page.getByRole('timer')).toHaveText(/^0:42/);
  await shoot(arcade, 'versus');

  await arcade.restart();
  await expect(arcade.page.getByText('Best on The Throne Room')).toBeVisible();
  await arcade.page.mouse.move(0, 0);
  await shoot(arcade, 'launcher');
});
