import type { Rect } from '../base/geometry';
import { paint, type Layer } from '../gfx/painter';
import type { Screen } from '../gfx/screen';
import { cached, drawCentred, pixelArt, type Sprite } from '../gfx/sprite';

/** A square picture: painted at any size in colour, and drawn by hand, if at all, for mono. */
export interface Icon {
  painted: (size: number) => Sprite;
  mono?: Sprite;
}

export function icon(layers: readonly Layer[], monoArt?: string): Icon {
  return {
    painted: cached((size) => paint(layers, size)),
    mono: monoArt === undefined ? undefined : pixelArt(monoArt),
  };
}

export function drawIcon(screen: Screen, picture: Icon, area: Rect): void {
  const sprite = screen.isMono ? picture.mono : picture.painted(Math.min(area.width, area.height));
  if (sprite) drawCentred(screen, sprite, area);
}
