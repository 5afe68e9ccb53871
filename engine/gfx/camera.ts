import { clamp, rect, type Point, type Rect, type Size } from '../base/geometry';
import type { Sprite } from './sprite';
import type { Surface } from './surface';

function offsetAlong(viewLength: number, worldLength: number, focus: number): number {
  if (worldLength <= viewLength) return (viewLength - worldLength) >> 1;
  return clamp(Math.round(viewLength / 2 - focus), viewLength - worldLength, 0);
}

/**
 * Where on the screen a world's top left corner goes so that `focus` is mid-view. The view stops
 * at the world's edges, and a world that fits is centred.
 */
export function follow(view: Rect, world: Size, focus: Point): Point {
  return {
    x: view.x + offsetAlong(view.width, world.width, focus.x),
    y: view.y + offsetAlong(view.height, world.height, focus.y),
  };
}

/** A view of a world that is measured in its own units, at so many pixels to the unit. */
export class Camera {
  /** Where on the screen the world's top left corner is. */
  readonly origin: Point;

  constructor(
    readonly view: Rect,
    readonly scale: number,
    world: Size,
    focus: Point,
  ) {
    const inPixels = {
      width: Math.floor(world.width * scale),
      height: Math.floor(world.height * scale),
    };
    this.origin = follow(view, inPixels, { x: focus.x * scale, y: focus.y * scale });
  }

  toScreen({ x, y }: Point): Point {
    return {
      x: this.origin.x + Math.round(x * this.scale),
      y: this.origin.y + Math.round(y * this.scale),
    };
  }

  /** The part of the world that is in view. */
  get seen(): Rect {
    const { view, origin, scale } = this;
    return rect(
      (view.x - origin.x) / scale,
      (view.y - origin.y) / scale,
      view.width / scale,
      view.height / scale,
    );
  }

  /** Whether a place is in view, or within `margin` units of it. */
  sees(place: Point, margin = 0): boolean {
    const { view, origin, scale } = this;
    const reach = margin * scale;
    const x = origin.x + place.x * scale - view.x;
    const y = origin.y + place.y * scale - view.y;
    return x >= -reach && y >= -reach && x <= view.width + reach && y <= view.height + reach;
  }

  /** Draws a sprite centred on a place in the world. */
  draw(surface: Surface, sprite: Sprite, place: Point): void {
    const { x, y } = this.toScreen(place);
    surface.blit(sprite, x - (sprite.width >> 1), y - (sprite.height >> 1));
  }
}
