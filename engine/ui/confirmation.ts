import { inset, splitBottom, splitLeft, type Rect } from '../base/geometry';
import type { BySize, Screen } from '../gfx/screen';
import { strokeBox } from '../gfx/shapes';
import { isDirectionKey } from '../../common/keys';
import { phrase, sentences, stated, type Words } from '../../common/language/words';
import { CUES } from '../sound/cues';
import type { KeyEvent, Stage, StageContext } from '../stage/stage';
import { notice } from './alert';
import { aboveSoftKeys, drawHighlight, METRICS } from './chrome';
import { ICONS } from './icons';
import { drawLabel, heightAround } from './label';
import { describePlace } from './navigation';
import { TextPage } from './text-page';

const BUTTONS_HEIGHT: BySize<number> = { mono: 14, small: 19, medium: 28, large: 42 };

interface Answer {
  label: Words;
  choose(): void;
}

interface ConfirmationSpec {
  title: Words;
  message: Words;
  safe: Answer;
  risky: Answer;
}

/** Asks before something that cannot be undone. It opens on the safe answer, so haste costs nothing. */
export class Confirmation implements Stage {
  private readonly page: TextPage;
  private readonly answers: readonly Answer[];
  private cursor = 0;

  constructor(
    private readonly context: StageContext,
    { title, message, safe, risky }: ConfirmationSpec,
  ) {
    this.answers = [safe, risky];
    this.page = new TextPage(context, {
      title,
      ...notice(ICONS.warning, message),
      footerHeight: BUTTONS_HEIGHT,
      action: { label: phrase('Select'), choose: () => this.answers[this.cursor]?.choose() },
      backLabel: phrase('Cancel'),
      onBack: () => safe.choose(),
    });
    context.play(CUES.alert);
  }

  get chosen(): Words {
    return this.answers[this.cursor]?.label ?? '';
  }

  key(event: KeyEvent): void {
    const scrolls = (event.key === 'up' || event.key === 'down') && this.page.overflows;
    if (scrolls || !isDirectionKey(event.key)) return this.page.key(event);
    if (event.action !== 'press') return;
    this.cursor = event.key === 'right' || event.key === 'down' ? 1 : 0;
    this.context.play(CUES.move);
  }

  scroll(steps: number): void {
    this.page.scroll(steps);
  }

  point(index: number): void {
    this.cursor = index;
  }

  describe(): string {
    const { page, chosen, cursor, answers } = this;
    return sentences(page.describe(), stated(chosen), describePlace(cursor, answers.length));
  }

  draw(screen: Screen): void {
    this.page.draw(screen);
    const gap = screen.pick(METRICS).margin >> 1;
    const [text, strip] = splitBottom(aboveSoftKeys(screen), screen.pick(BUTTONS_HEIGHT));
    screen.offer(text, {});
    const buttons = inset(strip, gap, 0);
    // An outline must stay clear of accents and ideographs.
    const needed = this.answers.map(({ label }) => heightAround(screen.fonts.item, label, 2));
    const isCramped = Math.max(...needed) > strip.height - 2 * gap;
    splitLeft(buttons, buttons.width >> 1).forEach((half, index) =>
      this.drawButton(screen, inset(half, gap, isCramped ? gap - 1 : gap), index),
    );
  }

  private drawButton(screen: Screen, button: Rect, index: number): void {
    const { theme, fonts } = screen;
    const isChosen = index === this.cursor;
    if (isChosen) drawHighlight(screen, button);
    else strokeBox(screen, button, theme.text);
    const room = inset(button, 2, 0);
    const shared = this.answers.reduce(
      (font, { label }) => font.fitting(label, room.width),
      fonts.item,
    );
    drawLabel(screen, this.answers[index]?.label ?? '', room, {
      font: shared,
      colour: isChosen ? theme.accentText : theme.text,
      align: 'centre',
    });
    screen.offer(button, { index, key: 'fire' });
  }
}
