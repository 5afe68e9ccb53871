import { bottomOf, inset } from '../../../../base/geometry';
import { drawHighlight } from '../../../../ui/chrome';
import { libraryClass, type Vm } from '../../../vm/library';
import type { JavaString } from '../../../vm/model';
import { defaultFont, type Font } from '../../graphics/font';
import { drawPlate } from '../page/controls';
import type { Look } from '../page/look';
import { inkOf } from '../page/option-row';
import { NO_ROW } from '../page/scroller';
import { paragraph } from '../page/text';
import { APPEARANCES, Item, requireAppearance, type Part } from './item';

export class StringItem extends Item {
  string: JavaString | null = null;
  appearance = APPEARANCES.PLAIN;
  font: Font | null = null;

  override part(look: Look): Part {
    const { screen, gap, margin } = look;
    const text = this.string?.text ?? '';
    if (!text && !this.isFocusable) return NO_ROW;
    const isButton = this.appearance === APPEARANCES.BUTTON;
    const [across, down] = isButton ? [2 * margin, gap] : [gap, this.isFocusable ? 1 : 0];
    const words = paragraph(look, 'body', text, look.width - 2 * across, this.font);
    return {
      width: words.width + 2 * across,
      height: words.height + 2 * down,
      draw: (area, clip, isFocused) => {
        const [ink, inner] = [inkOf(look, isFocused), inset(area, across, down)];
        if (isButton) drawPlate(look, area, isFocused);
        else if (isFocused) drawHighlight(screen, area);
        words.draw(inner, clip, ink, this.alignment);
        if (this.appearance === APPEARANCES.HYPERLINK)
          screen.fill(inner.x, bottomOf(inner) - 1, inner.width, 1, ink);
      },
    };
  }

  override words(): string {
    return this.string?.text ?? '';
  }
}

function initialise(
  _: Vm,
  self: StringItem,
  label: JavaString | null,
  string: JavaString | null,
  appearance = APPEARANCES.PLAIN,
): void {
  Object.assign(self, { label, string, appearance: requireAppearance(appearance) });
}

export const STRING_ITEM = libraryClass('javax.microedition.lcdui.StringItem', {
  extends: 'Item',
  state: StringItem,
  methods: {
    'new(StringRef?, StringRef?)': (vm, self, label, string) => initialise(vm, self, label, string),
    'new(StringRef?, StringRef?, int)': initialise,
    'String getText()': (_, self) => self.string,
    'void setText(StringRef?)': (_, self, string) => void (self.string = string),
    'int getAppearanceMode()': (_, self) => self.appearance,
    'Font getFont()': (vm, self) => self.font ?? defaultFont(vm),
    'void setFont(Font?)': (_, self, font) => void (self.font = font),
  },
});
