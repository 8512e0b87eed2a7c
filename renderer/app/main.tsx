import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { registerGamesAndTexts } from '../../games';
import { Problem } from '../../games/core/problem';
import { PIXEL_FONT } from '../../games/drawing/view';
import { t } from '../../games/text/translate';
import { App } from './app';
import { boot, useArcade } from '../platform/data/arcade';
import { FRONTENDS } from './games';
import { registerFrontends } from '../play/mode/frontend';
import { watchClicks } from '../platform/input/clicks';
import { leaveRowWithArrows, moveFocusWithArrows } from '../platform/input/focus';
import { keepFocus } from '../platform/input/keep-focus';
import { watchForPads } from '../platform/input/pad-watch';
import { logFault } from '../platform/faults';
import { reportFault } from '../platform/navigation/toasts';
import { runMenuCommand, watchOpenRequests } from '../features/files/outside-requests';
import '../ui/styles/fonts.css';
import '../ui/styles/tokens.css';
import '../ui/styles/base.css';
import '../ui/styles/controls.css';
import '../ui/styles/scenery.css';

registerGamesAndTexts();
registerFrontends(FRONTENDS);

window.addEventListener('error', (event) => reportFault(event.error));
window.addEventListener('unhandledrejection', (event) => {
  // Expected problems, such as a cancelled job, stay out of the console.
  if (event.reason instanceof Problem) event.preventDefault();
  reportFault(event.reason);
});
window.addEventListener('keydown', leaveRowWithArrows, true);
window.addEventListener('keydown', moveFocusWithArrows);
window.arcade.listen('menu', (command) => void runMenuCommand(command));
watchClicks();
keepFocus();

// Wait for the fonts: otherwise text is laid out twice, first in a fallback font.
const loadFonts = (sample: string): Promise<unknown> =>
  Promise.allSettled(['"Inter Variable"', PIXEL_FONT].map((family) => document.fonts.load(`16px ${family}`, sample)));

void Promise.all([loadFonts('A'), boot()]).then(async () => {
  // Any other request makes the main process load its services, which the launcher need not wait for.
  const { opensSomething } = useArcade.getState();
  await Promise.all([loadFonts(t('launcher.noBest')), opensSomething && watchOpenRequests()]);
  const root = createRoot(document.getElementById('root')!, { onCaughtError: logFault });
  flushSync(() => root.render(<App />));
  if (!opensSomething) void watchOpenRequests();
  watchForPads();
  // The benchmark reads this mark: the first screen has been drawn, and takes input.
  requestAnimationFrame(() => setTimeout(() => performance.mark('ready')));
});
