import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeChallenge, encodeChallenge, looksLikeCode } from './challenge-code';
import { cleanKey } from '../key';
import { toProblemData } from '../problem';

const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const byte = fc.integer({ min: 0, max: 255 });
const challenges = (maxKeyLength) =>
  fc.record(
    {
      gameNumber: fc.integer({ min: 0, max: 9 }),
      rulesVersion: byte,
      parameters: fc.array(byte, { maxLength: 6 }),
      key: fc.string({ unit: 'binary', maxLength: maxKeyLength }).map((text) => cleanKey(text) ?? ''),
    },
    { noNullPrototype: true },
  );
const check = (maxKeyLength, numRuns, holds) =>
  fc.assert(fc.property(challenges(maxKeyLength), holds), { seed: 1, numRuns });
const symbolsOf = (challenge) => [...encodeChallenge(challenge).slice(5).replaceAll('-', '')];

function verdict(text) {
  try {
    decodeChallenge(text);
    return 'accepted';
  } catch (error) {
    return toProblemData(error).code;
  }
}

const EXAMPLE = { gameNumber: 2, rulesVersion: 1, parameters: [15, 30, 1, 0], key: 'Даша 7' } as const;

describe('a challenge code', () => {
  test('is groups of base 32 after the prefix, and stays the same in every release', () => {
    expect(encodeChallenge({ ...EXAMPLE, key: 'k7mq2x' })).toMatchInlineSnapshot(
      `"TRIO-2404-7HW0-80DC-VPTW-9JF0-9FA3"`,
    );
  });

  test('gives back what went in, in any script', () => {
    check(32, 300, (challenge) => {
      expect(decodeChallenge(encodeChallenge(challenge))).toEqual(challenge);
    });
  });

  test.each([
    ['lower case', (code) => code.toLowerCase()],
    ['stray spaces', (code) => ` ${[...code].join(' ')}\n`],
    ['lost dashes', (code) => code.replaceAll('-', '')],
    ['long dashes', (code) => code.replaceAll('-', '\u2013')],
    ['quotes', (code) => `"${code}"`],
    ['other quotes', (code) => `«\`${code}\`».`],
    ['a sentence round it', (code) => `Our trio 2 plays ${code} at 9 tonight!`],
    ['a link round it', (code) => `https://example.org/?code=${code}&from=ana`],
    ['a damaged code before it', (code) => `${code.slice(0, -2)}, sorry: ${code}`],
    ['look-alike letters', (code) => code.replaceAll('0', 'O').replaceAll('1', 'l')],
  ])('survives %s', (_, change) => {
    expect(decodeChallenge(change(encodeChallenge(EXAMPLE)))).toEqual(EXAMPLE);
  });

  test('catches every wrong symbol', () => {
    check(4, 12, (challenge) => {
      const symbols = symbolsOf(challenge);
      const typos = symbols.flatMap((right, at) =>
        [...`${ALPHABET}U?`].filter((wrong) => wrong !== right).map((wrong) => symbols.with(at, wrong)),
      );
      expect(new Set(typos.map((typo) => verdict(`TRIO${typo.join('')}`)))).toEqual(new Set(['code-typo']));
    });
  });

  test('catches every swap of two symbols', () => {
    check(4, 20, (challenge) => {
      const symbols = symbolsOf(challenge);
      const swaps = symbols.flatMap((one, at) =>
        symbols.flatMap((other, to) => (to > at && one !== other ? [symbols.with(at, other).with(to, one)] : [])),
      );
      expect(new Set(swaps.map((swap) => verdict(`TRIO${swap.join('')}`)))).toEqual(new Set(['code-typo']));
    });
  });

  test('catches a lost or doubled symbol', () => {
    check(8, 40, (challenge) => {
      const symbols = symbolsOf(challenge);
      const slips = symbols.flatMap((symbol, at) => [symbols.toSpliced(at, 1), symbols.toSpliced(at, 0, symbol)]);
      expect(new Set(slips.map((slip) => verdict(`TRIO${slip.join('')}`)))).toEqual(new Set(['code-typo']));
    });
  });

  test.each(['TIRO', 'TRO', 'TRIIO', 'YRIO'])('catches the prefix %s', (prefix) => {
    expect(verdict(encodeChallenge(EXAMPLE).replace('TRIO', prefix))).toBe('code-typo');
  });

  test.each(['"%"', 'try this: % tonight'])('is known for a damaged one in %s', (text) => {
    expect(verdict(text.replace('%', encodeChallenge(EXAMPLE).slice(0, 16)))).toBe('code-typo');
  });

  test.each(['my trio 2 forever', '', 'trio', 'trio 2', 'trio-arcade-forever', 'Trio limbo dancers', 'k7mq2x'])(
    'is not %j',
    (text) => {
      expect(looksLikeCode(text)).toBe(false);
      expect(verdict(text)).toBe('not-a-code');
    },
  );

  test('refuses a key that no player could choose', () => {
    expect(verdict(encodeChallenge({ ...EXAMPLE, key: 'x'.repeat(33) }))).toBe('not-a-code');
  });

  test.each([256, -1, 1.5])('cannot hold the parameter %d', (parameter) => {
    expect(() => encodeChallenge({ ...EXAMPLE, parameters: [parameter] })).toThrow(RangeError);
  });
});
