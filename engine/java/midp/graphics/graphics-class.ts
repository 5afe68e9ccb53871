import { intersect, rect, type Point, type Rect } from '../../../base/geometry';
import { BLACK, blueOf, greenOf, redOf, rgba } from '../../../gfx/colour';
import { fail } from '../../vm/errors';
import { libraryClass, type Vm } from '../../vm/library';
import type { Mark } from '../host';
import { ANCHOR, cornerOf } from './anchor';
import { blit, blitArgb } from './blit';
import { checkRegion, checkRows, partOfText, textOfChars } from './checks';
import { arc, drawCurve, fillCurve, roundRect } from './curves';
import { defaultFont, drawText, measure } from './font';
import { Graphics, spendOnDrawing } from './graphics';
import { rasterOf } from './image';
import { drawLine, drawRect, fillRect, fillTriangle } from './lines';
import { opaqueColourOf, pictureOf, swapRedAndBlue, type Picture } from './picture';
import { boundsOf } from './raster';
import { checkTransform, NO_TRANSFORM, transformedSize } from './transform';

const STROKE = { solid: 0, dotted: 1 };
const RGB = 0xffffff;
/** Of what is kept for screen readers. */
const MAX_TEXTS = { count: 400, length: 1000 };
/** Each channel's share of brightness, in 256ths. */
const LUMA = { red: 77, green: 150, blue: 29 };

function setChannels(self: Graphics, red: number, green: number, blue: number): void {
  if ((red | green | blue) & ~0xff) fail('IllegalArgumentException', 'A colour is from 0 to 255');
  self.colour = rgba(red, green, blue);
}

function write(vm: Vm, self: Graphics, text: string, at: Point, anchor: number): void {
  const font = self.font ?? defaultFont(vm);
  const size = { width: measure(vm, font, text), height: font.height };
  const { x, y } = cornerOf(at, anchor, size, font.baseline);
  vm.host.watch?.('text', { x, y, ...size }, self.raster);
  spendOnDrawing(vm, drawText(self, font, text, x, y, self.colour | BLACK));
  if (self.texts && self.texts.length < MAX_TEXTS.count)
    self.texts.push(text.slice(0, MAX_TEXTS.length));
}

export function drawPart(
  vm: Vm,
  self: Graphics,
  picture: Picture,
  region: Rect,
  transform: number,
  at: Point,
  anchor: number,
): void {
  checkTransform(transform);
  checkRegion(region, picture);
  const size = transformedSize(region, transform);
  const { x, y } = cornerOf(at, anchor, size);
  const isEmpty = region.width <= 0 || region.height <= 0;
  vm.host.watch?.('picture', { x, y, ...size }, self.raster);
  spendOnDrawing(vm, isEmpty ? 0 : blit(self, picture, region, transform, x, y));
}

function watched(vm: Vm, mark: Mark, self: Graphics, area: Rect): Rect {
  vm.host.watch?.(mark, area, self.raster);
  return area;
}

export const GRAPHICS = libraryClass('javax.microedition.lcdui.Graphics', {
  state: Graphics,
  statics: {
    'int HCENTER': ANCHOR.centre,
    'int VCENTER': ANCHOR.middle,
    'int LEFT': ANCHOR.left,
    'int RIGHT': ANCHOR.right,
    'int TOP': ANCHOR.top,
    'int BOTTOM': ANCHOR.bottom,
    'int BASELINE': ANCHOR.baseline,
    'int SOLID': STROKE.solid,
    'int DOTTED': STROKE.dotted,
  },
  methods: {
    'void translate(int, int)': (_, self, x, y) => self.translate(x, y),
    'int getTranslateX()': (_, self) => self.originX,
    'int getTranslateY()': (_, self) => self.originY,

    'void setClip(int, int, int, int)'(vm, self, x, y, width, height) {
      self.clip = intersect(
        boundsOf(self.raster),
        watched(vm, 'clip', self, self.areaAt(x, y, width, height)),
      );
    },
    'void clipRect(int, int, int, int)'(vm, self, x, y, width, height) {
      self.clip = intersect(self.clip, watched(vm, 'clip', self, self.areaAt(x, y, width, height)));
    },
    'int getClipX()': (_, self) => self.clip.x - self.originX,
    'int getClipY()': (_, self) => self.clip.y - self.originY,
    'int getClipWidth()': (_, self) => self.clip.width,
    'int getClipHeight()': (_, self) => self.clip.height,

    'void setColor(int)': (_, self, rgb) => void (self.colour = opaqueColourOf(rgb)),
    'void setColor(int, int, int)': (_, self, red, green, blue) =>
      setChannels(self, red, green, blue),
    'void setGrayScale(int)': (_, self, grey) => setChannels(self, grey, grey, grey),
    'int getColor()': (_, self) => swapRedAndBlue(self.colour) & RGB,
    'int getRedComponent()': (_, self) => redOf(self.colour),
    'int getGreenComponent()': (_, self) => greenOf(self.colour),
    'int getBlueComponent()': (_, self) => blueOf(self.colour),
    'int getGrayScale()': (_, { colour }) =>
      (LUMA.red * redOf(colour) + LUMA.green * greenOf(colour) + LUMA.blue * blueOf(colour)) >> 8,
    'int getDisplayColor(int)': (_, _self, rgb) => rgb & RGB,

    'void setStrokeStyle(int)'(_, self, style) {
      if (style !== STROKE.solid && style !== STROKE.dotted) fail('IllegalArgumentException');
      self.isDotted = style === STROKE.dotted;
    },
    'int getStrokeStyle()': (_, self) => (self.isDotted ? STROKE.dotted : STROKE.solid),
    'void setFont(Font?)': (_, self, font) => void (self.font = font),
    'Font getFont()': (vm, self) => self.font ?? defaultFont(vm),

    'void drawLine(int, int, int, int)': (vm, self, x1, y1, x2, y2) =>
      spendOnDrawing(vm, drawLine(self, self.pointAt(x1, y1), self.pointAt(x2, y2))),
    'void drawRect(int, int, int, int)': (vm, self, x, y, width, height) =>
      spendOnDrawing(vm, drawRect(self, self.areaAt(x, y, width, height))),
    'void fillRect(int, int, int, int)': (vm, self, x, y, width, height) =>
      spendOnDrawing(
        vm,
        fillRect(self, watched(vm, 'fill', self, self.areaAt(x, y, width, height))),
      ),
    'void fillTriangle(int, int, int, int, int, int)'(vm, self, x1, y1, x2, y2, x3, y3) {
      const corners = [self.pointAt(x1, y1), self.pointAt(x2, y2), self.pointAt(x3, y3)] as const;
      spendOnDrawing(vm, fillTriangle(self, corners));
    },
    'void drawRoundRect(int, int, int, int, int, int)'(
      vm,
      self,
      x,
      y,
      width,
      height,
      across,
      down,
    ) {
      spendOnDrawing(
        vm,
        drawCurve(self, roundRect(self.areaAt(x, y, width, height), across, down)),
      );
    },
    'void fillRoundRect(int, int, int, int, int, int)'(
      vm,
      self,
      x,
      y,
      width,
      height,
      across,
      down,
    ) {
      spendOnDrawing(
        vm,
        fillCurve(self, roundRect(self.areaAt(x, y, width, height), across, down)),
      );
    },
    'void drawArc(int, int, int, int, int, int)': (vm, self, x, y, width, height, start, sweep) =>
      spendOnDrawing(vm, drawCurve(self, arc(self.areaAt(x, y, width, height), start, sweep))),
    'void fillArc(int, int, int, int, int, int)': (vm, self, x, y, width, height, start, sweep) =>
      spendOnDrawing(vm, fillCurve(self, arc(self.areaAt(x, y, width, height), start, sweep))),

    'void drawString(String, int, int, int)': (vm, self, text, x, y, anchor) =>
      write(vm, self, text, self.pointAt(x, y), anchor),
    'void drawSubstring(String, int, int, int, int, int)'(
      vm,
      self,
      text,
      offset,
      length,
      x,
      y,
      anchor,
    ) {
      write(vm, self, partOfText(text, offset, length), self.pointAt(x, y), anchor);
    },
    'void drawChar(char, int, int, int)': (vm, self, char, x, y, anchor) =>
      write(vm, self, String.fromCharCode(char), self.pointAt(x, y), anchor),
    'void drawChars(char[], int, int, int, int, int)'(
      vm,
      self,
      chars,
      offset,
      length,
      x,
      y,
      anchor,
    ) {
      write(vm, self, textOfChars(vm, chars.data, offset, length), self.pointAt(x, y), anchor);
    },

    'void drawImage(Image, int, int, int)'(vm, self, image, x, y, anchor) {
      const picture = rasterOf(vm, image);
      const at = self.pointAt(x, y);
      drawPart(vm, self, picture, boundsOf(image), NO_TRANSFORM, at, anchor);
    },
    'void drawRegion(Image, int, int, int, int, int, int, int, int)'(
      vm,
      self,
      image,
      left,
      top,
      width,
      height,
      transform,
      x,
      y,
      anchor,
    ) {
      if (image.raster === self.raster)
        fail('IllegalArgumentException', 'An image cannot be drawn on itself');
      const region = rect(left, top, width, height);
      const at = self.pointAt(x, y);
      drawPart(vm, self, rasterOf(vm, image), region, transform, at, anchor);
    },
    'void copyArea(int, int, int, int, int, int, int)'(
      vm,
      self,
      left,
      top,
      width,
      height,
      x,
      y,
      anchor,
    ) {
      if (self.isOnDisplay) fail('IllegalStateException', 'The display cannot be copied');
      const picture = pictureOf(self.raster, 'opaque');
      const region = self.areaAt(left, top, width, height);
      drawPart(vm, self, picture, region, NO_TRANSFORM, self.pointAt(x, y), anchor);
    },
    'void drawRGB(int[], int, int, int, int, int, int, boolean)'(
      vm,
      self,
      { data },
      start,
      down,
      x,
      y,
      width,
      height,
      hasAlpha,
    ) {
      if (width <= 0 || height <= 0) return;
      const place = self.areaAt(x, y, width, height);
      checkRows(data, start, down, place);
      spendOnDrawing(vm, blitArgb(self, place, data, { start, across: 1, down }, hasAlpha));
    },
  },
});
