// Bars round scrolling rows: how any page is laid out, drawn and moved through.
import {
  contains,
  inset,
  rect,
  splitBottom,
  splitRight,
  splitTop,
  type Point,
  type Rect,
} from '../../../../base/geometry';
import { drawScrollBar, METRICS } from '../../../../ui/chrome';
import { drawWallpaper } from '../../../../ui/wallpaper';
import type { Raster } from '../../graphics/raster';
import { softKeyBar, tickerBar, titleBar, type Bar } from './bars';
import type { KeyLabels, Label } from './labels';
import type { Look } from './look';
import { compare, Scroller, top, type Position, type Rows } from './scroller';

export const NO_FOCUS = -1;
/** A key scrolls by this share of the window. */
const SCROLL_SHARE = 1 / 3;

/** What a page keeps in the VM. */
export interface View {
  position: Position;
  /** It scrolls to the focused row, wherever that is by the time it is seen. */
  isFollowing: boolean;
}

export const freshView = (isFollowing: boolean): View => ({ position: top(), isFollowing });

export interface Content {
  title: Label;
  ticker: { text: string; sinceMs: number } | null;
  softKeys: KeyLabels;
  rows: Rows;
  focus: number;
  view: View;
  /** Rows that all fit are in the middle of the window. */
  isCentred?: boolean;
}

/** Made afresh from its content for each use. */
export class Page {
  readonly window: Rect;
  readonly scroller: Scroller;
  readonly position: Position;
  private readonly bars: [bar: Bar, area: Rect][];
  private readonly softKeyArea: Rect;

  constructor(
    readonly look: Look,
    readonly content: Content,
  ) {
    const { view, focus } = content;
    const title = titleBar(look, content.title);
    const ticker = tickerBar(look, content.ticker);
    const softKeys = softKeyBar(look, content.softKeys);
    const [titleArea, belowTitle] = splitTop(look.screen.bounds, title.height);
    const [tickerArea, belowTicker] = splitTop(belowTitle, ticker.height);
    const [between, softKeyArea] = splitBottom(belowTicker, softKeys.height);
    this.bars = [
      [title, titleArea],
      [ticker, tickerArea],
      [softKeys, softKeyArea],
    ];
    this.softKeyArea = softKeyArea;
    this.window = inset(between, look.gap);
    this.scroller = new Scroller(content.rows, Math.max(1, this.window.height));
    const position = this.scroller.moved(view.position, 0);
    const follows = view.isFollowing && focus !== NO_FOCUS;
    this.position = follows ? this.scroller.revealing(position, focus) : position;
  }

  get scrolls(): boolean {
    return this.scroller.shares(this.position) !== null;
  }

  /** The rows in view, and where each is. */
  get placed(): { index: number; area: Rect }[] {
    const { window, look } = this;
    const inView = this.scroller.inView(this.position);
    const { scrolls } = this;
    const used = inView.reduce((sum, { row }) => sum + row.height, 0);
    const top = window.y + (this.content.isCentred && !scrolls ? (window.height - used) >> 1 : 0);
    const left = window.x + (scrolls ? 0 : (window.width - look.width) >> 1);
    return inView.map(({ index, y, row }) => ({
      index,
      area: rect(left, top + y, look.width, row.height),
    }));
  }

  draw(): Raster {
    const { window, scroller, content } = this;
    const { screen } = this.look;
    drawWallpaper(screen);
    screen.within(window, () => {
      for (const { index, area } of this.placed)
        scroller.row(index).draw(area, window, index === content.focus);
    });
    const shares = scroller.shares(this.position);
    const [, track] = splitRight(window, screen.pick(METRICS).scrollBar);
    if (shares) drawScrollBar(screen, track, ...shares);
    for (const [bar, area] of this.bars) bar.draw(area);
    return { width: screen.width, height: screen.height, pixels: screen.pixels.slice() };
  }

  softKeyAt(point: Point): 'softLeft' | 'softRight' | null {
    if (!contains(this.softKeyArea, point)) return null;
    return point.x < this.softKeyArea.width / 2 ? 'softLeft' : 'softRight';
  }

  focusableAt(point: Point): { index: number; area: Rect } | undefined {
    if (!contains(this.window, point)) return undefined;
    return this.placed.find(
      ({ index, area }) => contains(area, point) && this.scroller.row(index).isFocusable,
    );
  }

  isOnScrollBar(point: Point): boolean {
    return this.scrolls && point.x >= this.window.x + this.look.width;
  }

  scrollBy(pixels: number): void {
    this.content.view.position = this.scroller.moved(this.position, pixels);
    this.content.view.isFollowing = false;
  }

  /** Holds the rows where they are seen now, for the focus to move from there. */
  settle(): void {
    this.content.view.position = this.position;
  }

  /** Up or down by one: to the next row that takes the focus if it is near, and else by scrolling. Returns the focus. */
  step(direction: 1 | -1, wraps: boolean): number {
    const { scroller, position } = this;
    const { focus, view } = this.content;
    const pixels = direction * Math.ceil(scroller.height * SCROLL_SHARE);
    const scrolled = scroller.moved(position, pixels);
    const next = this.isFocusCutOff(direction) ? undefined : this.nextNear(scrolled, direction);
    if (next === undefined && (compare(scrolled, position) !== 0 || !wraps)) {
      this.scrollBy(pixels);
      return focus;
    }
    this.settle();
    view.isFollowing = true;
    return next ?? (direction > 0 ? 0 : scroller.count - 1);
  }

  private isFocusCutOff(direction: number): boolean {
    const { scroller } = this;
    const focused = scroller
      .inView(this.position)
      .find(({ index }) => index === this.content.focus);
    if (!focused) return false;
    return direction < 0 ? focused.y < 0 : focused.y + focused.row.height > scroller.height;
  }

  private nextNear(scrolled: Position, direction: number): number | undefined {
    const { focus } = this.content;
    const inView = this.scroller.inView(this.position);
    const isFocusInView = inView.some(({ index }) => index === focus);
    const near = [...inView, ...this.scroller.inView(scrolled)]
      .filter(({ row }) => row.isFocusable)
      .filter(({ index }) => !isFocusInView || (index - focus) * direction > 0)
      .map(({ index }) => index);
    return near.toSorted((a, b) => (a - b) * direction)[0];
  }
}
