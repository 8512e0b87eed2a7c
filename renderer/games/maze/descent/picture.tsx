import { type ReactNode, useCallback, useEffect, useRef } from 'react';
import { posedScene, stillOf } from '../../../../games/maze/descent/view/sample-scene';
import { useCanvasResets } from '../../../platform/stage/use-canvas-resets';
import './descent.css';

interface PixelsProps {
  /** Called again only when the function changes. Without one, the picture is blank. */
  readonly paint: (() => OffscreenCanvas) | undefined;
  readonly className: string;
}

/** Shows art that the game's view draws, in a React page. */
export function Pixels({ paint, className }: PixelsProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const resets = useCanvasResets();
  useEffect(() => {
    if (!paint) return;
    const picture = paint();
    Object.assign(canvas.current!, { width: picture.width, height: picture.height })
      .getContext('2d')!
      .drawImage(picture, 0, 0);
  }, [paint, resets]);
  return <canvas ref={canvas} className={`descent-pixels ${className}`} aria-hidden />;
}

/** As wide as its parent, at 300 to 195. `depth` picks the floor, and so its look. */
export function DescentPicture({ depth = 6 }: { readonly depth?: number }): ReactNode {
  const paint = useCallback(() => stillOf(posedScene(depth), 240, 156, 1), [depth]);
  return <Pixels paint={paint} className="descent-picture" />;
}
