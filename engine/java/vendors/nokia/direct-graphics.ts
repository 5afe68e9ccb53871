import { contains, rect, type Point, type Rect } from '../../../base/geometry';
import { alphaOf, BLACK, CLEAR, type Colour } from '../../../gfx/colour';
import { ANCHOR } from '../../midp/graphics/anchor';
import { cut } from '../../midp/graphics/blit';
import { checkRange, partOfBytes } from '../../midp/graphics/checks';
import { spendOnDrawing, type Graphics } from '../../midp/graphics/graphics';
import { drawPart } from '../../midp/graphics/graphics-class';
import { mutableImage, paintedRaster, rasterOf } from '../../midp/graphics/image';
import { imageOfFile } from '../../midp/graphics/image-class';
import { drawPolygon, fillPolygon, type Pen } from '../../midp/graphics/lines';
import { pictureOf, swapRedAndBlue, type Picture } from '../../midp/graphics/picture';
import { areaOf, boundsOf, BYTES_PER_PIXEL, type Raster } from '../../midp/graphics/raster';
import { NO_TRANSFORM, turnedAndFlipped } from '../../midp/graphics/transform';
import { fail } from '../../vm/errors';
import { libraryClass, type Vm } from '../../vm/library';
import { JavaObject, type JavaArray } from '../../vm/model';
import { intConstants } from '../declaring';
import { FORMAT, pixelFormat, PixelRows, widened, type PixelData } from './pixel-formats';

const FLIP = { FLIP_HORIZONTAL: 0x2000, FLIP_VERTICAL: 0x4000 };
const RIGHT_ANGLE = 90;
const RGB = 0xffffff;

class Direct extends JavaObject {
  graphics: Graphics | null = null;
}

type Pixels = JavaArray<PixelData>;
type Ints = JavaArray<Int32Array>;
type Layout = [offset: number, stride: number, x: number, y: number, width: number, height: number];
type Shape = (pen: Pen, corners: readonly Point[]) => number;

const graphicsOf = ({ graphics }: Direct) => graphics ?? fail('IllegalStateException');

/** Nokia turns anticlockwise, and then flips. */
function transformOf(manipulation: number): number {
  const quarters = (manipulation & ~(FLIP.FLIP_HORIZONTAL | FLIP.FLIP_VERTICAL)) / RIGHT_ANGLE;
  const isFlipped = (flag: number) => (manipulation & flag) !== 0;
  const transform = turnedAndFlipped(
    quarters,
    isFlipped(FLIP.FLIP_HORIZONTAL),
    isFlipped(FLIP.FLIP_VERTICAL),
  );
  return transform ?? fail('IllegalArgumentException', `No such manipulation: ${manipulation}`);
}

function draw(
  vm: Vm,
  self: Direct,
  picture: Picture,
  { x, y }: Point,
  anchor: number,
  manipulation: number,
): void {
  const graphics = graphicsOf(self);
  const at = graphics.pointAt(x, y);
  drawPart(vm, graphics, picture, boundsOf(picture), transformOf(manipulation), at, anchor);
}

function areaOfLayout([, , ...area]: Layout): Rect {
  const result = rect(...area);
  return result.width < 0 || result.height < 0 ? fail('IllegalArgumentException') : result;
}

/** `alpha` is a mask in the pixels' own format, or says whether their own alpha counts. */
function drawPixels(
  vm: Vm,
  self: Direct,
  { data }: Pixels,
  alpha: Pixels | boolean | null,
  ...rest: [...Layout, manipulation: number, format: number]
): void {
  const [offset, stride, left, top, width, height, manipulation, number] = rest;
  const area = areaOfLayout([offset, stride, left, top, width, height]);
  const format = pixelFormat(number, data);
  const rows = new PixelRows(data, number, offset, stride);
  const mask =
    typeof alpha === 'object' && alpha && new PixelRows(alpha.data, number, offset, stride);
  const colourAt = (x: number, y: number): Colour => {
    const colour = format.colourOf(rows.get(x, y));
    if (mask) return (colour & RGB) | (widened(mask.get(x, y), format.bits) << 24);
    return alpha ? colour : colour | BLACK;
  };
  if (areaOf(area) === 0) return;
  draw(
    vm,
    self,
    pictureOf(paintedRaster(vm, area, colourAt)),
    area,
    ANCHOR.left | ANCHOR.top,
    manipulation,
  );
}

function getPixels(
  vm: Vm,
  self: Direct,
  { data }: Pixels,
  alpha: Pixels | null,
  ...rest: [...Layout, format: number]
): void {
  const [offset, stride, left, top, width, height, number] = rest;
  const graphics = graphicsOf(self);
  const { raster } = graphics;
  const format = pixelFormat(number, data);
  const rows = new PixelRows(data, number, offset, stride);
  const mask = alpha && new PixelRows(alpha.data, number, offset, stride);
  const area = areaOfLayout([offset, stride, left, top, width, height]);
  if (areaOf(area) > 8 * data.length) fail('ArrayIndexOutOfBoundsException');
  vm.spend(areaOf(area));
  for (let at = 0; at < areaOf(area); at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    const from = graphics.pointAt(left + x, top + y);
    const colour = contains(boundsOf(raster), from)
      ? (raster.pixels[from.y * raster.width + from.x] ?? CLEAR)
      : CLEAR;
    rows.set(x, y, format.valueOf(colour));
    mask?.set(x, y, alphaOf(colour) >> (8 - format.bits));
  }
}

function paint(vm: Vm, self: Direct, shape: Shape, corners: readonly Point[], argb: number): void {
  const graphics = graphicsOf(self);
  const { raster, clip, isDotted } = graphics;
  const pen = { raster, clip, isDotted, colour: swapRedAndBlue(argb) };
  spendOnDrawing(
    vm,
    corners.length +
      shape(
        pen,
        corners.map(({ x, y }) => graphics.pointAt(x, y)),
      ),
  );
}

const triangle =
  (shape: Shape) =>
  (vm: Vm, self: Direct, ...[x1, y1, x2, y2, x3, y3, argb]: [...Layout, argb: number]) =>
    paint(
      vm,
      self,
      shape,
      [
        { x: x1, y: y1 },
        { x: x2, y: y2 },
        { x: x3, y: y3 },
      ],
      argb,
    );

const polygon =
  (shape: Shape) =>
  (
    vm: Vm,
    self: Direct,
    xs: Ints,
    xAt: number,
    ys: Ints,
    yAt: number,
    count: number,
    argb: number,
  ) => {
    checkRange('ArrayIndexOutOfBoundsException', xAt, count, xs.data.length);
    checkRange('ArrayIndexOutOfBoundsException', yAt, count, ys.data.length);
    const cornerAt = (_: unknown, at: number) => ({
      x: xs.data[xAt + at] ?? 0,
      y: ys.data[yAt + at] ?? 0,
    });
    paint(vm, self, shape, Array.from({ length: count }, cornerAt), argb);
  };

export const DIRECT = libraryClass('com.nokia.mid.ui.Direct', {
  kind: 'final',
  implements: ['DirectGraphics'],
  state: Direct,
  methods: {
    'void setARGBColor(int)': (_, self, argb) =>
      void (graphicsOf(self).colour = swapRedAndBlue(argb)),
    'int getAlphaComponent()': (_, self) => alphaOf(graphicsOf(self).colour),
    'int getNativePixelFormat()': () => FORMAT.TYPE_USHORT_4444_ARGB,
    'void drawImage(Image, int, int, int, int)': (vm, self, image, x, y, anchor, manipulation) =>
      draw(vm, self, rasterOf(vm, image), { x, y }, anchor, manipulation),
    'void drawTriangle(int, int, int, int, int, int, int)': triangle(drawPolygon),
    'void fillTriangle(int, int, int, int, int, int, int)': triangle(fillPolygon),
    'void drawPolygon(int[], int, int[], int, int, int)': polygon(drawPolygon),
    'void fillPolygon(int[], int, int[], int, int, int)': polygon(fillPolygon),
    'void drawPixels(byte[], byte[]?, int, int, int, int, int, int, int, int)': drawPixels,
    'void drawPixels(short[], boolean, int, int, int, int, int, int, int, int)': drawPixels,
    'void drawPixels(int[], boolean, int, int, int, int, int, int, int, int)': drawPixels,
    'void getPixels(byte[], byte[]?, int, int, int, int, int, int, int)': getPixels,
    'void getPixels(short[], int, int, int, int, int, int, int)': (vm, self, pixels, ...rest) =>
      getPixels(vm, self, pixels, null, ...rest),
    'void getPixels(int[], int, int, int, int, int, int, int)': (vm, self, pixels, ...rest) =>
      getPixels(vm, self, pixels, null, ...rest),
  },
});

export const DIRECT_GRAPHICS = libraryClass('com.nokia.mid.ui.DirectGraphics', {
  kind: 'interface',
  statics: intConstants({ ...FLIP, ...FORMAT, ROTATE_90: 90, ROTATE_180: 180, ROTATE_270: 270 }),
  methods: DIRECT.signatures,
});

const clearImage = (vm: Vm, raster: Raster) =>
  Object.assign(mutableImage(vm, raster), { mayBeClear: true });

export const DIRECT_UTILS = libraryClass('com.nokia.mid.ui.DirectUtils', {
  methods: {
    'static DirectGraphics getDirectGraphics(Graphics)': (vm, graphics) =>
      Object.assign(vm.create(Direct), { graphics }),
    'static Image createImage(int, int, int)': (vm, width, height, argb) =>
      clearImage(
        vm,
        paintedRaster(vm, { width, height }, () => swapRedAndBlue(argb)),
      ),
    'static Image createImage(byte[], int, int)'(vm, { data }, offset, length) {
      const image = imageOfFile(vm, partOfBytes(data, offset, length), 'IllegalArgumentException');
      vm.allocate(areaOf(image) * BYTES_PER_PIXEL);
      return clearImage(vm, cut(rasterOf(vm, image), boundsOf(image), NO_TRANSFORM));
    },
  },
});
