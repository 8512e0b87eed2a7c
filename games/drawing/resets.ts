// After a GPU reset, Chromium hands each 2D canvas back blank. When one is restored all were lost, so the
// whole window paints afresh. They do not all come back at once, and a later one starts another round.

const listeners = new Set<() => void>();
let resets = 0;
let isDue = false;

function noteRestored(): void {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    resets++;
    for (const listener of listeners) listener();
  });
}

/** For any canvas that is kept between frames, or for a document and so all the canvases in it. */
export function watchForReset<Target extends EventTarget>(target: Target): Target {
  // The event does not bubble.
  target.addEventListener('contextrestored', noteRestored, { capture: true });
  return target;
}

/** The number of GPU resets so far. Each wiped every canvas. */
export function canvasResets(): number {
  return resets;
}

/** Returns how to stop listening. */
export function onCanvasReset(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
