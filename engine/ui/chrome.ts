// The frame that all screens share: wallpaper, title bar, soft-key bar and scroll bar.
import type { Words } from '../../common/language/words';
import { BLACK, darken, lighten, withOpacity } from '../gfx/colour';
import {
  bottomOf,
  inset,
  rect,
  splitBottom,
  splitLeft,
  splitRight,
  splitTop,
  type Rect,
} from '../base/geometry';
import type { Font } from '../gfx/font';
import type { BySize, Screen } from '../gfx/screen';
import { dither, fillBox } from '../gfx/shapes';
import { drawLabel, sideBySide } from './label';
import { drawWallpaper } from './wallpaper';

interface Metrics {
  titleBar: number;
  banner: number;
  softKeyBar: number;
  /** Between text and the edge of whatever holds it. */
  margin: number;
  radius: number;
  scrollBar: number;
}

export const METRICS: BySize<Metrics> = {
  mono: { titleBar: 11, banner: 22, softKeyBar: 8, margin: 2, radius: 1, scrollBar: 3 },
  small: { titleBar: 15, banner: 38, softKeyBar: 13, margin: 4, radius: 2, scrollBar: 3 },
  medium: { titleBar: 21, banner: 56, softKeyBar: 17, margin: 6, radius: 4, scrollBar: 3 },
  large: { titleBar: 31, banner: 80, softKeyBar: 22, margin: 8, radius: 6, scrollBar: 4 },
  // Its soft keys are touched.
  tall: { titleBar: 42, banner: 128, softKeyBar: 40, margin: 8, radius: 6, scrollBar: 4 },
};

export interface SoftKeys {
  left?: Words;
  /** A note between the two, which is no key's. */
  centre?: Words;
  right?: Words;
}

/** A picture that takes the place of a page's title bar. */
export type Banner = (screen: Screen, area: Rect) => void;

/** The glossy strip behind a title or a score. */
export function drawBar(screen: Screen, bar: Rect): void {
  const colour = screen.theme.bar;
  if (screen.isMono) return screen.fillRect(bar, colour);
  const [upper, lower] = splitTop(bar, bar.height >> 1);
  fillBox(screen, upper, [lighten(colour, 0.22), lighten(colour, 0.08)]);
  fillBox(screen, lower, [colour, darken(colour, 0.15)]);
  screen.fill(bar.x, bottomOf(bar) - 1, bar.width, 1, darken(colour, 0.5));
}

export function aboveSoftKeys(screen: Screen): Rect {
  return splitBottom(screen.bounds, screen.pick(METRICS).softKeyBar)[0];
}

export function offerSoftKeys(screen: Screen, { left, right }: SoftKeys): void {
  const [, bar] = splitBottom(screen.bounds, screen.pick(METRICS).softKeyBar);
  const [leftHalf, rightHalf] = splitLeft(bar, bar.width >> 1);
  screen.offer(leftHalf, left ? { key: 'softLeft' } : {});
  screen.offer(rightHalf, right ? { key: 'softRight' } : {});
}

/** Both labels take a smaller font if they would not both fit the width. */
function softKeyFont(screen: Screen, { left = '', right = '' }: SoftKeys, width: number): Font {
  const { caption, title, body } = screen.fonts;
  const usual = screen.pick({ mono: caption, small: title, medium: title, large: body });
  return usual.fitting(sideBySide(left, right), width);
}

/** Returns the room between the two labels, which leave at least `keptClear` of it if they can. */
export function drawSoftKeys(screen: Screen, softKeys: SoftKeys, keptClear = 0): Rect {
  const { left = '', centre = '', right = '' } = softKeys;
  const { softKeyBar, margin } = screen.pick(METRICS);
  const { theme, fonts, isMono } = screen;
  const [, bar] = splitBottom(screen.bounds, softKeyBar);
  if (isMono) screen.fillRect(bar, theme.backgroundBottom);
  else drawBar(screen, bar);

  const labels = inset(bar, isMono ? 1 : margin, 0);
  const noteWidth = Math.max(keptClear, fonts.caption.widthOf(centre));
  const font = softKeyFont(screen, softKeys, labels.width - noteWidth);
  const colour = isMono ? theme.text : theme.barText;
  if (isMono) labels.y++;
  screen.text(left, labels, { font, colour });
  screen.text(right, labels, { font, colour, align: 'right' });
  const [, afterLeft] = splitLeft(labels, font.widthOf(left));
  const [between] = splitRight(afterLeft, font.widthOf(right));
  screen.fittedText(centre, between, { font: fonts.caption, colour, align: 'centre' });
  offerSoftKeys(screen, softKeys);
  return between;
}

function splitHead(screen: Screen, banner?: Banner): [head: Rect, page: Rect] {
  return splitTop(aboveSoftKeys(screen), screen.pick(METRICS)[banner ? 'banner' : 'titleBar']);
}

/** The room between the title bar, or the banner, and the soft keys. */
export function pageArea(screen: Screen, banner?: Banner): Rect {
  return splitHead(screen, banner)[1];
}

/** Draws all that goes round a page's area. */
export function drawPageFrame(
  screen: Screen,
  title: Words,
  softKeys: SoftKeys,
  banner?: Banner,
): void {
  drawWallpaper(screen);
  drawSoftKeys(screen, softKeys);
  const [bar] = splitHead(screen, banner);
  if (banner) return screen.within(bar, () => banner(screen, bar));
  drawBar(screen, bar);
  drawLabel(screen, title, inset(bar, 1, 0), {
    font: screen.fonts.title,
    colour: screen.theme.barText,
    shadow: withOpacity(BLACK, 0.35),
    align: 'centre',
  });
}

/** Shows which part of a whole is in view. `from` and `to` are shares of that whole. */
export function drawScrollBar(screen: Screen, track: Rect, from: number, to: number): void {
  const { theme } = screen;
  const length = Math.max(track.width, Math.round(track.height * (to - from)));
  const top = Math.min(Math.round(track.height * from), track.height - length);
  if (screen.isMono) dither(screen, inset(track, 1, 0), theme.text);
  else fillBox(screen, track, withOpacity(theme.text, 0.15), 1);
  fillBox(screen, rect(track.x, track.y + top, track.width, length), theme.accent, 1);
}

/** The lozenge behind the chosen row. */
export function drawHighlight(screen: Screen, area: Rect): void {
  const { accent } = screen.theme;
  const { radius } = screen.pick(METRICS);
  if (screen.isMono) return fillBox(screen, area, accent, radius);
  fillBox(screen, area, darken(accent, 0.3), radius);
  fillBox(screen, inset(area, 1), [lighten(accent, 0.2), darken(accent, 0.06)], radius - 1);
}
