import { type ReactNode, useEffect, useRef } from 'react';
import { drawPortrait, type Portrait } from '../../../games/so_long/view/portrait';
import { loadSheet } from '../../../games/so_long/view/sheet';
import { useCanvasResets } from '../../host/use-canvas-resets';
import './so-long.css';

interface MapPictureProps extends Portrait {
  /** Left out where the picture only decorates a name. */
  readonly label?: string;
  /** Gives it its size. */
  readonly className: string;
}

/** Draws only once it scrolls into view, so that a list of hundreds opens at once. */
export function MapPicture({ rows, world, skin, marks, route, lostAt, label, className }: MapPictureProps): ReactNode {
  const picture = useRef<HTMLCanvasElement>(null);
  const resets = useCanvasResets();
  useEffect(() => {
    const canvas = picture.current!;
    const resizes = new ResizeObserver(([entry]) => {
      const { inlineSize, blockSize } = entry!.devicePixelContentBoxSize[0]!;
      void loadSheet().then((sheet) => {
        canvas.width = inlineSize;
        canvas.height = blockSize;
        drawPortrait(canvas.getContext('2d')!, sheet, { rows, world, skin, marks, route, lostAt });
      });
    });
    const sightings = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      sightings.disconnect();
      resizes.observe(canvas, { box: 'device-pixel-content-box' });
    });
    sightings.observe(canvas);
    return () => {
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
