import { type CSSProperties, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { Arena } from '../../../../games/maze/lab/arena';
import type { Drawn } from '../../../../games/maze/lab/markings';
import type { Pose } from '../../../../games/maze/lab/pacer';
import { PALETTE } from '../../../../games/maze/escape/view/palette';
import { useCanvasResets } from '../../../platform/stage/use-canvas-resets';
import './board.css';
import { MARGIN, paintFloor } from './floor';

interface BoardProps {
  readonly arena: Arena;
  readonly drawn?: Drawn;
  readonly pose?: Pose;
  /** Without one, the board is decoration. */
  readonly label?: string;
}

/** Seen from above, and facing north. */
function MouseSprite({ style }: { readonly style: CSSProperties }): ReactNode {
  return (
    <svg className="lab-mouse" viewBox="0 0 32 32" style={style} aria-hidden>
      <path d="M16 26q0 4 4 4t4-3" fill="none" stroke="#ffd0e6" strokeWidth="1.6" strokeLinecap="round" />
      <g fill="currentColor" stroke={PALETTE.eyes} strokeWidth="1.2">
        <path d="M16 2c3 2 8 10 8 17a8 8 0 0 1-16 0c0-7 5-15 8-17z" />
        <circle cx="9" cy="13" r="4" />
        <circle cx="23" cy="13" r="4" />
      </g>
      <path d="M9 11a2 2 0 1 0 .01 0M23 11a2 2 0 1 0 .01 0M16 16a3 4 0 1 0 .01 0" fill="#ffffff70" />
      <path d="M14 7a1.1 1.1 0 1 0 .01 0M18 7a1.1 1.1 0 1 0 .01 0M16 1a1.4 1.4 0 1 0 .01 0" fill={PALETTE.eyes} />
    </svg>
  );
}

/** A maze in the middle of whatever room it gets, as large as fits. */
export function Board({ arena, drawn, pose, label }: BoardProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const resets = useCanvasResets();
  const [width, setWidth] = useState(0);
  const [across, down] = [arena.columns + 2 * MARGIN, arena.rows + 2 * MARGIN];
  const height = Math.round((width * down) / across);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry!.devicePixelContentBoxSize[0]!.inlineSize));
    observer.observe(canvas.current!, { box: 'device-pixel-content-box' });
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (width > 0) paintFloor(canvas.current!.getContext('2d')!, arena, drawn);
  }, [arena, drawn, width, resets]);

  const shift = (tiles: number): string => `${(tiles / 2 + MARGIN - 0.5) * 100}%`;
  return (
    <div className="lab-board" {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}>
      <div style={{ aspectRatio: across / down, width: `min(100cqw, ${(100 * across) / down}cqh)` }}>
        <canvas ref={canvas} width={width} height={height} />
        {pose && (
          <MouseSprite
            style={{
              width: `${100 / across}%`,
              translate: `${shift(pose.x)} ${shift(pose.y)}`,
              rotate: `${pose.heading * 45}deg`,
            }}
          />
        )}
      </div>
    </div>
  );
}
