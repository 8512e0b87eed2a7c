import { expect, test } from 'vitest';
import { micromouseSetup, planOf } from '../escape/rules/setups';
import { arenaOf } from './arena';
import { edit, hasMmsEnds, withoutInnerWalls } from './editing';
import { proposeCommands } from './proposal';
import { changeOf, failureOf, summarise, worstFirst } from './results';
import { drawnArena, HOOK } from './test-mazes';

test.each([
  [{ 'API.c': '', 'Main.c': 'int main(' }, 'gcc -o mouse.out API.c Main.c -lm', './mouse.out'],
  [{ '-a.cpp': '', 'src/my bot.cpp': 'int main (' }, 'g++ -o mouse.out ./-a.cpp "src/my bot.cpp" -lm', './mouse.out'],
  [{ 'src/Main.java': 'package src;\nvoid main(' }, 'javac -d classes src/Main.java', 'java -cp classes src.Main'],
  [{ 'Bot.java': 'void main(' }, 'javac -d classes Bot.java', 'java -cp classes Bot'],
  [{ 'API.py': '', 'Main.py': '', 'notes.c': '' }, '', 'python3 Main.py'],
  [{ 'API.js': '', 'walker.js': '' }, '', 'node walker.js'],
])('the commands proposed for %j', (files, build, command) => {
  const sources = Object.entries(files).map(([path, text]) => ({ path, text }));
  expect(proposeCommands(sources, false)).toEqual({ build, command });
});

test('the editor keeps the border, the posts, a start and a goal', () => {
  const arena = drawnArena(HOOK);
  const { start, goals } = arena;
  expect(edit(arena, 'wall', start + 1).open[start + 1]).toBe(1);
  for (const tile of [start - 1, start + 1 - arena.width, start]) expect(edit(arena, 'wall', tile)).toBe(arena);
  for (const tool of ['goal', 'start'] as const) expect(edit(arena, tool, goals[0])).toBe(arena);
  expect(edit(edit(arena, 'goal', start + 2), 'goal', goals[0]).goals).toEqual([start + 2]);
  expect(withoutInnerWalls(arena).open.reduce((sum, open) => sum + open)).toBe(8 + 10);
  expect([arena, arenaOf(planOf(micromouseSetup('a', true)))].map(hasMmsEnds)).toEqual([false, true]);
});

const result = (cost, more = {}) => ({
  reached: cost > 0,
  score: cost > 0 ? 1.5 * cost : 2000,
  'best-run-turns': cost > 0 ? 0 : -1,
  'best-run-effective-distance': cost,
  par: 100,
  crashes: 0,
  ended: 'exit',
  ...more,
});

test('results are ranked and summed up, and a goal out of reach is not missed', () => {
  const results = [result(-1, { par: null }), result(100), result(200), result(150, { crashes: 2 }), result(-1)];
  expect(results.map(failureOf)).toEqual([undefined, undefined, undefined, 'crashed', 'missed']);
  expect(results.toSorted(worstFirst)).toEqual(results.toReversed());
  expect(summarise(results)).toEqual({ solvable: 4, solved: 3, crashes: 2, score: 225, overPar: 1.5 });
  expect([changeOf(result(2000), result(-1)), changeOf(result(101), result(100))]).toEqual([-1, 1]);
});
