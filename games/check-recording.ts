import type { Outcome } from './core/game';
import { playLog } from './core/playthrough';
import type { Recording } from './core/run';
import { rulesFor } from './registry';

/** The outcome that a recording really gives. */
export function checkRecording({ setup, inputs }: Recording): Outcome {
  return playLog(rulesFor(setup), setup, inputs).outcome();
}
