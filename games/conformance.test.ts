import { describe, expect, test } from 'vitest';
import { GAMES } from '.';
import type { Setup } from './core/game';
import { GAME_BITS, HINT, SINGLE_STEP, TAKE_OVER } from './core/input';
import { LogSource } from './core/input-log';
import { playLog, Playthrough } from './core/playthrough';
import { nextInt, seedRandom } from './core/random';
import { rulesFor } from './core/registry';
import { mazeSetup } from './maze/escape/rules/revisions';
import { descentSetup } from './maze/descent/rules/revisions';
import { micromouseSetup } from './maze/escape/rules/setups';
import { bonusSetup, soLongSetup } from './so_long/puzzle/rules/revisions';

/** A revision that is missing here is tried on its mode's daily challenge. */
const SETUPS: Setup[] = [
  soLongSetup(['1111111', '1P00C01', '1011101', '1C000E1', '1111111']),
  bonusSetup('111111111\n1P0KIIX01\n10B0O1GC1\n1V0W0BXE1\n1F1CIO001\n111111111'),
  mazeSetup({ width: 11, height: 9, algorithm: 'backtracker', fog: true }, 'conform', true),
  { ...descentSetup('conform', true), rulesVersion: 2, settings: {} },
  micromouseSetup('conform', true),
];

function mashing(key: string) {
  const random = seedRandom(key);
  let input = 0;
  return { next: () => (input = nextInt(random, 10) === 0 ? nextInt(random, GAME_BITS + 1) : input) };
}

const REVISIONS = GAMES.flatMap(({ id: game, modes }) =>
  modes.flatMap((mode) => mode.revisions.map(({ rulesVersion }) => ({ game, mode, rulesVersion }))),
);

describe.each(REVISIONS)('$game version $rulesVersion', ({ game, mode, rulesVersion }) => {
  const { rules } = mode;
  const setup = SETUPS.find((each) => each.game === game && each.rulesVersion === rulesVersion) ?? {
    ...mode.daily('conform'),
    rulesVersion,
  };
  const mashed = (key: string, ticks = 5000) => {
    const playthrough = new Playthrough(rules, setup, mashing(key));
    playthrough.skipTo(ticks);
    return playthrough;
  };

  test.each(['a', 'b', 'c', 'd'])('any inputs replay to the same state (%s)', (key) => {
    const live = mashed(key);
    const replayed = playLog(rules, setup, live.log.toBytes());
    expect(replayed.state).toEqual(live.state);
    expect(replayed.outcome()).toEqual(live.outcome());
    expect(JSON.parse(JSON.stringify(live.outcome()))).toEqual(live.outcome());
  });

  test('a copied state carries on like the original, which it leaves alone', () => {
    const whole = mashed('clone');
    const half = new Playthrough(rules, setup, new LogSource(whole.log.toBytes()));
    half.skipTo(whole.tick >> 1);
    const [original, before] = [half.state, structuredClone(half.state)];
    half.state = rules.copy?.(original) ?? structuredClone(original);
    half.skipTo(whole.tick);
    expect(half.state).toEqual(whole.state);
    expect(original).toEqual(before);
  });

  test('play never changes the level', () => {
    expect(mashed('level').level).toEqual(rules.load(setup));
  });

  test.each([HINT, SINGLE_STEP, TAKE_OVER])('flag %i marks the run as assisted, in its log', (flag) => {
    const live = mashed('assist', 0);
    expect(live.assisted).toBe(false);
    live.flagNextInput(flag);
    live.skipTo(20);
    expect(playLog(rules, setup, live.log.toBytes()).outcome().assisted).toBe(true);
  });

  test('a setup with neither level nor key is refused', () => {
    expect(() => rules.load({ ...setup, level: null, key: '' })).toThrow('invalid-setup');
  });
});

test('an unknown version of the rules is refused', () => {
  expect(() => rulesFor({ game: 'maze', rulesVersion: 99 })).toThrow('newer-rules');
});
