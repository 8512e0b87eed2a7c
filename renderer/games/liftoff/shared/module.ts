import { Graphics } from 'pixi.js';
import { directionInput } from '../../../../games/core/direction';
import type { Rules } from '../../../../games/core/game';
import { matchBot } from '../../../../games/liftoff/shared/match-bot';
import { t } from '../../../../games/text/translate';
import { ask } from '../../../platform/ipc';
import type { Groove, Section, Tune } from '../../../platform/sound/tune';
import { actionDirection } from '../../../platform/input/actions';
import type { ModeModule } from '../../../play/mode/mode-module';
import { leadOf } from '../../../play/mode/leads';

const DRONE: Section = { chords: 'Am', melody: 'A4 .' };
const GROOVE: Groove = { bass: '1 .', harmony: '. 5', drums: 'K .' };
const TUNE: Tune = {
  scale: 'A C E',
  stepSeconds: 1,
  stepsPerBar: 2,
  band: { lead: 'flute', second: 'bell', harmony: 'harp', bass: 'bass' },
  grooves: { main: GROOVE, contrast: GROOVE },
  theme: DRONE,
  answer: DRONE,
  bridge: DRONE,
  interlude: DRONE,
};

export function moduleFor<Level, State extends { left: number }>(
  rules: Rules<Level, State, never>,
): ModeModule<Level, State, never> {
  return {
    rules,
    view: {
      async create() {
        const bars = new Graphics();
        return {
          container: bars,
          resize: () => undefined,
          draw(runners) {
            bars.clear();
            runners.forEach(({ state }, row) => bars.rect(40, 40 + 60 * row, 80 * state.left, 40).fill(0xb3a4ff));
          },
          destroy: () => bars.destroy(),
        };
      },
      drawsGhosts: true,
      hiddenWhenPaused: false,
    },
    controls: {
      starts: 'on-move',
      escape: 'leave',
      restartsRun: true,
      create() {
        const presses: number[] = [];
        return {
          press(action) {
            const direction = actionDirection(action);
            if (direction === undefined) return;
            presses.push(directionInput(direction));
            void ask('liftoff.pressed');
          },
          release: () => undefined,
          releaseAll: () => void presses.splice(0),
          next: () => presses.shift() ?? 0,
        };
      },
      keyHints: () => [{ actions: ['right'], label: t('liftoff.count') }],
    },
    hud: {
      items: ({ state }) => [{ id: 'left', label: t('liftoff.left'), value: String(state.left) }],
      rival: (_runner, rival) => String(rival.state.left),
    },
    music: { tune: () => TUNE, tension: () => 0 },
    result: { again: (launch) => launch, Details: () => null },
    match: {
      createBot: (_level, _setup, strength) => Promise.resolve(matchBot(strength)),
      lead: ({ state }, other) => leadOf(other.state.left - state.left, 4, (_count, number) => number),
      hudItems: ['left'],
    },
    Help: () => t('liftoff.tagline'),
  };
}
