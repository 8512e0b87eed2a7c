import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkGoldenRuns, randomPlayer } from '../../../test-golden-runs';
import { CAMPAIGN } from '../../shared/campaign';
import { mapSetup } from './revisions';
import { routeWalker } from './route';
import { routesOf } from '../solver/routes';
import { DIFFICULTIES, randomSetup } from './random/random-map';
import { UNDO, WAIT } from './rules';
import { PIECE_LETTERS } from '../../shared/pieces';
import { randomBonusSetup } from './random/random-bonus-map';

const INPUTS = [1, 2, 3, 4, 1, 2, 3, 4, 0, UNDO, WAIT];
const HATCH = '11111111\n1P0E0C01\n11X11111\n11111111';
const KEYS = ['golden 1', 'golden 2', 'golden 3'];
const RANDOM_SETUPS = { 1: randomSetup, 2: randomBonusSetup };

function campaignSetup({ id }) {
  const text = readFileSync(new URL(`../../../maps/campaign/${id}.ber`, import.meta.url), 'utf8');
  return mapSetup(text.replace(/^legend:.*\n/, '').trimEnd());
}

function botRuns(rulesVersion: number) {
  const random = DIFFICULTIES.flatMap((difficulty) =>
    KEYS.map((key) => RANDOM_SETUPS[rulesVersion](key, difficulty, true)),
  );
  const drawn = [...CAMPAIGN.map(campaignSetup), mapSetup(HATCH)].filter(
    (setup) => setup.rulesVersion === rulesVersion,
  );
  return [...drawn, ...random].flatMap((setup, index) => [
    { setup, bot: routeWalker(routesOf(setup).solve({ budgetMs: Infinity, now: () => 0 }).route) },
    { setup, bot: randomPlayer(`${index}`, INPUTS, 60), ticks: 4000 },
  ]);
}

function check(rulesVersion: number) {
  const events = new Set();
  const runs = checkGoldenRuns(
    { game: 'so_long', rulesVersion },
    () => botRuns(rulesVersion),
    ({ type, by }) => events.add(by ?? type),
  );
  // A code holds only a key and a difficulty, so the generator is pinned too.
  for (const { setup } of runs.filter(({ setup }) => setup.key !== '')) {
    expect(RANDOM_SETUPS[rulesVersion](setup.key, setup.settings.difficulty, true)).toEqual(setup);
  }
  const won = runs.filter(({ over }) => over);
  expect(won.some(({ level }) => level.hatch)).toBe(true);
  return { events, letters: new Set(won.flatMap(({ setup }) => [...setup.level])) };
}

const EVENTS = ['step', 'undo', 'win', 'gem', 'bump', 'open'];

test('the golden runs of ordinary maps are unchanged, and reach every tile and event', () => {
  expect(check(1)).toEqual({ events: new Set(EVENTS), letters: new Set('01PCE\n') });
});

test('the golden runs of bonus maps are unchanged, and reach every piece and event', () => {
  const catchers = ['trap', 'patrol', 'wanderer', 'chaser'];
  expect(check(2)).toEqual({
    events: new Set([...EVENTS, ...catchers, 'key', 'gate', 'push', 'fill', 'portal', 'slide', 'wait']),
    letters: new Set([...'01PCE\n', ...Object.values(PIECE_LETTERS)]),
  });
});
