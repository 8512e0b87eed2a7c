import { expect, test, vi } from 'vitest';
import { Playthrough } from '../../../../games/core/playthrough';
import { mazeRules } from '../../../../games/maze/escape/rules/rules';
import { mazeSetup } from '../../../../games/maze/escape/rules/revisions';
import { drawnMaze } from '../../../../games/maze/escape/rules/test-mazes';
import { MazeController } from './controller';

const SETUP = mazeSetup({ width: 13, height: 5, algorithm: 'prim', fog: false }, 'key', false);
const LEVEL = drawnMaze(`
  @@@@@@@@@@@@@
  @           @
  @@@@@ @@@@@@@
  @           @
  @@@@@@@@@@@!@`);

/** In a script `+up` presses, `-up` releases, `up` does both, `blur` drops all keys, and a number lets ticks pass. */
function play(script, toggleOverview = () => {}) {
  const controller = new MazeController(toggleOverview);
  const run = new Playthrough(mazeRules, SETUP, controller, LEVEL);
  for (const word of `${script} 300`.split(' ')) {
    const action = word.replace(/^[+-]/, '');
    if (/^\d/.test(word)) run.skipTo(run.tick + Number(word));
    else if (word === 'blur') controller.releaseAll();
    else {
      if (word[0] !== '-') controller.press(action);
      if (word[0] !== '+') controller.release(action);
    }
  }
  return run;
}

test.each([
  ['a press between two ticks makes a step', 'right', [2, 1], 1],
  ['a slow tap of 150 ms makes only one', '+right 18 -right', [2, 1], 1],
  ['presses faster than the pace all count, in order', 'right right right right down down left', [4, 3], 7],
  ['a press into a wall does not hold up the next', 'up right', [2, 1], 1],
  ['a held key repeats up to the wall', '+right', [11, 1], 10],
  ['a turn tapped two tiles early is taken', '+right 22 down', [5, 2], 5],
  ['a turn tapped long before is forgotten', '+right 1 down', [11, 1], 10],
  ['a turn that is held is taken whenever it comes', '+right 1 +down', [11, 4], 13],
  ['changing keys a tile before the corner still turns', '+right 35 -right +down', [5, 3], 6],
  ['but not after a tap', 'right right right 30 down', [4, 1], 3],
  ['nor after coming to rest', '+right 35 -right 30 down', [4, 1], 3],
  ['of two opposite keys the newer wins', '+right 35 +left', [1, 1], 6],
  ['a run stops at the junction though its key stays down', '+run +right', [5, 1], 4],
  ['a quick press with the run key runs', '+run right -run', [5, 1], 4],
  ['a walk turns into a run', '+right 5 +run', [5, 1], 4],
  ['a turn pressed during a run is taken at the junction', '+run right 8 down', [5, 3], 6],
  ['turning back breaks off a run', '+run right -run 8 left', [2, 1], 3],
  ['losing focus drops held and waiting keys', '+right right right 5 blur', [2, 1], 1],
  ['restart returns to the start, and the steps run on', 'right right 30 restart right', [2, 1], 3],
])('%s', (_, script, [x, y], steps) => {
  expect(play(script).state).toMatchObject({ tile: y * LEVEL.width + x, steps });
});

test('the hint key shows the path and assists the run', () => {
  expect(play('right 3 hint')).toMatchObject({ assisted: true, state: { pathShown: true } });
});

test('the overview belongs to the view, and does not assist the run', () => {
  const toggleOverview = vi.fn();
  expect(play('overview', toggleOverview).assisted).toBe(false);
  expect(toggleOverview).toHaveBeenCalledOnce();
});
