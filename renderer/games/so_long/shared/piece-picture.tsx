import { type ReactNode, useEffect, useRef } from 'react';
import { drawFrame, frameOfPart, loadSheet, type Pictured, TILE } from '../../../../games/so_long/shared/view/sheet';
import { useCanvasResets } from '../../../platform/stage/use-canvas-resets';

interface PiecePictureProps {
  /** Any skin part or legend meaning. */
  readonly part: Pictured;
  /** Should be a multiple of the art's 32 pixels. */
  readonly size?: number;
}

/** One tile of a map, on the forest's floor. It only decorates a name. */
export function PiecePicture({ part, size = TILE }: PiecePictureProps): ReactNode {
  const picture = useRef<HTMLCanvasElement>(null);
  const resets = useCanvasResets();
  useEffect(() => {
    const context = picture.current!.getContext('2d')!;
    void loadSheet().then((sheet) => {
      for (const layer of ['floor', part] as const) drawFrame(context, sheet, frameOfPart(layer, 'forest'), 0, 0, TILE);
    });
  }, [part, resets]);
  const side = `${size / 16}rem`;
  const style = { flex: 'none', width: side, height: side, borderRadius: '12.5%' };
  return <canvas ref={picture} className="pixel-art" width={TILE} height={TILE} style={style} aria-hidden />;
}
