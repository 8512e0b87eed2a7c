import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { friends as en } from '../../assets/texts/en/friends';
import { friends as ptBR } from '../../assets/texts/pt-BR/friends';
import { friends as ru } from '../../assets/texts/ru/friends';
import { GAMES } from '../../games';
import { codeOf } from '../../games/core/challenges/challenges';
import { claimOf } from '../../games/core/challenges/claim';
import { toProblemData } from '../../games/core/problem';
import type { Run } from '../../games/core/run';
import { describeProblem } from '../../games/core/formatting/problem-text';
import { mapSetup } from '../../games/so_long/puzzle/rules/revisions';
import { routeWalker } from '../../games/so_long/puzzle/rules/route';
import { recordDemo } from '../cli/demo';
import { sha256 } from '../system/sha256';
import { ownRun } from '../storage/database/test-data';
import { readChallenge, sealBlock, writeChallenge } from './challenge';
import { readReplay } from './replay';

const SEEDED = { seed: 16, numRuns: 300 };
const LINE = 'ana challenges you!';
const run = ownRun('ana');
const { text } = writeChallenge({ line: LINE, run });
const message = readChallenge(text);
const { setup, title, ...sender } = claimOf(run);
const header = { ...sender, on: { setup, title } };

function refusal(pasted: string) {
  try {
    readChallenge(pasted);
    return null;
  } catch (error) {
    const problem = toProblemData(error);
    expect(describeProblem(problem)).not.toMatch(/Something went wrong/);
    return problem.code;
  }
}

/** Bytes that cannot be packed, and are the same each time. */
const noise = (blocks: number) =>
  Buffer.from(Array.from({ length: blocks }, (_, index) => sha256(`${index}`)).join(''), 'hex');

const onMap = (level: string, route: string): Run =>
  recordDemo({ setup: mapSetup(level), title: 'mine', bot: routeWalker(route) });

test.each(
  GAMES.flatMap(({ id, modes }) =>
    modes.filter(({ arena }) => !arena).map((mode) => ({ id, mode: mode.id, demo: (key) => mode.demo(key) })),
  ),
)('a run of $id, $mode, arrives as it was played', async ({ id, demo }) => {
  const played = recordDemo(await demo('friend'), id === 'blockout' ? 10 : 60);
  const written = writeChallenge({ line: LINE, run: played });
  expect(written.whole).toBe(true);
  expect(written.text.length).toBeLessThanOrEqual(2000);
  expect(written.text.split('\n').slice(0, 2)).toEqual([LINE, codeOf(played.setup)]);
  expect(readChallenge(written.text)).toEqual({ claim: claimOf(played), run: played });
});

test('a map that no key made travels in the message', () => {
  const played = onMap('11111\n1PCE1\n11111', 'RR');
  expect(readChallenge(writeChallenge({ line: LINE, run: played }).text)).toMatchObject({ run: played });
});

test('a run that does not fit goes as a claim', () => {
  const written = writeChallenge({ line: LINE, run: { ...run, inputs: noise(50) } });
  expect(written.whole).toBe(false);
  expect(readChallenge(written.text)).toEqual({ claim: claimOf(run), run: null });
});

test('a level that does not fit, and an assisted run, are refused', () => {
  const rows = noise(60)
    .toString('hex')
    .replace(/./g, (digit) => parseInt(digit, 16).toString(2).padStart(4, '0'));
  const wall = '1'.repeat(122);
  const level = [wall, `1PCE${'1'.repeat(118)}`, ...rows.match(/.{120}/g).map((row) => `1${row}1`), wall].join('\n');
  expect(() => writeChallenge({ line: LINE, run: onMap(level, 'RR') })).toThrow('challenge-level-too-large');
  const assisted = { ...run, outcome: { ...run.outcome, assisted: true } };
  expect(() => writeChallenge({ line: LINE, run: assisted })).toThrow('challenge-unranked');
});

test('a reply goes before the challenge that it quotes, whole or cut', () => {
  const reply = writeChallenge({ line: 'bo answers', run: ownRun('bo'), answers: claimOf(run) }).text;
  for (const pasted of [`> ${text}\n${reply}`, `${reply}\n> ${text}`, `> ${text.slice(0, -30)}…\n${reply}`]) {
    expect(readChallenge(pasted)).toMatchObject({ claim: { player: 'bo' }, answers: { id: run.id, player: 'ana' } });
  }
});

test.each([
  ['', ''],
  ['[', ''],
  ['', ']'],
  ['(', ')'],
  ['%5B', '%5D'],
])('a message whose brackets became "%s" and "%s" keeps its score', (opening, closing) => {
  const mangled = text.replace('[', opening).replace(']', closing);
  for (const pasted of [mangled, `${mangled}\nSee you at 8, ok?`, `${mangled}\n${mangled}`])
    expect(readChallenge(pasted)).toEqual(message);
});

test.each([en, ptBR, ru].flatMap(({ line }) => Object.values(line)))(
  'a message that has lost its block is not taken for a bare code: %s',
  (line) => expect(refusal(`${line}\n${codeOf(setup)}\n`)).toBe('challenge-cut'),
);

test('a bare code gives its level', () => {
  expect(readChallenge(`Try ${codeOf(setup)}!`)).toEqual({ setup: { ...setup, keyChosen: true }, title });
});

test.each([
  ['not-a-challenge', ''],
  ['not-a-challenge', 'See you at eight'],
  ['challenge-cut', text.slice(0, -2)],
  ['challenge-cut', text.slice(0, -9).replace('[', '')],
  ['challenge-too-many', text.repeat(21)],
  ['challenge-altered', sealBlock({ ...header, extra: JSON.parse('['.repeat(40) + ']'.repeat(40)) }, run.inputs)],
  ['challenge-altered', text.replace(/.{5}\]$/, ']')],
  ['challenge-newer', text.replace('[TRIO1=', '[TRIO2=')],
  ['challenge-too-long', text + ' '.repeat(20_000)],
  ['challenge-false', sealBlock({ ...header, score: 1, rank: [1, 1] }, run.inputs)],
  ['challenge-false', sealBlock({ ...header, rank: [1, 1] }, new Uint8Array())],
  ['challenge-altered', sealBlock({ ...header, player: 'a\nb' }, run.inputs)],
  ['challenge-too-large', sealBlock(header, new Uint8Array(3 << 20))],
  ['invalid-inputs', sealBlock(header, Uint8Array.of(0x80))],
  ['newer-rules', sealBlock({ ...header, on: { title, setup: { ...setup, rulesVersion: 99 } } }, run.inputs)],
])('refusal %#: %s', (code, pasted) => {
  expect(refusal(pasted)).toBe(code);
});

describe('under fuzzing', () => {
  test('a message survives any wrapping, quoting and text round it', () => {
    const quote = fc.constantFrom('', '> ', '> > ', '>>', '| ', '\t', '\u200b');
    const words = fc.string({ unit: 'grapheme' });
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 120 }),
        quote,
        fc.constantFrom('\n', '\r\n', '-\n'),
        words,
        words,
        (width, mark, end, before, after) => {
          const lines = text.match(new RegExp(`.{1,${width}}`, 'g')).map((line) => mark + line);
          expect(readChallenge(before + lines.join(end) + after)).toEqual(message);
        },
      ),
      SEEDED,
    );
  });

  test('a damaged message is refused, or read as it was written', () => {
    const start = text.indexOf('[TRIO1=') + '[TRIO1='.length;
    fc.assert(
      fc.property(
        fc.integer({ min: start, max: text.length - 1 }),
        fc.nat(8),
        fc.string({ maxLength: 4 }),
        (at, lost, added) => {
          const pasted = text.slice(0, at) + added + text.slice(at + lost);
          if (refusal(pasted) === null) expect(readChallenge(pasted)).toEqual(message);
        },
      ),
      SEEDED,
    );
  });

  test('any other text is refused with a cause', () => {
    const pieces = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.base64String(),
      fc.constantFrom('[TRIO1=', ']', 'TRIO-2'),
    );
    fc.assert(
      fc.property(fc.array(pieces), (parts) => refusal(parts.join('')) !== null),
      SEEDED,
    );
  });

  test('a well-sealed block with any content gives a cause, or the score that was really played', () => {
    const names = fc.constantFrom(
      ...Object.keys(header),
      ...Object.keys(setup),
      ...Object.keys(setup.settings),
      'answers',
    );
    const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer(), fc.nat(4), fc.string());
    fc.assert(
      fc.property(
        names,
        values,
        fc.oneof(fc.constant(run.inputs), fc.uint8Array({ maxLength: 6 })),
        (name, value, inputs) => {
          const spoil = (fields: object) => (name in fields ? { ...fields, [name]: value } : fields);
          const on = { title, setup: spoil({ ...setup, settings: spoil(setup.settings) }) };
          const pasted = sealBlock(spoil({ ...header, on, answers: undefined }), inputs);
          if (refusal(pasted) !== null) return;
          const read = readChallenge(pasted);
          expect(read.run?.outcome.score ?? read.claim.rank[0]).toBe(read.claim.score);
        },
      ),
      SEEDED,
    );
  });
});

test.each(['challenge', 'claim'])('a %s that 1.2.0 wrote still opens', (name) => {
  expect(readChallenge(readFileSync(`e2e/fixtures/1.2.0/${name}.txt`, 'utf8'))).toMatchObject({
    claim: { player: 'eva', setup: { game: 'maze', rulesVersion: 3, key: 'loops' }, score: 2031 },
  });
});

test('a challenge on a daily puzzle that 1.3.0 wrote still opens, and its code alone gives the same map', () => {
  const text = readFileSync('e2e/fixtures/1.3.0/challenge.txt', 'utf8');
  const { setup } = readReplay('e2e/fixtures/1.3.0/so_long-daily-puzzle.replay');
  expect(readChallenge(text)).toMatchObject({ run: { player: 'flora', setup, outcome: { score: 26 } } });
  expect(readChallenge(text.split('\n')[1])).toEqual({ setup, title: 'random/puzzle/daily-2026-12-31' });
});
