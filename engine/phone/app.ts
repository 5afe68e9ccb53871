import type { Hotkey } from '../../common/keys';
import type { Words } from '../../common/language/words';
import type { Icon } from '../ui/icon';

/** Anything that the launcher lists. */
export interface App {
  readonly id: string;
  readonly title: Words;
  readonly icon: Icon;
  /** A second line, as it is now. */
  readonly detail: Words;
  /** Its words are not ours, and may be too long to show whole. */
  readonly mayBeCut?: boolean;
  open(): void;
}

/** A Java game while it is open. */
export interface Guest {
  readonly id: string;
  readonly title: string;
  /** After a fault of the phone's own. */
  recover(): void;
  close?(): void;
  hotkey?(hotkey: Hotkey, down: boolean): void;
  swappedTo?(handset: string): void;
}
