import { expect, test, vi } from 'vitest';
import { Playthrough } from '../../games/core/playthrough';
import { allGames, checkRecording, modeOf } from '../../games/core/registry';
import { ACTIONS } from '../platform/input/actions';
import { Session } from '../play/session/session';
import { FRONTENDS } from './games';
import { edgeSetups } from '../../e2e/support/edge-setups';
import { press, release } from '../play/session/session-input';
import { soloPolicy } from '../play/session/policy';
import { registerFrontends } from '../play/mode/frontend';

vi.mock('../platform/ipc', () => ({ ask: async () => undefined, runJob: () => new Promise(() => undefined) }));
vi.mock('../platform/data/arcade', () => ({
  useArcade: { getState: () => ({ preferences: {} }) },
  changePreferences: () => undefined,
  reducedMotion: () => false,
}));
// Mocked because these modules and Pixi need a browser at import time.
vi.mock('../ui/controls/picture', () => ({}));
vi.mock('../platform/stage/use-canvas-resets', () => ({}));
vi.mock('../platform/input/key-labels', () => ({}));
vi.stubGlobal(
  'CSSStyleSheet',
  class {
    insertRule() {}
  },
);
vi.stubGlobal('document', { adoptedStyleSheets: [] });
registerFrontends(FRONTENDS);
vi.unstubAllGlobals();
vi.stubGlobal('navigator', { userAgent: '' });

const SETUPS = edgeSetups();
const FRAMES = 6;
const FRAME_TICKS = 10;
const nothing = () => undefined;

/** A session as the play screen makes it, with no picture and no storage. */
function open(module, setup, level) {
  const launch = { setup };
  const playthrough = new Playthrough(module.rules, setup, { next: () => 0 }, level);
  const view = { pointer: {}, toggleZoom: nothing, toggleOverview: nothing };
  const connect = (controls) => module.controls.create({ launch, playthrough, view, controls });
  let afterFrame;
  const scene = { stepping: false, setRunning: nothing, redraw: nothing, subscribe: (heard) => (afterFrame = heard) };
  const session = new Session({
    launch,
    policy: soloPolicy(module),
    players: [{ name: 'ana', runId: 'run', playthrough, connect }],
    storage: { save: async () => null, suspend: async () => undefined, abandon: async () => undefined },
    scene,
    exits: { relaunch: nothing, leave: nothing, finish: nothing },
    onFault: expect.unreachable,
  });
  session.resume();
  const frame = () => {
    for (let tick = 0; tick < FRAME_TICKS && scene.stepping; tick++) playthrough.step();
    afterFrame();
    playthrough.events.length = 0;
  };
  return { session, playthrough, frame };
}

/** What is wrong with a run whose first input is `action`. */
function faultsAfter(action, module, setup, level) {
  const { session, playthrough, frame } = open(module, setup, level);
  const faults = new Set<string>();
  press(session, action);
  release(session, action);
  if (session.phase.getState() === 'waiting' && playthrough.source.next(level, playthrough.state, 0) !== 0)
    faults.add('the press lies in wait for the clock');
  for (let count = 0; count < FRAMES; count++) {
    const tension = module.music.tension(playthrough);
    if (!(tension >= 0 && tension <= 1)) faults.add(`a tension of ${tension}`);
    if (!module.music.tune({ setup }, playthrough.state)) faults.add('no tune');
    frame();
  }
  const { score, stats } = playthrough.outcome();
  if (![score, ...Object.values(stats)].every(Number.isFinite)) faults.add('a figure that is no number');
  const shown = [
    ...module.hud.items(playthrough, null).map(({ value }) => value),
    module.hud.rival(playthrough, playthrough),
    ...Object.values(module.match.lead(playthrough, playthrough)),
  ].join();
  if (/NaN|undefined|∞|Infinity/.test(shown)) faults.add(`"${shown}" on show`);
  session.close();
  return { faults: [...faults], playthrough };
}

const REVISIONS = allGames()
  .filter(({ id }) => id !== 'liftoff')
  .flatMap(({ id, modes }) =>
    modes
      .filter(({ arena }) => !arena)
      .flatMap(({ revisions }) => revisions.map(({ rulesVersion }) => [id, rulesVersion])),
  );

test.each(REVISIONS)('%s, rules %i, takes any first input at the edges of its settings', async (game, version) => {
  const module = await FRONTENDS.flatMap(({ modes }) => modes)
    .find(({ mode }) => mode === modeOf({ game, rulesVersion: version }))
    .load();
  const setups = SETUPS.filter((setup) => setup.game === game && setup.rulesVersion === version);
  expect(setups).not.toEqual([]);
  const found = [];
  for (const setup of setups) {
    const level = module.rules.load(setup);
    for (const action of ACTIONS) {
      const { faults, playthrough } = faultsAfter(action, module, setup, level);
      found.push(...faults.map((fault) => `${JSON.stringify(setup)}, ${action}: ${fault}`));
      if (action !== 'right') continue;
      expect(checkRecording({ setup, inputs: playthrough.log.toBytes() })).toEqual(playthrough.outcome());
    }
  }
  expect(found).toEqual([]);
});

test('So Long: each wait at the start is a move at once, and the next step is one more', async () => {
  const { puzzleModule } = await import('../games/so_long/puzzle/module');
  const setup = SETUPS.find(({ game, level }) => game === 'so_long' && level.includes('X'));
  const { session, playthrough, frame } = open(puzzleModule, setup, puzzleModule.rules.load(setup));
  const moves = ['wait', 'wait', 'right'].map((action) => {
    press(session, action);
    release(session, action);
    for (let count = 0; count < FRAMES; count++) frame();
    return playthrough.outcome().score;
  });
  expect(moves).toEqual([1, 2, 3]);
});
