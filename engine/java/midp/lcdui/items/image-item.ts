import { inset } from '../../../../base/geometry';
import { libraryClass, type Vm } from '../../../vm/library';
import type { JavaString } from '../../../vm/model';
import type { Image } from '../../graphics/image';
import { drawEdge } from '../page/controls';
import type { Look } from '../page/look';
import { drawPicture, pictureOf, sizeWithin, type Picture } from '../page/pictures';
import { NO_ROW } from '../page/scroller';
import { APPEARANCES, Item, requireAppearance, requireLayout, type Part } from './item';

const EDGE = 3;

export class ImageItem extends Item {
  picture: Picture | null = null;
  altText: JavaString | null = null;
  appearance = APPEARANCES.PLAIN;

  override part(look: Look): Part {
    const { picture } = this;
    if (!picture) return NO_ROW;
    const edge = this.isFocusable ? EDGE : 0;
    const { width, height } = sizeWithin(picture.image, look.width - 2 * edge);
    return {
      width: width + 2 * edge,
      height: height + 2 * edge,
      draw(area, _, isFocused) {
        drawPicture(look, picture, inset(area, edge));
        if (edge) drawEdge(look, area, isFocused);
      },
    };
  }

  override words(): string {
    return this.altText?.text ?? '';
  }
}

function initialise(
  vm: Vm,
  self: ImageItem,
  label: JavaString | null,
  image: Image | null,
  layout: number,
  altText: JavaString | null,
  appearance: number,
): void {
  self.layout = requireLayout(layout);
  self.appearance = requireAppearance(appearance);
  Object.assign(self, { label, altText, picture: pictureOf(vm, image) });
}

export const IMAGE_ITEM = libraryClass('javax.microedition.lcdui.ImageItem', {
  extends: 'Item',
  state: ImageItem,
  methods: {
    'new(StringRef?, Image?, int, StringRef?)': (vm, self, ...values) =>
      initialise(vm, self, ...values, APPEARANCES.PLAIN),
    'new(StringRef?, Image?, int, StringRef?, int)': initialise,
    'Image getImage()': (_, self) => self.picture?.image ?? null,
    'void setImage(Image?)': (vm, self, image) => void (self.picture = pictureOf(vm, image)),
    'String getAltText()': (_, self) => self.altText,
    'void setAltText(StringRef?)': (_, self, text) => void (self.altText = text),
    'int getAppearanceMode()': (_, self) => self.appearance,
  },
});
