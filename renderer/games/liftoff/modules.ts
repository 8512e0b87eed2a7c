import { Graphics } from 'pixi.js';
import { directionInput } from '../../../games/core/direction';
import type { Rules } from '../../../games/core/game';
import { liftoffV1 } from '../../../games/liftoff/rules/v1/rules';
import { liftoffV2, PRESSES } from '../../../games/liftoff/rules/v2/rules';
import { matchBot } from '../../../games/liftoff/tools/match-bot';
import { t } from '../../../games/text/translate';
import { ask } from '../../platform/ipc';
import type { Groove, Section, Tune } from '../../platform/sound/tune';
import { actionDirection } from '../../platform/input/actions';
import type { GameModule } from '../../play/mode/game-module';
import { leadOf } from '../../play/mode/leads';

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

function moduleFor<State>(
  rules: Rules<null, State, never>,
  left: (state: State) => number,
): GameModule<null, State, never> {
  return {
    rules,
    starts: 'on-move',
    escape: 'leave',
    restartsRun: true,
    hiddenWhenPaused: false,
    drawsGhosts: true,
    match: {
      createBot: (_level, _setup, strength) => Promise.resolve(matchBot(strength)),
      lead: ({ state }, other) => leadOf(left(other.state) - left(state), PRESSES, (_count, number) => number),
      hudItems: ['left'],
    },
    async createView() {
      const bars = new Graphics();
      return {
        container: bars,
        resize: () => undefined,
        draw(runners) {
          bars.clear();
          runners.forEach(({ state }, row) => bars.rect(40, 40 + 60 * row, 80 * left(state), 40).fill(0xb3a4ff));
        },
        destroy: () => bars.destroy(),
      };
    },
    createController() {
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
    versus: (_runner, rival) => String(left(rival.state)),
    again: (launch) => launch,
    hud: ({ state }) => [{ id: 'left', label: t('liftoff.left'), value: String(left(state)) }],
    keyHints: () => [{ actions: ['right'], label: t('liftoff.count') }],
    tune: () => TUNE,
    tension: () => 0,
    ResultDetails: () => null,
    Help: () => t('liftoff.tagline'),
  };
}

export const firstModule = moduleFor(liftoffV1, ({ left }) => left);
export const secondModule = moduleFor(liftoffV2, ({ made }) => PRESSES - made.length);
