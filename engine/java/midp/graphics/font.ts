import { fail } from '../../vm/errors';
import { libraryClass, slot, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { partOfText, textOfChars } from './checks';
import { metricsOf, type Metrics, type SizeName } from './text/metrics';
import { textWidth, type Lettering } from './text/writing';

export { drawText, textWidth } from './text/writing';

declare module '../../vm/signature' {
  interface JavaTypes {
    Font: Font;
  }
}

export const FACE = { system: 0, monospace: 32, proportional: 64 };
export const STYLE = { plain: 0, bold: 1, italic: 2, underlined: 4 };
export const SIZE = { small: 8, medium: 0, large: 16 };

const EVERY_STYLE = STYLE.bold | STYLE.italic | STYLE.underlined;
const SIZE_NAMES: SizeName[] = ['small', 'medium', 'large'];
const PURPOSE = { staticText: 0, inputText: 1 };
const FUEL_PER_CHARACTER = 8;

export class Font extends JavaObject implements Lettering {
  face = FACE.system;
  style = STYLE.plain;
  size = SIZE.medium;
  height = 0;
  baseline = 0;
  letters: Metrics['letters'] = 8;
  ideographs: Metrics['ideographs'] = 8;
  scale = 1;

  get isBold(): boolean {
    return (this.style & STYLE.bold) !== 0;
  }

  get isItalic(): boolean {
    return (this.style & STYLE.italic) !== 0;
  }

  get isUnderlined(): boolean {
    return (this.style & STYLE.underlined) !== 0;
  }

  get isMonospace(): boolean {
    return this.face === FACE.monospace;
  }
}

const FONTS = slot('fonts', () => new Map<number, Font>());

/** Always the same object for the same three. */
export function fontOf(vm: Vm, face: number, style: number, size: number): Font {
  const name = SIZE_NAMES.find((candidate) => SIZE[candidate] === size);
  if (!name || style & ~EVERY_STYLE || !Object.values(FACE).includes(face))
    fail('IllegalArgumentException', 'There is no such font');
  const fonts = vm.state(FONTS);
  const key = face | style | size;
  const known = fonts.get(key);
  if (known) return known;
  const font = Object.assign(
    vm.create(Font),
    { face, style, size },
    metricsOf(vm.host.screen, name),
  );
  fonts.set(key, font);
  return font;
}

export const defaultFont = (vm: Vm) => fontOf(vm, FACE.system, STYLE.plain, SIZE.medium);

/** As `textWidth`, for a program's own text, which may be of any length. */
export function measure(vm: Vm, font: Font, text: string): number {
  vm.spend(FUEL_PER_CHARACTER * text.length);
  return textWidth(font, text);
}

export const FONT = libraryClass('javax.microedition.lcdui.Font', {
  kind: 'final',
  state: Font,
  statics: {
    'int FACE_SYSTEM': FACE.system,
    'int FACE_MONOSPACE': FACE.monospace,
    'int FACE_PROPORTIONAL': FACE.proportional,
    'int STYLE_PLAIN': STYLE.plain,
    'int STYLE_BOLD': STYLE.bold,
    'int STYLE_ITALIC': STYLE.italic,
    'int STYLE_UNDERLINED': STYLE.underlined,
    'int SIZE_SMALL': SIZE.small,
    'int SIZE_MEDIUM': SIZE.medium,
    'int SIZE_LARGE': SIZE.large,
    'int FONT_STATIC_TEXT': PURPOSE.staticText,
    'int FONT_INPUT_TEXT': PURPOSE.inputText,
  },
  methods: {
    'static Font getDefaultFont()': defaultFont,
    'static Font getFont(int, int, int)': fontOf,
    'static Font getFont(int)': (vm, purpose) =>
      Object.values(PURPOSE).includes(purpose) ? defaultFont(vm) : fail('IllegalArgumentException'),
    'int getFace()': (_, self) => self.face,
    'int getStyle()': (_, self) => self.style,
    'int getSize()': (_, self) => self.size,
    'boolean isPlain()': (_, self) => self.style === STYLE.plain,
    'boolean isBold()': (_, self) => self.isBold,
    'boolean isItalic()': (_, self) => self.isItalic,
    'boolean isUnderlined()': (_, self) => self.isUnderlined,
    'int getHeight()': (_, self) => self.height,
    'int getBaselinePosition()': (_, self) => self.baseline,
    'int charWidth(char)': (vm, self, char) => measure(vm, self, String.fromCharCode(char)),
    'int charsWidth(char[], int, int)': (vm, self, { data }, offset, length) =>
      measure(vm, self, textOfChars(vm, data, offset, length)),
    'int stringWidth(String)': measure,
    'int substringWidth(String, int, int)': (vm, self, text, offset, length) =>
      measure(vm, self, partOfText(text, offset, length)),
  },
});
