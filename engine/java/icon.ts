import { hex, WHITE } from '../gfx/colour';
import { box, stroke } from '../gfx/painter';
import { cached, spriteFrom, type Sprite } from '../gfx/sprite';
import { icon, type Icon } from '../ui/icon';
import { tile } from '../ui/icons';
import { decodePicture } from './midp/graphics/formats';
import type { Raster } from './midp/graphics/raster';
import type { Suite, SuiteMidlet } from './suite';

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

/** Its own, if it has one that can be read. On mono it is always a cup. */
export function iconOf(suite: Suite, midlet: SuiteMidlet | undefined): Icon {
  const file = midlet?.iconPath ? suite.entry(midlet.iconPath) : null;
  const raster = file && decodePicture(file);
  return raster ? { ...CUP, painted: cached((size) => fitted(raster, size)) } : CUP;
}
