// Any text, in the phone's own fonts if they have all of it, and otherwise in the MIDlet's.
import { rect, type Rect } from '../../../../base/geometry';
import type { Colour } from '../../../../gfx/colour';
import type { FontRole } from '../../../../gfx/screen';
import type { Font } from '../../graphics/font';
import { targetOf } from '../../graphics/raster';
import { metricsOf } from '../../graphics/text/metrics';
import { drawText, textWidth, type Lettering } from '../../graphics/text/writing';
import type { Look } from './look';

/** So that no string, however long, makes a page slow. */
export const MOST_CHARACTERS = 32_768;
const BEYOND_ASCII = /[^\t\n\r -~]/;
/** Chinese and Japanese may be broken after any character. */
const FIRST_IDEOGRAPH = '\u2e80';
/** No line begins with one of these. */
const CLOSING_MARKS = '，。、！？：；）」』》';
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

export function faceOf(look: Look, role: FontRole, text = '', chosen: Font | null = null): Face {
  const { screen } = look;
  if (chosen) return midletFace(look, chosen);
  if (BEYOND_ASCII.test(text.slice(0, MOST_CHARACTERS)))
    return midletFace(look, letteringFor(look, role));
  const font = screen.fonts[role];
  const above = Math.ceil(font.capHeight / 4);
  return {
    height: Math.max(font.lineHeight, font.capHeight + 2 * above),
    widthOf: (part) => (part ? font.widthOf(part) + 1 : 0),
    draw: (part, { x, y }, clip, colour) =>
      screen.within(clip, () => font.draw(screen, part, x, y + above, colour)),
  };
}

/** Breaks at line feeds and spaces, and inside a word only if it is longer than a line. */
export function wrap(face: Face, whole: string, width: number): Line[] {
  const text = whole.slice(0, MOST_CHARACTERS).replaceAll(/[\t\r]/g, ' ');
  const lines: Line[] = [];
  let [start, breakAt, used] = [0, 0, 0];
  const endLine = (end: number, next: number) => {
    lines.push({ text: text.slice(start, end), start });
    start = next;
  };
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === '\n') {
      endLine(at, at + 1);
      used = 0;
      continue;
    }
    used += face.widthOf(character);
    if (used > width && character !== ' ' && at > start) {
      const end = breakAt > start ? breakAt : at;
      endLine(end, end);
      used = face.widthOf(text.slice(start, at + 1));
    }
    const mayBreak = character >= FIRST_IDEOGRAPH && !CLOSING_MARKS.includes(text.charAt(at + 1));
    if (character === ' ' || mayBreak) breakAt = at + 1;
  }
  endLine(text.length, text.length);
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

/** Joins what there is into sentences, for a screen reader. */
export function inWords(...parts: (string | null | undefined | false)[]): string {
  return parts
    .map((part) => (part || '').slice(0, MOST_CHARACTERS).replaceAll(/\s+/g, ' ').trim())
    .filter(Boolean)
    .map((part) => (/[.!?:。！？：]$/.test(part) ? part : `${part}.`))
    .join(' ');
}
