import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS, neighbour } from '../../../core/direction';
import { searchPath } from '../rules/search';
import { KINDS } from '../rules/design';
import { contestSetup } from '../rules/revisions';
import { BOTS, createBot } from './bots';
import { designSetup, levelOf, micromouseSetup } from '../rules/setups';
import { search } from './searches';
import { walkBot } from './walk';

const side = fc.integer({ min: 3, max: 35 });
const designs = fc.record({ width: side, height: side, algorithm: fc.constantFrom(...KINDS), loops: fc.nat(100) });
const forLevels = (check) =>
  fc.assert(
    fc.property(designs, fc.stringMatching(/^\w{1,8}$/), (design, key) =>
      check(levelOf(designSetup({ ...design, fog: false }, key, true)), key),
    ),
    { seed: 1, numRuns: 50 },
  );
const tilesAlong = (level, route) =>
  route.reduce((tiles, way) => [...tiles, neighbour(tiles.at(-1), way, level.width)], [level.start]);

test.each(['dfs', 'flood-fill', 'tremaux', 'explorer'])('%s arrives among loops', (name) => {
  forLevels((level, key) => {
    const { route, arrived } = walkBot(name, level, key);
    expect(arrived && tilesAlong(level, route).every((tile) => level.open[tile])).toBe(true);
  });
});

test('Trémaux takes no step twice in one direction', () => {
  forLevels((level, key) => {
    const { route } = walkBot('tremaux', level, key);
    const tiles = tilesAlong(level, route);
    expect(new Set(route.map((way, index) => `${tiles[index]} ${way}`)).size).toBe(route.length);
  });
});

test.each(BOTS)('%s gives up on a goal that is out of reach', (name) => {
  for (const text of ['@@@@@\n@S@!@\n@@@@@', '@@@@@@@\n@S  @!@\n@ @ @ @\n@   @ @\n@@@@@@@']) {
    const level = levelOf(contestSetup(text, false));
    const { route, arrived } = walkBot(name, level, 'a');
    expect(!arrived && tilesAlong(level, route).every((tile) => level.open[tile])).toBe(true);
  }
});

test.each(['a', 'b', 'c'])(
  'the explorer ends with a run from the start, no dearer than a shortest path (%s)',
  (key) => {
    const level = levelOf(micromouseSetup(key, true));
    const bot = createBot('explorer', level, key);
    let run = [];
    for (let tile = level.start, way = 0; ; run.push((tile = neighbour(tile, way, level.width)))) {
      if (tile === level.start) run = [tile];
      way = bot(
        tile,
        way,
        DIRECTIONS.reduce((bits, side) => bits | (level.open[neighbour(tile, side, level.width)] << side), 0),
      );
      if (way === null) break;
    }
    const cost = (tiles) => {
      const steps = tiles
        .slice(1)
        .map((tile, index) => ({ 1: 'e', [-1]: 'w', 33: 's', [-33]: 'n' })[tile - tiles[index]]);
      return steps
        .join('')
        .match(/(.)\1*/g)
        .reduce((sum, { length }) => sum + 1 + Math.min(length / 2, length / 4 + 1), 0);
    };
    expect(level.goals).toContain(run.at(-1));
    expect(new Set(run).size).toBe(run.length);
    expect(cost(run)).toBeLessThanOrEqual(cost(level.path));
  },
);

test('breadth-first and A* find a shortest path, and A* looks at no more tiles', () => {
  forLevels((level) => {
    const [deep, broad, aimed] = ['depth-first', 'breadth-first', 'a-star'].map((name) => search(name, level));
    expect([broad.path.length, aimed.path.length]).toEqual([level.path.length, level.path.length]);
    expect(deep.path.length).toBeGreaterThanOrEqual(level.path.length);
    expect(aimed.lookedAt.length).toBeLessThanOrEqual(broad.lookedAt.length);
  });
});

test('in a perfect maze, depth-first looks at the tiles that --visited has always shown', () => {
  const level = levelOf(designSetup({ width: 41, height: 30, algorithm: 'prim', loops: 0, fog: false }, 'a', true));
  const { visited } = searchPath(level);
  expect(new Set(search('depth-first', level).lookedAt)).toEqual(
    new Set([...visited.keys()].filter((tile) => visited[tile])),
  );
});
