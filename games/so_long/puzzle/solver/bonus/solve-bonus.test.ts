import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pick, seedRandom, shuffle } from '../../../../core/random';
import { mapSetup } from '../../rules/revisions';
import { readLevel } from '../../rules/level';
import { playTurn, startSituation } from '../../rules/turn';
import { firstLostMove, hintAfter } from '../advice';
import { routesOf } from '../routes';
import { MOVES, playRoute } from '../../rules/route';
import { solveBonus } from './solve-bonus';

const exact = { budgetMs: Infinity, now: () => 0 };

/** The fewest moves by trying everything, or null where nothing wins. */
function plainSearch(level): number | null {
  let layer = [startSituation(level)];
  const seen = new Set();
  for (let moves = 1; layer.length > 0; moves++) {
    const next = [];
    for (const before of layer) {
      for (const move of MOVES) {
        const after = { ...before, things: before.things.slice() };
        if (!playTurn(level, after, move) || after.fate === 'caught') continue;
        if (after.fate === 'won') return moves;
        const name = [after.tile, after.keys, after.things.join(''), after.enemies.join()].join(' ');
        if (!seen.has(name)) next.push(after);
        seen.add(name);
      }
    }
    layer = next;
  }
  return null;
}

function randomLevel(key: string) {
  const random = seedRandom(key);
  const extras = Array.from({ length: 5 }, () => pick(random, [...'XHVWFKGBCE', 'III', 'OO', 'KG', 'BX']));
  const cells = shuffle(random, [...`PCE11${extras.join('')}`.padEnd(20, '0')]).join('');
  return readLevel(['1111111', ...cells.match(/.{5}/g).map((row) => `1${row}1`), '1111111'].join('\n'));
}

test('on small maps it agrees with trying everything, also about those that cannot be won', () => {
  const verdicts = new Set();
  const agrees = fc.property(fc.string(), (key) => {
    const level = randomLevel(key);
    fc.pre(level !== null);
    const found = solveBonus(level, exact);
    const moves = plainSearch(level);
    verdicts.add(found.winnable);
    expect(found).toMatchObject({ moves, lowerBound: moves, winnable: moves !== null });
    if (found.winnable) expect(playRoute(level, found.route).situation.fate).toBe('won');
  });
  fc.assert(agrees, { seed: 1, numRuns: 250 });
  expect(verdicts).toEqual(new Set([true, false]));
});

const field = (middle: string) =>
  readLevel(['1'.repeat(14), '1PCCCCCCCCCCC1', middle, '1CCCCCCCCCCCE1', '1'.repeat(14)].join('\n'));

test('with more gems than the table holds, the map without its enemies gives the bound, and a route goes round them', () => {
  const level = field('10000000000W01');
  const found = solveBonus(level, exact);
  expect(playRoute(level, found.route).situation.fate).toBe('won');
  expect(found).toMatchObject({ moves: solveBonus(field('10000000000001'), exact).moves, optimal: true });
});

test('with no time it claims nothing', () => {
  let clock = 0;
  expect(solveBonus(field('1000I000000W01'), { budgetMs: 0, now: () => clock++ })).toMatchObject({
    winnable: null,
    route: null,
    optimal: false,
  });
});

test('a hint and the review work from the middle of a run', () => {
  const routes = routesOf(mapSetup('1111111\n1PB00C1\n1000111\n10E0111\n1111111'));
  expect(hintAfter(routes, 'R', () => 0).winnable).toBe(false);
  const ice = routesOf(mapSetup('1111111\n1PIIC01\n10000E1\n1111111'));
  expect(hintAfter(ice, '', () => 0)).toMatchObject({ winnable: true, legs: [{ from: 8, entered: 11 }, {}, {}] });
  expect(firstLostMove(ice, 'RLRRD', 3, () => 0)).toBe(2);
});
