import type { Action } from '../../platform/input/actions';
import type { Launch } from '../mode/launch';
import type { ModeModule } from '../mode/mode-module';

/** What differs between playing alone and playing a match. */
export interface Policy {
  /** The phase that follows a pause. */
  resumesInto(hasBegun: boolean): 'waiting' | 'countdown' | 'playing';
  /** What Esc does in play. */
  readonly escape: 'pause' | 'leave';
  readonly forbidden: readonly Action[];
  /** What the restart action plays next. Without this, the controller gets that action. */
  restart?(launch: Launch): Launch;
}

export function soloPolicy({ controls, result }: Pick<ModeModule, 'controls' | 'result'>): Policy {
  // The level of a random key is known now, so playing it again would not be fair on the random board.
  const restart = (launch: Launch): Launch =>
    launch.setup.level === null && !launch.setup.keyChosen ? result.again(launch) : launch;
  return {
    resumesInto: (hasBegun) => (controls.starts === 'on-move' && !hasBegun ? 'waiting' : 'playing'),
    escape: controls.escape,
    forbidden: [],
    ...(controls.restartsRun && { restart }),
  };
}

/** Play begins and resumes after a countdown, and assists are off. */
export const MATCH_POLICY: Policy = { resumesInto: () => 'countdown', escape: 'pause', forbidden: ['hint', 'restart'] };
