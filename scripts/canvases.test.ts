import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

test('every component with a canvas paints it again after a GPU reset', () => {
  const read = (file: string): string => readFileSync(join('renderer', file), 'utf8');
  const painters = readdirSync('renderer', { recursive: true, encoding: 'utf8' }).filter(
    (file) => file.endsWith('.tsx') && read(file).includes('<canvas'),
  );
  expect(painters).not.toEqual([]);
  expect(painters.filter((file) => !read(file).includes('useCanvasResets()'))).toEqual([]);
});
