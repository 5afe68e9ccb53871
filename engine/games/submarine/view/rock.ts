// The sea bed and the roof, as a layer of tiles.
import {
  BLACK,
  CLEAR,
  darken,
  lighten,
  mix,
  WHITE,
  withOpacity,
  type Colour,
} from '../../../gfx/colour';
import { noise } from '../../../base/noise';
import { cached, spriteFrom } from '../../../gfx/sprite';
import { drawTiles } from '../../../gfx/tiled-layer';
import { OPEN_TILE, SOLID_TILE, solidityOf } from '../../../kit/terrain';
import { TILE } from '../rules/sea';
import type { Shot } from './shot';
import type { Water } from './waters';

const VARIANTS = 4;
const SHAPES = SOLID_TILE + 1;

interface Grain {
  /** How far inside the rock: 0 at its edge, and 1 half a tile in. */
  depth: number;
  x: number;
  y: number;
  variant: number;
}

function monoRock({ depth, x, y }: Grain): Colour {
  if (depth < 0.5) return BLACK;
  return (x + y) % 3 === 0 && y % 2 === 0 ? BLACK : WHITE;
}

/** Cobbles: each block of pixels is lit on top and shaded below. */
function stone(base: Colour, { x, y, variant }: Grain, size: number): Colour {
  const block = Math.max(2, size >> 2);
  const column = Math.floor((x + (Math.floor(y / block) % 2) * (block >> 1)) / block);
  const kind = noise(column + 8 * variant, Math.floor(y / block));
  if (kind < 0.62) return darken(base, 0.05 * noise(x + variant, y));
  if (y % block === 0) return lighten(base, 0.1);
  return y % block === block - 1 ? darken(base, 0.22) : mix(base, BLACK, 0.1 * (kind - 0.8) + 0.02);
}

function bedColour(water: Water, grain: Grain, size: number): Colour {
  const { depth, x, y, variant } = grain;
  const sandDepth = 0.55 + 0.25 * noise(x >> 1, variant);
  if (depth < 0.14) return lighten(water.sand, 0.35);
  if (depth < sandDepth)
    return darken(water.sand, noise(x, y + variant) > 0.85 ? 0.16 : 0.14 * depth);
  return depth < sandDepth + 0.14 ? darken(water.rock, 0.25) : stone(water.rock, grain, size);
}

function roofColour(water: Water, grain: Grain, size: number): Colour {
  if (grain.depth < 0.14) return lighten(water.roof, 0.25);
  return grain.depth < 0.5 ? mix(water.roof, water.sea[1], 0.25) : stone(water.roof, grain, size);
}

/** Without a `water`, the tiles are mono. A tile's number holds its shape, its variant and whether it is roof. */
const tileSets = cached((water: Water | null) =>
  cached((size: number) =>
    cached((tile: number) => {
      const shape = tile % SHAPES;
      const variant = Math.floor(tile / SHAPES) % VARIANTS;
      const colourOf = tile >= SHAPES * VARIANTS ? roofColour : bedColour;
      return spriteFrom(size, size, (x, y) => {
        const depth = 2 * solidityOf(shape, (x + 0.5) / size, (y + 0.5) / size) - 1;
        const grain = { depth, x, y, variant };
        if (!water) return depth > 0 ? monoRock(grain) : CLEAR;
        const coverage = Math.min(1, 0.5 + (depth * size) / 2);
        return coverage > 0 ? withOpacity(colourOf(water, grain, size), coverage) : CLEAR;
      });
    }),
  ),
);

export function drawRock({ screen, camera, sea, water }: Shot): void {
  const size = TILE * camera.scale;
  const tiles = tileSets(screen.isMono ? null : water)(size);
  drawTiles(screen, camera.view, {
    origin: camera.origin,
    tile: { width: size, height: size },
    tileAt(column, row) {
      const shape = sea.terrain.shapeAt(column, row);
      if (shape === OPEN_TILE) return undefined;
      const isRoof = row * TILE < sea.clearDepth(column * TILE, 0.5);
      const variant = Math.floor(noise(column, row) * VARIANTS);
      return tiles(shape + SHAPES * (variant + (isRoof ? VARIANTS : 0)));
    },
  });
}
