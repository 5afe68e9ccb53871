import { contains, type Size } from '../../../base/geometry';
import { CLEAR, WHITE } from '../../../gfx/colour';
import { partOfBytes } from '../../midp/graphics/checks';
import { Image, paintedRaster, rasterOf } from '../../midp/graphics/image';
import { imageOfFile, imageOfResource } from '../../midp/graphics/image-class';
import { swapRedAndBlue } from '../../midp/graphics/picture';
import { boundsOf } from '../../midp/graphics/raster';
import { fail } from '../../vm/errors';
import { libraryClass, type Vm } from '../../vm/library';
import { JavaObject, type JavaArray } from '../../vm/model';
import { doNothing } from '../declaring';
import { FORMAT, pixelFormat, PixelRows } from '../nokia/pixel-formats';
import { colourIn, imageOfRaster, rasterOfBitmap, unlocked, type Depth } from './bitmaps';

const COLOR_BMP_8BIT = 5;
const CLEAR_CODE = 0xc0;

type Bytes = JavaArray<Int8Array>;

class Holder extends JavaObject {
  image: Image | null = null;
}

declare module '../../vm/signature' {
  interface JavaTypes {
    'com.siemens.mp.ui.Image': Holder;
  }
}

const bitmap =
  (depth: Depth) =>
  (vm: Vm, { data }: Bytes, width: number, height: number) =>
    imageOfRaster(vm, rasterOfBitmap(vm, data, { width, height }, depth));

function imageOfColours(vm: Vm, { data }: Bytes, width: number, height: number): Image {
  const format = pixelFormat(FORMAT.TYPE_BYTE_332_RGB, data);
  const rows = new PixelRows(data, FORMAT.TYPE_BYTE_332_RGB, 0, width);
  const colourOf = (code: number) => ((code & 0xff) === CLEAR_CODE ? CLEAR : format.colourOf(code));
  return imageOfRaster(
    vm,
    paintedRaster(vm, { width, height }, (x, y) => colourOf(rows.get(x, y))),
  );
}

function scaled(vm: Vm, image: Image, { width, height }: Size): Image {
  const picture = rasterOf(vm, image);
  const colourAt = (x: number, y: number) =>
    colourIn(
      picture,
      Math.floor((x * image.width) / width),
      Math.floor((y * image.height) / height),
    );
  return imageOfRaster(vm, paintedRaster(vm, { width, height }, colourAt));
}

function fittingScreen(vm: Vm, image: Image): Image {
  const { screen } = vm.host;
  const zoom = Math.min(screen.width / image.width, screen.height / image.height);
  const sideOf = (side: number) => Math.max(1, Math.floor(side * zoom));
  return zoom < 1
    ? scaled(vm, image, { width: sideOf(image.width), height: sideOf(image.height) })
    : image;
}

const mirror = (isSideways: boolean) => (vm: Vm, image: Image) => {
  const raster = unlocked(vm, image);
  const { width, height } = raster;
  const colourAt = (x: number, y: number) =>
    isSideways ? colourIn(raster, width - 1 - x, y) : colourIn(raster, x, height - 1 - y);
  raster.pixels.set(paintedRaster(vm, raster, colourAt).pixels);
};

const hold = (self: Holder, image: Image | null) => void (self.image = image);

export const UI_IMAGE = libraryClass('com.siemens.mp.ui.Image', {
  state: Holder,
  statics: { 'int COLOR_BMP_8BIT': COLOR_BMP_8BIT },
  methods: {
    'protected new()': doNothing,
    'new(int, int)': (vm, self, width, height) =>
      hold(
        self,
        imageOfRaster(
          vm,
          paintedRaster(vm, { width, height }, () => WHITE),
        ),
      ),
    'new(Image)': (vm, self, image) => hold(self, scaled(vm, image, image)),
    'new(byte[])': (vm, self, { data }) =>
      hold(self, imageOfFile(vm, partOfBytes(data), 'IllegalArgumentException')),
    'new(byte[], int, int)': (vm, self, ...rest) => hold(self, bitmap(1)(vm, ...rest)),
    'new(byte[], int, int, boolean)': (vm, self, bytes, width, height, mayBeClear) =>
      hold(self, bitmap(mayBeClear ? 2 : 1)(vm, bytes, width, height)),
    'new(byte[], int, int, int)': (vm, self, bytes, width, height) =>
      hold(self, imageOfColours(vm, bytes, width, height)),
    'new(String, boolean)': (vm, self, name, isScaled) =>
      hold(
        self,
        isScaled ? fittingScreen(vm, imageOfResource(vm, name)) : imageOfResource(vm, name),
      ),
    'int getWidth()': (_, { image }) => image?.width ?? 0,
    'int getHeight()': (_, { image }) => image?.height ?? 0,
    'static Image createImageFromBitmap(byte[], int, int)': bitmap(1),
    'static Image createTransparentImageFromBitmap(byte[], int, int)': bitmap(2),
    'static Image createRGBImage(byte[], int, int, int)': imageOfColours,
    'static Image createImageWithScaling(String)': (vm, name) =>
      fittingScreen(vm, imageOfResource(vm, name)),
    'static Image createImageWithoutScaling(String)': imageOfResource,
    'static void mirrorImageHorizontally(Image)': mirror(true),
    'static void mirrorImageVertically(Image)': mirror(false),
    'static com.siemens.mp.ui.Image getNativeImage(Image)': (vm, image) =>
      Object.assign(vm.create(Holder), { image }),
    'static void setNativeImage(Image, com.siemens.mp.ui.Image)'(_, target, { image }) {
      if (!image) return;
      const { width, height, raster, source, mayBeClear } = image;
      Object.assign(target, { width, height, raster, source, mayBeClear });
    },
  },
});

function requireWithin(image: Image, x: number, y: number): void {
  if (!contains(boundsOf(image), { x, y }))
    fail('IllegalArgumentException', 'The pixel is not within the image');
}

export const LCDUI_IMAGE = libraryClass('com.siemens.mp.lcdui.Image', {
  extends: 'Image',
  state: Image,
  methods: {
    'static Image createImageFromFile(String, boolean)': (vm, name, isScaled) =>
      isScaled ? scaled(vm, imageOfResource(vm, name), vm.host.screen) : imageOfResource(vm, name),
    'static Image createImageFromFile(String, int, int)'(vm, name, width, height) {
      const image = imageOfResource(vm, name);
      return scaled(vm, image, { width: width || image.width, height: height || image.height });
    },
    'static void writeBmpToFile(Image, String)': () =>
      fail('IOException', 'There is no such drive'),
    'static int getPixelColor(Image, int, int)'(vm, image, x, y) {
      requireWithin(image, x, y);
      return swapRedAndBlue(colourIn(rasterOf(vm, image), x, y));
    },
    'static void setPixelColor(Image, int, int, int)'(vm, image, x, y, argb) {
      requireWithin(image, x, y);
      unlocked(vm, image).pixels[y * image.width + x] = swapRedAndBlue(argb);
      image.mayBeClear = true;
    },
  },
});
