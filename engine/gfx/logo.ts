import { BLACK, CLEAR, WHITE, type Colour } from './colour';
import { FONTS, type Font } from './font';
import type { SizeClass } from './screen';
import { colourAt, type Fill } from './shapes';
import { outlined, spriteFrom, type Sprite } from './sprite';
import { Surface } from './surface';

interface LogoStyle {
  fill: Fill;
  outline: Colour;
  /** Enlarges the letters, for a title that is short enough. */
  isHuge?: boolean;
}

const { bold10, bold15, bold20 } = FONTS;
const LETTERS: Record<SizeClass, Record<'plain' | 'huge', [font: Font, scale: number]>> = {
  mono: { plain: [bold10, 1], huge: [bold15, 1] },
  small: { plain: [bold15, 1], huge: [bold15, 2] },
  medium: { plain: [bold20, 1], huge: [bold20, 2] },
  large: { plain: [bold20, 1], huge: [bold20, 3] },
};

function lettering(text: string, size: SizeClass, { fill, isHuge }: LogoStyle): Sprite {
  const [font, scale] = LETTERS[size][isHuge ? 'huge' : 'plain'];

  const { above, below } = font.overhangOf(text);
  const mask = new Surface(font.widthOf(text), above + font.capHeight + below);
  font.draw(mask, text, 0, above, WHITE);
  const height = mask.height * scale;
  return spriteFrom(mask.width * scale, height, (x, y) => {
    const isInk = mask.pixelAt(Math.floor(x / scale), Math.floor(y / scale)) !== CLEAR;
    return isInk ? colourAt(fill, y / height) : CLEAR;
  });
}

/** A title in capitals for a cover, outlined so that it stands on any picture. */
export function paintLogo(text: string, size: SizeClass, style: LogoStyle): Sprite {
  if (size === 'mono') {
    return outlined(outlined(lettering(text, size, { ...style, fill: BLACK }), WHITE), WHITE);
  }
  const face = outlined(outlined(lettering(text, size, style), style.outline), style.outline);
  const depth = size === 'small' ? 2 : 3;
  const logo = new Surface(face.width, face.height + depth);
  for (let drop = depth; drop >= 0; drop--) logo.blit(face, 0, drop);
  return logo;
}
