// Puts a MIDlet's pixels on whatever LCD is in use.
import { centreIn, type Point, type Rect, type Size } from '../base/geometry';
import { copyRows } from '../gfx/copy-rows';
import { drawDithered } from '../gfx/dither';
import { resampler } from '../gfx/resampler';
import { isSmooth } from '../gfx/scaling';
import type { Screen } from '../gfx/screen';
import { Smoother } from '../gfx/smoother';
import type { Raster } from './midp/graphics/raster';

/** Pixels of one size are worth a picture this much smaller than could fit. */
const WHOLE_ZOOM_SHARE = 0.85;

type Scaler = (pixels: Int32Array) => Int32Array;

/** A scaler has tables and buffers, so each screen keeps its last. */
const scalers = new WeakMap<Screen, { purpose: string; scale: Scaler }>();

/** As large as fits in an area, by a whole number where that is nearly so. */
export function placeOf(picture: Size, area: Rect): Rect {
  const most = Math.min(area.width / picture.width, area.height / picture.height);
  const zoom = Math.floor(most) >= WHOLE_ZOOM_SHARE * most ? Math.floor(most) : most;
  return centreIn(area, {
    width: Math.max(1, Math.round(picture.width * zoom)),
    height: Math.max(1, Math.round(picture.height * zoom)),
  });
}

/** The picture's pixel under the middle of one of the LCD's. */
export function pixelAt(picture: Size, place: Rect, { x, y }: Point): Point {
  return {
    x: Math.floor(((x - place.x + 0.5) * picture.width) / place.width),
    y: Math.floor(((y - place.y + 0.5) * picture.height) / place.height),
  };
}

/** The filter enlarges by whole numbers, so it overshoots and the result is reduced. */
function smoothScaler({ width, height }: Size, place: Size): Scaler {
  const smoother = new Smoother({ width, height }, Math.ceil(place.width / width));
  const reduce = resampler(smoother, place);
  return (pixels) => {
    smoother.enlarge(pixels);
    return reduce(smoother.pixels);
  };
}

function scalerFor(screen: Screen, picture: Size, place: Size): Scaler {
  // A mono LCD has no shades to round an edge with.
  const smooths = isSmooth(screen) && !screen.isMono && place.width > picture.width;
  const purpose = [picture.width, picture.height, place.width, place.height, smooths].join();
  const last = scalers.get(screen);
  if (last?.purpose === purpose) return last.scale;
  const scale = smooths ? smoothScaler(picture, place) : resampler(picture, place);
  scalers.set(screen, { purpose, scale });
  return scale;
}

export function drawFitted(screen: Screen, picture: Raster, place: Rect): void {
  const pixels = scalerFor(screen, picture, place)(picture.pixels);
  if (screen.isMono) return drawDithered(screen, pixels, place);
  copyRows({ width: place.width, pixels }, { ...place, x: 0, y: 0 }, screen, place);
}
