import { gameText, t } from '../../games/text/translate';
import { type Arcade, expect } from '../support/arcade';
import type { Locator, Page } from '@playwright/test';

export type Look = (screen: string) => Promise<void>;

/** The longest name there can be, so that every layout meets it. */
export const LONG_NAME = 'Максимилиан-Вильгельм_Bartolomeu';

const escaped = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
export const starting = (text: string) => new RegExp(`^${escaped(text)}`);

/** Matches a text of the catalogue, whatever its placeholders hold. */
export function anyValues(key: Parameters<typeof t>[0], ...placeholders: string[]) {
  const text = t(key, Object.fromEntries(placeholders.map((name) => [name, '@'])));
  return new RegExp(escaped(text).replaceAll('@', '.*'));
}

export function guide(arcade: Arcade, look: Look) {
  const { page } = arcade;
  const role = (kind: Parameters<Page['getByRole']>[0], name?: string | RegExp) =>
    page.getByRole(kind, { name, exact: true });
  const text = (words: string | RegExp) => page.getByText(words);
  const click = (name: string | RegExp) => arcade.button(name).first().click();
  const see = async (screen: string, landmark: Locator) => {
    await expect(landmark.first()).toBeVisible();
    await look(screen);
  };
  const back = async (landmark: Locator) => {
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(landmark.first()).toBeVisible();
  };
  const dialog = async (screen: string, button: string | RegExp) => {
    await click(button);
    await see(screen, role('dialog'));
    await back(role('main'));
  };
  const home = async () => {
    await arcade.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.send('notice:menu', 'launcher'),
    );
    await expect(arcade.launcher()).toBeVisible();
  };
  const openGame = (game: 'so_long' | 'blockout' | 'maze') => click(starting(gameText(game, 'name')));
  return { arcade, page, role, text, click, see, back, dialog, home, openGame };
}

export type Guide = ReturnType<typeof guide>;
