import type { PhoneKey } from '../../common/keys';
import { phrase, sentences, stated, t, type Words } from '../../common/language/words';
import { WHITE } from '../gfx/colour';
import { centreIn, inset, rect, splitLeft, splitTop, type Rect } from '../base/geometry';
import type { Screen } from '../gfx/screen';
import { CUES } from '../sound/cues';
import type { StageContext } from '../stage/stage';
import { METRICS, type Banner } from './chrome';
import { drawIcon, type Icon } from './icon';
import { drawLabel, sideBySide } from './label';
import { isSelectKey } from './navigation';
import { RowPage, type RowColours } from './rows';

export interface ListItem {
  label: Words;
  /** A second line, on the screens that have room for it. */
  detail?: Words | undefined;
  /** The best so far. It ends the second line, where the detail gives way if both do not fit. */
  record?: Words | undefined;
  /** The choice in force, of the setting that this item opens. It lies where a record would. */
  value?: Words | undefined;
  icon?: Icon | undefined;
  /** Its words are not ours, and may be too long to show whole. */
  mayBeCut?: boolean | undefined;
  /** Null for an item that cannot be chosen yet. */
  choose: (() => void) | null;
}

interface ListSpec {
  title: Words;
  items: readonly ListItem[];
  onBack?: () => void;
  backLabel?: Words;
  banner?: Banner | undefined;
  cursor?: number;
  /** It is the menu of a paused run, and its title says so. */
  isPaused?: boolean;
}

/** A menu: a column of items, one of which is chosen with fire or the left soft key. */
export class List extends RowPage<ListItem> {
  /** On mono, icons take the place of a row, so they show only if every item has one. */
  private readonly hasMonoIcons: boolean;
  /** On mono, rows have a second line only for these. */
  private readonly hasRecords: boolean;

  constructor(context: StageContext, { items, ...page }: ListSpec) {
    super(context, { ...page, rows: items, selectLabel: phrase('Select') });
    this.hasMonoIcons = items.every(({ icon }) => icon?.mono);
    this.hasRecords = items.some(({ record }) => record);
  }

  protected rowHeights(screen: Screen): readonly [number, number] {
    const monoHeights = this.hasMonoIcons ? ([14, 15] as const) : ([11, 11] as const);
    return screen.pick({
      mono: this.hasRecords ? [18, 22] : monoHeights,
      small: [21, 30],
      medium: [31, 42],
      large: [42, 60],
      tall: [52, 84],
    });
  }

  protected keyOfClick(): PhoneKey {
    return 'fire';
  }

  protected press(item: ListItem, key: PhoneKey): void {
    if (!isSelectKey(key)) return;
    this.context.play(item.choose ? CUES.choose : CUES.refuse);
    item.choose?.();
  }

  protected describeRow({ label, detail, record, value }: ListItem): string {
    return sentences(
      detail ? t('{label}: {value}.', { label, value: detail }) : stated(label),
      value ? t('setting|Now {value}.', { value }) : record && t('Record: {record}.', { record }),
    );
  }

  protected drawRow(screen: Screen, item: ListItem, area: Rect, colours: RowColours): void {
    const { margin } = screen.pick(METRICS);
    let textArea = inset(area, margin, 0);
    if (item.icon && (!screen.isMono || this.hasMonoIcons)) {
      const [square, rest] = splitLeft(area, area.height + (screen.isMono ? 1 : 0));
      if (screen.isMono) screen.fillRect(square, WHITE);
      drawIcon(
        screen,
        item.icon,
        inset(square, screen.pick({ mono: 0, small: 2, medium: 3, large: 4 })),
      );
      textArea = inset(rest, screen.isMono ? 3 : margin >> 1, 0);
    }
    const hasSecondLine = screen.isMono
      ? this.hasRecords
      : item.detail || item.record || item.value;
    const words = item.mayBeCut ? shortened(screen, item, textArea.width) : item;
    if (hasSecondLine) drawLines(screen, words, textArea, colours);
    else drawOneLine(screen, words, textArea, colours);
  }
}

function shortened({ fonts }: Screen, { label, detail = '' }: ListItem, width: number): ListItem {
  return {
    label: fonts.item.shortened(label, width),
    detail: fonts.caption.shortened(detail, width),
    choose: null,
  };
}

/** Where a label and its value do not both fit, the value says more. */
function drawOneLine(screen: Screen, { label, value }: ListItem, area: Rect, colours: RowColours) {
  const { item, caption } = screen.fonts;
  const style = { font: item, colour: colours.text };
  if (!value) return drawLabel(screen, label, area, style);
  if (item.widthOf(sideBySide(label, '')) + caption.widthOf(value) > area.width) {
    return drawLabel(screen, value, area, style);
  }
  drawLabel(screen, label, area, style);
  screen.text(value, area, { ...style, font: caption, align: 'right' });
}

function drawLines(screen: Screen, lines: ListItem, area: Rect, colours: RowColours) {
  const { label, detail = '', value = '', record = value } = lines;
  const { item, caption } = screen.fonts;
  const labelStyle = { font: item, colour: colours.text };
  const both = centreIn(area, {
    width: area.width,
    height: item.lineHeight + caption.capHeight + 1,
  });
  const [first, second] = splitTop(both, item.lineHeight);
  screen.fittedText(label, rect(first.x, first.y, first.width, item.capHeight), labelStyle);
  screen.fittedText(record, second, { font: caption, colour: colours.text, align: 'right' });
  if ((record || screen.isMono) && caption.widthOf(sideBySide(detail, record)) > second.width)
    return;
  screen.fittedText(detail, second, { font: caption, colour: colours.faint });
}
