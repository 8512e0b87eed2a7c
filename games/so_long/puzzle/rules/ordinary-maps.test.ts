import { describe, expect, it } from 'vitest';
import { Playthrough } from '../../../core/playthrough';
import { trailRoute } from './route';
import { isReady, soLongRules, UNDO } from './rules';
import { soLongSetup } from './revisions';

const EXAMPLE = ['1111111111', '1P00000001', '1011100001', '100C100001', '1011100101', '1000001E01', '1111111111'];
const DOOR = ['11111', '1PEC1', '10001', '11111'];
const HATCH = ['11111', '1PEC1', '11111'];
const INPUTS = { U: 1, R: 2, D: 3, L: 4, Z: UNDO };

/** Gives each letter as soon as the hero can take it, and plays on until they stand still. */
function play(rows, letters) {
  const queue = [...letters];
  const source = { next: (_level, state) => (isReady(state) ? (INPUTS[queue.shift()] ?? 0) : 0) };
  const playthrough = new Playthrough(soLongRules, soLongSetup(rows), source);
  while (!playthrough.over && (queue.length > 0 || playthrough.state.wait > 0)) playthrough.step();
  return playthrough;
}

describe('walking', () => {
  it('wins the example in 20 moves, the last one counted, at eight a second', () => {
    expect(play(EXAMPLE, 'DDRRLLUURRRRRRRDDDDL').outcome()).toEqual({
      score: 20,
      rank: [20, 20 * 15 + 1],
      stats: { gems: 1 },
      ticks: 301,
      finished: true,
      assisted: false,
    });
  });

  it('turns at a wall, and counts no move', () => {
    const { state, events } = play(EXAMPLE, 'L');
    expect(state).toMatchObject({ tile: 11, facing: 3, trail: [] });
    expect(events).toEqual([{ type: 'bump' }]);
  });

  it('keeps its pace however often an input comes', () => {
    const playthrough = new Playthrough(soLongRules, soLongSetup(EXAMPLE), { next: () => INPUTS.R });
    playthrough.skipTo(60);
    expect(playthrough.outcome()).toMatchObject({ score: 4, rank: null });
  });
});

describe('the exit', () => {
  it('blocks like a wall while a gem is left', () => {
    expect(play(DOOR, 'R').outcome().score).toBe(0);
  });

  it('opens with the last gem', () => {
    const types = play(DOOR, 'DRRUL').events.map((event) => event.type);
    expect(types).toEqual(['step', 'step', 'step', 'step', 'gem', 'open', 'step', 'win']);
  });

  it('can be walked over where a gem lies beyond it', () => {
    expect(play(HATCH, 'R').outcome()).toMatchObject({ score: 1, finished: false });
    expect(play(HATCH, 'RRL').outcome()).toMatchObject({ score: 3, finished: true });
  });
});

describe('undo', () => {
  it.each([
    ['Z', { tile: 6, gemsLeft: 1 }, 0],
    ['DRZ', { tile: 11, gemsLeft: 1 }, 1],
    ['DLZ', { tile: 6, gemsLeft: 1 }, 0],
    ['DRRUZ', { tile: 13, gemsLeft: 1 }, 3],
    ['DRRUDUZ', { tile: 13, gemsLeft: 0 }, 5],
  ])('%s takes back one step, its count and only its gem', (letters, state, score) => {
    const playthrough = play(DOOR, letters);
    expect(playthrough.state).toMatchObject(state);
    expect(playthrough.outcome()).toMatchObject({ score, assisted: false });
  });

  it('leaves no trace in the route', () => {
    expect(trailRoute(play(DOOR, 'DUZR').state)).toBe('DR');
  });

  it('does not win by backing onto the hatch', () => {
    expect(play(HATCH, 'RRZ').over).toBe(false);
  });
});

describe('a setup', () => {
  it.each([null, '', '111\n1P1\n111'])('is refused with the level %j', (level) => {
    expect(() => soLongRules.load({ ...soLongSetup(DOOR), level })).toThrow('invalid-setup');
  });

  it('ranks by its map alone, whatever its key and settings', () => {
    const setup = { ...soLongSetup(DOOR), key: 'abc', keyChosen: true, settings: { difficulty: 2 } };
    expect(soLongRules.load(setup).width).toBe(5);
    expect(soLongRules.board(setup)).toEqual({ settings: {}, key: null });
  });
});
