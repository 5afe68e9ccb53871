// A page's title, ticker and soft keys. Each bar grows to hold its text.
import { inset, shift, splitBottom, splitTop, type Rect } from '../../../../base/geometry';
import { withOpacity } from '../../../../gfx/colour';
import type { FontRole } from '../../../../gfx/screen';
import { drawBar, METRICS, type SoftKeys } from '../../../../ui/chrome';
import type { Look } from './look';
import { abridge, ALIGN, faceOf, MOST_CHARACTERS, paragraphOf, type Paragraph } from './text';

const MOST_LINES = 2;
/** How long a ticker's text takes to move by the width of the screen. */
const TICKER_CROSSING_MS = 4000;

export interface Bar {
  height: number;
  draw(area: Rect): void;
}

const NO_BAR: Bar = { height: 0, draw() {} };

/** In the first font that gets it on one line, or else wrapped in the last. */
export function fitted(look: Look, roles: FontRole[], whole: string, width: number): Paragraph {
  const text = whole.slice(0, MOST_CHARACTERS).trim();
  const role = roles.find((each) => faceOf(look, each, text).widthOf(text) <= width);
  const face = faceOf(look, role ?? roles.at(-1) ?? 'caption', text);
  return paragraphOf(face, abridge(face, text, width, MOST_LINES));
}

export function titleBar(look: Look, title: string): Bar {
  const { screen, gap } = look;
  if (!title.trim()) return NO_BAR;
  const text = fitted(look, ['title', 'body'], title, screen.width - 2 * gap);
  return {
    height: Math.max(screen.pick(METRICS).titleBar, text.height + (screen.isMono ? 0 : gap)),
    draw(area) {
      drawBar(screen, area);
      text.draw(area, area, screen.theme.barText, ALIGN.centre);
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

export function softKeyBar(look: Look, { left = '', centre = '', right = '' }: SoftKeys): Bar {
  const { screen, margin } = look;
  const { isMono, theme } = screen;
  const edge = isMono ? 1 : margin;
  const room = screen.width - 2 * edge - margin;
  const roles = screen.pick<FontRole[]>({
    mono: ['caption'],
    small: ['title', 'body', 'caption'],
    medium: ['title', 'body', 'caption'],
    large: ['body', 'caption'],
  });
  const roomBeside = (other: string) => room - fitted(look, roles, other, room >> 1).width;
  const first = fitted(look, roles, left, roomBeside(right));
  const second = fitted(look, roles, right, roomBeside(left));
  const note = fitted(look, ['caption'], centre, room);
  const hasRoomForNote = first.width + note.width + second.width + margin <= room;
  const labelsHeight = Math.max(screen.pick(METRICS).softKeyBar, first.height, second.height);
  const noteHeight = centre && !hasRoomForNote ? note.height : 0;
  return {
    height: labelsHeight + noteHeight,
    draw(area) {
      const colour = isMono ? theme.text : theme.barText;
      if (isMono) screen.fillRect(area, theme.backgroundBottom);
      else drawBar(screen, area);
      const [above, labels] = splitTop(inset(area, edge, 0), noteHeight);
      first.draw(labels, area, colour);
      second.draw(labels, area, colour, ALIGN.right);
      const between = shift(labels, (first.width - second.width) >> 1, 0);
      note.draw(noteHeight ? above : between, area, colour, ALIGN.centre);
    },
  };
}
