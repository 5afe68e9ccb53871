// An editor on a page: its lines, its caret, and moving that by them.
import type { PhoneKey } from '../../../../../common/keys';
import { t } from '../../../../../common/language/words';
import { clamp, inset, rightOf, type Point, type Rect } from '../../../../base/geometry';
import { withOpacity } from '../../../../gfx/colour';
import type { Vm } from '../../../vm/library';
import { drawEdge } from '../page/controls';
import { lookOf, type Look } from '../page/look';
import type { Row } from '../page/scroller';
import { faceOf, paragraphOf, wrap } from '../page/text';
import { isEditable, isPassword, shownText, type Editor } from './editor';
import { typeKey } from './typing';

function layOut(look: Look, editor: Editor) {
  const text = shownText(editor);
  const face = faceOf(look, look.screen.isMono ? 'item' : 'body', text);
  const padding = look.gap + 2;
  const lines = wrap(face, text, look.width - 2 * padding);
  const line = lines.findLastIndex(({ start }) => start <= editor.caret);
  const x = face.widthOf(text.slice(lines[line]?.start, editor.caret));
  return { face, padding, lines, line, x };
}

function placeCaret(editor: Editor, layout: ReturnType<typeof layOut>, line: number, x: number) {
  const { face, lines } = layout;
  const { text = '', start = 0 } = lines[line] ?? {};
  // The end of a line that wraps is the start of the next.
  const most = text.length - Number(lines[line + 1]?.start === start + text.length);
  let column = 0;
  while (column < most && face.widthOf(text.slice(0, column + 1)) <= x) column++;
  Object.assign(editor, { caret: start + column, tapping: null });
}

export function editorBox(look: Look, editor: Editor, leastHeight = 0): Row {
  const { screen } = look;
  const { face, padding, lines, line, x } = layOut(look, editor);
  const words = paragraphOf(face, lines);
  const spot = { y: line * face.height, height: face.height + 2 * padding };
  return {
    height: Math.max(leastHeight, words.height + 2 * padding),
    isFocusable: true,
    spot: isEditable(editor) ? spot : undefined,
    draw(area, clip, isFocused) {
      const { text, backgroundTop } = screen.theme;
      const inner = { ...inset(area, padding), height: words.height };
      screen.fillRect(area, withOpacity(backgroundTop, 0.8));
      drawEdge(look, area, isFocused);
      words.draw(inner, clip, text);
      if (isFocused && isEditable(editor))
        screen.fill(Math.min(inner.x + x, rightOf(inner)), inner.y + spot.y, 1, face.height, text);
    },
  };
}

export function tapEditor(vm: Vm, editor: Editor, point: Point, area: Rect): void {
  const layout = layOut(lookOf(vm), editor);
  const { face, padding, lines } = layout;
  const line = clamp(Math.floor((point.y - area.y - padding) / face.height), 0, lines.length - 1);
  placeCaret(editor, layout, line, point.x - area.x - padding);
}

/** Returns whether it took the key. Up and down are not taken at its first and last lines. */
export function pressInEditor(vm: Vm, editor: Editor, key: PhoneKey): boolean {
  if (!isEditable(editor)) return false;
  if (key !== 'up' && key !== 'down') return typeKey(vm, editor, key);
  const layout = layOut(lookOf(vm), editor);
  const line = layout.line + (key === 'up' ? -1 : 1);
  editor.tapping = null;
  if (layout.lines[line]) placeCaret(editor, layout, line, layout.x);
  return line in layout.lines;
}

export function describeEditor(editor: Editor): string {
  const { length } = editor.text;
  if (length === 0) return t('text field|Empty');
  return isPassword(editor) ? t('Hidden, length {length}', { length }) : editor.text;
}
