import { describe, expect, test } from 'vitest';
import { DIRECTIONS } from '../core/direction';
import { stopsGreedyWalker } from './puzzle/rules/greedy-walker';
import { buildLevel } from './puzzle/rules/level';
import { WORLDS } from './shared/worlds';
import { MAPS, parOf } from './test-campaign';
import { difficultyOf } from './test-difficulty';
import { campaign as en } from './texts/campaign/en';

// `campaign.test.ts` proves these maps' pars with all the others'.

const HARD = MAPS.filter(({ hard }) => hard).map((map) => ({ ...map, level: buildLevel(map.rows) }));
const MOST_SITUATIONS = 20_000;

const LETTERS = {
  trap: /X/,
  patrol: /[HV]/,
  exits: /E[^]*E/,
  gate: /G/,
  box: /B/,
  ice: /I/,
  portal: /O/,
  wanderer: /W/,
  chaser: /F/,
};
const KINDS = ['hatch', ...Object.keys(LETTERS)];

/** `docs/hard-maps.md` says why. */
const NOTHING_TO_SAY = {
  hatch: ['trap', 'patrol', 'exits', 'gate', 'ice', 'portal', 'wanderer'],
  trap: ['exits', 'gate', 'portal'],
  patrol: ['wanderer'],
  exits: ['box', 'portal', 'wanderer'],
  wanderer: ['chaser'],
};

function kindsIn({ text, level }) {
  return KINDS.filter((kind) => (kind === 'hatch' ? level.hatch : LETTERS[kind].test(text)));
}

function pairsOf(kinds: string[]): string[][] {
  return kinds.flatMap((kind, index) => kinds.slice(index + 1).map((other) => [kind, other]));
}

test.each(WORLDS)('six hard maps come last in %s', (world) => {
  const flags = MAPS.filter((map) => map.world === world).map(({ hard }) => hard);
  expect(flags.slice(flags.indexOf(true))).toEqual(Array(6).fill(true));
});

test('each hard map has an insight of its own', () => {
  expect(Object.keys(en.insights)).toEqual(HARD.map(({ id }) => id));
  expect(new Set(Object.values(en.insights)).size).toBe(HARD.length);
});

describe.each(HARD)('$id', ({ text, level, par }) => {
  test('stops the greedy walker, whichever way it prefers', () => {
    for (const first of DIRECTIONS) {
      const order = [...DIRECTIONS.slice(first), ...DIRECTIONS.slice(0, first)];
      expect(stopsGreedyWalker(level, MOST_SITUATIONS, order)).toBe(true);
      expect(stopsGreedyWalker(level, MOST_SITUATIONS, order.toReversed())).toBe(true);
    }
  });

  test('has another par with floor in place of any one trap, enemy, key, gate or box', () => {
    const idle = [...text.matchAll(/[XHVWFKGB]/g)].filter(
      ({ index }) => parOf(`${text.slice(0, index)}0${text.slice(index + 1)}`) === par,
    );
    expect(idle.map(([letter]) => letter)).toEqual([]);
  });
});

test('every pair of pieces that has something to say meets on a hard map', () => {
  const met = new Set(HARD.flatMap((map) => pairsOf(kindsIn(map)).map(String)));
  const wanted = pairsOf(KINDS).filter(([kind, other]) => !NOTHING_TO_SAY[kind]?.includes(other));
  expect(wanted).toHaveLength(30);
  expect(wanted.map(String).filter((pair) => !met.has(pair))).toEqual([]);
});

describe('difficulty', () => {
  test('is 0 bits where no move can lose, and 1 bit where one of two choices does', () => {
    expect(difficultyOf(buildLevel(['11111', '1PCE1', '11111']))).toBeCloseTo(0);
    // The one key opens the gate to the gem or the gate to nothing.
    expect(difficultyOf(buildLevel(['1111111', '1ECGKG1', '1111P11', '1111111']))).toBeCloseTo(1);
  });

  test('rises along each world’s hard maps, and its median from world to world', { timeout: 60_000 }, () => {
    const medians = WORLDS.map((world) => {
      const maps = HARD.filter((map) => map.world === world).map(({ id, level }) => ({
        id,
        bits: difficultyOf(level),
      }));
      expect(maps).toEqual(maps.toSorted((one, other) => one.bits - other.bits));
      return (maps[2].bits + maps[3].bits) / 2;
    });
    expect(medians).toEqual(medians.toSorted((one, other) => one - other));
  });
});
