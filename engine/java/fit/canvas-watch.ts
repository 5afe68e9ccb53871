import { centreIn, intersect, type Rect, type Size } from '../../base/geometry';
import { areaOf, boundsOf } from '../midp/graphics/raster';
import type { Mark } from '../midp/host';
import { isKnownScreen } from './screens';

const MOST_MARKS = 40_000;
/** Halving a size rounds one way or the other. */
const CENTRING_SLACK = 1;
/** A frame that is larger than the screen must show, by this share of the drawing, that it needs the room. */
const LEAST_OVERFLOW = 0.05;
/** Of all that a game draws, so much must touch its frame. A square picture may be only a logo. */
const LEAST_INSIDE = { clippedAndFilled: 0, usual: 0.2, squarePicture: 0.6 };

/** An area of a phone's screen's size, and what the game did with it. */
interface Frame {
  size: Size;
  marks: Set<Mark>;
}

const isSameSize = (a: Size, b: Size) => a.width === b.width && a.height === b.height;

const isClippedAndFilled = ({ marks }: Frame) => marks.has('clip') && marks.has('fill');

function leastInsideOf(frame: Frame): number {
  const { size, marks } = frame;
  if (isClippedAndFilled(frame)) return LEAST_INSIDE.clippedAndFilled;
  const isOnlyPicture = marks.size === 1 && marks.has('picture');
  return isOnlyPicture && size.width === size.height
    ? LEAST_INSIDE.squarePicture
    : LEAST_INSIDE.usual;
}

/** Watches a game paint on one screen, for a sign that it was made for another. */
export class CanvasWatch {
  hasSeenDrawing = false;
  private readonly frames = new Map<string, Frame>();
  /** Each different thing once, so that what is drawn on every frame counts no more than the rest. */
  private readonly drawn = new Map<string, Rect>();
  private marksLeft = MOST_MARKS;

  constructor(private readonly screen: Size) {}

  readonly hear = (mark: Mark, area: Rect, surface: Size): void => {
    const { screen } = this;
    const isDrawing = mark === 'text' || mark === 'picture';
    const isOnScreen = isSameSize(surface, screen);
    this.hasSeenDrawing ||= isDrawing;
    if (this.marksLeft-- < 0 || isSameSize(area, screen)) return;
    // A panel of half the screen each way was measured from it.
    if (mark === 'buffer' && isSameSize({ width: 2 * area.width, height: 2 * area.height }, screen))
      return;
    if (isDrawing && isOnScreen)
      this.drawn.set([area.x, area.y, area.width, area.height].join(), area);
    if (isKnownScreen(area) && (mark === 'buffer' || (isOnScreen && this.isAligned(area))))
      this.noteFrame(mark, area);
  };

  /** Undefined if it fits itself to the screen that it is given. */
  screenMeant(): Size | undefined {
    const frames = [...this.frames.values()].filter((frame) => this.holdsTheGame(frame));
    const surest = frames.filter(isClippedAndFilled);
    const sizes = (surest.length > 0 ? surest : frames).map(({ size }) => size);
    return sizes.sort((a, b) => areaOf(b) - areaOf(a))[0];
  }

  /** At the start of each side, or in its middle. */
  private placesOf(size: Size): Rect[] {
    const centred = centreIn(boundsOf(this.screen), size);
    return [0, centred.x].flatMap((x) => [0, centred.y].map((y) => ({ ...centred, x, y })));
  }

  private isAligned(area: Rect): boolean {
    const isNear = (a: number, b: number) => Math.abs(a - b) <= CENTRING_SLACK;
    return this.placesOf(area).some(({ x, y }) => isNear(x, area.x) && isNear(y, area.y));
  }

  private noteFrame(mark: Mark, { width, height }: Size): void {
    const frame = this.frames.get(`${width} ${height}`) ?? {
      size: { width, height },
      marks: new Set(),
    };
    this.frames.set(`${width} ${height}`, frame);
    frame.marks.add(mark);
  }

  private shareTouching(area: Rect): number {
    const drawn = [...this.drawn.values()];
    return (
      drawn.filter((part) => areaOf(intersect(part, area)) > 0).length / Math.max(1, drawn.length)
    );
  }

  private holdsTheGame(frame: Frame): boolean {
    const { screen } = this;
    const { size } = frame;
    const inside = Math.max(...this.placesOf(size).map((place) => this.shareTouching(place)));
    const isLarger = size.width > screen.width || size.height > screen.height;
    if (isLarger && inside - this.shareTouching(boundsOf(screen)) < LEAST_OVERFLOW) return false;
    return inside >= leastInsideOf(frame);
  }
}
