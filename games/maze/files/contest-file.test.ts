import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Problem } from '../../core/problem';
import { describeProblem } from '../../core/formatting/problem-text';
import { parsePlan, planText } from '../escape/rules/level-text';
import { drawContestMaze, looksLikeContestMaze, readContestMaze } from './contest-file';
import { micromouseSetup, planOf } from '../escape/rules/setups';

const read = (text, encoding = 'utf8') => planText(readContestMaze(Buffer.from(text, encoding)));
const DRAWN = 'o---o---o---o\n|     G |   |\no   o---o   o\n| S         |\no---o---o---o\n';
const TILES = '@@@@@@@\n@  !@ @\n@ @@@ @\n@S    @\n@@@@@@@';
const NUMBERS = '0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n';

test.each([
  ['as it is', DRAWN],
  ['with + for its posts', DRAWN.replaceAll('o', '+')],
  ['with CRLF and a byte order mark', `\ufeff${DRAWN.replaceAll('\n', '\r\n')}`],
  ['in one character', DRAWN.replace(/[-o|]/g, '#')],
  ['in other characters', DRAWN.replaceAll('o', '.').replaceAll('-', '=').replaceAll('|', 'I')],
  ['by the middle of each wall', DRAWN.replace('o   o---o', 'o- -o - o')],
  ['between captions', `2019 final, heat 2\n=============\n${DRAWN}-----\nFinal\n`],
  ['in one character, under an underlined caption', `Final\n#############\n${DRAWN.replace(/[-o|]/g, '#')}by us`],
  ['between captions that have the rhythm of a wall', `Japan\n${DRAWN}3 x 2\n`],
  ['with CR alone', DRAWN.replaceAll('\n', '\r')],
  ['with trailing spaces and blank lines', `\n${DRAWN.replaceAll('\n', ' \t\n \n')}`],
  ['indented', DRAWN.replace(/^(?=.)/gm, '    ')],
  ['with no-break spaces', DRAWN.replaceAll(' ', '\u00a0')],
  ['in UTF-16', `\ufeff${DRAWN}`, 'utf16le'],
])('a drawing is read %s', (_, text, encoding) => {
  expect(read(text, encoding)).toBe(TILES);
  expect(looksLikeContestMaze(Buffer.from(text, encoding))).toBe(true);
});

test('unmarked, the start is at the bottom left and the goals are the central cells', () => {
  expect(read(DRAWN.replace(/[SG]/g, ' '))).toBe('@@@@@@@\n@  !@ @\n@ @@@ @\n@S !  @\n@@@@@@@');
  expect(read(NUMBERS)).toBe('@@@@@\n@! !@\n@ @ @\n@*@!@\n@@@@@');
});

test.each([
  [DRAWN.replace('| S', '  S'), 'The border is open on line 4.'],
  [DRAWN.replace('|   |\n', '|\n'), 'Line 2 does not line up with the rest of the drawing.'],
  [DRAWN.replace('         |', ''), 'The border is open on line 4.'],
  [DRAWN.replace('o---o---o---o', 'o---o   o---o'), 'The border is open on line 1.'],
  [DRAWN.split('\n').slice(0, 4).join('\n'), 'The border is open on line 3.'],
  [DRAWN.replace('o   o---o   o\n', ''), 'Line 3 does not line up with the rest of the drawing.'],
  [`Final\n${DRAWN.replace('---o\n', '---\n')}`, 'Line 2 does not line up with the rest of the drawing.'],
  [DRAWN.replace('G', 'S'), 'Line 4 marks a second start.'],
  [`o${'---o'.repeat(50)}`, 'Line 1 goes past the limit of 49 cells a side.'],
  [NUMBERS.replace('1 1 1 1 0 0\n', ''), 'Cell (1, 1) is missing, beside the one on line 2.'],
  [NUMBERS.replace('1 0 0 1 1 1', '1 0 0 1 1 0'), 'The cells on lines 1 and 3 disagree about the wall between them.'],
  [NUMBERS.replace('0 0 0 1 1 1', '0 0 0 1 0 1'), 'The border is open on line 1.'],
  [`${NUMBERS}\n0 1 1 0 0 1`, 'Line 6 gives cell (0, 1) a second time.'],
  [`${NUMBERS}2 2 1`, 'Line 5 is not X, Y and four walls, each 0 or 1.'],
  ['hello', 'Line 1 is neither the top of a drawn maze nor a cell’s numbers.'],
  [' \n', 'The file is empty.'],
])('a faulty file is refused: %#', (text, reason) => {
  let said;
  try {
    read(text);
  } catch (problem) {
    said = describeProblem(problem);
  }
  expect(said).toBe(reason);
});

test('a So Long map with spaces between its tiles is no contest maze', () => {
  expect(looksLikeContestMaze(Buffer.from('1 1 1 1 1 1\n1 P C 0 E 1\n1 1 1 1 1 1'))).toBe(false);
});

test('a drawn maze reads back the same', () => {
  const plan = planOf(micromouseSetup('a', true));
  expect(readContestMaze(Buffer.from(drawContestMaze(plan)))).toEqual(plan);
});

test('a damaged file is refused, or else is a maze that can be stored', () => {
  const edit = fc.tuple(fc.nat(70), fc.nat(3), fc.stringMatching(/^[-o+| SG01\n]{0,3}$/));
  const check = (whole, edits) => {
    const text = edits.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), whole);
    let stored;
    try {
      stored = read(text);
    } catch (error) {
      return error instanceof Problem;
    }
    return planText(parsePlan(stored)) === stored;
  };
  const result = fc.check(fc.property(fc.constantFrom(DRAWN, NUMBERS), fc.array(edit, { maxLength: 3 }), check), {
    seed: 1,
    numRuns: 2000,
  });
  expect(result.counterexample).toBeNull();
});
