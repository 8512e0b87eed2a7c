import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { Problem } from '../games/core/problem';
import { App } from './app';
import { moveFocusWithArrows } from './input/focus';
import { watchForPads } from './input/pad-target';
import { boot } from './state/arcade';
import { reportFault } from './state/faults';
import { obeyMenu } from './state/native-menu';
import { watchOpenings } from './state/openings';

window.addEventListener('error', (event) => reportFault(event.error));
window.addEventListener('unhandledrejection', (event) => {
  // A refusal or a cancelled job is no fault, so it stays out of the console.
  if (event.reason instanceof Problem) event.preventDefault();
  reportFault(event.reason);
});
window.addEventListener('keydown', moveFocusWithArrows);
window.arcade.listen('menu', (command) => void obeyMenu(command));
watchForPads();

void boot()
  .then(watchOpenings)
  .then(() => {
    const root = createRoot(document.getElementById('root')!, { onCaughtError: reportFault });
    flushSync(() => root.render(<App />));
    // The benchmark reads this mark: the first screen has been drawn, and takes input.
    requestAnimationFrame(() => setTimeout(() => performance.mark('ready')));
  });
