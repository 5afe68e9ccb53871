import { sentences, stated, t, type Words } from '../../common/language/words';
import type { Screen } from '../gfx/screen';
import type { Cover } from '../kit/game';
import type { KeyEvent, Stage, StageContext } from '../stage/stage';
import { msIn, ticksIn } from '../base/time';

/** A game's initial stage, or the phone's boot: a cover, until the time is up or any key is pressed. */
export class CoverStage implements Stage {
  private ticks = 0;

  constructor(
    private readonly context: StageContext,
    private readonly cover: Cover,
    private readonly spoken: Words,
    private readonly onDone: () => void,
  ) {
    context.play(cover.tune);
  }

  key({ action }: KeyEvent): void {
    if (action === 'press') this.onDone();
  }

  isMoving(): boolean {
    return true;
  }

  tick(): void {
    if (++this.ticks >= ticksIn(this.cover.ms)) this.onDone();
  }

  draw(screen: Screen): void {
    this.cover.draw(screen, msIn(this.ticks));
    screen.offer(screen.bounds, { key: 'fire' });
  }

  describe(): string {
    return sentences(stated(this.spoken), t('Press any key.'));
  }

  leave(): void {
    this.context.hush();
  }
}
