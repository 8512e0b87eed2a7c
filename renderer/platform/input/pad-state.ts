import type { Action } from './actions';
import { type Controls, type PadButton, type PadReading, readControls } from './pad-layouts';

/** Worn sticks rest as far out as a quarter of their travel. */
const DEAD_ZONE = 0.3;
/** A stick counts as a direction from here out, and until it is back inside the dead zone. */
const PRESS_AT = 0.6;

export const PAD_ACTIONS: Readonly<Partial<Record<PadButton, Action>>> = {
  up: 'up',
  down: 'down',
  left: 'left',
  right: 'right',
  south: 'run',
  west: 'undo',
  north: 'hint',
  leftShoulder: 'overview',
  rightShoulder: 'wait',
  select: 'restart',
  start: 'pause',
};

export interface PadState {
  readonly buttons: ReadonlySet<PadButton>;
  /** The direction that the stick is pushed in. */
  readonly stick: PadButton | null;
  /** The stick from left to right, -1 to 1, with the dead zone taken out. */
  readonly tilt: number;
  readonly trusted: Controls['trusted'];
}

export const AT_REST: PadState = { buttons: new Set(), stick: null, tilt: 0, trusted: [] };

export function readPad(pad: PadReading, before: PadState): PadState {
  const { buttons, x, y, trusted } = readControls(pad, before.trusted);
  const pushes: Partial<Record<PadButton, number>> = { left: -x, right: x, up: -y, down: y };
  const strongest = Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down';
  const held = before.stick && pushes[before.stick]!;
  // Near a diagonal the stick keeps its direction, or a trembling thumb would press two in turn.
  const keeps = held !== null && held > DEAD_ZONE && held > pushes[strongest]! - DEAD_ZONE;
  const stick = keeps ? before.stick : pushes[strongest]! >= PRESS_AT ? strongest : null;
  const tilt = Math.abs(x) <= DEAD_ZONE ? 0 : (x - Math.sign(x) * DEAD_ZONE) / (1 - DEAD_ZONE);
  return { buttons, stick, tilt, trusted };
}
