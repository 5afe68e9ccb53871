import { contains, intersect, rect, type Point, type Rect } from '../../../base/geometry';
import { blit } from '../../midp/graphics/blit';
import { rasterOf, type Image } from '../../midp/graphics/image';
import { areaOf, boundsOf, targetOf } from '../../midp/graphics/raster';
import { NO_TRANSFORM } from '../../midp/graphics/transform';
import { beginFrame, showFrame, wholeScreen } from '../../midp/lcdui/frames';
import { surfaceOf } from '../../midp/lcdui/painting';
import { fail } from '../../vm/errors';
import { libraryClass, routine, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { bitmapRows, codeOfColour, colourIn, colourOfCode, unlocked, type Depth } from './bitmaps';

export class ExtendedImage extends JavaObject {
  image: Image | null = null;
}

declare module '../../vm/signature' {
  interface JavaTypes {
    ExtendedImage: ExtendedImage;
  }
}

export const imageOf = ({ image }: ExtendedImage): Image => image ?? fail('IllegalStateException');

const depthOf = (self: ExtendedImage): Depth => (imageOf(self).mayBeClear ? 2 : 1);

/** Visits the pixels of an area that are in the image, with their places in that area. */
function eachPixel(
  vm: Vm,
  self: ExtendedImage,
  area: Rect,
  visit: (at: number, x: number, y: number) => void,
): void {
  const image = imageOf(self);
  const part = intersect(area, boundsOf(image));
  vm.spend(areaOf(part));
  for (let y = part.y; y < part.y + part.height; y++)
    for (let x = part.x; x < part.x + part.width; x++)
      visit(y * image.width + x, x - area.x, y - area.y);
}

function fill(
  vm: Vm,
  self: ExtendedImage,
  area: Rect,
  codeAt: (x: number, y: number) => number,
): void {
  const { pixels } = unlocked(vm, imageOf(self));
  eachPixel(vm, self, area, (at, x, y) => (pixels[at] = colourOfCode(codeAt(x, y), depthOf(self))));
}

const showImage = routine('ExtendedImage.blit', (vm, { image, x, y }: Point & { image: Image }) => {
  beginFrame(vm);
  const { raster } = surfaceOf(vm);
  vm.spend(blit(targetOf(raster), rasterOf(vm, image), boundsOf(image), NO_TRANSFORM, x, y));
  showFrame(vm, raster, wholeScreen(vm), []);
});

export const EXTENDED_IMAGE = libraryClass('com.siemens.mp.game.ExtendedImage', {
  state: ExtendedImage,
  methods: {
    'new(Image)'(vm, self, image) {
      unlocked(vm, image);
      self.image = image;
    },
    'Image getImage()': (_, self) => self.image,
    'void clear(byte)': (vm, self, code) => fill(vm, self, boundsOf(imageOf(self)), () => code),
    'void setPixel(int, int, byte)': (vm, self, x, y, code) =>
      fill(vm, self, rect(x, y, 1, 1), () => code),
    'int getPixel(int, int)'(vm, self, x, y) {
      const raster = unlocked(vm, imageOf(self));
      return contains(boundsOf(raster), { x, y })
        ? codeOfColour(colourIn(raster, x, y), depthOf(self))
        : 0;
    },
    'void setPixels(byte[], int, int, int, int)'(vm, self, { data }, ...place) {
      const area = rect(...place);
      const rows = bitmapRows(data, area.width, depthOf(self));
      fill(vm, self, area, (x, y) => rows.get(x, y));
    },
    'void getPixelBytes(byte[], int, int, int, int)'(vm, self, { data }, ...place) {
      const area = rect(...place);
      const rows = bitmapRows(data, area.width, depthOf(self));
      const { pixels } = unlocked(vm, imageOf(self));
      eachPixel(vm, self, area, (at, x, y) =>
        rows.set(x, y, codeOfColour(pixels[at] ?? 0, depthOf(self))),
      );
    },
    'void blitToScreen(int, int)': (vm, self, x, y) =>
      showImage(vm, { image: imageOf(self), x, y }),
  },
});
