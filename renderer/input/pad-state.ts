import type { Action } from './actions';

/** Worn sticks rest as far out as a quarter of their travel. */
const DEAD_ZONE = 0.3;
/** A stick counts as a direction from here out, and until it is back inside the dead zone. */
const PRESS_AT = 0.6;

/** The buttons of the standard layout, by index. */
const BUTTONS = {
  south: 0,
  east: 1,
  west: 2,
  north: 3,
  leftShoulder: 4,
  rightShoulder: 5,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

export type PadButton = keyof typeof BUTTONS;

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

export interface PadReading {
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

export interface PadState {
  readonly buttons: ReadonlySet<PadButton>;
  /** The direction that the stick is pushed in. */
  readonly stick: PadButton | null;
  /** The stick from left to right, -1 to 1, with the dead zone taken out. */
  readonly tilt: number;
}

export const AT_REST: PadState = { buttons: new Set(), stick: null, tilt: 0 };

export function readPad(pad: PadReading, before: PadState): PadState {
  const names = Object.keys(BUTTONS) as PadButton[];
  const buttons = new Set(names.filter((name) => pad.buttons[BUTTONS[name]]?.pressed));
  const [x = 0, y = 0] = pad.axes;
  const pushes: Partial<Record<PadButton, number>> = { left: -x, right: x, up: -y, down: y };
  const strongest = Math.abs(x) > Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down';
  const held = before.stick && pushes[before.stick]!;
  // Near a diagonal the stick keeps its direction, or a trembling thumb would press two in turn.
  const keeps = held !== null && held > DEAD_ZONE && held > pushes[strongest]! - DEAD_ZONE;
  const stick = keeps ? before.stick : pushes[strongest]! >= PRESS_AT ? strongest : null;
  const tilt = Math.abs(x) <= DEAD_ZONE ? 0 : (x - Math.sign(x) * DEAD_ZONE) / (1 - DEAD_ZONE);
  return { buttons, stick, tilt };
}
