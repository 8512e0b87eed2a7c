import { beforeEach, expect, test, vi } from 'vitest';
import { classicSetup } from '../../../games/blockout/classic/rules/revisions';
import { directionInput } from '../../../games/core/direction';
import { Playthrough } from '../../../games/core/playthrough';
import { rulesFor } from '../../../games/core/registry';
import { mapSetup } from '../../../games/so_long/puzzle/rules/revisions';
import { routeWalker } from '../../../games/so_long/puzzle/rules/route';
import { actionDirection } from '../../platform/input/actions';
import type { Person, Player } from './players';
import { soloPolicy } from './policy';
import { Session } from './session';
import { press, pressEscape } from './session-input';

const SETUP = mapSetup('111111\n1PC0E1\n111111');
const SECOND = 120;

function person(name: string, setup = SETUP): Person {
  const playthrough = new Playthrough(rulesFor(setup), setup, { next: () => 0 });
  let held = 0;
  const controller = {
    press: (action) => (held = directionInput(actionDirection(action))),
    release: () => (held = 0),
    releaseAll: () => (held = 0),
    next: () => held,
  };
  return { name, runId: `run of ${name}`, playthrough, connect: () => controller };
}

function open(players: Player[], { launch = {}, style = {} } = {}) {
  let afterFrame;
  const scene = {
    stepping: false,
    setRunning: () => undefined,
    redraw: () => undefined,
    subscribe: (listener) => (afterFrame = listener),
    advance: (ticks) => players.forEach(({ playthrough }) => playthrough.skipTo(playthrough.tick + ticks)),
  };
  const storage = {
    save: vi.fn(async () => null),
    suspend: vi.fn(async () => undefined),
    abandon: vi.fn(async () => undefined),
  };
  const exits = { relaunch: vi.fn(), leave: vi.fn(), finish: vi.fn() };
  const onFault = vi.fn();
  const session = new Session({
    launch: { setup: players[0].playthrough.setup, ...launch },
    policy: soloPolicy({
      controls: { starts: 'on-move', escape: 'leave', restartsRun: true, ...style },
      result: { again: () => 'another' },
    }),
    players,
    storage,
    scene,
    exits,
    onFault,
  });
  session.resume();
  const play = async (seconds: number) => {
    for (let frame = 0; frame < seconds * 10; frame++) {
      if (scene.stepping) scene.advance(SECOND / 10);
      afterFrame();
      await vi.advanceTimersByTimeAsync(100);
    }
  };
  return { session, storage, exits, onFault, play };
}

const players = (spy) => spy.mock.calls.map(([entry]) => entry.player);

beforeEach(() => {
  vi.useFakeTimers();
  return () => void vi.useRealTimers();
});

test('the clock waits for the first move, and a pause stops it and drops held keys', async () => {
  const ana = person('ana');
  const { session, play } = open([ana]);
  await play(1);
  expect([session.phase.getState(), ana.playthrough.tick]).toEqual(['waiting', 0]);
  press(session, 'right');
  await play(0.1);
  press(session, 'pause');
  await play(1);
  expect(ana.playthrough.tick).toBe(12);
  press(session, 'pause');
  await play(1);
  expect(ana.playthrough.outcome()).toMatchObject({ score: 1, finished: false });
});

test('a finished run is saved once, and its result follows even if it could not be stored', async () => {
  const { session, storage, exits, play } = open([person('ana')]);
  press(session, 'right');
  await play(3);
  session.close();
  expect(players(storage.save)).toEqual(['ana']);
  expect(storage.suspend).not.toHaveBeenCalled();
  expect(exits.finish.mock.calls).toMatchObject([[[{ saved: null, run: { player: 'ana', outcome: { score: 3 } } }]]]);
});

test('each person has their own input and run, and the session ends with the last of them', async () => {
  const ghost = { name: 'ghost', playthrough: new Playthrough(rulesFor(SETUP), SETUP, routeWalker('RRR')) };
  const { session, storage, exits, play } = open([person('ana'), ghost, person('bo')]);
  press(session, 'right', 1);
  await play(4);
  expect([players(storage.save), players(storage.suspend)]).toEqual([['bo'], ['ana']]);
  expect(exits.finish).not.toHaveBeenCalled();
  press(session, 'right', 0);
  await play(2);
  expect(players(storage.save)).toEqual(['bo', 'ana']);
  expect(exits.finish.mock.calls[0][0].map(({ run }) => run.id)).toEqual(['run of ana', 'run of bo']);
});

test('a run is suspended every three seconds and on leaving, unless nothing has happened', async () => {
  const { session, storage, exits, play } = open([person('ana')]);
  session.checkpoint();
  press(session, 'left');
  await play(7);
  expect(storage.suspend).toHaveBeenCalledTimes(2);
  pressEscape(session);
  await play(0);
  session.close();
  expect(storage.suspend).toHaveBeenCalledTimes(3);
  expect(exits.leave).toHaveBeenCalledOnce();
});

test('failing checkpoints are reported once', async () => {
  const { session, storage, onFault, play } = open([person('ana')]);
  storage.suspend.mockRejectedValue(new Error('full'));
  press(session, 'left');
  await play(7);
  expect(onFault).toHaveBeenCalledOnce();
});

test('a restart drops a run that has earned nothing, once however often it is pressed', async () => {
  const { session, storage, exits, play } = open([person('ana')]);
  press(session, 'restart');
  press(session, 'restart');
  await play(1);
  expect(storage.abandon.mock.calls).toEqual([['run of ana']]);
  expect(exits.relaunch.mock.calls).toEqual([[{ setup: SETUP }]]);
});

test('a restart records a run that has earned a rank, and does not play a random key again', async () => {
  const ana = person('ana', classicSetup('random', false));
  const { session, storage, exits, play } = open([ana], { style: { starts: 'at-once' } });
  ana.playthrough.state.points = 10;
  session.restart();
  await play(1);
  expect(players(storage.save)).toEqual(['ana']);
  expect(exits.relaunch.mock.calls).toEqual([['another']]);
});

test('a testPlay stores nothing, and its end leads back', async () => {
  const { session, storage, exits, play } = open([person('ana')], { launch: { testPlay: true } });
  press(session, 'left');
  await play(4);
  press(session, 'right');
  await play(2);
  expect([players(storage.save), players(storage.suspend)]).toEqual([[], []]);
  expect([exits.leave.mock.calls.length, exits.finish.mock.calls.length]).toEqual([1, 0]);
});

test('a session that was closed during its ending shows no result, but its run is saved', async () => {
  const { session, storage, exits, play } = open([person('ana')]);
  press(session, 'right');
  await play(0.6);
  session.close();
  await play(2);
  expect(players(storage.save)).toEqual(['ana']);
  expect(exits.finish).not.toHaveBeenCalled();
});

test('a checkpoint that failed is made again on leaving, though nothing has happened since', async () => {
  const { session, storage, play } = open([person('ana')]);
  press(session, 'left');
  await play(1);
  storage.suspend.mockRejectedValueOnce(new Error('busy'));
  session.pause();
  await play(1);
  session.leave();
  expect(storage.suspend).toHaveBeenCalledTimes(2);
});

test('a restart that must ask first pauses, and ends nothing until it is confirmed', async () => {
  const { session, storage, exits, play } = open([person('ana')]);
  session.seats[0].controller.asksBeforeRestart = () => true;
  press(session, 'restart');
  press(session, 'restart');
  await play(1);
  expect([session.phase.getState(), session.asksToRestart.getState()]).toEqual(['paused', true]);
  expect(storage.abandon).not.toHaveBeenCalled();
  session.restartNow();
  await play(1);
  expect(exits.relaunch).toHaveBeenCalledOnce();
});
