import type { ComponentType } from 'react';
import type { Run } from '../../../games/core/run';
import type { Place } from '../../platform/navigation/places';
import type { Launch } from './launch';
import type { Outcome } from '../../../games/core/game';

export interface ResultProps {
  readonly run: Run;
  /** The player's best on this board when the run began. */
  readonly earlierBest: Run | null;
}

/** A mode's part of the result screen. */
export interface ModeResult {
  /** What Play again plays. */
  again(launch: Launch): Launch;
  /** Over the score, where the game's usual heading would not do. */
  heading?(outcome: Outcome, title: string): string | undefined;
  /** Which of its game's backdrops the result has. */
  backdrop?(run: Run): string;
  /** A screen that the run has earned, such as an ending. It comes first, and leads back to the result. */
  prelude?(run: Run): Promise<Place | undefined>;
  /** The middle of the screen, under the heading and the score. */
  readonly Details: ComponentType<ResultProps>;
  /** The mode's own buttons. */
  readonly Actions?: ComponentType<{ run: Run }>;
}
