import fc from 'fast-check';
import { expect, test } from 'vitest';
import { directionInput } from '../../../core/direction';
import { ALGORITHMS } from '../../shared/settings';
import { distancesToGoal, generateFloor, opensStairs } from './floors';
import { distancesFrom, FAR, hasArrived, routeBetween, wayDown } from './grid';
import { arrival, descentRules } from './rules';
import { NEWEST, REVISIONS } from './revisions';

const [FIRST] = REVISIONS;
const anyKey = fc.stringMatching(/^[a-z0-9]{1,8}$/);
const anyDepth = fc.integer({ min: 1, max: 30 });
const numRuns = Number(process.env.DESCENT_FLOORS ?? 150);

test.each(REVISIONS)(
  'every floor of revision $rulesVersion can be finished by someone who arrives with no light and never hides',
  { timeout: 600_000 },
  (revision) => {
    let bitten = 0;
    const anyRank = fc.integer({ min: 1, max: Math.max(1, revision.ranks.length) });
    fc.assert(
      fc.property(anyKey, anyDepth, anyRank, (key, depth, rank) => {
        const level = { key, revision, rank };
        const state = arrival(level, depth);
        expect(state.oil).toBe(state.floor.gift);
        // The walker keeps to the ways that were open at the start, and waits at closed roots.
        const plan = { ...state.floor, open: state.floor.open.slice() };
        while (state.phase === 'arriving' || state.phase === 'exploring') {
          const isDue = state.phase === 'exploring' && hasArrived(state.player);
          const way = isDue ? wayDown(plan, distancesToGoal(plan), state.player.tile) : undefined;
          descentRules.step(level, state, way === undefined ? 0 : directionInput(way), []);
        }
        bitten += Number(state.bites > 0);
        expect(state.phase).toBe('leaving');
      }),
      { seed: 1, numRuns },
    );
    expect(bitten).toBeGreaterThan(numRuns / 6);
  },
);

test('a region’s floors are small and dense, hold its rule and its creature, and end in a set piece', () => {
  fc.assert(
    fc.property(anyKey, anyDepth, (key, depth) => {
      const floor = generateFloor({ key, revision: NEWEST, rank: 1 }, depth);
      const { finds, open, stairs, start, lairs } = floor;
      const region = NEWEST.regions[Math.floor((depth - 1) / 3) % 5];
      expect(open.length).toBeLessThanOrEqual(37 * 25);
      expect(open.filter(Boolean).length / finds.length).toBeLessThan(13);
      expect(floor.features.some(Boolean)).toBe(true);
      expect(floor.residents.some(({ species }) => species === region.native)).toBe(depth !== 1);
      expect(floor.setPiece).toBe(depth % 3 === 0 ? region.setPiece.id : null);
      expect(finds.filter(opensStairs)).toHaveLength(depth === 15 ? 1 : [3, 0, 1][depth % 3]);
      expect(new Set([start, stairs, ...finds.map(({ tile }) => tile)]).size).toBe(finds.length + 2);
      const reached = distancesFrom({ ...floor, open: open.with(stairs, 0) }, [start]);
      expect([...finds.map(({ tile }) => tile), ...lairs].filter((tile) => reached[tile] === FAR)).toEqual([]);
    }),
    { seed: 3, numRuns },
  );
});

test('every floor of the first revision has loops, and each kind of find within reach but off the direct way', () => {
  fc.assert(
    fc.property(anyKey, anyDepth, (key, depth) => {
      const floor = generateFloor({ key, revision: FIRST }, depth);
      const cells = ((floor.width - 1) / 2) * ((floor.height - 1) / 2);
      expect(floor.open.filter(Boolean).length).toBeGreaterThan(2 * cells - 1);
      const route = routeBetween(floor, floor.start, floor.stairs);
      const reached = distancesFrom({ ...floor, open: floor.open.with(floor.stairs, 0) }, [floor.start]);
      expect(floor.finds.filter(({ tile }) => route.includes(tile) || reached[tile] === FAR)).toEqual([]);
      expect(new Set(floor.finds.map(({ tile }) => tile)).size).toBe(floor.finds.length);
      expect(new Set(floor.finds.map(({ kind }) => kind)).size).toBe(7);
    }),
    { seed: 2, numRuns: 100 },
  );
});

test('its floors grow, take each generator in turn, and are hunted from the third', () => {
  const floors = [1, 2, 3, 4, 5, 6, 7].map((depth) => generateFloor({ key: 'a', revision: FIRST }, depth));
  expect(floors.map(({ width, height }) => `${width}×${height}`).join(' ')).toBe(
    '15×11 19×13 21×15 25×17 27×19 31×21 33×23',
  );
  expect(new Set(floors.slice(0, 5).map(({ algorithm }) => algorithm))).toEqual(new Set(ALGORITHMS));
  expect(floors.map(({ lairs }) => lairs.length)).toEqual([0, 0, 1, 1, 1, 1, 2]);
});
