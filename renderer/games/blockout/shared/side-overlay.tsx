import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import type { BlockoutController, BlockoutRun } from './controller';
import { OverField } from './overlay';

interface SideOverlayProps {
  readonly run: BlockoutRun;
  readonly controller: BlockoutController;
  readonly paused: boolean;
  readonly children?: ReactNode;
}

export function SideOverlay({ run, controller, paused, children }: SideOverlayProps): ReactNode {
  const lostBall = useStore(controller.breather.isOn);
  useEffect(() => {
    if (!paused && !run.playthrough.over) controller.resumed();
  }, [run, controller, paused]);
  // The overlay goes when its side ends, which frees the mouse.
  useEffect(() => () => controller.releaseAll(), [controller]);
  return (
    <OverField ref={controller.pane}>
      {lostBall && !paused && (
        <div className="blockout-sign" role="alert">
          <h2>{controller.mode.lostHeading(run.playthrough.state.lives)}</h2>
        </div>
      )}
      {!paused && children}
    </OverField>
  );
}
