import { changeSettings, useArcade } from '../../../platform/data/arcade';
import type { Bindings } from '../../../platform/input/actions';
import { RESERVED } from '../../../platform/input/rebinding';

export const SET_ACTIONS = ['up', 'left', 'down', 'right', 'run', 'undo', 'wait', 'overview'] as const;
export type SetAction = (typeof SET_ACTIONS)[number];
/** One person's share of the keyboard. */
export type KeySet = Readonly<Record<SetAction, string>>;

const PAUSE_KEY = 'Space';
// prettier-ignore
const DEFAULT_SETS: readonly KeySet[] = [
  { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD', run: 'KeyQ', undo: 'KeyZ', wait: 'KeyE', overview: 'KeyX' },
  { up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight', run: 'Slash', undo: 'KeyM', wait: 'Period', overview: 'Comma' },
  { up: 'KeyI', left: 'KeyJ', down: 'KeyK', right: 'KeyL', run: 'KeyU', undo: 'KeyH', wait: 'KeyO', overview: 'KeyY' },
];

export function keySets(): KeySet[] {
  const changed = useArcade.getState().settings.keySets;
  return DEFAULT_SETS.map((set, index) => ({ ...set, ...changed?.[index] }));
}

/** Windows drops a key-up when both Shifts are down, and five presses of one open its Sticky Keys question. */
export function isReserved(code: string): boolean {
  return RESERVED.test(code) || code === PAUSE_KEY || code.startsWith('Shift');
}

/** Whatever had the key, in any set, gets the one that it displaces. So no two actions ever share a key. */
export function withKey(sets: readonly KeySet[], set: number, action: SetAction, code: string): KeySet[] {
  const displaced = sets[set]![action];
  const swap = (key: string): string => (key === code ? displaced : key === displaced ? code : key);
  return sets.map((keys) => Object.fromEntries(SET_ACTIONS.map((each) => [each, swap(keys[each])])) as KeySet);
}

export function rebind(set: number, action: SetAction, code: string): void {
  changeSettings({ keySets: withKey(keySets(), set, action, code) });
}

/** There is no hint and no restart in Versus. */
export function bindingsOf(sets: readonly KeySet[]): Bindings {
  const own = Object.fromEntries(SET_ACTIONS.map((action) => [action, sets.map((set) => set[action])]));
  return { ...(own as Record<SetAction, string[]>), hint: [], restart: [], quit: [], pause: [PAUSE_KEY] };
}
