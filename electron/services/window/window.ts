import { BrowserWindow, screen, type Session, type WebContents } from 'electron';
import { join } from 'node:path';
import type { Notices } from '../../contract/contract';
import type { JobOptions } from '../jobs/runner';
import type { WindowState } from '../../storage/queries/settings';
import { LEAST, placeWindow } from './placement';
import { APP_URL } from './protocol';

/** A game that is steered by the mouse holds the pointer, so that it cannot stray outside the window. */
const GRANTED_PERMISSION = 'pointerLock';

export function lockDownSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, permission, decide) => decide(permission === GRANTED_PERMISSION));
  session.setPermissionCheckHandler((_contents, permission) => permission === GRANTED_PERMISSION);
  session.on('will-download', (event) => event.preventDefault());
  // The spell checker would download dictionaries.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
}

export function lockDownContents(contents: WebContents): void {
  contents.on('will-navigate', (event) => event.preventDefault());
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
}

export function notify<Name extends keyof Notices>(window: BrowserWindow, notice: Name, detail: Notices[Name]): void {
  if (!window.isDestroyed()) window.webContents.send(`notice:${notice}`, detail);
}

export function raise(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}

export function openWindow(dist: string, state: WindowState, remember: (state: WindowState) => void): BrowserWindow {
  const workAreas = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea);
  const placement = placeWindow(state, workAreas);
  const { zoomFactor } = placement;
  let { bounds } = placement;
  const window = new BrowserWindow({
    ...bounds,
    useContentSize: true,
    minWidth: Math.round(LEAST.width * zoomFactor),
    minHeight: Math.round(LEAST.height * zoomFactor),
    title: 'Trio Arcade',
    backgroundColor: '#0b0e17',
    autoHideMenuBar: true,
    // Passing false would take the full-screen button away on macOS.
    ...(state.fullScreen && { fullscreen: true }),
    webPreferences: {
      preload: join(dist, 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      v8CacheOptions: 'bypassHeatCheckAndEagerCompile',
    },
  });
  if (state.maximized) window.maximize();

  // Chromium remembers a zoom from one start to the next, so it is set every time.
  window.webContents.on('did-navigate', () => window.webContents.setZoomFactor(zoomFactor));
  // The page's own blur event is not reliable enough to pause a game on.
  window.on('blur', () => notify(window, 'blur', undefined));
  window.on('focus', () => notify(window, 'focus', undefined));
  window.on('enter-full-screen', () => notify(window, 'fullScreen', true));
  window.on('leave-full-screen', () => notify(window, 'fullScreen', false));
  const noteBounds = (): void => {
    const { x, y } = window.getBounds();
    if (window.isNormal()) bounds = { ...window.getContentBounds(), x, y };
  };
  window.on('resize', noteBounds);
  window.on('move', noteBounds);
  window.on('close', () => remember({ ...bounds, maximized: window.isMaximized(), fullScreen: window.isFullScreen() }));
  window.webContents.on('before-input-event', (event, input) => {
    if (input.type !== 'keyDown' || input.code !== 'F11' || input.isAutoRepeat) return;
    event.preventDefault();
    window.setFullScreen(!window.isFullScreen());
  });

  void window.loadURL(APP_URL);
  return window;
}

/** Lets the window cancel a job by its ticket, and hear how far it has come. */
export function watchedBy(window: BrowserWindow, ticket: string): JobOptions {
  return { ticket, onProgress: (progress) => notify(window, 'progress', { ticket, progress }) };
}
