import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import { HOST_GLOBAL, type Host, type HostEvent } from '../common/host';
import { channelOf, type Notice, type Reply, type Request } from '../common/ipc';
import { libraryThrough } from '../common/library/game-library';

function tell(notice: Notice, ...args: unknown[]): void {
  ipcRenderer.send(channelOf(notice), ...args);
}

async function ask<Value>(request: Request, ...args: unknown[]): Promise<Value> {
  // oxlint-disable-next-line typescript/no-unsafe-assignment -- Main's handlers have `Host`'s types.
  const reply: Reply<Value> = await ipcRenderer.invoke(channelOf(request), ...args);
  if ('failure' in reply) throw new Error(reply.failure);
  return reply.value;
}

const host: Host = {
  load: () => ask('load'),
  changeSettings: (change) => tell('changeSettings', change),
  saveGame: (write) => tell('saveGame', write),
  confirmSaved: () => tell('confirmSaved'),
  logError: (message) => tell('logError', message),
  subscribe(listener) {
    // The first argument would hand the page `ipcRenderer` itself.
    const forward = (_: IpcRendererEvent, event: HostEvent) => listener(event);
    ipcRenderer.on(channelOf('event'), forward);
    return () => void ipcRenderer.off(channelOf('event'), forward);
  },
  exportData: () => ask('exportData'),
  importData: (...args) => ask('importData', ...args),
  earlierStates: () => ask('earlierStates'),
  offerFile: (name, bytes) => ask('offerFile', name, bytes),
  copyPicture: (png) => ask('copyPicture', png),
  copyText: (text) => ask('copyText', text),
  backups: {
    listFiles: () => ask('listFiles'),
    readFile: (path, copy) => ask('readFile', path, copy),
    stageFile: (path, bytes) => ask('stageFile', path, bytes),
    dropStaged: () => ask('dropStaged'),
    filesOfState: (fileName) => ask('filesOfState', fileName),
    beginExport: (name) => ask('beginExport', name),
    writeExport: (bytes) => ask('writeExport', bytes),
    endExport: (fate) => ask('endExport', fate),
  },
  library: libraryThrough((name, args) => ask(name, ...args)),
  playGame: (id) => tell('playGame', id),
  desktop: {
    chooseGames: () => tell('chooseGames'),
    openPreferences: () => tell('openPreferences'),
    showMenu: () => tell('showMenu'),
    closeWindow: () => tell('closeWindow'),
    toggleFullScreen: () => tell('toggleFullScreen'),
    showFolder: (folder) => tell('showFolder', folder),
    copyHandset: (id) => ask('copyHandset', id),
  },
};

contextBridge.exposeInMainWorld(HOST_GLOBAL, host);
