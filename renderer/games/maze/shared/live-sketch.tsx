import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { Maze } from '../../../../games/maze/escape/rules/maze';
import { wholeMazeTile } from '../../../../games/maze/escape/view/layout';
import { Sketch } from '../../../../games/maze/escape/view/sketch';
import { useCanvasResets } from '../../../platform/stage/use-canvas-resets';
import { playfieldPixelRatio } from '../../../platform/scale';
import './maze.css';

interface LiveSketchProps {
  readonly maze: Maze;
  /** Returns a tile's style flags. */
  readonly styleOf: (tile: number) => number;
  readonly withEnds?: boolean;
}

/** A maze that fills the room that it is given, and repaints only the tiles whose style changes. */
export function LiveSketch({ maze, styleOf, withEnds = false }: LiveSketchProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const resets = useCanvasResets();
  const ends = useRef<HTMLCanvasElement>(null);
  const [sketch, setSketch] = useState<Sketch>();
  useLayoutEffect(() => {
    const room = canvas.current!.parentElement!;
    let current: Sketch | undefined;
    const observer = new ResizeObserver(() => {
      const [width, height] = [room.clientWidth * devicePixelRatio, room.clientHeight * devicePixelRatio];
      const viewport = { width, height, pixelRatio: playfieldPixelRatio() };
      current?.destroy();
      current = new Sketch(canvas.current!, maze, wholeMazeTile(maze, viewport));
      if (ends.current) current.markEnds(ends.current);
      room.style.setProperty('--sketch-width', `${canvas.current!.width / devicePixelRatio}px`);
      setSketch(current);
    });
    observer.observe(room);
    return () => {
      observer.disconnect();
      current?.destroy();
    };
  }, [maze, resets]);
  useLayoutEffect(() => sketch?.show(styleOf), [sketch, styleOf]);
  return (
    <div className="maze-sketch" aria-hidden>
      <canvas ref={canvas} data-testid="maze-sketch" />
      {withEnds && <canvas ref={ends} />}
    </div>
  );
}
