import type { PhoneKey } from '../../common/keys';
import type { Handset } from '../../common/skin';
import type { Battery } from './port';
import type { GameSession, SessionContext } from '../session/session';
import type { Toast } from '../ui/toast';
import type { App } from './app';
import type { InstalledGame } from './installed-games';

/** What the phone's own screens may use. */
export interface PhoneContext extends SessionContext {
  readonly apps: readonly App[];
  readonly games: readonly InstalledGame[];
  readonly handsets: readonly Handset[];
  /** Null where the computer does not say. */
  readonly battery: Battery | null;
  open(game: InstalledGame): GameSession;
  /** Has the page open its dialog for files, or add the sample game. */
  askFor(what: 'chooseGames' | 'addSample'): void;
  toast(toast: Toast): void;
  /** Sounds a key's dialling tone, if it has one. */
  playTone(key: PhoneKey): void;
}
