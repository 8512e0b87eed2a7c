import { createRoot } from 'react-dom/client';
import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { App } from './app';
import { moveFocusWithArrows } from './input/focus';
import { boot } from './state/arcade';
import { reportFault } from './state/faults';
import { watchOpenings } from './state/openings';

window.addEventListener('error', (event) => reportFault(event.error));
window.addEventListener('unhandledrejection', (event) => reportFault(event.reason));
window.addEventListener('keydown', moveFocusWithArrows);

void boot()
  .then(watchOpenings)
  .then(() => createRoot(document.getElementById('root')!, { onCaughtError: reportFault }).render(<App />));
