import { expect, test } from 'vitest';
import { drawnFloor, hold } from '../../../../games/maze/descent/rules/test-floors';
import { DescentController } from './controller';

function begin() {
  const state = drawnFloor('#######', '#@....#', '###.#.#', '#>..#.#', '#######');
  const controller = new DescentController({ state });
  const run = (ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) hold(state, controller.next({ key: 'test' }, state), 1);
    controller.afterFrame();
    return [state.player.tile % 7, Math.floor(state.player.tile / 7)];
  };
  const tap = (...actions) => {
    for (const action of actions) {
      controller.press(action);
      controller.release(action);
    }
  };
  return { state, controller, run, tap };
}

test('each tap is one step, in order', () => {
  const { run, tap } = begin();
  tap('right', 'right', 'down', 'down', 'left');
  expect(run(200)).toEqual([2, 3]);
});

test.each([false, true])('a turn pressed before its corner is taken there (first key let go: %s)', (letsGo) => {
  const { controller, run } = begin();
  controller.press('right');
  run(10);
  if (letsGo) controller.release('right');
  controller.press('down');
  expect(run(200)).toEqual([3, 3]);
});

test('facing a wall offers the pick, and its key breaks that wall', () => {
  const { state, controller, run, tap } = begin();
  tap('down');
  run(5);
  expect(controller.tutorial.due.getState()[0]?.id).toBe('dig');
  tap('wait');
  expect(run(100)).toEqual([1, 2]);
  expect(state.picks).toBe(0);
});

test('a pause lets go of the shutter and of the way', () => {
  const { state, controller, run } = begin();
  controller.press('run');
  controller.press('right');
  run(1);
  expect(state.shuttered).toBe(true);
  controller.releaseAll();
  expect(run(100)).toEqual([2, 1]);
  expect(state.shuttered).toBe(false);
});

test('the lure’s key throws one, once', () => {
  const { state, run, tap } = begin();
  state.lures = 2;
  tap('right');
  run(5);
  tap('undo');
  run(60);
  expect(state).toMatchObject({ lures: 1, lure: { tile: 12 } });
});

test('at a camp the keys move among the cards, and take only one that can be paid for', () => {
  const { state, run, tap } = begin();
  Object.assign(state, { phase: 'camp', offer: ['cloak', 'lens'], score: 300 });
  tap('right', 'wait');
  run(100);
  tap('wait');
  run(5);
  expect(state.phase).toBe('camp');
  tap('right', 'wait');
  run(1);
  expect(state).toMatchObject({ relics: ['lens'], score: 0 });
});
