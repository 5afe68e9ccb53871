import type { PhoneKey } from '../../common/keys';
import { phrase, sentences, stated, type Words } from '../../common/language/words';
import {
  centreIn,
  centreOf,
  clamp,
  inset,
  rect,
  rightOf,
  splitBottom,
  type Rect,
} from '../base/geometry';
import type { Screen } from '../gfx/screen';
import { drawArrow } from '../gfx/shapes';
import { drawCentred, enlarged } from '../gfx/sprite';
import { CUES } from '../sound/cues';
import type { KeyEvent, Stage, StageContext } from '../stage/stage';
import { drawHighlight, drawPageFrame, METRICS, pageArea } from './chrome';
import { drawIcon, type Icon } from './icon';
import { riseOf } from './label';
import { describePlace, isSelectKey, wrapIndex } from './navigation';

const COLUMNS = 2;
const MONO_ICON_SCALE = 3;
const SOFT_KEYS = { left: phrase('Select'), right: phrase('Back') };

interface IconItem {
  label: Words;
  icon: Icon;
  choose(): void;
}

interface IconMenuSpec {
  title: Words;
  items: readonly IconItem[];
  onBack(): void;
}

/** A grid of icons, or on mono one at a time. */
export class IconMenu implements Stage {
  private cursor = 0;

  constructor(
    private readonly context: StageContext,
    private readonly spec: IconMenuSpec,
  ) {}

  get chosen(): Words {
    return this.spec.items[this.cursor]?.label ?? '';
  }

  key({ key, action }: KeyEvent): void {
    if (action !== 'press') return;
    const { context, spec } = this;
    const moved = this.movedCursor(key);
    if (moved !== undefined) {
      this.cursor = moved;
      context.play(CUES.move);
    } else if (isSelectKey(key)) {
      context.play(CUES.choose);
      spec.items[this.cursor]?.choose();
    } else if (key === 'softRight') {
      context.play(CUES.back);
      spec.onBack();
    }
  }

  point(index: number): void {
    this.cursor = index;
  }

  scroll(steps: number): void {
    const from = this.cursor;
    this.cursor = clamp(from + steps, 0, this.spec.items.length - 1);
    if (this.cursor !== from) this.context.play(CUES.move);
  }

  describe(): string {
    const { title, items } = this.spec;
    return sentences(stated(title), stated(this.chosen), describePlace(this.cursor, items.length));
  }

  draw(screen: Screen): void {
    if (screen.isMono) return this.drawOne(screen);
    const { title, items } = this.spec;
    drawPageFrame(screen, title, SOFT_KEYS);
    const page = inset(pageArea(screen), screen.pick(METRICS).margin >> 1);
    const width = Math.floor(page.width / COLUMNS);
    const height = Math.floor(page.height / Math.ceil(items.length / COLUMNS));
    items.forEach((item, index) => {
      const line = rect(page.x, page.y + Math.floor(index / COLUMNS) * height, page.width, height);
      const isAlone = index === items.length - 1 && index % COLUMNS === 0;
      const cell = isAlone
        ? centreIn(line, { width, height })
        : { ...line, x: line.x + (index % COLUMNS) * width, width };
      this.drawCell(screen, item, cell, index);
    });
  }

  /** Each arrow goes on into the next row or column, so that any one of them reaches every icon. */
  private movedCursor(key: PhoneKey): number | undefined {
    const inRows = this.spec.items.map((_, index) => index);
    const inColumns = inRows.toSorted((a, b) => (a % COLUMNS) - (b % COLUMNS));
    const step = { left: -1, up: -1, right: 1, down: 1 }[String(key)];
    if (step === undefined) return undefined;
    const isUpright = (key === 'up' || key === 'down') && !this.context.screen.isMono;
    const order = isUpright ? inColumns : inRows;
    return order[wrapIndex(order.indexOf(this.cursor), step, order.length)];
  }

  private drawCell(screen: Screen, item: IconItem, cell: Rect, index: number): void {
    const { theme, fonts } = screen;
    const isChosen = index === this.cursor;
    const font = screen.size === 'large' ? fonts.body : fonts.item;
    const padding = screen.pick({ mono: 0, small: 1, medium: 2, large: 4 });
    const [above, label] = splitBottom(inset(cell, padding), font.lineHeight);
    const [picture] = splitBottom(
      above,
      Math.max(...this.spec.items.map((one) => riseOf(font, one.label))),
    );
    if (isChosen) drawHighlight(screen, cell);
    drawIcon(screen, item.icon, picture);
    const colour = isChosen ? theme.accentText : theme.text;
    screen.fittedText(item.label, label, { font, colour, align: 'centre' });
    screen.offer(cell, { index, key: 'fire' });
  }

  private drawOne(screen: Screen): void {
    const item = this.spec.items[this.cursor];
    drawPageFrame(screen, item?.label ?? '', SOFT_KEYS);
    const page = inset(pageArea(screen), 6, 0);
    const { y } = centreOf(page);
    if (item?.icon.mono) drawCentred(screen, enlarged(item.icon.mono, MONO_ICON_SCALE), page);
    drawArrow(screen, { x: page.x, y }, 'left', 5, screen.theme.text);
    drawArrow(screen, { x: rightOf(page) - 1, y }, 'right', 5, screen.theme.text);
    screen.offer(pageArea(screen), ({ x }) => ({
      key: (['left', 'fire', 'fire', 'right'] as const)[Math.floor((4 * x) / screen.width)],
    }));
  }
}
