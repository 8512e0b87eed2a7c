import { contextBridge, ipcRenderer, type IpcRendererEvent, webFrame, webUtils } from 'electron';
import type { Bridge, Channel, Notices } from '../contract/contract';

const DROP_CHANNEL: Channel = 'app.openDropped';

const bridge: Bridge<Parameters<typeof webUtils.getPathForFile>[0]> = {
  ask: (channel: Channel, request) =>
    // Paths come only from files that the user really dropped. The page cannot supply one.
    ipcRenderer.invoke('ask', channel, channel === DROP_CHANNEL ? undefined : request),

  openDropped: (files) =>
    ipcRenderer.invoke('ask', DROP_CHANNEL, { paths: files.map((file) => webUtils.getPathForFile(file)) }),

  freeCaches: () => webFrame.clearCache(),

  listen(notice, listener) {
    const relay = (_event: IpcRendererEvent, detail: Notices[typeof notice]): void => listener(detail);
    ipcRenderer.on(`notice:${notice}`, relay);
    return () => void ipcRenderer.off(`notice:${notice}`, relay);
  },
};

contextBridge.exposeInMainWorld('arcade', bridge);
