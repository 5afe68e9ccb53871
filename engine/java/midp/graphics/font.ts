import type { Colour } from '../../../gfx/colour';
import { libraryClass, slot, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import type { Target } from './raster';

declare module '../../vm/signature' {
  interface JavaTypes {
    Font: Font;
  }
}

export const FACE = { system: 0, monospace: 32, proportional: 64 };
export const STYLE = { plain: 0, bold: 1, italic: 2, underlined: 4 };
export const SIZE = { small: 8, medium: 0, large: 16 };

export class Font extends JavaObject {
  face = FACE.system;
  style = STYLE.plain;
  size = SIZE.medium;
  /** Of a line. */
  height = 12;
  /** Rows from the top of a line to its baseline. */
  baseline = 10;
}

const FONTS = slot('fonts', () => new Map<number, Font>());

/** Always the same object for the same three. */
export function fontOf(vm: Vm, face: number, style: number, size: number): Font {
  const fonts = vm.state(FONTS);
  const key = face | style | size;
  const font = fonts.get(key) ?? Object.assign(vm.create(Font), { face, style, size });
  fonts.set(key, font);
  return font;
}

export const defaultFont = (vm: Vm) => fontOf(vm, FACE.system, STYLE.plain, SIZE.medium);

export function textWidth(_: Font, text: string): number {
  return 6 * text.length;
}

/** From the top left corner of its line. See `targetOf`. */
export function drawText(
  _target: Target,
  _font: Font,
  _text: string,
  _x: number,
  _y: number,
  _colour: Colour,
): void {}

export const FONT = libraryClass('javax.microedition.lcdui.Font', { state: Font });
