import { type ReactNode, use, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { clamp } from '../../../../games/core/numbers';
import { loadSheet } from '../../../../games/so_long/shared/view/sheet';
import { t } from '../../../../games/text/translate';
import { useCanvasResets } from '../../../platform/stage/use-canvas-resets';
import { onBoardKeyDown, onBoardKeyUp, pointerInput } from './board-input';
import { drawBoard, type Picture } from './drawing';
import { widthOf } from './model/grid';
import { Layers } from './layers';
import { endStroke, shownRows, tileSize, useEditor, zoomBy } from './model/store';

/** Left free around a map that is fitted into the board, in CSS pixels. */
const MARGIN = 8;

function Cursor({ side }: { readonly side: number }): ReactNode {
  const { x, y } = useEditor((state) => state.cursor);
  return (
    <div
      className="editor-cursor"
      data-testid="editor-cursor"
      style={{ left: x * side, top: y * side, width: side, height: side }}
    />
  );
}

/** An empty element of the map's size does the scrolling. The canvas behind it is only as large as the board. */
export function Board({ inspection, route }: Pick<Picture, 'inspection' | 'route'>): ReactNode {
  const sheet = use(loadSheet());
  const rows = useEditor(shownRows);
  const size = useEditor(tileSize);
  const side = size / devicePixelRatio;
  const [layers] = useState(() => new Layers());
  const canvas = useRef<HTMLCanvasElement>(null);
  const resets = useCanvasResets();
  const scroller = useRef<HTMLDivElement>(null);
  const map = useRef<HTMLDivElement>(null);
  const drawn = useRef<{ side: number; left: number; top: number }>(null);

  const draw = (): void => {
    const frame = canvas.current!.getBoundingClientRect();
    const box = map.current!.getBoundingClientRect();
    const [left, top] = [box.left - frame.left, box.top - frame.top];
    drawn.current = { side, left, top };
    const corner = { left: Math.round(left * devicePixelRatio), top: Math.round(top * devicePixelRatio) };
    drawBoard(canvas.current!.getContext('2d')!, sheet, layers, { rows, inspection, route, size, ...corner });
  };
  const redraw = useEffectEvent(draw);

  // A zoom keeps the cursor's tile where it was on screen, or else the point in view that is nearest to it.
  useLayoutEffect(() => {
    const before = drawn.current;
    if (!before) return;
    const { x, y } = useEditor.getState().cursor;
    const board = scroller.current!;
    const scroll = (tile: number, corner: number, room: number, offset: number): number => {
      const anchor = clamp(corner + (tile + 0.5) * before.side, 0, room);
      return offset + ((anchor - corner) * side) / before.side - anchor;
    };
    board.scrollTo(
      scroll(x, before.left, board.clientWidth, map.current!.offsetLeft),
      scroll(y, before.top, board.clientHeight, map.current!.offsetTop),
    );
  }, [side]);

  useLayoutEffect(() => redraw(), [rows, inspection, route, size, resets]);

  useEffect(() => {
    const surface = canvas.current!;
    const resizes = new ResizeObserver(([entry]) => {
      const { inlineSize, blockSize } = entry!.devicePixelContentBoxSize[0]!;
      const margins = 2 * MARGIN * devicePixelRatio;
      surface.width = inlineSize;
      surface.height = blockSize;
      useEditor.setState({ room: { width: inlineSize - margins, height: blockSize - margins } });
      redraw();
    });
    resizes.observe(surface, { box: 'device-pixel-content-box' });

    const board = scroller.current!;
    const onWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      zoomBy(event.deltaY < 0 ? 1 : -1);
    };
    // React's own wheel listener is passive, and could not stop the scrolling.
    board.addEventListener('wheel', onWheel, { passive: false });
    return () => {
      resizes.disconnect();
      board.removeEventListener('wheel', onWheel);
      endStroke();
    };
  }, []);

  return (
    <div className="editor-board">
      <canvas ref={canvas} aria-hidden />
      {/* oxlint-disable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/no-noninteractive-element-interactions -- The board takes its own keys. */}
      <div
        ref={scroller}
        className="editor-scroller"
        role="application"
        aria-label={t('so_long.editor.board')}
        tabIndex={0}
        data-autofocus
        onScroll={draw}
        onKeyDown={onBoardKeyDown}
        onKeyUp={onBoardKeyUp}
        onBlur={endStroke}
      >
        <div
          ref={map}
          className="editor-map"
          data-testid="editor-map"
          style={{ width: widthOf(rows) * side, height: rows.length * side }}
          {...pointerInput}
        >
          <Cursor side={side} />
        </div>
      </div>
    </div>
  );
}
