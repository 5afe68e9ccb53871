import { LIBRARY_CALLS } from './library/game-library';

/** The members of `Host` and `DesktopHost` that expect no answer. */
export const NOTICES = [
  'changeSettings',
  'saveGame',
  'confirmSaved',
  'logError',
  'openPreferences',
  'showMenu',
  'closeWindow',
  'toggleFullScreen',
  'showFolder',
  'playGame',
  'chooseGames',
] as const;

/** The members that main answers with a `Reply`. */
export const REQUESTS = [
  'load',
  'exportData',
  'importData',
  'earlierStates',
  'listFiles',
  'readFile',
  'stageFile',
  'dropStaged',
  'filesOfState',
  'beginExport',
  'writeExport',
  'endExport',
  'offerFile',
  'copyPicture',
  'copyText',
  'copyHandset',
  ...LIBRARY_CALLS,
] as const;

export type Notice = (typeof NOTICES)[number];
export type Request = (typeof REQUESTS)[number];
export type Call = Notice | Request;

/** A failure travels as data, because Electron would reword an error that a handler threw. */
export type Reply<Value> = { value: Value } | { failure: string };

/** Each call has a channel of its own. `event` carries a `HostEvent` the other way. */
export function channelOf(name: Call | 'event'): string {
  return `candybar:${name}`;
}
