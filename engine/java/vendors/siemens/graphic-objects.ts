// The sprites and tiles of Siemens' black and white phones.
import { contains, intersect, rect, shift, type Point, type Rect } from '../../../base/geometry';
import { BLACK, CLEAR, WHITE } from '../../../gfx/colour';
import { blit } from '../../midp/graphics/blit';
import { paintedRaster, rasterOf, type Image } from '../../midp/graphics/image';
import { fillRect } from '../../midp/graphics/lines';
import { areaOf, boundsOf, targetOf, type Raster, type Target } from '../../midp/graphics/raster';
import { NO_TRANSFORM } from '../../midp/graphics/transform';
import { fail } from '../../vm/errors';
import { libraryClass, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { doNothing } from '../declaring';
import { bitmapRows, colourIn, imageOfRaster, isDark, rasterOfBitmap, unlocked } from './bitmaps';
import { imageOf, type ExtendedImage } from './extended-image';

const TILE = 8;
/** The tiles that every map has. A game's own follow them. */
const PLAIN_TILES = [CLEAR, WHITE, BLACK];
const OBJECT_BYTES = 8;

class GraphicObject extends JavaObject {
  isVisible = true;
  /** Its frames or tiles, one below another, with its mask worked in. */
  sheet: Image | null = null;
  x = 0;
  y = 0;

  paint(_vm: Vm, _target: Target, _origin: Point): void {}

  protected drawPart(vm: Vm, target: Target, region: Rect, { x, y }: Point): void {
    const { sheet } = this;
    if (sheet && region.y + region.height <= sheet.height)
      vm.spend(blit(target, rasterOf(vm, sheet), region, NO_TRANSFORM, x, y));
  }
}

class Sprite extends GraphicObject {
  frameSize = rect(0, 0, 0, 0);
  solid = rect(0, 0, 0, 0);
  frame = 0;

  get body(): Rect {
    return shift(this.solid, this.x, this.y);
  }

  override paint(vm: Vm, target: Target, { x, y }: Point): void {
    const region = shift(this.frameSize, 0, this.frame * this.frameSize.height);
    this.drawPart(vm, target, region, { x: x + this.x, y: y + this.y });
  }
}

/** Its place is that of the view within it, and it repeats without end. */
class Background extends GraphicObject {
  map = new Uint8Array(1);
  columns = 1;
  rows = 1;

  override paint(vm: Vm, target: Target, origin: Point): void {
    const { clip } = target;
    const start = (from: number, at: number) => from - wrapped(at, TILE);
    vm.spend(areaOf(clip) / TILE);
    for (let y = start(clip.y, this.y + clip.y - origin.y); y < clip.y + clip.height; y += TILE)
      for (let x = start(clip.x, this.x + clip.x - origin.x); x < clip.x + clip.width; x += TILE) {
        const column = wrapped((x - origin.x + this.x) / TILE, this.columns);
        const row = wrapped((y - origin.y + this.y) / TILE, this.rows);
        this.drawTile(vm, target, this.map[row * this.columns + column] ?? 0, { x, y });
      }
  }

  private drawTile(vm: Vm, target: Target, tile: number, at: Point): void {
    const colour = PLAIN_TILES[tile];
    if (colour === undefined)
      this.drawPart(vm, target, rect(0, (tile - PLAIN_TILES.length) * TILE, TILE, TILE), at);
    else if (colour !== CLEAR)
      fillRect({ ...target, colour, isDotted: false }, rect(at.x, at.y, TILE, TILE));
  }
}

class Manager extends JavaObject {
  /** The furthest first. */
  objects: GraphicObject[] = [];
}

declare module '../../vm/signature' {
  interface JavaTypes {
    GraphicObject: GraphicObject;
    'com.siemens.mp.game.Sprite': Sprite;
  }
}

const wrapped = (value: number, period: number) => ((value % period) + period) % period;

/** A mask is black where its picture shows. */
function sheetOf(vm: Vm, pixels: Raster, mask: Raster | null): Image {
  const colourAt = (x: number, y: number) =>
    !mask || isDark(colourIn(mask, x, y)) ? colourIn(pixels, x, y) : CLEAR;
  return imageOfRaster(vm, paintedRaster(vm, pixels, colourAt));
}

const sheetOfImages = (vm: Vm, pixels: Image, mask: Image | null) =>
  sheetOf(vm, rasterOf(vm, pixels), mask && rasterOf(vm, mask));

const sheetOfExtended = (vm: Vm, pixels: ExtendedImage, mask: ExtendedImage | null) =>
  sheetOfImages(vm, imageOf(pixels), mask && imageOf(mask));

function setFrames(self: Sprite, sheet: Image, count: number): void {
  if (count < 1) fail('IllegalArgumentException');
  const frameSize = rect(0, 0, sheet.width, Math.floor(sheet.height / count));
  Object.assign(self, { sheet, frameSize, solid: frameSize });
}

function setTiles(
  vm: Vm,
  self: Background,
  sheet: Image,
  map: Int8Array,
  columns: number,
  rows: number,
): void {
  if (sheet.width < TILE || columns < 1 || rows < 1) fail('IllegalArgumentException');
  vm.allocate(map.length);
  Object.assign(self, { sheet, map: new Uint8Array(map), columns, rows });
}

export const GRAPHIC_OBJECT = libraryClass('com.siemens.mp.game.GraphicObject', {
  state: GraphicObject,
  methods: {
    'protected new()': doNothing,
    'void setVisible(boolean)': (_, self, isVisible) => void (self.isVisible = isVisible),
    'boolean getVisible()': (_, self) => self.isVisible,
  },
});

export const SPRITE = libraryClass('com.siemens.mp.game.Sprite', {
  extends: 'GraphicObject',
  state: Sprite,
  methods: {
    'new(Image, Image?, int)': (vm, self, pixels, mask, count) =>
      setFrames(self, sheetOfImages(vm, pixels, mask), count),
    'new(ExtendedImage, ExtendedImage?, int)': (vm, self, pixels, mask, count) =>
      setFrames(self, sheetOfExtended(vm, pixels, mask), count),
    'new(byte[], int, int, int, byte[]?, int, int)'(
      vm,
      self,
      pixels,
      at,
      width,
      height,
      mask,
      maskAt,
      count,
    ) {
      const size = { width, height: height * count };
      const shape = mask && rasterOfBitmap(vm, mask.data, size, 1, maskAt);
      setFrames(self, sheetOf(vm, rasterOfBitmap(vm, pixels.data, size, 1, at), shape), count);
    },
    'void setPosition(int, int)': (_, self, x, y) => void Object.assign(self, { x, y }),
    'int getXPosition()': (_, self) => self.x,
    'int getYPosition()': (_, self) => self.y,
    'void setFrame(int)': (_, self, frame) => void (self.frame = Math.max(0, frame)),
    'int getFrame()': (_, self) => self.frame,
    'void setCollisionRectangle(int, int, int, int)': (_, self, ...area) =>
      void (self.solid = rect(...area)),
    'boolean isCollidingWith(com.siemens.mp.game.Sprite)': (_, self, other) =>
      areaOf(intersect(self.body, other.body)) > 0,
    'boolean isCollidingWithPos(int, int)': (_, self, x, y) => contains(self.body, { x, y }),
  },
});

export const TILED_BACKGROUND = libraryClass('com.siemens.mp.game.TiledBackground', {
  extends: 'GraphicObject',
  state: Background,
  methods: {
    'new(Image, Image?, byte[], int, int)': (vm, self, pixels, mask, { data }, ...size) =>
      setTiles(vm, self, sheetOfImages(vm, pixels, mask), data, ...size),
    'new(ExtendedImage, ExtendedImage?, byte[], int, int)': (
      vm,
      self,
      pixels,
      mask,
      { data },
      ...size
    ) => setTiles(vm, self, sheetOfExtended(vm, pixels, mask), data, ...size),
    'new(byte[], byte[]?, byte[], int, int)'(vm, self, pixels, mask, { data }, ...size) {
      const strip = { width: TILE, height: pixels.data.length };
      const shape = mask && rasterOfBitmap(vm, mask.data, strip, 1);
      setTiles(
        vm,
        self,
        sheetOf(vm, rasterOfBitmap(vm, pixels.data, strip, 1), shape),
        data,
        ...size,
      );
    },
    'void setPositionInMap(int, int)': (_, self, x, y) => void Object.assign(self, { x, y }),
  },
});

function paintAll(vm: Vm, { objects }: Manager, image: Image, x: number, y: number): void {
  const target = targetOf(unlocked(vm, image), shift(boundsOf(image), x, y));
  vm.spend(objects.length);
  for (const object of objects) if (object.isVisible) object.paint(vm, target, { x, y });
}

function insert(vm: Vm, { objects }: Manager, object: GraphicObject, place = objects.length): void {
  if (place < 0 || place > objects.length) fail('IndexOutOfBoundsException');
  vm.allocate(OBJECT_BYTES);
  objects.splice(place, 0, object);
}

function placeOf(vm: Vm, { objects }: Manager, object: GraphicObject): number {
  vm.spend(objects.length);
  return objects.indexOf(object);
}

function removeAt({ objects }: Manager, place: number): void {
  if (place >= 0) objects.splice(place, 1);
}

export const OBJECT_MANAGER = libraryClass('com.siemens.mp.game.GraphicObjectManager', {
  state: Manager,
  methods: {
    'new()': doNothing,
    'void addObject(GraphicObject)': insert,
    'void insertObject(GraphicObject, int)': insert,
    'int getObjectPosition(GraphicObject)': placeOf,
    'GraphicObject getObjectAt(int)': (_, self, place) => self.objects[place] ?? null,
    'void deleteObject(GraphicObject)': (vm, self, object) =>
      removeAt(self, placeOf(vm, self, object)),
    'void deleteObject(int)': (_, self, place) => removeAt(self, place),
    'void paint(Image, int, int)': paintAll,
    'void paint(ExtendedImage, int, int)': (vm, self, image, x, y) =>
      paintAll(vm, self, imageOf(image), x, y),
    'static byte[] createTextureBits(int, int, byte[])'(vm, width, height, { data }) {
      if (width < 1 || height < 1 || width * height > data.length) fail('IllegalArgumentException');
      const bits = vm.newArray('byte', Math.ceil(width / 8) * height);
      const rows = bitmapRows(bits.data, width, 1);
      vm.spend(width * height);
      for (let at = 0; at < width * height; at++)
        rows.set(at % width, Math.floor(at / width), data[at] ? 1 : 0);
      return bits;
    },
  },
});
