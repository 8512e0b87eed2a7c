import { type Rows, sameRows } from './grid';

export const MAX_STEPS = 200;

export interface History {
  readonly past: readonly Rows[];
  readonly present: Rows;
  readonly future: readonly Rows[];
}

export function begin(present: Rows): History {
  return { past: [], present, future: [] };
}

/** An edit that changes nothing adds no undo step. */
export function record(history: History, rows: Rows): History {
  if (sameRows(history.present, rows)) return history;
  return { past: [...history.past, history.present].slice(-MAX_STEPS), present: rows, future: [] };
}

export function stepBack(history: History): History {
  const { past, present, future } = history;
  const earlier = past.at(-1);
  return earlier ? { past: past.slice(0, -1), present: earlier, future: [present, ...future] } : history;
}

export function stepForward(history: History): History {
  const [later, ...future] = history.future;
  return later ? { past: [...history.past, history.present], present: later, future } : history;
}
