import { type Action, actionFor, type Bindings } from './actions';

/** Keys that the menus, the window or the system need. */
export const RESERVED = /^(Escape|Tab|Enter|NumpadEnter|F11|(Control|Alt|Meta|OS)(Left|Right)|Unidentified|)$/;

export type Refusal = { readonly reason: 'reserved' } | { readonly reason: 'taken'; readonly by: Action };

export function refuseKey(bindings: Bindings, action: Action, code: string): Refusal | null {
  if (RESERVED.test(code)) return { reason: 'reserved' };
  const by = actionFor(code, bindings);
  return by && by !== action ? { reason: 'taken', by } : null;
}

/** Puts a key in one of an action's two places. Whatever had that key gets the one that it displaces. */
export function bindKey(bindings: Bindings, action: Action, slot: number, code: string): Bindings {
  const owner = actionFor(code, bindings);
  const displaced = bindings[action][slot];
  const changed = { ...bindings };
  if (owner) changed[owner] = bindings[owner].flatMap((key) => (key === code ? (displaced ?? []) : key));
  changed[action] = changed[action].toSpliced(slot, 1, code);
  return changed;
}

/** Taking a key must not leave another action with none. */
export function canSwap(bindings: Bindings, action: Action, slot: number, code: string): boolean {
  return Object.values(bindKey(bindings, action, slot, code)).every((keys) => keys.length > 0);
}
