import { type Direction, DIRECTION_NAMES, DIRECTIONS } from '../../../games/core/direction';

export const ACTIONS = [
  'up',
  'right',
  'down',
  'left',
  'run',
  'undo',
  'hint',
  'overview',
  'restart',
  'pause',
  'quit',
  // Last, so that a player who had bound its key before it existed keeps their own use of it.
  'wait',
] as const;
export type Action = (typeof ACTIONS)[number];

/** Physical keys (`event.code`), so that play is the same on every keyboard layout. Esc is not bound: it always backs out. */
export type Bindings = Readonly<Record<Action, readonly string[]>>;

export const DEFAULT_BINDINGS: Bindings = {
  up: ['KeyW', 'ArrowUp'],
  right: ['KeyD', 'ArrowRight'],
  down: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  run: ['ShiftLeft', 'ShiftRight'],
  undo: ['KeyZ'],
  hint: ['KeyH'],
  overview: ['KeyM'],
  restart: ['KeyR'],
  pause: ['Space'],
  quit: ['KeyQ'],
  wait: ['KeyE'],
};

export function actionFor(code: string, bindings: Bindings): Action | undefined {
  return ACTIONS.find((action) => bindings[action].includes(code));
}

export function actionDirection(action: Action): Direction | undefined {
  return DIRECTIONS.find((direction) => DIRECTION_NAMES[direction] === action);
}
