import type { DOMAttributes, KeyboardEvent, PointerEvent } from 'react';
import type { Point } from './model/grid';
import { endStroke, extendStroke, moveCursor, startStroke, tileSize, useEditor } from './model/store';

const STEPS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};
/** How far the cursor goes with Shift. */
const LEAP = 10;
const PAINT_KEYS = new Set(['Space', 'Enter', 'Delete', 'Backspace']);
const ERASE_KEYS = new Set(['Delete', 'Backspace']);
const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
const MIDDLE_BUTTON_HELD = 4;

function tileUnder({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const { left, top } = currentTarget.getBoundingClientRect();
  const side = tileSize(useEditor.getState()) / devicePixelRatio;
  return { x: Math.floor((clientX - left) / side), y: Math.floor((clientY - top) / side) };
}

/** For the element that has the map's size, inside the one that scrolls. */
export const pointerInput: DOMAttributes<HTMLElement> = {
  onPointerDown(event) {
    event.currentTarget.setPointerCapture(event.pointerId);
    if (event.button === MIDDLE_BUTTON) return event.preventDefault();
    if (event.button > RIGHT_BUTTON) return;
    moveCursor(tileUnder(event));
    startStroke(useEditor.getState().cursor, { erasing: event.button === RIGHT_BUTTON });
  },
  onPointerMove(event) {
    if (event.buttons & MIDDLE_BUTTON_HELD) {
      event.currentTarget.parentElement!.scrollBy(-event.movementX, -event.movementY);
      return;
    }
    const tile = tileUnder(event);
    moveCursor(tile);
    extendStroke(tile);
  },
  onPointerUp: endStroke,
  onPointerCancel: endStroke,
  onContextMenu: (event) => event.preventDefault(),
};

/** A paint key works like a mouse button: held while the cursor moves, it draws one stroke. */
export function onBoardKeyDown(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { cursor } = useEditor.getState();
  const step = STEPS[event.code];
  if (step) {
    event.preventDefault();
    const reach = event.shiftKey ? LEAP : 1;
    moveCursor({ x: cursor.x + step.x * reach, y: cursor.y + step.y * reach });
    extendStroke(useEditor.getState().cursor);
    revealCursor();
  } else if (PAINT_KEYS.has(event.code)) {
    event.preventDefault();
    if (!event.repeat) startStroke(cursor, { erasing: ERASE_KEYS.has(event.code) });
  }
}

export function onBoardKeyUp(event: KeyboardEvent): void {
  if (PAINT_KEYS.has(event.code)) endStroke();
}

/** Scrolls to the cursor, once it has been drawn in its new place. */
export function revealCursor(): void {
  requestAnimationFrame(() =>
    document.querySelector('.editor-cursor')?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
  );
}
