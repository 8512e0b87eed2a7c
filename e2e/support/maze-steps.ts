import { designSetup, levelOf } from '../../games/maze/escape/rules/setups';
import { t } from '../../games/text/translate';
import type { Arcade } from './arcade';

export const SETTINGS = { width: 11, height: 8, algorithm: 'backtracker', fog: false };

/** The way out, as letters for `arcade.walk`. */
export function routeOf(key: string, settings = SETTINGS) {
  const { path, width } = levelOf(designSetup({ loops: 0, ...settings }, key, false));
  const letters = { [-width]: 'U', [width]: 'D', [-1]: 'L', 1: 'R' };
  return path.slice(1).reduce((route, tile, index) => route + letters[tile - path[index]], '');
}

/** A contest maze whose nearer goal is at `UURR`. */
export const CONTEST = 'o---o---o---o\n|     G |   |\no   o---o   o\n| S       G |\no---o---o---o\n';

export const field = (arcade: Arcade, name: string | RegExp) => arcade.page.getByRole('textbox', { name, exact: true });
export const shownKey = (arcade: Arcade) =>
  arcade
    .button(new RegExp(t('maze.key.copy')))
    .locator('bdi')
    .innerText();
export const raceVerdict = ({ page }: Arcade) =>
  page.getByRole('region', { name: t('maze.race.standing') }).getByRole('status');

export async function openMode(arcade: Arcade, mode: RegExp) {
  await arcade.start('--player', 'test1');
  await arcade.button(/^Maze/).click();
  await arcade.button(mode).click();
}

export async function openTool(arcade: Arcade, tool: RegExp) {
  await openMode(arcade, /^Workshop/);
  await arcade.button(tool).click();
}

/** On the size screen. They stay open until the app ends. */
export async function openOptions(arcade: Arcade) {
  const toggle = arcade.button(t('maze.form.options'));
  if ((await toggle.getAttribute('aria-expanded')) === 'false') await toggle.click();
}

export async function fillSize(arcade: Arcade, { width, height } = SETTINGS) {
  await openOptions(arcade);
  await field(arcade, 'Width').fill(String(width));
  await field(arcade, 'Height').fill(String(height));
}

export async function generate(arcade: Arcade, settings = SETTINGS) {
  await fillSize(arcade, settings);
  await arcade.button('Generate').click();
  await arcade.phase('playing');
}
