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
  const lostBall = useStore(controller.serveDelay.isOn);
  useEffect(() => {
    if (!paused && !run.playthrough.over) controller.resumed();
  }, [run, controller, paused]);
  // The overlay unmounts when its side's run ends, and that releases the mouse.
  useEffect(() => () => controller.releaseAll(), [controller]);
  return (
    <OverField ref={controller.pane}>
      {lostBall && !paused && (
        <div className="blockout-banner" role="alert">
          <h2>{controller.mode.lostHeading(run.playthrough.state.lives)}</h2>
        </div>
      )}
      {!paused && children}
    </OverField>
  );
}
