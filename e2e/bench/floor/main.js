// The least that an Electron app can be: one window on one page. Every figure is measured against it.
import { app, BrowserWindow, Menu } from 'electron';

const option = (name) => app.commandLine.getSwitchValue(name);

app.setPath('userData', option('profile'));
Menu.setApplicationMenu(null);
app.on('window-all-closed', () => app.quit());
void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1280, height: 800, useContentSize: true });
  return window.loadFile(option('sprite') ? 'sprite.html' : 'empty.html', { hash: option('sprite') });
});
