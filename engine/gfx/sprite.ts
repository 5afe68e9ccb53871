import { alphaOf, BLACK, CLEAR, WHITE, type Colour } from './colour';
import { centreIn, type Rect } from '../base/geometry';
import { Surface } from './surface';

/** A picture that is made once and then only drawn. */
export type Sprite = Surface;

export type Palette = Record<string, Colour>;

/** `#` is ink and `o` is backlight that hides what is behind it. */
const MONO_PALETTE: Palette = { '#': BLACK, o: WHITE };
const SEE_THROUGH = '.';

/** Makes a sprite from rows of letters, one for each pixel, with `.` for none. */
export function pixelArt(art: string, palette: Palette = MONO_PALETTE): Sprite {
  const rows = art.trim().split(/\s+/);
  const width = rows[0]?.length ?? 0;
  return spriteFrom(width, rows.length, (x, y) => {
    if (rows[y]?.length !== width) throw new Error(`Sprite row ${y + 1} is not ${width} wide.`);
    const letter = rows[y].charAt(x);
    const colour = letter === SEE_THROUGH ? CLEAR : palette[letter];
    if (colour === undefined) throw new Error(`Sprite row ${y + 1} has no colour for "${letter}".`);
    return colour;
  });
}

export function spriteFrom(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => Colour,
): Sprite {
  const sprite = new Surface(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) sprite.pixels[y * width + x] = colourAt(x, y);
  }
  return sprite;
}

export function enlarged(sprite: Sprite, times: number): Sprite {
  return spriteFrom(sprite.width * times, sprite.height * times, (x, y) =>
    sprite.pixelAt(Math.floor(x / times), Math.floor(y / times)),
  );
}

export function mirrored(sprite: Sprite): Sprite {
  return spriteFrom(sprite.width, sprite.height, (x, y) => sprite.pixelAt(sprite.width - 1 - x, y));
}

/** The sprite with its right end `drop` pixels lower, and its left end as much higher. */
export function tilted(sprite: Sprite, drop: number): Sprite {
  const room = Math.abs(drop);
  return spriteFrom(sprite.width, sprite.height + 2 * room, (x, y) =>
    sprite.pixelAt(x, y - room - Math.round(drop * ((2 * x) / sprite.width - 1))),
  );
}

/** The sprite with a line one pixel thick all round it, and so two pixels wider and taller. */
export function outlined(sprite: Sprite, colour: Colour): Sprite {
  const shadow = spriteFrom(sprite.width, sprite.height, (x, y) =>
    alphaOf(sprite.pixelAt(x, y)) > 0 ? colour : CLEAR,
  );
  const result = new Surface(sprite.width + 2, sprite.height + 2);
  for (const y of [0, 1, 2]) for (const x of [0, 1, 2]) result.blit(shadow, x, y);
  result.blit(sprite, 1, 1);
  return result;
}

export function drawCentred(surface: Surface, sprite: Sprite, area: Rect): void {
  const { x, y } = centreIn(area, sprite);
  surface.blit(sprite, x, y);
}

/** Makes each picture when it is first drawn, so that none is made for a screen not in use. */
export function cached<Key, Picture>(make: (key: Key) => Picture): (key: Key) => Picture {
  const pictures = new Map<Key, Picture>();
  return (key) => {
    const picture = pictures.get(key) ?? make(key);
    pictures.set(key, picture);
    return picture;
  };
}
