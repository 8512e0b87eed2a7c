import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { type Arcade, expect, test } from '../support/arcade';
import { xpm } from '../support/xpm';

const MAGENTA = 0xffff00ff;

async function stageShows(arcade: Arcade, colour: number) {
  const { data } = PNG.sync.read(await arcade.stage().locator('canvas').screenshot());
  return new Uint32Array(new Uint8Array(data).buffer).includes(colour);
}

test('a student imports a project, sets its hero, is caught, undoes and wins', async ({ arcade }) => {
  mkdirSync(join(arcade.folder, 'project/textures'), { recursive: true });
  arcade.file('project/guard.ber', '1111111\n1PCZ0E1\n1000001\n1111111\n');
  arcade.file('project/textures/a.xpm', xpm('#FF00FF'));
  arcade.file('project/textures/wall.xpm', 'no picture');
  arcade.file('project/main.c', "int main() { if (tile == 'Z') lose(); }");
  await arcade.start('--player', 'ana', '--game', 'so_long');
  await arcade.answerOpenDialog(join(arcade.folder, 'project'));
  await arcade.button('Your maps').click();
  await arcade.button('Import a folder').click();
  await expect(arcade.button('Z Trap')).toBeVisible();
  await arcade.button('Hero').click();
  await expect(arcade.page.getByRole('dialog')).toContainText('textures/wall.xpm: it is neither XPM nor PNG');
  await arcade.button('a.xpm').click();
  await arcade.button('Play').click();
  await arcade.phase('waiting');
  await expect.poll(() => stageShows(arcade, MAGENTA)).toBe(true);
  await arcade.walk('RR');
  await expect(arcade.button(/^Undo/)).toBeVisible();
  await arcade.walk('R');
  await expect(arcade.hud('moves')).toContainText('2');
  await arcade.button(/^Undo/).click();
  await arcade.walk('DRRRU');
  await expect(await arcade.result()).toContainText('6 moves');
});
