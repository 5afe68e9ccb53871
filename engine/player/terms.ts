// What the player stage is told by whoever sets a machine playing.
import type { PhoneKey } from '../../common/keys';
import type { Words } from '../../common/language/words';
import type { DocumentWrite } from '../../common/saves/copies';
import type { Aid } from '../../common/settings';
import type { KeyEvent, Stage } from '../stage/stage';

/** The keys that the player stage keeps for itself. The machine gets all others. */
export interface KeptKeys {
  pause: PhoneKey;
  rewind: PhoneKey;
  quit?: PhoneKey;
}

export interface AidAnswers {
  useAid(): void;
  resume(): void;
  decline(): void;
}

export interface NewsAnswers {
  goOn: () => void;
  pause: () => void;
}

/** Why a run sets no record. */
export interface Mark {
  /** One word, for between the soft keys. */
  label: Words;
  spoken: Words;
}

/** Decides what makes a run practice. Without one, every aid is free. */
export interface Referee {
  /** How the run stands, unless it counts. */
  readonly mark: Mark | null;
  /** What the player is out to do, in two or three words. */
  readonly goal?: Words | undefined;
  /** Whether a key, which would go to the machine, asks it for a hint. */
  asksForHint(event: KeyEvent): boolean;
  /** Notes that the aid is used, or else returns a page that must be answered first. */
  allow(aid: Aid, answers: AidAnswers): Stage | null;
}

export interface Terms {
  keys: KeptKeys;
  referee?: Referee;
  /** Covers the machine in a pause, in place of a sign over it. */
  pauseMenu?(resume: () => void): Stage | null;
  /** Opened by `star`, under the sign of a pause that has no menu. */
  speedPage?: ((onBack: () => void) => Stage) | undefined;
  onPauseKey?(): void;
  takesSwipes?: boolean | undefined;
  /** A double click is two clicks to the machine. */
  takesEveryClick?: boolean;
  /** Asked after each tick and input. A page pauses the run until it is answered. */
  news?(answers: NewsAnswers): Stage | null;
  /** In percent, in place of the phone's own setting. */
  speed?(): number;
  save(when: DocumentWrite['when']): void;
  /** The machine has ended. */
  finish(): void;
  quit(): void;
}
