import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DIRECTIONS, neighbour } from '../core/direction';
import { CAMPAIGN, type Idea } from './shared/campaign';
import { mapSetup } from './puzzle/rules/revisions';
import { buildOrdinaryLevel, type OrdinaryLevel, reachable } from './puzzle/rules/ordinary-level';
import { stepsFrom, withWalls } from './puzzle/rules/random/plot';
import { buildLevel, enemyTile } from './puzzle/rules/level';
import { flooded } from './puzzle/rules/flood';
import { GROUND, isBonusLevel, THING } from './shared/pieces';
import { enemyStep, playTurn, startSituation, STAY } from './puzzle/rules/turn';
import { campaign as en } from './texts/campaign/en';
import { campaign as ptBR } from './texts/campaign/pt-BR';
import { campaign as ru } from './texts/campaign/ru';
import { WORLDS } from './shared/worlds';
import { checkRows } from './ber/faults';
import { levelAsFile } from './ber/legend';
import { moveOf } from './puzzle/rules/route';
import { routesOf } from './puzzle/solver/routes';
import { FOLDER, MAPS, parOf, solveText, UNHURRIED } from './test-campaign';

const ORDINARY = MAPS.filter(({ text }) => !isBonusLevel(text)).map((map) => ({
  ...map,
  level: buildOrdinaryLevel(map.rows),
}));
const BONUS = MAPS.filter(({ text }) => isBonusLevel(text));

/** What happens along a map's best route. */
function happenings(text: string): Set<string> {
  const level = buildLevel(text.split('\n'));
  const now = startSituation(level);
  const seen = new Set<string>();
  for (const letter of solveText(text).route!) {
    const { move, from, entered, changes, enemiesBefore } = playTurn(level, now, moveOf(letter))!;
    const stride = move === STAY ? 0 : neighbour(0, move, level.width);
    const slid = level.ground[entered] === GROUND.ice && entered !== from + stride;
    if (slid && now.things[entered + stride] === THING.box) seen.add('slide ends at a box');
    if (changes.some((was, index) => index % 2 === 1 && was === THING.trap)) seen.add('trap filled');
    const unmoved = { tile: now.tile, things: level.things };
    for (const [index, kind] of level.enemyKinds.entries()) {
      const enemy = now.enemies[index]!;
      if (level.things[enemyTile(enemy)] === THING.gate) seen.add('enemy leaves by a gate');
      const isByBox = DIRECTIONS.some(
        (way) => now.things[neighbour(enemyTile(enemiesBefore[index]!), way, level.width)] === THING.box,
      );
      if (isByBox && enemy !== enemyStep(level, unmoved, kind, enemiesBefore[index]!)) seen.add(`box blocks ${kind}`);
    }
  }
  return seen;
}

const has = (letters: RegExp) => (text: string) => letters.test(text);
const shows = (happening: string) => (text: string) => isBonusLevel(text) && happenings(text).has(happening);
const waitsIn = (text: string) => (isBonusLevel(text) ? solveText(text).route!.split('W').length - 1 : 0);

/** How to tell that a map has an idea in it. */
const SIGNS: Record<Idea, (text: string) => boolean> = {
  trap: has(/X/),
  patrol: has(/[HV]/),
  // A step there and back does for two waits.
  waiting: (text) => waitsIn(text) % 2 === 1,
  exits: has(/E[^]*E/),
  hatch: (text) => buildLevel(text.split('\n')).hatch,
  key: has(/K/),
  box: has(/B/),
  'box-fills-trap': shows('trap filled'),
  'box-pens-patrol': shows('box blocks patrol'),
  ice: has(/I/),
  'box-stops-slide': shows('slide ends at a box'),
  'timed-slide': (text) => /I/.test(text) && waitsIn(text) > 0,
  portal: has(/O/),
  wanderer: has(/W/),
  'box-turns-wanderer': shows('box blocks wanderer'),
  chaser: has(/F/),
  'portal-sheds-chaser': (text) => /F/.test(text) && parOf(text.replaceAll('O', '0')) === Infinity,
  'gate-frees-enemy': shows('enemy leaves by a gate'),
  'box-holds-chaser': shows('box blocks chaser'),
};

/** The moves of a player who always walks to the nearest gem, and is lucky in every tie. */
function greedyMoves(level: OrdinaryLevel): number {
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
  expect(Object.keys(en.maps)).toEqual(ids);
  const titles = [en, ptBR, ru].flatMap(({ maps }) => Object.values(maps));
  expect(titles.filter((title) => title.length > 18)).toEqual([]);
});

test('sixty maps or more pass through every world in turn', () => {
  expect(CAMPAIGN.length).toBeGreaterThanOrEqual(60);
  const worlds = CAMPAIGN.map(({ world }) => world);
  expect(worlds.filter((world, index) => world !== worlds[index - 1])).toEqual(WORLDS);
});

describe('a new idea', () => {
  const road = MAPS.filter(({ hard }) => !hard);
  const lessons = road.flatMap(({ idea }, place) => (idea ? [{ idea, place }] : []));

  test('arrives by the fourth map, and at least every sixth from there to the end', () => {
    const places = lessons.map(({ place }) => place);
    expect(places[0]).toBeLessThan(4);
    const gaps = places.map((place, index) => (places[index + 1] ?? road.length) - place);
    expect(Math.max(...gaps)).toBeLessThanOrEqual(6);
    expect(lessons.map(({ idea }) => idea).toSorted()).toEqual(Object.keys(SIGNS).toSorted());
  });

  test.each(lessons)('$idea is first met on the map that teaches it', ({ idea, place }) => {
    expect(MAPS.find(({ text }) => SIGNS[idea](text))?.id).toBe(road[place]!.id);
  });
});

test.each(MAPS)('$id is won in $par moves, and in no fewer', ({ file, text, par }) => {
  expect(file).toBe(levelAsFile(text));
  const routes = routesOf(mapSetup(text));
  const solution = routes.solve(UNHURRIED);
  expect(solution).toMatchObject({ moves: par, lowerBound: par, optimal: true });
  expect(solution.route).toHaveLength(par);
  expect(routes.wins(solution.route!)).toBe(true);
});

test.each(ORDINARY)('$id is valid as it stands, and has no sealed-off floor', ({ rows, level }) => {
  expect(checkRows(rows).errors).toEqual([]);
  expect(reachable(level, { crossExit: level.hatch })).toEqual(level.walls.map((wall) => 1 - wall));
});

describe.each(BONUS)('$id', ({ text, rows, par }) => {
  test('has no sealed-off floor', () => {
    const level = buildLevel(rows);
    expect(flooded(level, { crossExits: true })).toEqual(level.walls.map((wall) => 1 - wall));
  });

  test.each([...new Set(text.match(/[^01PCE\n]/g))])('has another par with floor in place of %s', (letter) => {
    expect(parOf(text.replaceAll(letter, '0'))).not.toBe(par);
  });
});

test.each(BONUS.filter(({ text }) => SIGNS.exits(text)))('in $id the choice of exit matters', ({ text, par }) => {
  const walledUp = [text.replace('E', '1'), text.replace(/E(?=[^E]*$)/, '1')];
  expect(Math.max(...walledUp.map(parOf))).toBeGreaterThan(par);
});

describe('walking to the nearest gem each time', () => {
  test('can make par only in the first lesson and in the gem field, where nearly every step is a tie', () => {
    expect(ORDINARY.filter(({ level, par }) => greedyMoves(level) <= par).map(({ id }) => id)).toEqual([
      'clearing',
      'thin-ice',
    ]);
  });

  test.each(ORDINARY.slice(9).filter(({ id }) => id !== 'thin-ice'))('misses even silver on $id', ({ level, par }) => {
    expect(greedyMoves(level)).toBeGreaterThan(par + Math.max(2, Math.ceil(par / 10)));
  });
});
