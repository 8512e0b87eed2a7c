import type { CSSProperties, ReactNode } from 'react';
import { Picture } from '../controls/picture';
import './diorama.css';

type Spot = readonly [x: number, y: number];

/** A small picture that moves over the large one. Its measures are in the large one's pixels. */
export interface Extra {
  readonly picture: string;
  readonly width: number;
  /** `cross` starts again at `from`, `drift` turns back, and `twinkle` fades where it is. */
  readonly motion: 'cross' | 'drift' | 'twinkle';
  readonly from: Spot;
  readonly to?: Spot;
  /** A whole number, so that all sprites move on the same frames. */
  readonly seconds: number;
}

function styleOf({ width, from, to = from, seconds }: Extra): CSSProperties {
  const measures = { '--width': width, '--x': from[0], '--y': from[1], '--to-x': to[0], '--to-y': to[1] };
  return { ...measures, '--seconds': seconds } as CSSProperties;
}

/** A backdrop: a still picture of 480×270 that covers the window in whole pixels, with a few animated sprites. */
export function Diorama({
  picture,
  extras,
}: {
  readonly picture: string;
  readonly extras: readonly Extra[];
}): ReactNode {
  return (
    <div className="diorama pixel-art">
      <Picture src={picture} alt="" />
      {extras.map((extra, index) => (
        <Picture key={index} data-motion={extra.motion} src={extra.picture} alt="" style={styleOf(extra)} />
      ))}
    </div>
  );
}
