import type { Words } from '../common/language/words';
import type { Report } from './adding/report';
import { Observable } from './observable';

const TOAST_MS = { news: 2500, trouble: 8000 };

/** What the page lays over the phone. */
export class Overlays {
  readonly showsKeys = new Observable(false);
  /** The browser's panel. The desktop app has a window instead. */
  readonly showsPreferences = new Observable(false);
  /** The engine kept crashing, and is left off until the player asks for it. */
  readonly showsStopped = new Observable(false);
  /** Files are being dragged over the window. */
  readonly showsDropTarget = new Observable(false);
  /** The progress of adding games, and then its summary. `dismiss` cancels the one or closes the other. */
  readonly adding = new Observable<{ report: Report; dismiss: () => void } | null>(null);
  readonly toast = new Observable<Words>('');
  private toastTimer: ReturnType<typeof setTimeout> | undefined;

  readonly toggleKeys = (): void => this.showsKeys.set(!this.showsKeys.get());

  /** Shows a few words for a moment. */
  tell(text: Words, kind: keyof typeof TOAST_MS = 'news'): void {
    clearTimeout(this.toastTimer);
    this.toast.set(text);
    this.toastTimer = setTimeout(() => this.toast.set(''), TOAST_MS[kind]);
  }
}
