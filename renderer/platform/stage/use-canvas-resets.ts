import { useSyncExternalStore } from 'react';
import { canvasResets, onCanvasReset, watchForReset } from '../../../games/drawing/resets';

watchForReset(document);

/** Changes when a GPU reset has wiped the canvases. An effect that paints one lists it among its dependencies. */
export function useCanvasResets(): number {
  return useSyncExternalStore(onCanvasReset, canvasResets);
}
