import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decodeText } from './encoding';

it('reads any UTF-8 text', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      expect(decodeText(Buffer.from(`1${text}`))).toEqual({ text: `1${text}`, marked: null });
    }),
    { seed: 42 },
  );
});

it.each([
  ['a lone high byte', [0x4a, 0xe3, 0x6f]],
  ['a cut sequence', [0xe2, 0x82]],
  ['an overlong form', [0xc0, 0x80]],
  ['a surrogate', [0xed, 0xa0, 0x80]],
])('reads %s as Latin-1', (_name, bytes) => {
  expect(decodeText(Uint8Array.from(bytes)).text).toBe(String.fromCharCode(...bytes));
});
