import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import places from '../../../assets/art/trophies/sheet.json';
import { classicDemo } from '../../../games/blockout/classic/bots/autopilot';
import { BUILDS } from '../../../games/blockout/expedition/bots/tuning';
import { expeditionDemo } from '../../../games/blockout/expedition/bots/demo';
import { ARCADE_TROPHIES } from '../../../games/core/arcade-trophies';
import { attainmentOf } from '../../../games/core/trophy';
import { dailyKey } from '../../../games/core/challenges/challenges';
import { claimOf } from '../../../games/core/challenges/claim';
import type { Demo, TitledSetup } from '../../../games/core/mode';
import type { Setup } from '../../../games/core/game';
import type { Run } from '../../../games/core/run';
import { mazeSetup } from '../../../games/maze/escape/rules/revisions';
import { ALGORITHMS } from '../../../games/maze/shared/settings';
import { descentDemo, DescentPilot } from '../../../games/maze/descent/bots/pilot';
import { SKILLS } from '../../../games/maze/descent/bots/skills';
import { levelOf, micromouseSetup } from '../../../games/maze/escape/rules/setups';
import { botSource, mazeDemo } from '../../../games/maze/escape/bots/walk';
import { CAMPAIGN } from '../../../games/so_long/shared/campaign';
import { mapSetup } from '../../../games/so_long/puzzle/rules/revisions';
import { randomMapSetup, randomMapTitle } from '../../../games/so_long/puzzle/rules/random/random-maps';
import { DIFFICULTIES } from '../../../games/so_long/puzzle/rules/random/random-map';
import { routeWalker } from '../../../games/so_long/puzzle/rules/route';
import { routesOf } from '../../../games/so_long/puzzle/solver/routes';
import { localDay } from '../../../games/text/local-day';
import { t, type TextKey } from '../../../games/text/translate';
import { recordDemo } from '../../cli/demo';
import { BUNDLED_MAPS } from '../../games/so_long/shared/bundled-maps';
import type { MatchTerms } from '../../contract/schemas';
import { openTestDatabase, ownRun, scratchFolder } from '../database/test-data';

function open(folder?: string) {
  const { queries } = openTestDatabase(folder).database;
  let clock = 0;
  const add = (run: Run, change: Partial<Run> = {}): Run => {
    const stored = {
      ...run,
      id: crypto.randomUUID(),
      origin: 'own' as const,
      player: 'ana',
      playedAt: ++clock,
      ...change,
    };
    queries.runs.add(stored);
    return stored;
  };
  const standings = (name = 'ana') => queries.trophies.of(queries.players.find(name));
  return {
    queries,
    add,
    standings,
    play: (demo: Demo, seconds?: number) => add(recordDemo(demo, seconds)),
    trophy: (id: string, name?: string) => standings(name).find((trophy) => trophy.id === id)!,
    locked: (game: string | null) => standings().filter((trophy) => trophy.game === game && !trophy.earned),
    earned: (name?: string) => standings(name).flatMap(({ id, earned }) => (earned ? [id] : [])),
  };
}

function solving({ setup, title }: TitledSetup): Demo {
  return { setup, title, bot: routeWalker(routesOf(setup).solve().route!) };
}

function escaping(setup: Setup): Demo {
  return { setup, title: '', bot: botSource('flood-fill', levelOf(setup), setup.key) };
}

const HOMEMADE = { setup: mapSetup('11111\n1PCE1\n11111'), title: 'mine.ber' };
const withScore = (run: Run, score: number): Run => ({ ...run, outcome: { ...run.outcome, score, rank: [score, 0] } });

function takeDaily(add, day: number) {
  const playedAt = new Date(2027, 2, day, 12).getTime();
  return add(ownRun('ana', 'maze', dailyKey(localDay(playedAt))), { playedAt });
}

test('every trophy has a picture, a name and a task', () => {
  const all = open()
    .standings()
    .filter(({ game }) => game !== 'liftoff');
  expect(all.map(({ game, id }) => `${game ?? 'arcade'}/${id}`)).toEqual(Object.keys(places));
  const keys = all.flatMap(({ game, id }) =>
    ['name', 'task'].map((part) => `${game ? `${game}.trophies` : 'trophies.shared'}.${id}.${part}` as TextKey),
  );
  expect(keys.filter((key) => t(key) === key || t(key).includes('campaign.maps'))).toEqual([]);
});

describe('every trophy can be earned', { timeout: 60_000 }, () => {
  test('in So Long, by the solver’s routes', () => {
    const { play, locked } = open();
    for (const { name, text } of BUNDLED_MAPS) play(solving({ setup: mapSetup(text), title: name }));
    expect(locked('so_long').map(({ id }) => id)).toEqual(['dice', 'homemade']);
    for (const difficulty of DIFFICULTIES) {
      const map = { kind: 'ordinary', difficulty, key: 'dice' } as const;
      play(solving({ setup: randomMapSetup(map, true), title: randomMapTitle(map) }));
    }
    expect(locked('so_long').map(({ id }) => id)).toEqual(['homemade']);
    play(solving(HOMEMADE));
    expect(locked('so_long')).toEqual([]);
  });

  test('a world’s trophy takes its road alone, and a hard map stands in for none of it', () => {
    const { play, trophy } = open();
    const [first, ...others] = CAMPAIGN.filter((map) => map.world === 'forest' && !('hard' in map));
    const win = ({ id }) => {
      const { name, text } = BUNDLED_MAPS.find((map) => map.name === `campaign/${id}.ber`)!;
      return play(solving({ setup: mapSetup(text), title: name }));
    };
    for (const map of [...others, CAMPAIGN.find((each) => 'hard' in each)]) win(map);
    expect(trophy('forest').earned).toBeNull();
    const last = win(first);
    expect(trophy('forest').earned?.runId).toBe(last.id);
  });

  test('in Blockout, by the autopilots', () => {
    const { play, locked, trophy } = open();
    play(expeditionDemo('a', { prefer: BUILDS.spark }));
    expect(trophy('breakthrough').reached).toBe(0);
    play(classicDemo('a'));
    expect(locked('blockout')).toEqual([]);
  });

  test('in Maze, by the bots', () => {
    const { play, locked, earned } = open();
    play({ ...descentDemo('b'), bot: new DescentPilot({ ...SKILLS.strong, wariness: 1 }, 'b') });
    expect(earned().filter((id) => ['daylight', 'cheese', 'beeline'].includes(id))).toEqual([]);
    for (const algorithm of ALGORITHMS)
      play(escaping(mazeSetup({ width: 75, height: 75, algorithm, fog: true }, 'a', true)));
    play(escaping(micromouseSetup('a', true)));
    expect(locked('maze')).toEqual([]);
  });

  test('across the arcade', () => {
    const { queries, add, play, locked } = open();
    const guardroom = BUNDLED_MAPS.find(({ name }) => name.includes('guardroom'))!;
    for (const demo of [solving({ setup: mapSetup(guardroom.text), title: '' }), expeditionDemo('a'), descentDemo('a')])
      play(demo, 60);
    const win = (run: Run, loser: MatchTerms['seats'][0]) =>
      queries.matches.put({
        id: run.id,
        beganAt: 0,
        terms: { seats: [loser, { runId: run.id }] },
        verdict: { winner: 1 },
        botInputs: null,
      });
    for (const [game, day] of [
      ['so_long', 28],
      ['blockout', 28],
      ['maze', 28],
      ['maze', 29],
      ['maze', 30],
    ] as const) {
      const run = add(ownRun('ana', game, dailyKey(`2027-03-${day}`)), {
        playedAt: new Date(2027, 2, day, 12).getTime(),
      });
      win(run, day === 28 ? { bot: 'strong' } : { runId: add(run, { player: 'bo' }).id });
    }
    for (let day = 1; day < 28; day++) takeDaily(add, day);
    add(withScore(play(mazeDemo('a')), 99_999), { origin: 'imported', player: 'cy' });
    expect(locked(null)).toEqual([]);
  });
});

test('a trophy stays with the first run that earned it, and a locked one keeps the nearest try', () => {
  const { add, play, trophy } = open();
  const first = play(mazeDemo('a'));
  add(withScore(first, 1));
  expect(trophy('daylight').earned?.runId).toBe(first.id);
  expect(trophy('architect')).toMatchObject({ reached: 1, goal: 5, earned: null });
  play(escaping(mazeSetup({ width: 9, height: 9, algorithm: 'prim', fog: false }, 'a', true)));
  expect([trophy('architect').reached, trophy('labyrinth').reached]).toEqual([2, 15]);
});

test('assisted, unfinished, guests’ and other players’ runs earn nothing', () => {
  const { add, play, standings } = open();
  const run = ownRun('ana');
  add(run, { outcome: { ...run.outcome, assisted: true } });
  play(mazeDemo('a'), 1);
  add(run, { origin: 'imported' });
  add(run, { player: 'bo' });
  expect(standings().filter(({ reached }) => reached > 0)).toEqual([]);
});

test('a daily counts only on its day, and a missed day ends a streak', () => {
  const { add, trophy } = open();
  const take = (day: number, on = day) =>
    add(ownRun('ana', 'maze', dailyKey(`2027-03-${day}`)), { playedAt: new Date(2027, 2, on, 12).getTime() });
  take(10, 11);
  expect(trophy('daily').earned).toBeNull();
  for (const day of [11, 12, 12, 14]) take(day);
  expect([trophy('streak').reached, trophy('full-day').reached]).toEqual([2, 1]);
});

test('a streak of the past earns its trophies by the runs of its 3rd and 7th days, and shows as progress to 30', () => {
  const { add, trophy } = open();
  const runs = [26, 27, 28, 29, 30, 31, 32, 33, 40].map((day) => takeDaily(add, day));
  expect([trophy('streak').earned?.runId, trophy('streak-week').earned?.runId]).toEqual([runs[2].id, runs[6].id]);
  expect(trophy('streak-month')).toMatchObject({ reached: 8, goal: 30, earned: null });
});

test('a daily that was begun on its day and finished later joins the days on both sides', () => {
  const runs = ['01', '02', '04', '05', '06', '07', '03'].map((day) => ({ daily: `2027-03-${day}` }));
  const week = ARCADE_TROPHIES.find(({ id }) => id === 'streak-week')!;
  expect(attainmentOf(week, runs).earnedBy).toBe(runs.at(-1));
});

test('a match counts for its winner alone, and a weaker bot shows as progress', () => {
  const { queries, add, trophy } = open();
  const put = (seats: MatchTerms['seats'], winner: 0 | 1 | null) =>
    queries.matches.put({
      id: crypto.randomUUID(),
      beganAt: 0,
      terms: { seats },
      verdict: { winner },
      botInputs: null,
    });
  const seat = (player: string) => ({ runId: add(ownRun(player), { player }).id });
  put([seat('ana'), seat('bo')], 1);
  put([seat('ana'), seat('bo')], null);
  put([seat('ana'), { bot: 'strong' }], 1);
  put([seat('ana'), { bot: 'average' }], 0);
  expect([trophy('duel').reached, trophy('duel', 'bo').reached, trophy('machine').reached]).toEqual([0, 1, 2]);
});

test('a win by concession earns the trophies of matches, though its run was stopped, and no others', () => {
  const { queries, add, earned } = open();
  const run = ownRun('ana');
  const stopped = (player: string) => ({
    runId: add(run, { player, outcome: { ...run.outcome, rank: null, finished: false } }).id,
  });
  const terms = { seats: [stopped('bo'), stopped('ana')], conceded: 0 } as const;
  queries.matches.put({ id: run.id, beganAt: 0, terms, verdict: { winner: 1 }, botInputs: null });
  expect(earned()).toEqual(['duel']);
});

test('a friend’s score must be beaten on its level, and their later best takes nothing away', () => {
  const { queries, add, trophy } = open();
  const run = ownRun('ana');
  const guest = (player: string, score: number, sent = run) =>
    add(withScore(sent, score), { origin: 'imported', player });
  const own = add(withScore(run, 50));
  guest('ANA', 60);
  guest('cy', 50);
  guest('cy', 60, ownRun('cy', 'maze', 'another'));
  queries.claims.add(claimOf(withScore({ ...run, player: 'di' }, 60))!);
  expect(trophy('answer').earned).toBeNull();
  guest('di', 60);
  guest('di', 10);
  expect(trophy('answer').earned?.runId).toBe(own.id);
});

test('the runs of 1.0.0 earn theirs', () => {
  const folder = scratchFolder();
  copyFileSync('e2e/fixtures/1.0.0/arcade.db', join(folder, 'arcade.db'));
  expect(open(folder).earned()).toEqual([
    'way-out',
    'breakthrough',
    'demolition',
    'ricochet',
    'rainbow',
    'daylight',
    'beeline',
    'trio',
  ]);
});
