import fc from 'fast-check';
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { codeOf, openCode } from '../../../core/challenges/challenges';
import { directionInput, DOWN, LEFT, RIGHT, UP } from '../../../core/direction';
import { Playthrough } from '../../../core/playthrough';
import { designSetup, levelOf, micromouseSetup } from './setups';
import { search } from '../bots/searches';
import { routeSource, walkBot } from '../bots/walk';
import { Lattice } from '../../shared/lattice';
import { BACKED_OUT, ON_TRAIL } from './marks';
import { generateMaze } from './maze';
import { ALGORITHMS } from '../../shared/settings';
import { RETURN_TO_START } from './state';
import { isDeadEnd, openLoops } from './loops';
import { mazeRules } from './rules';
import { contestSetup, loopedSetup } from './revisions';

const side = fc.integer({ min: 5, max: 40 });
const blueprints = fc.record({ width: side, height: side, algorithm: fc.constantFrom(...ALGORITHMS) });
const keys = fc.stringMatching(/^\w{1,8}$/);
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 60 });
const deadEnds = (maze) => new Lattice(maze.width, maze.height).cells.filter((cell) => isDeadEnd(maze, cell)).length;
const invalid = expect.objectContaining({ code: 'invalid-setup' });

test('loops open their share of the dead ends, and only ever add to the perfect maze', () => {
  holds(blueprints, keys, fc.integer({ min: 0, max: 100 }), (blueprint, key, percent) => {
    const perfect = generateMaze(blueprint, key);
    const [some, all] = [openLoops(perfect, percent, key), openLoops(perfect, 100, key)];
    const opened = deadEnds(perfect) - deadEnds(some);
    expect([0, 1]).toContain(opened - Math.round((deadEnds(perfect) * percent) / 100));
    expect(deadEnds(all)).toBe(0);
    expect(some.carving.slice(0, perfect.carving.length)).toEqual(perfect.carving);
    expect(all.carving.slice(0, some.carving.length)).toEqual(some.carving);
  });
});

test('no loops is the released maze, on its released board', () => {
  const design = { width: 21, height: 15, algorithm: 'prim', fog: false, loops: 0 };
  expect(designSetup(design, 'a', true)).toMatchObject({
    rulesVersion: 1,
    settings: expect.not.objectContaining({ loops: 0 }),
  });
  expect(() => mazeRules.load(loopedSetup(design, 'a', true))).toThrow(invalid);
});

test('the path is a shortest one, and a code gives the maze again', () => {
  holds(blueprints, keys, fc.integer({ min: 1, max: 100 }), fc.boolean(), (blueprint, key, loops, fog) => {
    const setup = designSetup({ ...blueprint, loops, fog }, key, true);
    const level = levelOf(setup);
    expect(level.path).toHaveLength(search('breadth-first', level).path.length);
    expect(openCode(codeOf(setup)).setup).toEqual(setup);
  });
});

test('a Micromouse maze keeps the contest rules, and no hand on a wall finds its goal', () => {
  holds(keys, (key) => {
    const level = levelOf(micromouseSetup(key, true));
    const { open, start, goals, distances } = level;
    const around = (tile) => [-33, 1, 33, -1].map((step) => open[tile + step]);
    expect(around(start)).toEqual([1, 0, 0, 0]);
    expect(goals.flatMap(around).filter(Boolean)).toHaveLength(8 + 1);
    expect(new Lattice(33, 33).cells.every((cell) => distances[cell] >= 0)).toBe(true);
    const lonePosts = [...open.keys()].filter((tile) => !open[tile] && around(tile).every((isOpen) => isOpen === 1));
    expect(lonePosts).toEqual([16 * 33 + 16]);
    for (const hand of ['left-hand', 'right-hand']) expect(walkBot(hand, level, key).arrived).toBe(false);
  });
});

test('a key makes the same maze in every release', () => {
  const fingerprint = (setup) => createHash('sha256').update(levelOf(setup).open).digest('hex').slice(0, 12);
  const looped = designSetup({ width: 31, height: 21, algorithm: 'wilson', loops: 40, fog: false }, 'first', true);
  expect([looped, micromouseSetup('first', true)].map(fingerprint)).toMatchInlineSnapshot(`
    [
      "54c97b67a441",
      "bb00c47814af",
    ]
  `);
});

const RING = ['@@@@@@@', '@S    @', '@ @ @ @', '@   @!@', '@ @@@@@', '@!    @', '@@@@@@@'].join('\n');

function walk(route) {
  const playthrough = new Playthrough(mazeRules, contestSetup(RING, false), routeSource(route));
  for (let tick = 0; tick < 11 * route.length; tick++) playthrough.step();
  return playthrough;
}

test.each([
  [[DOWN, DOWN, DOWN, DOWN], 44],
  [[RIGHT, RIGHT, RIGHT, RIGHT, DOWN, DOWN], 66],
])('either goal ends a run, as its step ends', (route, ticks) => {
  const playthrough = walk(route);
  expect(playthrough.outcome()).toMatchObject({ finished: true, score: ticks, stats: { shortest: 4 } });
  expect(playthrough.events.filter((event) => event === 'escape')).toHaveLength(1);
});

test('walking round a loop takes it off the trail', () => {
  const { level, state } = walk([RIGHT, RIGHT, DOWN, DOWN, LEFT, LEFT, UP, UP, RIGHT]);
  const marked = (flag) => [...state.marks.keys()].filter((tile) => state.marks[tile] & flag);
  expect(marked(ON_TRAIL)).toEqual([8, 9]);
  expect(marked(BACKED_OUT)).toEqual([10, 15, 17, 22, 23, 24]);
  mazeRules.step(level, state, RETURN_TO_START | directionInput(DOWN), []);
  expect(state.trail).toEqual([8, 15]);
});

test.each([
  ['a goal out of reach', '@@@@@\n@S@!@\n@@@@@'],
  ['a start that is the goal', '@@@\n@*@\n@@@'],
  ['an open border', '@@@@@\n@S ! \n@@@@@'],
  ['two starts', '@@@@@@@\n@S S !@\n@@@@@@@'],
  ['a line feed too many', '@@@@@\n@S !@\n@@@@@\n'],
  ['nothing', ''],
])('a level with %s is refused', (_, level) => {
  expect(() => mazeRules.load(contestSetup(level, false))).toThrow(invalid);
});
