import type { PhoneKey } from '../../common/keys';
import { phrase, type Words } from '../../common/language/words';
import type { ScreenSpec } from '../../common/skin';
import { BLACK, hex, WHITE, type Colour } from './colour';
import { compositionFor, type SizeClass } from './composition';
import { FONTS, type Font } from './font';
import { contains, intersect, type Point, type Rect } from '../base/geometry';
import { Surface } from './surface';

export type { SizeClass };

/** A medium or a tall screen takes the large one's value unless it is given its own. */
export type BySize<Value> = Record<Exclude<SizeClass, 'medium'>, Value> & {
  medium?: Value;
  tall?: Value;
};

type Theme = Record<
  'backgroundTop' | 'backgroundBottom' | 'text' | 'bar' | 'barText' | 'accent' | 'accentText',
  Colour
>;

/** Black is ink and white is backlight; they are tinted on the way out. */
const MONO_THEME: Theme = {
  backgroundTop: WHITE,
  backgroundBottom: WHITE,
  text: BLACK,
  bar: BLACK,
  barText: WHITE,
  accent: BLACK,
  accentText: WHITE,
};

export type FontRole = 'caption' | 'body' | 'item' | 'title' | 'display';

const { plain5, plain7, bold7, plain9, bold10, bold15, bold20 } = FONTS;
const FONTS_BY_SIZE: Record<SizeClass, Record<FontRole, Font>> = {
  mono: { caption: plain5, body: plain5, item: plain7, title: bold7, display: bold10 },
  small: { caption: plain5, body: plain7, item: bold7, title: bold7, display: bold15 },
  medium: { caption: plain7, body: plain9, item: bold10, title: bold10, display: bold15 },
  large: { caption: plain9, body: bold10, item: bold15, title: bold15, display: bold20 },
};

export interface TextStyle {
  font: Font;
  colour: Colour;
  align?: 'left' | 'centre' | 'right';
  shadow?: Colour;
}

/** What a click does: it points the stage at `index`, and then taps `key`. */
export interface Target {
  index?: number;
  key?: PhoneKey;
  /** Of a board's square, in pixels. */
  side?: number;
}

type Offer = Target | ((place: Point) => Target);

const SHARE_OF_SLACK = { left: 0, centre: 0.5, right: 1 };

function themeOf(spec: ScreenSpec, size: SizeClass): Theme {
  if (spec.depth === 1 || size === 'mono') return MONO_THEME;
  const { theme } = spec;
  return {
    backgroundTop: hex(theme.backgroundTop),
    backgroundBottom: hex(theme.backgroundBottom),
    text: hex(theme.text),
    bar: hex(theme.bar),
    barText: hex(theme.barText),
    accent: hex(theme.accent),
    accentText: hex(theme.accentText),
  };
}

/** A handset's framebuffer, with the size class, theme and fonts that drawing lays itself out by. */
export class Screen extends Surface {
  readonly size: SizeClass;
  readonly isMono: boolean;
  /** In colour, and with room to spare at the sides of a square board. */
  readonly isWide: boolean;
  /** With much room to spare above and below one. */
  readonly isTall: boolean;
  readonly theme: Theme;
  readonly fonts: Record<FontRole, Font>;
  /** The player has asked for reduced motion, so nothing jolts or flies about for show. */
  isCalm = false;
  /** What a game's prompts call these keys: as on the keyboard, unless the player has rebound them. */
  keyNames: Record<'fire' | 'pad', Words> = { fire: 'Enter', pad: phrase('key cap|Arrows') };
  private offers: { area: Rect; offer: Offer }[] = [];

  constructor(readonly spec: ScreenSpec) {
    const { width, height, size, shape } = compositionFor(spec);
    super(width, height);
    this.size = size;
    this.isMono = this.size === 'mono';
    this.isWide = shape === 'wide';
    this.isTall = shape === 'tall';
    this.theme = themeOf(spec, size);
    this.fonts = FONTS_BY_SIZE[this.size];
  }

  pick<Value>(values: BySize<Value>): Value {
    // Null is a value like any other, such as for a thing that one size goes without.
    const own = this.isTall ? values.tall : values[this.size];
    return own === undefined ? values.large : own;
  }

  /** Lets what has just been drawn be clicked, until the next frame. Later offers lie on top. */
  offer(area: Rect, offer: Offer): void {
    this.offers.push({ area: intersect(this.clip, area), offer });
  }

  withdrawOffers(): void {
    this.offers = [];
  }

  offeredAt(place: Point) {
    return this.offers.findLast(({ area }) => contains(area, place));
  }

  targetAt(place: Point): Target | undefined {
    const offer = this.offeredAt(place)?.offer;
    return typeof offer === 'function' ? offer(place) : offer;
  }

  /** Draws one line, with its capitals centred between the top and bottom of `box`. */
  text(words: Words, box: Rect, style: TextStyle): void {
    const text = String(words);
    const { font, align = 'left' } = style;
    const x = box.x + Math.floor((box.width - font.widthOf(text)) * SHARE_OF_SLACK[align]);
    this.textAt(text, x, box.y + ((box.height - font.capHeight) >> 1), style);
  }

  /** As `text`, in a smaller font if it would be wider than `box`. */
  fittedText(words: Words, box: Rect, style: TextStyle): void {
    this.text(words, box, { ...style, font: style.font.fitting(words, box.width) });
  }

  protected textAt(text: string, x: number, y: number, { font, colour, shadow }: TextStyle): void {
    if (shadow !== undefined && !this.isMono) font.draw(this, text, x, y + 1, shadow);
    font.draw(this, text, x, y, colour);
  }
}
