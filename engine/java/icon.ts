import { strToU8 } from 'fflate';
import { hex, WHITE } from '../gfx/colour';
import { box, stroke } from '../gfx/painter';
import { cached, spriteFrom, type Sprite } from '../gfx/sprite';
import { icon, type Icon } from '../ui/icon';
import { tile } from '../ui/icons';
import { decodePicture } from './midp/graphics/formats';
import type { Raster } from './midp/graphics/raster';

const STEAM = hex('#ffe9c9');

const CUP = icon(
  [
    ...tile('#ffa94d', '#c9480f'),
    [stroke(6, [64, 51], [75, 52], [75, 62], [63, 65]), WHITE],
    [box(25, 44, 42, 32, 10), WHITE],
    [stroke(5, [39, 35], [36, 28], [40, 20]), STEAM],
    [stroke(5, [54, 35], [51, 28], [55, 20]), STEAM],
  ],
  `.............
   ...#..#......
   ..#..#.......
   ...#..#......
   .............
   .#########...
   .###########.
   .#########.#.
   .###########.
   ..#######....
   ...#####.....
   .##########..
   .............`,
);

/** Enlarged by a whole number, or else shrunk. */
function fitted({ width, height, pixels }: Raster, size: number): Sprite {
  const most = size / Math.max(width, height);
  const zoom = Math.floor(most) || most;
  const sideOf = (side: number) => Math.max(1, Math.floor(side * zoom));
  return spriteFrom(
    sideOf(width),
    sideOf(height),
    (x, y) => pixels[Math.floor(y / zoom) * width + Math.floor(x / zoom)] ?? 0,
  );
}

/** A game's own, if it can be read, which is not tried until it is drawn. On mono it is always a cup. */
export function iconOf(base64: string | null): Icon {
  if (base64 === null) return CUP;
  const painted = cached((size: number) => {
    const raster = decodePicture(strToU8(atob(base64), true));
    return raster ? fitted(raster, size) : CUP.painted(size);
  });
  return { ...CUP, painted };
}
