/** Red, green, blue and alpha from the low byte up: the order of `ImageData` in memory. */
export type Colour = number;

const OPAQUE = 0xff;
const RED_AND_BLUE = 0x00ff00ff;
const GREEN = 0x0000ff00;

export function rgba(red: number, green: number, blue: number, alpha = OPAQUE): Colour {
  return red | (green << 8) | (blue << 16) | (alpha << 24);
}

export const redOf = (colour: Colour) => colour & 0xff;
export const greenOf = (colour: Colour) => (colour >> 8) & 0xff;
export const blueOf = (colour: Colour) => (colour >> 16) & 0xff;
export const alphaOf = (colour: Colour) => colour >>> 24;

/** From `#rrggbb`. */
export function hex(text: string): Colour {
  const value = Number.parseInt(text.slice(1), 16);
  return rgba(value >> 16, (value >> 8) & 0xff, value & 0xff);
}

export const BLACK = hex('#000000');
export const WHITE = hex('#ffffff');
export const CLEAR: Colour = 0;

export function isOpaque(colour: Colour): boolean {
  return alphaOf(colour) === OPAQUE;
}

export function withOpacity(colour: Colour, opacity: number): Colour {
  return (colour & 0xffffff) | (Math.round(alphaOf(colour) * opacity) << 24);
}

/** `weight` is the share of `to` in 256ths. Red and blue go through one multiplication together. */
function mixChannels(from: Colour, to: Colour, weight: number): number {
  const rest = 256 - weight;
  const redAndBlue = Math.imul(from & RED_AND_BLUE, rest) + Math.imul(to & RED_AND_BLUE, weight);
  const green = (from & GREEN) * rest + (to & GREEN) * weight;
  return ((redAndBlue >> 8) & RED_AND_BLUE) | ((green >> 8) & GREEN);
}

/** As `mix`, for the inner loops of pictures with no transparency. `weight` is in 256ths. */
export function mixOpaque(from: Colour, to: Colour, weight: number): Colour {
  return mixChannels(from, to, weight) | (OPAQUE << 24);
}

/** The colour `share` of the way from one to the other. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  const alpha = Math.round(alphaOf(from) + (alphaOf(to) - alphaOf(from)) * share);
  return mixChannels(from, to, Math.round(share * 256)) | (alpha << 24);
}

export const lighten = (colour: Colour, share: number) => mix(colour, WHITE, share);
export const darken = (colour: Colour, share: number) => mix(colour, BLACK, share);

/** What shows when `above` is painted over `below`. */
export function over(below: Colour, above: Colour): Colour {
  const alpha = alphaOf(above);
  if (isOpaque(below)) return mixChannels(below, above, alpha + (alpha >> 7)) | (OPAQUE << 24);
  const total = alpha + Math.round((alphaOf(below) * (OPAQUE - alpha)) / OPAQUE);
  if (total === 0) return CLEAR;
  return mixChannels(below, above, Math.round((alpha * 256) / total)) | (total << 24);
}
