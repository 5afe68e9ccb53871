import type { Icon } from '../ui/icon';

/** Anything that the launcher lists. */
export interface App {
  readonly id: string;
  readonly title: string;
  readonly icon: Icon;
  /** A second line, as it is now. */
  readonly detail: string;
  open(): void;
}
