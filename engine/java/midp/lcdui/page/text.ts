// Text in the phone's fonts, but for a MIDlet's own that goes beyond ASCII: those fonts vary by language.
import type { Phrase, Words } from '../../../../../common/language/words';
import { rect, type Rect } from '../../../../base/geometry';
import { unbreakablePieces } from '../../../../base/line-breaks';
import type { Colour } from '../../../../gfx/colour';
import type { Font as PhoneFont } from '../../../../gfx/font';
import type { FontRole } from '../../../../gfx/screen';
import type { Font } from '../../graphics/font';
import { targetOf } from '../../graphics/raster';
import { metricsOf } from '../../graphics/text/metrics';
import { drawText, textWidth, type Lettering } from '../../graphics/text/writing';
import type { Look } from './look';

/** So that no string, however long, makes a page slow. */
export const MOST_CHARACTERS = 32_768;
const BEYOND_ASCII = /[^\t\n\r -~]/;
/** Ideographs fill their lines, and would touch. */
const LEADING = 1;
const ELLIPSIS = '...';

export const ALIGN = { left: 0, centre: 0.5, right: 1 };

export interface Face {
  height: number;
  widthOf(text: string): number;
  /** From the top left corner of `line`, and only within `clip`. */
  draw(text: string, line: Rect, clip: Rect, colour: Colour): void;
}

export interface Line {
  text: string;
  /** Its place in the whole. */
  start: number;
}

function midletFace({ screen }: Look, font: Lettering): Face {
  return {
    height: font.height + 2 * LEADING,
    widthOf: (text) => textWidth(font, text),
    draw: (text, { x, y }, clip, colour) =>
      drawText(targetOf(screen, clip), font, text, x, y + LEADING, colour),
  };
}

function letteringFor({ screen }: Look, role: FontRole): Lettering {
  const metrics = metricsOf(screen, role === 'caption' ? 'small' : 'medium');
  // Bold closes up the strokes of a small ideograph.
  const isBold = role === 'title' && screen.size === 'large';
  return { ...metrics, isBold, isItalic: false, isUnderlined: false, isMonospace: false };
}

function phoneFace({ screen }: Look, font: PhoneFont): Face {
  const above = Math.ceil(font.capHeight / 4);
  return {
    height: font.capHeight + 2 * above,
    widthOf: (part) => (part ? font.widthOf(part) + 1 : 0),
    draw: (part, { x, y }, clip, colour) =>
      screen.within(clip, () => font.draw(screen, part, x, y + above, colour)),
  };
}

export function faceOf(look: Look, role: FontRole, text: string, chosen: Font | null = null): Face {
  if (chosen) return midletFace(look, chosen);
  if (BEYOND_ASCII.test(text.slice(0, MOST_CHARACTERS)))
    return midletFace(look, letteringFor(look, role));
  return phoneFace(look, look.screen.fonts[role]);
}

/** Text with no line feed in it. Spaces hang beyond the end of a line. */
function linesOf(face: Face, text: string, width: number): string[] {
  const inkedWidthOf = (part: string) => face.widthOf(part.trimEnd());
  if (inkedWidthOf(text) <= width) return [text];
  const lines: string[] = [];
  let [line, used] = ['', 0];
  for (const piece of unbreakablePieces(text)) {
    const isTooLong = inkedWidthOf(piece) > width;
    (isTooLong ? Array.from(piece) : [piece]).forEach((part, place) => {
      const needed = inkedWidthOf(place === 0 ? piece : part);
      if (line && needed > 0 && used + needed > width) {
        lines.push(line);
        [line, used] = ['', 0];
      }
      line += part;
      used += face.widthOf(part);
    });
  }
  return [...lines, line];
}

/** Breaks at line feeds and by Unicode's rules, and inside a word only if it is longer than a line. */
export function wrap(face: Face, whole: string, width: number): Line[] {
  const lines: Line[] = [];
  let start = 0;
  for (const fed of whole
    .slice(0, MOST_CHARACTERS)
    .replaceAll(/[\t\r]/g, ' ')
    .split('\n')) {
    for (const text of linesOf(face, fed, width)) {
      lines.push({ text, start });
      start += text.length;
    }
    start++;
  }
  return lines;
}

/** For a bar, which cannot scroll: no more than so many lines, of which the last may end in dots. */
export function abridge(face: Face, text: string, width: number, most: number): Line[] {
  const lines = wrap(face, text, width);
  const last = lines[most - 1];
  if (!last || lines.length === most) return lines;
  const [kept] = wrap(face, last.text, width - face.widthOf(ELLIPSIS));
  return [...lines.slice(0, most - 1), { ...last, text: `${kept?.text.trimEnd()}${ELLIPSIS}` }];
}

export interface Paragraph {
  width: number;
  height: number;
  /** Centred between the top and bottom of `area`. */
  draw(area: Rect, clip: Rect, colour: Colour, align?: number): void;
}

export function paragraphOf(face: Face, lines: readonly Line[]): Paragraph {
  const height = lines.length * face.height;
  const texts = lines.map(({ text }) => text.trimEnd());
  return {
    width: texts.reduce((most, text) => Math.max(most, face.widthOf(text)), 0),
    height,
    draw(area, clip, colour, align = ALIGN.left) {
      texts.forEach((text, place) => {
        const y = area.y + ((area.height - height) >> 1) + place * face.height;
        if (y + face.height < clip.y || y > clip.y + clip.height) return;
        const x = area.x + Math.floor((area.width - face.widthOf(text)) * align);
        face.draw(text, rect(x, y, area.width, face.height), clip, colour);
      });
    },
  };
}

export function paragraph(
  look: Look,
  role: FontRole,
  text: string,
  width: number,
  font: Font | null = null,
): Paragraph {
  const face = faceOf(look, role, text, font);
  return paragraphOf(face, wrap(face, text.trimEnd(), width));
}

/** Our own words on one line, in a smaller font if need be. Nothing may be laid out by its size. */
export function ownLine(look: Look, role: FontRole, words: Phrase, width: number): Paragraph {
  const face = phoneFace(look, look.screen.fonts[role].fitting(words, width - 1));
  return paragraphOf(face, abridge(face, String(words), width, 1));
}

/** The MIDlet's words wrap. Ours take the height of one line in every language. */
export function labelIn(
  look: Look,
  role: FontRole,
  words: Words,
  width: number,
  font: Font | null = null,
): Paragraph {
  if (typeof words === 'string') return paragraph(look, role, words, width, font);
  return { ...ownLine(look, role, words, width), height: faceOf(look, role, '').height };
}
