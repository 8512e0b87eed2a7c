import { ROUND_TICKS } from '../../../games/core/arena/round';
import type { Rules } from '../../../games/core/game';
import type { View, ViewServices } from '../../../games/drawing/view';
import { clockTension } from '../../platform/sound/tension';
import type { Tune } from '../../platform/sound/tune';
import type { ArenaModule } from './mode-module';

/** The drums play from the start, and the rest comes in as the time runs out. */
const LEAST_TENSION = 0.4;

export function arenaModule<Level, State, Event>(
  rules: Rules<Level, State, Event>,
  create: (level: Level, services: ViewServices) => Promise<View<Level, State, Event>>,
  tune: Tune,
): ArenaModule<Level, State, Event> {
  return {
    rules,
    view: { create, drawsGhosts: false, hiddenWhenPaused: false },
    music: { tune: () => tune, tension: ({ tick }) => Math.max(LEAST_TENSION, clockTension(ROUND_TICKS - tick)) },
  };
}
