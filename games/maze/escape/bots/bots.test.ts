import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS, neighbour, STEP_X, STEP_Y } from '../../../core/direction';
import { Playthrough } from '../../../core/playthrough';
import { generateMaze } from '../rules/maze';
import { mazeRules } from '../rules/rules';
import { mazeSetup } from '../rules/revisions';
import { searchPath } from '../rules/search';
import { ALGORITHMS } from '../../shared/settings';
import { drawnMaze } from '../rules/test-mazes';
import { BOTS, createBot } from './bots';
import { PACES, readOpponent } from '../../races/opponent';
import { botResultOf } from '../../races/tournament';
import { botSource, mazeDemo, stepLimit, walkBot } from './walk';

const blueprints = (max) =>
  fc.record({
    width: fc.integer({ min: 3, max }),
    height: fc.integer({ min: 3, max }),
    algorithm: fc.constantFrom(...ALGORITHMS),
  });
const keys = fc.stringMatching(/^\w{1,8}$/);
const forMazes = (max, numRuns, check) => fc.assert(fc.property(blueprints(max), keys, check), { seed: 1, numRuns });

const FORK = drawnMaze(`
  @@@@@@@
  @     @
  @ @@@@@
  @     @
  @ @@@@@
  @     @
  @!@@@@@`);

test.each([
  // The path is 5 steps, and each of the three side corridors costs 8.
  ['dfs', 29],
  ['left-hand', 29],
  ['right-hand', 5],
  ['flood-fill', 5],
])('%s takes %i steps past three dead ends on its left', (name, steps) => {
  expect(botResultOf(walkBot(name, FORK, 'any'))).toEqual({ steps, arrived: true });
});

test.each(BOTS.filter((name) => name !== 'random-mouse'))('%s always arrives', (name) => {
  forMazes(100, 30, (blueprint, key) => {
    expect(walkBot(name, generateMaze(blueprint, key), key).arrived).toBe(true);
  });
});

test.each(BOTS)('%s takes as many steps in a playthrough as in a tournament, and never walks into a wall', (name) => {
  forMazes(25, 30, (blueprint, key) => {
    const setup = mazeSetup({ ...blueprint, fog: false }, key, true);
    const level = mazeRules.load(setup);
    const playthrough = new Playthrough(mazeRules, setup, botSource(name, level, key), level);
    const { steps, arrived } = botResultOf(walkBot(name, level, key));
    for (let tick = 0; tick < steps * 11 + 50; tick++) playthrough.step();
    expect(playthrough.state).toMatchObject({ steps, escaped: arrived });
    expect(playthrough.events.includes('bump')).toBe(false);
  });
});

test('dfs walks the path once, and every other tile that the search tried twice', () => {
  forMazes(60, 40, (blueprint, key) => {
    const maze = generateMaze(blueprint, key);
    const { path, visited } = searchPath(maze);
    const aside = visited.filter(Boolean).length - path.length;
    expect(walkBot('dfs', maze, key).route.length).toBe(path.length - 1 + 2 * aside);
  });
});

test('each step of flood-fill goes downhill in a fresh flood of the walls that it has met', () => {
  forMazes(25, 40, (blueprint, key) => {
    const maze = generateMaze(blueprint, key);
    const { width, height, open, exit } = maze;
    const bot = createBot('flood-fill', { width, height, goals: [exit] }, key);
    const walls = new Set();
    const flood = () => {
      const distances = new Map([[exit, 0]]);
      for (const [tile, distance] of distances) {
        for (const way of DIRECTIONS) {
          const [x, y] = [(tile % width) + STEP_X[way], Math.floor(tile / width) + STEP_Y[way]];
          const next = y * width + x;
          const inside = x >= 0 && y >= 0 && x < width && y < height;
          if (inside && !walls.has(next) && !distances.has(next)) distances.set(next, distance + 1);
        }
      }
      return distances;
    };
    for (let tile = maze.start; tile !== exit;) {
      let openings = 0;
      for (const way of DIRECTIONS) {
        if (open[neighbour(tile, way, width)]) openings |= 1 << way;
        else walls.add(neighbour(tile, way, width));
      }
      const next = neighbour(tile, bot(tile, 0, openings), width);
      const distances = flood();
      expect(distances.get(next)).toBe(distances.get(tile) - 1);
      tile = next;
    }
  });
});

test.each(BOTS)('%s is made without a look at the walls', (name) => {
  const read = new Set();
  createBot(
    name,
    new Proxy({ ...FORK, goals: [FORK.exit] }, { get: (maze, field) => (read.add(field), maze[field]) }),
    'any',
  );
  expect(read).toEqual(new Set(['width', 'height', 'goals']));
});

test('the mouse follows its key, and gives up after 100 steps for each open tile', () => {
  const maze = generateMaze({ width: 99, height: 99, algorithm: 'wilson' }, 'first');
  const walks = () => [...'abcdefgh'].map((key) => botResultOf(walkBot('random-mouse', maze, key)));
  const openTiles = 2 * 49 * 49;
  expect(stepLimit(maze)).toBe(100 * openTiles);
  expect(walks()).toEqual(walks());
  expect(walks()).toContainEqual({ steps: 100 * openTiles, arrived: false });
  expect(walks()).toContainEqual({ steps: expect.any(Number), arrived: true });
});

test.each([
  // A second's wait, four intervals between five steps, and the last step itself.
  ['slow', 120 + 4 * 40 + 11],
  ['brisk', 120 + 4 * 20 + 11],
  ['fast', 120 + 4 * 11 + 11],
])('a %s opponent walks five steps in %i ticks', (speed, ticks) => {
  const playthrough = new Playthrough(mazeRules, null, botSource('right-hand', FORK, 'any', PACES[speed]), FORK);
  playthrough.skipTo(Infinity);
  expect(playthrough.tick).toBe(ticks);
});

test.each([{}, { bot: 'dfs' }, { bot: 'oracle', speed: 'slow' }, { name: 'a', route: '04', speed: 'slow' }])(
  'the opponent %j is refused',
  (settings) => {
    expect(() => readOpponent(settings)).toThrow(expect.objectContaining({ code: 'invalid-setup' }));
  },
);

test('the demo reaches the exit unassisted', () => {
  const { setup, bot } = mazeDemo('first');
  const playthrough = new Playthrough(mazeRules, setup, bot);
  playthrough.skipTo(60 * 120);
  expect(playthrough.outcome()).toMatchObject({ finished: true, assisted: false });
});
