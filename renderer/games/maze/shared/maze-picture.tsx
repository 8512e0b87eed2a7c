import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { clamp } from '../../../../games/core/numbers';
import type { MazeLevel, MazeState } from '../../../../games/maze/escape/rules/state';
import { Sketch } from '../../../../games/maze/escape/view/sketch';
import { TileStyles, type Reveal } from '../../../../games/maze/escape/view/tile-styles';
import { useCanvasResets } from '../../../platform/stage/use-canvas-resets';
import { playfieldPixelRatio } from '../../../platform/scale';
import './maze.css';

interface MazePictureProps {
  readonly level: MazeLevel;
  /** A moment of play. Without one, the picture is of the bare walls. */
  readonly state?: MazeState;
  readonly reveal?: Reveal;
  /** Marks the start and the goals on the bare walls. */
  readonly withEnds?: boolean;
  /** About how many pixels its longer side shows at. Thin walls break up when CSS shrinks them by more than half. */
  readonly side: number;
}

export function MazePicture({ level, state, reveal, withEnds = false, side }: MazePictureProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const resets = useCanvasResets();
  useLayoutEffect(() => {
    const tileSize = Math.round(clamp(side / Math.max(level.width, level.height), 4, 32) * playfieldPixelRatio());
    const sketch = new Sketch(canvas.current!, level, tileSize);
    if (state) {
      sketch.show(new TileStyles(level, reveal).in(state));
      sketch.addRunnerAndExit(state.tile);
    } else {
      sketch.showWalls();
      if (withEnds) sketch.addRunnerAndExit(level.start);
    }
    return () => sketch.destroy();
  }, [level, state, reveal, withEnds, side, resets]);
  return <canvas ref={canvas} className="maze-picture" aria-hidden />;
}
