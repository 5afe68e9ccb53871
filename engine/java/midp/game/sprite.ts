import { rect, shift, type Point, type Rect } from '../../../base/geometry';
import { fail } from '../../vm/errors';
import { libraryClass, type Vm } from '../../vm/library';
import { blit } from '../graphics/blit';
import { spendOnDrawing, type Graphics } from '../graphics/graphics';
import { rasterOf } from '../graphics/image';
import { boundsOf } from '../graphics/raster';
import {
  checkTransform,
  NO_TRANSFORM,
  transformedPart,
  transformedSize,
} from '../graphics/transform';
import { bodyOf, collide, type Body } from './collision';
import { Layer } from './layer';
import { cellOf, sheetOf, type Sheet } from './sheet';

declare module '../../vm/signature' {
  interface JavaTypes {
    Sprite: Sprite;
  }
}

const FUEL_PER_COLLISION_TEST = 20;

export class Sprite extends Layer {
  frames: Sheet | null = null;
  /** Null for every frame in order. It is replaced, never changed. */
  sequence: Int32Array | null = null;
  /** Its place in the sequence. */
  step = 0;
  transform = NO_TRANSFORM;
  /** This and `solid` are within the frame as it is before the transform. */
  referencePixel: Rect = rect(0, 0, 1, 1);
  solid: Rect = rect(0, 0, 0, 0);

  get stepCount(): number {
    return this.sequence?.length ?? this.frames?.count ?? 1;
  }

  /** In the painter's coordinates. */
  get referencePoint(): Point {
    return this.placeOf(this.referencePixel);
  }

  /** Null while it can be neither seen nor hit. */
  get body(): Body | null {
    const { frames } = this;
    if (!this.isVisible || !frames) return null;
    const body = bodyOf(frames.image, this.regionIn(frames), this.transform, this);
    body.solid = this.placeOf(this.solid);
    return body;
  }

  override paint(vm: Vm, graphics: Graphics): void {
    const { frames, transform } = this;
    if (!this.isVisible || !frames) return;
    const picture = rasterOf(vm, frames.image);
    const { x, y } = graphics.pointAt(this.x, this.y);
    spendOnDrawing(vm, blit(graphics, picture, this.regionIn(frames), transform, x, y));
  }

  moveReferenceTo({ x, y }: Point): void {
    const now = this.referencePoint;
    this.moveTo(this.x + x - now.x, this.y + y - now.y);
  }

  /** The reference pixel stays where it is. */
  reshape(frames: Sheet | null, transform: number): void {
    const before = this.referencePoint;
    Object.assign(this, { frames, transform }, frames && transformedSize(frames, transform));
    this.moveReferenceTo(before);
  }

  private regionIn(frames: Sheet): Rect {
    return cellOf(frames, this.sequence?.[this.step] ?? this.step);
  }

  private placeOf(part: Rect): Rect {
    return shift(transformedPart(part, this.frames ?? this, this.transform), this.x, this.y);
  }
}

function setFrames(self: Sprite, frames: Sheet): void {
  const old = self.frames;
  if (old && frames.count < old.count) Object.assign(self, { sequence: null, step: 0 });
  if (frames.width !== old?.width || frames.height !== old.height) self.solid = boundsOf(frames);
  self.reshape(frames, self.transform);
}

function setSequence(vm: Vm, self: Sprite, sequence: Int32Array | null): void {
  if (sequence) {
    const count = self.frames?.count ?? 0;
    if (sequence.length === 0) fail('IllegalArgumentException', 'The sequence is empty');
    vm.allocate(sequence.byteLength);
    vm.spend(sequence.length);
    if (sequence.some((frame) => frame < 0 || frame >= count))
      fail('ArrayIndexOutOfBoundsException');
  }
  self.sequence = sequence?.slice() ?? null;
  self.step = 0;
}

function hits(vm: Vm, { body }: Sprite, other: Body | null, byPixel: boolean): boolean {
  vm.spend(FUEL_PER_COLLISION_TEST);
  return body !== null && other !== null && collide(vm, body, other, byPixel);
}

export const SPRITE = libraryClass('javax.microedition.lcdui.game.Sprite', {
  extends: 'Layer',
  state: Sprite,
  statics: {
    'int TRANS_NONE': NO_TRANSFORM,
    'int TRANS_MIRROR_ROT180': 1,
    'int TRANS_MIRROR': 2,
    'int TRANS_ROT180': 3,
    'int TRANS_MIRROR_ROT270': 4,
    'int TRANS_ROT90': 5,
    'int TRANS_ROT270': 6,
    'int TRANS_MIRROR_ROT90': 7,
  },
  methods: {
    'new(Image)': (_, self, image) => setFrames(self, sheetOf(image, image.width, image.height)),
    'new(Image, int, int)': (_, self, image, width, height) =>
      setFrames(self, sheetOf(image, width, height)),
    'new(Sprite)'(_, self, other) {
      const { x, y, width, height, isVisible } = other;
      const { frames, sequence, step, transform, referencePixel, solid } = other;
      Object.assign(self, { x, y, width, height, isVisible });
      Object.assign(self, { frames, sequence, step, transform, referencePixel, solid });
    },
    'void setImage(Image, int, int)': (_, self, image, width, height) =>
      setFrames(self, sheetOf(image, width, height)),
    'void setTransform(int)'(_, self, transform) {
      checkTransform(transform);
      self.reshape(self.frames, transform);
    },
    'void paint(Graphics)': (vm, self, graphics) => self.paint(vm, graphics),

    'void defineReferencePixel(int, int)': (_, self, x, y) =>
      void (self.referencePixel = rect(x, y, 1, 1)),
    'void setRefPixelPosition(int, int)': (_, self, x, y) => self.moveReferenceTo({ x, y }),
    'int getRefPixelX()': (_, self) => self.referencePoint.x,
    'int getRefPixelY()': (_, self) => self.referencePoint.y,

    'void setFrameSequence(int[]?)': (vm, self, sequence) =>
      setSequence(vm, self, sequence?.data ?? null),
    'void setFrame(int)'(_, self, step) {
      if (step < 0 || step >= self.stepCount) fail('IndexOutOfBoundsException');
      self.step = step;
    },
    'int getFrame()': (_, self) => self.step,
    'int getRawFrameCount()': (_, self) => self.frames?.count ?? 0,
    'int getFrameSequenceLength()': (_, self) => self.stepCount,
    'void nextFrame()': (_, self) => void (self.step = (self.step + 1) % self.stepCount),
    'void prevFrame()': (_, self) => void (self.step = (self.step || self.stepCount) - 1),

    'void defineCollisionRectangle(int, int, int, int)'(_, self, x, y, width, height) {
      if (width < 0 || height < 0) fail('IllegalArgumentException');
      self.solid = rect(x, y, width, height);
    },
    'boolean collidesWith(Sprite, boolean)': (vm, self, other, byPixel) =>
      hits(vm, self, other.body, byPixel),
    'boolean collidesWith(Image, int, int, boolean)': (vm, self, image, x, y, byPixel) =>
      hits(vm, self, bodyOf(image, boundsOf(image), NO_TRANSFORM, { x, y }), byPixel),
    'boolean collidesWith(TiledLayer, boolean)': (vm, { body }, layer, byPixel) =>
      body !== null && layer.isHitBy(vm, body, byPixel),
  },
});
