import { BLACK, hex } from './colour';
import { enlargementOf } from './composition';
import { reduceToDepth, tintsOf } from './depth';
import { centreIn, rect, type Point, type Rect } from '../base/geometry';
import type { Screen } from './screen';
import { Surface } from './surface';

const panels = new WeakMap<Screen, Surface>();

/** A composition that is not the LCD's own size is enlarged and centred on it. */
function placeOn({ spec, width, height }: Screen): Rect {
  const times = enlargementOf({ width, height }, spec);
  const lcd = rect(0, 0, spec.width, spec.height);
  return centreIn(lcd, { width: width * times, height: height * times });
}

/** The pixel of a drawn screen that lies at a place given in shares of the LCD's sides. */
export function pixelUnder(screen: Screen, share: Point): Point {
  const place = placeOn(screen);
  const times = place.width / screen.width;
  return {
    x: Math.floor((share.x * screen.spec.width - place.x) / times),
    y: Math.floor((share.y * screen.spec.height - place.y) / times),
  };
}

/** A fingertip's width in a drawn screen's pixels, from its share of the LCD's. */
export function fingerOn(screen: Screen, { finger = 0 }: { finger?: number | undefined }): number {
  return (finger * screen.spec.width * screen.width) / placeOn(screen).width;
}

function fitted(screen: Screen, light: string): Surface {
  const { spec, width, height } = screen;
  if (spec.width === width && spec.height === height) return screen;
  const panel = panels.get(screen) ?? new Surface(spec.width, spec.height);
  panels.set(screen, panel);
  panel.fillRect(panel.bounds, spec.depth === 1 ? hex(tintsOf(screen, light).backlight) : BLACK);

  const place = placeOn(screen);
  const times = place.width / width;
  for (let y = 0; y < height; y++) {
    const start = (place.y + y * times) * panel.width + place.x;
    for (let x = 0; x < place.width; x++)
      panel.pixels[start + x] = screen.pixelAt(Math.floor(x / times), y);
    for (let again = 1; again < times; again++)
      panel.pixels.copyWithin(start + again * panel.width, start, start + place.width);
  }
  return panel;
}

/** What the LCD shows of a drawn screen, as RGBA bytes. `light` names a 1-bit screen's backlight. */
export function lcdPixelsOf(screen: Screen, light: string): Uint8ClampedArray<ArrayBuffer> {
  reduceToDepth(screen, light);
  return new Uint8ClampedArray(fitted(screen, light).pixels.buffer);
}
