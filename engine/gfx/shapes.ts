import type { DirectionKey } from '../../common/keys';
import { BLACK, mix, WHITE, type Colour } from './colour';
import { bottomOf, rightOf, type Point, type Rect } from '../base/geometry';
import type { Surface } from './surface';

/** One colour, or a gradient from top to bottom. */
export type Fill = Colour | readonly [top: Colour, bottom: Colour];

/** The colour of a fill, `share` of the way down. */
export function colourAt(fill: Fill, share: number): Colour {
  return typeof fill === 'number' ? fill : mix(fill[0], fill[1], share);
}

/** How far a rounded corner bites into the row that is `fromEdge` rows from the top or bottom. */
function cornerBite(radius: number, fromEdge: number): number {
  if (fromEdge >= radius) return 0;
  const rise = radius - fromEdge - 0.5;
  return Math.max(fromEdge === 0 ? 1 : 0, Math.round(radius - Math.sqrt(radius ** 2 - rise ** 2)));
}

export function fillBox(surface: Surface, area: Rect, fill: Fill, radius = 0): void {
  for (let row = 0; row < area.height; row++) {
    const bite = cornerBite(radius, Math.min(row, area.height - 1 - row));
    const colour = colourAt(fill, row / Math.max(1, area.height - 1));
    surface.fill(area.x + bite, area.y + row, area.width - 2 * bite, 1, colour);
  }
}

/** A frame just inside the area. */
export function strokeBox(surface: Surface, area: Rect, colour: Colour, thickness = 1): void {
  const { x, y, width, height } = area;
  const between = height - 2 * thickness;
  surface.fill(x, y, width, thickness, colour);
  surface.fill(x, bottomOf(area) - thickness, width, thickness, colour);
  surface.fill(x, y + thickness, thickness, between, colour);
  surface.fill(rightOf(area) - thickness, y + thickness, thickness, between, colour);
}

/** Every other pixel, as on a chessboard: a mono screen's grey. */
export function dither(surface: Surface, area: Rect, colour: Colour): void {
  for (let y = area.y; y < bottomOf(area); y++) {
    for (let x = area.x + ((area.x + y) & 1); x < rightOf(area); x += 2) surface.plot(x, y, colour);
  }
}

/** Swaps ink and backlight: a mono screen's highlight. */
export function invert(surface: Surface, area: Rect): void {
  for (let y = area.y; y < bottomOf(area); y++) {
    for (let x = area.x; x < rightOf(area); x++) {
      surface.plot(x, y, surface.pixelAt(x, y) === BLACK ? WHITE : BLACK);
    }
  }
}

/** A solid triangle, `length` pixels from its tip to its base. */
export function drawArrow(
  surface: Surface,
  tip: Point,
  pointing: DirectionKey,
  length: number,
  colour: Colour,
): void {
  const back = pointing === 'up' || pointing === 'left' ? 1 : -1;
  const isUpright = pointing === 'up' || pointing === 'down';
  for (let step = 0; step < length; step++) {
    const span = 2 * step + 1;
    if (isUpright) surface.fill(tip.x - step, tip.y + back * step, span, 1, colour);
    else surface.fill(tip.x + back * step, tip.y - step, 1, span, colour);
  }
}
