// What the stores have to say, in the language in use now. A phrase cannot cross IPC.
import type { HostEvent } from '../common/host';
import type { Words } from '../common/language/words';
import type { Startup } from '../common/saves/store';

export type TroubleKind = 'saveTrouble' | 'libraryTrouble';

export function troubleEvent(type: TroubleKind, trouble: Words | null): HostEvent {
  return { type, trouble: trouble && String(trouble) };
}

export function portableStartup({ notices, saveTrouble, ...rest }: Startup): Startup {
  return { ...rest, notices: notices.map(String), saveTrouble: saveTrouble && String(saveTrouble) };
}
