import { inset, type Rect } from '../../base/geometry';
import { BLACK, WHITE, withOpacity } from '../../gfx/colour';
import type { Screen } from '../../gfx/screen';
import { drawFitted, placeOf } from '../fit-picture';
import type { Raster } from '../midp/graphics/raster';

/** A game's picture as large as fits in an area, with a line round it. Returns where it is. */
export function drawFramed(screen: Screen, picture: Raster, area: Rect): Rect {
  const place = placeOf(picture, inset(area, 1));
  screen.fillRect(inset(place, -1), screen.isMono ? BLACK : withOpacity(WHITE, 0.85));
  drawFitted(screen, picture, place);
  return inset(place, -1);
}
