import type { CSSProperties, ReactNode } from 'react';
import { Picture } from '../controls/picture';
import './animated-backdrop.css';

type Point = readonly [x: number, y: number];

/** A small picture that moves over the large one. Its measures are in the large one's pixels. */
export interface BackdropSprite {
  readonly picture: string;
  readonly width: number;
  /** `cross` starts again at `from`, `drift` turns back, and `twinkle` fades where it is. */
  readonly motion: 'cross' | 'drift' | 'twinkle';
  readonly from: Point;
  readonly to?: Point;
  /** A whole number, so that all sprites move on the same frames. */
  readonly seconds: number;
}

function styleOf({ width, from, to = from, seconds }: BackdropSprite): CSSProperties {
  const measures = { '--width': width, '--x': from[0], '--y': from[1], '--to-x': to[0], '--to-y': to[1] };
  return { ...measures, '--seconds': seconds } as CSSProperties;
}

/** A backdrop: a still picture of 480×270 that covers the window in whole pixels, with a few animated sprites. */
export function AnimatedBackdrop({
  picture,
  sprites,
}: {
  readonly picture: string;
  readonly sprites: readonly BackdropSprite[];
}): ReactNode {
  return (
    <div className="animated-backdrop pixel-art">
      <Picture src={picture} alt="" />
      {sprites.map((sprite, index) => (
        <Picture key={index} data-motion={sprite.motion} src={sprite.picture} alt="" style={styleOf(sprite)} />
      ))}
    </div>
  );
}
