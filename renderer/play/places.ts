import type { Recording, Run } from '../../games/core/run';
import type { Contender } from '../../games/core/match';
import type { SavedRun } from '../../electron/contract/replies';
import type { Launch } from './mode/launch';
import type { RaceResult } from './hud/race';

export interface PlayPlace {
  readonly screen: 'play';
  readonly launch: Launch;
  /** A suspended run to carry on, paused. */
  readonly resume?: Recording;
}

export interface ResultPlace {
  readonly screen: 'result';
  readonly launch: Launch;
  readonly run: Run;
  /** Null while the run could not be saved. */
  readonly saved: SavedRun | null;
  readonly earlierBest: Run | null;
  readonly race: RaceResult | null;
}

export interface ReplayPlace {
  readonly screen: 'replay';
  readonly launch: Launch;
  readonly inputs: Uint8Array;
  /** Says whose run it is. */
  readonly caption: string;
  /** Left out for a run that is not stored, such as the solver's. */
  readonly run?: Run;
  /** Who played a race or a round. */
  readonly contenders?: readonly Contender[];
  /** Makes it a race, in which `inputs` are the left side's. */
  readonly rightInputs?: Uint8Array;
}

declare module '../platform/navigation/places' {
  interface Places {
    play: PlayPlace;
    result: ResultPlace;
    replay: ReplayPlace;
  }
}
