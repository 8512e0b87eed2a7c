import { type ReactNode, useEffect, useRef } from 'react';
import { useCanvasResets } from '../../../platform/stage/use-canvas-resets';

/** In the canvas's own pixels: twice the largest that one is shown. */
const SIZE = 192;

interface ViewPictureProps<Kind> {
  readonly kind: Kind;
  readonly paint: (kind: Kind, size: number) => CanvasImageSource & { readonly width: number; readonly height: number };
}

/** Shows art that the game's view draws, in a React page. */
export function ViewPicture<Kind>({ kind, paint }: ViewPictureProps<Kind>): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const resets = useCanvasResets();
  useEffect(() => {
    const picture = paint(kind, SIZE);
    Object.assign(canvas.current!, { width: picture.width, height: picture.height })
      .getContext('2d')!
      .drawImage(picture, 0, 0);
  }, [kind, paint, resets]);
  return <canvas ref={canvas} className="painting" aria-hidden />;
}
