import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { directionInput } from '../../../../games/core/direction';
import { Playthrough } from '../../../../games/core/playthrough';
import { rulesFor } from '../../../../games/core/registry';
import { mapSetup } from '../../../../games/so_long/puzzle/rules/revisions';
import { routeWalker } from '../../../../games/so_long/puzzle/rules/route';
import { actionDirection } from '../../../platform/input/actions';
import { Match } from './match';
import { press } from '../../../play/session/session-input';

const SETUP = mapSetup('111111\n1PC0E1\n111111');
const runner = (source = { next: () => 0 }) => new Playthrough(rulesFor(SETUP), SETUP, source);

function person(name: string) {
  let held = 0;
  const controller = {
    press: vi.fn((action) => (held = directionInput(actionDirection(action)))),
    release: () => (held = 0),
    releaseAll: () => (held = 0),
    next: () => held,
    sitsOut: vi.fn(() => false),
  };
  return { name, runId: name, playthrough: runner(), connect: () => controller, controller };
}

function open(players, limitTicks?: number) {
  const listeners = [];
  const scene = {
    stepping: false,
    setRunning: () => undefined,
    redraw: () => undefined,
    subscribe: (listener) => listeners.push(listener),
  };
  const storage = { save: vi.fn(async () => null), suspend: vi.fn(async () => undefined) };
  const [keep, finish] = [vi.fn(), vi.fn()];
  const seats = players.map(({ name, runId }) => (runId ? { name } : { bot: 'weak' }));
  const match = new Match({ launch: { setup: SETUP }, seats, players, limitTicks, storage, scene, keep, finish });
  match.session.resume();
  const play = async (seconds: number) => {
    for (let frame = 0; frame < seconds * 10; frame++) {
      if (scene.stepping) for (const { playthrough } of players) playthrough.skipTo(playthrough.tick + 12);
      for (const listener of listeners) listener();
      await vi.advanceTimersByTimeAsync(100);
    }
  };
  return { match, session: match.session, storage, keep, finish, play };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('nothing moves or is stored until the countdown ends, within 3 s, and a pause counts down again', async () => {
  const [ana, bea] = [person('ana'), person('bea')];
  const { session, keep, storage, play } = open([ana, bea]);
  press(session, 'right', 0);
  await play(2);
  expect([ana.playthrough.tick, keep.mock.calls, ana.controller.press.mock.calls]).toEqual([0, [], []]);
  await play(0.5);
  expect(session.phase.getState()).toBe('playing');
  expect(storage.suspend.mock.calls.map(([entry]) => entry.player)).toEqual(['ana', 'bea']);
  press(session, 'hint', 0);
  press(session, 'restart', 0);
  expect(ana.controller.press).not.toHaveBeenCalled();
  press(session, 'pause', 1);
  session.resume();
  await play(1);
  session.pause();
  await play(5);
  expect(session.phase.getState()).toBe('paused');
});

test('a side that sits out stands still while the other plays on, and the limit is each side’s own time', async () => {
  const [ana, bea] = [person('ana'), person('bea')];
  const { finish, play } = open([ana, bea], 250);
  ana.controller.sitsOut.mockReturnValue(true);
  await play(6);
  expect([ana.playthrough.tick, bea.playthrough.tick]).toEqual([0, 250]);
  ana.controller.sitsOut.mockReturnValue(false);
  await play(4);
  expect(finish.mock.calls).toMatchObject([[[{ outcome: { ticks: 250 } }, { outcome: { ticks: 250 } }], null]]);
});

test('whoever stops first concedes, and the other may then stop without conceding', async () => {
  const { match, keep, storage, finish, play } = open([person('ana'), person('bea')]);
  await play(3);
  match.stop(1);
  await play(2);
  expect([match.hasWon(0), match.hasEnded(0), storage.save.mock.calls.length]).toEqual([true, false, 1]);
  match.stop(0);
  match.stop(0);
  await play(2);
  expect(keep.mock.lastCall[0].conceded).toBe(1);
  expect(finish.mock.calls).toEqual([[expect.anything(), 1]]);
});

test('a bot that is still playing when the person is done plays its run out, and only the person’s is saved', async () => {
  const walker = routeWalker('RRR');
  const bot = {
    name: 'bot',
    playthrough: runner({ next: (level, state, tick) => (tick < 6000 ? 0 : walker.next(level, state, tick)) }),
  };
  const { session, storage, finish, play } = open([bot, person('ana')]);
  await play(3);
  press(session, 'right');
  await play(4);
  expect(finish.mock.calls).toMatchObject([[[{ runId: null, outcome: { finished: true } }, { runId: 'ana' }], null]]);
  expect(storage.save).toHaveBeenCalledOnce();
});
