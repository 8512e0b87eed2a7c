import { expect, test } from 'vitest';
import { mapSetup } from '../puzzle/rules/revisions';
import { describeFinding } from '../texts/findings';
import { readBer } from './ber';
import { levelAsFile } from './legend';
import { passesStrict } from './report';

const GRID = '1111111\n1PMCzE1\n1111111\n';
const read = (text: string, options = {}) => readBer(new TextEncoder().encode(text), options);
const codes = (findings) => findings.map(({ code }) => code);

test.each([
  ['above', `legend: M=trap, z=ice\n${GRID}`],
  ['below', `${GRID}legend: M=trap, z=ice`],
  ['in capitals and without spaces', `LEGEND:M=Trap,z=ICE\n${GRID}`],
  ['with spaces everywhere', `  Legend : M = trap ; z = ice \r\n${GRID}`],
  ['as a spreadsheet saves it', `"legend: M=trap, z=ice",,,\n${GRID.replace(/(.)(?=.)/g, '$1,')}`],
  ['beside a title', `My map\nlegend: M=trap, z=ice\n\n${GRID}`],
])('a legend line %s makes a bonus map, which the 42 rules refuse', (_name, text) => {
  const report = read(text);
  expect(report).toMatchObject({
    valid: true,
    rows: ['1111111', '1PXCIE1', '1111111'],
    bonus: { legend: { M: 'trap', z: 'ice' } },
  });
  expect(codes(report.notes)).toContain('legend');
  expect(passesStrict(report)).toBe(false);
});

test.each([
  [`legend: M=dragon\n${GRID}`, 'meaning'],
  [`legend: M=trap, M=ice\n${GRID}`, 'twice'],
  [`legend: P=trap\n${GRID}`, 'character'],
  [`legend: MM=trap\n${GRID}`, 'character'],
  [`legend: M=trap, z\n${GRID}`, 'malformed'],
  [`legend: M=trap\n${GRID}legend: z=ice`, 'misplaced'],
  [GRID.replace('\n', '\nlegend: M=trap\n'), 'misplaced'],
])('%j is a bad legend: %s', (text, reason) => {
  const { valid, errors } = read(text);
  expect([valid, errors]).toMatchObject([false, [{ code: 'bad-legend', values: { reason } }]]);
  expect(describeFinding(errors[0])).toMatch(/^Line \d: [^{]+$/);
});

test('without a flag or a legend line nothing changes, and a title that only begins like one stays a title', () => {
  expect(codes(read(GRID).errors)).toEqual(['unknown-character', 'unknown-character']);
  expect(read('Legend: the forest\n11111\n1PCE1\n11111')).toMatchObject({ valid: true, notes: [{ code: 'title' }] });
});

test('a given legend stands over the file’s, and what neither names is a wanderer', () => {
  expect(read(`legend: M=trap\n${GRID}`, { legend: { M: 'key' } }).rows[1]).toBe('1PKCWE1');
});

test('a letter may be the wall, only the first hero counts, and what is left may be an ordinary map', () => {
  const { valid, rows } = read('#####\n1PCP1\n1*0E1\n#####', { legend: { '#': 'wall', '*': 'gem' } });
  expect([valid, rows]).toEqual([true, ['11111', '1PC01', '1C0E1', '11111']]);
  expect(mapSetup(rows.join('\n')).rulesVersion).toBe(1);
});

test.each([
  ['1PCEO1', ['bad-portals']],
  ['1PCEOOO1', ['bad-portals']],
  ['1PO1OCE1', []],
  ['1PCE1E1', []],
  ['1PC1E1E1', ['unreachable-exit']],
  ['1PCEé1', ['unknown-character']],
])('the bonus map %s has the faults %j', (row, expected) => {
  const wall = '1'.repeat(row.length);
  expect(codes(read([wall, row, wall].join('\n'), { legend: { O: 'portal' } }).errors)).toEqual(expected);
});

test.each(['1111111\n1PXCIE1\n1111111', '111111\n1EPCE1\n111111', '11111\n1PCE1\n11111'])(
  'the level %j reads back from its file',
  (level) => {
    const { valid, rows } = read(levelAsFile(level));
    expect([valid, rows.join('\n')]).toEqual([true, level]);
  },
);
