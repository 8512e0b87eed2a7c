import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_WORK } from '../../../core/game';
import { InputLog } from '../../../core/input-log';
import { playLog, Playthrough } from '../../../core/playthrough';
import { Timeline } from '../../../core/timeline';
import { addTurn, undoTurn } from './history';
import { soLongRules, WAIT } from './rules';
import { bonusSetup } from './revisions';
import { STAY } from './turn';

const WALL = '1'.repeat(102);
const CROWD = bonusSetup([WALL, '1PCE'.padEnd(102, '1'), WALL, `1${'W0'.repeat(50)}1`, WALL].join('\n'));
const situationOf = ({ tile, keys, gemsLeft, things, enemies, fate }) =>
  structuredClone({ tile, keys, gemsLeft, things, enemies, fate });

function waiting(ticks) {
  const log = new InputLog();
  for (let tick = 0; tick < ticks; tick++) log.push(WAIT);
  return log.toBytes();
}

test('undo gives back every earlier situation, however far back it goes', () => {
  const level = soLongRules.load(
    bonusSetup('111111111\n1P0B0K0C1\n10B000G01\n111111I11\n1W0H0V0F1\n10000X0E1\n111111111'),
  );
  const undoesRightly = (actions) => {
    const state = soLongRules.start(level);
    const past = [];
    const undo = () => {
      undoTurn(level, state);
      expect(situationOf(state)).toEqual(past.pop());
    };
    for (const action of actions) {
      const before = situationOf(state);
      if (action > STAY && past.length > 0) undo();
      else if (addTurn(level, state, Math.min(action, STAY))) past.push(before);
    }
    while (past.length > 0) undo();
  };
  fc.assert(fc.property(fc.array(fc.nat(STAY + 1), { minLength: 200, maxLength: 400 }), undoesRightly), {
    seed: 1,
    numRuns: 10,
  });
});

test('a long run keeps the enemies of few moves, and its snapshots share them', () => {
  const timeline = new Timeline(soLongRules, CROWD, waiting(15 * 10_000));
  timeline.seek(15 * 10_000);
  const { trail, pastEnemies } = timeline.playthrough.state;
  expect([trail.length, pastEnemies.length < 40]).toEqual([10_000, true]);
  timeline.seek(15 * 9_000);
  expect(timeline.playthrough.state.trail[0]).toBe(trail[0]);
});

test('a run ends at the limit of work, and a log that goes on past it is refused', () => {
  const nearLimit = { ...soLongRules, start: (level) => ({ ...soLongRules.start(level), work: MAX_WORK - 1000 }) };
  const live = new Playthrough(nearLimit, CROWD, { next: () => WAIT });
  live.skipTo(10_000);
  expect([live.over, live.tick < 10_000]).toEqual([true, true]);
  expect(playLog(nearLimit, CROWD, live.log.toBytes()).outcome()).toEqual(live.outcome());
  expect(() => playLog(nearLimit, CROWD, waiting(live.tick + 1))).toThrow('run-too-heavy');
});
