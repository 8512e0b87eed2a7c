import type { Rectangle } from 'electron';
import { clamp } from '../../../games/core/numbers';
import type { WindowState } from '../../storage/queries/settings';

/** What every screen is laid out to fit. */
export const LEAST = { width: 800, height: 500 };
/** Room for the title bar and borders, whose size the system does not tell before the window shows. */
const FRAME = { width: 16, height: 40 };

export interface Placement {
  /** The corner of the frame, and the size of what is inside it. */
  readonly bounds: Rectangle;
  /** Below 1 if the display, at a large scale factor, is smaller than the minimum size. The page is then drawn smaller. */
  readonly zoomFactor: number;
}

/** Puts the window wholly on the display that held its middle, or else in the middle of the first. */
export function placeWindow(state: WindowState, workAreas: readonly Rectangle[]): Placement {
  const { x = NaN, y = NaN } = state;
  const holds = (start: number, length: number, point: number): boolean => point >= start && point < start + length;
  const last = workAreas.find(
    (each) => holds(each.x, each.width, x + state.width / 2) && holds(each.y, each.height, y + state.height / 2),
  );
  const area = last ?? workAreas[0]!;
  const room = { width: area.width - FRAME.width, height: area.height - FRAME.height };
  const width = Math.min(Math.max(LEAST.width, state.width), room.width);
  const height = Math.min(Math.max(LEAST.height, state.height), room.height);
  const along = (wanted: number, start: number, spare: number): number =>
    last ? clamp(wanted, start, start + spare) : start + Math.floor(spare / 2);
  return {
    bounds: { x: along(x, area.x, room.width - width), y: along(y, area.y, room.height - height), width, height },
    zoomFactor: Math.min(1, room.width / LEAST.width, room.height / LEAST.height),
  };
}
