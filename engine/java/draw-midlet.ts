// A MIDlet's picture on the LCD, with the labels of its commands.
import { bottomOf, rect, rightOf, type Rect, type Size } from '../base/geometry';
import { BLACK, WHITE, withOpacity } from '../gfx/colour';
import type { Screen } from '../gfx/screen';
import { fillBox } from '../gfx/shapes';
import { aboveSoftKeys, drawSoftKeys, METRICS, type SoftKeys } from '../ui/chrome';
import { drawFitted, placeOf } from './fit-picture';
import type { Raster } from './midp/graphics/raster';

const TAB_OPACITY = 0.8;

const fitsIn = (area: Rect, { width, height }: Size) =>
  width <= area.width && height <= area.height;

function drawTab(screen: Screen, label: string, key: 'softLeft' | 'softRight'): void {
  const { bounds, theme, fonts, isMono } = screen;
  const { margin, radius } = screen.pick(METRICS);
  const width = Math.min(bounds.width >> 1, fonts.caption.widthOf(label) + margin + 2);
  const height = fonts.caption.lineHeight + 2;
  const tab = rect(
    key === 'softLeft' ? 0 : rightOf(bounds) - width,
    bottomOf(bounds) - height,
    width,
    height,
  );
  fillBox(screen, tab, isMono ? theme.bar : withOpacity(theme.bar, TAB_OPACITY), radius >> 1);
  screen.within(tab, () =>
    screen.text(label, tab, { font: fonts.caption, colour: theme.barText, align: 'centre' }),
  );
  screen.offer(tab, { key });
}

/**
 * Returns where the picture is. One that the soft keys' bar would shrink, and so blur, keeps its size
 * and gets small labels in its corners. `onPicture` draws between the picture and the labels.
 */
export function drawMidlet(
  screen: Screen,
  area: Rect,
  picture: Raster,
  softKeys: SoftKeys,
  onPicture: (place: Rect) => void,
): Rect {
  const { left, right } = area === screen.bounds ? softKeys : {};
  const above = aboveSoftKeys(screen);
  const hasBar = Boolean(left ?? right) && (fitsIn(above, picture) || !fitsIn(area, picture));
  const place = placeOf(picture, hasBar ? above : area);
  screen.fillRect(area, screen.isMono ? WHITE : BLACK);
  drawFitted(screen, picture, place);
  onPicture(place);
  if (hasBar) drawSoftKeys(screen, softKeys);
  if (!hasBar && left) drawTab(screen, left, 'softLeft');
  if (!hasBar && right) drawTab(screen, right, 'softRight');
  return place;
}
