import { gameText } from '../../games/text/translate';
import { type Arcade, expect } from '../support/arcade';

export type Look = (screen: string) => Promise<void>;

/** The longest name there can be, so that every layout meets it. */
export const LONG_NAME = 'Максимилиан-Вильгельм_Bartolomeu';

export const starting = (text: string) => new RegExp(`^${text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}`);

export function guide(arcade: Arcade, look: Look) {
  const { page } = arcade;
  const click = (name: string | RegExp) => arcade.button(name).first().click();
  const see = async (screen: string, landmark: string) => {
    await expect(page.locator(landmark).first()).toBeVisible();
    await look(screen);
  };
  const back = async (landmark: string) => {
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.locator(landmark).first()).toBeVisible();
  };
  const dialog = async (screen: string, button: string | RegExp) => {
    await click(button);
    await see(screen, '[role=dialog]');
    await back('main');
  };
  const home = async () => {
    await arcade.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.send('notice:menu', 'launcher'),
    );
    await expect(page.locator('.launcher')).toBeVisible();
  };
  const openGame = (game: 'so_long' | 'blockout' | 'maze') => click(starting(gameText(game, 'name')));
  return { arcade, page, click, see, back, dialog, home, openGame };
}

export type Guide = ReturnType<typeof guide>;
