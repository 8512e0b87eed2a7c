import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeChallenge, encodeChallenge } from '../../../core/challenges/challenge-code';
import { codeOf, openCode } from '../../../core/challenges/challenges';
import { directionInput, DIRECTIONS, neighbour } from '../../../core/direction';
import { GAME_BITS, MAX_INPUT } from '../../../core/input';
import { playLog, Playthrough } from '../../../core/playthrough';
import { BACKED_OUT, inSight, ON_TRAIL, SEEN, STOOD_ON } from './marks';
import { canStep } from './movement';
import { mazeRules } from './rules';
import { mazeSetup } from './revisions';
import { searchPath } from './search';
import { ALGORITHMS } from '../../shared/settings';
import { RETURN_TO_START, RUN, TOGGLE_PATH } from './state';
import { drawnMaze } from './test-mazes';

const [UP, RIGHT, DOWN, LEFT] = DIRECTIONS.map(directionInput);
const SETTINGS = { width: 15, height: 30, algorithm: 'prim', fog: false } as const;
const SETUP = mazeSetup(SETTINGS, 'first', false);
const LEVEL = drawnMaze(`
  @@@@@@@
  @     @
  @@@ @@@
  @     @
  @ @@@ @
  @ @   @
  @@@!@@@`);
const at = (x, y) => y * 7 + x;
const marked = ({ marks }, flag) => [...marks.keys()].filter((tile) => marks[tile] & flag);

/** Gives each input for one tick, and lets what it began come to rest. */
function play(...inputs) {
  let due = 0;
  const run = new Playthrough(mazeRules, SETUP, { next: () => due }, LEVEL);
  for (due of inputs) {
    run.step();
    due = 0;
    while (!canStep(run.state) || run.state.running) run.step();
  }
  return run;
}

function hold(input, ticks) {
  const run = new Playthrough(mazeRules, SETUP, { next: () => input }, LEVEL);
  run.skipTo(ticks);
  return run;
}

describe('walking', () => {
  test.each([
    [1, 1],
    [11, 1],
    [12, 2],
    [34, 4],
    [120, 4],
  ])('a direction held for %i ticks makes %i steps', (ticks, steps) => {
    expect(hold(RIGHT, ticks).state).toMatchObject({ steps, tile: at(1 + steps, 1) });
  });

  test('a wall stops a step, and it does not count', () => {
    const { state, events } = play(UP, LEFT, DOWN);
    expect(state).toMatchObject({ tile: at(1, 1), steps: 0 });
    expect(events).toEqual(['bump', 'bump', 'bump']);
  });

  test('the exit ends the run, which ranks by time and then steps', () => {
    const run = play(RIGHT, LEFT, RIGHT, RIGHT, DOWN, DOWN, RIGHT, RIGHT, DOWN, DOWN, LEFT, LEFT, DOWN);
    expect(run.events.at(-1)).toBe('escape');
    expect(run.outcome()).toEqual({
      score: 143,
      rank: [143, 13],
      stats: { steps: 13, shortest: 11 },
      ticks: 143,
      finished: true,
      assisted: false,
    });
  });

  test('an unfinished run has no rank', () => {
    expect(play(RIGHT).outcome()).toMatchObject({ rank: null, finished: false });
  });

  test('returning to the start keeps the clock, the steps and what was seen, and clears the trail', () => {
    const { state, tick } = play(RIGHT, RIGHT, DOWN, DOWN, RETURN_TO_START);
    expect([state.tile, state.steps, tick]).toEqual([at(1, 1), 4, 45]);
    expect(marked(state, ON_TRAIL)).toEqual([at(1, 1)]);
    expect(marked(state, SEEN)).toContain(at(5, 3));
  });
});

describe('running', () => {
  test.each([
    ['a junction', [RIGHT], at(3, 1), 2],
    ['a dead end, round a bend', [RIGHT, DOWN, LEFT], at(1, 5), 8],
    ['the exit', [RIGHT, DOWN, RIGHT], at(3, 6), 11],
  ])('stops at %s, after five ticks a tile', (_, directions, tile, steps) => {
    const run = play(...directions.map((direction) => direction | RUN));
    expect([run.state.tile, run.state.steps, run.tick]).toEqual([tile, steps, steps * 5]);
  });

  test('gives way to another direction', () => {
    const run = hold(RIGHT | RUN, 5);
    run.source = { next: () => LEFT };
    run.step();
    expect(run.state).toMatchObject({ tile: at(1, 1), running: false });
  });
});

describe('marks', () => {
  test('the trail shrinks when the runner backs out, and grows over that again', () => {
    const { state } = play(RIGHT, RIGHT, RIGHT, RIGHT, LEFT, LEFT, RIGHT);
    expect(marked(state, ON_TRAIL)).toEqual([at(1, 1), at(2, 1), at(3, 1), at(4, 1)]);
    expect(marked(state, BACKED_OUT)).toEqual([at(5, 1)]);
    expect(marked(state, STOOD_ON)).toHaveLength(5);
  });

  test('sight reaches the first wall and the sides of the corridor, and no further', () => {
    const rows = (count) => [...Array(count * 7).keys()];
    expect(marked(play().state, SEEN)).toEqual(rows(3));
    const belowJunction = [at(2, 3), at(3, 3), at(4, 3), at(2, 4), at(3, 4), at(4, 4)];
    expect(marked(play(RIGHT, RIGHT, LEFT).state, SEEN)).toEqual([...rows(3), ...belowJunction]);
  });

  test.each([
    [at(1, 1), at(5, 1), true],
    [at(3, 3), at(3, 1), true],
    [at(3, 3), at(3, 3), true],
    [at(1, 1), at(1, 3), false],
    [at(1, 5), at(3, 5), false],
    [at(2, 1), at(3, 2), false],
  ])('from tile %i, tile %i is in sight: %s', (tile, other, expected) => {
    expect(inSight(LEVEL, tile, other)).toBe(expected);
  });
});

describe('the path', () => {
  test('shows and hides, and the run stays assisted', () => {
    expect(play(TOGGLE_PATH)).toMatchObject({ assisted: true, state: { pathShown: true } });
    expect(play(TOGGLE_PATH, TOGGLE_PATH)).toMatchObject({ assisted: true, state: { pathShown: false } });
  });

  test('does not show for any input that leaves the run unassisted', () => {
    for (let input = 0; input <= GAME_BITS; input++) expect(hold(input, 1).state.pathShown).toBe(false);
  });
});

describe('setups', () => {
  test('random keys share a board, and a chosen key has its own', () => {
    expect(mazeRules.board(SETUP)).toEqual({ settings: SETTINGS, key: null });
    expect(mazeRules.board({ ...SETUP, keyChosen: true }).key).toBe('first');
  });

  test('a board does not depend on the order of the settings', () => {
    const settings = Object.fromEntries(Object.entries(SETTINGS).reverse());
    expect(JSON.stringify(mazeRules.board({ ...SETUP, settings }))).toBe(JSON.stringify(mazeRules.board(SETUP)));
  });

  test('fog does not change the maze', () => {
    const foggy = mazeRules.load(mazeSetup({ ...SETTINGS, fog: true }, 'first', false));
    expect(foggy).toEqual({ ...mazeRules.load(SETUP), fog: true });
  });

  test.each([
    ...[{ width: 2 }, { height: 101 }, { width: 7.5 }, { width: '9' }, { algorithm: 'x' }, { fog: 1 }, { more: 1 }].map(
      (change) => ({ settings: { ...SETTINGS, ...change } }),
    ),
    ...['', ' padded', 'x'.repeat(33)].map((key) => ({ key })),
    { level: '@@@' },
  ])('%j is refused', (change) => {
    expect(() => mazeRules.load({ ...SETUP, ...change })).toThrow('invalid-setup');
  });
});

const setups = (largest) => {
  const side = fc.integer({ min: 3, max: largest });
  return fc
    .record({ width: side, height: side, algorithm: fc.constantFrom(...ALGORITHMS), fog: fc.boolean() })
    .chain((settings) => fc.stringMatching(/^[a-zA-Zа-я0-9]{1,32}$/).map((key) => mazeSetup(settings, key, true)));
};

describe('codes', () => {
  test('hold the size, the algorithm, the fog and the key', () => {
    fc.assert(
      fc.property(setups(100), (setup) => {
        expect(openCode(codeOf(setup)).setup).toEqual(setup);
      }),
      { seed: 1 },
    );
  });

  test.each([
    [{ gameNumber: 8 }, 'not-a-code'],
    [{ rulesVersion: 9 }, 'newer-rules'],
    [{ parameters: [101, 9, 0, 0] }, 'code-typo'],
    [{ parameters: [9, 9, 5, 0] }, 'code-typo'],
    [{ parameters: [9, 9, 0] }, 'code-typo'],
    [{ key: '' }, 'code-typo'],
  ])('with %j are refused as %s', (change, problem) => {
    expect(() => openCode(encodeChallenge({ ...decodeChallenge(codeOf(SETUP)), ...change }))).toThrow(problem);
  });
});

test('after any inputs the trail is the one way from the start to the runner, and the log plays back alike', () => {
  const input = fc.oneof({ arbitrary: fc.nat(15), weight: 30 }, { arbitrary: fc.nat(MAX_INPUT), weight: 1 });
  fc.assert(
    fc.property(setups(15), fc.array(input, { minLength: 300, maxLength: 600 }), (setup, inputs) => {
      const run = new Playthrough(mazeRules, setup, { next: (_level, _state, tick) => inputs[tick] });
      run.skipTo(inputs.length);
      const { path } = searchPath({ ...run.level, exit: run.state.tile });
      expect(marked(run.state, ON_TRAIL)).toEqual(path.toSorted((a, b) => a - b));
      expect(playLog(mazeRules, setup, run.log.toBytes()).state).toEqual(run.state);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('following the path reaches the exit in the shortest count of steps', () => {
  const follower = {
    next: ({ path, width }, { tile, steps }) =>
      directionInput(DIRECTIONS.find((direction) => neighbour(tile, direction, width) === path[steps + 1]) ?? 0),
  };
  fc.assert(
    fc.property(setups(100), (setup) => {
      const run = new Playthrough(mazeRules, setup, follower);
      run.skipTo(Infinity);
      const { rank, stats } = run.outcome();
      expect(rank).toEqual([stats.shortest * 11, stats.shortest]);
    }),
    { seed: 1, numRuns: 30 },
  );
});
