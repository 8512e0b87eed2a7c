import { expect } from '@playwright/test';
import { recordDemo } from '../../electron/cli/demo';
import { encodeReplay } from '../../electron/formats/replay';
import { expeditionRules } from '../../games/blockout/expedition/rules/rules';
import { expeditionDemo } from '../../games/blockout/expedition/bots/demo';
import { TICKS_PER_SECOND } from '../../games/core/game';
import { Playthrough } from '../../games/core/playthrough';
import { descentRules } from '../../games/maze/descent/rules/rules';
import { descentSetup } from '../../games/maze/descent/rules/revisions';
import { heardHunters } from '../../games/maze/descent/bots/knowledge';
import { descentPilot } from '../../games/maze/descent/bots/pilot';
import type { Arcade } from '../support/arcade';
import { sum } from './measure';
import { meadow, type Scene } from './scenes';
import { tag } from '../../games/maze/tag/mode';
import { siege } from '../../games/blockout/siege/mode';
import { rush } from '../../games/so_long/rush/mode';
import { ROUND_TICKS } from '../../games/core/arena/round';

const SECONDS = 10;
const ENEMIES = 50;

/** Of some bots' runs, the ten seconds in which `loadOf` adds up to the most. It gives NaN for a moment that will not do. */
function busiest(rules, demos, loadOf: (state) => number) {
  const spells = demos.flatMap((demo) => {
    const { setup, bot } = demo();
    const playthrough = new Playthrough(rules, setup, bot);
    const loads = [];
    while (!playthrough.over && loads.length < 1800) {
      loads.push(loadOf(playthrough.state));
      playthrough.skipTo(loads.length * TICKS_PER_SECOND);
    }
    return loads
      .slice(0, -2 * SECONDS)
      .map((_, second) => ({ demo, second, load: sum(loads.slice(second, second + SECONDS)) }));
  });
  const [{ demo, second }] = spells.filter(({ load }) => load > 0).toSorted((one, other) => other.load - one.load);
  return { run: recordDemo(demo(), second + 3 * SECONDS), second };
}

function once<Value>(work: () => Value) {
  let value: Value | undefined;
  return () => (value ??= work());
}

const bossFight = once(() => {
  const prefer = ['hive', 'twins', 'hatchery', 'mitosis', 'live-wire', 'conductor', 'rebound'];
  const swarms = ['marble', 'amber', 'basalt', 'quartz', 'flint', 'opal'].map(
    (key) => () => expeditionDemo(key, { prefer }),
  );
  return busiest(expeditionRules, swarms, ({ boss, phase, balls, bolts, pickUps, hazards }) =>
    boss && phase === 'playing' ? 4 * balls.length + bolts.length + pickUps.length + hazards.length : NaN,
  );
});

const hunt = once(() => {
  const pilots = ['moth', 'wick'].map((key) => () => ({
    setup: descentSetup(key, true),
    title: '',
    bot: descentPilot('strong', key),
  }));
  return busiest(descentRules, pilots, (state) =>
    state.floor.depth >= 7 && state.phase === 'exploring' ? heardHunters(state).length : NaN,
  );
});

const from = (arcade: Arcade, second: number) => ({
  play: () => arcade.seek(second),
  progress: '[role=timer]',
});

const replayOf =
  (find: typeof hunt): Scene =>
  async (arcade, ...args) => {
    const { run, second } = find();
    await arcade.start(arcade.file('bot.replay', encodeReplay(run)), ...args);
    return from(arcade, second);
  };

/** Patrols and wanderers in the lanes beside the hero's, which is walled off from them. */
const bonus: Scene = async (arcade, ...args) => {
  const rows = meadow(200)
    .split('\n')
    .map((row) => [...row]);
  const lane = rows.findIndex((row) => row.includes('P'));
  for (const y of [lane - 1, lane + 2]) rows[y].fill('1').fill('0', -2, -1);
  for (let enemy = 0; enemy < ENEMIES; enemy++)
    rows[lane + [-5, -3, 3, 4, 6][enemy % 5]][40 + 2 * enemy] = 'XYZ'[enemy % 3];
  const map = ['legend: X=patrol-h, Y=patrol-v, Z=wanderer', ...rows.map((row) => row.join(''))].join('\n');
  const page = await arcade.start(arcade.file('crowd.ber', map), '--player', 'ana', ...args);
  await expect(page.getByText('Search longer')).toBeVisible({ timeout: 60_000 });
  return { play: () => page.keyboard.down('KeyD'), progress: '[data-hud=moves]' };
};

/** The boss fight on both sides of a match, watched again. */
const versus: Scene = async (arcade, ...args) => {
  const { run, second } = bossFight();
  const page = await arcade.start('--player', 'ana', ...args);
  await arcade.watchAsMatch(run);
  await page.getByRole('region', { name: 'The score' }).waitFor();
  return from(arcade, second);
};

/** The last twenty seconds of a round of four strong bots. */
const roundOf =
  (mode): Scene =>
  async (arcade, ...args) => {
    const run = recordDemo(await mode.demo('bench', { bots: Array(4).fill('strong') }));
    await arcade.start(arcade.file('round.replay', encodeReplay(run)), ...args);
    return from(arcade, ROUND_TICKS / TICKS_PER_SECOND - 2 * SECONDS);
  };

export const LARGE_SCENES = {
  tag: roundOf(tag),
  siege: roundOf(siege),
  rush: roundOf(rush),
  bonus,
  expedition: replayOf(bossFight),
  descent: replayOf(hunt),
  versus,
};
