import { type ReactNode, useCallback, useEffect, useRef } from 'react';
import { posedScene, stillOf } from '../../../../games/maze/descent/view/sample-scene';
import type { SpriteName } from '../../../../games/maze/descent/view/art/pixels';
import { makeSprite } from '../../../../games/maze/descent/view/art/sprites';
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

export function Icon({ name }: { readonly name: SpriteName }): ReactNode {
  const paint = useCallback(() => makeSprite(name), [name]);
  return <Pixels paint={paint} className="descent-icon" />;
}

const paintCover = (): OffscreenCanvas => stillOf(posedScene(5), 240, 240, 1);

export function DescentPicture(): ReactNode {
  return <Pixels paint={paintCover} className="descent-picture" />;
}
