import { ask } from '../ipc';
import { usePad } from './pad-target';

const CHECK_EVERY_MS = 1000;
const CHECK_MS = 20;

/** The code that reads pads is loaded only when one is plugged in. */
function onConnected(): void {
  void import('./gamepad').then(({ startPolling }) => startPolling());
}

/**
 * While anyone listens for pads, Chromium looks for them 250 times a second, which takes 2% of a core. So until the
 * system reports one, this listens only briefly once a second, in case there is a pad that it does not report.
 */
export function watchForPads(): void {
  usePad.setState({ hasFocus: document.hasFocus() });
  window.arcade.listen('blur', () => usePad.setState({ hasFocus: false }));
  window.arcade.listen('focus', () => usePad.setState({ hasFocus: true }));
  let checkEnd: ReturnType<typeof setTimeout> | undefined;
  const listen = (): void => {
    window.addEventListener('gamepadconnected', onConnected);
    if (navigator.getGamepads().some(Boolean)) onConnected();
  };
  const checks = setInterval(() => {
    listen();
    checkEnd = setTimeout(() => window.removeEventListener('gamepadconnected', onConnected), CHECK_MS);
  }, CHECK_EVERY_MS);
  void ask('app.signOfPad').then(() => {
    clearInterval(checks);
    clearTimeout(checkEnd);
    listen();
  });
}
