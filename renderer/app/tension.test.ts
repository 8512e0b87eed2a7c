import { expect, test } from 'vitest';
import { classicRules } from '../../games/blockout/classic/rules/rules';
import { classicSetup } from '../../games/blockout/classic/rules/revisions';
import { expeditionRules } from '../../games/blockout/expedition/rules/rules';
import { expeditionSetup } from '../../games/blockout/expedition/rules/setup';
import { SKILLS } from '../../games/blockout/shared/bots/skill';
import { ExpeditionPilot } from '../../games/blockout/expedition/bots/pilot';
import { Playthrough } from '../../games/core/playthrough';
import { mazeRules } from '../../games/maze/escape/rules/rules';
import { mazeSetup } from '../../games/maze/escape/rules/revisions';
import { LANTERN_HOLDS, LOW_OIL } from '../../games/maze/descent/rules/constants';
import { sleepingAt } from '../../games/maze/descent/rules/hunters';
import { drawnFloor } from '../../games/maze/descent/rules/test-floors';
import { soLongRules } from '../../games/so_long/puzzle/rules/rules';
import { bonusSetup } from '../../games/so_long/puzzle/rules/revisions';
import { packEnemy } from '../../games/so_long/puzzle/rules/level';
import { tension as expedition } from '../games/blockout/expedition/tension';
import { tension as classic } from '../games/blockout/shared/tension';
import { tension as descent } from '../games/maze/descent/tension';
import { tension as maze } from '../games/maze/escape/tension';
import { tension as soLong } from '../games/so_long/puzzle/tension';

function expectRising(tensions) {
  expect(tensions).toEqual([...new Set(tensions)].toSorted((one, other) => one - other));
  expect(tensions[0]).toBeGreaterThanOrEqual(0);
  expect(tensions.at(-1)).toBeLessThanOrEqual(1);
}

test('So Long: a gem, the last gem, an enemy at hand', () => {
  const level = soLongRules.load(bonusSetup('1111111\n1P0CCE1\n1111111'));
  const start = soLongRules.start(level);
  const changes = [{}, { gemsLeft: 1 }, { gemsLeft: 0 }, { enemies: Int32Array.of(packEnemy(start.tile + 1, 0)) }];
  expectRising(changes.map((change) => soLong({ level, state: { ...start, ...change } })));
});

test('Classic: a combo, the last bricks, the last life', () => {
  const start = classicRules.start(classicRules.load(classicSetup('music', true)));
  const changes = [{}, { combo: 8 }, { bricksLeft: 2 }, { lives: 1 }, { lives: 1, bricksLeft: 1 }];
  expectRising(changes.map((change) => classic({ state: { ...start, ...change } })));
});

test('Expedition: a choice, the first wall, a boss that is nearly beaten', () => {
  const run = new Playthrough(
    expeditionRules,
    expeditionSetup('music', true),
    new ExpeditionPilot(SKILLS.strong, 'music'),
  );
  const moments = [
    ({ phase }) => phase === 'choosing',
    ({ phase }) => phase === 'playing',
    ({ boss }) => boss && boss.hits < boss.fullHits / 2,
  ];
  expectRising(
    moments.map((hasCome) => {
      while (!hasCome(run.state) && run.tick < 200_000) run.step();
      expect(hasCome(run.state)).toBe(true);
      return expedition(run);
    }),
  );
});

test('Maze: a long walk and the exit, which fog does not give away', () => {
  const level = mazeRules.load(mazeSetup({ width: 27, height: 27, algorithm: 'wilson', fog: false }, 'music', true));
  const states = [{}, { steps: 200 }, { tile: level.path.at(-2) }].map((change) => ({
    ...mazeRules.start(level),
    ...change,
  }));
  expectRising(states.map((state) => maze({ level, state })));
  const foggy = { ...level, fog: true };
  expect(maze({ level: foggy, state: states[2] })).toBe(maze({ level: foggy, state: states[0] }));
});

test('Descent: a low lantern, a hunter near, a chase, but not a sleeper', () => {
  const start = { ...drawnFloor('#######', '#@...>#', '#######'), oil: LANTERN_HOLDS };
  const hunter = (mood) => ({ hunters: [{ ...sleepingAt(start.player.tile + 2), mood }] });
  const after = (change) => descent({ state: { ...start, ...change } });
  expectRising([{}, { oil: LOW_OIL }, hunter('prowling'), hunter('hunting')].map(after));
  expect(after(hunter('asleep'))).toBe(after({}));
});
