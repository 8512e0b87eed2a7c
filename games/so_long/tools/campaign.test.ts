import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CAMPAIGN } from '../campaign';
import { buildLevel, type Level, reachable } from '../rules/v1/level';
import { stepsFrom, withWalls } from '../rules/v1/plot';
import { soLongRules } from '../rules/v1/rules';
import { campaign as texts } from '../texts/campaign/en';
import { WORLDS } from '../worlds';
import { checkRows } from './ber/faults';
import { solve } from './solver/solve';
import { afterRoute } from './solver/test-maps';

const FOLDER = new URL('../../../maps/campaign/', import.meta.url);

const MAPS = CAMPAIGN.map((map) => {
  const rows = readFileSync(new URL(`${map.id}.ber`, FOLDER), 'utf8')
    .replace(/\n$/, '')
    .split('\n');
  return { ...map, rows, level: buildLevel(rows) };
});

/** The moves of a player who always walks to the nearest gem, and is lucky in every tie. */
function greedyMoves(level: Level): number {
  const whileShut = level.hatch ? level : withWalls(level, [level.exit]);
  const toExit = stepsFrom(level, level.exit);
  const steps = new Map([level.start, ...level.gems].map((tile) => [tile, stepsFrom(whileShut, tile)]));
  const known = new Map<string, number>();
  const finish = (tile: number, gems: number[]): number => {
    if (gems.length === 0) return toExit[tile]!;
    const position = `${tile}:${gems.join()}`;
    if (!known.has(position)) {
      const stepsTo = steps.get(tile)!;
      const nearest = Math.min(...gems.map((gem) => stepsTo[gem]!));
      const rests = gems.flatMap((gem, index) =>
        stepsTo[gem] === nearest ? finish(gem, gems.toSpliced(index, 1)) : [],
      );
      known.set(position, nearest + Math.min(...rests));
    }
    return known.get(position)!;
  };
  return finish(level.start, [...level.gems]);
}

test('the table, the files and the titles name the same maps', () => {
  const ids = CAMPAIGN.map(({ id }) => id);
  expect(readdirSync(FOLDER).toSorted()).toEqual(ids.map((id) => `${id}.ber`).toSorted());
  expect(Object.keys(texts.maps)).toEqual(ids);
  expect(Object.values(texts.maps).filter((title) => title.length > 18)).toEqual([]);
});

test('each world has eight maps in a row', () => {
  expect(CAMPAIGN.map(({ world }) => world)).toEqual(WORLDS.flatMap((world) => Array(8).fill(world)));
});

describe.each(MAPS)('$id', ({ rows, level, par }) => {
  test('is valid as it stands, and has no sealed-off floor', () => {
    expect(checkRows(rows).errors).toEqual([]);
    expect(reachable(level, { crossExit: level.hatch })).toEqual(level.walls.map((wall) => 1 - wall));
  });

  test(`is won in ${par} moves, and in no fewer`, () => {
    const solution = solve(level, { budgetMs: Infinity, now: () => 0 });
    expect(solution).toMatchObject({ moves: par, lowerBound: par, optimal: true });
    const state = afterRoute(level, soLongRules.start(level), solution.route);
    expect(state.won).toBe(true);
    expect(state.trail).toHaveLength(par);
  });
});

describe('walking to the nearest gem each time', () => {
  test('can make par only in the first lesson and in the gem field, where nearly every step is a tie', () => {
    expect(MAPS.filter(({ level, par }) => greedyMoves(level) <= par).map(({ id }) => id)).toEqual([
      'clearing',
      'thin-ice',
    ]);
  });

  test.each(MAPS.slice(9).filter(({ id }) => id !== 'thin-ice'))('misses even silver on $id', ({ level, par }) => {
    expect(greedyMoves(level)).toBeGreaterThan(par + Math.max(2, Math.ceil(par / 10)));
  });
});
