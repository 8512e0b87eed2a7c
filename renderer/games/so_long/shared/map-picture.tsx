import { type ReactNode, useEffect, useRef } from 'react';
import { drawMapPicture, type MapPictureOptions } from '../../../../games/so_long/puzzle/view/map-picture';
import { loadSheet } from '../../../../games/so_long/shared/view/sheet';
import { useCanvasResets } from '../../../platform/stage/use-canvas-resets';
import { cancelPainting, queuePainting } from './paint-queue';
import './so-long.css';

interface MapPictureProps extends MapPictureOptions {
  /** Left out where the picture only decorates a name. */
  readonly label?: string;
  /** The class sets its size. */
  readonly className: string;
}

/** Draws only once it scrolls into view, so that a list of hundreds opens at once. */
export function MapPicture({ rows, world, skin, marks, route, lostAt, label, className }: MapPictureProps): ReactNode {
  const picture = useRef<HTMLCanvasElement>(null);
  const resets = useCanvasResets();
  useEffect(() => {
    const canvas = picture.current!;
    let isShown = true;
    let drawing: { sheet: ImageBitmap; size: ResizeObserverSize } | undefined;
    const paint = (): void => {
      if (!drawing || drawing.size.inlineSize * drawing.size.blockSize === 0) return;
      canvas.width = drawing.size.inlineSize;
      canvas.height = drawing.size.blockSize;
      drawMapPicture(canvas.getContext('2d')!, drawing.sheet, { rows, world, skin, marks, route, lostAt });
    };
    const resizes = new ResizeObserver(([entry]) => {
      void loadSheet().then((sheet) => {
        drawing = { sheet, size: entry!.devicePixelContentBoxSize[0]! };
        if (isShown) queuePainting(paint);
      });
    });
    const sightings = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      sightings.disconnect();
      resizes.observe(canvas, { box: 'device-pixel-content-box' });
    });
    sightings.observe(canvas);
    return () => {
      isShown = false;
      cancelPainting(paint);
      sightings.disconnect();
      resizes.disconnect();
    };
  }, [rows, world, skin, marks, route, lostAt, resets]);
  return (
    <span className={`map-picture ${className}`}>
      <canvas ref={picture} aria-hidden />
      {label && <span className="visually-hidden">{label}</span>}
    </span>
  );
}
