import { expect, test } from 'vitest';
import { placeWindow } from './placement';

const LAPTOP = { x: 0, y: 0, width: 1920, height: 1040 };
const BESIDE = { x: -2560, y: 0, width: 2560, height: 1440 };
const size = { width: 1280, height: 800 };

test('a first window is in the middle, and a later one where it was', () => {
  expect(placeWindow(size, [LAPTOP, BESIDE]).bounds).toEqual({ x: 312, y: 100, ...size });
  expect(placeWindow({ x: -2000, y: 50, ...size }, [LAPTOP, BESIDE]).bounds).toEqual({ x: -2000, y: 50, ...size });
});

test('a window that hung over an edge comes back onto its display', () => {
  expect(placeWindow({ x: 900, y: -30, ...size }, [LAPTOP]).bounds).toEqual({ x: 624, y: 0, ...size });
});

test('a window whose display has gone moves to the first, and shrinks to fit it', () => {
  const { bounds } = placeWindow({ x: -2500, y: 0, width: 2400, height: 1300 }, [LAPTOP]);
  expect(bounds).toEqual({ x: 0, y: 0, width: 1904, height: 1000 });
});

test('on a display with less room than the least layout, the page is drawn smaller', () => {
  const placed = placeWindow(size, [{ x: 0, y: 0, width: 683, height: 364 }]);
  expect(placed).toEqual({ bounds: { x: 0, y: 0, width: 667, height: 324 }, zoomFactor: 0.648 });
});
