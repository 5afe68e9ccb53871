// A MIDlet's picture on the LCD, with the labels of its commands.
import { bottomOf, rect, rightOf, splitBottom, type Rect, type Size } from '../base/geometry';
import { BLACK, WHITE, withOpacity } from '../gfx/colour';
import { fillBox } from '../gfx/shapes';
import { METRICS, offerSoftKeys } from '../ui/chrome';
import { drawFitted, placeOf } from './fit-picture';
import type { Raster } from './midp/graphics/raster';
import { fitted, softKeyBar } from './midp/lcdui/page/bars';
import type { KeyLabels, Label } from './midp/lcdui/page/labels';
import type { Look } from './midp/lcdui/page/look';
import { ALIGN } from './midp/lcdui/page/text';

const TAB_OPACITY = 0.8;

const fitsIn = (area: Rect, { width, height }: Size) =>
  width <= area.width && height <= area.height;

function drawTab(look: Look, label: Label, key: 'softLeft' | 'softRight'): void {
  const { screen, margin } = look;
  const { bounds, theme, isMono } = screen;
  const text = fitted(look, ['caption'], label, (bounds.width >> 1) - 2 * margin);
  const [width, height] = [text.width + margin + 2, text.height + 2];
  const tab = rect(
    key === 'softLeft' ? 0 : rightOf(bounds) - width,
    bottomOf(bounds) - height,
    width,
    height,
  );
  fillBox(
    screen,
    tab,
    isMono ? theme.bar : withOpacity(theme.bar, TAB_OPACITY),
    screen.pick(METRICS).radius >> 1,
  );
  text.draw(tab, tab, theme.barText, ALIGN.centre);
  screen.offer(tab, { key });
}

/**
 * Returns where the picture is. One that the soft keys' bar would shrink, and so blur, keeps its size
 * and gets small labels in its corners. `onPicture` draws between the picture and the labels.
 */
export function drawMidlet(
  look: Look,
  area: Rect,
  picture: Raster,
  softKeys: KeyLabels,
  onPicture: (place: Rect) => void,
): Rect {
  const { screen } = look;
  const { left, right } = area === screen.bounds ? softKeys : {};
  const bar = left || right ? softKeyBar(look, softKeys) : null;
  const [above, strip] = splitBottom(area, bar?.height ?? 0);
  const hasTabs = fitsIn(area, picture) && !fitsIn(above, picture);
  const place = placeOf(picture, hasTabs ? area : above);
  screen.fillRect(area, screen.isMono ? WHITE : BLACK);
  drawFitted(screen, picture, place);
  onPicture(place);
  if (hasTabs) {
    if (left) drawTab(look, left, 'softLeft');
    if (right) drawTab(look, right, 'softRight');
  } else if (bar) {
    bar.draw(strip);
    offerSoftKeys(screen, softKeys);
  }
  return place;
}
