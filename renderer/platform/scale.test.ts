import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scaleFor } from './scale';

test.each([
  [800, 500, 1, 1],
  [1280, 800, 1, 1],
  [1920, 1080, 1, 1.5],
  [3840, 2160, 1, 3],
  [3440, 1440, 1, 2],
  [1280, 800, 1.5, 1.5],
  [1920, 1080, 1.25, 1.875],
  [1000, 600, 1.5, 1.1875],
  [800, 500, 1.5, 1],
])('a window of %i×%i with text at %f is drawn %f times as large', (width, height, textSize, scale) => {
  expect(scaleFor({ width, height }, textSize)).toBe(scale);
});

test('no style sheet has a size that would stay behind, but for hairlines and pills', () => {
  const sheets = readdirSync('renderer', { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.css'));
  const fixed = /(?<![\w.])(?!1px|999px)[\d.]+px(?! \* var\(--scale)|@media \((min-|max-)?(width|height)/g;
  const found = sheets.flatMap((name) =>
    (readFileSync(join('renderer', name), 'utf8').match(fixed) ?? []).map((size) => `${name}: ${size}`),
  );
  expect(found).toEqual([]);
});
