// How each of the LCD's fonts shows Chinese. Baked words and the names of Java games must match.
import type { Glyph } from './font';
import type { FontName } from './font-names';

export interface IdeographStyle {
  /** The size of the original, in pixels. */
  em: 8 | 10 | 12 | 16;
  adapt(glyph: Glyph): Glyph;
}

const asDrawn = (glyph: Glyph) => glyph;

/** Upright strokes get a second pixel, where that closes no gap. */
function thickened({ advance, left, top, rows }: Glyph): Glyph {
  const thick = Array.from(rows, (mask) => mask | ((mask << 1) & ~(mask >>> 1)));
  return { advance: advance + 1, left, top: top + 1, rows: thick };
}

function doubledBits(mask: number): number {
  return mask === 0 ? 0 : (doubledBits(mask >>> 1) << 2) | (mask & 1 ? 0b11 : 0);
}

/** Twice the size, with upright strokes three pixels thick. */
function doubled({ advance, left, top, rows }: Glyph): Glyph {
  const wide = Array.from(rows, doubledBits).map((mask) => mask | (mask << 1));
  const tall = wide.flatMap((mask) => [mask, mask]);
  return { advance: 2 * advance + 1, left: 2 * left, top: 2 * top + 1, rows: tall };
}

export const IDEOGRAPHS: Record<FontName, IdeographStyle> = {
  plain5: { em: 8, adapt: asDrawn },
  plain7: { em: 10, adapt: asDrawn },
  bold7: { em: 10, adapt: asDrawn },
  plain9: { em: 12, adapt: asDrawn },
  bold10: { em: 12, adapt: asDrawn },
  bold15: { em: 16, adapt: thickened },
  bold20: { em: 12, adapt: doubled },
};
