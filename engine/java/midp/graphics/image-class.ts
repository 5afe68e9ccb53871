import { bottomOf, rect, type Rect } from '../../../base/geometry';
import { CLEAR } from '../../../gfx/colour';
import { readRest } from '../../cldc/io/read-rest';
import { resourcePaths } from '../../cldc/lang/resource-paths';
import { fail } from '../../vm/errors';
import { libraryClass, routine, type Vm } from '../../vm/library';
import type { JavaTypes } from '../../vm/signature';
import { checkRegion, checkRows, partOfBytes } from './checks';
import { graphicsOn } from './graphics';
import { copyOfImage, Image, immutableImage, mutableImage, paintedRaster, rasterOf } from './image';
import { sourceOfEntry, sourceOfFile, sourceOfRaster } from './image-source';
import { opaqueColourOf, swapRedAndBlue } from './picture';
import { areaOf, whiteRaster } from './raster';
import { checkTransform } from './transform';

/** A ZIP can hold no longer name. */
const LONGEST_NAME = 0xffff;
const FUEL_PER_SEARCH = 1000;

function checkSize(width: number, height: number): void {
  if (width <= 0 || height <= 0) fail('IllegalArgumentException', 'An image cannot be empty');
}

export function imageOfResource(vm: Vm, name: string): Image {
  if (name.length > LONGEST_NAME) fail('IOException', 'The name is too long');
  vm.spend(FUEL_PER_SEARCH + name.length);
  const [path] = resourcePaths('', name);
  const source = path === undefined ? null : sourceOfEntry(vm, path);
  return immutableImage(vm, source ?? fail('IOException', `There is no picture in ${name}`));
}

export function imageOfFile(vm: Vm, file: Uint8Array, exception: string): Image {
  return immutableImage(vm, sourceOfFile(vm, file) ?? fail(exception, 'The data is not a picture'));
}

const imageOfStream = routine(
  'Image.createImage',
  (vm, { stream }: { stream: JavaTypes['InputStream'] }) =>
    imageOfFile(vm, readRest(vm, stream), 'IOException'),
);

function copyPixelsOut(
  vm: Vm,
  image: Image,
  region: Rect,
  argb: Int32Array,
  offset: number,
  stride: number,
): void {
  const { pixels, width } = rasterOf(vm, image);
  vm.spend(areaOf(region));
  for (let y = region.y, to = offset; y < bottomOf(region); y++, to += stride) {
    const from = y * width + region.x;
    for (let x = 0; x < region.width; x++) argb[to + x] = swapRedAndBlue(pixels[from + x] ?? CLEAR);
  }
}

export const IMAGE = libraryClass('javax.microedition.lcdui.Image', {
  state: Image,
  methods: {
    'static Image createImage(int, int)'(vm, width, height) {
      checkSize(width, height);
      return mutableImage(vm, whiteRaster(vm, width, height));
    },
    'static Image createImage(String)': imageOfResource,
    'static Image createImage(InputStream)': (vm, stream) => imageOfStream(vm, { stream }),
    'static Image createImage(byte[], int, int)': (vm, { data }, offset, length) =>
      imageOfFile(vm, partOfBytes(data, offset, length), 'IllegalArgumentException'),
    'static Image createImage(Image)': (vm, image) => copyOfImage(vm, image),
    'static Image createImage(Image, int, int, int, int, int)'(
      vm,
      image,
      x,
      y,
      width,
      height,
      transform,
    ) {
      const region = rect(x, y, width, height);
      checkSize(width, height);
      checkRegion(region, image);
      checkTransform(transform);
      return copyOfImage(vm, image, region, transform);
    },
    'static Image createRGBImage(int[], int, int, boolean)'(vm, { data }, width, height, hasAlpha) {
      checkSize(width, height);
      checkRows(data, 0, width, { width, height });
      const convert = hasAlpha ? swapRedAndBlue : opaqueColourOf;
      const raster = paintedRaster(vm, { width, height }, (x, y) =>
        convert(data[y * width + x] ?? CLEAR),
      );
      return immutableImage(vm, sourceOfRaster(raster));
    },
    'Graphics getGraphics()': (vm, { raster }) =>
      graphicsOn(vm, raster ?? fail('IllegalStateException', 'The image is immutable')),
    'int getWidth()': (_, self) => self.width,
    'int getHeight()': (_, self) => self.height,
    'boolean isMutable()': (_, self) => self.raster !== null,
    'void getRGB(int[], int, int, int, int, int, int)'(
      vm,
      self,
      { data },
      offset,
      stride,
      x,
      y,
      width,
      height,
    ) {
      const region = rect(x, y, width, height);
      checkRegion(region, self);
      if (Math.abs(stride) < width) fail('IllegalArgumentException', 'The rows would overlap');
      if (width <= 0 || height <= 0) return;
      checkRows(data, offset, stride, region);
      copyPixelsOut(vm, self, region, data, offset, stride);
    },
  },
});
