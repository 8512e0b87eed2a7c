import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Arcade } from '../support/arcade';

/** The empty window, or with `--sprite=RENDERER` a stage with one moving sprite. It is driven just as the app is. */
export class Floor extends Arcade {
  override arguments(...args: string[]) {
    const [, ...switches] = super.arguments(...args);
    return [fileURLToPath(new URL('floor', import.meta.url)), `--profile=${join(this.folder, 'profile')}`, ...switches];
  }
}

/** Closes the window afterwards, and refuses a figure from one that logged an error. */
export async function using<Value>(window: Arcade, measure: (window: Arcade) => Promise<Value>) {
  try {
    const value = await measure(window);
    if (window.errors.length > 0) throw new Error(window.errors.join('\n'));
    return value;
  } finally {
    await window.stop();
    rmSync(window.folder, { recursive: true, force: true });
  }
}
