import { expect, test } from 'vitest';
import { drawnMaze } from '../escape/rules/test-mazes';
import { mazeText } from './maze-text';

const MAZE = drawnMaze(`
  @@@@@@@
  @     @
  @@@ @@@
  @     @
  @@@@@!@`);

test.each([
  ['walls', ['@@@@@@@', '@     @', '@@@ @@@', '@     @', '@@@@@!@']],
  ['path', ['@@@@@@@', '@###  @', '@@@#@@@', '@  ###@', '@@@@@!@']],
  ['visited', ['@@@@@@@', '@###vv@', '@@@#@@@', '@  ###@', '@@@@@!@']],
])('a maze as text, with %s', (detail, rows) => {
  expect(mazeText(MAZE, detail)).toBe(`${rows.join('\n')}\n`);
});
