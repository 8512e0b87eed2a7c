import type { ViewServices } from '../../../games/drawing/view';
import { reducedMotion } from '../data/arcade';

export const SILENT: ViewServices = { play: () => undefined, reducedMotion };

export async function audibleServices(): Promise<ViewServices> {
  const { playSound } = await import('../sound/audio');
  return { play: playSound, reducedMotion };
}
