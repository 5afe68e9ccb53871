import { bottomOf, rightOf, type Point, type Rect, type Size } from '../base/geometry';
import type { Sprite } from './sprite';
import type { Surface } from './surface';

export interface TiledLayer {
  /** Where on the screen tile (0, 0) begins. */
  origin: Point;
  tile: Size;
  /** Lets the tiles be copied, which is faster than blending them. */
  isOpaque?: boolean;
  /** Is asked only about the tiles in view. Undefined leaves a gap. */
  tileAt(column: number, row: number): Sprite | undefined;
}

export function drawTiles(surface: Surface, view: Rect, layer: TiledLayer): void {
  const { origin, tile, isOpaque } = layer;
  const firstColumn = Math.floor((view.x - origin.x) / tile.width);
  const firstRow = Math.floor((view.y - origin.y) / tile.height);
  surface.within(view, () => {
    for (let row = firstRow; origin.y + row * tile.height < bottomOf(view); row++) {
      for (let column = firstColumn; origin.x + column * tile.width < rightOf(view); column++) {
        const sprite = layer.tileAt(column, row);
        const x = origin.x + column * tile.width;
        const y = origin.y + row * tile.height;
        if (sprite && isOpaque) surface.copy(sprite, x, y);
        else if (sprite) surface.blit(sprite, x, y);
      }
    }
  });
}
