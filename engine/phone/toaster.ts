import { sentences, stated } from '../../common/language/words';
import type { Screen } from '../gfx/screen';
import { drawToast, type Toast } from '../ui/toast';

/** Keeps the latest toast over the active stage, until its time is up. */
export class Toaster {
  private shown: (Toast & { untilMs: number }) | null = null;

  constructor(private readonly now: () => Date) {}

  show(toast: Toast): void {
    this.shown = { ...toast, untilMs: this.now().getTime() + toast.ms };
  }

  clear(): void {
    this.shown = null;
  }

  draw(screen: Screen): void {
    const { current } = this;
    if (current) drawToast(screen, current.text);
  }

  /** Adds its words to the stage's. Scripts know a pause by the start of the status. */
  describeOver(stageWords: string, isPaused: boolean): string {
    const { current } = this;
    if (!current?.isSpoken) return stageWords;
    const news = stated(current.text);
    return isPaused ? sentences(stageWords, news) : sentences(news, stageWords);
  }

  msUntilGone(): number {
    return (this.current?.untilMs ?? Infinity) - this.now().getTime();
  }

  private get current() {
    const { shown } = this;
    return shown && shown.untilMs > this.now().getTime() ? shown : null;
  }
}
