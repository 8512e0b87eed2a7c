import { t } from '../../games/text/translate';
import { type Arcade, expect } from './arcade';

export const NODE = `"${process.execPath}"`;

export const seat = (arcade: Arcade, which: 'first' | 'second') =>
  arcade.button(new RegExp(`^${t(`maze.lab.setup.${which}`)} `));

/** Playwright cannot reach a system dialog, so this presses one of its buttons. Returns how to read what it showed. */
export async function answerConfirmation(arcade: Arcade, allows: boolean) {
  await arcade.app.evaluate(({ dialog }, response) => {
    dialog.showMessageBox = async (_window, options) => {
      globalThis.confirmation = options;
      return { response, checkboxChecked: false };
    };
  }, Number(allows));
  return () => arcade.app.evaluate(() => globalThis.confirmation);
}

/** From the lab's page, up to pressing Save. */
export async function fillBot(arcade: Arcade, name: string, command: string, folder = arcade.folder, build = '') {
  await arcade.answerOpenDialog(folder);
  await arcade.button(t('maze.lab.yours.add')).click();
  await arcade.page.getByRole('textbox').first().fill(name);
  await arcade.page.getByRole('textbox').nth(1).fill(build);
  await arcade.page.getByRole('textbox').last().fill(command);
  await arcade.button(t('maze.lab.form.pick')).click();
  await expect(arcade.page.getByRole('dialog').getByRole('code')).toHaveText(folder);
}

/** A new bot takes the first seat. */
export async function addBot(arcade: Arcade, name: string, command: string, folder = arcade.folder, build = '') {
  await answerConfirmation(arcade, true);
  await fillBot(arcade, name, command, folder, build);
  await arcade.button(t('common.save')).click();
  await expect(seat(arcade, 'first')).toContainText(name);
}

export async function seatSecond(arcade: Arcade, name: string) {
  await seat(arcade, 'second').click();
  await arcade.page.getByRole('dialog').getByText(name, { exact: true }).click();
}

/** In any maze it marks a wall that is not there, crashes, and then stands and asks for ever. */
export const FAULTY_BOT = `
import { openSync, readSync } from 'node:fs';
const input = process.platform === 'win32' ? 0 : openSync('/dev/stdin');
function ask(command) {
  console.log(command);
  const reply = Buffer.alloc(16);
  return reply.toString('utf8', 0, readSync(input, reply)).trim();
}
console.error('<b>ready</b>');
console.log('setWall 0 0 n');
while (ask('moveForward') === 'ack');
console.error('ouch');
for (;;) ask('wallFront');
`;
