import { type CSSProperties, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { PALETTE } from '../../../../games/maze/escape/view/palette';
import { type Arena, tileOf } from '../../../../games/maze/lab/arena';
import type { Pose } from '../../../../games/maze/lab/debugger/track';
import { useCanvasResets } from '../../../platform/stage/use-canvas-resets';
import './board.css';
import { layoutOf, MARGIN, type Overlays, paintFloor } from './floor';
import { type Picking, TilePicker } from './tile-picker';

export interface Pin {
  readonly cell: readonly [x: number, y: number];
  readonly kind: 'fault' | 'parting' | 'chosen';
}

interface BoardProps extends Overlays {
  readonly arena: Arena;
  readonly pose?: Pose;
  /** Cells that are ringed. */
  readonly pins?: readonly Pin[];
  /** Without it, the board is decoration. */
  readonly picking?: Picking;
}

/** Seen from above, and facing north. */
function MouseSprite({ style }: { readonly style: CSSProperties }): ReactNode {
  return (
    <svg className="lab-mouse" viewBox="0 0 32 32" style={style} aria-hidden>
      <circle cx="16" cy="16" r="21" fill="currentColor" opacity="0.16" />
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

/** What changes within a move, and so is not on the canvas. It measures in tiles. */
function Marks({ arena, moment, pose, pins = [] }: BoardProps): ReactNode {
  const { width, height } = arena;
  const place = (tile: number): [number, number] => [tile % width, Math.floor(tile / width)];
  const from = moment && place(moment.recent.at(-1)!);
  return (
    <svg className="lab-marks" viewBox={`0 0 ${width - 1} ${height - 1}`} aria-hidden>
      {from && pose && <line x1={from[0]} y1={from[1]} x2={pose.x} y2={pose.y} />}
      {pins.map(({ cell, kind }, index) => {
        const [x, y] = place(tileOf(arena, ...cell));
        return <circle key={index} cx={x} cy={y} r={1.35} data-kind={kind} />;
      })}
    </svg>
  );
}

/** A maze in the middle of whatever room it gets, as large as fits. */
export function Board(props: BoardProps): ReactNode {
  const { arena, moment, colour, route, loop, pose, picking } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const resets = useCanvasResets();
  const [width, setWidth] = useState(0);
  const { gutter, across, down } = layoutOf(arena);
  const height = Math.round((width * down) / across);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry!.devicePixelContentBoxSize[0]!.inlineSize));
    observer.observe(canvas.current!, { box: 'device-pixel-content-box' });
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (width > 0) paintFloor(canvas.current!.getContext('2d')!, arena, { moment, colour, route, loop });
  }, [arena, moment, colour, route, loop, width, resets]);

  const inset = [MARGIN / down, MARGIN / across, gutter / down, gutter / across].map((share) => `${100 * share}%`);
  const shift = (tiles: number): string => `${(tiles / 2 - 0.5) * 100}%`;
  return (
    <div className="lab-board" aria-hidden={!picking} style={{ color: colour }}>
      <div style={{ aspectRatio: across / down, width: `min(100cqw, ${(100 * across) / down}cqh)` }}>
        <canvas ref={canvas} width={width} height={height} />
        <div className="lab-cells" style={{ inset: inset.join(' ') }}>
          <Marks {...props} />
          {pose && (
            <MouseSprite
              style={{
                width: `${100 / arena.columns}%`,
                translate: `${shift(pose.x)} ${shift(pose.y)}`,
                rotate: `${pose.heading * 45}deg`,
              }}
            />
          )}
          {picking && <TilePicker key={`${arena.width} ${arena.height}`} arena={arena} {...picking} />}
        </div>
      </div>
    </div>
  );
}
