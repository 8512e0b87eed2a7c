import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';

/** It checks the styling itself, so it has to name the classes that draw a box. */
const EXEMPT = 'cut-text.ts';
const SELECTOR_CALL =
  /\b(?:locator|querySelector(?:All)?|closest|matches|waitForSelector|page\.(?:click|press|fill))(?:<\w+>)?\(\s*(['"`])(.*?)\1/g;

function classSelectors(source: string) {
  return [...source.matchAll(SELECTOR_CALL)]
    .map(([, , selector]) => selector)
    .filter((selector) => /\.[a-z]|\[class/.test(selector.replace(/\$\{.*?\}|=[^\]]*\]|".*?"/g, '')));
}

test.each([
  ["page.locator('.result')", 1],
  ['page.locator(`${side} label.option`)', 1],
  ["document.querySelector<HTMLElement>('main > .play')", 1],
  ['page.locator(`[data-side="${seat.side}"] canvas`)', 0],
  ['page.locator(\'[data-variable="paddle.x"]\')', 0],
  ["page.getByText('old.replay')", 0],
])('%s has %i class selectors', (source, count) => {
  expect(classSelectors(source)).toHaveLength(count);
});

test('real-app tests find things by role and name, not by CSS class', () => {
  const found = readdirSync('e2e', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts') && basename(name) !== EXEMPT)
    .flatMap((name) =>
      classSelectors(readFileSync(join('e2e', name), 'utf8')).map((selector) => `${name}: ${selector}`),
    );
  expect(found).toEqual([]);
});
