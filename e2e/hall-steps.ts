import type { Run } from '../games/core/run';
import type { Arcade } from './arcade';

/** Saves a run as if `player` had just played it. */
export function saveRun(arcade: Arcade, player: string, { setup, inputs, title }: Run) {
  return arcade.page.evaluate(
    ({ recording, ...entry }) =>
      window.arcade.ask('runs.save', {
        ...entry,
        recording: { ...recording, inputs: Uint8Array.from(recording.inputs) },
      }),
    { player, title, recording: { id: crypto.randomUUID(), setup, inputs: [...inputs] } },
  );
}
