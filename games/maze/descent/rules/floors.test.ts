import fc from 'fast-check';
import { expect, test } from 'vitest';
import { directionInput } from '../../../core/direction';
import { ALGORITHMS } from '../../shared/settings';
import { generateFloor } from './floors';
import { distancesFrom, FAR, routeBetween, wayDown } from './grid';
import { arrival, descentRules } from './rules';
import { NEWEST } from './revisions';

const anyFloor = [fc.stringMatching(/^[a-z0-9]{1,8}$/), fc.integer({ min: 1, max: NEWEST.largestFloor + 10 })] as const;

test('every floor can be finished on the light that it gives, by someone who arrives with none and never hides', () => {
  let bitten = 0;
  fc.assert(
    fc.property(...anyFloor, (key, depth) => {
      const state = arrival({ key, revision: NEWEST }, depth);
      expect(state.oil).toBe(state.floor.gift);
      const toStairs = distancesFrom(state.floor, [state.floor.stairs]);
      while (state.phase === 'arriving' || state.phase === 'exploring') {
        const way = wayDown(state.floor, toStairs, state.player.tile);
        descentRules.step({ key, revision: NEWEST }, state, way === undefined ? 0 : directionInput(way), []);
      }
      bitten += Number(state.bites > 0);
      expect(state.phase).toBe('leaving');
    }),
    { seed: 1, numRuns: 60 },
  );
  expect(bitten).toBeGreaterThan(10);
});

test('every floor has loops, and each kind of find within reach but off the direct way', () => {
  fc.assert(
    fc.property(...anyFloor, (key, depth) => {
      const floor = generateFloor({ key, revision: NEWEST }, depth);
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

test('floors grow, take each generator in turn, and are hunted from the third', () => {
  const floors = [1, 2, 3, 4, 5, 6, 7].map((depth) => generateFloor({ key: 'a', revision: NEWEST }, depth));
  expect(floors.map(({ width, height }) => `${width}×${height}`).join(' ')).toBe(
    '15×11 19×13 21×15 25×17 27×19 31×21 33×23',
  );
  expect(new Set(floors.slice(0, 5).map(({ algorithm }) => algorithm))).toEqual(new Set(ALGORITHMS));
  expect(floors.map(({ lairs }) => lairs.length)).toEqual([0, 0, 1, 1, 1, 1, 2]);
});
