import { powerSaveBlocker } from 'electron';

const AWAKE_MS = 5 * 60_000;

let timer: NodeJS.Timeout | undefined;

/** Holds the screen saver off for five minutes from the last call. */
export function stayAwake(): void {
  if (timer) return void timer.refresh();
  const blocker = powerSaveBlocker.start('prevent-display-sleep');
  timer = setTimeout(() => {
    powerSaveBlocker.stop(blocker);
    timer = undefined;
  }, AWAKE_MS).unref();
}
