import { phrase, type Words } from '../../common/language/words';
import type { Screen } from '../gfx/screen';
import type { GifNews } from '../timeline/gif/job';
import { CUES } from '../sound/cues';
import { notice } from '../ui/alert';
import { paragraph, picture, progressBar } from '../ui/blocks';
import type { Icon } from '../ui/icon';
import { ICONS } from '../ui/icons';
import { TextPage } from '../ui/text-page';
import type { Clip } from '../timeline/clip';
import type { KeyEvent, Stage } from '../stage/stage';
import type { PlayerContext } from './context';

/** Where a clip begins and ends, by the replay's clock. */
interface Span {
  from: string;
  to: string;
}

/** Shows how the saving of a GIF is going. The work is done in a worker of its own. */
export class GifStage implements Stage {
  readonly isBusy = true;
  private page: TextPage;
  private readonly cancel: () => void;

  constructor(
    private readonly context: PlayerContext,
    clip: Clip,
    private readonly span: Span,
    private readonly onDone: () => void,
  ) {
    this.page = this.progressPage(0);
    this.cancel = context.saveGif(clip, (news) => this.hear(news));
  }

  key(event: KeyEvent): void {
    this.page.key(event);
  }

  draw(screen: Screen): void {
    this.page.draw(screen);
  }

  describe(): string {
    return this.page.describe();
  }

  leave(): void {
    this.cancel();
  }

  private hear(news: GifNews): void {
    const { from, to } = this.span;
    switch (news.stage) {
      case 'encoding':
        this.page = this.progressPage(news.share);
        return;
      case 'dropped':
        return this.onDone();
      case 'saved':
        this.context.play(CUES.go);
        return this.tell(
          phrase('GIF saved'),
          ICONS.film,
          phrase('It shows {from} to {to}.', { from, to }),
        );
      case 'failed':
        this.context.play(CUES.alert);
        return this.tell(phrase('gif|Not saved'), ICONS.warning, news.cause);
    }
  }

  private progressPage(share: number): TextPage {
    const { from, to } = this.span;
    return new TextPage(this.context, {
      title: phrase('Saving a GIF'),
      blocks: [
        picture(ICONS.film),
        paragraph(phrase('From {from} to {to}.', { from, to }), 'centre'),
        progressBar(share),
      ],
      isCentred: true,
      backLabel: phrase('Cancel'),
      onBack: this.onDone,
    });
  }

  private tell(title: Words, icon: Icon, message: Words): void {
    this.page = new TextPage(this.context, {
      ...notice(icon, message),
      title,
      onBack: this.onDone,
    });
  }
}
