import { type ReactNode, useEffect, useRef } from 'react';
import { RIGHT } from '../../../../games/core/direction';
import type { Cut, Outfit } from '../../../../games/so_long/shared/skin-slots';
import { FRAME_MS } from '../../../../games/so_long/shared/view/sheet';
import { drawSkinPart, pictureAt } from '../../../../games/so_long/shared/view/skin';
import { reducedMotion } from '../../../platform/data/arcade';
import { useCanvasResets } from '../../../platform/stage/use-canvas-resets';
import { bitmapOf } from '../skins/bitmaps';

const SIDE = 96;

function cleared(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d')!;
  context.reset();
  return context;
}

/** A picture, or a frame of a sheet. It only decorates a name. */
export function Sprite({ png, cut }: { readonly png: Uint8Array; readonly cut?: Cut }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const resets = useCanvasResets();
  const [x, y, width, height] = cut ?? [];
  useEffect(() => {
    const element = canvas.current!;
    void bitmapOf(png)
      .then((whole) => (width && height ? createImageBitmap(whole, x!, y!, width, height) : whole))
      .then((picture) => drawSkinPart(cleared(element), { picture }, 0, 0, SIDE));
  }, [png, x, y, width, height, resets]);
  return <canvas ref={canvas} className="skin-sprite" width={SIDE} height={SIDE} aria-hidden />;
}

/** A part as it moves in play. */
export function MovingSprite({
  outfit,
  walks,
}: {
  readonly outfit: Outfit<ImageBitmap>;
  readonly walks: boolean;
}): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const resets = useCanvasResets();
  useEffect(() => {
    let shown: ImageBitmap | undefined;
    const draw = (): void => {
      const timeMs = reducedMotion() ? 0 : performance.now();
      const now = pictureAt(outfit, timeMs, walks ? { facing: RIGHT, isMoving: true } : undefined);
      if (now.picture !== shown) drawSkinPart(cleared(canvas.current!), now, 0, 0, SIDE);
      shown = now.picture;
    };
    draw();
    const timer = setInterval(draw, FRAME_MS);
    return () => clearInterval(timer);
  }, [outfit, walks, resets]);
  return <canvas ref={canvas} className="skin-sprite" width={SIDE} height={SIDE} aria-hidden />;
}
