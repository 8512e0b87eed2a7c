import { expect, test } from 'vitest';
import { ownRun } from '../storage/database/test-data';
import { encodeCsv } from './csv';
import { packRun } from './replay';

const run = { ...packRun(ownRun('ana')), origin: 'own', playedAt: 0 };
const rowOf = (change) => encodeCsv({ runs: [{ ...run, ...change }] }).split('\r\n')[1];

test.each(['=1+1', '+1', '-1', '@SUM(A1)', ' =1+1', '\t=1', '＝1+1'])('%j stays text in every column', (text) => {
  const row = rowOf({ player: text, title: text, setup: { ...run.setup, key: text } });
  expect(row).toContain(`"'${text}","own","maze","'${text}","'${text}",`);
});

test('quotes and separators stay inside their cell', () => {
  expect(rowOf({ player: 'a",=1;b' })).toMatch(/^"1970-01-01T00:00:00.000Z","a"",=1;b","own",/);
});

test('a maze’s score is in seconds, and is a number', () => {
  const outcome = { score: 300, ticks: 300, finished: true, assisted: false };
  expect(rowOf({ outcome })).toContain(',2.5,"seconds",2.5,"yes","no",');
});
