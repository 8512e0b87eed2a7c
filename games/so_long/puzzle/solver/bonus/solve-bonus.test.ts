import { expect, test } from 'vitest';
import { randomBonusMap } from '../../rules/random/random-bonus-map';
import { readLevel } from '../../rules/level';
import { mapSetup } from '../../rules/revisions';
import { playRoute } from '../../rules/route';
import { firstLostMove, hintAfter } from '../advice';
import { routesOf } from '../routes';
import { plainSearch } from './plain-search';
import { solveBonus } from './solve-bonus';
import { strewnLevel, walledLevel } from './test-maps';

const wins = (level, { route }) => playRoute(level, route)?.situation.fate === 'won';

test('on small maps it agrees with trying everything, also about those that cannot be won', () => {
  const verdicts = new Set();
  for (let map = 0; map < 400; map++) {
    const level = strewnLevel(`solve ${map}`);
    const found = solveBonus(level);
    const moves = plainSearch(level);
    verdicts.add(found.winnable);
    expect(found).toMatchObject({ moves, lowerBound: moves, winnable: moves !== null });
    if (found.winnable) expect(wins(level, found)).toBe(true);
  }
  expect(verdicts).toEqual(new Set([true, false]));
});

test('every budget gives a true bound, a winning route or none, and the same each time', () => {
  const level = readLevel(randomBonusMap('budgets', 'hard'));
  const par = solveBonus(level);
  expect(par.optimal).toBe(true);
  for (const budgetMs of [0, 1, 4, 16]) {
    const found = solveBonus(level, { budgetMs });
    expect(found.lowerBound).toBeLessThanOrEqual(par.moves);
    expect(found.winnable === null || wins(level, found)).toBe(true);
    expect(solveBonus(level, { budgetMs })).toEqual(found);
  }
});

const field = (middle: string) => walledLevel(`PCCCCC CCCCCC ${middle} CCCCCC CCCCCE`);

test('with more gems than the table holds, the map without its enemies gives the bound, and a route goes round them', () => {
  const level = field('0000W0');
  const [found, unopposed] = [solveBonus(level), solveBonus(field('000000'))];
  expect([wins(level, found), wins(level, unopposed)]).toEqual([true, false]);
  expect(found).toMatchObject({ moves: unopposed.moves, optimal: true });
});

test.each([
  'PCCCCCC C11C11C CCCWCCC C11E11C',
  'PCCCCCC C11V11C CCCCCCC CC1E1CC',
  'PCCCCCCCCC 11C1111F1C ECCCCCCCCC',
  'PCCCCCCCCCK 1111111111G ECCCCCCCCCI',
])('with many gems it agrees with trying everything: %s', (rows) => {
  const level = walledLevel(rows);
  expect(solveBonus(level).moves).toBe(plainSearch(level));
});

test('with no budget it claims nothing', () => {
  expect(solveBonus(field('0I00W0'), { budgetMs: 0 })).toMatchObject({
    winnable: null,
    route: null,
    optimal: false,
  });
});

test('a hint and the review work from the middle of a run', () => {
  const routes = routesOf(mapSetup('1111111\n1PB00C1\n1000111\n10E0111\n1111111'));
  expect(hintAfter(routes, 'R').winnable).toBe(false);
  const ice = routesOf(mapSetup('1111111\n1PIIC01\n10000E1\n1111111'));
  expect(hintAfter(ice, '')).toMatchObject({ winnable: true, legs: [{ from: 8, entered: 11 }, {}, {}] });
  expect(firstLostMove(ice, 'RLRRD', 3)).toBe(2);
});
