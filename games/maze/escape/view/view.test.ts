import { expect, test } from 'vitest';
import { directionInput, RIGHT } from '../../../core/direction';
import { mazeRules } from '../rules/rules';
import { drawnMaze } from '../rules/test-mazes';
import { carvingStyles } from './carving';
import { glideX } from './glide';
import { playingTile, wholeMazeTile } from './layout';
import { PASSAGE, Picture, REVEALED } from './picture';
import { revealToBot, revealToPlayer } from './tile-styles';

const DRAWING = `
  @@@@@@@
  @     @
  @@@@@ @
  @     @
  @!@@@@@`;
const LEVEL = drawnMaze(DRAWING);

test('the runner glides at an even speed from step to step, and comes to rest on its tile', () => {
  const state = mazeRules.start(LEVEL);
  for (let tick = 0; tick < 60; tick++) {
    mazeRules.step(LEVEL, state, directionInput(RIGHT), []);
    expect(glideX(state, LEVEL.width, 0.5)).toBeCloseTo(1.5 + Math.min(4, (tick + 0.5) / 11));
  }
});

test('a changed tile is repainted with its neighbours, and an unchanged picture not at all', () => {
  const picture = new Picture(5, 5);
  const repaints = () => {
    const tiles = [];
    picture.update(
      (tile) => (tile < 2 ? REVEALED : 0),
      (x, y) => tiles.push(`${x},${y}`),
    );
    return new Set(tiles);
  };
  expect(repaints()).toEqual(new Set(['0,0', '0,1', '1,0', '1,1', '2,0', '2,1']));
  expect(repaints().size).toBe(0);
});

test.each([
  [15, 30, 1280, 660, 1, 21, 21],
  [3, 3, 1280, 660, 1, 72, 72],
  [100, 100, 1280, 660, 1, 6, 26],
  [100, 100, 2560, 1320, 2, 13, 52],
  [100, 100, 350, 260, 1, 2, 15],
])('%i by %i tiles in %i by %i pixels at scale %i', (columns, rows, width, height, pixelRatio, whole, playing) => {
  const sizes = [wholeMazeTile, playingTile].map((fit) =>
    fit({ width: columns, height: rows }, { width, height, pixelRatio }),
  );
  expect(sizes).toEqual([whole, playing]);
});

test.each([
  [false, true],
  [true, false],
])('with fog %s, a corridor behind a wall shows: %s', (fog, shows) => {
  const level = drawnMaze(DRAWING, fog);
  expect(revealToPlayer(level, mazeRules.start(level), 3 * 7 + 1)).toBe(shows);
});

test('a bot’s view shows the tiles beside those it has stood on, and not the rest of the corridor', () => {
  const state = mazeRules.start(LEVEL);
  mazeRules.step(LEVEL, state, directionInput(RIGHT), []);
  expect([...LEVEL.open.keys()].filter((tile) => revealToBot(LEVEL, state, tile))).toEqual([1, 2, 7, 8, 9, 10, 15, 16]);
});

test.each([
  [false, 0, 0],
  [false, 0.5, 6],
  [false, 1, 12],
  [true, 0.5, 3],
  [true, 1, 0],
])('with fog %s, carving %d of 12 tiles shows %i', (fog, share, shown) => {
  const styleOf = carvingStyles(LEVEL, fog)(share * 12);
  expect([...LEVEL.open.keys()].filter((tile) => styleOf(tile) & PASSAGE)).toHaveLength(shown);
});
