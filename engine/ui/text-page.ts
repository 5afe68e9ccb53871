import type { PhoneKey } from '../../common/keys';
import { phrase, sentences, stated, type Words } from '../../common/language/words';
import { clamp, inset, rect, splitBottom, splitRight, splitTop, type Rect } from '../base/geometry';
import type { BySize, Screen } from '../gfx/screen';
import { CUES } from '../sound/cues';
import type { KeyEvent, Repeat, Stage, StageContext } from '../stage/stage';
import type { Block, Line, PageBlock } from './blocks';
import { drawPageFrame, drawScrollBar, METRICS, pageArea, type SoftKeys } from './chrome';
import { isSelectKey, scrollRepeatOf } from './navigation';

const LINES_PER_STEP = 2;
const LACKS_A_STOP = /[^!?！？]$/;

interface TextPageSpec {
  title: Words;
  blocks: readonly PageBlock[];
  /** A short message lies in the middle of the page. */
  isCentred?: boolean;
  /** Room to leave clear above the soft keys. */
  footerHeight?: BySize<number>;
  /** What fire and the left soft key do. Without it they go back too. */
  action?: { label: Words; choose(): void };
  backLabel?: Words;
  onBack(): void;
}

interface Layout {
  column: Rect;
  track: Rect;
  lines: Line[];
  /** The first line in view when the page is scrolled to its end. */
  lastTop: number;
}

/** How many of the lines, from the first, fit into a height. */
function fitting(lines: Line[], height: number): number {
  let used = 0;
  return lines.filter((line) => (used += line.height) <= height).length;
}

function layOut(screen: Screen, blocks: readonly Block[], { footerHeight }: TextPageSpec): Layout {
  const { margin, scrollBar } = screen.pick(METRICS);
  const [room] = splitBottom(pageArea(screen), footerHeight ? screen.pick(footerHeight) : 0);
  const content = inset(room, margin >> 1);
  const [rest, track] = splitRight(content, scrollBar);
  const column = inset(rest, margin >> 1, 0);
  const lines = blocks.flatMap((block) => block.layOut(screen, column.width));
  return {
    column,
    track,
    lines,
    lastTop: lines.length - fitting(lines.toReversed(), column.height),
  };
}

/** Text that scrolls: help, a result, an alert. */
export class TextPage implements Stage {
  readonly softKeys: SoftKeys;
  private top = 0;

  constructor(
    private readonly context: StageContext,
    private readonly spec: TextPageSpec,
  ) {
    this.softKeys = { left: spec.action?.label, right: spec.backLabel ?? phrase('Back') };
  }

  /** Whether it has more lines than are in view. */
  get overflows(): boolean {
    return layOut(this.context.screen, this.blocks, this.spec).lastTop > 0;
  }

  private get blocks(): Block[] {
    const { context, spec } = this;
    return spec.blocks.map((block) =>
      typeof block === 'function' ? block(context.keyboard) : block,
    );
  }

  key({ key, action }: KeyEvent): void {
    const { context, spec } = this;
    if (action === 'release') return;
    if (key === 'up' || key === 'down') {
      this.scroll(key === 'up' ? -1 : 1);
    } else if (isSelectKey(key) && spec.action) {
      context.play(CUES.choose);
      spec.action.choose();
    } else if (isSelectKey(key) || key === 'softRight') {
      context.play(CUES.back);
      spec.onBack();
    }
  }

  repeatOf(key: PhoneKey): Repeat | null {
    return scrollRepeatOf(key);
  }

  describe(): string {
    const title = String(this.spec.title);
    const opening = LACKS_A_STOP.test(title) ? stated(title) : title;
    return sentences(opening, ...this.blocks.map(({ spoken }) => spoken));
  }

  draw(screen: Screen): void {
    drawPageFrame(screen, this.spec.title, this.softKeys);
    const { column, track, lines, lastTop } = layOut(screen, this.blocks, this.spec);
    const top = Math.min(this.top, lastTop);
    const shown = fitting(lines.slice(top), column.height);
    if (lastTop > 0) drawScrollBar(screen, track, top / lines.length, (top + shown) / lines.length);
    const [upper, lower] = splitTop(pageArea(screen), column.height >> 1);
    screen.offer(upper, { key: 'up' });
    screen.offer(lower, { key: 'down' });

    const inView = lines.slice(top, top + shown);
    if (inView.at(-1)?.isHeading) inView.pop();
    const slack = inView.reduce((left, { height }) => left - height, column.height);
    let y = column.y + (this.spec.isCentred && lastTop === 0 ? slack >> 1 : 0);
    for (const line of inView) {
      line.draw(rect(column.x, y, column.width, line.height));
      y += line.height;
    }
  }

  scroll(steps: number): void {
    const { lastTop } = layOut(this.context.screen, this.blocks, this.spec);
    const from = Math.min(this.top, lastTop);
    this.top = clamp(from + steps * LINES_PER_STEP, 0, lastTop);
    if (this.top !== from) this.context.play(CUES.move);
  }
}
