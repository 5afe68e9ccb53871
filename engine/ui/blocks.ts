// The pieces that a page of text is made of.
import type { Keyboard } from '../../common/keyboard';
import { phrase, Phrase, t, type Words } from '../../common/language/words';
import { withOpacity } from '../gfx/colour';
import { inset, rect, rightOf, splitLeft, type Rect } from '../base/geometry';
import type { Font } from '../gfx/font';
import type { Screen, TextStyle } from '../gfx/screen';
import { dither, fillBox, strokeBox } from '../gfx/shapes';
import { drawHighlight, METRICS, pageArea } from './chrome';
import { drawIcon, type Icon } from './icon';
import { heightAround, sideBySide } from './label';

/** A page scrolls by whole lines, so that none is ever cut through. */
export interface Line {
  height: number;
  /** It says nothing without the line after it, and so is never the last in view. */
  isHeading?: true;
  draw(area: Rect): void;
}

export interface Block {
  spoken: Words;
  layOut(screen: Screen, width: number): Line[];
}

/** A function makes its block anew each time, from the player's own keys and in the language in use. */
export type PageBlock = Block | ((keyboard: Keyboard) => Block);

/** In place of a row's value, when it has none. */
export const NO_VALUE = '-';

const HEADING_HEIGHT = { mono: 7, small: 13, medium: 17, large: 24 };
const ROW_HEIGHT = { mono: 7, small: 12, medium: 16, large: 22 };
const LEAST_CAP_WIDTH = { mono: 27, small: 29, medium: 42, large: 56 };

const EXCLAIMING = /^¡|[!！]$/g;

/** The room between blocks, which goes with the line before it. */
function spaced(screen: Screen, lines: Line[]): Line[] {
  const gap = screen.pick({ mono: 2, small: 4, medium: 5, large: 7 });
  return lines.map((line, index) =>
    index < lines.length - 1
      ? line
      : { height: line.height + gap, draw: (area) => line.draw({ ...area, height: line.height }) },
  );
}

/** A line's usual height, or more if its words would then touch those of the line above. */
function clearHeight(font: Font, words: Words, usual: number): number {
  return Math.max(usual, font.lineHeight, heightAround(font, words, 0));
}

interface Setting {
  indent?: number;
  align?: TextStyle['align'];
}

function wrappedLines(
  screen: Screen,
  text: Words,
  width: number,
  { indent = 0, align }: Setting,
): Line[] {
  const style = { font: screen.fonts.body, colour: screen.theme.text, align };
  const leading = screen.pick({ mono: 0, small: 1, medium: 1, large: 2 });
  // All lines have room for small letters' accents. A capital's is rare, and pushes only its own.
  const usual = clearHeight(
    style.font,
    String(text).toLowerCase(),
    style.font.lineHeight + leading,
  );
  return style.font.wrap(text, width - indent).map((line) => ({
    height: clearHeight(style.font, line, usual),
    draw: (area) => screen.text(line, splitLeft(area, indent)[1], style),
  }));
}

export function paragraph(text: Words, align?: TextStyle['align']): Block {
  return {
    spoken: text,
    layOut: (screen, width) => spaced(screen, wrappedLines(screen, text, width, { align })),
  };
}

const inCapitals = (words: Words) => String(words).toUpperCase();

/** A caption with a rule after it. `short` stands in for it where it does not fit. */
export function heading(text: Words, short: Words = text): Block {
  function draw(screen: Screen, area: Rect) {
    const font = screen.fonts.caption;
    const colour = screen.theme.text;
    const full = inCapitals(text);
    const label = font.widthOf(full) <= area.width ? full : inCapitals(short);
    const fitted = font.fitting(label, area.width);
    screen.text(label, area, { font: fitted, colour });
    const left = area.x + fitted.widthOf(label) + screen.pick(METRICS).margin;
    const rule = rect(left, area.y + (area.height >> 1), rightOf(area) - left, 1);
    if (screen.isMono) dither(screen, rule, colour);
    else screen.fillRect(rule, screen.theme.accent);
  }
  return {
    spoken: new Phrase(() => t('heading|{text}:', { text: String(text).replace(EXCLAIMING, '') })),
    layOut: (screen) => [
      {
        height: clearHeight(screen.fonts.caption, inCapitals(text), screen.pick(HEADING_HEIGHT)),
        isHeading: true,
        draw: (area) => draw(screen, area),
      },
    ],
  };
}

function rowLine(screen: Screen, label: Words, value: Words, isMarked: boolean): Line {
  const { theme, fonts } = screen;
  const style = { font: fonts.body, colour: isMarked ? theme.accentText : theme.text };
  const words = sideBySide(label, value);
  const height = clearHeight(style.font, words, screen.pick(ROW_HEIGHT));
  return {
    height: isMarked ? Math.max(height, heightAround(style.font, words, 1)) : height,
    draw(area) {
      if (isMarked)
        drawHighlight(
          screen,
          inset(area, -screen.pick({ mono: 1, small: 2, medium: 3, large: 4 }), 0),
        );
      screen.fittedText(label, area, style);
      screen.fittedText(value, area, { ...style, align: 'right' });
    },
  };
}

/** A label at the left and its value at the right, or below if need be. A marked row is highlighted. */
export function row(label: Words, value: Words, isMarked = false): Block {
  return {
    spoken:
      value === NO_VALUE
        ? phrase('row|{label} none.', { label })
        : phrase('row|{label} {value}.', { label, value }),
    layOut: (screen, width) =>
      screen.fonts.body.widthOf(sideBySide(label, value)) <= width
        ? [rowLine(screen, label, value, isMarked)]
        : [rowLine(screen, label, '', isMarked), rowLine(screen, '', value, isMarked)],
  };
}

function drawKeyCap(screen: Screen, label: Words, cap: Rect): void {
  const { theme, fonts, isMono } = screen;
  fillBox(
    screen,
    cap,
    isMono ? theme.text : withOpacity(theme.text, 0.9),
    screen.pick(METRICS).radius >> 1,
  );
  screen.text(label, cap, { font: fonts.caption, colour: theme.backgroundTop, align: 'centre' });
}

/** Every cap is as wide as the one with the longest name, so that the words beside them line up. */
function capWidthOn(screen: Screen, label: Words): number {
  const widths = [label, t('key cap|Arrows')].map((name) => screen.fonts.caption.widthOf(name) + 2);
  return Math.max(screen.pick(LEAST_CAP_WIDTH), ...widths);
}

/** A key cap, and what that key does. */
export function keyCapRow(label: Words, meaning: Words): Block {
  return {
    spoken: phrase('{label}: {value}.', { label, value: meaning }),
    layOut(screen, width) {
      const { margin } = screen.pick(METRICS);
      const capWidth = capWidthOn(screen, label);
      const capHeight = heightAround(screen.fonts.caption, label, 1);
      const lines = wrappedLines(screen, meaning, width, { indent: capWidth + margin }).map(
        (line, index) => ({
          height: index === 0 ? Math.max(line.height, capHeight) : line.height,
          draw(area: Rect) {
            if (index === 0) drawKeyCap(screen, label, rect(area.x, area.y, capWidth, area.height));
            line.draw(area);
          },
        }),
      );
      return spaced(screen, lines);
    },
  };
}

/** `share` of it is filled. It is not spoken, since it changes all the time. */
export function progressBar(share: number): Block {
  function draw(screen: Screen, area: Rect) {
    const track = inset(area, 2);
    strokeBox(screen, area, screen.theme.text);
    screen.fillRect(splitLeft(track, Math.round(track.width * share))[0], screen.theme.accent);
  }
  return {
    spoken: '',
    layOut: (screen) => [
      { height: screen.fonts.title.capHeight + 4, draw: (area) => draw(screen, area) },
    ],
  };
}

/** Of a page's height. It leaves a square screen room for a result's figures and its record. */
const PICTURE_SHARE = 0.24;

/** A picture across the page, on the screens that have room for one. */
export function picture(icon: Icon): Block {
  return {
    spoken: '',
    layOut(screen) {
      const height = screen.isMono ? 0 : Math.round(pageArea(screen).height * PICTURE_SHARE);
      const draw = (area: Rect) => drawIcon(screen, icon, inset(area, 1));
      return height > 0 ? [{ height, draw }] : [];
    },
  };
}
