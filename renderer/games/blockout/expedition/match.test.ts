import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { expeditionRules } from '../../../../games/blockout/expedition/rules/rules';
import { expeditionSetup } from '../../../../games/blockout/expedition/rules/setup';
import { SKILLS } from '../../../../games/blockout/shared/bots/skill';
import { ExpeditionPilot } from '../../../../games/blockout/expedition/bots/pilot';
import { Playthrough } from '../../../../games/core/playthrough';
import { ask } from '../../../platform/ipc';
import { DEFAULT_BINDINGS } from '../../../platform/input/actions';
import { SERVE_DELAY_MS } from '../shared/serve-delay';
import { ExpeditionController, type ExpeditionRun } from './controller';
import { QUIET_MS } from './picker';

vi.mock('../../../platform/ipc', () => ({ ask: vi.fn<() => void>() }));
vi.mock('../../../platform/data/arcade', () => ({}));

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

const FRAME_MS = 10;

function seated() {
  const setup = expeditionSetup('match', true);
  const playthrough = new Playthrough(expeditionRules, setup, new ExpeditionPilot(SKILLS.strong, setup.key));
  const controls = { isPaused: vi.fn<() => boolean>(() => false), pause: vi.fn<() => void>() };
  const seat = { name: 'bo', bindings: DEFAULT_BINDINGS, hasPad: false, hasMouse: false };
  const run = { launch: { setup }, playthrough, view: { pointer: {} }, controls, seat };
  const controller = new ExpeditionController(run as unknown as ExpeditionRun);
  const pass = (milliseconds: number): void => {
    for (let passed = 0; passed < milliseconds; passed += FRAME_MS) {
      vi.advanceTimersByTime(FRAME_MS);
      if (!controller.sitsOut() && !controls.isPaused()) playthrough.step();
      controller.afterFrame();
      playthrough.events.length = 0;
    }
  };
  return { playthrough, controls, controller, pass };
}

function atFirstChoice(): ReturnType<typeof seated> {
  const side = seated();
  while (side.playthrough.state.phase !== 'choosing') side.playthrough.skipTo(side.playthrough.tick + 1);
  side.playthrough.source = side.controller;
  side.pass(FRAME_MS);
  return side;
}

test('a lost ball holds its side for a moment of play, and pauses nobody', () => {
  const { playthrough, controls, controller, pass } = seated();
  playthrough.source = controller;
  controller.press('left');
  const { lives } = playthrough.state;
  while (playthrough.state.lives === lives) pass(FRAME_MS);
  const { tick } = playthrough;
  controls.isPaused.mockReturnValue(true);
  pass(2 * SERVE_DELAY_MS);
  controls.isPaused.mockReturnValue(false);
  pass(SERVE_DELAY_MS);
  expect(playthrough.tick).toBe(tick);
  pass(FRAME_MS);
  expect(playthrough.tick).toBe(tick + 1);
  expect(controls.pause).not.toHaveBeenCalled();
});

test('a choice takes one tick, pauses nobody, and goes to the collection of whoever made it', () => {
  const { playthrough, controls, controller, pass } = atFirstChoice();
  const { tick, state } = playthrough;
  const last = state.offer[2];
  pass(5000);
  expect(controller.awaitsAnswer()).toBe(false);
  for (const action of ['right', 'right', 'left', 'up'] as const) controller.press(action);
  pass(FRAME_MS);
  expect([state.taken, playthrough.tick]).toEqual([[last], tick + 1]);
  expect(controls.pause).not.toHaveBeenCalled();
  expect(ask).toHaveBeenLastCalledWith('blockout.collect', {
    finds: expect.arrayContaining([`taken ${last}`]),
    player: 'bo',
  });
});

test('a launch key that is still being tapped takes no card', () => {
  const { playthrough, controller, pass } = atFirstChoice();
  for (let tap = 0; tap < 10; tap++) {
    controller.press('up');
    pass(QUIET_MS / 2);
  }
  expect(playthrough.state.taken).toEqual([]);
});

test('a stick moves the mark by one card each time that it leans', () => {
  const { controller, pass } = atFirstChoice();
  pass(QUIET_MS);
  const places = [-1, 0, 0.8, 0.9, 1, 0.1, 1].map((x) => {
    controller.steer(x);
    return controller.picker.pick.getState()?.place;
  });
  expect(places).toEqual([0, 0, 1, 1, 1, 1, 2]);
});
