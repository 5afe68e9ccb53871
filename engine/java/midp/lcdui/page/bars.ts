// A page's title, ticker and soft keys. Each bar grows to hold the MIDlet's text.
import { clamp, inset, shift, splitBottom, splitTop, type Rect } from '../../../../base/geometry';
import { withOpacity } from '../../../../gfx/colour';
import type { FontRole } from '../../../../gfx/screen';
import { drawBar, METRICS } from '../../../../ui/chrome';
import { standInOf, type KeyLabels, type Label } from './labels';
import type { Look } from './look';
import {
  abridge,
  ALIGN,
  faceOf,
  MOST_CHARACTERS,
  ownLine,
  paragraphOf,
  type Paragraph,
} from './text';

const MOST_LINES = 2;
/** How long a ticker's text takes to move by the width of the screen. */
const TICKER_CROSSING_MS = 4000;

export interface Bar {
  height: number;
  draw(area: Rect): void;
}

const NO_BAR: Bar = { height: 0, draw() {} };

/** In the first font that gets it on one line, or else wrapped in the last, as far as `height` allows. */
export function fitted(
  look: Look,
  roles: FontRole[],
  label: Label,
  width: number,
  height = Infinity,
): Paragraph {
  if (typeof label !== 'string') return ownLine(look, roles[0] ?? 'caption', label, width);
  const text = label.slice(0, MOST_CHARACTERS).trim();
  const role = roles.find((each) => faceOf(look, each, text).widthOf(text) <= width);
  const face = faceOf(look, role ?? roles.at(-1) ?? 'caption', text);
  const most = clamp(Math.floor(height / face.height), 1, MOST_LINES);
  return paragraphOf(face, abridge(face, text, width, most));
}

export function titleBar(look: Look, title: Label): Bar {
  const { screen, gap } = look;
  if (!standInOf(title).trim()) return NO_BAR;
  const fit = (label: Label) => fitted(look, ['title', 'body'], label, screen.width - 2 * gap);
  const { height } = fit(standInOf(title));
  return {
    height: Math.max(screen.pick(METRICS).titleBar, height + (screen.isMono ? 0 : gap)),
    draw(area) {
      drawBar(screen, area);
      fit(title).draw(area, area, screen.theme.barText, ALIGN.centre);
    },
  };
}

export function tickerBar(look: Look, ticker: { text: string; sinceMs: number } | null): Bar {
  const { screen, vm, gap } = look;
  if (!ticker) return NO_BAR;
  const text = ticker.text.slice(0, MOST_CHARACTERS).replaceAll(/\s/g, ' ');
  const face = faceOf(look, 'body', text);
  return {
    height: face.height + gap,
    draw(area) {
      const travelled = ((vm.nowMs - ticker.sinceMs) * screen.width) / TICKER_CROSSING_MS;
      // It begins in view, so that it is never an empty strip at first sight.
      const along = Math.floor(travelled + screen.width / 2) % (screen.width + face.widthOf(text));
      if (screen.isMono) screen.fillRect(splitBottom(area, 1)[1], screen.theme.text);
      else screen.fillRect(area, withOpacity(screen.theme.text, 0.12));
      face.draw(text, shift(area, screen.width - along, gap >> 1), area, screen.theme.text);
    },
  };
}

/** Each may take what the other leaves of `room`, and at least half. */
function fittedPair(look: Look, left: Label, right: Label, room: number, height?: number) {
  const roles = look.screen.pick<FontRole[]>({
    mono: ['caption'],
    small: ['title', 'body', 'caption'],
    medium: ['title', 'body', 'caption'],
    large: ['body', 'caption'],
  });
  const beside = (label: Label, other: Label) =>
    fitted(look, roles, label, room - fitted(look, roles, other, room >> 1).width, height);
  const [first, second] = [beside(left, right), beside(right, left)];
  return { first, second, spare: room - first.width - second.width - look.margin };
}

function fittedNote(look: Look, note: Label, width: number): Paragraph {
  const { caption } = look.screen.fonts;
  const isWhole = typeof note === 'string' || caption.widthOf(note) < width;
  const line = fitted(look, ['caption'], isWhole ? note : note.brief, look.screen.width);
  return line.width <= width ? line : fitted(look, ['caption'], '', width);
}

export function softKeyBar(look: Look, { left = '', centre = '', right = '' }: KeyLabels): Bar {
  const { screen, margin } = look;
  const { isMono, theme } = screen;
  const edge = isMono ? 1 : margin;
  const room = screen.width - 2 * edge - margin;
  const pair = fittedPair(look, standInOf(left), standInOf(right), room);
  const note = fitted(look, ['caption'], standInOf(centre), room);
  const { softKeyBar: least } = screen.pick(METRICS);
  const labelsHeight = Math.max(least, pair.first.height, pair.second.height);
  const noteHeight = centre && note.width > pair.spare ? note.height : 0;
  return {
    height: labelsHeight + noteHeight,
    draw(area) {
      const colour = isMono ? theme.text : theme.barText;
      if (isMono) screen.fillRect(area, theme.backgroundBottom);
      else drawBar(screen, area);
      const [above, labels] = splitTop(inset(area, edge, 0), noteHeight);
      const { first, second, spare } = fittedPair(look, left, right, room, labelsHeight);
      first.draw(labels, area, colour);
      second.draw(labels, area, colour, ALIGN.right);
      const between = shift(labels, (first.width - second.width) >> 1, 0);
      const shown = fittedNote(look, centre, noteHeight ? room : spare);
      shown.draw(noteHeight ? above : between, area, colour, ALIGN.centre);
    },
  };
}
