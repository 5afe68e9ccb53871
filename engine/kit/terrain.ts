import type { Size } from '../base/geometry';
import type { Ground } from './collision';

/** A tile's shape is which of its corners are solid: top left, top right, bottom left, bottom right. */
export const OPEN_TILE = 0b0000;
export const SOLID_TILE = 0b1111;

/**
 * From 0 to 1 at a place in a tile, given as shares of its side. Ground is where it passes a half.
 * Drawing and collision both use this, so what is seen is what is hit.
 */
export function solidityOf(shape: number, across: number, down: number): number {
  const top = (shape & 1) * (1 - across) + ((shape >> 1) & 1) * across;
  const bottom = ((shape >> 2) & 1) * (1 - across) + ((shape >> 3) & 1) * across;
  return top * (1 - down) + bottom * down;
}

/** Ground as a layer of tiles with rounded edges. Its last tiles go on for ever in each direction. */
export class Terrain implements Ground {
  private readonly columns: number;
  private readonly rows: number;
  private readonly shapes: Uint8Array;

  constructor(
    world: Size,
    readonly tileSize: number,
    isRock: (x: number, y: number) => boolean,
  ) {
    this.columns = Math.ceil(world.width / tileSize);
    this.rows = Math.ceil(world.height / tileSize);
    this.shapes = new Uint8Array(this.columns * this.rows).map((_, tile) => {
      const left = (tile % this.columns) * tileSize;
      const top = Math.floor(tile / this.columns) * tileSize;
      const corner = (bit: number) =>
        Number(isRock(left + (bit & 1) * tileSize, top + (bit >> 1) * tileSize)) << bit;
      return corner(0) | corner(1) | corner(2) | corner(3);
    });
  }

  shapeAt(column: number, row: number): number {
    const x = Math.max(0, Math.min(this.columns - 1, column));
    const y = Math.max(0, Math.min(this.rows - 1, row));
    return this.shapes[y * this.columns + x] ?? OPEN_TILE;
  }

  isSolid(x: number, y: number): boolean {
    const across = x / this.tileSize;
    const down = y / this.tileSize;
    const column = Math.floor(across);
    const row = Math.floor(down);
    return solidityOf(this.shapeAt(column, row), across - column, down - row) > 0.5;
  }
}
