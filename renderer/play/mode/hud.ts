import type { ReactNode } from 'react';
import type { Outcome } from '../../../games/core/game';

export interface FrameSource {
  readonly subscribe: (afterFrame: () => void) => () => void;
}

export interface HudItem {
  readonly id: string;
  readonly label: string;
  readonly value: string;
}

/** What is shown around and over a mode's picture. */
export interface ModeHud<ModeRunner, Run, ModeController> {
  /** The numbers above the stage. Read every frame. `best` is the player's best on this board. */
  items(runner: ModeRunner, best: Outcome | null): HudItem[];
  /** How a ghost or a bot is doing. */
  rival(runner: ModeRunner, rival: ModeRunner): string;
  /** Shown over the stage for the whole run. With `starts: 'paused'` it is also the start and pause panel. */
  Overlay?(this: void, props: { run: Run; controller: ModeController; paused: boolean }): ReactNode;
  /** Shown over the stage of a replay. Give `scene` to `useSceneValue`, to follow the runner. */
  ReplayOverlay?(this: void, props: { runner: ModeRunner; scene: FrameSource }): ReactNode;
}
