import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_JSON_DEPTH, parseJson } from './json';

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

test('ordinary JSON is read as JSON.parse reads it', () => {
  const same = (text) => {
    expect(parseJson(text)).toEqual(JSON.parse(text));
  };
  fc.assert(fc.property(fc.json({ maxDepth: 6 }), same), { seed: 1 });
});

test('nesting is refused past its limit, and brackets in a string are not nesting', () => {
  expect(parseJson(nested(MAX_JSON_DEPTH))).toHaveLength(1);
  expect(() => parseJson(nested(MAX_JSON_DEPTH + 1))).toThrow('file-too-nested');
  expect(parseJson(JSON.stringify([`\\"${nested(100)}`]))).toHaveLength(1);
  expect(() => parseJson(`["\\\\",${nested(100)}]`)).toThrow('file-too-nested');
});

test('a flat list of tiny values is refused too', () => {
  expect(() => parseJson(`[${'{},'.repeat(600_000)}0]`)).toThrow('file-too-many-values');
});
