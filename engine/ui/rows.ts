import type { PhoneKey } from '../../common/keys';
import { sentences, stated, t, type Words } from '../../common/language/words';
import { mix, type Colour } from '../gfx/colour';
import { clamp, inset, rect, splitRight, type Rect } from '../base/geometry';
import type { Screen } from '../gfx/screen';
import { CUES } from '../sound/cues';
import type { KeyEvent, Repeat, Stage, StageContext } from '../stage/stage';
import {
  drawHighlight,
  drawPageFrame,
  drawScrollBar,
  METRICS,
  pageArea,
  type Banner,
  type SoftKeys,
} from './chrome';
import { describePlace, scrollRepeatOf, wrapIndex } from './navigation';

export interface RowColours {
  text: Colour;
  faint: Colour;
}

interface RowPageSpec<Row> {
  title: Words;
  rows: readonly Row[];
  selectLabel: Words;
  onBack?: (() => void) | undefined;
  backLabel?: Words;
  banner?: Banner | undefined;
  cursor?: number | undefined;
  isPaused?: boolean;
}

function rowColours({ theme, isMono }: Screen, isChosen: boolean): RowColours {
  const text = isChosen ? theme.accentText : theme.text;
  const behind = isChosen ? theme.accent : theme.backgroundTop;
  return { text, faint: isMono ? text : mix(text, behind, isChosen ? 0.1 : 0.3) };
}

/** A page of rows with a cursor, which scrolls to follow it: what lists and forms share. */
export abstract class RowPage<Row extends { label: Words }> implements Stage {
  cursor: number;

  constructor(
    protected readonly context: StageContext,
    private readonly page: RowPageSpec<Row>,
  ) {
    this.cursor = page.cursor ?? 0;
  }

  get isPaused(): boolean {
    return this.page.isPaused ?? false;
  }

  get chosen(): Words | undefined {
    return this.page.rows[this.cursor]?.label;
  }

  /** Rows stretch from the least to the most height, to fill the page. */
  protected abstract rowHeights(screen: Screen): readonly [least: number, most: number];
  protected abstract drawRow(screen: Screen, row: Row, area: Rect, colours: RowColours): void;
  /** In whole sentences. */
  protected abstract describeRow(row: Row): string;
  /** The key that a click stands for, `share` of the way across a row. */
  protected abstract keyOfClick(share: number): PhoneKey;
  /** A fresh press of any key but those that move the cursor or go back. */
  protected abstract press(row: Row, key: PhoneKey): void;

  key({ key, action }: KeyEvent): void {
    const { rows, onBack } = this.page;
    const row = rows[this.cursor];
    if (action === 'release') return;
    if (key === 'up' || key === 'down') {
      this.cursor = wrapIndex(this.cursor, key === 'up' ? -1 : 1, rows.length);
      this.context.play(CUES.move);
    } else if (key === 'softRight' && onBack) {
      onBack();
      this.context.play(CUES.back);
    } else if (row) {
      this.press(row, key);
    }
  }

  point(index: number): void {
    this.cursor = index;
  }

  scroll(steps: number): void {
    const from = this.cursor;
    this.cursor = clamp(from + steps, 0, this.page.rows.length - 1);
    if (this.cursor !== from) this.context.play(CUES.move);
  }

  repeatOf(key: PhoneKey): Repeat | null {
    return scrollRepeatOf(key);
  }

  describe(): string {
    const { title, rows } = this.page;
    const row = rows[this.cursor];
    return row
      ? sentences(stated(title), this.describeRow(row), describePlace(this.cursor, rows.length))
      : String(title);
  }

  draw(screen: Screen): void {
    const { title, banner, rows, selectLabel, onBack, backLabel = t('Back') } = this.page;
    const { margin, scrollBar } = screen.pick(METRICS);
    const softKeys: SoftKeys = { left: selectLabel, right: onBack && backLabel };
    drawPageFrame(screen, title, softKeys, banner);
    const content = inset(pageArea(screen, banner), margin >> 1);

    const [least, most] = this.rowHeights(screen);
    const shown = Math.min(rows.length, Math.floor(content.height / least));
    const height = Math.min(most, Math.floor(content.height / shown));
    const first = clamp(this.cursor - (shown >> 1), 0, rows.length - shown);

    let { width } = content;
    if (shown < rows.length) {
      const [, track] = splitRight(content, scrollBar);
      drawScrollBar(screen, track, first / rows.length, (first + shown) / rows.length);
      width -= scrollBar + (margin >> 1);
    }
    rows.slice(first, first + shown).forEach((row, place) => {
      const area = rect(content.x, content.y + place * height, width, height);
      const isChosen = first + place === this.cursor;
      if (isChosen) drawHighlight(screen, area);
      screen.offer(area, ({ x }) => ({
        index: first + place,
        key: this.keyOfClick((x - area.x) / area.width),
      }));
      screen.within(area, () => this.drawRow(screen, row, area, rowColours(screen, isChosen)));
    });
  }
}
