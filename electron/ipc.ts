import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron';
import * as z from 'zod/mini';
import type { Backups } from '../common/archive/backups';
import { messageOf } from '../common/errors';
import type { DesktopHost, Host } from '../common/host';
import { channelOf, NOTICES, REQUESTS, type Call, type Reply } from '../common/ipc';
import { slotSchema } from '../common/library/codecs';
import { entryChangeSchema, gameFactsSchema, hashSchema } from '../common/library/entry';
import { SLOT_NAMES, type GameLibrary } from '../common/library/game-library';
import { COPY_NAMES, documentWriteSchema } from '../common/saves/copies';
import { settingsChangeSchema } from '../common/settings';
import { log } from './log';
import type { PageLink } from './page-link';

/** Far above any screenshot or backup. */
const MAX_FILE_BYTES = 128 * 1024 * 1024;

type Members = Host & DesktopHost & GameLibrary & Backups;
type Arguments = { [Name in Call]: Parameters<Members[Name]> };

/** Main's side of `Host` and `DesktopHost`. */
export type Handlers = {
  [Name in Call]: (...args: Arguments[Name]) => ReturnType<Members[Name]>;
};

/** A page, and all that it may call. */
export interface Caller {
  page: PageLink;
  handlers: Partial<Handlers>;
}

const nothing = z.tuple([]);
const text = z.tuple([z.string()]);
const bytes = z.custom<Uint8Array<ArrayBuffer>>(
  (value) => value instanceof Uint8Array && value.length <= MAX_FILE_BYTES,
);
/** Names no folder, and nothing that could be run. */
const fileName = z.string().check(z.regex(/^[^/\\]{1,200}\.(png|gif|json)$/));

const archiveName = z.string().check(z.regex(/^[^/\\]{1,200}\.zip$/));
const fileSource = z.union([z.object({ staged: z.int() }), z.object({ state: z.string() })]);

const game = z.tuple([hashSchema]);

const SCHEMAS: { [Name in Call]: z.ZodMiniType<Arguments[Name]> } = {
  load: nothing,
  changeSettings: z.tuple([settingsChangeSchema]),
  saveGame: z.tuple([documentWriteSchema]),
  confirmSaved: nothing,
  logError: text,
  exportData: nothing,
  importData: z.tuple([z.string(), z.optional(z.string()), z.optional(fileSource)]),
  listFiles: nothing,
  readFile: z.tuple([z.string(), z.enum(COPY_NAMES)]),
  stageFile: z.tuple([z.string(), bytes]),
  dropStaged: nothing,
  filesOfState: text,
  beginExport: z.tuple([archiveName]),
  writeExport: z.tuple([bytes]),
  endExport: z.tuple([z.enum(['keep', 'discard'])]),
  earlierStates: nothing,
  offerFile: z.tuple([fileName, bytes]),
  copyPicture: z.tuple([bytes]),
  copyText: text,
  openPreferences: nothing,
  showMenu: nothing,
  closeWindow: nothing,
  toggleFullScreen: nothing,
  showFolder: z.tuple([z.enum(['saves', 'skins'])]),
  copyHandset: text,
  playGame: game,
  chooseGames: nothing,
  listGames: nothing,
  addGame: z.tuple([z.object({ facts: gameFactsSchema, jar: bytes, jad: z.nullable(bytes) })]),
  changeGame: z.tuple([hashSchema, entryChangeSchema]),
  removeGame: z.tuple([hashSchema, z.enum(['keep', 'erase'])]),
  openGame: game,
  keepStores: z.tuple([hashSchema, bytes]),
  keepWaiting: z.tuple([hashSchema, z.nullable(bytes)]),
  setWaitingAside: game,
  keepPicture: z.tuple([hashSchema, bytes]),
  pictureOf: game,
  listSlots: game,
  saveSlot: z.tuple([hashSchema, z.enum(SLOT_NAMES), slotSchema]),
  loadSlot: z.tuple([hashSchema, z.enum(SLOT_NAMES)]),
};

/** Answers the pages. No handler sees a message whose sender and contents have not been checked. */
export function servePages(callers: Caller[]): void {
  function dispatch<Name extends Call>(
    name: Name,
    { senderFrame }: IpcMainEvent | IpcMainInvokeEvent,
    args: unknown[],
  ): unknown {
    const handle = callers.find(({ page }) => page.owns(senderFrame))?.handlers[name];
    if (!handle) throw new Error('This window may not do that.');
    const checked = SCHEMAS[name].safeParse(args);
    if (!checked.success) throw new Error('The message does not fit its schema.');
    return handle(...checked.data);
  }

  async function answer(...call: Parameters<typeof dispatch>): Promise<Reply<unknown>> {
    try {
      return { value: await dispatch(...call) };
    } catch (error) {
      log.warn(`Refused ${channelOf(call[0])}: ${messageOf(error)}`);
      return { failure: messageOf(error) };
    }
  }

  for (const name of NOTICES)
    ipcMain.on(channelOf(name), (event, ...args: unknown[]) => void answer(name, event, args));
  for (const name of REQUESTS)
    ipcMain.handle(channelOf(name), (event, ...args: unknown[]) => answer(name, event, args));
}
