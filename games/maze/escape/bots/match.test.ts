import { expect, test } from 'vitest';
import { STRENGTHS } from '../../../core/match';
import { Playthrough } from '../../../core/playthrough';
import { SEEN } from '../rules/marks';
import { mazeRules } from '../rules/rules';
import { mazeSetup } from '../rules/revisions';
import { ALGORITHMS } from '../../shared/settings';
import type { MazeLevel } from '../rules/state';
import { drawnMaze } from '../rules/test-mazes';
import { EscapeBot } from './match-bot';
import { tilesAhead } from './lead';

const foggy = mazeSetup({ width: 27, height: 27, algorithm: 'wilson', fog: true }, 'fog', true);

test.each(STRENGTHS)('in fog, the %s bot walks alike whatever lies where it has not looked', (strength) => {
  const walk = (level: MazeLevel): Playthrough<MazeLevel, ReturnType<typeof mazeRules.start>> => {
    const playthrough = new Playthrough(mazeRules, foggy, new EscapeBot(level, strength, foggy.key), level);
    playthrough.skipTo(700);
    return playthrough;
  };
  const level = mazeRules.load(foggy);
  const { state, log } = walk(level);
  const open = level.open.map((isOpen, tile) => (state.marks[tile]! & SEEN ? isOpen : 1 - isOpen));
  expect(state.steps).toBeGreaterThan(5);
  expect(open).not.toEqual(level.open);
  expect(walk({ ...level, open, path: [], carving: [] }).log.toBytes()).toEqual(log.toBytes());
});

test.each(ALGORITHMS)('a bot leaves a %s maze of any shape', (algorithm) => {
  for (const [width, height] of [
    [3, 3],
    [4, 4],
    [3, 20],
    [20, 3],
    [12, 10],
  ] as const) {
    for (const fog of [false, true]) {
      const setup = mazeSetup({ width, height, algorithm, fog }, 'shapes', true);
      const playthrough = new Playthrough(mazeRules, setup, new EscapeBot(mazeRules.load(setup), 'weak', setup.key));
      playthrough.skipTo(20_000);
      expect({ width, height, fog, over: playthrough.over }).toEqual({ width, height, fog, over: true });
    }
  }
});

test('the lead does not tell a dead end from the way out', () => {
  const level = drawnMaze(`
    @@@@@@@
    @     @
    @ @@@ @
    @   @ @
    @@@@@!@`);
  const at = (x: number, y: number): ReturnType<typeof mazeRules.start> => ({
    ...mazeRules.start(level),
    tile: y * 7 + x,
  });
  expect(tilesAhead(level, at(3, 3), at(5, 1))).toBe(0);
  expect(tilesAhead(level, at(3, 3), at(2, 1))).toBe(3);
});
