import type { BrowserWindow } from 'electron';
import { notify } from './window';

/** A window that has not answered by now is stuck, and must not keep the app open. */
const PATIENCE_MS = 8000;

/** Once a run has been played, the window gets to store it, or to ask the player, before it closes. */
export class CloseGuard {
  private armed = false;
  private deadline: NodeJS.Timeout | undefined;

  constructor(private readonly window: BrowserWindow) {
    window.on('close', (event) => {
      if (!this.armed) return;
      event.preventDefault();
      this.deadline ??= setTimeout(() => this.answer(true), PATIENCE_MS);
      notify(window, 'closing', undefined);
    });
    // A page that has crashed or reloaded has no runs left to save.
    window.webContents.on('render-process-gone', () => (this.armed = false));
    window.webContents.on('did-navigate', () => (this.armed = false));
  }

  arm(): void {
    this.armed = true;
  }

  answer(agreed: boolean): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
    if (!agreed) return;
    this.armed = false;
    if (!this.window.isDestroyed()) this.window.close();
  }
}
