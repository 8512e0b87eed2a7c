/** The time for painting in each frame. A picture that has begun is always finished. */
const BUDGET_MS = 8;

const waiting = new Set<() => void>();
let isRunning = false;

function paintSome(): void {
  const deadline = performance.now() + BUDGET_MS;
  isRunning = waiting.size > 0;
  if (isRunning) requestAnimationFrame(paintSome);
  for (const paint of waiting) {
    waiting.delete(paint);
    paint();
    if (performance.now() > deadline) return;
  }
}

/** Spreads paintings over frames, so that a screenful of them never holds the window up. */
export function queuePainting(paint: () => void): void {
  if (!isRunning) requestAnimationFrame(paintSome);
  isRunning = true;
  waiting.add(paint);
}

export function cancelPainting(paint: () => void): void {
  waiting.delete(paint);
}
