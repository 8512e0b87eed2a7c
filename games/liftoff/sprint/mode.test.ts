import { expect, test } from 'vitest';
import { recordDemo } from '../../../electron/cli/demo';
import { openTestDatabase } from '../../../electron/storage/database/test-data';
import { codeOf, openCode } from '../../core/challenges/challenges';
import { points } from '../points/mode';
import { sprint } from './mode';

async function play(mode, rulesVersion) {
  const demo = await mode.demo('key');
  const run = { ...recordDemo({ ...demo, setup: { ...demo.setup, rulesVersion } }), origin: 'own', player: 'ana' };
  const { queries } = openTestDatabase().database;
  queries.runs.add(run);
  const trophy = queries.trophies.of(queries.players.find('ana')).find(({ id }) => id === 'launched');
  return { run, earned: trophy.earned !== null };
}

test.each([
  [1, 3],
  [3, 5],
])(
  'revision %i of a mode plays by its own table, has its own code, and earns the mode’s trophy',
  async (rulesVersion, ticks) => {
    const { run, earned } = await play(sprint, rulesVersion);
    expect([run.outcome.ticks, earned]).toEqual([ticks, true]);
    expect(openCode(codeOf(run.setup)).setup).toEqual(run.setup);
  },
);

test('another mode of the game does not earn it', async () => {
  expect((await play(points, 2)).earned).toBe(false);
});
