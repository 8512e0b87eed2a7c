import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readBer } from './ber';
import { checkRows } from './faults';
import { MAX_FILE_BYTES, MAX_MARKS, passesStrict } from './report';

const ROWS = ['11111', '1PCE1', '10001', '11111'];
const TEXT = ROWS.join('\n');
const read = (content, options?) => readBer(Buffer.from(content), options);
const codes = (findings) => findings.map((finding) => finding.code);
const places = (findings) => findings.map(({ code, line, column }) => (line ? `${code} ${line}:${column}` : code));
const eachRow = (change) => ROWS.map(change).join('\n');
const separated = (separator) => eachRow((row) => [...row].join(separator));

describe('a clean map', () => {
  it.each([TEXT, `${TEXT}\n`])('passes the strict rules, with or without its last newline', (text) => {
    const report = read(text, { fileName: 'a.ber' });
    expect(report).toMatchObject({ valid: true, notes: [], rows: ROWS, width: 5, height: 4, collectibles: 1 });
    expect(passesStrict(report)).toBe(true);
  });

  it('passes them with a gem beyond the exit, which is noted', () => {
    const report = read('11111\n1PEC1\n11111');
    expect(places(report.notes)).toEqual(['exit-crossing 2:3']);
    expect(passesStrict(report)).toBe(true);
  });

  it.each([
    ['wide', ['111111111', '1P00000C1', '1E1111111', '111111111']],
    ['tall', ['1111', '1PE1', '1011', '1011', '1011', '1011', '1C11', '1111']],
  ])('is searched along the right axes when %s', (_shape, rows) => {
    expect(checkRows(rows).valid).toBe(true);
  });
});

describe('what is forgiven', () => {
  it.each([
    ['a UTF-8 mark', `\ufeff${TEXT}`, ['encoding']],
    ['UTF-16 LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le'), ['encoding']],
    ['UTF-16 BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16(), ['encoding']],
    ['CRLF', ROWS.join('\r\n'), ['line-ends']],
    ['CR', ROWS.join('\r'), ['line-ends']],
    ['padding', eachRow((row) => ` \t${row}\u00a0`), ['spaces']],
    ['empty lines', `\n${ROWS.join('\n\n')}`, ['blank-lines']],
    ['a line of separators', `${TEXT}\n,,; \n`, ['blank-lines']],
    ['text above and below', `Level 1\nby Даниил\n${TEXT}\nthe end`, ['title']],
    ['a title as long as a row', `Cave1\n${TEXT}`, ['title']],
    ['commas', separated(','), ['separators']],
    ['semicolons and spaces', separated('; '), ['separators']],
    ['tabs', separated('\t'), ['separators']],
    ['quotes', eachRow((row) => `"${[...row].join('","')}"`), ['separators']],
    ['a titled sheet', `My map,,,,\n,,,,\n${separated(',')}`, ['blank-lines', 'title', 'separators']],
    ['lower case', TEXT.toLowerCase(), ['lower-case']],
    ['lower case under a title', `My Map\n${TEXT.toLowerCase()}`, ['title', 'lower-case']],
  ])('reads %s as the clean map, but not strictly', (_name, content, notes) => {
    const report = read(content);
    expect(report).toMatchObject({ valid: true, rows: ROWS });
    expect(codes(report.notes)).toEqual(notes);
    expect(passesStrict(report)).toBe(false);
  });

  it.each(['map.txt', 'map.BER', '.ber', 'map', 'map.ber.bak'])('notes the name %s', (fileName) => {
    expect(codes(read(TEXT, { fileName }).notes)).toEqual(['file-name']);
  });
});

describe('what is refused', () => {
  it.each([
    ['', ['empty']],
    [' \n,,\n', ['empty']],
    ['11\n1\0', ['not-text 2:2']],
    ['111111\n1PCEx1\n111111', ['unknown-character 2:5']],
    ['111111\n1PCEc1\n111111', ['unknown-character 2:5']],
    ['11x11\n1PCE1\n11111', ['unknown-character 1:3', 'open-border 1:3']],
    [
      '1abc1\n1PCE1\n11111',
      ['unknown-character 1:2', 'unknown-character 1:3', 'unknown-character 1:4', 'open-border 1:2'],
    ],
    ['11111\n1PCE1\n1001\n11111', ['not-rectangular 3:5']],
    ['111111\n1PCE0\n11111', ['not-rectangular 1:6']],
    ['11111\n1PCE0\n11111', ['open-border 2:5']],
    ['111\n101\n111', ['no-player', 'no-exit', 'no-collectible']],
    ['1111111\n1PPCEE1\n1111111', ['many-players 2:3', 'many-exits 2:6']],
    ['111111\n1PE1C1\n111111', ['unreachable-collectible 2:5']],
    ['111111\n1PC1E1\n111111', ['unreachable-exit 2:5']],
    ['1111111\n1P1CEE1\n1111111', ['many-exits 2:6']],
    ['Title\r\n\r\n1111111\r\n  1P\u{1f48e}CEP1\r\n1111111', ['unknown-character 4:5', 'many-players 4:8']],
    ['1,1,1,1,1\n"1", P,C,E,0\n1,1,1,1,1', ['open-border 2:12']],
    ['x', ['unknown-character 1:1', 'open-border 1:1', 'no-player', 'no-exit', 'no-collectible']],
  ])('%j', (text, errors) => {
    const report = read(text);
    expect(report.valid).toBe(false);
    expect(places(report.errors)).toEqual(errors);
  });

  it('marks every faulty cell in the grid', () => {
    expect(read('\n11011\n1PCE0\n11111').marks).toEqual([
      { x: 2, y: 0, code: 'open-border' },
      { x: 4, y: 1, code: 'open-border' },
    ]);
  });

  it('takes 1000 tiles on a side, and no more', () => {
    const field = (width, height) => {
      const floor = `1${'0'.repeat(width - 2)}1`;
      return ['1'.repeat(width), floor.replace('000', 'PCE'), ...Array(height - 3).fill(floor), '1'.repeat(width)];
    };
    expect(checkRows(field(1000, 1000)).valid).toBe(true);
    expect(codes(checkRows(field(1001, 3)).errors)).toEqual(['too-large']);
    expect(codes(checkRows(field(5, 1001)).errors)).toEqual(['too-large']);
    expect(codes(readBer(new Uint8Array(MAX_FILE_BYTES + 1)).errors)).toEqual(['too-large']);
  });

  it('keeps the report on a million faults small', () => {
    const report = read(`${'P'.repeat(1000)}\n`.repeat(1000));
    expect(report.errors.find((error) => error.code === 'many-players').values.count).toBe(1_000_000);
    expect(report.marks).toHaveLength(MAX_MARKS);
  });
});

it('answers any bytes with a verdict whose rows read the same again', () => {
  const damaged = fc
    .tuple(fc.nat(TEXT.length), fc.string({ unit: fc.constantFrom(...'01PCEpX ,"\n\r\u{1f48e}'), maxLength: 4 }))
    .map(([at, extra]) => Buffer.from(TEXT.slice(0, at) + extra + TEXT.slice(at)));
  const marked = fc.uint8Array().map((bytes) => Uint8Array.of(0xff, 0xfe, ...bytes));
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), marked, damaged), (bytes) => {
      const report = readBer(bytes);
      expect(report.valid).toBe(report.errors.length === 0);
      if (report.valid) expect(read(report.rows.join('\n'))).toMatchObject({ valid: true, rows: report.rows });
    }),
    { seed: 42, numRuns: 2000 },
  );
});

it('gives a map and its mirror across the diagonal the same verdict', () => {
  const floor = fc.array(fc.constantFrom(...'001C'), { minLength: 16, maxLength: 16 }).map((tiles) => tiles.join(''));
  const verdicts = new Set();
  fc.assert(
    fc.property(floor, (tiles) => {
      const wide = ['1'.repeat(11), `1P${tiles.slice(0, 8)}1`, `1${tiles.slice(8)}E1`, '1'.repeat(11)];
      const tall = [...wide[0]].map((_, x) => wide.map((row) => row[x]).join(''));
      const [one, other] = [wide, tall].map((rows) => codes(checkRows(rows).errors).sort());
      expect(one).toEqual(other);
      verdicts.add(one.length === 0);
    }),
    { seed: 42, numRuns: 300 },
  );
  expect(verdicts.size).toBe(2);
});
