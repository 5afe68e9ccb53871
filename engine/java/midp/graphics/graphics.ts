import { intersect, rect, type Point, type Rect } from '../../../base/geometry';
import { BLACK, type Colour } from '../../../gfx/colour';
import type { Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import type { Font } from './font';
import { boundsOf, clearRaster, type Raster } from './raster';

declare module '../../vm/signature' {
  interface JavaTypes {
    Graphics: Graphics;
  }
}

const NOTHING = clearRaster(0, 0);
/** What it costs to draw anything, besides its pixels. */
const FUEL_PER_DRAWING = 40;

export class Graphics extends JavaObject {
  raster: Raster = NOTHING;
  /** In the raster's coordinates, and within it. */
  clip: Rect = rect(0, 0, 0, 0);
  originX = 0;
  originY = 0;
  colour: Colour = BLACK;
  isDotted = false;
  /** Null for the default font. */
  font: Font | null = null;
  /** Takes what is written, for screen readers. */
  texts: string[] | null = null;
  /** `copyArea` is refused on the display itself. */
  isOnDisplay = false;

  /** In the raster's coordinates. The sums overflow as Java's do. */
  pointAt(x: number, y: number): Point {
    return { x: (x + this.originX) | 0, y: (y + this.originY) | 0 };
  }

  areaAt(x: number, y: number, width: number, height: number): Rect {
    return rect((x + this.originX) | 0, (y + this.originY) | 0, width, height);
  }

  translate(x: number, y: number): void {
    this.originX = (this.originX + x) | 0;
    this.originY = (this.originY + y) | 0;
  }

  /** As a fresh `paint` finds it. */
  reset(clip: Rect): void {
    this.clip = intersect(boundsOf(this.raster), clip);
    this.originX = this.originY = 0;
    this.colour = BLACK;
    this.isDotted = false;
    this.font = null;
  }
}

/** If `texts` is given, what is written is added to it, until it has a few hundred. */
export function graphicsOn(vm: Vm, raster: Raster, texts?: string[]): Graphics {
  const graphics = vm.create(Graphics, vm.host.graphicsClass);
  graphics.raster = raster;
  graphics.clip = boundsOf(raster);
  graphics.texts = texts ?? null;
  return graphics;
}

export function spendOnDrawing(vm: Vm, pixels: number): void {
  vm.spend(FUEL_PER_DRAWING + pixels);
}
