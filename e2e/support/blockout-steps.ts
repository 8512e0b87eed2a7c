import { speedInput } from '../../games/blockout/shared/rules/steering';
import { expeditionRules, SURFACING_TICKS } from '../../games/blockout/expedition/rules/rules';
import type { ExpeditionState } from '../../games/blockout/expedition/rules/state';
import { expeditionDemo } from '../../games/blockout/expedition/bots/demo';
import { Playthrough } from '../../games/core/playthrough';
import type { Recording } from '../../games/core/run';
import { Timeline } from '../../games/core/timeline';
import { rulesFor } from '../../games/core/registry';
import type { Arcade } from './arcade';

/** The tick at which a wall falls in a run of Blockout. */
export function fallOfWall({ setup, inputs }: Recording, wall: number) {
  const { playthrough } = new Timeline(rulesFor(setup), setup, inputs);
  while (playthrough.outcome().stats.walls < wall) {
    if (playthrough.tick >= playthrough.lastTick) throw new Error(`The run ends before wall ${wall} falls`);
    playthrough.step();
  }
  return playthrough.tick;
}

export const justShortOfChoice = (wall: number) => (state: ExpeditionState) =>
  state.wall === wall - 1 && state.phase === 'collapsing' && state.bricksLeft === 0;

export const justShortOfEnding = ({ phase, phaseTicks }: ExpeditionState) =>
  phase === 'surfacing' && phaseTicks > SURFACING_TICKS - 30;

/**
 * Leaves an autopilot's Expedition waiting for a player, on the first key on which it gets as far as `isThere`.
 * It throws away any lives above `mostLives`.
 */
export async function suspendExpedition(
  arcade: Arcade,
  player: string,
  isThere: (state: ExpeditionState) => boolean,
  mostLives = Infinity,
  id: string = crypto.randomUUID(),
) {
  for (let attempt = 0; attempt < 20; attempt++) {
    const { setup, bot } = expeditionDemo(`dig${attempt}`);
    const next = (level, state, tick) =>
      state.phase === 'playing' && state.lives > mostLives ? speedInput(-1) : bot.next(level, state, tick);
    const playthrough = new Playthrough(expeditionRules, setup, { next });
    while (!playthrough.over && !isThere(playthrough.state)) playthrough.skipTo(playthrough.tick + 1);
    if (playthrough.over || playthrough.state.lives > mostLives) continue;
    await arcade.page.evaluate(
      ([entry, bytes]) =>
        window.arcade.ask('runs.suspend', {
          ...entry,
          recording: { ...entry.recording, inputs: Uint8Array.from(bytes) },
        }),
      [{ player, title: '', recording: { id, setup } }, [...playthrough.log.toBytes()]],
    );
    return playthrough;
  }
  throw new Error('The autopilot never gets that far');
}
