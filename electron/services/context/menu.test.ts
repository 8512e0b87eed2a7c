import { expect, test, vi } from 'vitest';
import { menuTemplate } from './menu';

// Importing the package in Node would have it look for its binary.
vi.mock('electron', () => ({}));

const menuHolding = (platform, label: string) =>
  menuTemplate(platform, [], () => undefined).find(({ submenu }) => submenu.some((item) => item.label === label)).label;

test.each([
  ['darwin', ['Trio Arcade', 'Trio Arcade', 'Trio Arcade']],
  ['win32', ['Help', 'File', 'File']],
  ['linux', ['Help', 'File', 'File']],
])('on %s, About, Settings and Quit are where people look for them', (platform, menus) => {
  expect(['About', 'Settings…', 'Quit'].map((label) => menuHolding(platform, label))).toEqual(menus);
});

test('macOS gets the roles that make copy and paste work in text fields', () => {
  const roles = menuTemplate('darwin', [], () => undefined).flatMap(({ submenu }) => submenu.map(({ role }) => role));
  expect(roles).toEqual(expect.arrayContaining(['cut', 'copy', 'paste', 'selectAll', 'close', 'minimize']));
});
