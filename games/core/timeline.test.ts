import { describe, expect, test } from 'vitest';
import { LogSource } from './input-log';
import { playLog, Playthrough } from './playthrough';
import { definitionOf, rulesFor } from './registry';
import { takeOverLog, Timeline } from './timeline';

describe.each(['so_long', 'blockout', 'maze'].flatMap((game) => definitionOf(game).modes))(
  'a recorded run of $id',
  async (mode) => {
    const { setup, bot } = await mode.demo('timeline');
    const rules = rulesFor(setup);
    const live = new Playthrough(rules, setup, bot);
    live.skipTo(20_000);
    const inputs = live.log.toBytes();
    const stateAt = (tick: number) => {
      const straight = new Playthrough(rules, setup, new LogSource(inputs));
      straight.skipTo(tick);
      return straight.state;
    };

    test('seeks in any order to the state that playing straight there gives', () => {
      const timeline = new Timeline(rules, setup, inputs);
      for (const tick of [live.tick, 0, 601, 600, live.tick >> 1, 599, live.tick - 1]) {
        timeline.seek(tick);
        expect(timeline.playthrough.tick).toBe(tick);
        expect(timeline.playthrough.state).toEqual(stateAt(tick));
      }
    });

    test('stops where its log does', () => {
      const timeline = new Timeline(rules, setup, inputs);
      timeline.seek(Infinity);
      timeline.playthrough.step();
      expect(timeline.playthrough.outcome()).toEqual(live.outcome());
    });

    test('is assisted as soon as it is taken over, and makes none of the moves that were to come', () => {
      const log = new LogSource(inputs);
      let tick = 300;
      while (log.next(null, null, tick) === 0) tick++;
      const expected = stateAt(tick);
      rules.step(live.level, expected, 0, []);
      const taken = playLog(rules, setup, takeOverLog(inputs, tick));
      expect(taken.state).toEqual(expected);
      expect(taken.assisted).toBe(true);
    });
  },
);
