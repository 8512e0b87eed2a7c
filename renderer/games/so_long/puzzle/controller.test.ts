import { expect, it } from 'vitest';
import { Playthrough } from '../../../../games/core/playthrough';
import { soLongRules } from '../../../../games/so_long/puzzle/rules/rules';
import { soLongSetup } from '../../../../games/so_long/puzzle/rules/revisions';
import { REPEAT_DELAY_TICKS, SoLongController } from './controller';
import { insightOn } from './insight';
import { CAMPAIGN } from '../../../../games/so_long/shared/campaign';

function start(rows = ['1111111111', '1P00000001', '1CE0000001', '1111111111']) {
  const playthrough = new Playthrough(soLongRules, soLongSetup(rows), { next: () => 0 });
  const reports = [];
  const controller = new SoLongController(playthrough, {
    toggleZoom: () => reports.push('zoom'),
    reportMoves: (moves, won) => reports.push(won ? `total ${moves}` : moves),
  });
  playthrough.source = controller;
  const wait = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) playthrough.step();
  };
  const tap = (action, ticks = 0) => {
    controller.press(action);
    wait(ticks);
    controller.release(action);
  };
  return { playthrough, controller, reports, wait, tap, moves: () => playthrough.outcome().score };
}

it('a hard map’s first hint shows its insight, and only the second searches and marks the run', async () => {
  const title = `campaign/${CAMPAIGN.find((map) => 'hard' in map).id}.ber`;
  const calls = [];
  const controllerOf = (player) => {
    const hooks = {
      findHint: async () => ({ winnable: false, route: '', legs: [] }),
      markAssisted: () => calls.push('assisted'),
    };
    return new SoLongController(start().playthrough, hooks, [], insightOn(title, player));
  };
  const controller = controllerOf('ana');
  expect(controller.startsClock('hint')).toBe(false);
  controller.press('hint');
  expect([controller.insight.isShown.getState(), controller.hints.status.getState()]).toEqual([true, null]);
  expect(['ana', 'bo'].map((player) => controllerOf(player).insight.isShown.getState())).toEqual([true, false]);
  expect(controller.startsClock('hint')).toBe(true);
  controller.press('hint');
  await expect.poll(() => calls).toEqual(['assisted']);
  expect(insightOn('campaign/clearing.ber', 'ana')).toBeUndefined();
});

it('loses none of many presses within one frame, and reports each count', () => {
  const { controller, reports, tap, wait } = start();
  for (const action of ['right', 'right', 'undo', 'left', 'overview', 'down', 'right']) tap(action);
  wait(120);
  controller.afterFrame();
  expect(reports).toEqual(['zoom', 1, 2, 1, 2, 3, 'total 4']);
});

it('moves once for a slow tap of 200 ms', () => {
  const { tap, wait, moves } = start();
  tap('right', 24);
  wait(120);
  expect(moves()).toBe(1);
});

it('repeats a held key at the walking pace, until it is released', () => {
  const { tap, wait, moves } = start();
  tap('right', REPEAT_DELAY_TICKS + 3 * 15);
  wait(120);
  expect(moves()).toBe(4);
});

it('bumps once when a key is held against a wall', () => {
  const { playthrough, tap } = start();
  tap('right', 600);
  expect(playthrough.events.filter((event) => event.type === 'bump')).toHaveLength(1);
});

it('drops held and waiting keys when the window loses focus', () => {
  const { controller, tap, wait, moves } = start();
  tap('right');
  controller.press('right');
  wait(1);
  controller.releaseAll();
  wait(120);
  expect(moves()).toBe(1);
});
