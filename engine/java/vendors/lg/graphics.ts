// On LG's phones every Graphics is a GraphicsX, which can draw anything faintly or by exclusive or.
import { contains, intersect, type Point, type Rect } from '../../../base/geometry';
import { alphaOf, BLACK, CLEAR, over, withOpacity, type Colour } from '../../../gfx/colour';
import { cut } from '../../midp/graphics/blit';
import { checkRange } from '../../midp/graphics/checks';
import { Graphics, spendOnDrawing } from '../../midp/graphics/graphics';
import { GRAPHICS } from '../../midp/graphics/graphics-class';
import { mutableImage } from '../../midp/graphics/image';
import { drawLine, drawPolygon, fillPolygon, fillRect, type Pen } from '../../midp/graphics/lines';
import { opaqueColourOf, swapRedAndBlue } from '../../midp/graphics/picture';
import { areaOf, BYTES_PER_PIXEL, clearRaster } from '../../midp/graphics/raster';
import { NO_TRANSFORM } from '../../midp/graphics/transform';
import { fail } from '../../vm/errors';
import { LibraryClass, libraryClass, type Vm } from '../../vm/library';
import type { JavaArray } from '../../vm/model';

const SOLID = 256;
const RGB = 0xffffff;
const DRAWING = /^void (draw|fill)/;

class GraphicsX extends Graphics {
  alpha = SOLID;
  xorColour: Colour | null = null;

  override reset(clip: Rect): void {
    super.reset(clip);
    this.alpha = SOLID;
    this.xorColour = null;
  }

  mixed(below: Colour, above: Colour): Colour {
    if (this.xorColour !== null) return (below ^ above ^ this.xorColour) | BLACK;
    return over(below, withOpacity(above, this.alpha / SOLID));
  }
}

/** Has it drawn on a clear sheet, and mixes that in. */
function drawInMode(vm: Vm, self: GraphicsX, draw: () => unknown): void {
  if (self.alpha === SOLID && self.xorColour === null) return void draw();
  const { raster } = self;
  const sheet = (self.raster = clearRaster(raster.width, raster.height));
  try {
    draw();
  } finally {
    self.raster = raster;
  }
  vm.spend(areaOf(raster));
  sheet.pixels.forEach((colour, at) => {
    if (alphaOf(colour) > 0) raster.pixels[at] = self.mixed(raster.pixels[at] ?? CLEAR, colour);
  });
}

function requireInClip(self: GraphicsX, area: Rect): Rect {
  const isWithin = areaOf(area) > 0 && areaOf(intersect(self.clip, area)) === areaOf(area);
  return isWithin ? area : fail('IllegalArgumentException', 'It is outside the clip');
}

const drawPolyline = (pen: Pen, corners: readonly Point[]) =>
  corners.reduce((sum, to, place) => sum + drawLine(pen, corners[place - 1] ?? to, to), 0);

const polygon =
  (shape: (pen: Pen, corners: readonly Point[]) => number) =>
  (
    vm: Vm,
    self: GraphicsX,
    xs: JavaArray<Int32Array>,
    ys: JavaArray<Int32Array>,
    count: number,
  ) => {
    checkRange(
      'ArrayIndexOutOfBoundsException',
      0,
      count,
      Math.min(xs.data.length, ys.data.length),
    );
    const corners = [...xs.data.subarray(0, count)].map((x, at) =>
      self.pointAt(x, ys.data[at] ?? 0),
    );
    spendOnDrawing(vm, count + shape(self, corners));
  };

const { name, declaration } = libraryClass('mmpp.microedition.lcdui.GraphicsX', {
  extends: 'Graphics',
  state: GraphicsX,
  statics: { 'int DEFAULT_ALPHA': SOLID },
  methods: {
    'void setAlpha(int)'(_, self, alpha) {
      if (alpha < 0 || alpha > SOLID) fail('IllegalArgumentException');
      self.alpha = alpha;
    },
    'void setXORMode(int)': (_, self, rgb) =>
      void Object.assign(self, { alpha: SOLID, xorColour: opaqueColourOf(rgb) }),
    'void setPaintMode()': (_, self) => void (self.xorColour = null),
    'Image capture(int, int, int, int)'(vm, self, x, y, width, height) {
      const area = requireInClip(self, self.areaAt(x, y, Math.max(0, width), Math.max(0, height)));
      vm.allocate(areaOf(area) * BYTES_PER_PIXEL);
      spendOnDrawing(vm, areaOf(area));
      return mutableImage(vm, cut(self.raster, area, NO_TRANSFORM));
    },
    'int getPixel(int, int)'(_, self, left, top) {
      const { x, y } = self.pointAt(left, top);
      if (!contains(self.clip, { x, y })) fail('IllegalArgumentException');
      return swapRedAndBlue(self.raster.pixels[y * self.raster.width + x] ?? CLEAR) & RGB;
    },
    'void setPixel(int, int, int)'(vm, self, x, y, rgb) {
      const { raster, clip } = self;
      const pen = { raster, clip, colour: opaqueColourOf(rgb), isDotted: false };
      spendOnDrawing(vm, fillRect(pen, self.areaAt(x, y, 1, 1)));
    },
    'void drawPolyline(int[], int[], int)': polygon(drawPolyline),
    'void drawPolygon(int[], int[], int)': polygon(drawPolygon),
    'void fillPolygon(int[], int[], int)': polygon(fillPolygon),
  },
});

const drawings = Object.entries({
  ...GRAPHICS.declaration.methods,
  ...declaration.methods,
}).flatMap(([signature, body]) => {
  if (!DRAWING.test(signature) || typeof body !== 'function') return [];
  const inMode = (vm: Vm, self: GraphicsX, ...values: unknown[]) =>
    drawInMode(vm, self, () => Reflect.apply(body, undefined, [vm, self, ...values]));
  return [[signature, inMode] as const];
});

export const GRAPHICS_X = new LibraryClass(name, {
  ...declaration,
  methods: { ...declaration.methods, ...Object.fromEntries(drawings) },
});
