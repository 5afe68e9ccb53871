import { areaOf, boundsOf } from '../midp/graphics/raster';
import { centreIn, intersect, rect, type Rect, type Size } from '../../base/geometry';
import type { Mark } from '../midp/host';
import { isKnownScreen } from './screens';

const MOST_MARKS = 40_000;
/** Halving a size rounds one way or the other. */
const CENTRING_SLACK = 1;
/** A fill, a clip or a buffer of a screen's size is meant as one. A picture may be only a logo. */
const WEIGHTS: Record<Mark, number> = { clip: 2, fill: 2, buffer: 2, picture: 1, text: 0 };
/** Of what a game draws, so much must lie in its frame, by the frame's weight. Soft keys' labels may not. */
const LEAST_INSIDE = [1, 0.75, 0.4];
/** A frame that is larger than the screen must show, by this share of the drawing, that it needs the room. */
const LEAST_OVERFLOW = 0.05;

interface Frame {
  size: Size;
  /** Null for a buffer, which may be put anywhere. */
  place: Rect | null;
  weight: number;
}

const isSameSize = (a: Size, b: Size) => a.width === b.width && a.height === b.height;

/** Watches a game paint on one screen, for a sign that it was made for another. */
export class CanvasWatch {
  private readonly frames = new Map<string, Frame>();
  /** Each different thing once, so that what is drawn on every frame counts no more than the rest. */
  private readonly drawn = new Map<string, Rect>();
  private marksLeft = MOST_MARKS;

  constructor(private readonly screen: Size) {}

  get hasSeenDrawing(): boolean {
    return this.drawn.size > 0;
  }

  readonly hear = (mark: Mark, area: Rect, surface: Size): void => {
    if (mark === 'buffer') return this.noteFrame(mark, area, null);
    if (!isSameSize(surface, this.screen) || this.marksLeft-- < 0) return;
    if (mark === 'text' || mark === 'picture') this.drawn.set(Object.values(area).join(), area);
    if (this.isPlacedAsScreen(area)) this.noteFrame(mark, area, area);
  };

  /** Undefined if it fits itself to the screen that it is given. */
  screenMeant(): Size | undefined {
    const frames = [...this.frames.values()].filter((frame) => this.holdsTheGame(frame));
    frames.sort((a, b) => b.weight - a.weight || areaOf(b.size) - areaOf(a.size));
    return frames[0]?.size;
  }

  private isPlacedAsScreen(area: Rect): boolean {
    if (!isKnownScreen(area)) return false;
    const centred = centreIn(boundsOf(this.screen), area);
    return (['x', 'y'] as const).every(
      (axis) => area[axis] === 0 || Math.abs(area[axis] - centred[axis]) <= CENTRING_SLACK,
    );
  }

  private noteFrame(mark: Mark, { width, height }: Size, place: Rect | null): void {
    const size = { width, height };
    if (!isKnownScreen(size) || isSameSize(size, this.screen)) return;
    const key = `${width} ${height} ${place?.x} ${place?.y}`;
    const frame = this.frames.get(key) ?? { size, place, weight: 0 };
    frame.weight = Math.max(frame.weight, WEIGHTS[mark]);
    this.frames.set(key, frame);
  }

  private shareWithin(area: Rect): number {
    const drawn = [...this.drawn.values()];
    return (
      drawn.filter((part) => areaOf(intersect(part, area)) > 0).length / Math.max(1, drawn.length)
    );
  }

  private holdsTheGame({ size, place, weight }: Frame): boolean {
    const { screen } = this;
    const places = place
      ? [place]
      : [rect(0, 0, size.width, size.height), centreIn(boundsOf(screen), size)];
    const inside = Math.max(...places.map((area) => this.shareWithin(area)));
    const isLarger = size.width > screen.width || size.height > screen.height;
    if (isLarger && inside - this.shareWithin(boundsOf(screen)) < LEAST_OVERFLOW) return false;
    return inside >= (LEAST_INSIDE[weight] ?? 1);
  }
}
