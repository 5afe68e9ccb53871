import { phrase } from '../../common/language/words';
import { BLACK, WHITE } from '../gfx/colour';
import {
  centreIn,
  centreOf,
  rect,
  splitBottom,
  splitLeft,
  splitTop,
  type Rect,
} from '../base/geometry';
import type { Screen } from '../gfx/screen';
import { dither, drawArrow } from '../gfx/shapes';
import { drawSoftKeys, METRICS, type SoftKeys } from '../ui/chrome';

/** A click on the timeline comes as one of so many steps along it. */
export const TIMELINE_STEPS = 1000;

const TIMELINE_HEIGHT = { mono: 1, small: 2, medium: 2, large: 3 };
/** Any more would take the clicks on a game's own labels. */
const BARE_REACH = 2;

/** `short` is for a bar that has no room for the labels. */
const HELP = [
  { arrows: ['left', 'right'], label: phrase('replay|Seek'), short: '', key: 'right' },
  { arrows: ['up'], label: '×4', short: '×4', key: 'up' },
  { arrows: [], label: '# GIF', short: '# GIF', key: 'hash' },
] as const;

/** The least room, in all, around the pieces of help. */
const HELP_GAPS = 2 * HELP.length;

interface ReplayControls {
  softKeys: SoftKeys;
  /** It takes the place of the note between the soft keys, so that it covers none of the game. */
  showsHelp: boolean;
  /** How much has been played. */
  share: number;
}

const arrowLengthOn = ({ fonts }: Screen) => (fonts.caption.capHeight + 1) >> 1;

function helpOn(screen: Screen) {
  const items = HELP.map((item) => {
    const text = screen.size === 'large' ? item.label : item.short;
    const arrowsWidth = item.arrows.length > 0 ? 2 * arrowLengthOn(screen) + (text ? 3 : 1) : 0;
    return { ...item, text, width: arrowsWidth + screen.fonts.caption.widthOf(text) };
  });
  return { items, width: items.reduce((sum, { width }) => sum + width, 0) };
}

function drawHelp(screen: Screen, room: Rect): void {
  const { fonts, theme, isMono } = screen;
  const font = fonts.caption;
  const colour = isMono ? theme.text : theme.barText;
  const length = arrowLengthOn(screen);
  const { items, width: inked } = helpOn(screen);
  const slack = room.width - inked;
  const gap = Math.floor(slack / (items.length + 1));
  let [, rest] = splitLeft(room, gap >> 1);
  for (const { arrows, text, key, width } of items) {
    const [cell, after] = splitLeft(rest, width + gap);
    const both = centreIn(cell, { width, height: font.capHeight });
    const middle = centreOf(both).y;
    const tips = {
      left: { x: both.x, y: middle },
      right: { x: both.x + 2 * length, y: middle },
      up: { x: both.x + length, y: middle - (length >> 1) },
    };
    for (const way of arrows) drawArrow(screen, tips[way], way, length, colour);
    screen.text(text, both, { font, colour, align: 'right' });
    screen.offer(cell, { key });
    rest = after;
  }
}

function drawTimeline(screen: Screen, track: Rect, share: number, reach: number): void {
  screen.fillRect(track, screen.isMono ? WHITE : BLACK);
  if (screen.isMono) dither(screen, track, BLACK);
  screen.fillRect(
    splitLeft(track, Math.round(track.width * share))[0],
    screen.isMono ? BLACK : WHITE,
  );
  // So thin a line is hard to hit, so it takes the clicks just above it too.
  screen.offer(rect(track.x, track.y - reach, track.width, track.height + reach), ({ x }) => ({
    index: Math.round((TIMELINE_STEPS * (x - track.x)) / track.width),
  }));
}

/** The soft keys' bar, with the timeline as its top edge. */
export function drawReplayBar(
  screen: Screen,
  { softKeys, showsHelp, share }: ReplayControls,
): void {
  if (showsHelp) {
    drawHelp(
      screen,
      drawSoftKeys(screen, { ...softKeys, centre: '' }, helpOn(screen).width + HELP_GAPS),
    );
  } else drawSoftKeys(screen, softKeys);
  const { softKeyBar, margin } = screen.pick(METRICS);
  const [, bar] = splitBottom(screen.bounds, softKeyBar);
  drawTimeline(screen, splitTop(bar, screen.pick(TIMELINE_HEIGHT))[0], share, margin);
}

/** For a game that fills the screen: the timeline alone, along the bottom edge. */
export function drawBareTimeline(screen: Screen, share: number): void {
  drawTimeline(
    screen,
    splitBottom(screen.bounds, screen.pick(TIMELINE_HEIGHT))[1],
    share,
    BARE_REACH,
  );
}
